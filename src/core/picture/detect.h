/* Finds the grid that is drawn in a picture. */
#pragma once

#include "core/picture/lattice.h"

#include <gio/gio.h>

typedef enum
{
  GS_DETECTED_NOTHING,
  GS_DETECTED_GUESS,
  GS_DETECTED_SURE,
} GsDetected;

/* @pixels are premultiplied ARGB, row by row. @lattice is set unless nothing is found, which is
 * also the result once @cancellable is cancelled. */
GsDetected gs_detect_grid (const guint32 *pixels, int width, int height, GCancellable *cancellable,
                           GsLattice *lattice);
