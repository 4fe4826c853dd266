#include "config.h"

#include "core/map/stops.h"

#include "core/base/error.h"
#include "core/grid/label.h"

#include <glib/gi18n.h>
#include <string.h>

#define ARE_STOPS(stops) ((stops) != NULL && (stops)->len >= 2)

GArray *
gs_stops_new (GsCell start, GsCell target)
{
  const GsCell ends[] = { start, target };

  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (GsCell)), ends, 2);
}

gboolean
gs_stops_equal (const GArray *a, const GArray *b)
{
  g_return_val_if_fail (ARE_STOPS (a) && ARE_STOPS (b), FALSE);

  return a->len == b->len && memcmp (a->data, b->data, a->len * sizeof (GsCell)) == 0;
}

GsCell
gs_stops_get_start (const GArray *stops)
{
  g_return_val_if_fail (ARE_STOPS (stops), (GsCell){ 0 });

  return g_array_index (stops, GsCell, 0);
}

GsCell
gs_stops_get_target (const GArray *stops)
{
  g_return_val_if_fail (ARE_STOPS (stops), (GsCell){ 0 });

  return g_array_index (stops, GsCell, stops->len - 1);
}

void
gs_stops_set_start (GArray *stops, GsCell cell)
{
  g_return_if_fail (ARE_STOPS (stops));

  g_array_index (stops, GsCell, 0) = cell;
}

void
gs_stops_set_target (GArray *stops, GsCell cell)
{
  g_return_if_fail (ARE_STOPS (stops));

  g_array_index (stops, GsCell, stops->len - 1) = cell;
}

gboolean
gs_stops_add_waypoint (GArray *stops, GsCell cell, GError **error)
{
  g_return_val_if_fail (ARE_STOPS (stops), FALSE);

  if (stops->len - 2 == GS_MAX_WAYPOINTS)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("A route can have at most 1,000 waypoints"));
  g_array_insert_val (stops, stops->len - 1, cell);
  return TRUE;
}

void
gs_stops_clear_waypoints (GArray *stops)
{
  g_return_if_fail (ARE_STOPS (stops));

  g_array_remove_range (stops, 1, stops->len - 2);
}

gboolean
gs_stops_remove_waypoint (GArray *stops, guint position)
{
  g_return_val_if_fail (ARE_STOPS (stops), FALSE);

  if (position == 0 || position >= stops->len - 1)
    return FALSE;
  g_array_remove_index (stops, position);
  return TRUE;
}

void
gs_stops_reverse (GArray *stops)
{
  g_return_if_fail (ARE_STOPS (stops));

  for (guint i = 0, j = stops->len - 1; i < j; i++, j--)
    {
      const GsCell kept = g_array_index (stops, GsCell, i);

      g_array_index (stops, GsCell, i) = g_array_index (stops, GsCell, j);
      g_array_index (stops, GsCell, j) = kept;
    }
}

char *
gs_waypoint_to_display (guint index)
{
  return gs_label_format_part (GS_LABELS_LETTERS, TRUE, (gint64) index + 1);
}
