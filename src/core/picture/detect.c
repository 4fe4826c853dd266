#include "core/picture/detect.h"

#include "core/picture/fit.h"
#include "core/picture/spectrum.h"

#include <math.h>

#define MOST_PIXELS 2e6 /* that are worked on */
#define LEAST_SIDE 32
#define N_GUESSES 6
#define N_SET_UPRIGHT 2
#define SURE_AGREEMENT 0.35
#define LEAST_AGREEMENT 0.15
#define LEAST_CELL 9

/* Of a grid's agreement, what a finer one must keep. Half squares keep half of it anyway. */
#define FINER_SHARE 0.8

/* Blank paper does not count against a grid's agreement, but between grids it does: half hexes have
 * a quarter of their sides on the lines, and the rest on nothing. */
static double
weigh (const GsFit *fit)
{
  return fit->agreement > 0 ? fit->agreement * fit->inked : fit->agreement;
}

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

      if (weigh (&finer) < FINER_SHARE * weigh (&fit))
        continue;
      finer.agreement = fmin (finer.agreement, fit.agreement);
      return subdivide (lines, finer);
    }
  return fit;
}

/* The same rows and columns, along the picture's own. */
static GsLattice
set_upright (GsLattice lattice)
{
  const GsPoint first = lattice.steps[0], second = lattice.steps[1];

  if (lattice.grid == GS_GRID_HEX_FLAT)
    {
      lattice.steps[0] = (GsPoint){ first.x - second.x / 2, second.y / 2 };
      lattice.steps[1].x = 0;
      return lattice;
    }

  const double stagger = lattice.grid == GS_GRID_SQUARE ? 0 : 0.5;

  lattice.steps[0].y = 0;
  lattice.steps[1] = (GsPoint){ stagger * first.x, second.y - stagger * first.y };
  return lattice;
}

/* Along the axes the spectrum is discounted, so an upright grid may be guessed a little askew. */
static GsFit
find_best_fit (const GsPlane *lines, GCancellable *cancellable)
{
  g_autoptr (GArray) guesses = gs_spectrum_guess_lattices (lines, N_GUESSES);
  GsFit best = { .agreement = -INFINITY };

  for (guint i = 0; i < guesses->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const GsLattice guess = g_array_index (guesses, GsLattice, i);
      const GsLattice upright = set_upright (guess);
      GsFit fit = gs_fit_new (lines, &guess);

      if (i < N_SET_UPRIGHT && fit.agreement < LEAST_AGREEMENT)
        fit = gs_fit_new (lines, &upright);
      if (weigh (&fit) > weigh (&best))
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
