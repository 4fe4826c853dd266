#include "core/search/body.h"

#include "core/map/control.h"

#include <stdbool.h>

/* In columns or rows, between the own cells of two pieces that overlap. */
#define MAX_OVERLAP (2 * (GS_MAX_PIECE_SIZE - 1))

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

/* The footprint, turned half round about @cell. */
static GsFootprint
find_spots_over (const GsBody *self, GsCell cell)
{
  const GsTiling *tiling = gs_map_get_tiling (self->world);
  GsFootprint spots = { { cell }, self->footprint.count };

  for (guint i = 1; i < spots.count; i++)
    {
      const GsLimb *limb = &self->limbs[i];

      spots.cells[i] = tiling->neighbour (tiling, spots.cells[limb->parent],
                                          (limb->side + tiling->n_sides / 2) % tiling->n_sides);
    }
  return spots;
}

static void
mark_spot (GsBody *self, GsCell spot, GsStanding standing)
{
  gs_layer_set (self->standings, spot, (guint16) (gs_layer_get (self->standings, spot) | standing));
}

/* What @other forbids on its cells, to the mover at @altitude. */
static GsStanding
meet_piece (const GsBody *self, const GsPlace *other, int altitude)
{
  static const GsStanding by_allies[] = {
    [GS_ALLIES_CROSS] = GS_STANDING_PASSING,
    [GS_ALLIES_PAUSE] = GS_STANDING_NO_STAY,
    [GS_ALLIES_STACK] = 0,
  };
  GsPlace piece = *self->piece;

  piece.altitude = altitude;
  if (!gs_map_pieces_meet (self->world, &piece, other))
    return 0;
  if (gs_places_are_allies (&piece, other))
    return by_allies[self->world->allies];
  if (self->pass_foes > 0 && ABS (piece.size - other->size) >= self->pass_foes)
    return GS_STANDING_AMID_FOE | GS_STANDING_PASSING;
  return GS_STANDING_FOE | GS_STANDING_PASSING;
}

static void
mark_piece (GsBody *self, const GsPlace *other)
{
  const GsFootprint cells = gs_map_get_piece_footprint (self->world, other, other->cell);
  const GsStanding standing = meet_piece (self, other, self->piece->altitude);
  bool is_marked[2 * MAX_OVERLAP + 1][2 * MAX_OVERLAP + 1] = { 0 };

  /* Between large pieces, most spots come up many times. */
  for (guint i = 0; i < cells.count && standing != 0; i++)
    {
      const GsFootprint spots = gs_body_list_spots_over (self, cells.cells[i]);

      for (const GsCell *spot = spots.cells; spot < spots.cells + spots.count; spot++)
        {
          bool *is_done = &is_marked[MAX_OVERLAP + spot->row - other->cell.row]
                                    [MAX_OVERLAP + spot->column - other->cell.column];

          if (!*is_done)
            mark_spot (self, *spot, standing);
          *is_done = true;
        }
    }
  self->met |= standing & GS_STANDING_FOE ? GS_STANDING_FOE : standing;
}

static void
mark_controlled (GsCell cell, guint16 foe, gpointer self)
{
  const GsFootprint spots = gs_body_list_spots_over (self, cell);

  for (guint i = 0; i < spots.count; i++)
    mark_spot (self, spots.cells[i], GS_STANDING_CONTROLLED);
}

static GArray *
list_others (const GsMap *map, const GsPlace *piece)
{
  GArray *pieces = gs_places_list_pieces (map->places);
  guint position = 0;

  while (!gs_place_is (&g_array_index (pieces, GsPlace, position), piece))
    position++;
  return g_array_remove_index (pieces, position);
}

static GsBody *
new_with_size (const GsMap *map, const GsMover *mover, GsCell start, int size,
               const guint8 *terrain_standings)
{
  GsBody *self = g_new0 (GsBody, 1);

  self->world = gs_map_copy (map);
  self->start = start;
  self->piece = gs_map_find_piece (self->world, start);
  self->others = list_others (self->world, self->piece);
  self->size = size;
  self->footprint = gs_body_cover (self, self->piece->cell);
  self->standings = gs_layer_new ();
  self->terrain_standings = terrain_standings;
  self->pass_foes = mover->pass_foes;
  self->is_carried = mover->is_carried;
  for (guint i = 0; i < self->footprint.count; i++)
    self->limbs[i] = describe_limb (gs_map_get_tiling (map), &self->footprint, i);
  for (int i = 0; i < 4; i++)
    self->spots_over[i] = find_spots_over (self, (GsCell){ i % 2, i / 2 });
  for (guint i = 0; i < self->others->len; i++)
    mark_piece (self, &g_array_index (self->others, GsPlace, i));
  if (gs_mover_heeds_control (mover))
    {
      self->control = gs_map_find_control (map, self->piece);
      gs_layer_foreach (self->control, mark_controlled, self);
    }
  return self;
}

GsBody *
gs_body_new (const GsMap *map, const GsMover *mover, GsCell start, const guint8 *terrain_standings)
{
  g_return_val_if_fail (map != NULL, NULL);

  const GsPlace *piece = gs_map_find_piece (map, start);
  const gboolean is_large =
      piece != NULL && gs_footprint_make (gs_map_get_tiling (map), start, piece->size).count > 1;
  const GsPace *pace = gs_mover_get_pace (mover);

  if (piece == NULL || (!is_large && gs_places_count_pieces (map->places) == 1))
    return NULL;

  GsBody *self = new_with_size (map, mover, start, piece->size, terrain_standings);

  if (is_large && map->squeeze_cost.numerator > 0 && (pace == NULL || !pace->leaps))
    self->squeezed = new_with_size (map, mover, start, piece->size - 1, terrain_standings);
  return self;
}

void
gs_body_free (GsBody *self)
{
  g_return_if_fail (self != NULL);

  g_clear_pointer (&self->squeezed, gs_body_free);
  g_clear_pointer (&self->control, gs_layer_free);
  g_array_unref (self->others);
  gs_layer_free (self->standings);
  gs_map_free (self->world);
  g_free (self);
}

GsFootprint
gs_body_cover (const GsBody *self, GsCell cell)
{
  return gs_footprint_make (gs_map_get_tiling (self->world), cell, self->size);
}

static gboolean
overlaps (const GsBody *self, GsCell cell, const GsPlace *other)
{
  if (gs_tiling_moves_between (gs_map_get_tiling (self->world), cell, other->cell)
      > self->size + other->size)
    return FALSE;

  const GsFootprint own = gs_body_cover (self, cell);
  const GsFootprint others = gs_map_get_piece_footprint (self->world, other, other->cell);

  for (guint i = 0; i < own.count; i++)
    if (gs_footprint_contains (&others, own.cells[i]))
      return TRUE;
  return FALSE;
}

gboolean
gs_body_has_room (const GsBody *self, GsCell cell, int altitude)
{
  if (altitude == self->piece->altitude)
    return !(gs_layer_get (self->standings, cell) & GS_STANDING_NO_STAY);
  for (guint i = 0; i < self->others->len; i++)
    {
      const GsPlace *other = &g_array_index (self->others, GsPlace, i);

      if (overlaps (self, cell, other) && meet_piece (self, other, altitude) & GS_STANDING_NO_STAY)
        return FALSE;
    }
  return TRUE;
}

gboolean
gs_body_can_rise (const GsBody *self, GsCell cell, int altitude)
{
  const int own = self->piece->altitude;
  const int first = altitude > own ? own + 1 : own - 1;

  for (guint i = 0; i < self->others->len && altitude != own; i++)
    {
      const GsPlace *other = &g_array_index (self->others, GsPlace, i);
      const int nearest = CLAMP (other->altitude, MIN (first, altitude), MAX (first, altitude));

      if (overlaps (self, cell, other) && meet_piece (self, other, nearest) & GS_STANDING_FOE)
        return FALSE;
    }
  return TRUE;
}

GsStanding
gs_body_meet_terrain (const GsBody *self, GsCell cell)
{
  if (self->terrain_standings == NULL)
    return 0;

  const GsFootprint covered = gs_body_cover (self, cell);
  GsStanding standing = 0;

  for (guint i = 0; i < covered.count; i++)
    standing |= self->terrain_standings[gs_map_get_terrain_id (self->world, covered.cells[i])];
  return standing;
}

guint16
gs_body_find_controller (const GsBody *self, GsCell cell)
{
  const GsFootprint covered = gs_body_cover (self, cell);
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
  if (self == NULL)
    return (GsFootprint){ { cell }, 1 };

  GsFootprint spots = self->spots_over[2 * (cell.row & 1) + (cell.column & 1)];

  for (guint i = 0; i < spots.count; i++)
    spots.cells[i] = (GsCell){ spots.cells[i].column + (cell.column & ~1),
                               spots.cells[i].row + (cell.row & ~1) };
  return spots;
}

gboolean
gs_body_ends_beside (const GsBody *self, const GsPlace *other)
{
  if (self == NULL || self->is_carried || other == NULL || gs_place_is (other, self->piece))
    return FALSE;
  return self->world->allies != GS_ALLIES_STACK || !gs_places_are_allies (self->piece, other);
}

const GsPlace *
gs_body_find_target (const GsBody *self, GsCell target)
{
  const GsPlace *other =
      self != NULL ? gs_map_find_target (self->world, self->start, target) : NULL;

  return gs_body_ends_beside (self, other) ? other : NULL;
}
