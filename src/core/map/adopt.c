#include "config.h"

#include "core/map/adopt.h"

#include "core/map/avoid.h"
#include "core/map/doors.h"
#include "core/map/map-compare.h"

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
is_own_pace (const GsPace *pace, const GsScenario *origin)
{
  const GsPace *original = find_pace (origin->mover->paces, pace->name);

  if (original == NULL)
    return origin->mover->paces->len > 0 || !g_str_equal (pace->name, PLAIN_PACE)
           || !gs_amount_equal (pace->points, origin->mover->points)
           || !gs_settings_equal (gs_pace_fields, pace, &gs_blank_pace);
  return !gs_pace_same_fields (pace, original)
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
keep_pace (GsMover *mover, const GsScenario *from, guint position, const GsMap *preset,
           GError **error)
{
  const GsPace *pace = &g_array_index (from->mover->paces, GsPace, position);
  const GsMap *own = from->map;

  if (mover->paces->len == 0)
    gs_paces_append (mover->paces, PLAIN_PACE, mover->points, NULL);

  GsPace *kept = find_pace (mover->paces, pace->name);

  if (kept == NULL)
    kept = gs_paces_append (mover->paces, pace->name, pace->points, error);
  if (kept == NULL)
    return FALSE;

  const GsPace before = *kept;

  *kept = *pace;
  kept->name = before.name;
  kept->costs = before.costs;
  kept->points = gs_mover_get_points_at (from->mover, position);

  /* A multiple stays one only where the same pace comes first. */
  if (gs_paces_find (mover->paces, g_array_index (from->mover->paces, GsPace, 0).name) != 0)
    kept->times = GS_WHOLE (0);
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

/* Adds the paces of @own to @self, which is a copy of the mover of @preset.
 *
 * A pace that the user has added or changed since @origin is kept as it is, and so is one that the
 * preset lacks and a piece goes at. A NULL @origin takes back the changes to the preset's own.
 * Those keep what their namesakes say of the terrains and ways that the preset lacks. */
static gboolean
adopt_paces (GsMover *self, const GsScenario *own, const GsScenario *origin,
             const GsScenario *preset, GError **error)
{
  for (guint i = 0; i < own->mover->paces->len; i++)
    {
      const GsPace *pace = &g_array_index (own->mover->paces, GsPace, i);
      const gboolean is_offered = find_pace (preset->mover->paces, pace->name) != NULL;
      const gboolean is_kept = is_offered ? origin != NULL && is_own_pace (pace, origin)
                                          : is_own_pace (pace, origin != NULL ? origin : preset)
                                                || is_in_use (own, pace);

      if (is_kept && !keep_pace (self, own, i, preset->map, error))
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
    count += is_own_pace (&g_array_index (self->mover->paces, GsPace, i), origin) ? 1 : 0;
  return count;
}

/* What is the user's own in an entry: all of it, if the preset that the map came from lacks it. */
static GsTerrain
merge_entry (const GsTerrain *own, const GsPalette *origin, const GsTerrain *offered)
{
  const guint16 id = gs_palette_find_name (origin, own->name);
  const GsTerrain *original = id != 0 ? gs_palette_get (origin, id) : NULL;
  GsTerrain merged = original != NULL && gs_terrain_same_effect (own, original) ? *offered : *own;

  merged.name = offered->name;
  merged.colour =
      original != NULL && own->colour == original->colour ? offered->colour : own->colour;
  merged.mark = (original != NULL ? gs_terrain_get_mark (own) != gs_terrain_get_mark (original)
                                  : gs_terrain_has_own_mark (own))
                    ? own->mark
                    : offered->mark;
  return merged;
}

/* An entry named after its cost was only made to carry a typed one, and an open door by a click. */
static gboolean
is_own_entry (const GsTerrain *entry, const GsPalette *origin)
{
  const guint16 id = gs_palette_find_name (origin, entry->name);

  return id != 0 ? !gs_terrain_is_alike (entry, gs_palette_get (origin, id))
                 : !gs_terrain_is_named_after_cost (entry) && !entry->is_open;
}

/* An imported "hill" is a preset's "Hills", unless the map tells the two apart. */
static guint16
find_namesake (const GsPalette *offered, const GsPalette *from, const GsTerrain *entry)
{
  const guint16 id = gs_palette_find_word (offered, entry->name);

  return id == 0 || gs_palette_find_name (offered, entry->name) == id
                 || gs_palette_find_name (from, gs_palette_get (offered, id)->name) == 0
             ? id
             : 0;
}

/* No rules, not even a return to the preset's own, make a secret public. */
static void
keep_secret (GsPalette *palette, guint16 id)
{
  GsTerrain entry = *gs_palette_get (palette, id);

  entry.is_secret = TRUE;
  gs_palette_set (palette, id, &entry);
}

static gboolean
is_drawn_alike (const GsTerrain *a, const GsTerrain *b)
{
  return a->is_way == b->is_way && gs_feature_shares_edge (a) == gs_feature_shares_edge (b);
}

/* Renumbers @layers from the palette @from to the palette @to, adding to it what they need and
 * what is the user's own. Without an @origin, the entries of @to stay as they are. */
static gboolean
adopt_palette (GsLayer *const *layers, guint n_layers, const GsPalette *from,
               const GsPalette *origin, GsPalette *to, GError **error)
{
  const guint n_values = gs_palette_count (from) + 1U;
  g_autofree guint16 *replacements = g_new0 (guint16, n_values);
  g_autoptr (GsPalette) offered = gs_palette_copy (to);

  for (guint id = 1; id < n_values; id++)
    {
      const GsTerrain *entry = gs_palette_get (from, (guint16) id);
      const guint16 namesake = find_namesake (offered, from, entry);
      gboolean is_painted = FALSE;
      gboolean is_needed = is_own_entry (entry, origin != NULL ? origin : offered);

      if (namesake != 0 && origin != NULL && is_needed)
        {
          const GsTerrain merged = merge_entry (entry, origin, gs_palette_get (offered, namesake));

          gs_palette_set (to, namesake, &merged);
        }
      for (guint i = 0; i < n_layers; i++)
        is_painted = is_painted || gs_layer_count_value (layers[i], (guint16) id) > 0;
      is_needed = is_needed || is_painted || gs_feature_has_open_twin (from, (guint16) id);

      /* A river drawn along edges must not become one that leads across them, nor a way lose
       * its place on the edges that it shares. */
      if (namesake != 0 && is_painted && !is_drawn_alike (gs_palette_get (to, namesake), entry))
        gs_palette_set (to, namesake, entry);
      if (namesake != 0 && entry->is_secret)
        keep_secret (to, namesake);
      replacements[id] = namesake != 0 || !is_needed ? namesake : gs_palette_add (to, entry, error);
      if (is_needed && replacements[id] == 0)
        return FALSE;
    }
  for (guint i = 0; i < n_layers; i++)
    gs_layer_replace (layers[i], replacements, n_values);
  return TRUE;
}

static gboolean
adopt_palettes (GsMap *to, const GsMap *from, const GsMap *origin, GError **error)
{
  if (!adopt_palette (&to->cells, 1, from->terrains, origin != NULL ? origin->terrains : NULL,
                      to->terrains, error)
      || !adopt_palette (to->edges, to->n_edge_layers, from->features,
                         origin != NULL ? origin->features : NULL, to->features, error))
    return FALSE;
  gs_map_sort_edges (to);
  return TRUE;
}

static void
copy_layout (GsMap *to, const GsMap *from)
{
  to->grid = from->grid;
  to->stagger = from->stagger;
  to->notation = from->notation;
  to->labels = from->labels;
  to->row_first = from->row_first;
  to->rows_up = from->rows_up;
  to->bounds = from->bounds;
}

static gboolean
namesakes_agree (const GsPalette *own, const GsPalette *preset)
{
  for (guint16 id = 1; id <= gs_palette_count (preset); id++)
    {
      const GsTerrain *entry = gs_palette_get (preset, id);
      const guint16 namesake = gs_palette_find_name (own, entry->name);

      if (namesake != 0 && !gs_terrain_same_effect (gs_palette_get (own, namesake), entry))
        return FALSE;
    }
  return TRUE;
}

/* Whether they differ in no more than the pace in force, the facing and what is avoided, which are
 * part of the question. */
static gboolean
plays_alike (const GsScenario *self, GsMap *map, const GsMover *mover)
{
  GsMover asked = *mover;

  asked.pace = self->mover->pace;
  asked.facing = self->mover->facing;
  asked.avoided = self->mover->avoided;
  return gs_scenario_same_rules (self, &(GsScenario){ map, &asked });
}

gboolean
gs_scenario_follows_rules (const GsScenario *self, const GsScenario *preset)
{
  g_return_val_if_fail (self != NULL && preset != NULL, FALSE);

  const GsMap *map = self->map;
  GsMap drawn = *preset->map;

  if (!gs_map_has_artwork (map))
    {
      g_autoptr (GsScenario) reset = gs_scenario_adopt_rules (self, NULL, preset, NULL);

      return reset != NULL && plays_alike (self, reset->map, reset->mover);
    }

  g_autoptr (GsMover) mover = gs_mover_copy (preset->mover);

  if (!adopt_paces (mover, self, NULL, preset, NULL))
    return FALSE;
  copy_layout (&drawn, map);
  drawn.terrains = map->terrains;
  drawn.features = map->features;
  drawn.ground = map->ground;
  return gs_map_get_tiling (preset->map)->n_sides == gs_map_get_tiling (map)->n_sides
         && plays_alike (self, &drawn, mover)
         && namesakes_agree (map->terrains, preset->map->terrains)
         && namesakes_agree (map->features, preset->map->features);
}

/* Puts the artwork and the stops of @self on @adopted, which has the rules of @game. */
static gboolean
adopt_artwork (GsScenario *adopted, const GsScenario *self, const GsMap *original,
               const GsMap *game, GError **error)
{
  const GsMap *own = self->map;
  GsMap *map = adopted->map;
  g_autoptr (GsMap) drawn = gs_map_copy_with_artwork (game, own);

  gs_map_swap (map, drawn);
  copy_layout (map, own);
  g_array_unref (adopted->stops);
  adopted->stops = g_array_copy (self->stops);
  if (!adopt_palettes (map, own, original, error))
    return FALSE;

  /* The ground is part of the drawing too: a cave carved out of rock must stay one. */
  const GsTerrain *ground = gs_palette_get (own->terrains, own->ground);

  map->ground = gs_palette_find_word (map->terrains, ground->name);
  if (map->ground == 0)
    map->ground = gs_palette_add (map->terrains, ground, error);
  if (map->ground == 0)
    return FALSE;

  if (gs_map_get_tiling (game)->n_sides != gs_map_get_tiling (own)->n_sides)
    {
      if (!gs_scenario_regrid (adopted, game->grid, game->stagger, own->rows_up, error))
        return FALSE;
      map->notation = game->notation;
      map->labels = game->labels;
    }
  return TRUE;
}

/* What the user avoids beyond @origin stays avoided, under the name that it has now. */
static void
adopt_avoided (GsScenario *adopted, const GsMover *own, const GsMover *origin)
{
  const GsPalette *terrains = adopted->map->terrains;

  for (char **name = own->avoided; *name != NULL; name++)
    if (!gs_mover_avoids (origin, &(GsTerrain){ *name }))
      {
        const guint16 id = gs_palette_find_word (terrains, *name);
        const char *const names[] = { id != 0 ? gs_palette_get (terrains, id)->name : *name, NULL };

        gs_mover_add_avoided (adopted->mover, terrains, names);
      }
}

GsScenario *
gs_scenario_adopt_rules (const GsScenario *self, const GsScenario *origin, const GsScenario *preset,
                         GError **error)
{
  g_return_val_if_fail (self != NULL && preset != NULL, NULL);

  g_autoptr (GsScenario) adopted = gs_scenario_copy (preset);
  const GsMap *original = origin != NULL ? origin->map : NULL;
  GsMap faced = *self->map;

  adopted->pattern = self->pattern;
  adopted->mover->facing = self->mover->facing;
  if (!adopt_paces (adopted->mover, self, origin, preset, error)
      || !(gs_map_has_artwork (self->map)
               ? adopt_artwork (adopted, self, original, preset->map, error)
               : adopt_palettes (adopted->map, self->map, original, error)))
    return NULL;
  if (origin != NULL)
    adopt_avoided (adopted, self->mover, origin->mover);
  faced.rows_up = adopted->map->rows_up; /* Nothing was turned over. */
  gs_scenario_fit_facings (adopted, &faced);
  return g_steal_pointer (&adopted);
}

static guint
count_own_entries (const GsPalette *palette, const GsPalette *origin)
{
  guint count = 0;

  for (guint id = 1; id <= gs_palette_count (palette); id++)
    count += is_own_entry (gs_palette_get (palette, (guint16) id), origin) ? 1 : 0;
  return count;
}

guint
gs_map_count_own_entries (const GsMap *self, const GsMap *origin)
{
  return count_own_entries (self->terrains, origin->terrains)
         + count_own_entries (self->features, origin->features);
}
