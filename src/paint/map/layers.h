/* What the painter draws on top of the cells. Each draws nothing unless the scene asks for it. */
#pragma once

#include "paint/map/pass.h"

/* regions.c */
void gs_draw_border (const GsPass *pass);
void gs_draw_reach_outlines (const GsPass *pass);
void gs_draw_area_outline (const GsPass *pass);

/* bands.c */
void gs_draw_band_outlines (const GsPass *pass);
void gs_draw_band_names (const GsPass *pass);

/* edges.c. @ends holds two points for each of the @count edges. */
void gs_draw_edges (const GsPass *pass);
void gs_draw_feature (const GsPass *pass, const GsTerrain *feature, const GsPoint *ends,
                      gsize count, double width);

/* labels.c */
void gs_draw_coordinates (const GsPass *pass);
void gs_draw_reach_costs (const GsPass *pass);
void gs_draw_names (const GsPass *pass);

/* sight.c */
void gs_draw_sight (const GsPass *pass);

/* route.c */
void gs_draw_route (const GsPass *pass);
void gs_draw_turn_ends (const GsPass *pass);
void gs_draw_markers (const GsPass *pass);
