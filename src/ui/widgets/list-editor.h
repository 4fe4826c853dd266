/* Keeps the rows of a GtkListBox in step with a GListModel, a page at a time. The widget itself is
 * the bar that turns the pages, "‹ 11–20 of 1,000 ›", and shows only while there are several.
 *
 * A row stays, with its focus and whatever is typed in it, while an equal item is on the page.
 * Items are equal if they are one object, or GtkStringObjects with the same text. So a list of
 * plain structs hands over a GtkStringList of keys, each holding all that its row is made from.
 *
 * Properties, to be set before the model: "list", the GtkListBox, if it is not that of the
 * AdwPreferencesGroup round the editor; "page-size", unlimited unless set; and "first-row", the
 * number of the list's own rows that stand before those of the model.
 *
 * Signals:
 *   GtkWidget *create-row (guint position)       returns a new GtkListBoxRow
 *   bind-row (GtkWidget *row, guint position)    for each row, new or kept, after any change
 */
#pragma once

#include <gtk/gtk.h>

#define GS_TYPE_LIST_EDITOR (gs_list_editor_get_type ())
G_DECLARE_FINAL_TYPE (GsListEditor, gs_list_editor, GS, LIST_EDITOR, GtkBox)

/* It stays on its page, if that is still there. */
void gs_list_editor_set_model (GsListEditor *self, GListModel *model);

/* Goes to the page with @position on it. */
void gs_list_editor_turn_to (GsListEditor *self, guint position);

/* NULL unless @position is on the page. */
GtkListBoxRow *gs_list_editor_get_row (GsListEditor *self, guint position);

/* The position in the model of the row that is @widget, or holds it. */
guint gs_list_editor_get_position (GsListEditor *self, GtkWidget *widget);
