/* Fills the toolkit's combo rows and drop-downs. */
#pragma once

#include "core/base/setting.h"

#include <adwaita.h>

/* Makes an AdwComboRow or a GtkDropDown list @titles, unless it does already, and selects one.
 * Only that final selection is notified. */
void gs_chooser_show (GtkWidget *chooser, const char *const *titles, guint selected);

/* The same with the translated titles of @choices, whose position is the enum's value. */
void gs_chooser_show_choices (GtkWidget *chooser, const GsChoice *choices, guint selected);
