/* Painting cells and edges. A terrain or feature of 0 erases. What is off the map is left alone. */
#pragma once

#include "core/map/map.h"

#define GS_MAX_BRUSH_SIZE 20

/* The GsCell under a brush: 1 for size 1, and one more ring for each size above. */
GArray *gs_brush_list_cells (const GsMap *map, GsCell centre, int size);

/* Paints an unbroken stroke from one cell to the other. */
void gs_brush_stroke (GsMap *map, GsCell from, GsCell to, int size, guint16 terrain);

/* The same for levels: each cell comes to lie @rise above its level in @base, or above 0 if that is
 * NULL. So a stroke that crosses itself raises nothing twice. */
void gs_brush_stroke_levels (GsMap *map, GsCell from, GsCell to, int size, const GsMap *base,
                             int rise);

/* Lays @way from centre to centre, or erases it and leaves whatever shares its edges. */
void gs_brush_lay_way (GsMap *map, GsCell from, GsCell to, guint16 way, gboolean erases);

/* Paints the connected cells of @seed's terrain, up to walls and windows. Fails, changing nothing,
 * where they go on without end. */
gboolean gs_brush_fill (GsMap *map, GsCell seed, guint16 terrain, GError **error);

/* A corner of the grid, named through any one of the cells that meet there. */
typedef struct
{
  GsCell cell;
  int corner;
} GsCorner;

GsCorner gs_corner_find_nearest (const GsTiling *tiling, GsPoint point);

/* Sets one edge, if it touches the map. Erasing leaves the ways that lead across it. */
void gs_brush_set_edge (GsMap *map, GsCell cell, int side, guint16 feature);

/* Takes one feature off an edge: @preferred if it is there, and otherwise the first. */
void gs_brush_erase_one (GsMap *map, GsCell cell, int side, guint16 preferred);

/* Walks @corner along the grid's lines to near @point, and sets each edge on the way. Returns how
 * many edges it walked. */
int gs_brush_trace_edges (GsMap *map, GsCorner *corner, GsPoint point, guint16 feature);
