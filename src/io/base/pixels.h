/* Pictures in any format that gdk-pixbuf reads. */
#pragma once

#include "core/map/picture.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

gboolean gs_pixels_recognise (GBytes *file);

/* At full size and as stored. Refuses more than @max_pixels before it decodes any. */
GdkPixbuf *gs_pixels_decode (GBytes *file, gint64 max_pixels, GCancellable *cancellable,
                             GError **error);

/* Checks that @file is a whole picture, and gives @picture its size and a reference to it.
 * It is opaque and not placed yet: one pixel is one map unit. */
gboolean gs_picture_read (GBytes *file, GsPicture *picture, GCancellable *cancellable,
                          GError **error);
