/* Where a route may end: on its target, or with the piece there in reach. A flier may have to climb
 * or dive for that. It is searched for at its own altitude, and the rise is joined on afterwards.
 */
#pragma once

#include "core/search/prices.h"

/* The ends that take one rise. */
typedef struct
{
  gint64 rise;  /* in cells above the height that it starts at; below 0 for a dive */
  GArray *ends; /* GsCell, for the mover's own cell; the nearest first */
} GsApproach;

/* The GsApproach from @from to @target, the least climb or dive first. None is without ends. */
GArray *gs_approaches_list (const GsPrices *prices, GsCell from, GsCell target);

/* Holds every end of a route to the piece @other. */
GsBox gs_approach_enclose_ends (const GsPrices *prices, const GsPlace *other);

/* The least rise after which the mover has room at @end, and reaches @other. FALSE for none. */
gboolean gs_approach_find_rise (const GsPrices *prices, const GsPlace *other, GsCell end,
                                gint64 *rise);

/* Whether @target is on a piece that the mover could reach only if it flew. */
gboolean gs_approach_is_too_high (const GsPrices *prices, GsCell target);

/* The journey @flat, with a climb or dive of @rise cells joined on. */
GsJourney gs_journey_add_rise (GsJourney flat, const GsPrices *prices, gint64 rise);

/* The same for a @route that is found, with its charges and its itinerary. */
void gs_route_add_rise (GsRoute *route, const GsPrices *prices, gint64 rise);

/* Whether @a is found, and takes fewer turns than @b or else costs less. */
gboolean gs_journey_is_better (const GsJourney *a, const GsJourney *b);

/* Whether any end of @self could be better than @known. */
gboolean gs_approach_may_beat (const GsApproach *self, const GsPrices *prices,
                               const GsJourney *known);

/* Fills in what @route says of other pieces: .ends_beside, .in_reach and .leaves. */
void gs_route_note_pieces (GsRoute *route, const GsPrices *prices, GsCell target);
