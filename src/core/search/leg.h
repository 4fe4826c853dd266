/* One leg of a route, by search. */
#pragma once

#include "core/search/path.h"
#include "core/search/search.h"

/* The paths to the end of @leg that a later leg may want, earliest first; none if there is no way.
 * NULL past the limit, or when cancelled.
 *
 * *@kept is a search on the same map, or NULL. It is carried on if it fits the leg, and is
 * otherwise replaced. */
GPtrArray *gs_leg_search (const GsLeg *leg, GsSearch **kept, GCancellable *cancellable,
                          GError **error);

/* The same for a last leg that may end at any of @ends, which are GsCell, in place of its own. */
GPtrArray *gs_leg_search_any (const GsLeg *leg, const GArray *ends, GsSearch **kept,
                              GCancellable *cancellable, GError **error);
