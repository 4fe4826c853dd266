/* Cards side by side, on several lines if need be. Its height never depends on what they say. */
#pragma once

#include <gtk/gtk.h>

/* One answer: a title, a headline, and two dim lines of notes. A screen reader says all of it.
 * The signal "activate", without arguments, comes on a click and on Enter. */
#define GS_TYPE_CARD (gs_card_get_type ())
G_DECLARE_FINAL_TYPE (GsCard, gs_card, GS, CARD, GtkWidget)

#define GS_TYPE_CARD_ROW (gs_card_row_get_type ())
G_DECLARE_FINAL_TYPE (GsCardRow, gs_card_row, GS, CARD_ROW, GtkWidget)

/* A new card at the end, which the row owns. A hidden card takes no room, and one that is set to
 * expand gets half as much again as the others. */
GsCard *gs_card_row_add (GsCardRow *self, const char *title);

/* Has as many lines as @count cards would need, so that one can come or go and move nothing. */
void gs_card_row_keep_room (GsCardRow *self, guint count);

/* Plain text. Either note may be "". */
void gs_card_show (GsCard *self, const char *headline, const char *working, const char *remark);

/* A last line, on what the answer does not count; or "". Set it before showing one. */
void gs_card_set_caveat (GsCard *self, const char *caveat);

/* A dash, while a refused input leaves it without an answer. */
void gs_card_show_nothing (GsCard *self);
