#include "core/points/cell-set.h"

gint64
gs_cell_set_count (const GsCellSet *self)
{
  return self->members != NULL ? gs_layer_count (self->members) : gs_box_count (self->box);
}

/* The position of step @i of @count along @row. */
static gint64
along (GsCellOrder order, gint64 row, gint64 i, gint64 count)
{
  return order == GS_ORDER_TO_AND_FRO && (row & 1) != 0 ? count - 1 - i : i;
}

static gboolean
visit_box (const GsCellSet *set, GsCellOrder order, GsCellVisitor visit, gpointer user_data)
{
  const GsBox box = set->box;
  const gint64 count = gs_box_columns (box);

  for (gint64 row = box.first.row; row <= box.last.row; row++)
    for (gint64 i = 0; i < count; i++)
      {
        const GsCell cell = { box.first.column + along (order, row, i, count), row };

        if (gs_cell_set_contains (set, cell) && !visit (cell, user_data))
          return FALSE;
      }
  return TRUE;
}

/* @chunks all begin in the same row. */
static gboolean
visit_band (const GsChunk *const *chunks, gint64 n_chunks, GsCellOrder order, GsCellVisitor visit,
            gpointer user_data)
{
  const gint64 count = n_chunks * GS_CHUNK_SIZE;

  for (int row = 0; row < GS_CHUNK_SIZE; row++)
    for (gint64 i = 0; i < count; i++)
      {
        const gint64 position = along (order, row, i, count);
        const GsChunk *chunk = chunks[position / GS_CHUNK_SIZE];
        const gint64 column = position % GS_CHUNK_SIZE;
        const GsCell cell = { chunk->origin.column + column, chunk->origin.row + row };

        if (chunk->values[row][column] != 0 && !visit (cell, user_data))
          return FALSE;
      }
  return TRUE;
}

gboolean
gs_cell_set_foreach (const GsCellSet *self, GsCellOrder order, GsCellVisitor visit,
                     gpointer user_data)
{
  if (self->members == NULL)
    return visit_box (self, order, visit, user_data);

  g_autoptr (GPtrArray) list = gs_layer_list_chunks (self->members);
  const GsChunk *const *chunks = (const GsChunk *const *) list->pdata;

  for (guint first = 0, end = 0; first < list->len; first = end)
    {
      while (end < list->len && chunks[end]->origin.row == chunks[first]->origin.row)
        end++;
      if (!visit_band (chunks + first, end - first, order, visit, user_data))
        return FALSE;
    }
  return TRUE;
}
