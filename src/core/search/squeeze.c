#include "core/search/squeeze.h"

/* Marks the spots in @box that put one of the @limbs, each a bit, on @cell. */
static void
mark_spots (const GsBody *body, GsCell cell, guint limbs, GsBox box, guint16 *standings,
            gsize stride)
{
  const GsFootprint spots = gs_body_list_spots_over (body, cell);

  for (guint i = 0; i < spots.count; i++)
    if (limbs >> i & 1 && gs_box_contains (box, spots.cells[i])
        && !gs_cell_equal (spots.cells[i], body->piece->cell))
      standings[(gsize) (spots.cells[i].row - box.first.row) * stride
                + (gsize) (spots.cells[i].column - box.first.column)] |= GS_STANDING_SQUEEZED;
}

/* Whether a wall or a cliff lies on that @side of @cell. */
static gboolean
is_parted (const GsPrices *prices, GsCell cell, int side)
{
  const GsMap *map = prices->map;

  if (prices->edge_costs[gs_map_get_edge (map, cell, side)] == GS_EDGE_BLOCKS)
    return TRUE;
  return prices->max_climb < prices->level_span
         && ABS (gs_map_get_floor (map, gs_take_step (gs_map_get_tiling (map), cell, side))
                 - gs_map_get_floor (map, cell))
                > prices->max_climb;
}

/* A bit for each limb that cannot be on @cell. Each inner side is looked at from one of its cells.
 */
static guint
find_cramped_limbs (const GsPrices *prices, GsCell cell, int n_sides)
{
  const GsBody *body = prices->body;
  guint limbs = 0;

  if (!gs_map_contains (prices->map, cell)
      || prices->terrain_costs[gs_map_get_terrain_id (prices->map, cell)] == 0)
    return G_MAXUINT;
  for (int side = 0; side < n_sides; side++)
    if (is_parted (prices, cell, side))
      for (guint i = 0; i < body->footprint.count; i++)
        limbs |= (~body->limbs[i].leads >> side & 1) << i;
  return limbs;
}

static void
mark_tight_spots (const GsPrices *prices, GsBox box, guint16 *standings, gsize stride)
{
  const GsMap *map = prices->map;
  const GsBox around = gs_box_grow (box, prices->body->size - 1);
  const gboolean may_part =
      gs_map_count_edges (map, 0) > 0 || prices->max_climb < prices->level_span;
  const int n_sides = may_part ? gs_map_get_tiling (map)->n_sides / 2 : 0;
  const GsCell first = map->grid == GS_GRID_SQUARE ? box.first : around.first;

  for (GsCell cell = first; cell.row <= around.last.row; cell.row++)
    for (cell.column = first.column; cell.column <= around.last.column; cell.column++)
      {
        const guint limbs = find_cramped_limbs (prices, cell, n_sides);

        if (limbs != 0)
          mark_spots (prices->body, cell, limbs, box, standings, stride);
      }
}

/* Past a foe it squeezes too, but cannot stop there. */
static guint16
squeeze_standing (const GsBody *squeezed, GsCell spot, GsStanding whole)
{
  return (guint16) (GS_STANDING_SQUEEZED | (whole & GS_STANDING_SQUEEZED ? 0 : GS_STANDING_PASSING)
                    | gs_layer_get (squeezed->standings, spot)
                    | gs_body_meet_terrain (squeezed, spot));
}

void
gs_squeeze_standings (const GsPrices *prices, GsBox box, guint16 *standings, gsize stride)
{
  const GsBody *body = prices->body;

  if (body->squeezed == NULL)
    return;
  mark_tight_spots (prices, box, standings, stride);
  for (GsCell spot = box.first; spot.row <= box.last.row; spot.row++, standings += stride)
    for (spot.column = box.first.column; spot.column <= box.last.column; spot.column++)
      {
        guint16 *standing = &standings[spot.column - box.first.column];

        if (*standing & (GS_STANDING_SQUEEZED | GS_STANDING_FOE)
            && !gs_cell_equal (spot, body->piece->cell))
          *standing = squeeze_standing (body->squeezed, spot, *standing);
      }
}

const GsBody *
gs_squeeze_get_body (const GsPrices *prices, GsCell spot)
{
  guint16 standing = 0;

  if (prices->body->squeezed != NULL)
    mark_tight_spots (prices, (GsBox){ spot, spot }, &standing, 1);
  return standing != 0 ? prices->body->squeezed : prices->body;
}
