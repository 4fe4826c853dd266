/* How long a search must go on after it has first got to the end of its leg. */
#pragma once

#include "core/search/path.h"

/* The time up to which arrivals at the end of @leg are wanted, given the @arrivals known so far. */
GsWide gs_horizon_find (const GsLeg *leg, const GsArrivals *arrivals);

/* Whether that is GS_NEVER, so that the search must go everywhere. */
gboolean gs_horizon_is_endless (const GsLeg *leg);

/* How far ahead of a field's frontier the arrivals at the end are final. One very dear cell would
 * otherwise make the search sweep all that is cheaper. */
GsWide gs_horizon_get_lead (const GsLeg *leg);
