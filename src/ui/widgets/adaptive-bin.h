/* A bin that says when its child no longer fits, so that bindings can give it a narrower form.
 *
 * It goes by the child's own least width, and so holds in any language and at any size of text.
 * Of two nested bins, the inner one gives way first.
 *
 * Properties: "narrow" (read-only; also a style class), and "least-width", in ems, below which it
 * is narrow even if the child would fit.
 */
#pragma once

#include <adwaita.h>

#define GS_TYPE_ADAPTIVE_BIN (gs_adaptive_bin_get_type ())
G_DECLARE_FINAL_TYPE (GsAdaptiveBin, gs_adaptive_bin, GS, ADAPTIVE_BIN, AdwBin)

gboolean gs_adaptive_bin_is_narrow (GsAdaptiveBin *self);
