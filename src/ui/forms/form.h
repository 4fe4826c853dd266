/* A model over a plain struct, for the settings of a page or a dialog.
 *
 * It keeps what was typed, and makes the struct anew from that after each edit: so "1 in" stays an
 * inch when the unit changes, and a setting that does not apply keeps its text but has no effect.
 * Settings that apply together and share a field are alternatives, of which the last typed counts.
 */
#pragma once

#include "ui/forms/form-model.h"

#include <gtk/gtk.h>

#define GS_TYPE_FORM (gs_form_get_type ())
G_DECLARE_FINAL_TYPE (GsForm, gs_form, GS, FORM, GsFormModel)

/* Copies @table, and the @size bytes of @base, which hold what no text sets. */
GsForm *gs_form_new (const GsSetting *table, gconstpointer base, gsize size);

/* Gives each setting the text that the GSettings key @memory has for it; or its first text, where
 * that is missing or bad. */
void gs_form_recall (GsForm *self, const char *memory);

/* Stores the text of one setting, if it has any and applies. */
void gs_form_remember (GsForm *self, const char *memory, const char *key);

/* The struct. Good until the next change. */
gconstpointer gs_form_get (GsForm *self);

/* NULL for a setting that has none. Good until the next change. */
const char *gs_form_get_text (GsForm *self, const char *key);

/* FALSE, changing nothing, if @text is refused. */
gboolean gs_form_set_text (GsForm *self, const char *key, const char *text);

GtkWidget *gs_form_row_new (GsForm *self, const char *key);
