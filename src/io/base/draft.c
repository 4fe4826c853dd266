#include "config.h"

#include "io/base/draft.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "io/base/guess.h"

#define MARKER_SPREAD 3 /* columns from the middle of the map to each marker */

GsDraft *
gs_draft_new (const GsScenario *base, GsMapFormat format)
{
  GsDraft *self = g_new0 (GsDraft, 1);
  GsOpenedMap *opened = gs_opened_map_new_blank (base, format);
  GsMap *map = opened->scenario->map;

  gs_palette_free (map->terrains);
  map->terrains = gs_palette_new ();
  map->ground = 0;
  map->row_first = FALSE;

  self->opened = opened;
  self->scenario = opened->scenario;
  self->map = map;
  self->base = base;
  self->ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->namesakes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

void
gs_draft_free (GsDraft *self)
{
  g_clear_pointer (&self->opened, gs_opened_map_free);
  g_hash_table_unref (self->ids);
  g_hash_table_unref (self->namesakes);
  g_free (self);
}

void
gs_draft_use_printed_layout (GsDraft *self)
{
  self->map->grid = GS_GRID_HEX_FLAT;
  self->map->stagger = GS_STAGGER_EVEN;
  self->map->notation = GS_NOTATION_LABEL;
  self->map->labels = GS_LABELS_XXYY;
}

static char *
fold_name (const char *name)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_DEFAULT);
}

static char *
claim_name (GsDraft *self, const char *wanted)
{
  g_autofree char *key = fold_name (wanted);
  g_autofree char *name = g_strdup (wanted);
  g_autofree char *folded = g_strdup (key);
  guint number = MAX (GPOINTER_TO_UINT (g_hash_table_lookup (self->namesakes, key)), 1);

  while (g_hash_table_contains (self->namesakes, folded))
    {
      g_free (name);
      g_free (folded);
      name = g_strdup_printf ("%s (%u)", wanted, ++number);
      folded = fold_name (name);
    }
  g_hash_table_add (self->namesakes, g_steal_pointer (&folded));
  g_hash_table_insert (self->namesakes, g_steal_pointer (&key), GUINT_TO_POINTER (number));
  return g_steal_pointer (&name);
}

guint16
gs_draft_ensure_terrain (GsDraft *self, const GsTerrain *terrain, GError **error)
{
  g_autofree char *cost = gs_amount_to_text (terrain->cost);
  g_autofree char *folded = fold_name (terrain->name);
  g_autofree char *key = g_strdup_printf (
      "%d%d%d%d%d%d %d %d %d %d %s %s", terrain->blocks_movement, terrain->blocks_sight,
      terrain->hides_inside, terrain->no_halt, terrain->ends_move, terrain->counts_apart,
      terrain->height, terrain->depth, terrain->clearance, terrain->obscures, cost, folded);
  guint16 id = (guint16) GPOINTER_TO_UINT (g_hash_table_lookup (self->ids, key));

  if (id != 0)
    return id;

  g_autofree char *name = claim_name (self, terrain->name);
  GsTerrain entry = *terrain;

  entry.name = name;
  id = gs_palette_add (self->map->terrains, &entry, error);
  if (id != 0)
    g_hash_table_insert (self->ids, g_steal_pointer (&key), GUINT_TO_POINTER (id));
  return id;
}

gboolean
gs_draft_keep_terrains (GsDraft *self, GError **error)
{
  g_return_val_if_fail (self != NULL && gs_palette_count (self->map->terrains) == 0, FALSE);

  GsMap *map = self->map;

  gs_palette_free (map->terrains);
  map->terrains = gs_palette_copy (self->base->map->terrains);
  map->ground = self->base->map->ground;

  const GsTerrain *ground = gs_palette_get (map->terrains, map->ground);

  if (ground->blocks_movement || ground->no_halt)
    map->ground = gs_palette_ensure_cost (map->terrains, GS_WHOLE (1), error);
  return map->ground != 0;
}

guint16
gs_draft_ensure_feature (GsDraft *self, const GsTerrain *feature, GError **error)
{
  g_return_val_if_fail (self != NULL && feature != NULL, 0);

  GsPalette *features = self->map->features;

  for (guint number = 1;; number++)
    {
      g_autofree char *numbered = g_strdup_printf ("%s (%u)", feature->name, number);
      GsTerrain entry = *feature;

      entry.name = number > 1 ? numbered : feature->name;

      const guint16 id = gs_palette_find_name (features, entry.name);

      if (id == 0)
        return gs_palette_add (features, &entry, error);
      if (gs_palette_get (features, id)->is_way == feature->is_way
          && gs_palette_get (features, id)->blocks_movement == feature->blocks_movement)
        return id;
      if (gs_map_count_edges (self->map, id) == 0)
        {
          gs_palette_set (features, id, &entry);
          return id;
        }
    }
}

gboolean
gs_draft_set_edge (GsDraft *self, GsCell cell, int side, const GsTerrain *feature, GError **error)
{
  const guint16 id = gs_draft_ensure_feature (self, feature, error);

  if (id != 0)
    gs_map_set_edge (self->map, cell, side, id);
  return id != 0;
}

/* The first cell that can be entered, reading on from @from and round again; or else @from. A @step
 * of -1 reads backward. */
static GsCell
find_open_cell (const GsMap *map, GsCell from, int step)
{
  const GsCell corner = step > 0 ? map->bounds.first : map->bounds.last;
  GsCell cell = from;

  while (gs_map_get_terrain (map, cell)->blocks_movement)
    {
      cell.column += step;
      if (!gs_box_contains (map->bounds, cell))
        cell = (GsCell){ corner.column, cell.row + step };
      if (!gs_box_contains (map->bounds, cell))
        cell = corner;
      if (gs_cell_equal (cell, from))
        break;
    }
  return cell;
}

void
gs_place_markers_in_corners (GsScenario *scenario)
{
  g_return_if_fail (scenario != NULL && gs_map_is_bounded (scenario->map));

  const GsMap *map = scenario->map;

  gs_stops_set_start (scenario->stops, find_open_cell (map, map->bounds.first, 1));
  gs_stops_set_target (scenario->stops, find_open_cell (map, map->bounds.last, -1));
}

/* Near each other, so that even a huge map opens on a quick answer. */
static void
place_markers (GsScenario *scenario)
{
  GsMap *map = scenario->map;
  const GsCell middle = { map->bounds.first.column + gs_box_columns (map->bounds) / 2,
                          map->bounds.first.row + gs_box_rows (map->bounds) / 2 };
  const GsCell start = { middle.column - MARKER_SPREAD, middle.row };
  const GsCell target = { middle.column + MARKER_SPREAD, middle.row - 1 };

  gs_stops_set_start (scenario->stops, find_open_cell (map, gs_map_clamp (map, start), 1));
  gs_stops_set_target (scenario->stops, find_open_cell (map, gs_map_clamp (map, target), 1));
}

static gboolean
has_water (const GsTerrain *terrain)
{
  return gs_terrain_get_water_depth (terrain) > 0;
}

static gboolean
is_as_passable (const GsTerrain *a, const GsTerrain *b)
{
  return a->blocks_movement == b->blocks_movement && has_water (a) == has_water (b);
}

/* The first of @terrains that is as passable as @terrain and has @mark, or has water as it does. */
static const GsTerrain *
find_marked (const GsPalette *terrains, const GsTerrain *terrain, GsTerrainMark mark)
{
  for (guint16 id = 1; id <= gs_palette_count (terrains); id++)
    {
      const GsTerrain *entry = gs_palette_get (terrains, id);

      if (is_as_passable (entry, terrain)
          && (has_water (terrain) || (mark != GS_MARK_NONE && mark == gs_terrain_get_mark (entry))))
        return entry;
    }
  return NULL;
}

/* The terrain of @base that a pace would take @terrain for, or NULL. */
static const GsTerrain *
find_model (const GsMap *base, const GsTerrain *terrain)
{
  const guint16 namesake = gs_palette_find_word (base->terrains, terrain->name);
  const GsTerrain *ground = gs_palette_get (base->terrains, base->ground);

  if (namesake != 0)
    return gs_palette_get (base->terrains, namesake);

  const GsTerrain *model = find_marked (base->terrains, terrain, gs_terrain_get_mark (terrain));

  if (model == NULL)
    model = find_marked (base->terrains, terrain, gs_guess_kind (terrain->name));
  if (model == NULL && gs_terrain_get_mark (terrain) == GS_MARK_TREE)
    model = find_marked (base->terrains, terrain, GS_MARK_TREES);
  return model == NULL && is_as_passable (ground, terrain) ? ground : model;
}

/* A pace that is slowed by the @model pays no less for @terrain than everyone else does. */
static void
extend_pace (GsPace *pace, const GsTerrain *terrain, const GsTerrain *model)
{
  const GsPaceCost *own = gs_pace_find_cost (pace, model);

  if (own == NULL || gs_pace_find_cost (pace, terrain) != NULL)
    return;

  const gboolean pays_more = !model->blocks_movement
                             && gs_amount_compare (own->cost, model->cost) >= 0
                             && gs_amount_compare (terrain->cost, own->cost) > 0;

  gs_pace_set_cost (pace, terrain->name, pays_more ? terrain->cost : own->cost, own->is_barred);
}

void
gs_extend_paces (GsScenario *scenario, const GsMap *base, const GArray *settled)
{
  g_return_if_fail (scenario != NULL && base != NULL);

  const GArray *paces = scenario->mover->paces;

  for (guint16 id = 1; paces->len > 0 && id <= gs_palette_count (scenario->map->terrains); id++)
    {
      const GsTerrain *terrain = gs_palette_get (scenario->map->terrains, id);
      const GsTerrain *model = find_model (base, terrain);

      for (guint i = 0; model != NULL && i < paces->len; i++)
        {
          GsPace *pace = &g_array_index (paces, GsPace, i);

          if (settled == NULL || gs_paces_find (settled, pace->name) < 0)
            extend_pace (pace, terrain, model);
        }
    }
}

GsOpenedMap *
gs_draft_finish (GsDraft *self, const GsTerrain *ground, GError **error)
{
  GsScenario *scenario = self->scenario;
  GsMap *map = scenario->map;
  const gboolean has_no_use_for_ground = gs_layer_count (map->cells) == gs_box_count (map->bounds);

  if (has_no_use_for_ground && gs_palette_count (map->terrains) == GS_MAX_TERRAINS)
    map->ground = MAX (map->ground, 1);
  else if (ground != NULL)
    map->ground = gs_draft_ensure_terrain (self, ground, error);
  gs_extend_paces (scenario, self->base->map, NULL);
  if (map->ground == 0 || !gs_mover_check_costs (scenario->mover, map, error))
    return NULL;

  place_markers (scenario);
  return g_steal_pointer (&self->opened);
}
