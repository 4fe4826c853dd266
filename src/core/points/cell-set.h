/* Some cells of a tiling: a whole box, those of a layer, or those that pass a test. */
#pragma once

#include "core/grid/layer.h"
#include "core/grid/tiling.h"

typedef struct
{
  const GsTiling *tiling;
  GsBox box;              /* holds them all */
  const GsLayer *members; /* borrowed: the cells that are not 0. NULL for all of the box */

  /* Optional, in place of the members. */
  gboolean (*test) (gconstpointer test_data, GsCell cell);
  gconstpointer test_data;
} GsCellSet;

typedef enum
{
  GS_ORDER_READING,
  GS_ORDER_TO_AND_FRO, /* odd rows from right to left */
} GsCellOrder;

/* Returns FALSE to stop. */
typedef gboolean (*GsCellVisitor) (GsCell cell, gpointer user_data);

/* Of a set with a test, the most that it can hold. */
gint64 gs_cell_set_count (const GsCellSet *self);

static inline gboolean
gs_cell_set_contains (const GsCellSet *self, GsCell cell)
{
  if (self->members != NULL)
    return gs_layer_get (self->members, cell) != 0;
  return gs_box_contains (self->box, cell)
         && (self->test == NULL || self->test (self->test_data, cell));
}

/* FALSE when @visit stopped it. */
gboolean gs_cell_set_foreach (const GsCellSet *self, GsCellOrder order, GsCellVisitor visit,
                              gpointer user_data);
