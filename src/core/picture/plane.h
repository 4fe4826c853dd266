/* A picture as one number for each pixel, and the filter that brings out its thin lines. */
#pragma once

#include "core/grid/cell.h"

typedef struct
{
  int width;
  int height;
  float *values; /* row by row */
} GsPlane;

/* Filled with 0. */
GsPlane gs_plane_new (int width, int height);
void gs_plane_clear (GsPlane *self);

/* The brightness, from 0 to 1, of blocks of @shrink x @shrink premultiplied ARGB @pixels. What is
 * transparent counts as grey, so that both black and white lines show on it. */
GsPlane gs_plane_from_pixels (const guint32 *pixels, int width, int height, int shrink);

/* The mean over @across pixels to either side, and over @down above and below. */
GsPlane gs_plane_blur (const GsPlane *self, int across, int down);

/* How much lighter each pixel is than its surroundings, against the contrast there. So a faint line
 * on calm ground weighs as much as a bold one among trees. */
GsPlane gs_plane_find_lines (const GsPlane *self);

static inline gboolean
gs_plane_contains (const GsPlane *self, GsPoint point)
{
  return point.x >= 0.5 && point.y >= 0.5 && point.x < self->width - 0.5
         && point.y < self->height - 0.5;
}

/* Between the four nearest pixels, of which pixel i covers i to i + 1; 0 outside. */
static inline double
gs_plane_sample (const GsPlane *self, GsPoint point)
{
  if (!gs_plane_contains (self, point))
    return 0;

  const int column = (int) (point.x - 0.5);
  const int row = (int) (point.y - 0.5);
  const double right = point.x - 0.5 - column;
  const double down = point.y - 0.5 - row;
  const float *top = self->values + (gsize) row * self->width + column;
  const float *bottom = top + self->width;

  return (top[0] + (top[1] - top[0]) * right) * (1 - down)
         + (bottom[0] + (bottom[1] - bottom[0]) * right) * down;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsPlane, gs_plane_clear)
