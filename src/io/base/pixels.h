/* Pictures in any format that gdk-pixbuf reads. */
#pragma once

#include "core/map/picture.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

gboolean gs_pixels_recognise (GBytes *file);

/* At full size and as stored. Refuses more than @max_pixels before it decodes any. */
GdkPixbuf *gs_pixels_decode (GBytes *file, gint64 max_pixels, GCancellable *cancellable,
                             GError **error);

/* Checks that @file is a whole picture, and gives @picture its size and a copy without metadata.
 * It is opaque and not placed yet: one pixel is one map unit. */
gboolean gs_picture_read (GBytes *file, GsPicture *picture, GCancellable *cancellable,
                          GError **error);

/* The same copy, for a picture that a map has already. It is decoded only if there is no other way,
 * and one that cannot be is given back as it is, since another machine may have its loader. Fails
 * past the limit on pixels, or for lack of memory. */
GBytes *gs_picture_strip (GBytes *file, GError **error);
