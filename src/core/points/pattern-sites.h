/* Reads a pattern's sites, also while it is being made. For the pattern's own files. */
#pragma once

#include "core/points/pattern.h"

/* How many points a site has unless it is clipped. */
int gs_pattern_count_whole_points (const GsPattern *self);

/* Flat and never clipped, for any site of the endless grid. */
int gs_pattern_lay_whole (const GsPattern *self, GsCell site, GsPoint *points);

/* A site close to the flat @point. */
GsCell gs_pattern_pick (const GsPattern *self, GsPoint point);

/* The index of the first run that does not end before @site, in reading order; or n_runs. */
gint64 gs_pattern_find_run (const GsPattern *self, GsCell site);

/* The rectangle around all its points in @pose, or with @takes_cells around all its cells. */
void gs_pattern_get_bounds (const GsPattern *self, const GsPose *pose, gboolean takes_cells,
                            GsPoint *min, GsPoint *max);
