/* A picture that lies under the grid. */
#pragma once

#include "core/map/transform.h"

typedef struct
{
  GBytes *file; /* the picture encoded, without metadata; NULL when the map has none */
  int width;    /* in pixels, once a photo's orientation is applied */
  int height;
  GsTransform placement; /* from those pixels to map points */
  double opacity;        /* 0 to 1 */
} GsPicture;

gboolean gs_picture_equal (const GsPicture *a, const GsPicture *b);

/* The rectangle of map points around the picture. FALSE, changing neither, if there is none. */
gboolean gs_picture_measure (const GsPicture *self, GsPoint *min, GsPoint *max);

/* Whether the map point @point lies on the picture. */
gboolean gs_picture_contains (const GsPicture *self, GsPoint point);
