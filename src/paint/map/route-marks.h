/* What stands on and beside the route's line. Where each lies is found first, for names to avoid.
 */
#pragma once

#include "paint/map/pass.h"

typedef enum
{
  GS_ROUTE_MARK_PIVOT, /* it turns on the spot, before the step .position */
  GS_ROUTE_MARK_BACK,  /* these two name the step .position, and those like it that follow */
  GS_ROUTE_MARK_UNDER,
  GS_ROUTE_MARK_TURN_END, /* of the line .position of the itinerary */
  GS_ROUTE_MARK_FACING,   /* at the end */
} GsRouteMarkKind;

typedef struct
{
  GsRouteMarkKind kind;
  guint position;
  GsPatch patch;
} GsRouteMark;

/* The GsRouteMark of the whole viewport. */
GArray *gs_route_marks_list (const GsPass *pass);

/* The pivots lie under the route's line, and the rest over it and the pieces. */
void gs_route_marks_draw (const GsPass *pass, const GArray *marks, gboolean is_under_line);
