/* The Measure page's cards: one for each result; or, for the Area tool, what the area is and whom
 * it catches, which a screen reader is told once that has settled. */
#pragma once

#include "core/answer/result-text.h"
#include "ui/document/answers.h"
#include "ui/widgets/card-row.h"

typedef struct _GsMeasureCards GsMeasureCards;

/* Adds them to @row. It borrows both arguments. */
GsMeasureCards *gs_measure_cards_new (GsCardRow *row, GsAnswers *answers);
void gs_measure_cards_free (GsMeasureCards *self);

GsCard *gs_measure_cards_get (GsMeasureCards *self, GsResult result);
void gs_measure_cards_refresh (GsMeasureCards *self, gboolean is_for_area);
