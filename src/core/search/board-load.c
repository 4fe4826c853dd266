/* The part of board.h that copies a tile's cells and edges out of the map. */
#include "core/search/board.h"

#include <string.h>

/* Copies the cells of @box, which starts where its tile does. FALSE if none has a chunk. */
static gboolean
read_layer (const GsBoard *self, const GsLayer *layer, GsBox box, guint16 *values)
{
  gboolean has_chunks = FALSE;
  GsBox part;

  for (part.first.row = box.first.row; part.first.row <= box.last.row;
       part.first.row = part.last.row + 1)
    {
      part.last.row = MIN (part.first.row | (GS_CHUNK_SIZE - 1), box.last.row);
      for (part.first.column = box.first.column; part.first.column <= box.last.column;
           part.first.column = part.last.column + 1)
        {
          const GsChunk *chunk = gs_layer_peek_chunk (layer, part.first);

          part.last.column = MIN (part.first.column | (GS_CHUNK_SIZE - 1), box.last.column);
          for (gint64 row = part.first.row; chunk != NULL && row <= part.last.row; row++)
            memcpy (
                values + ((row - box.first.row) << self->column_bits)
                    + (part.first.column - box.first.column),
                &chunk->values[row - chunk->origin.row][part.first.column - chunk->origin.column],
                (gsize) gs_box_columns (part) * sizeof *values);
          has_chunks = has_chunks || chunk != NULL;
        }
    }
  return has_chunks;
}

static void
load_terrains (GsBoard *self, const GsTile *tile, GsBox box)
{
  const gint64 *costs = self->tariff->terrain_costs;
  const gint64 n_columns = gs_box_columns (box);
  const guint16 ground = self->map->ground;

  read_layer (self, self->map->cells, box, self->terrains + tile->first_slot);
  for (gint64 row = 0; row < gs_box_rows (box); row++)
    {
      guint16 *terrains = self->terrains + tile->first_slot + (row << self->column_bits);

      /* Without branches, which mixed terrain would defeat. */
      for (gint64 i = 0; i < n_columns; i++)
        terrains[i] =
            (guint16) ((terrains[i] + (terrains[i] == 0) * ground) * (costs[terrains[i]] != 0));
    }
}

static void
load_edges (GsBoard *self, GsTile *tile, GsBox box)
{
  for (int side = 0; side < self->tiling->n_sides; side++)
    if (gs_layer_count (self->map->edges[side]) > 0)
      {
        guint16 features[GS_TILE_SLOTS] = { 0 };

        if (read_layer (self, self->map->edges[side], box, features))
          {
            tile->edges[side] = g_memdup2 (features, sizeof features);
            tile->has_edges = self->has_edges = TRUE;
          }
      }
}

static gboolean
is_fenced_out (const GsFence *fence, GsCell cell)
{
  const gint64 columns = fence->to.column - fence->from.column;
  const gint64 rows = fence->to.row - fence->from.row;
  const GsWide aside = (GsWide) columns * (cell.row - fence->from.row)
                       - (GsWide) rows * (cell.column - fence->from.column);

  return ABS (aside) > (GsWide) fence->width * MAX (ABS (columns), ABS (rows));
}

/* Closes the cells that lie past the fence, or past the end of an endless map. */
static void
close_outside (GsBoard *self, const GsTile *tile)
{
  const gint64 from_origin = gs_tiling_moves_between (self->tiling, (GsCell){ 0, 0 }, tile->origin);
  const gboolean is_near_end = from_origin > GS_MAX_STEPS - 2 * GS_TILE_SLOTS;
  const gboolean is_strip = self->fence.width > 0;

  for (guint i = 0; i < GS_TILE_SLOTS && (is_near_end || is_strip); i++)
    {
      const GsCell cell = gs_board_get_cell (self, tile->first_slot + i);

      if ((is_strip && is_fenced_out (&self->fence, cell))
          || (is_near_end && !gs_map_contains (self->map, cell)))
        self->terrains[tile->first_slot + i] = 0;
    }
}

void
gs_board_fill_tile (GsBoard *self, GsTile *tile, GsBox box)
{
  load_terrains (self, tile, box);
  load_edges (self, tile, box);
  close_outside (self, tile);
}
