/* A decoded picture with ever smaller copies, so that a frame reads few more pixels than it has.
 *
 * A pyramid never changes, and any thread may use it.
 */
#pragma once

#include <gio/gio.h>

typedef struct
{
  int width;
  int height;
  guint32 *pixels; /* row by row, as in CAIRO_FORMAT_ARGB32 */
} GsPyramidLevel;

typedef struct
{
  GBytes *file;
  int n_levels;              /* 0 for a picture that is damaged */
  GsPyramidLevel levels[32]; /* each half as wide and high as the one before, rounded up */

  /*< private >*/
  int n_users;
} GsPyramid;

/* Decodes @file, which is slow, unless its pyramid is in use already. NULL if cancelled, or if
 * memory ran out. */
GsPyramid *gs_pyramid_obtain (GBytes *file, GCancellable *cancellable, GError **error);

/* The same, but NULL where it would have to decode. */
GsPyramid *gs_pyramid_find (GBytes *file);

void gs_pyramid_release (GsPyramid *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsPyramid, gs_pyramid_release)
