/* The part of map.h that deals with what is painted. */
#include "core/base/error.h"
#include "core/map/map.h"

guint16
gs_map_get_terrain_id (const GsMap *self, GsCell cell)
{
  const guint16 painted = gs_layer_get (self->cells, cell);

  return painted != 0 ? painted : self->ground;
}

const GsTerrain *
gs_map_get_terrain (const GsMap *self, GsCell cell)
{
  return gs_palette_get (self->terrains, gs_map_get_terrain_id (self, cell));
}

int
gs_map_get_level (const GsMap *self, GsCell cell)
{
  return gs_level_from_value (gs_layer_get (self->levels, cell));
}

void
gs_map_set_level (GsMap *self, GsCell cell, int level)
{
  g_return_if_fail (self != NULL && ABS (level) <= GS_MAX_LEVEL);

  gs_layer_set (self->levels, cell, gs_level_to_value (level));
}

GsAmount
gs_map_get_level_size (const GsMap *self)
{
  return self->level_size.numerator > 0 ? self->level_size : self->cell_size;
}

/* Moves to the cell and side under which an edge is stored. */
static void
find_edge_owner (const GsMap *self, GsCell *cell, int *side)
{
  const GsTiling *tiling = gs_map_get_tiling (self);
  const GsCell other = tiling->neighbour (tiling, *cell, *side);

  if (gs_cell_compare (other, *cell) < 0)
    {
      *side = gs_tiling_side_toward (tiling, other, *cell);
      *cell = other;
    }
}

guint16
gs_map_get_edge (const GsMap *self, GsCell cell, int side)
{
  find_edge_owner (self, &cell, &side);
  return gs_layer_get (self->edges[side], cell);
}

void
gs_map_set_edge (GsMap *self, GsCell cell, int side, guint16 feature)
{
  find_edge_owner (self, &cell, &side);
  gs_layer_set (self->edges[side], cell, feature);
}

typedef struct
{
  GsEdgeFunc func;
  gpointer user_data;
  int side;
} EdgeVisit;

static void
visit_edge (GsCell cell, guint16 feature, gpointer user_data)
{
  const EdgeVisit *visit = user_data;

  visit->func (cell, visit->side, feature, visit->user_data);
}

void
gs_map_foreach_edge (const GsMap *self, GsEdgeFunc func, gpointer user_data)
{
  for (int side = 0; side < GS_MAX_SIDES; side++)
    gs_layer_foreach (self->edges[side], visit_edge, &(EdgeVisit){ func, user_data, side });
}

gint64
gs_map_count_edges (const GsMap *self, guint16 feature)
{
  gint64 count = 0;

  for (int side = 0; side < GS_MAX_SIDES; side++)
    count += feature != 0 ? gs_layer_count_value (self->edges[side], feature)
                          : gs_layer_count (self->edges[side]);
  return count;
}

gboolean
gs_map_uses_terrain (const GsMap *self, guint16 terrain)
{
  return terrain == self->ground || gs_layer_count_value (self->cells, terrain) > 0;
}

static void
remove_entry (GsPalette *palette, guint16 removed, GsLayer *const *layers, int n_layers)
{
  const guint n_values = gs_palette_count (palette) + 1U;
  g_autofree guint16 *replacements = g_new (guint16, n_values);

  for (guint id = 0; id < n_values; id++)
    replacements[id] = (guint16) (id == removed ? 0 : id - (id > removed));
  for (int i = 0; i < n_layers; i++)
    gs_layer_replace (layers[i], replacements, n_values);
  gs_palette_remove (palette, removed);
}

void
gs_map_remove_terrain (GsMap *self, guint16 terrain)
{
  g_return_if_fail (terrain != self->ground);

  remove_entry (self->terrains, terrain, &self->cells, 1);
  if (self->ground > terrain)
    self->ground--;
}

void
gs_map_remove_feature (GsMap *self, guint16 feature)
{
  remove_entry (self->features, feature, self->edges, GS_MAX_SIDES);
}

gboolean
gs_map_has_artwork (const GsMap *self)
{
  return gs_layer_count (self->cells) > 0 || gs_layer_count (self->levels) > 0
         || gs_map_count_edges (self, 0) > 0 || gs_places_count (self->places) > 0
         || self->picture.file != NULL;
}
