/* The tables of Details. Each leaves @table empty when it has nothing to tell. @answer is NULL
 * while it is being worked out. */
#pragma once

#include "core/answer/answer.h"
#include "ui/widgets/table.h"

typedef void GsFillTable (GsTable *table, const GsScenario *scenario, const GsAnswer *answer);

GsFillTable gs_details_fill_coordinates;
GsFillTable gs_details_fill_bands;
GsFillTable gs_details_fill_paces;
GsFillTable gs_details_fill_sum;
GsFillTable gs_details_fill_itinerary;
GsFillTable gs_details_fill_between;
