/* Lines a picture up with the grid. The grid stays where it is, and the picture moves. */
#pragma once

#include "core/map/scenario.h"

#define GS_MAX_MARKS 3

/* A spot of the picture, and where on the map it belongs. */
typedef struct
{
  GsPoint pixel;
  GsPoint point;
} GsMark;

/* Two marks give scale, shift and rotation. A third also allows for a sheet that is stretched or
 * skewed. Marks that cannot be meant are refused: too close, in one line, or a mirror image. */
gboolean gs_placement_from_marks (const GsMark *marks, int n_marks, GsTransform *placement,
                                  GError **error);

/* From the pixels at the top left and top right corners of a block that is @columns wide and
 * begins with @first. A third, at the bottom left, is drawn to the nearest whole row. */
gboolean gs_placement_from_corners (const GsTiling *tiling, GsCell first, gint64 columns,
                                    const GsPoint *corners, int n_corners, GsTransform *placement,
                                    GError **error);

/* The cell at the top left of a picture without numbers: the first of the bounds, or else 1,1,
 * which is how people count and what the question about the stagger speaks of. */
GsCell gs_map_get_corner_cell (const GsMap *self);

/* Puts @picture in the place of any other, upright and over the map's bounds or its paint.
 * A blank map is then numbered by columns and rows, unless it has labels. */
void gs_scenario_lay_picture (GsScenario *self, const GsPicture *picture);

/* Moves the picture, and brings the start and the target along if that leaves them off it. */
void gs_scenario_place_picture (GsScenario *self, const GsTransform *placement);

/* Reads a cell off a printed map. Someone who types 0312 or C12 has a map with such labels, so the
 * map takes them up, whatever its notation was. */
gboolean gs_map_adopt_label (GsMap *self, const char *text, GsCell *cell, GError **error);
