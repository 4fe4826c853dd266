/* A picture that lies under the grid. */
#pragma once

#include "core/cell.h"

/* x' = xx x + xy y + x0, and y' = yx x + yy y + y0. */
typedef struct
{
  double xx, yx, xy, yy, x0, y0;
} GsTransform;

typedef struct
{
  GBytes *file; /* the picture as it was encoded; NULL when the map has none */
  int width;    /* in pixels, once a photo's orientation is applied */
  int height;
  GsTransform placement; /* from those pixels to map points */
  double opacity;        /* 0 to 1 */
} GsPicture;

static inline gboolean
gs_picture_equal (const GsPicture *a, const GsPicture *b)
{
  const GsTransform *p = &a->placement;
  const GsTransform *q = &b->placement;

  if (a->file == NULL || b->file == NULL)
    return a->file == b->file;
  return (a->file == b->file || g_bytes_equal (a->file, b->file)) && a->opacity == b->opacity
         && p->xx == q->xx && p->yx == q->yx && p->xy == q->xy && p->yy == q->yy && p->x0 == q->x0
         && p->y0 == q->y0;
}
