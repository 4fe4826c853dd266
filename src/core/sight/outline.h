/* The shape of an area, laid on a map: which cells it holds, before sight has any say. */
#pragma once

#include "core/sight/area.h"

/* From a template's origin to the farthest corner of the square whose centre is at @offset. */
GsAmount gs_area_measure_far_corner (const GsMap *map, GsLatticePoint offset);

/* Returns FALSE to end the walk. */
typedef gboolean (*GsBoxFunc) (GsBox box, gpointer user_data);

/* Gives each cell of the area that is on the map to @func once, in boxes. FALSE if @func ended it,
 * or @cancellable did. A line or cone must have a direction. */
gboolean gs_area_walk (const GsMap *map, const GsArea *area, const GsAreaPose *pose, GsBoxFunc func,
                       gpointer user_data, GCancellable *cancellable);
