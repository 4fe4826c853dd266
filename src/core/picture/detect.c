/* Lays each grid that the spectrum suggests on the picture's lines, and keeps the one that they
 * bear out best. */
#include "core/picture/detect.h"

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

#define MOST_BINS 96
#define MOST_CELLS 700 /* that are looked at */
#define SAMPLES_PER_SIDE 12
#define FAINTEST 0.03 /* a side and its rivals all below this lie on blank paper */

/* From one end to the other, in steps from the cell's centre. A cell owns half of its sides. */
typedef struct
{
  GsPoint from, to;
  GsPoint outward; /* to the neighbour */
} Side;

typedef struct
{
  const GsPlane *lines;
  GsLattice lattice;
  const Side *sides;
  int n_sides;
  double ink; /* 1 for light lines, -1 for dark ones */

  /* The share of sides that stand out more than any line beside them, less what luck could account
   * for: about 0 for a wrong grid, and 1 for a clean one. The best direction does not count, since
   * floorboards would do for that. */
  double agreement;

  double inked; /* the share of sides that it counts, since they do not lie on blank paper */
} Fit;

static const Side square_sides[] = { { { 0.5, -0.5 }, { 0.5, 0.5 }, { 1, 0 } },
                                     { { 0.5, 0.5 }, { -0.5, 0.5 }, { 0, 1 } } };

static const Side hex_sides[] = { { { 2.0 / 3, -1.0 / 3 }, { 1.0 / 3, 1.0 / 3 }, { 1, 0 } },
                                  { { 1.0 / 3, 1.0 / 3 }, { -1.0 / 3, 2.0 / 3 }, { 0, 1 } },
                                  { { -1.0 / 3, 2.0 / 3 }, { -2.0 / 3, 1.0 / 3 }, { -1, 1 } } };

/* Where a side's rivals lie, in cells outward. None is at a half, a third or a quarter. */
static const double rival_shifts[] = { -0.41, -0.29, -0.19, -0.11, 0.11, 0.19, 0.29, 0.41 };

static double
get_cell_size (const GsLattice *lattice)
{
  return hypot (lattice->steps[0].x, lattice->steps[0].y);
}

/* The mean of all cells, laid on top of each other. */
static GsPlane
fold (const GsPlane *lines, const GsLattice *lattice, int n_bins)
{
  const GsPlane cell = gs_plane_new (n_bins, n_bins);
  g_autofree int *counts = g_new0 (int, (gsize) n_bins *n_bins);
  const GsPoint origin = gs_lattice_count_steps (lattice, (GsPoint){ 0, 0 });
  const GsPoint next = gs_lattice_count_steps (lattice, (GsPoint){ 1, 0 });

  /* In fractions of 2^32, which wrap round as a cell does. */
  const guint32 du = (guint32) llround (ldexp (next.x - origin.x, 32));
  const guint32 dv = (guint32) llround (ldexp (next.y - origin.y, 32));

  for (int y = 0; y < lines->height; y++)
    {
      const GsPoint first = gs_lattice_count_steps (lattice, (GsPoint){ 0.5, y + 0.5 });
      const float *row = lines->values + (gsize) y * lines->width;
      guint32 u = (guint32) llround (ldexp (first.x, 32));
      guint32 v = (guint32) llround (ldexp (first.y, 32));

      for (int x = 0; x < lines->width; x++, u += du, v += dv)
        {
          const guint64 bin = ((guint64) v * n_bins >> 32) * n_bins + ((guint64) u * n_bins >> 32);

          cell.values[bin] += row[x];
          counts[bin]++;
        }
    }
  for (int i = 0; i < n_bins * n_bins; i++)
    cell.values[i] /= (float) MAX (counts[i], 1);
  return cell;
}

/* Adds to each bin of @sums the bin of @cell that lies @offset steps from it. */
static void
add_shifted (const GsPlane *cell, GsPoint offset, GsPlane *sums)
{
  const int n_bins = cell->width;
  const int across = (int) lround ((offset.x + 1) * n_bins) % n_bins;
  const int down = (int) lround ((offset.y + 1) * n_bins) % n_bins;

  for (int y = 0; y < n_bins; y++)
    {
      const float *row = cell->values + (gsize) ((y + down) % n_bins) * n_bins;
      float *sum = sums->values + (gsize) y * n_bins;

      for (int x = 0; x < n_bins; x++)
        sum[x] += row[x + across - (x + across < n_bins ? 0 : n_bins)];
    }
}

/* Moves the centre to where a cell's outline matches the folded picture best, dark or light. */
static void
find_centre (Fit *self)
{
  GsLattice *lattice = &self->lattice;
  const int n_bins = (int) fmin (get_cell_size (lattice), MOST_BINS);
  g_auto (GsPlane) cell = fold (self->lines, lattice, n_bins);
  g_auto (GsPlane) sums = gs_plane_new (n_bins, n_bins);
  int best = 0;

  for (int s = 0; s < self->n_sides; s++)
    for (int i = 0; i < n_bins; i++)
      add_shifted (&cell,
                   gs_point_between (self->sides[s].from, self->sides[s].to, (i + 0.5) / n_bins),
                   &sums);
  for (int i = 0; i < n_bins * n_bins; i++)
    if (fabsf (sums.values[i]) > fabsf (sums.values[best]))
      best = i;

  const int best_row = best / n_bins;

  self->ink = sums.values[best] < 0 ? -1 : 1;
  lattice->centre =
      gs_lattice_place (lattice, (best % n_bins + 0.5) / n_bins, (best_row + 0.5) / n_bins);
}

/* Up to MOST_CELLS of those that lie in the picture, spread over all of it, as GsPoint in steps. */
static GArray *
choose_cells (const GsPlane *lines, const GsLattice *lattice)
{
  const double size = get_cell_size (lattice);
  const double share = MOST_CELLS * size * size / ((double) lines->width * lines->height);
  const int reach = (int) (1.2 * hypot (lines->width, lines->height) / size / 2) + 2;
  const GsPoint middle =
      gs_lattice_count_steps (lattice, (GsPoint){ lines->width / 2.0, lines->height / 2.0 });
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (GsPoint));

  for (int v = -reach; v <= reach; v++)
    for (int u = -reach; u <= reach; u++)
      {
        const GsPoint cell = { round (middle.x) + u, round (middle.y) + v };

        if (gs_plane_contains (lines, gs_lattice_place (lattice, cell.x, cell.y))
            && g_rand_double (dice) < share)
          g_array_append_val (cells, cell);
      }
  return cells;
}

/* The mean ink along a side of @cell, moved @shift cells outward. */
static double
read_side (const Fit *self, GsPoint cell, const Side *side, double shift, int n_samples)
{
  const GsLattice *lattice = &self->lattice;
  const GsPoint at = { cell.x + shift * side->outward.x, cell.y + shift * side->outward.y };
  const GsPoint from = gs_lattice_place (lattice, at.x + side->from.x, at.y + side->from.y);
  const GsPoint to = gs_lattice_place (lattice, at.x + side->to.x, at.y + side->to.y);
  double sum = 0;

  for (int i = 0; i < n_samples; i++)
    sum += gs_plane_sample (self->lines, gs_point_between (from, to, (i + 0.5) / n_samples));
  return self->ink * sum / n_samples;
}

static double
sum_sides (const Fit *self, const GArray *cells)
{
  const int n_samples = CLAMP (MOST_CELLS * 2 / (int) cells->len, 2, SAMPLES_PER_SIDE);
  double sum = 0;

  for (guint i = 0; i < cells->len; i++)
    for (int s = 0; s < self->n_sides; s++)
      sum += read_side (self, g_array_index (cells, GsPoint, i), &self->sides[s], 0, n_samples);
  return sum;
}

/* Nudges all six numbers, since printed hexes are often a percent or two out of true. */
static void
refine (Fit *self)
{
  const GsPlane *lines = self->lines;
  GsLattice *lattice = &self->lattice;
  const GsPoint middle =
      gs_lattice_count_steps (lattice, (GsPoint){ lines->width / 2.0, lines->height / 2.0 });
  const double per_step = 2 * get_cell_size (lattice) / MAX (lines->width, lines->height);
  double *numbers[] = { &lattice->centre.x,   &lattice->centre.y,   &lattice->steps[0].x,
                        &lattice->steps[0].y, &lattice->steps[1].x, &lattice->steps[1].y };

  lattice->centre = gs_lattice_place (lattice, round (middle.x), round (middle.y));

  g_autoptr (GArray) cells = choose_cells (lines, lattice);

  if (cells->len == 0)
    return;

  double best = sum_sides (self, cells);

  for (int pass = 0; pass < 6; pass++)
    for (gsize i = 0; i < 2 * G_N_ELEMENTS (numbers); i++)
      {
        const double nudge = (i % 2 ? -1 : 1) * (i < 4 ? 1 : per_step) * pow (0.7, pass);

        *numbers[i / 2] += nudge;

        const double sum = sum_sides (self, cells);

        if (sum > best)
          best = sum;
        else
          *numbers[i / 2] -= nudge;
      }
}

/* Returns the agreement of the sides in one direction, and adds their part to the inked share. */
static double
judge_direction (Fit *self, const GArray *cells, const Side *side)
{
  const GsLattice *lattice = &self->lattice;
  const int n_samples = (int) CLAMP (get_cell_size (lattice) / 2, SAMPLES_PER_SIDE, 48);
  const gsize n_rivals = G_N_ELEMENTS (rival_shifts);
  const double luck = 1 / ((double) n_rivals + 1);
  int n_inside = 0, n_seen = 0, n_won = 0;

  for (guint i = 0; i < cells->len; i++)
    {
      const GsPoint cell = g_array_index (cells, GsPoint, i);
      const double own = read_side (self, cell, side, 0, n_samples);
      double rival = -INFINITY;

      if (!gs_plane_contains (self->lines, gs_lattice_place (lattice, cell.x + side->outward.x,
                                                             cell.y + side->outward.y)))
        continue;
      for (gsize j = 0; j < n_rivals; j++)
        rival = fmax (rival, read_side (self, cell, side, rival_shifts[j], n_samples));

      n_inside++;
      if (fmax (fabs (own), fabs (rival)) < FAINTEST)
        continue;
      n_won += own > rival;
      n_seen++;
    }

  const double n_sides = MAX (n_seen, 1);
  const double share = n_won / n_sides - 1 / sqrt (n_sides);

  self->inked += (double) n_seen / MAX (n_inside, 1) / self->n_sides;
  return (share - luck) / (1 - luck);
}

static void
judge (Fit *self)
{
  g_autoptr (GArray) cells = choose_cells (self->lines, &self->lattice);
  double sum = 0, best = -INFINITY;

  for (int s = 0; s < self->n_sides; s++)
    {
      const double agreement = judge_direction (self, cells, &self->sides[s]);

      sum += agreement;
      best = fmax (best, agreement);
    }
  self->agreement = (sum - best) / (self->n_sides - 1);
}

/* Finds the centre of @guess, and corrects its steps. */
static Fit
fit_lattice (const GsPlane *lines, const GsLattice *guess)
{
  const gboolean is_square = guess->grid == GS_GRID_SQUARE;
  Fit self = { lines, *guess, is_square ? square_sides : hex_sides, is_square ? 2 : 3 };

  find_centre (&self);
  refine (&self);
  judge (&self);
  return self;
}

/* Blank paper does not count against a grid's agreement, but between grids it does: half hexes have
 * a quarter of their sides on the lines, and the rest on nothing. */
static double
weigh (const Fit *fit)
{
  return fit->agreement > 0 ? fit->agreement * fit->inked : fit->agreement;
}

/* Every second line of a grid fits as well as all of them, so smaller cells have the last word. */
static Fit
subdivide (Fit fit)
{
  static const int divisors[] = { 2, 3, 5 };

  for (gsize i = 0; i < G_N_ELEMENTS (divisors); i++)
    {
      const GsLattice parts = gs_lattice_scale (&fit.lattice, 1.0 / divisors[i]);

      if (get_cell_size (&parts) < LEAST_CELL)
        break;

      Fit finer = fit_lattice (fit.lines, &parts);

      if (weigh (&finer) < FINER_SHARE * weigh (&fit))
        continue;
      finer.agreement = fmin (finer.agreement, fit.agreement);
      return subdivide (finer);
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
static Fit
find_best_fit (const GsPlane *lines, GCancellable *cancellable)
{
  g_autoptr (GArray) guesses = gs_spectrum_guess_lattices (lines, N_GUESSES);
  Fit best = { .agreement = -INFINITY };

  for (guint i = 0; i < guesses->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const GsLattice guess = g_array_index (guesses, GsLattice, i);
      const GsLattice upright = set_upright (guess);
      Fit fit = fit_lattice (lines, &guess);

      if (i < N_SET_UPRIGHT && fit.agreement < LEAST_AGREEMENT)
        fit = fit_lattice (lines, &upright);
      if (weigh (&fit) > weigh (&best))
        best = fit;
    }
  return best.agreement >= LEAST_AGREEMENT ? subdivide (best) : best;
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
  const Fit fit = find_best_fit (&lines, cancellable);

  if (fit.agreement < LEAST_AGREEMENT || g_cancellable_is_cancelled (cancellable))
    return GS_DETECTED_NOTHING;
  *lattice = gs_lattice_magnify (&fit.lattice, shrink);
  return fit.agreement >= SURE_AGREEMENT ? GS_DETECTED_SURE : GS_DETECTED_GUESS;
}
