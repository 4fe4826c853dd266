/* The count, the size, the open area and the cut length. A card shows only where it means
 * something. */
#pragma once

#include "core/points/pattern.h"
#include "ui/widgets/card-row.h"

typedef struct
{
  GsCard *count;
  GsCard *size;
  GsCard *open_area;
  GsCard *cut_length;
} GsPatternCards;

GsPatternCards gs_pattern_cards_add (GsCardRow *row);

/* Dashes for NULL. */
void gs_pattern_cards_show (const GsPatternCards *self, const GsPattern *pattern);
