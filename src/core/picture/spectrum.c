#include "core/picture/spectrum.h"

#include <kiss_fftr.h>
#include <math.h>

#define DEGREE (G_PI / 180)
#define MOST_TURN (5 * DEGREE)
#define MOST_STRETCH 0.04 /* of one comb against the next */
#define MOST_SKEW 0.03    /* in radians */
#define TOP_FREQUENCY 0.3 /* in cycles per pixel; little of a line is left above it */
#define LEAST_CELL 9.0    /* in pixels */
#define LEAST_CELLS_ACROSS 3
#define MOST_TEETH 24
#define MOST_HARMONIC 10 /* that a peak is taken for */
#define PEAKS_PER_DIRECTION 40
#define COMBS_PER_DIRECTION 6
#define BACKGROUND_RADIUS 8
#define BLANK 0.005F
#define NOISE_OF_BLANK 0.25 /* against the mean power */

/* Where the first comb of each grid points; the others follow clockwise. */
static const struct
{
  GsGrid grid;
  double angle;
  int n_combs;
} kinds[] = { { GS_GRID_SQUARE, 0, 2 },
              { GS_GRID_HEX_POINTY, 0, 3 },
              { GS_GRID_HEX_FLAT, 30 * DEGREE, 3 } };

/* How far each frequency stands out. The plane has those with x >= 0, with y = 0 in its middle
 * row; the other half is their mirror image. */
typedef struct
{
  GsPlane plane;
  GsPoint size; /* of the transform */
  double least_frequency;
} Spectrum;

typedef struct
{
  double score;
  GsPoint frequency;
} Comb;

typedef struct
{
  double score;
  GsLattice lattice;
} Guess;

/* A clean drawing has next to nothing between its peaks, so that every ripple would stand out as
 * much as they do. It gets the power of a little noise, as far as it is blank. */
static float
find_noise_floor (const GsPlane *lines)
{
  const gsize count = (gsize) lines->width * lines->height;
  gsize n_blank = 0;
  double energy = 0;

  for (gsize i = 0; i < count; i++)
    {
      energy += lines->values[i] * lines->values[i];
      n_blank += fabsf (lines->values[i]) < BLANK;
    }

  const double share = (double) n_blank / (double) count;

  return (float) (1 + NOISE_OF_BLANK * share * share * energy);
}

/* The logarithm of the amplitude. */
static GsPlane
transform (const GsPlane *lines, int width, int height)
{
  const GsPlane amplitudes = gs_plane_new (width / 2 + 1, height);
  g_autofree kiss_fft_cpx *rows = g_new0 (kiss_fft_cpx, (gsize) amplitudes.width * height);
  g_autofree kiss_fft_cpx *column = g_new (kiss_fft_cpx, height);
  g_autofree float *padded = g_new0 (float, width);
  kiss_fftr_cfg across = kiss_fftr_alloc (width, FALSE, NULL, NULL);
  kiss_fft_cfg down = kiss_fft_alloc (height, FALSE, NULL, NULL);
  const float noise = find_noise_floor (lines);

  for (int y = 0; y < lines->height; y++)
    {
      memcpy (padded, lines->values + (gsize) y * lines->width, lines->width * sizeof (float));
      kiss_fftr (across, padded, rows + (gsize) y * amplitudes.width);
    }
  for (int x = 0; x < amplitudes.width && x <= TOP_FREQUENCY * width + BACKGROUND_RADIUS; x++)
    {
      kiss_fft_stride (down, rows + x, column, amplitudes.width);
      for (int y = 0; y < height; y++)
        amplitudes.values[(gsize) ((y + height / 2) % height) * amplitudes.width + x] =
            logf (column[y].r * column[y].r + column[y].i * column[y].i + noise) / 2;
    }
  kiss_fftr_free (across);
  kiss_fft_free (down);
  return amplitudes;
}

/* Walls and frames light up whole rows and columns of the spectrum, so a peak must beat both. */
static Spectrum
spectrum_new (const GsPlane *lines)
{
  const int width = kiss_fftr_next_fast_size_real (lines->width);
  const int height = kiss_fftr_next_fast_size_real (lines->height);
  const GsPlane plane = transform (lines, width, height);
  g_auto (GsPlane) across = gs_plane_blur (&plane, BACKGROUND_RADIUS, 0);
  g_auto (GsPlane) down = gs_plane_blur (&plane, 0, BACKGROUND_RADIUS);

  for (gsize i = 0; i < (gsize) plane.width * plane.height; i++)
    {
      const gboolean is_upright =
          i % plane.width * height < ABS ((gssize) (i / plane.width) - height / 2) * (gsize) width;

      plane.values[i] -= is_upright ? down.values[i] : across.values[i];
    }
  return (Spectrum){ plane,
                     { width, height },
                     (double) LEAST_CELLS_ACROSS / MIN (lines->width, lines->height) };
}

static double
read_tooth (const Spectrum *self, GsPoint frequency)
{
  const double side = frequency.x < 0 ? -1 : 1;

  return gs_plane_sample (&self->plane,
                          (GsPoint){ side * frequency.x * self->size.x + 0.5,
                                     (side * frequency.y + 0.5) * self->size.y + 0.5 });
}

/* By the root of the count, so that neither every second tooth nor twice as many do as well. */
static double
score_comb (const Spectrum *self, GsPoint frequency)
{
  const int n_teeth = (int) fmin (TOP_FREQUENCY / hypot (frequency.x, frequency.y), MOST_TEETH);
  double sum = 0;

  for (int n = 1; n <= n_teeth; n++)
    sum += read_tooth (self, (GsPoint){ n * frequency.x, n * frequency.y });
  return n_teeth > 0 ? sum / sqrt (n_teeth) : 0;
}

/* @vector made @stretch longer and turned by a small @skew. */
static GsPoint
bend (GsPoint vector, double stretch, double skew)
{
  return (GsPoint){ vector.x * (1 + stretch) - vector.y * skew,
                    vector.y * (1 + stretch) + vector.x * skew };
}

/* The share of @frequency that moves its last tooth by half a pixel of the spectrum. */
static double
get_resolution (const Spectrum *self, GsPoint frequency)
{
  const double top = fmin (TOP_FREQUENCY, MOST_TEETH * hypot (frequency.x, frequency.y));

  return 0.5 / (top * sqrt (self->size.x * self->size.y));
}

static Comb
tune_comb (const Spectrum *self, GsPoint frequency, double stretch, double skew, double step)
{
  Comb best = { score_comb (self, frequency), frequency };

  for (int i = (int) (-stretch / step); i <= stretch / step; i++)
    for (int j = (int) (-skew / step); j <= skew / step; j++)
      {
        const GsPoint tried = bend (frequency, i * step, j * step);
        const double score = score_comb (self, tried);

        if (score > best.score)
          best = (Comb){ score, tried };
      }
  return best;
}

/* Puts the best first, of combs or of guesses. Both begin with their score. */
static int
compare_scores (gconstpointer a, gconstpointer b)
{
  const double *left = a, *right = b;

  return (*left < *right) - (*left > *right);
}

static gboolean
are_alike (GsPoint a, GsPoint b)
{
  return gs_point_distance (a, b) < 0.02 * hypot (a.x, a.y);
}

/* Keeps the @most best of @combs that differ from each other. */
static void
keep_best (GArray *combs, guint most)
{
  guint n_kept = 0;

  g_array_sort (combs, compare_scores);
  for (guint i = 0; i < combs->len && n_kept < most; i++)
    {
      const Comb comb = g_array_index (combs, Comb, i);
      gboolean is_new = TRUE;

      for (guint j = 0; j < n_kept; j++)
        is_new = is_new && !are_alike (comb.frequency, g_array_index (combs, Comb, j).frequency);
      if (is_new)
        g_array_index (combs, Comb, n_kept++) = comb;
    }
  g_array_set_size (combs, n_kept);
}

/* The highest frequencies near the direction @angle, each as a comb of one tooth. */
static GArray *
find_peaks (const Spectrum *self, double angle)
{
  const GsPoint along = { cos (angle), sin (angle) };
  const double step = 1 / fmax (self->size.x, self->size.y);
  GArray *peaks = g_array_new (FALSE, FALSE, sizeof (Comb));

  for (int out = (int) (self->least_frequency / step); out * step < TOP_FREQUENCY; out++)
    for (int aside = (int) (-out * MOST_TURN); aside <= out * MOST_TURN; aside++)
      {
        const GsPoint at = bend (along, out * step - 1, aside * step);
        const Comb peak = { read_tooth (self, at), at };

        if (peak.score > 1)
          g_array_append_val (peaks, peak);
      }
  keep_best (peaks, PEAKS_PER_DIRECTION);
  return peaks;
}

/* Hexes' sides lie on lines half a cell apart. */
static GArray *
find_combs (const Spectrum *self, double angle, int lines_per_cell)
{
  g_autoptr (GArray) peaks = find_peaks (self, angle);
  GArray *combs = g_array_new (FALSE, FALSE, sizeof (Comb));

  for (guint i = 0; i < peaks->len; i++)
    for (int n = 1; n <= MOST_HARMONIC; n++)
      {
        const GsPoint frequency = bend (g_array_index (peaks, Comb, i).frequency, 1.0 / n - 1, 0);
        const double cells_per_pixel = hypot (frequency.x, frequency.y) / lines_per_cell;
        const double step = get_resolution (self, frequency);

        if (cells_per_pixel >= self->least_frequency && cells_per_pixel <= 1 / LEAST_CELL)
          {
            const Comb comb = tune_comb (self, frequency, 3 * step, 3 * step, step);

            g_array_append_val (combs, comb);
          }
      }
  keep_best (combs, COMBS_PER_DIRECTION);
  return combs;
}

/* The vectors whose products with @first and @second are the columns of @products. */
static void
solve_steps (GsPoint first, GsPoint second, double own, double other, GsPoint steps[2])
{
  const double area = gs_point_cross (first, second);

  steps[0] = (GsPoint){ (own * second.y - other * first.y) / area,
                        (other * first.x - own * second.x) / area };
  steps[1] = (GsPoint){ (other * second.y - own * first.y) / area,
                        (own * first.x - other * second.x) / area };
}

/* Looks for the other combs that go with @known, which is the grid's comb number @which. */
static Guess
complete (const Spectrum *self, int kind, int which, Comb known)
{
  const int n_combs = kinds[kind].n_combs;
  const double turn = G_PI / n_combs;
  const GsPoint expected = bend (known.frequency, cos (turn) - 1, sin (turn));
  const Comb next =
      tune_comb (self, expected, MOST_STRETCH, MOST_SKEW, get_resolution (self, expected));
  const GsPoint last = gs_point_subtract (next.frequency, known.frequency);
  const GsPoint round[] = { known.frequency, next.frequency, last };
  const double third = n_combs == 3 ? score_comb (self, last) : next.score;
  Guess guess = { .lattice.grid = kinds[kind].grid };
  GsPoint combs[2];

  /* Half a turn on, the same comb points the other way. */
  for (int i = 0; i < 2; i++)
    combs[i] = bend (round[(i - which + n_combs) % n_combs], i < which ? -2 : 0, 0);
  solve_steps (combs[0], combs[1], n_combs - 1, n_combs - 2, guess.lattice.steps);
  guess.score = known.score + next.score + third + fmin (known.score, fmin (next.score, third));
  return guess;
}

static gboolean
has_alike (const GArray *lattices, const GsLattice *lattice)
{
  for (guint i = 0; i < lattices->len; i++)
    {
      const GsPoint *steps = g_array_index (lattices, GsLattice, i).steps;

      if (are_alike (steps[0], lattice->steps[0]) && are_alike (steps[1], lattice->steps[1]))
        return TRUE;
    }
  return FALSE;
}

GArray *
gs_spectrum_guess_lattices (const GsPlane *lines, guint most)
{
  g_return_val_if_fail (lines != NULL && lines->width > 1 && lines->height > 1, NULL);

  Spectrum self = spectrum_new (lines);
  g_autoptr (GArray) guesses = g_array_new (FALSE, FALSE, sizeof (Guess));
  GArray *lattices = g_array_new (FALSE, FALSE, sizeof (GsLattice));

  for (int kind = 0; kind < (int) G_N_ELEMENTS (kinds); kind++)
    for (int which = 0; which < kinds[kind].n_combs; which++)
      {
        const int n_combs = kinds[kind].n_combs;
        g_autoptr (GArray) combs =
            find_combs (&self, kinds[kind].angle + which * G_PI / n_combs, n_combs - 1);

        for (guint i = 0; i < combs->len; i++)
          {
            const Guess guess = complete (&self, kind, which, g_array_index (combs, Comb, i));

            g_array_append_val (guesses, guess);
          }
      }
  gs_plane_clear (&self.plane);

  g_array_sort (guesses, compare_scores);
  for (guint i = 0; i < guesses->len && lattices->len < most; i++)
    if (!has_alike (lattices, &g_array_index (guesses, Guess, i).lattice))
      g_array_append_val (lattices, g_array_index (guesses, Guess, i).lattice);
  return lattices;
}
