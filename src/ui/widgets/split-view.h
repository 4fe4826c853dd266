/* A page with inputs on the left, which fold away when it is narrow.
 *
 * Properties: "sidebar" and "content" (each is put in a scrolled window), "show-sidebar", and the
 * read-only "folded".
 */
#pragma once

#include <adwaita.h>

#define GS_TYPE_SPLIT_VIEW (gs_split_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (GsSplitView, gs_split_view, GS, SPLIT_VIEW, AdwBin)

struct _GsSplitViewClass
{
  AdwBinClass parent_class;
};

/* Folds @ems sooner than usual, so that a panel in the content does not squeeze the rest. */
void gs_split_view_set_extra_width (GsSplitView *self, double ems);
