#include "config.h"

#include "core/answer/piece-text.h"

#include "core/base/amount-text.h"
#include "core/map/pieces.h"

#include <glib/gi18n.h>

typedef enum
{
  END_BESIDE,
  END_BELOW,
  END_ABOVE,
} End;

char *
gs_stop_to_display (const GsMap *map, GsCell cell)
{
  const GsPlace *piece = gs_map_find_piece (map, cell);

  return piece != NULL ? g_strdup (piece->name) : gs_map_cell_to_display (map, cell);
}

char *
gs_gap_explain_rise (const GsMap *map, const GsGap *gap, char *working)
{
  g_return_val_if_fail (map != NULL && gap != NULL, working);

  if (gap->rise == 0)
    return working;

  g_autofree char *across = gs_amount_to_display (gap->flat);
  g_autofree char *count = gs_count_to_display (ABS (gap->rise));
  /* Translators: a number of cells by which the target is higher, or lower. */
  g_autofree char *upright = g_strdup_printf (gap->rise > 0 ? _ ("%s up") : _ ("%s down"), count);

  g_free (working);
  if (map->height_distance == GS_HEIGHT_DISTANCE_ADDED)
    /* Translators: such as "4 across + 6 up". */
    return g_strdup_printf (_ ("%s across + %s"), across, upright);
  if (map->height_distance == GS_HEIGHT_DISTANCE_LONGER)
    return g_strdup_printf (_ ("The longer of %s across and %s"), across, upright);
  return g_strdup_printf (_ ("%s across and %s: the longer + half the shorter"), across, upright);
}

static const GsPlace *
find_target (const GsScenario *scenario)
{
  return gs_map_find_piece (scenario->map, gs_stops_get_target (scenario->stops));
}

/* A piece is as tall as it is wide. */
static End
find_end (const GsScenario *scenario)
{
  const GsPlace *start = gs_map_find_piece (scenario->map, gs_stops_get_start (scenario->stops));
  const GsPlace *target = find_target (scenario);

  if (scenario->map->height_distance == GS_HEIGHT_DISTANCE_IGNORED)
    return END_BESIDE;
  if (target->altitude > start->altitude + start->size)
    return END_BELOW;
  return start->altitude > target->altitude + target->size ? END_ABOVE : END_BESIDE;
}

gboolean
gs_route_starts_adjacent (const GsScenario *scenario, const GsRoute *route)
{
  g_return_val_if_fail (scenario != NULL && route != NULL, FALSE);

  return route->ends_beside && route->outcome == GS_ROUTE_FOUND && route->steps == 0
         && find_end (scenario) == END_BESIDE;
}

char *
gs_route_end_to_display (const GsScenario *scenario, const GsRoute *route)
{
  g_return_val_if_fail (scenario != NULL && route != NULL && route->ends_beside, NULL);

  const char *name = find_target (scenario)->name;
  const End end = find_end (scenario);
  const gboolean moves = route->steps > 0;

  if (route->outcome != GS_ROUTE_FOUND)
    return g_strdup_printf (_ ("No way leads next to %s"), name);
  if (end == END_BELOW)
    return g_strdup_printf (moves ? _ ("Ends below %s") : _ ("Already below %s"), name);
  if (end == END_ABOVE)
    return g_strdup_printf (moves ? _ ("Ends above %s") : _ ("Already above %s"), name);
  return g_strdup_printf (moves ? _ ("Ends next to %s") : _ ("Already next to %s"), name);
}
