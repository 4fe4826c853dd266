/* Draws scenes into images, and looks at their pixels. */
#pragma once

#include "paint/map/painter.h"

#define N_TILINGS 6

typedef struct
{
  GsScene scene;
  GsViewport viewport;
  const GsTheme *theme;
  GsMedium medium;
  int density;
} Shot;

typedef cairo_surface_t Image;

/* A default map on each grid and stagger in turn. */
GsScenario *scenario_new_on (int tiling);

/* Paints every cell of @box with a terrain of the palette, chosen at random. */
void map_scatter (GsMap *map, GsBox box, guint32 seed);

/* A view of @map at @scale with @cell in its middle, give or take a fraction of a pixel. */
Shot shot_new (const GsScenario *scenario, GsCell cell, double scale);

Image *shot_new_image (const Shot *shot);
Image *shot_take (const Shot *shot);

GsPoint shot_locate (const Shot *shot, GsCell cell);
GsPoint shot_locate_side (const Shot *shot, GsCell cell, int side);

/* The colour at a place in the viewport. */
GsColour image_get (Image *image, GsPoint pixel);

/* The largest difference in red, green or blue, from 0 to 255. */
double colour_gap (GsColour a, GsColour b);

/* How many pixels within @radius of @pixel are nearly @colour. */
int image_count_near (Image *image, GsPoint pixel, int radius, GsColour colour);

/* The share of pixels that differ by more than @tolerance of 255. */
double image_compare (Image *a, Image *b, double tolerance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Image, cairo_surface_destroy)
