/* Draws the picture under a map, for the painter. */
#pragma once

#include "core/map/picture.h"
#include "paint/base/viewport.h"

#include <cairo.h>

/* Keeps the last picture decoded, at several sizes. */
typedef struct _GsPicturePainter GsPicturePainter;

GsPicturePainter *gs_picture_painter_new (void);
void gs_picture_painter_free (GsPicturePainter *self);

typedef void (*GsPictureReadyFunc) (gpointer user_data);

/* For a window, which must not wait: from now on a large picture is decoded in another thread,
 * a plain sheet stands in for it meanwhile, and @ready is called when it is worth drawing again.
 * The call comes through the main context of the drawing thread, and never once @self is freed. */
void gs_picture_painter_set_ready_func (GsPicturePainter *self, GsPictureReadyFunc ready,
                                        gpointer user_data);

/* A picture that cannot be decoded is drawn as a crossed-out sheet.
 * Draws nothing for a map without a picture, and lets go of the one before. */
void gs_picture_painter_draw (GsPicturePainter *self, cairo_t *cr, const GsPicture *picture,
                              const GsViewport *viewport);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsPicturePainter, gs_picture_painter_free)
