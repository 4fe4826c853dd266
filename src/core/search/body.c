#include "core/search/body.h"

#include "core/map/control.h"

static GsLimb
describe_limb (const GsTiling *tiling, const GsFootprint *footprint, guint position)
{
  const GsCell cell = footprint->cells[position];
  GsLimb limb = { .side = -1 };

  for (guint i = 0; i < position && limb.side < 0; i++)
    limb = (GsLimb){ i, gs_tiling_side_toward (tiling, footprint->cells[i], cell) };
  for (int direction = 0; direction < tiling->n_sides * (1 + tiling->has_diagonals); direction++)
    if (!gs_footprint_contains (footprint, gs_take_step (tiling, cell, direction)))
      limb.leads |= 1U << direction;
  return limb;
}

static void
mark_cell (GsBody *self, GsCell cell, GsStanding standing)
{
  const GsFootprint spots = gs_body_list_spots_over (self, cell);

  for (guint i = 0; i < spots.count; i++)
    gs_layer_set (self->standings, spots.cells[i],
                  (guint16) (gs_layer_get (self->standings, spots.cells[i]) | standing));
}

static void
mark_piece (GsBody *self, const GsPlace *other, gboolean is_ally)
{
  static const GsStanding by_allies[] = {
    [GS_ALLIES_CROSS] = GS_STANDING_PASSING,
    [GS_ALLIES_PAUSE] = GS_STANDING_NO_STAY,
    [GS_ALLIES_STACK] = 0,
  };
  const GsFootprint cells =
      gs_footprint_make (gs_map_get_tiling (self->world), other->cell, other->size);

  for (guint i = 0; i < cells.count; i++)
    mark_cell (self, cells.cells[i],
               is_ally ? by_allies[self->allies] : GS_STANDING_FOE | GS_STANDING_PASSING);
  self->has_allies = self->has_allies || is_ally;
}

static void
mark_controlled (GsCell cell, guint16 foe, gpointer self)
{
  mark_cell (self, cell, GS_STANDING_CONTROLLED);
}

GsBody *
gs_body_new (const GsMap *map, const GsMover *mover, GsCell start, const guint8 *terrain_standings)
{
  g_return_val_if_fail (map != NULL, NULL);

  const GsPlace *piece = gs_map_find_piece (map, start);
  const GsFootprint footprint = gs_map_get_footprint (map, start);

  if (piece == NULL || (footprint.count == 1 && gs_places_count_pieces (map->places) == 1))
    return NULL;

  g_autoptr (GArray) pieces = gs_places_list_pieces (map->places);
  GsBody *self = g_new0 (GsBody, 1);

  self->world = gs_map_copy (map);
  self->footprint = footprint;
  self->size = piece->size;
  self->standings = gs_layer_new ();
  self->terrain_standings = terrain_standings;
  self->allies = map->allies;
  for (guint i = 0; i < footprint.count; i++)
    self->limbs[i] = describe_limb (gs_map_get_tiling (map), &footprint, i);
  for (guint i = 0; i < pieces->len; i++)
    {
      const GsPlace *other = &g_array_index (pieces, GsPlace, i);

      if (!gs_cell_equal (other->cell, piece->cell))
        mark_piece (self, other, gs_places_are_allies (piece, other));
    }
  if (gs_mover_heeds_control (mover))
    {
      self->control = gs_map_find_control (map, piece);
      gs_layer_foreach (self->control, mark_controlled, self);
    }
  return self;
}

void
gs_body_free (GsBody *self)
{
  g_return_if_fail (self != NULL);

  g_clear_pointer (&self->control, gs_layer_free);
  gs_layer_free (self->standings);
  gs_map_free (self->world);
  g_free (self);
}

GsStanding
gs_body_meet_terrain (const GsBody *self, GsCell cell)
{
  if (self->terrain_standings == NULL)
    return 0;

  const GsFootprint covered = gs_footprint_make (gs_map_get_tiling (self->world), cell, self->size);
  GsStanding standing = 0;

  for (guint i = 0; i < covered.count; i++)
    standing |= self->terrain_standings[gs_map_get_terrain_id (self->world, covered.cells[i])];
  return standing;
}

guint16
gs_body_find_controller (const GsBody *self, GsCell cell)
{
  const GsFootprint covered = gs_footprint_make (gs_map_get_tiling (self->world), cell, self->size);
  guint16 foe = 0;

  for (guint i = 0; i < covered.count && foe == 0; i++)
    foe = gs_layer_get (self->control, covered.cells[i]);
  return foe;
}

GsCell
gs_body_get_origin (const GsBody *self, GsCell start)
{
  return self != NULL ? self->footprint.cells[0] : start;
}

GsFootprint
gs_body_list_spots_over (const GsBody *self, GsCell cell)
{
  GsFootprint spots = { { cell }, self != NULL ? self->footprint.count : 1 };

  /* The footprint, turned half round. */
  for (guint i = 1; i < spots.count; i++)
    {
      const GsTiling *tiling = gs_map_get_tiling (self->world);
      const GsLimb *limb = &self->limbs[i];

      spots.cells[i] = tiling->neighbour (tiling, spots.cells[limb->parent],
                                          (limb->side + tiling->n_sides / 2) % tiling->n_sides);
    }
  return spots;
}

gboolean
gs_body_ends_beside (const GsBody *self, GsCell target)
{
  if (self == NULL || gs_footprint_contains (&self->footprint, target))
    return FALSE;

  const GsPlace *piece = gs_map_find_piece (self->world, self->footprint.cells[0]);
  const GsPlace *other = gs_map_find_piece (self->world, target);

  return other != NULL && !(self->allies == GS_ALLIES_STACK && gs_places_are_allies (piece, other));
}

static gboolean
is_walled (const GsMap *map, GsCell cell, int side)
{
  const guint16 feature = gs_map_get_edge (map, cell, side);

  return feature != 0 && gs_feature_is_solid (gs_palette_get (map->features, feature));
}

static gboolean
is_clear_round (const GsMap *map, GsCell cell, int first_side, int second_side)
{
  const GsCell via = gs_take_step (gs_map_get_tiling (map), cell, first_side);

  return !is_walled (map, cell, first_side) && !is_walled (map, via, second_side)
         && !gs_terrain_is_solid (gs_map_get_terrain (map, via));
}

/* Whether nothing solid parts @cell from its neighbour. Round a corner, one clear way will do. */
static gboolean
touches (const GsMap *map, GsCell cell, int direction)
{
  const int n_sides = gs_map_get_tiling (map)->n_sides;
  const int side = direction % n_sides;
  const int next_side = (direction + 1) % n_sides;

  if (direction < n_sides)
    return !is_walled (map, cell, side);
  return is_clear_round (map, cell, side, next_side) || is_clear_round (map, cell, next_side, side);
}

static gboolean
has_cell (const GArray *cells, GsCell cell)
{
  for (guint i = 0; i < cells->len; i++)
    if (gs_cell_equal (g_array_index (cells, GsCell, i), cell))
      return TRUE;
  return FALSE;
}

/* Adds the spots over @cell that no other piece is in the way of, or that it is on. With
 * @must_halt, the terrain must allow a halt too. */
static void
add_ends_over (const GsBody *self, GsCell cell, gboolean must_halt, GArray *ends)
{
  const GsFootprint spots = gs_body_list_spots_over (self, cell);

  for (guint i = 0; i < spots.count; i++)
    {
      const GsCell spot = spots.cells[i];
      const GsStanding standing = gs_layer_get (self->standings, spot)
                                  | (must_halt ? gs_body_meet_terrain (self, spot) : 0);
      const gboolean may_stay =
          gs_map_contains (self->world, spot) && !(standing & GS_STANDING_NO_STAY);

      if ((may_stay || gs_cell_equal (spot, self->footprint.cells[0])) && !has_cell (ends, spot))
        g_array_append_val (ends, spot);
    }
}

static void
add_ends_beside (const GsBody *self, GsCell target, GArray *ends)
{
  const GsMap *map = self->world;
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsFootprint other = gs_map_get_footprint (map, target);

  for (guint i = 0; i < other.count; i++)
    for (int direction = 0; direction < gs_map_count_directions (map); direction++)
      if (touches (map, other.cells[i], direction))
        add_ends_over (self, gs_take_step (tiling, other.cells[i], direction), TRUE, ends);
}

typedef struct
{
  const GsTiling *tiling;
  GsPoint point;
} Viewpoint;

static int
compare_nearness (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const Viewpoint *from = user_data;
  const GsCell *cells[] = { a, b };
  const double farther =
      gs_point_distance (from->point, gs_tiling_centre_point (from->tiling, *cells[0]))
      - gs_point_distance (from->point, gs_tiling_centre_point (from->tiling, *cells[1]));

  return (farther > 0) - (farther < 0);
}

GArray *
gs_body_list_ends (const GsBody *self, GsCell from, GsCell target)
{
  GArray *ends = g_array_new (FALSE, FALSE, sizeof (GsCell));

  if (self == NULL)
    return g_array_append_val (ends, target);

  const GsTiling *tiling = gs_map_get_tiling (self->world);

  if (gs_body_ends_beside (self, target))
    add_ends_beside (self, target, ends);
  else
    add_ends_over (self, target, FALSE, ends);
  g_array_sort_with_data (ends, compare_nearness,
                          &(Viewpoint){ tiling, gs_tiling_centre_point (tiling, from) });
  return ends;
}
