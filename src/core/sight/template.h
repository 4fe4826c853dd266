/* Bursts, rings and cones as games lay them on squares, under the rules of corners and coverage. */
#pragma once

#include "core/sight/area.h"

typedef struct
{
  GsAreaRule rule;
  GsDiagonals diagonals;
  GsAreaShape shape;
  GsAmount size;
  GsAreaPose pose;
} GsTemplate;

/* FALSE for an area that goes by cell centres. */
gboolean gs_template_init (GsTemplate *self, const GsMap *map, const GsArea *area,
                           const GsAreaPose *pose);

gboolean gs_template_holds (const GsTemplate *self, GsCell cell);

/* Holds all of its cells. */
GsBox gs_template_get_box (const GsTemplate *self);

/* Whether all of @box lies to one side of a cone. Exact, where a flank runs along the grid. */
gboolean gs_template_misses (const GsTemplate *self, GsBox box);

/* About how many squares @cell lies inside the outline; below 0, outside. It is off by less than
 * GS_TEMPLATE_SLACK, and changes by at most 1 for each side crossed. */
double gs_template_measure_depth (const GsTemplate *self, GsCell cell);

#define GS_TEMPLATE_SLACK 3
