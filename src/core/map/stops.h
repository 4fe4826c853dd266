/* The cells that a question is about: a GArray of GsCell with the start, any waypoints, and the
 * target.
 */
#pragma once

#include "core/grid/cell.h"

GArray *gs_stops_new (GsCell start, GsCell target);
gboolean gs_stops_equal (const GArray *a, const GArray *b);

GsCell gs_stops_get_start (const GArray *stops);
GsCell gs_stops_get_target (const GArray *stops);
void gs_stops_set_start (GArray *stops, GsCell cell);
void gs_stops_set_target (GArray *stops, GsCell cell);

/* Adds one just before the target. */
gboolean gs_stops_add_waypoint (GArray *stops, GsCell cell, GError **error);
void gs_stops_clear_waypoints (GArray *stops);

/* FALSE, changing nothing, unless the stop at @position is a waypoint. */
gboolean gs_stops_remove_waypoint (GArray *stops, guint position);

/* Swaps start and target, and turns the waypoints round with them. */
void gs_stops_reverse (GArray *stops);

/* What the waypoint at @index, from 0, is called: "A", "B" and so on. */
char *gs_waypoint_to_display (guint index);
