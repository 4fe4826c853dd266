#include "core/map/adopt.h"

#include "core/map/adopt-paces.h"
#include "core/map/doors.h"
#include "core/map/map-compare.h"

static void
swap_artwork (GsMap *a, GsMap *b)
{
  const GsMap kept = *a;

  a->cells = b->cells;
  a->levels = b->levels;
  a->places = b->places;
  a->picture = b->picture;
  b->cells = kept.cells;
  b->levels = kept.levels;
  b->places = kept.places;
  b->picture = kept.picture;
  for (int side = 0; side < GS_MAX_SIDES; side++)
    {
      a->edges[side] = b->edges[side];
      b->edges[side] = kept.edges[side];
    }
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

static gboolean
same_entry (const GsTerrain *a, const GsTerrain *b)
{
  return a->colour == b->colour && gs_terrain_get_mark (a) == gs_terrain_get_mark (b)
         && a->is_secret == b->is_secret && gs_terrain_same_effect (a, b);
}

/* An entry named after its cost was only made to carry a typed one, and an open door by a click. */
static gboolean
is_users_own (const GsTerrain *entry, const GsPalette *origin)
{
  const guint16 id = gs_palette_find_name (origin, entry->name);

  return id != 0 ? !same_entry (entry, gs_palette_get (origin, id))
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

/* Renumbers @layers from the palette @from to the palette @to, adding to it what they need and
 * what is the user's own. Without an @origin, the entries of @to stay as they are. */
static gboolean
adopt_palette (GsLayer *const *layers, int n_layers, const GsPalette *from, const GsPalette *origin,
               GsPalette *to, GError **error)
{
  const guint n_values = gs_palette_count (from) + 1U;
  g_autofree guint16 *replacements = g_new0 (guint16, n_values);
  g_autoptr (GsPalette) offered = gs_palette_copy (to);

  for (guint id = 1; id < n_values; id++)
    {
      const GsTerrain *entry = gs_palette_get (from, (guint16) id);
      const guint16 namesake = find_namesake (offered, from, entry);
      gboolean is_painted = FALSE;
      gboolean is_needed = is_users_own (entry, origin != NULL ? origin : offered);

      if (namesake != 0 && origin != NULL && is_needed)
        {
          const GsTerrain merged = merge_entry (entry, origin, gs_palette_get (offered, namesake));

          gs_palette_set (to, namesake, &merged);
        }
      for (int i = 0; i < n_layers; i++)
        is_painted = is_painted || gs_layer_count_value (layers[i], (guint16) id) > 0;
      is_needed = is_needed || is_painted || gs_feature_has_open_twin (from, (guint16) id);

      /* A river drawn along edges must not become one that leads across them. */
      if (namesake != 0 && is_painted && gs_palette_get (to, namesake)->is_way != entry->is_way)
        gs_palette_set (to, namesake, entry);
      if (namesake != 0 && entry->is_secret)
        keep_secret (to, namesake);
      replacements[id] = namesake != 0 || !is_needed ? namesake : gs_palette_add (to, entry, error);
      if (is_needed && replacements[id] == 0)
        return FALSE;
    }
  for (int i = 0; i < n_layers; i++)
    gs_layer_replace (layers[i], replacements, n_values);
  return TRUE;
}

static gboolean
adopt_palettes (GsMap *to, const GsMap *from, const GsMap *origin, GError **error)
{
  return adopt_palette (&to->cells, 1, from->terrains, origin != NULL ? origin->terrains : NULL,
                        to->terrains, error)
         && adopt_palette (to->edges, GS_MAX_SIDES, from->features,
                           origin != NULL ? origin->features : NULL, to->features, error);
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

gboolean
gs_scenario_follows_rules (const GsScenario *self, const GsScenario *preset)
{
  g_return_val_if_fail (self != NULL && preset != NULL, FALSE);

  const GsMap *map = self->map;
  GsMap drawn = *preset->map;

  if (!gs_map_has_artwork (map))
    {
      g_autoptr (GsScenario) reset = gs_scenario_adopt_rules (self, NULL, preset, NULL);

      if (reset != NULL)
        reset->mover->pace = self->mover->pace;
      return reset != NULL && gs_scenario_same_rules (self, reset);
    }

  g_autoptr (GsMover) mover = gs_mover_copy (preset->mover);

  if (!gs_mover_adopt_paces (mover, self, NULL, preset, NULL))
    return FALSE;
  mover->pace = self->mover->pace;
  copy_layout (&drawn, map);
  drawn.terrains = map->terrains;
  drawn.features = map->features;
  drawn.ground = map->ground;
  return gs_map_get_tiling (preset->map)->n_sides == gs_map_get_tiling (map)->n_sides
         && gs_scenario_same_rules (self, &(GsScenario){ &drawn, mover })
         && namesakes_agree (map->terrains, preset->map->terrains)
         && namesakes_agree (map->features, preset->map->features);
}

GsScenario *
gs_scenario_adopt_rules (const GsScenario *self, const GsScenario *origin, const GsScenario *preset,
                         GError **error)
{
  g_return_val_if_fail (self != NULL && preset != NULL, NULL);

  g_autoptr (GsScenario) adopted = gs_scenario_copy (preset);
  g_autoptr (GsMap) donor = gs_map_copy (self->map);
  const GsMap *own = self->map;
  const GsMap *game = preset->map;
  const GsMap *original = origin != NULL ? origin->map : NULL;
  GsMap *map = adopted->map;

  adopted->pattern = self->pattern;
  if (!gs_mover_adopt_paces (adopted->mover, self, origin, preset, error))
    return NULL;
  if (!gs_map_has_artwork (own))
    return adopt_palettes (map, own, original, error) ? g_steal_pointer (&adopted) : NULL;

  swap_artwork (map, donor);
  copy_layout (map, own);
  gs_scenario_set_stops (adopted, self->stops);
  if (!adopt_palettes (map, own, original, error))
    return NULL;

  /* The ground is part of the drawing too: a cave carved out of rock must stay one. */
  const GsTerrain *ground = gs_palette_get (own->terrains, own->ground);

  map->ground = gs_palette_find_word (map->terrains, ground->name);
  if (map->ground == 0)
    map->ground = gs_palette_add (map->terrains, ground, error);
  if (map->ground == 0)
    return NULL;

  if (gs_map_get_tiling (game)->n_sides != gs_map_get_tiling (own)->n_sides)
    {
      if (!gs_scenario_regrid (adopted, game->grid, game->stagger, own->rows_up, error))
        return NULL;
      map->notation = game->notation;
      map->labels = game->labels;
    }
  return g_steal_pointer (&adopted);
}

static guint
count_own_entries (const GsPalette *palette, const GsPalette *origin)
{
  guint count = 0;

  for (guint id = 1; id <= gs_palette_count (palette); id++)
    count += is_users_own (gs_palette_get (palette, (guint16) id), origin) ? 1 : 0;
  return count;
}

guint
gs_map_count_own_entries (const GsMap *self, const GsMap *origin)
{
  return count_own_entries (self->terrains, origin->terrains)
         + count_own_entries (self->features, origin->features);
}
