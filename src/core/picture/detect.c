#include "core/picture/detect.h"

#include "core/picture/fit.h"
#include "core/picture/spectrum.h"

#include <math.h>

#define MOST_PIXELS 2e6 /* that are worked on */
#define LEAST_SIDE 32
#define N_GUESSES 6
#define SURE_AGREEMENT 0.35
#define LEAST_AGREEMENT 0.15
#define LEAST_CELL 9

/* Of a grid's agreement, what a finer one must keep. Half squares keep half of it anyway. */
#define FINER_SHARE 0.8

/* Every second line of a grid fits as well as all of them, so smaller cells have the last word. */
static GsFit
subdivide (const GsPlane *lines, GsFit fit)
{
  static const int divisors[] = { 2, 3, 5 };

  for (gsize i = 0; i < G_N_ELEMENTS (divisors); i++)
    {
      const GsLattice parts = gs_lattice_scale (&fit.lattice, 1.0 / divisors[i]);

      if (hypot (parts.steps[0].x, parts.steps[0].y) < LEAST_CELL)
        break;

      GsFit finer = gs_fit_new (lines, &parts);

      if (finer.agreement < FINER_SHARE * fit.agreement)
        continue;
      finer.agreement = fmin (finer.agreement, fit.agreement);
      return subdivide (lines, finer);
    }
  return fit;
}

static GsFit
find_best_fit (const GsPlane *lines, GCancellable *cancellable)
{
  g_autoptr (GArray) guesses = gs_spectrum_guess_lattices (lines, N_GUESSES);
  GsFit best = { .agreement = -INFINITY };

  for (guint i = 0; i < guesses->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const GsFit fit = gs_fit_new (lines, &g_array_index (guesses, GsLattice, i));

      if (fit.agreement > best.agreement)
        best = fit;
    }
  return best.agreement >= LEAST_AGREEMENT ? subdivide (lines, best) : best;
}

GsDetected
gs_detect_grid (const guint32 *pixels, int width, int height, GCancellable *cancellable,
                GsLattice *lattice)
{
  g_return_val_if_fail (pixels != NULL && lattice != NULL, GS_DETECTED_NOTHING);

  const int shrink = (int) ceil (sqrt ((double) width * height / MOST_PIXELS));

  if (MIN (width, height) < LEAST_SIDE * MAX (shrink, 1))
    return GS_DETECTED_NOTHING;

  g_auto (GsPlane) brightness = gs_plane_from_pixels (pixels, width, height, shrink);
  g_auto (GsPlane) lines = gs_plane_find_lines (&brightness);
  const GsFit fit = find_best_fit (&lines, cancellable);

  if (fit.agreement < LEAST_AGREEMENT || g_cancellable_is_cancelled (cancellable))
    return GS_DETECTED_NOTHING;
  *lattice = gs_lattice_magnify (&fit.lattice, shrink);
  return fit.agreement >= SURE_AGREEMENT ? GS_DETECTED_SURE : GS_DETECTED_GUESS;
}
