/* The range bands in brief. */
#pragma once

#include "ui/document/document.h"

#include <gtk/gtk.h>

/* A row that lists the limits with their unit, and opens their editor. */
GtkWidget *gs_band_limits_row_new (GsDocument *document);

/* A group with their width and their count, which shows while all have one width. */
GtkWidget *gs_even_bands_group_new (GsDocument *document);
