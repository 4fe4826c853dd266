#pragma once

#include "ui/document/document.h"

#include <gtk/gtk.h>

/* The rules that do not fit in the sidebar. Changes apply at once. */
void gs_rules_dialog_present (GtkWidget *parent, GsDocument *document);
