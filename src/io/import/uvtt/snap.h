/* Moves the walls of a floor plan onto the edges of square cells. */
#pragma once

#include "io/base/draft.h"
#include "io/import/uvtt/plan.h"

/* Paints the GsStrokes on a draft whose bounds begin at 0,0, and says how far they moved. */
gboolean gs_snap_strokes (GsDraft *draft, const GArray *strokes, GCancellable *cancellable,
                          GError **error);
