/* One answer: a title, a headline, and up to two dim notes. A screen reader says all of it.
 *
 * The signal "activate", without arguments, comes on a click and on Enter.
 */
#pragma once

#include <gtk/gtk.h>

#define GS_TYPE_CARD (gs_card_get_type ())
G_DECLARE_FINAL_TYPE (GsCard, gs_card, GS, CARD, GtkWidget)

/* @title is also its accessible name. */
GtkWidget *gs_card_new (const char *title);

/* Plain text. Either note may be "". */
void gs_card_show (GsCard *self, const char *headline, const char *working, const char *remark);

/* A last line, on what no answer of this card counts; or "". Set it before showing one. */
void gs_card_set_caveat (GsCard *self, const char *caveat);

/* A dash, while a refused input leaves it without an answer. */
void gs_card_show_nothing (GsCard *self);

typedef enum
{
  GS_CARD_WHOLE,
  GS_CARD_BRIEF, /* one line of notes */
  GS_CARD_BARE,  /* none */
} GsCardForm;

void gs_card_set_form (GsCard *self, GsCardForm form);
