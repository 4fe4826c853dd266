#include "config.h"

#include "core/map/regrid.h"

#include "core/map/pieces.h"

#include <glib/gi18n.h>

typedef struct
{
  const GsMap *from;
  GsMap *to;
  const GsTiling *to_tiling;
  gboolean keeps_axial;
  gboolean is_mirrored;
  gint64 row_shift;
} Move;

static GsCell
move_cell (const Move *move, GsCell cell)
{
  if (move->keeps_axial)
    return gs_axial_to_cell (move->to_tiling,
                             gs_cell_to_axial (gs_map_get_tiling (move->from), cell));
  return (GsCell){ cell.column, move->is_mirrored ? -cell.row : cell.row + move->row_shift };
}

/* A row of a chunk is much quicker to set at once. Its ends are an even and an odd column, so where
 * they keep their distance all do. */
static void
move_run (const Move *move, GsCell first, const guint16 *values, GsLayer *to)
{
  const GsCell moved = move_cell (move, first);
  const GsCell last = move_cell (move, (GsCell){ first.column + GS_CHUNK_SIZE - 1, first.row });

  if (last.row == moved.row && last.column == moved.column + GS_CHUNK_SIZE - 1)
    gs_layer_set_run (to, moved, GS_CHUNK_SIZE, values);
  else
    for (int i = 0; i < GS_CHUNK_SIZE; i++)
      if (values[i] != 0)
        gs_layer_set (to, move_cell (move, (GsCell){ first.column + i, first.row }), values[i]);
}

static void
move_edge (GsCell cell, int side, guint16 feature, gpointer user_data)
{
  const Move *move = user_data;
  const GsTiling *before = gs_map_get_tiling (move->from);
  const GsCell moved = move_cell (move, cell);
  const GsCell other = move_cell (move, before->neighbour (before, cell, side));
  const int new_side = gs_tiling_side_toward (gs_map_get_tiling (move->to), moved, other);

  if (new_side >= 0)
    gs_map_set_edge (move->to, moved, new_side, feature);
}

static void
move_layer (const Move *move, const GsLayer *from, GsLayer **to)
{
  if (!move->keeps_axial && !move->is_mirrored && move->row_shift == 0)
    {
      gs_layer_free (*to);
      *to = gs_layer_copy (from);
      return;
    }

  g_autoptr (GPtrArray) chunks = gs_layer_list_chunks (from);

  for (guint i = 0; i < chunks->len; i++)
    {
      const GsChunk *chunk = g_ptr_array_index (chunks, i);

      for (int row = 0; row < GS_CHUNK_SIZE; row++)
        move_run (move, (GsCell){ chunk->origin.column, chunk->origin.row + row },
                  chunk->values[row], *to);
    }
}

/* One cell cannot hold two pieces of one name. */
static gboolean
has_namesake (const GsMap *map, GsCell cell, const GsPlace *piece)
{
  return gs_places_find_depth (map->places, &(GsPlace){ cell, piece->name, piece->team }) >= 0;
}

/* A piece's own cell is at its top, so once it is turned over another of its cells takes that part.
 */
static GsCell
move_piece (const Move *move, const GsPlace *piece)
{
  const GsFootprint before =
      gs_footprint_make (gs_map_get_tiling (move->from), piece->cell, gs_place_get_size (piece));
  GsCell best = move_cell (move, piece->cell);
  guint most_kept = 0;

  for (guint i = 0; i < before.count && move->is_mirrored; i++)
    {
      const GsCell own = move_cell (move, before.cells[i]);
      const GsFootprint after = gs_footprint_make (move->to_tiling, own, gs_place_get_size (piece));
      guint n_kept = 0;

      for (guint j = 0; j < before.count; j++)
        n_kept += gs_footprint_contains (&after, move_cell (move, before.cells[j]));
      if (n_kept > most_kept
          && (i == 0
              || !(has_namesake (move->from, before.cells[i], piece)
                   || has_namesake (move->to, own, piece))))
        {
          most_kept = n_kept;
          best = own;
        }
    }
  return best;
}

static void
move_artwork (Move *move)
{
  g_autoptr (GArray) places = gs_places_list (move->from->places);

  move_layer (move, move->from->cells, &move->to->cells);
  move_layer (move, move->from->levels, &move->to->levels);
  gs_map_foreach_edge (move->from, move_edge, move);
  for (guint i = 0; i < places->len; i++)
    {
      GsPlace place = g_array_index (places, GsPlace, i);

      place.cell = move_piece (move, &place);
      gs_places_add (move->to->places, &place);
    }
}

/* @to needs only its grid, stagger and direction of rows. Paint on a picture cannot be mirrored, so
 * its rows are numbered from the other end instead. That moves the paint and the picture together,
 * by whole rows. */
static Move
plan_move (const GsMap *from, const GsMap *to)
{
  const GsNotation notation = gs_map_get_numbering (from).notation;
  const gboolean turns_rows = to->rows_up != from->rows_up;
  Move move = {
    .from = from,
    .to_tiling = gs_map_get_tiling (to),
    .keeps_axial = gs_map_get_tiling (to)->is_staggered && !gs_map_is_bounded (from)
                   && notation != GS_NOTATION_OFFSET && notation != GS_NOTATION_LABEL,
    .is_mirrored = turns_rows && from->picture.file == NULL,
  };

  if (turns_rows && !move.is_mirrored && gs_map_is_bounded (from))
    move.row_shift = -(from->bounds.first.row + from->bounds.last.row);
  if (move.row_shift % 2 != 0 && to->grid == GS_GRID_TRIANGLE)
    move.row_shift--; /* An odd number of rows would turn every triangle over. */
  return move;
}

GsCell
gs_map_follow_cell (const GsMap *from, const GsMap *to, GsCell cell)
{
  g_return_val_if_fail (from != NULL && to != NULL, cell);

  const Move move = plan_move (from, to);

  return move_cell (&move, cell);
}

GsMap *
gs_map_regrid (const GsMap *self, GsGrid grid, GsStagger stagger, gboolean rows_up, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (GsMap) moved = gs_map_copy_with_artwork (self, NULL);
  GsBox bounds = GS_BOX_EMPTY;

  moved->grid = grid;
  moved->stagger = stagger;
  moved->rows_up = rows_up;

  Move move = plan_move (self, moved);

  move.to = moved;
  if (move.row_shift % 2 != 0 && grid == GS_GRID_HEX_POINTY)
    moved->stagger = stagger == GS_STAGGER_ODD ? GS_STAGGER_EVEN : GS_STAGGER_ODD;
  if (gs_map_is_bounded (self))
    bounds = gs_box_include (gs_box_include (bounds, move_cell (&move, self->bounds.first)),
                             move_cell (&move, self->bounds.last));
  if (!gs_map_set_bounds (moved, bounds, error))
    return NULL;

  move_artwork (&move);

  const GsPoint shift =
      gs_tiling_centre_point (gs_map_get_tiling (moved), (GsCell){ 0, move.row_shift });

  moved->picture = self->picture;
  if (moved->picture.file != NULL)
    g_bytes_ref (moved->picture.file);
  moved->picture.placement.x0 += shift.x;
  moved->picture.placement.y0 += shift.y;
  return g_steal_pointer (&moved);
}

char *
gs_map_describe_regrid_loss (const GsMap *before, const GsMap *after)
{
  const gint64 lost = gs_map_count_edges (before, 0) - gs_map_count_edges (after, 0);
  const gboolean has_moved =
      gs_map_get_tiling (before) != gs_map_get_tiling (after) || before->rows_up != after->rows_up;
  g_autofree char *pieces = has_moved ? gs_map_describe_misplaced_pieces (after) : NULL;

  if (lost <= 0)
    return g_steal_pointer (&pieces);

  g_autofree char *edges =
      g_strdup_printf (ngettext ("%d edge has no place on this grid",
                                 "%d edges have no place on this grid", (gulong) lost),
                       (int) lost);

  return g_strjoin (" · ", edges, pieces, NULL);
}
