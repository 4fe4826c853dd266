/* What the painter draws on top of the cells. Each draws nothing unless the scene asks for it. */
#pragma once

#include "paint/map/pass.h"

/* regions.c */
void gs_draw_border (const GsPass *pass);
void gs_draw_area_outline (const GsPass *pass);

/* area-handles.c */
void gs_draw_area_axis (const GsPass *pass);
void gs_draw_area_origin (const GsPass *pass);

/* reach.c */
void gs_draw_reach_outlines (const GsPass *pass);
void gs_draw_pace_names (const GsPass *pass);

/* territory.c */
void gs_draw_territory (const GsPass *pass);

/* bands.c */
void gs_draw_band_outlines (const GsPass *pass);
void gs_draw_band_names (const GsPass *pass);

/* marks.c */
void gs_draw_marks (const GsPass *pass);

/* edges.c */
void gs_draw_edges (const GsPass *pass);
gboolean gs_pass_has_ways (const GsPass *pass);
gboolean gs_cell_has_way (const GsPass *pass, GsCell cell);

/* For a swatch that is @size pixels square. @background is the terrain's colour. */
void gs_draw_mark_sample (cairo_t *cr, const GsTheme *theme, GsTerrainMark mark,
                          GsColour background, double size);
void gs_draw_feature_sample (cairo_t *cr, const GsTheme *theme, const GsTerrain *feature,
                             double size);

/* labels.c */
void gs_draw_coordinates (const GsPass *pass);
void gs_draw_reach_costs (const GsPass *pass);
gboolean gs_cells_have_coordinates (const GsPass *pass);
gboolean gs_cell_has_text_in_middle (const GsPass *pass, GsCell cell);

/* A small cell holds only one, and its cost comes first. */
gboolean gs_cell_has_room_for_number (const GsPass *pass, GsCell cell);

/* How far above its middle a cell has a line of text: by its top, or by its base if that is wider.
 */
double gs_cell_get_text_rise (const GsPass *pass, GsCell cell, double size);

/* Half the height of the marker or the cost in the middle of @cell, or 0. */
double gs_cell_measure_middle (const GsPass *pass, GsCell cell);

/* names.c */
void gs_draw_names (const GsPass *pass);
void gs_draw_tag (const GsPass *pass, GsCell cell);

/* tokens.c */
void gs_draw_footprints (const GsPass *pass);
void gs_draw_tokens (const GsPass *pass);

/* rim.c */
void gs_draw_rim (const GsPass *pass);

/* sight.c */
void gs_draw_sight (const GsPass *pass);
void gs_draw_cross (const GsPass *pass, GsPoint at);

/* cover.c */
gboolean gs_pass_shows_cover (const GsPass *pass);
void gs_draw_cover (const GsPass *pass);

/* route.c */
void gs_draw_route (const GsPass *pass);
void gs_draw_turn_ends (const GsPass *pass);
void gs_draw_markers (const GsPass *pass);
void gs_draw_end_marker (const GsPass *pass, GsPoint at, gboolean is_start);

/* The set of cells in view whose middle the route runs through. */
GHashTable *gs_find_route_cells (const GsPass *pass);
