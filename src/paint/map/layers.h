/* What the painter draws of the map itself and its stops, and what those layers ask each other.
 * Each draws nothing unless the scene has it. */
#pragma once

#include "paint/map/shader.h"

/* relief.c */
void gs_shade_levels (const GsPass *pass, GsShader *shader);
void gs_draw_contours (const GsPass *pass);

/* marks.c */
void gs_draw_marks (const GsPass *pass);
void gs_draw_mark_sample (const GsPass *pass, const GsTerrain *terrain, GsPoint at, double size);

/* edges.c */
void gs_shade_edges (const GsPass *pass, GsShader *shader);
void gs_draw_edges (const GsPass *pass);
void gs_draw_feature_sample (const GsPass *pass, const GsTerrain *feature, double size);

/* labels.c */
void gs_draw_coordinates (const GsPass *pass);
void gs_draw_levels (const GsPass *pass);
gboolean gs_cells_have_coordinates (const GsPass *pass);
gboolean gs_cell_has_text_in_middle (const GsPass *pass, GsCell cell);

/* How far above its middle a cell has a line of text: by its top, or by its base if that is wider.
 */
double gs_cell_get_text_rise (const GsPass *pass, GsCell cell, double size);

/* reach.c: the height of the cost in the middle of @cell, or 0. */
double gs_cell_measure_cost (const GsPass *pass, GsCell cell);

/* names.c. Names keep clear of the GsPatch in @reserved and in @plates, and add their own. The dots
 * of places keep clear of the plates. */
void gs_draw_names (const GsPass *pass, GArray *reserved, GArray *plates);
void gs_draw_tag (const GsPass *pass, GsCell cell, const char *label);

/* tokens.c */
void gs_draw_footprints (const GsPass *pass);
void gs_draw_tokens (const GsPass *pass);

/* rim.c. A number is left out where it would lie on a GsPatch of @plates. */
void gs_draw_rim (const GsPass *pass, const GArray *plates);

/* sight.c. A ray is solid as far as its @end, and dotted from there on. A cross marks what stops a
 * line, at @size times the usual size. */
void gs_draw_ray (const GsPass *pass, GsPoint from, GsPoint end, GsPoint to);
void gs_draw_cross (const GsPass *pass, GsPoint at, double size);

/* A disc whose lower half is filled, for partial cover. */
void gs_draw_shelter_mark (const GsPass *pass, GsPoint at);

/* route.c */
void gs_draw_route (const GsPass *pass);
void gs_draw_markers (const GsPass *pass);
void gs_draw_end_marker (const GsPass *pass, GsDisc at, gboolean is_start);

/* The GsPoint of the route's line, which has arcs where it leaps. Empty without a route. */
GArray *gs_list_route_points (const GsPass *pass);

/* The cells in view whose middle the route or a way runs through. */
GsLayer *gs_find_crossed_cells (const GsPass *pass);

/* route-marks.c. Each returns the GsPatch that it takes in the whole viewport. */
GArray *gs_draw_pivots (const GsPass *pass);
GArray *gs_draw_route_marks (const GsPass *pass);

/* zones.c */
void gs_draw_zone_sample (const GsPass *pass, double size);
