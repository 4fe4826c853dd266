/* The prices of steps, a byte each, for the shortcuts. It asks gs_board_list_successors() once for
 * each kind of step that it meets, and remembers the answer. */
#pragma once

#include "core/search/board.h"
#include "core/search/shortcut.h"

/* The steps out of one cell, by direction. */
typedef struct
{
  GsSlot to[GS_MAX_DIRECTIONS];

  /* In ticks, or GS_SMALL_PRICE for closed or dearer. Where diagonals alternate, their prices for
   * an odd count follow those for an even one. */
  guint8 prices[GS_MAX_DIRECTIONS + GS_N_DIAGONALS];
} GsStepRow;

typedef struct _GsStepTable GsStepTable;

/* Borrows @board. An open step that costs more than @dearest is listed at that. */
GsStepTable *gs_step_table_new (GsBoard *board, guint8 dearest);
void gs_step_table_free (GsStepTable *self);

/* Fills a row for each of @slots. That may load tiles. */
void gs_step_table_get_rows (GsStepTable *self, const GsSlot *slots, gsize count, GsStepRow *rows);
