/* The Area tool's cards: what the area is, and whom it catches. A screen reader is told both once
 * they have settled. */
#pragma once

#include "ui/document/answers.h"
#include "ui/widgets/card-row.h"

typedef struct _GsAreaCards GsAreaCards;

/* Adds them to @row, hidden. It borrows both arguments. */
GsAreaCards *gs_area_cards_new (GsCardRow *row, GsAnswers *answers);
void gs_area_cards_free (GsAreaCards *self);

void gs_area_cards_refresh (GsAreaCards *self, gboolean are_shown);
