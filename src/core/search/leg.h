/* One leg of a route, by search. */
#pragma once

#include "core/search/field.h"
#include "core/search/trail.h"

/* Whether the search from @from to @to may keep to a strip along their line, because no paint
 * bears on it. Then *@fence is that strip. */
gboolean gs_leg_find_fence (const GsMap *map, const GsTariff *tariff, GsCell from, GsCell to,
                            GsFence *fence);

/* The trails to the end of @leg that a later leg may want, best first; none if there is no way.
 * NULL past the limit, or when stopped.
 *
 * *@kept is a search on the same map, or NULL. It is carried on if it fits the leg, and is
 * otherwise replaced. @fence may be NULL. */
GPtrArray *gs_leg_search (const GsLeg *leg, const GsFence *fence, GsSearch **kept,
                          const GsStopFlag *stop, GError **error);
