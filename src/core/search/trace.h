/* Picks one of the equally good paths to an arrival, by following the arrivals back.
 *
 *      . . x . . . x . .         . . x x x x x . .       Both take 8 steps. The second crosses
 *      . x # x . x # x .   or    . x # . . . # x .       fewer sides, since a diagonal crosses two,
 *      A . # . x . # . B         A . # . . . # . B       and so wins. Nearness to the line is next.
 */
#pragma once

#include "core/search/cost-field.h"
#include "core/search/path.h"

/* From one of the starts of @leg to @arrival at its end. Of @field it needs only the board and the
 * arrivals. NULL when cancelled, or where the map does not bear those out. */
GsPath *gs_trace (const GsLeg *leg, const GsCostField *field, const GsArrival *arrival,
                  GCancellable *cancellable);
