/* Drop-down rows. */
#pragma once

#include "core/option.h"

#include <adwaita.h>

/* An AdwComboRow with the translated titles of @choices, whose position is the enum's value. */
GtkWidget *gs_choice_row_new (const char *title, const GsChoice *choices);
void gs_choice_row_set_choices (AdwComboRow *row, const GsChoice *choices);

/* For a row made without choices: lists @titles, unless it does already, and selects one. */
void gs_choice_row_show (AdwComboRow *row, const char *const *titles, guint selected);

/* An AdwActionRow that toggles the GtkSwitch which is its activatable widget. */
GtkWidget *gs_switch_row_new (const char *title);
GtkSwitch *gs_switch_row_get_switch (GtkWidget *row);
