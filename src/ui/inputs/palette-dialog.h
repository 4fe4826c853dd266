#pragma once

#include "ui/document/document.h"

#include <gtk/gtk.h>

/* Edits the map's terrains, or with @is_edge its edge features. Changes apply at once. */
void gs_palette_dialog_present (GtkWidget *parent, GsDocument *document, gboolean is_edge);
