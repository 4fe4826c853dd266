/* The plain reading of the rules: really shift the line, and intersect it with every side. */
#pragma once

#include "core/sight/sight.h"

gboolean segments_cross (GsPoint a, GsPoint b, GsPoint c, GsPoint d);

/* The best verdict between the cells of the two ends, by the tracer's way that keeps no list. */
GsSightVerdict judge_sight (const GsMap *map, GsCell from, GsCell to);

void assert_as_geometry (const GsMap *map, GsCell from, GsCell to, const GsSight *sight);

/* Of all pairs of cells in @box: that they are as geometry says, both ways, and shaded alike. */
void assert_every_pair (const GsMap *map, GsBox box);
