/* Draws the picture under a map, for the painter. */
#pragma once

#include "core/picture/picture.h"
#include "paint/viewport.h"

#include <cairo.h>

/* Keeps the last picture decoded, at several sizes. */
typedef struct _GsPicturePainter GsPicturePainter;

GsPicturePainter *gs_picture_painter_new (void);
void gs_picture_painter_free (GsPicturePainter *self);

/* Draws nothing for a map without a picture, and lets go of the one before. */
void gs_picture_painter_draw (GsPicturePainter *self, cairo_t *cr, const GsPicture *picture,
                              const GsViewport *viewport);
