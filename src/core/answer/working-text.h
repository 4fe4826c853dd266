/* How the cost of a route comes about, in short for a card and in full as a table. */
#pragma once

#include "core/map/scenario.h"
#include "core/search/route.h"

#define GS_N_SUM_COLUMNS 4

/* So many points as the mover counts them: "6 MP", or "30 ft". */
char *gs_spending_to_display (const GsScenario *scenario, GsAmount points);

/* "Elm, Fir and Oak", of one or more strings. */
char *gs_list_to_display (const GPtrArray *names);

/* "the shut Door at 4,4" or "2 shut doors", of one or more GsEdge. */
char *gs_doors_to_display (const GsMap *map, const GArray *doors);

/* Whether it takes no more than a line of a card. */
gboolean gs_text_fits_line (const char *text);

/* Whether it ends beneath a deck. @route may be NULL. */
gboolean gs_route_ends_under (const GsRoute *route);

/* Whether only its stops matter, and not the cells between: it leaps, or the ground is no place to
 * halt. */
gboolean gs_route_goes_by_stops (const GsScenario *scenario, const GsRoute *route);

/* Whether any turn but its last ends on a terrain that @mover avoids. */
gboolean gs_route_stops_on_avoided (const GsRoute *route, const GsMap *map, const GsMover *mover);

/* "4 hexes, 2 sides turned, 1 level up", or "2 pc to Elm, 1 pc to Fir". */
char *gs_route_explain (const GsScenario *scenario, const GsRoute *route);

/* The whole sum as strings, row by row: the headings, each charge, and the total. It is empty for a
 * route that goes by stops, or nowhere. */
GPtrArray *gs_route_tabulate (const GsScenario *scenario, const GsRoute *route);

/* The stored name of the terrain or feature that is charged for, or NULL. */
const char *gs_charge_get_name (const GsCharge *charge, const GsMap *map);

/* How many steps, cells leapt, crossings, levels or sides. */
GsAmount gs_charge_get_quantity (const GsCharge *charge);

/* The name of the place where @turn ends, or else its coordinates. */
char *gs_turn_name_end (const GsTurn *turn, const GsRoute *route, const GsMap *map);
