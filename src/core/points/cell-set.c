#include "core/points/cell-set.h"

typedef struct
{
  GsCellOrder order;
  GsCellVisitor visit;
  gpointer user_data;
} Tour;

gint64
gs_cell_set_count (const GsCellSet *self)
{
  return self->members != NULL ? gs_layer_count (self->members) : gs_box_count (self->box);
}

/* The position of step @i of @count along @row. */
static gint64
along (const Tour *tour, gint64 row, gint64 i, gint64 count)
{
  return tour->order == GS_ORDER_TO_AND_FRO && (row & 1) != 0 ? count - 1 - i : i;
}

static gboolean
visit_box (const Tour *tour, const GsCellSet *set)
{
  const GsBox box = set->box;
  const gint64 count = gs_box_columns (box);

  for (gint64 row = box.first.row; row <= box.last.row; row++)
    for (gint64 i = 0; i < count; i++)
      {
        const GsCell cell = { box.first.column + along (tour, row, i, count), row };

        if (gs_cell_set_contains (set, cell) && !tour->visit (cell, tour->user_data))
          return FALSE;
      }
  return TRUE;
}

/* @chunks all begin in the same row. */
static gboolean
visit_band (const Tour *tour, const gpointer *chunks, gint64 n_chunks)
{
  const gint64 count = n_chunks * GS_CHUNK_SIZE;

  for (int row = 0; row < GS_CHUNK_SIZE; row++)
    for (gint64 i = 0; i < count; i++)
      {
        const gint64 position = along (tour, row, i, count);
        const GsChunk *chunk = chunks[position / GS_CHUNK_SIZE];
        const gint64 column = position % GS_CHUNK_SIZE;
        const GsCell cell = { chunk->origin.column + column, chunk->origin.row + row };

        if (chunk->values[row][column] != 0 && !tour->visit (cell, tour->user_data))
          return FALSE;
      }
  return TRUE;
}

static gint64
get_band (const GPtrArray *chunks, guint position)
{
  const GsChunk *chunk = g_ptr_array_index (chunks, position);

  return chunk->origin.row;
}

gboolean
gs_cell_set_foreach (const GsCellSet *self, GsCellOrder order, GsCellVisitor visit,
                     gpointer user_data)
{
  const Tour tour = { order, visit, user_data };

  if (self->members == NULL)
    return visit_box (&tour, self);

  g_autoptr (GPtrArray) chunks = gs_layer_list_chunks (self->members);

  for (guint first = 0, end = 0; first < chunks->len; first = end)
    {
      while (end < chunks->len && get_band (chunks, end) == get_band (chunks, first))
        end++;
      if (!visit_band (&tour, chunks->pdata + first, end - first))
        return FALSE;
    }
  return TRUE;
}
