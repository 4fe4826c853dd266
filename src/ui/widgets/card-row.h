/* Cards side by side. Where they need several lines they say less, to leave the map its room. */
#pragma once

#include "ui/widgets/card.h"

#define GS_TYPE_CARD_ROW (gs_card_row_get_type ())
G_DECLARE_FINAL_TYPE (GsCardRow, gs_card_row, GS, CARD_ROW, GtkWidget)

/* A new card at the end, which the row owns. A hidden card takes no room, and one that is set to
 * expand gets half as much again as the others. */
GsCard *gs_card_row_add (GsCardRow *self, const char *title);
