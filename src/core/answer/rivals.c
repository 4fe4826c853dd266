#include "config.h"

#include "core/answer/rivals.h"

#include "core/base/words.h"
#include "core/map/pieces.h"

#include <glib/gi18n.h>

gboolean
gs_rivals_add (GsTicks *rivals, const char *name, GError **error)
{
  g_return_val_if_fail (rivals != NULL && name != NULL, FALSE);

  const guint count = g_strv_length ((char **) rivals->names);

  if (gs_ticks_contain (rivals, name))
    return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is named twice"), name);
  if (count == GS_MAX_RIVALS)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("At most %d places or teams can share a map"),
                    GS_MAX_RIVALS);
  rivals->names[count] = g_intern_string (name);
  return TRUE;
}

static void
rival_clear (gpointer data)
{
  const GsRival *rival = data;

  g_free (rival->name);
  g_array_unref (rival->starts);
}

/* It is good until the next is added. */
static GsRival *
add_rival (GArray *rivals, const char *name)
{
  const GsRival rival = { g_strdup (name), .starts = g_array_new (FALSE, FALSE, sizeof (GsCell)) };

  g_array_append_val (rivals, rival);
  return &g_array_index (rivals, GsRival, rivals->len - 1);
}

static GsRival *
add_cell (GArray *rivals, const GsMap *map, GsCell cell)
{
  g_autofree char *name = gs_map_name_cell (map, cell);
  GsRival *rival = add_rival (rivals, name);

  g_array_append_val (rival->starts, cell);
  rival->is_unnamed = gs_map_find_place (map, cell) == NULL;
  return rival;
}

/* FALSE if none of @places has that name, or that team. */
static gboolean
add_places (GArray *rivals, const GArray *places, const char *name, gboolean is_team)
{
  GsRival *rival = NULL;

  for (guint i = 0; i < places->len; i++)
    {
      const GsPlace *place = &g_array_index (places, GsPlace, i);
      const char *own = is_team ? place->team : place->name;

      if (own == NULL || !gs_name_matches (own, name))
        continue;
      if (rival == NULL)
        rival = add_rival (rivals, own);
      rival->is_team = is_team;
      g_array_append_val (rival->starts, place->cell);
    }
  return rival != NULL;
}

static gboolean
add_ticked (GArray *rivals, const GsScenario *scenario, const GArray *places, GError **error)
{
  const GsTicks *ticks = &scenario->overlays.rivals;
  GsTicks taken = { 0 };
  GsCell cell;

  for (const char *const *name = ticks->names; *name != NULL; name++)
    {
      if (!gs_rivals_add (&taken, *name, NULL) || add_places (rivals, places, *name, FALSE)
          || add_places (rivals, places, *name, TRUE) || !ticks->are_typed)
        continue;
      if (!gs_map_parse_cell (scenario->map, *name, &cell, NULL))
        return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is no place, team or cell of this map"),
                        *name);
      add_cell (rivals, scenario->map, cell);
    }
  return TRUE;
}

static gboolean
add_unnamed (GArray *rivals, const GsScenario *scenario, const GArray *places, GError **error)
{
  GsTicks teams = { 0 };

  for (guint i = 0; i < places->len; i++)
    {
      const char *team = g_array_index (places, GsPlace, i).team;

      if (team == NULL || gs_ticks_contain (&teams, team))
        continue;
      if (!gs_rivals_add (&teams, team, error))
        return FALSE;
      add_places (rivals, places, team, TRUE);
    }
  if (rivals->len < 2)
    {
      g_array_set_size (rivals, 0);
      add_cell (rivals, scenario->map, gs_stops_get_start (scenario->stops))->is_stop = TRUE;
      add_cell (rivals, scenario->map, gs_stops_get_target (scenario->stops))->is_stop = TRUE;
    }
  return TRUE;
}

GArray *
gs_rivals_find (const GsScenario *scenario, GError **error)
{
  g_return_val_if_fail (scenario != NULL, NULL);

  g_autoptr (GArray) places = gs_map_list_places (scenario->map);
  g_autoptr (GArray) rivals = g_array_new (FALSE, FALSE, sizeof (GsRival));

  g_array_set_clear_func (rivals, rival_clear);
  if (!add_ticked (rivals, scenario, places, error)
      || (rivals->len == 0 && !add_unnamed (rivals, scenario, places, error)))
    return NULL;
  if (rivals->len >= 2)
    return g_steal_pointer (&rivals);
  gs_fail (error, GS_ERROR_VALUE, _ ("Territory is shared between two or more places or teams"));
  return NULL;
}
