#pragma once

#include "ui/document/document.h"

#include <gtk/gtk.h>

/* Edits uneven, named bands and the minimum range. Changes apply at once. */
void gs_bands_dialog_present (GtkWidget *parent, GsDocument *document);
