#include "config.h"

#include "core/answer/rivals.h"

#include "core/base/words.h"
#include "core/map/pieces.h"

#include <glib/gi18n.h>

static gboolean
has_name (const GsRivals *self, const char *name)
{
  for (guint i = 0; i < self->count; i++)
    if (gs_name_matches (g_quark_to_string (self->names[i]), name))
      return TRUE;
  return FALSE;
}

gboolean
gs_rivals_add (GsRivals *self, const char *name, GError **error)
{
  g_return_val_if_fail (self != NULL && name != NULL, FALSE);

  if (has_name (self, name))
    return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is named twice"), name);
  if (self->count == GS_MAX_RIVALS)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("At most %d places or teams can share a map"),
                    GS_MAX_RIVALS);
  self->names[self->count++] = g_quark_from_string (name);
  return TRUE;
}

gboolean
gs_rivals_equal (const GsRivals *a, const GsRivals *b)
{
  g_return_val_if_fail (a != NULL && b != NULL, FALSE);

  return a->count == b->count && memcmp (a->names, b->names, a->count * sizeof (GQuark)) == 0;
}

static gboolean
is_place_or_team (const GArray *places, const char *name)
{
  for (guint i = 0; i < places->len; i++)
    if (gs_place_answers_to (&g_array_index (places, GsPlace, i), name))
      return TRUE;
  return FALSE;
}

GsRivals
gs_rivals_list_ticked (const GsScenario *scenario)
{
  g_return_val_if_fail (scenario != NULL, (GsRivals){ 0 });

  g_autoptr (GArray) places = gs_map_list_places (scenario->map);
  GsRivals rivals = { 0 };

  for (const char *const *name = scenario->overlays.rivals.names; *name != NULL; name++)
    if (is_place_or_team (places, *name))
      gs_rivals_add (&rivals, *name, NULL);
  return rivals;
}

static void
rival_clear (gpointer data)
{
  const GsRival *rival = data;

  g_free (rival->name);
  g_array_unref (rival->starts);
}

static void
add_start (GArray *rivals, gboolean is_new, const char *name, gboolean is_team, GsCell cell)
{
  if (is_new)
    {
      const GsRival rival = { g_strdup (name), is_team,
                              g_array_new (FALSE, FALSE, sizeof (GsCell)) };

      g_array_append_val (rivals, rival);
    }
  g_array_append_val (g_array_index (rivals, GsRival, rivals->len - 1).starts, cell);
}

static void
add_cell (GArray *rivals, const GsMap *map, GsCell cell)
{
  g_autofree char *name = gs_map_name_cell (map, cell);

  add_start (rivals, TRUE, name, FALSE, cell);
  g_array_index (rivals, GsRival, rivals->len - 1).is_unnamed =
      gs_map_find_place (map, cell) == NULL;
}

/* FALSE if none of @places has that name, or that team. */
static gboolean
add_places (GArray *rivals, const GArray *places, const char *name, gboolean is_team)
{
  const guint before = rivals->len;

  for (guint i = 0; i < places->len; i++)
    {
      const GsPlace *place = &g_array_index (places, GsPlace, i);
      const char *own = is_team ? place->team : place->name;

      if (own != NULL && gs_name_matches (own, name))
        add_start (rivals, rivals->len == before, own, is_team, place->cell);
    }
  return rivals->len > before;
}

static gboolean
add_named (GArray *rivals, const GsMap *map, const GArray *places, const char *name, GError **error)
{
  GsCell cell;

  if (add_places (rivals, places, name, FALSE) || add_places (rivals, places, name, TRUE))
    return TRUE;
  if (!gs_map_parse_cell (map, name, &cell, NULL))
    return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is no place, team or cell of this map"), name);
  add_cell (rivals, map, cell);
  return TRUE;
}

static gboolean
add_unnamed (GArray *rivals, const GsScenario *scenario, const GArray *places, GError **error)
{
  GsRivals teams = { 0 };

  for (guint i = 0; i < places->len; i++)
    {
      const char *team = g_array_index (places, GsPlace, i).team;

      if (team == NULL || has_name (&teams, team))
        continue;
      if (!gs_rivals_add (&teams, team, error))
        return FALSE;
      add_places (rivals, places, team, TRUE);
    }
  if (rivals->len < 2)
    {
      g_array_set_size (rivals, 0);
      add_cell (rivals, scenario->map, gs_stops_get_start (scenario->stops));
      add_cell (rivals, scenario->map, gs_stops_get_target (scenario->stops));
    }
  return TRUE;
}

GArray *
gs_rivals_find (const GsRivals *self, const GsScenario *scenario, GError **error)
{
  g_return_val_if_fail (self != NULL && scenario != NULL, NULL);

  g_autoptr (GArray) places = gs_map_list_places (scenario->map);
  g_autoptr (GArray) rivals = g_array_new (FALSE, FALSE, sizeof (GsRival));

  g_array_set_clear_func (rivals, rival_clear);
  if (self->count == 0 && !add_unnamed (rivals, scenario, places, error))
    return NULL;
  for (guint i = 0; i < self->count; i++)
    if (!add_named (rivals, scenario->map, places, g_quark_to_string (self->names[i]), error))
      return NULL;
  if (rivals->len >= 2)
    return g_steal_pointer (&rivals);
  gs_fail (error, GS_ERROR_VALUE, _ ("Territory is shared between two or more places or teams"));
  return NULL;
}
