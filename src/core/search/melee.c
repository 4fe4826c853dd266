#include "core/search/melee.h"

#include "core/sight/tracer.h"

/* How far up or down @reach goes, from one cell over to another; below 0 if it falls short. Any
 * neighbour is one cell away, and under alternating diagonals a reach of 2 takes in two of them. */
static int
measure_headroom (const GsMap *map, int reach, GsCell from, GsCell to)
{
  const gint64 moves = gs_tiling_moves_between (gs_map_get_tiling (map), from, to);

  if (moves > reach)
    return -1;

  const gboolean counts_moves = map->grid == GS_GRID_SQUARE && reach == 2
                                && (map->diagonals == GS_DIAGONALS_ALTERNATING
                                    || map->diagonals == GS_DIAGONALS_ALTERNATING_2);
  const GsAmount flat = counts_moves || (moves == 1 && map->diagonals != GS_DIAGONALS_NONE)
                            ? GS_WHOLE (moves)
                            : gs_map_distance (map, from, to);
  const GsHeightDistance rule = counts_moves && map->height_distance == GS_HEIGHT_DISTANCE_DIAGONAL
                                    ? GS_HEIGHT_DISTANCE_LONGER
                                    : map->height_distance;
  int headroom = reach;

  while (headroom >= 0
         && gs_amount_compare (gs_join_rise (rule, flat, headroom), GS_WHOLE (reach)) > 0)
    headroom--;
  return headroom;
}

/* As gs_piece_find_rise(), of those up to @limit cells long. Only without any does ground count. */
static gboolean
find_rise (const GsMap *map, const GsPlace *piece, const GsPlace *other, gint64 limit, gint64 *rise)
{
  const GsFootprint own = gs_map_get_piece_footprint (map, piece, piece->cell);
  const GsFootprint others = gs_map_get_piece_footprint (map, other, other->cell);
  const int reach = MAX (piece->reach, 1);
  const int top = limit == 0 ? gs_piece_get_top (piece) : GS_ABOVE_ALL_GROUND;
  const int others_top = limit == 0 ? gs_piece_get_top (other) : GS_ABOVE_ALL_GROUND;
  gboolean is_found = FALSE;

  for (guint i = 0; i < own.count * others.count && limit >= 0; i++)
    {
      const GsCell from = own.cells[i / others.count];
      const GsCell to = others.cells[i % others.count];
      const gboolean is_near =
          ABS (from.column - to.column) <= reach && ABS (from.row - to.row) <= reach;
      const int headroom = is_near ? measure_headroom (map, reach, from, to) : -1;

      if (headroom < 0)
        continue;

      const gint64 gap = gs_map_measure_rise (map, gs_map_get_heights (map, piece, from),
                                              gs_map_get_heights (map, other, to));
      const gint64 needed = gap - CLAMP (gap, -headroom, headroom);

      if (ABS (needed) <= limit && gs_map_has_clear_line (map, from, top, to, others_top))
        {
          is_found = TRUE;
          *rise = needed;
          limit = ABS (needed) - 1;
        }
    }
  return is_found;
}

gboolean
gs_piece_find_rise (const GsMap *map, const GsPlace *piece, const GsPlace *other, gint64 *rise)
{
  g_return_val_if_fail (map != NULL && piece != NULL && other != NULL && rise != NULL, FALSE);

  return find_rise (map, piece, other, GS_MAX_LEVEL, rise);
}

gboolean
gs_piece_reaches (const GsMap *map, const GsPlace *piece, const GsPlace *other)
{
  g_return_val_if_fail (map != NULL && piece != NULL && other != NULL, FALSE);

  return gs_piece_is_near (map, piece, other) && find_rise (map, piece, other, 0, &(gint64){ 0 });
}

/* No move changes the column or the row by more than one. On squares a piece lies below its own
 * cell and to the right, and elsewhere within half its size of it. */
GsBox
gs_piece_enclose_spots (const GsMap *map, const GsPlace *piece, const GsPlace *other)
{
  const int own = MAX (piece->size, 1);
  const int others = MAX (other->size, 1);
  const GsCell cell = other->cell;
  const GsBox touching = map->grid == GS_GRID_SQUARE
                             ? (GsBox){ { cell.column - own + 1, cell.row - own + 1 },
                                        { cell.column + others - 1, cell.row + others - 1 } }
                             : gs_box_grow ((GsBox){ cell, cell }, own / 2 + others / 2);

  return gs_map_clip (map, gs_box_grow (touching, MAX (piece->reach, 1)));
}

gboolean
gs_piece_is_near (const GsMap *map, const GsPlace *piece, const GsPlace *other)
{
  const GsTiling *tiling = gs_map_get_tiling (map);

  return gs_box_contains (gs_piece_enclose_spots (map, piece, other), piece->cell)
         && (!tiling->is_staggered
             || gs_tiling_moves_between (tiling, piece->cell, other->cell)
                    <= MAX (piece->reach, 1) + piece->size / 2 + other->size / 2);
}

gboolean
gs_piece_has_spot_in_reach (const GsMap *map, const GsPlace *piece, const GsPlace *other)
{
  g_return_val_if_fail (map != NULL && piece != NULL && other != NULL, FALSE);

  const GsBox box = gs_piece_enclose_spots (map, piece, other);
  GsPlace moved = *piece;

  for (moved.cell = box.first; moved.cell.row <= box.last.row; moved.cell.row++)
    for (moved.cell.column = box.first.column; moved.cell.column <= box.last.column;
         moved.cell.column++)
      if (gs_piece_reaches (map, &moved, other))
        return TRUE;
  return FALSE;
}
