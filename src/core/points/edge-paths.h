/* The edges of a set of cells, each once, joined into paths for a plotter or a cutter.
 *
 * Shared edges come first, as straight lines or, on hexes, zigzags and the rungs between them. Each
 * starts at the end that is nearer to the pen. The closed borders come last, so that a piece is
 * held until its inside is done. Nothing is remembered, whatever the size of the set.
 */
#pragma once

#include "core/points/cell-set.h"

typedef struct
{
  /* A border is closed, and does not repeat its first point. */
  void (*begin) (GsLatticePoint point, gboolean is_border, gpointer user_data);
  void (*add) (GsLatticePoint point, gpointer user_data);
  void (*end) (gpointer user_data);

  /* Optional. Called often, with an estimate from 0 to 1. Returns FALSE to stop. */
  gboolean (*report) (double fraction, gpointer user_data);

  gboolean draws_only_borders;
} GsPen;

/* FALSE when the pen stopped it. */
gboolean gs_cell_set_trace (const GsCellSet *self, const GsPen *pen, gpointer user_data);

/* Whether @cell is the first in reading order of the cells in the set that meet at its @corner. */
gboolean gs_cell_set_owns_corner (const GsCellSet *self, GsCell cell, int corner);
