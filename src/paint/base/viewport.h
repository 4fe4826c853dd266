/* Which part of the map is in view. Pixels are logical ones, from the top left corner. */
#pragma once

#include "core/grid/tiling.h"

typedef struct
{
  GsPoint centre; /* the map point in the middle of the view */
  double scale;   /* pixels to one map unit */
  double width;
  double height;
} GsViewport;

/* Both subtract before they scale, which keeps them exact a billion cells from the origin. */
GsPoint gs_viewport_point_to_pixel (const GsViewport *self, GsPoint point);
GsPoint gs_viewport_pixel_to_point (const GsViewport *self, GsPoint pixel);

/* Moves the map by so many pixels. */
void gs_viewport_pan (GsViewport *self, double dx, double dy);

/* Shows the rectangle from @min to @max with @margin pixels around it, at @max_scale or less. */
void gs_viewport_fit (GsViewport *self, GsPoint min, GsPoint max, double margin, double max_scale);

/* Pans as little as will put @point at least @margin pixels inside the view. FALSE if it was. */
gboolean gs_viewport_reveal (GsViewport *self, GsPoint point, double margin);

/* A box that holds every cell in view, and a few more. */
GsBox gs_viewport_cover (const GsViewport *self, const GsTiling *tiling);
