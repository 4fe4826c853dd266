#include "config.h"

#include "core/map/adopt-paces.h"

#include <glib/gi18n.h>

/* Rules without paces need a name for their own way of going once there is another beside it. */
#define PLAIN_PACE NC_ ("name", "Move")

static GsPace *
find_pace (const GArray *paces, const char *name)
{
  const int position = gs_paces_find (paces, name);

  return position >= 0 ? &g_array_index (paces, GsPace, position) : NULL;
}

static gboolean
same_costs (const GsPace *a, const GsPace *b, const GsPalette *palette)
{
  for (guint16 id = 1; id <= gs_palette_count (palette); id++)
    {
      const GsPaceCost *left = gs_pace_find_cost (a, gs_palette_get (palette, id));
      const GsPaceCost *right = gs_pace_find_cost (b, gs_palette_get (palette, id));

      if (left == NULL || right == NULL
              ? left != right
              : left->is_barred != right->is_barred || !gs_amount_equal (left->cost, right->cost))
        return FALSE;
    }
  return TRUE;
}

/* What it says of entries that @origin lacks does not count, as imports add those. */
static gboolean
is_users_own (const GsPace *pace, const GsScenario *origin)
{
  const GsPace *original = find_pace (origin->mover->paces, pace->name);

  if (original == NULL)
    return origin->mover->paces->len > 0 || !g_str_equal (pace->name, PLAIN_PACE)
           || !gs_amount_equal (pace->points, origin->mover->points)
           || !gs_settings_equal (gs_pace_fields, pace, &gs_blank_pace);
  return !gs_amount_equal (pace->points, original->points)
         || !gs_settings_equal (gs_pace_fields, pace, original)
         || !same_costs (pace, original, origin->map->terrains)
         || !same_costs (pace, original, origin->map->features);
}

static gboolean
is_in_use (const GsScenario *scenario, const GsPace *pace)
{
  g_autoptr (GArray) places = gs_places_list (scenario->map->places);

  for (guint i = 0; i < places->len; i++)
    {
      const char *name = g_array_index (places, GsPlace, i).pace;

      if (name != NULL && find_pace (scenario->mover->paces, name) == pace)
        return TRUE;
    }
  return FALSE;
}

/* Gives @to what @from says of the entries in @own that @preset lacks. */
static void
carry_costs (GsPace *to, const GsPace *from, const GsPalette *own, const GsPalette *preset)
{
  for (guint i = 0; i < from->costs->len; i++)
    {
      const GsPaceCost *cost = &g_array_index (from->costs, GsPaceCost, i);

      if (gs_palette_find_name (own, cost->name) != 0
          && gs_palette_find_name (preset, cost->name) == 0)
        gs_pace_set_cost (to, cost->name, cost->cost, cost->is_barred);
    }
}

/* A pace that is barred from the ground, as a boat is, stays off the terrains that are new to it.
 */
static void
bar_new_terrains (GsPace *pace, const GsMap *own, const GsPalette *preset)
{
  const GsPaceCost *on_ground =
      gs_pace_find_cost (pace, gs_palette_get (own->terrains, own->ground));

  if (on_ground == NULL || !on_ground->is_barred)
    return;
  for (guint16 id = 1; id <= gs_palette_count (preset); id++)
    if (gs_palette_find_name (own->terrains, gs_palette_get (preset, id)->name) == 0)
      gs_pace_set_cost (pace, gs_palette_get (preset, id)->name, GS_WHOLE (0), TRUE);
}

static gboolean
keep_pace (GsMover *mover, const GsPace *pace, const GsMap *own, const GsMap *preset,
           GError **error)
{
  if (mover->paces->len == 0)
    gs_paces_append (mover->paces, PLAIN_PACE, mover->points, NULL);

  GsPace *kept = find_pace (mover->paces, pace->name);

  if (kept == NULL)
    kept = gs_paces_append (mover->paces, pace->name, pace->points, error);
  if (kept == NULL)
    return FALSE;
  kept->points = pace->points;
  gs_settings_copy (gs_pace_fields, kept, pace, NULL);
  for (guint16 id = 1; id <= gs_palette_count (own->terrains); id++)
    gs_pace_remove_cost (kept, gs_palette_get (own->terrains, id)->name);
  for (guint i = 0; i < pace->costs->len; i++)
    {
      const GsPaceCost *cost = &g_array_index (pace->costs, GsPaceCost, i);

      gs_pace_set_cost (kept, cost->name, cost->cost, cost->is_barred);
    }
  bar_new_terrains (kept, own, preset->terrains);
  return TRUE;
}

gboolean
gs_mover_adopt_paces (GsMover *self, const GsScenario *own, const GsScenario *origin,
                      const GsScenario *preset, GError **error)
{
  g_return_val_if_fail (self != NULL && own != NULL && preset != NULL, FALSE);

  for (guint i = 0; i < own->mover->paces->len; i++)
    {
      const GsPace *pace = &g_array_index (own->mover->paces, GsPace, i);
      const gboolean is_offered = find_pace (preset->mover->paces, pace->name) != NULL;
      const gboolean is_kept = is_offered ? origin != NULL && is_users_own (pace, origin)
                                          : is_users_own (pace, origin != NULL ? origin : preset)
                                                || is_in_use (own, pace);

      if (is_kept && !keep_pace (self, pace, own->map, preset->map, error))
        return FALSE;
      if (!is_kept && is_offered)
        {
          GsPace *namesake = find_pace (self->paces, pace->name);

          carry_costs (namesake, pace, own->map->terrains, preset->map->terrains);
          carry_costs (namesake, pace, own->map->features, preset->map->features);
        }
    }
  return TRUE;
}

guint
gs_scenario_count_own_paces (const GsScenario *self, const GsScenario *origin)
{
  g_return_val_if_fail (self != NULL && origin != NULL, 0);

  guint count = 0;

  for (guint i = 0; i < self->mover->paces->len; i++)
    count += is_users_own (&g_array_index (self->mover->paces, GsPace, i), origin) ? 1 : 0;
  return count;
}
