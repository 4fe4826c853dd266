#include "paint/picture/find-grid.h"

#include "paint/picture/pyramid.h"

#include <math.h>

#define MOST_READ_PIXELS 25000000

GsDetected
gs_picture_find_grid (GBytes *file, GCancellable *cancellable, GsLattice *lattice, GError **error)
{
  g_return_val_if_fail (file != NULL && lattice != NULL, GS_DETECTED_NOTHING);

  g_autoptr (GsPyramid) pyramid = gs_pyramid_obtain (file, cancellable, error);
  GsDetected detected = GS_DETECTED_NOTHING;

  if (pyramid == NULL)
    return detected;
  for (int i = 0; i < pyramid->n_levels; i++)
    {
      const GsPyramidLevel *level = &pyramid->levels[i];

      if ((gint64) level->width * level->height > MOST_READ_PIXELS)
        continue;
      detected = gs_detect_grid (level->pixels, level->width, level->height, cancellable, lattice);
      if (detected != GS_DETECTED_NOTHING)
        *lattice = gs_lattice_magnify (lattice, ldexp (1, i));
      break;
    }
  return detected;
}
