#include "core/search/squeeze.h"

/* It sets out in the size that it has on the map, even where that does not fit. */
static gboolean
starts_whole_at (const GsBody *body, GsCell spot)
{
  return gs_cell_equal (spot, body->piece->cell)
         && gs_map_fit_piece (body->world, body->piece) == body->size;
}

/* Marks the spots in @box that put one of the @limbs, each a bit, on @cell. */
static void
mark_spots (const GsBody *body, GsCell cell, guint limbs, GsBox box, guint16 *standings,
            gsize stride)
{
  const GsFootprint spots = gs_body_list_spots_over (body, cell);

  for (guint i = 0; i < spots.count; i++)
    if (limbs >> i & 1 && gs_box_contains (box, spots.cells[i])
        && !starts_whole_at (body, spots.cells[i]))
      standings[(gsize) (spots.cells[i].row - box.first.row) * stride
                + (gsize) (spots.cells[i].column - box.first.column)] |= GS_STANDING_SQUEEZED;
}

/* A bit for each limb that has another across that @side. */
static guint
find_inner_limbs (const GsBody *body, int side)
{
  guint limbs = 0;

  for (guint i = 0; i < body->footprint.count; i++)
    limbs |= (~body->limbs[i].leads >> side & 1) << i;
  return limbs;
}

static gboolean
is_cliff (const GsPrices *prices, GsCell cell, int side)
{
  const GsMap *map = prices->map;

  return ABS (gs_map_get_floor (map, gs_take_step (gs_map_get_tiling (map), cell, side))
              - gs_map_get_floor (map, cell))
         > prices->max_climb;
}

/* For @count cells of a row from @first on, a bit for each limb that cannot be there: the cell is
 * barred, or a wall or a cliff would part the limb from another. Either cell of a side will do. */
static void
find_cramped_limbs (const GsPrices *prices, GsCell first, int count, guint limbs[GS_CHUNK_SIZE])
{
  const GsMap *map = prices->map;
  const int n_sides = gs_map_get_tiling (map)->n_sides;
  const gboolean has_cliffs = prices->max_climb < prices->level_span;
  guint16 ids[GS_CHUNK_SIZE];

  gs_layer_get_run (map->cells, first, (gsize) count, ids);
  for (int i = 0; i < count; i++)
    {
      const gboolean is_open = gs_map_contains (map, (GsCell){ first.column + i, first.row })
                               && prices->terrain_costs[ids[i] != 0 ? ids[i] : map->ground] != 0;

      limbs[i] = is_open ? 0 : G_MAXUINT;
    }
  for (int side = 0; side < n_sides; side++)
    {
      const gboolean seeks_cliffs = has_cliffs && side < n_sides / 2;

      if (!seeks_cliffs && gs_layer_count (map->edges[side]) == 0)
        continue;

      const guint inner = find_inner_limbs (prices->body, side);

      gs_layer_get_run (map->edges[side], first, (gsize) count, ids);
      for (int i = 0; i < count; i++)
        if (prices->edge_costs[ids[i]] == GS_EDGE_BLOCKS
            || (seeks_cliffs && is_cliff (prices, (GsCell){ first.column + i, first.row }, side)))
          limbs[i] |= inner;
    }
}

static void
mark_tight_spots (const GsPrices *prices, GsBox box, guint16 *standings, gsize stride)
{
  const gboolean is_square = prices->map->grid == GS_GRID_SQUARE;
  const GsBox around =
      gs_box_grow (box, is_square ? prices->body->size - 1 : prices->body->size / 2);
  const GsCell first = is_square ? box.first : around.first;
  guint limbs[GS_CHUNK_SIZE];

  for (GsCell run = first; run.row <= around.last.row; run.row++)
    for (run.column = first.column; run.column <= around.last.column; run.column += GS_CHUNK_SIZE)
      {
        const int count = (int) MIN (around.last.column + 1 - run.column, GS_CHUNK_SIZE);

        find_cramped_limbs (prices, run, count, limbs);
        for (int i = 0; i < count; i++)
          if (limbs[i] != 0)
            mark_spots (prices->body, (GsCell){ run.column + i, run.row }, limbs[i], box, standings,
                        stride);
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

        if (*standing & (GS_STANDING_SQUEEZED | GS_STANDING_FOE) && !starts_whole_at (body, spot))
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
