/* What a map is drawn on, and the sizes in pixels that those who lay it out need to know. */
#pragma once

#include "core/map/map.h"
#include "paint/base/theme.h"
#include "paint/base/viewport.h"

/* Even in a vector medium, smaller cells are drawn as pixels, and without lines. */
#define GS_LEAST_VECTOR_SCALE 3

#define GS_RIM_TEXT_SIZE 11

/* How the grid is drawn, where the user has chosen that. */
typedef struct
{
  gboolean has_dots; /* at its corners, in place of lines */
  GsColour colour;   /* clear for the usual one */
  double width;      /* of a line or a dot; 0 for the usual one */
} GsGridStyle;

/* All is 0 for a screen with text of the usual size. */
typedef struct
{
  gboolean is_vector;   /* draw paths, where the screen gets pixels */
  gboolean is_for_file; /* text is the same in every locale */
  double cell_aspect;   /* for a bare grid of rectangles, their height over their width */
  double text_scale;    /* 1.5 for text at 150% */

  gboolean is_transparent; /* open ground is left unpainted */
  GsGridStyle grid;
} GsMedium;

/* The width at the left and the height at the top that the rim's numbers take, beside @cells. */
GsPoint gs_rim_measure (const GsMap *map, GsBox cells, double text_scale);
