/* The lines between cells that differ. None of it is for far out. */
#pragma once

#include "paint/map/sampler.h"
#include "paint/map/sides.h"

/* Gives a number for each of the sampler's cells in @row. */
typedef void (*GsSampleFunc) (GsSampler *sampler, gconstpointer source, gint64 row,
                              guint16 *values);

/* @own is the number of @cell, and @other that of the cell beyond its @side. */
typedef void (*GsOutlineFunc) (const GsPass *pass, GsCell cell, int side, guint16 own,
                               guint16 other, gpointer user_data);

/* Visits each side between two cells of @box to which @read gives different numbers, once. */
void gs_outline_foreach (const GsPass *pass, GsBox box, GsSampleFunc read, gconstpointer source,
                         GsOutlineFunc visit, gpointer user_data);

/* Those sides as a set. */
GsSides gs_outline_find (const GsPass *pass, GsBox box, GsSampleFunc read, gconstpointer source);

/* Reads a GsLayer. */
void gs_sample_layer (GsSampler *sampler, gconstpointer layer, gint64 row, guint16 *values);

/* @width close up, and less among small cells. */
double gs_outline_get_width (const GsPass *pass, double width);

/* Shapes and strokes @sides at that width. */
void gs_outline_stroke (GsSides *sides, const GsPass *pass, GsSideShape shape, GsColour colour,
                        double width);

/* Shapes: a dash, and a dot, in the middle of the side. */
void gs_trace_side_dash (cairo_t *cr, const GsSide *side, double width);
void gs_trace_side_bead (cairo_t *cr, const GsSide *side, double width);
