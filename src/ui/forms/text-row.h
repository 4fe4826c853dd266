/* A list row with a title and a small entry, which says under its title why a value is bad.
 *
 * Properties: "title", which is also the entry's accessible name; "subtitle"; and "stepped",
 * which adds buttons for minus and plus.
 *
 * Signals, without arguments:
 *   edited     each change that the user makes; never from gs_text_row_set_text()
 *   finished   the text is no longer being typed: on Enter, and before each step
 */
#pragma once

#include <adwaita.h>

#define GS_TYPE_TEXT_ROW (gs_text_row_get_type ())
G_DECLARE_FINAL_TYPE (GsTextRow, gs_text_row, GS, TEXT_ROW, AdwPreferencesRow)

const char *gs_text_row_get_text (GsTextRow *self);
void gs_text_row_set_text (GsTextRow *self, const char *text);

/* NULL when the value is good. */
const char *gs_text_row_get_problem (GsTextRow *self);
void gs_text_row_set_problem (GsTextRow *self, const char *message);

/* The least value that the minus button gives; 1 unless set. */
void gs_text_row_set_least (GsTextRow *self, int least);

/* The least width of the entry, which grows with its text. */
void gs_text_row_set_width_chars (GsTextRow *self, int width);

GtkEntry *gs_text_row_get_entry (GsTextRow *self);

/* Just before the entry, and at the end of the row. */
void gs_text_row_add_prefix (GsTextRow *self, GtkWidget *widget);
void gs_text_row_add_suffix (GsTextRow *self, GtkWidget *widget);
