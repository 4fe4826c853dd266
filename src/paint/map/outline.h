/* The lines between cells that differ. */
#pragma once

#include "paint/map/pass.h"
#include "paint/map/sampler.h"

/* Gives a number for each of the sampler's cells in @row. */
typedef void (*GsSampleFunc) (GsSampler *sampler, gconstpointer source, gint64 row,
                              guint16 *values);

/* Adds to the path each side between two cells of @box to which @read gives different numbers:
 * all of it with a @share of 1, and with less a dash in its middle. Not for far out. */
void gs_trace_outlines (const GsPass *pass, GsBox box, GsSampleFunc read, gconstpointer source,
                        double share);

/* Strokes the path @width wide close up, and thinner among small cells. */
void gs_stroke_outlines (const GsPass *pass, GsColour colour, double width);
