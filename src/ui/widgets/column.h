/* Bins that keep their size, so that what lies beside them stands still. */
#pragma once

#include <adwaita.h>

/* Makes @bin want @ems. Unless @is_firm, it takes less where there is no more room. */
void gs_bin_set_width (AdwBin *bin, int ems, gboolean is_firm);

/* In pixels, of a line of @widget's text. */
int gs_get_line_height (GtkWidget *widget);

/* Makes @bin as high as so many @lines of its font, whatever its child says, and in any script. */
void gs_bin_set_lines (AdwBin *bin, int lines);

/* Makes @bin want the same width at any height. GTK would otherwise widen it until what wraps in it
 * fits that height: by laying out each label hundreds of times, and even past its natural width. */
void gs_bin_ignore_height (AdwBin *bin);

/* A GtkScrolledWindow that scrolls up and down, and is as wide as @child needs. */
GtkWidget *gs_scroller_new (GtkWidget *child);
