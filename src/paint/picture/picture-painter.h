/* Draws the picture under a map, for the painter. */
#pragma once

#include "core/map/picture.h"
#include "paint/base/viewport.h"
#include "paint/picture/pyramid.h"

#include <cairo.h>

typedef void (*GsPictureReadyFunc) (gpointer user_data);

/* Keeps the last picture decoded, at several sizes. All zero to begin with. */
typedef struct
{
  /* For a window, which must not wait. If it is set, a picture is decoded in another thread, a
   * plain sheet stands in for it meanwhile, and this is called when it is worth drawing again. The
   * call comes through the main context of the drawing thread, and never after a clear. */
  GsPictureReadyFunc ready;
  gpointer user_data;

  /*< private >*/
  GBytes *file;
  GsPyramid *pyramid; /* of that file; NULL while it is being decoded, or if memory ran out */
  GCancellable *decoding;
} GsPicturePainter;

void gs_picture_painter_clear (GsPicturePainter *self);

/* A picture that cannot be decoded is drawn as a crossed-out sheet.
 * Draws nothing for a map without a picture, and lets go of the one before. */
void gs_picture_painter_draw (GsPicturePainter *self, cairo_t *cr, const GsPicture *picture,
                              const GsViewport *viewport);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsPicturePainter, gs_picture_painter_clear)
