/* The words of the Sight card. */
#pragma once

#include "core/answer/result-text.h"

/* @cover is NULL on a map without a rule on it. */
GsResultText gs_sight_card_describe (const GsMap *map, const GsSight *sight, const GsCover *cover);
