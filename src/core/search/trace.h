/* Picks one of the equally good paths to an arrival, by following the arrivals back.
 *
 *      . . x . . . x . .         . . x x x x x . .       Both take 8 steps. The second crosses
 *      . x # x . x # x .   or    . x # . . . # x .       fewer sides, since a diagonal crosses two,
 *      A . # . x . # . B         A . # . . . # . B       and so wins. Nearness to the line is next.
 */
#pragma once

#include "core/search/path.h"

typedef void (*GsArrivalsFunc) (gconstpointer source, GsSlot slot, GsArrivals *arrivals);

/* From one of the starts of @leg to @arrival at its end. NULL when cancelled, or where the map does
 * not bear @get_arrivals out. */
GsPath *gs_trace (const GsLeg *leg, GsBoard *board, const GsArrival *arrival,
                  GsArrivalsFunc get_arrivals, gconstpointer source, GCancellable *cancellable);
