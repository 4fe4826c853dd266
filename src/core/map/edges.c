/* The features on a map's edges. Each edge keeps its own in one order and without gaps, and no tier
 * after the first is empty, so maps with the same features have the same layers. */
#include "core/map/map.h"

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

/* In these two, @position is that of a layer in .edges, which may not be there yet. */
static guint16
get_at (const GsMap *self, GsCell owner, guint position)
{
  return position < self->n_edge_layers ? gs_layer_get (self->edges[position], owner) : 0;
}

static void
put_at (GsMap *self, GsCell owner, guint position, guint16 feature)
{
  if (position >= self->n_edge_layers)
    {
      self->edges = g_renew (GsLayer *, self->edges, self->n_edge_layers + GS_MAX_SIDES);
      for (int side = 0; side < GS_MAX_SIDES; side++)
        self->edges[self->n_edge_layers++] = gs_layer_new ();
    }
  gs_layer_set (self->edges[position], owner, feature);
}

static void
drop_empty_tiers (GsMap *self)
{
  guint end = self->n_edge_layers;

  while (end > GS_MAX_SIDES && gs_layer_count (self->edges[end - 1]) == 0)
    end--;
  while (self->n_edge_layers >= end + GS_MAX_SIDES)
    for (int side = 0; side < GS_MAX_SIDES; side++)
      gs_layer_free (self->edges[--self->n_edge_layers]);
}

/* An edge holds one feature of each rank, in rising order. */
static guint16
get_rank (const GsMap *self, guint16 feature)
{
  return gs_feature_shares_edge (gs_palette_get (self->features, feature)) ? feature : 0;
}

guint16
gs_map_get_edge (const GsMap *self, GsCell cell, int side)
{
  find_edge_owner (self, &cell, &side);
  return gs_layer_get (self->edges[side], cell);
}

const GsTerrain *
gs_map_get_feature (const GsMap *self, GsCell cell, int side)
{
  static const GsTerrain none = { .cost = { 0, 1 } };
  const guint16 id = gs_map_get_edge (self, cell, side);

  return id != 0 ? gs_palette_get (self->features, id) : &none;
}

gboolean
gs_map_step_crosses (const GsMap *self, GsCell cell, int direction,
                     gboolean (*test) (const GsTerrain *feature))
{
  const GsTiling *tiling = gs_map_get_tiling (self);
  const int one = direction % tiling->n_sides;
  const int other = (direction + 1) % tiling->n_sides;

  if (direction < tiling->n_sides)
    return test (gs_map_get_feature (self, cell, one));
  return (test (gs_map_get_feature (self, cell, one))
          || test (gs_map_get_feature (self, gs_take_step (tiling, cell, one), other)))
         && (test (gs_map_get_feature (self, cell, other))
             || test (gs_map_get_feature (self, gs_take_step (tiling, cell, other), one)));
}

guint16
gs_map_get_edge_at (const GsMap *self, GsCell cell, int side, guint tier)
{
  find_edge_owner (self, &cell, &side);
  return get_at (self, cell, tier * GS_MAX_SIDES + (guint) side);
}

static void
insert (GsMap *self, GsCell owner, guint position, guint16 feature)
{
  for (; feature != 0; position += GS_MAX_SIDES)
    {
      const guint16 held = get_at (self, owner, position);

      if (held == 0 || get_rank (self, held) == get_rank (self, feature))
        {
          put_at (self, owner, position, feature);
          return;
        }
      if (get_rank (self, held) > get_rank (self, feature))
        {
          put_at (self, owner, position, feature);
          feature = held;
        }
    }
}

void
gs_map_set_edge (GsMap *self, GsCell cell, int side, guint16 feature)
{
  find_edge_owner (self, &cell, &side);
  if (feature != 0)
    {
      insert (self, cell, (guint) side, feature);
      return;
    }
  for (guint position = (guint) side; position < self->n_edge_layers; position += GS_MAX_SIDES)
    put_at (self, cell, position, 0);
  drop_empty_tiers (self);
}

gboolean
gs_map_erase_edge (GsMap *self, GsCell cell, int side, guint16 feature)
{
  gboolean is_found = FALSE;

  find_edge_owner (self, &cell, &side);
  for (guint position = (guint) side; get_at (self, cell, position) != 0; position += GS_MAX_SIDES)
    {
      is_found |= get_at (self, cell, position) == feature;
      if (is_found)
        put_at (self, cell, position, get_at (self, cell, position + GS_MAX_SIDES));
    }
  drop_empty_tiers (self);
  return is_found;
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

static void
visit_layers (const GsMap *self, guint first, GsEdgeFunc func, gpointer user_data)
{
  for (guint i = first; i < self->n_edge_layers; i++)
    gs_layer_foreach (self->edges[i], visit_edge,
                      &(EdgeVisit){ func, user_data, (int) (i % GS_MAX_SIDES) });
}

void
gs_map_foreach_edge (const GsMap *self, GsEdgeFunc func, gpointer user_data)
{
  visit_layers (self, 0, func, user_data);
}

gint64
gs_map_count_edges (const GsMap *self, guint16 feature)
{
  gint64 count = 0;

  for (guint i = 0; i < (feature != 0 ? self->n_edge_layers : GS_MAX_SIDES); i++)
    count += feature != 0 ? gs_layer_count_value (self->edges[i], feature)
                          : gs_layer_count (self->edges[i]);
  return count;
}

static void
lay_again (GsCell cell, int side, guint16 feature, gpointer user_data)
{
  GsMap *self = user_data;
  const guint16 first = get_at (self, cell, (guint) side);

  if (first == 0 || get_rank (self, first) != get_rank (self, feature))
    insert (self, cell, (guint) side, feature);
}

void
gs_map_sort_edges (GsMap *self)
{
  g_return_if_fail (self != NULL);

  if (self->n_edge_layers == GS_MAX_SIDES)
    return;

  g_autoptr (GsMap) before = gs_map_copy (self);

  while (self->n_edge_layers > GS_MAX_SIDES)
    gs_layer_free (self->edges[--self->n_edge_layers]);
  visit_layers (before, GS_MAX_SIDES, lay_again, self);
}

void
gs_map_set_feature (GsMap *self, guint16 feature, const GsTerrain *entry)
{
  g_return_if_fail (self != NULL && entry != NULL);

  const guint16 rank = get_rank (self, feature);

  gs_palette_set (self->features, feature, entry);
  if (get_rank (self, feature) != rank)
    gs_map_sort_edges (self);
}

void
gs_map_remove_feature (GsMap *self, guint16 feature)
{
  const gboolean is_drawn = gs_map_count_edges (self, feature) > 0;

  for (guint i = 0; i < self->n_edge_layers; i++)
    gs_layer_remove_value (self->edges[i], feature);
  gs_palette_remove (self->features, feature);
  if (is_drawn)
    gs_map_sort_edges (self);
}
