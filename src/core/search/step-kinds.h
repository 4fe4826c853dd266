/* Sorts the steps of one cell into kinds. Steps of a kind meet the same things, and so have one
 * price, under the rules that the flood and turns.c take on. */
#pragma once

#include "core/search/board.h"
#include "core/search/buckets.h"

/* The steps out of one cell, by direction. */
typedef struct
{
  GsSlot to[GS_MAX_DIRECTIONS];
  guint32 kinds[GS_MAX_DIRECTIONS];
} GsStepRow;

/* A kind is a number in mixed radix. Its digits, from the lowest, are the terrain entered,
 * what foe is there, the rise, and what lies between the two cells. */
typedef struct
{
  GsBoard *board;
  gboolean heeds_foes;
  guint32 count;
  guint32 n_kept; /* steps of a kind past these may differ */

  guint32 foe_unit;
  guint32 rise_unit;
  guint32 between_unit;
  guint32 first_corner;    /* the least kind of a diagonal */
  guint32 n_corners;       /* the ways in which the kept diagonals differ in what they pass */
  guint16 *feature_digits; /* by id: those in use are numbered from 1 */
  guint32 n_features;      /* with 0 for none */
} GsStepKinds;

/* Borrows @board. */
void gs_step_kinds_init (GsStepKinds *self, GsBoard *board, gboolean heeds_foes);
void gs_step_kinds_clear (GsStepKinds *self);

/* Fills a row for each of up to GS_BATCH @slots. That may load tiles. */
void gs_step_kinds_get_rows (const GsStepKinds *self, const GsSlot *slots, gsize count,
                             GsStepRow *rows);

/* The same, but without the kinds. */
void gs_step_rows_list_neighbours (GsBoard *board, const GsSlot *slots, gsize count,
                                   GsStepRow *rows);

/* Whether @kind is of a diagonal that brushes past a corner or an edge feature. */
static inline gboolean
gs_step_kinds_passes_corner (const GsStepKinds *self, guint32 kind)
{
  return kind >= self->first_corner + self->between_unit;
}
