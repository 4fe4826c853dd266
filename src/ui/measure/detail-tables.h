/* The tables in Details. Each leaves its table empty when it has nothing to tell.
 *
 * @answer is NULL while it is still being worked out.
 */
#pragma once

#include "core/answer/answer.h"
#include "ui/widgets/table.h"

typedef void (*GsFillTable) (GsTable *table, const GsScenario *scenario, const GsAnswer *answer);

void gs_fill_itinerary (GsTable *table, const GsScenario *scenario, const GsAnswer *answer);
void gs_fill_paces (GsTable *table, const GsScenario *scenario, const GsAnswer *answer);
void gs_fill_bands (GsTable *table, const GsScenario *scenario, const GsAnswer *answer);
void gs_fill_coordinates (GsTable *table, const GsScenario *scenario, const GsAnswer *answer);
void gs_fill_between (GsTable *table, const GsScenario *scenario, const GsAnswer *answer);
