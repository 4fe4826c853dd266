/* Turns the pages of a list whose rows are too slow to make all at once: "‹ 11–20 of 1,000 ›".
 * It shows only while there is more than one page.
 *
 * The signal "turned", without arguments, says that the user went to another page.
 */
#pragma once

#include <gtk/gtk.h>

#define GS_TYPE_PAGER (gs_pager_get_type ())
G_DECLARE_FINAL_TYPE (GsPager, gs_pager, GS, PAGER, GtkBox)

GsPager *gs_pager_new (guint page_size);

/* It stays on its page, if that is still there. */
void gs_pager_set_count (GsPager *self, guint count);

/* Goes to the page with @position on it. FALSE if it is there already. */
gboolean gs_pager_turn_to (GsPager *self, guint position);

/* The page has the positions from the first up to, but not including, the end. */
guint gs_pager_get_first (GsPager *self);
guint gs_pager_get_end (GsPager *self);
