/* The prices of steps for the shortcuts. Steps that meet the same things are of one kind, and
 * the table asks gs_board_list_successors() about the first of each kind alone. */
#pragma once

#include "core/search/large-kinds.h"

/* As a guint32 it is dearer than any time, and as a byte it is GS_SMALL_PRICE. */
#define GS_STEP_CLOSED (-1)

/* In ticks, or GS_STEP_CLOSED. */
typedef struct
{
  gint16 plain;
  gint16 other; /* with an odd diagonal count; or else backward, for a pace that can */
} GsStepPrice;

typedef struct
{
  GsBoard *board;
  guint8 dearest;
  GsLargeKinds *large; /* of a large piece; or NULL, and then the next is in use */
  GsStepKinds kinds;
  GsStepPrice *prices; /* by kind; zeros until it is met */
  guint32 n_kept;      /* a step of a kind past these is priced each time */

  /* By slot, for searches that come by a cell many times: the plain prices of its steps, by
   * direction, as bytes. The other prices lie .other_offset further on. Zeros until it is kept. */
  guint8 *rows;
  gsize row_size;
  gsize other_offset;
} GsStepTable;

/* Borrows @board. An open step that costs more than @dearest is listed at that. */
void gs_step_table_init (GsStepTable *self, GsBoard *board, guint8 dearest);
void gs_step_table_clear (GsStepTable *self);

/* Fills a row for each of up to GS_BATCH @slots. That may load tiles. */
void gs_step_table_get_rows (const GsStepTable *self, const GsSlot *slots, gsize count,
                             GsStepRow *rows);

void gs_step_table_attach_rows (GsStepTable *self);

/* Fills in .rows for the tiles of @nodes, which are slots shifted by @bits. */
void gs_step_table_keep_rows (GsStepTable *self, const guint32 *nodes, gsize count, int bits);

/* For a mover with a facing: lists the node and the price of the steps out of up to GS_BATCH
 * @nodes, whose rows are kept, and returns the end of those @steps. One that is closed has the
 * price GS_SMALL_PRICE. */
GsClaim *gs_step_table_list_steps (const GsStepTable *self, const guint32 *nodes, gsize count,
                                   GsClaim *steps);

/* Prices a step that the table does not know, and keeps that for its @kind. */
__attribute__ ((cold)) GsStepPrice gs_step_table_learn (const GsStepTable *self, guint32 kind,
                                                        GsSlot from, int direction);

/* Of the step from @from in @direction, which is of @kind. */
static inline GsStepPrice
gs_step_table_look_up (const GsStepTable *self, guint32 kind, GsSlot from, int direction)
{
  if (G_LIKELY (self->prices[kind].plain != 0))
    return self->prices[kind];
  return gs_step_table_learn (self, kind, from, direction);
}

/* The node that @node becomes by turning one side: clockwise if @way is 0, and else the other way.
 */
static inline guint32
gs_node_turn (guint32 node, const GsHeading *headings, int way)
{
  return node - node % GS_MAX_DIRECTIONS + headings[node % GS_MAX_DIRECTIONS].beside[way];
}
