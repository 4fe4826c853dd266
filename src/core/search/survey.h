/* Questions about what is painted near a place, answered without looking at what is far from it. */
#pragma once

#include "core/search/tariff.h"

/* The chunks of @layer that touch @box, borrowed. */
GPtrArray *gs_survey_list_chunks (const GsLayer *layer, GsBox box);

/* The part of @box that lies inside the bounds, if the map has any. */
GsBox gs_survey_clip (const GsMap *map, GsBox box);

/* The fewest moves from @cell to one that is cheaper than the ground, but at most @limit. */
gint64 gs_survey_find_cheap (const GsMap *map, const GsTariff *tariff, GsCell cell, gint64 limit);

/* Whether any cell or edge within @width steps of the line from @from to @to differs from open
 * ground. The terrain of @from, which is not paid for, does not count. */
gboolean gs_survey_meets_paint (const GsMap *map, const GsTariff *tariff, GsCell from, GsCell to,
                                gint64 width);

/* A box around @box and the paint near it, with open ground along its rim. All other paint is so
 * far off that no way between two of its cells gains by leaving it. Empty past @limit cells. */
GsBox gs_survey_find_island (const GsMap *map, GsBox box, gint64 limit);
