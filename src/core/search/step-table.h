/* The prices of the steps out of each cell, a byte each, for the shortcuts that weigh every step.
 * It is gs_board_get_step() worked out a tile at a time, in loops that compilers vectorise. */
#pragma once

#include "core/search/board.h"
#include "core/search/shortcut.h"

/* Where a row has second diagonals, they lie this far after the first ones. */
#define GS_N_DIAGONALS 4

typedef struct _GsTileParts GsTileParts;

/* Others only read the rows, which move whenever a tile is filled. */
typedef struct
{
  guint8 *rows; /* by slot, then by direction: ticks, or GS_SMALL_PRICE for closed or dearer */
  gsize row_size;
  gsize n_slots;
  GArray *is_filled; /* gboolean, by tile */
  GsBoard *board;
  GsTileParts *parts;
} GsStepTable;

/* Borrows @board. An open step that costs more than @dearest is listed at that. */
GsStepTable *gs_step_table_new (GsBoard *board, guint dearest);
void gs_step_table_free (GsStepTable *self);

/* The rare half of the function below. */
void gs_step_table_fill_tile (GsStepTable *self, GsSlot slot);

/* Makes the row of @slot ready. That may load tiles, among them those of all its neighbours. */
static inline void
gs_step_table_prepare (GsStepTable *self, GsSlot slot)
{
  const guint tile = slot >> GS_TILE_BITS;

  if (G_UNLIKELY (tile >= self->is_filled->len || !g_array_index (self->is_filled, gboolean, tile)))
    gs_step_table_fill_tile (self, slot);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsStepTable, gs_step_table_free)
