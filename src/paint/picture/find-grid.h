/* Finds the grid in a picture as it is stored, sharing its decoded pixels with the painter. */
#pragma once

#include "core/picture/detect.h"

/* Slow, and safe on any thread. @lattice is in pixels of the upright picture. @error is set only
 * if it could not look: when cancelled, or out of memory. */
GsDetected gs_picture_find_grid (GBytes *file, GCancellable *cancellable, GsLattice *lattice,
                                 GError **error);
