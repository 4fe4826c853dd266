/* Every guess is a bit, which the first row that contradicts it clears. */
#include "config.h"

#include "io/spreadsheet/list-clues.h"

#include "core/base/unit.h"
#include "core/grid/label.h"
#include "core/map/option.h"
#include "io/spreadsheet/sample.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_HEX_LAYOUTS 8 /* rows up or not, two grids, two staggers */
#define N_LABELLINGS 6  /* row first or not, three styles */
#define N_SAMPLES 64
#define TOLERANCE 0.01

const char *const gs_clue_names[GS_N_CLUES] = {
  "q", "r", "label", "y", "distance", "map_distance"
};

typedef struct
{
  GsCell shown;
  double distance;
} Sample;

struct _GsClues
{
  gboolean is_export;
  gint64 n_rows;
  gint64 n_cells;
  GsCell first;
  GsAxial first_axial;
  GsCell last;
  double last_y;

  gboolean has_axial;
  guint hex_layouts;
  guint labellings;
  gboolean has_uneven_rows; /* whose centres are not all at one height */
  gboolean has_rising_rows;
  gboolean has_falling_rows;

  gboolean has_start;
  GsCell start;
  double farthest;
  double cell_size;
  Sample samples[N_SAMPLES]; /* of distances, from all over the sheet */
};

GsClues *
gs_clues_new (gboolean is_export)
{
  GsClues *self = g_new0 (GsClues, 1);

  self->is_export = is_export;
  self->hex_layouts = (1 << N_HEX_LAYOUTS) - 1;
  self->labellings = (1 << N_LABELLINGS) - 1;
  return self;
}

void
gs_clues_free (GsClues *self)
{
  g_free (self);
}

static GsNumbering
get_hex_layout (int bit)
{
  return (GsNumbering){ gs_tiling_get (bit / 2 % 2, bit % 2), .rows_up = bit / 4 };
}

static GsAxial
to_axial (int bit, GsCell shown)
{
  const GsNumbering numbering = get_hex_layout (bit);

  return gs_cell_to_axial (numbering.tiling, gs_numbering_flip (&numbering, shown));
}

/* Other programs put their axial origin elsewhere, so only the steps from the first cell count. */
static void
weigh_axial (GsClues *self, GsCell shown, GsAxial axial)
{
  if (!self->has_axial)
    {
      self->has_axial = TRUE;
      self->first = shown;
      self->first_axial = axial;
    }
  for (int bit = 0; bit < N_HEX_LAYOUTS; bit++)
    if (self->hex_layouts & 1U << bit)
      {
        const GsAxial here = to_axial (bit, shown);
        const GsAxial origin = self->is_export ? self->first_axial : to_axial (bit, self->first);

        if (here.q - origin.q != axial.q - self->first_axial.q
            || here.r - origin.r != axial.r - self->first_axial.r)
          self->hex_layouts &= ~(1U << bit);
      }
}

static void
weigh_label (GsClues *self, GsCell shown, const char *label)
{
  if (*label == '\0')
    self->labellings = 0;
  for (int bit = 0; bit < N_LABELLINGS; bit++)
    {
      const GsCell wanted = bit / 3 ? (GsCell){ shown.row, shown.column } : shown;
      GsCell found;

      /* Letters cannot spell a number below 1. */
      if (!(self->labellings & 1U << bit) || (bit % 3 != GS_LABELS_XXYY && wanted.column < 1))
        continue;

      g_autofree char *padded =
          bit % 3 == GS_LABELS_XXYY ? g_strdup_printf ("%4s", label) : g_strdup (label);

      if (!gs_label_parse (bit % 3, g_strdelimit (padded, " ", '0'), &found.column, &found.row)
          || !gs_cell_equal (found, wanted))
        self->labellings &= ~(1U << bit);
    }
}

static double
to_number (const char *field)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_strlcpy (text, field, sizeof text);
  return g_ascii_strtod (g_strdelimit (text, ",", '.'), NULL);
}

static void
weigh_export (GsClues *self, GsCell shown, const char *const fields[GS_N_CLUES])
{
  const double y = to_number (fields[GS_CLUE_Y]);
  const double distance = to_number (fields[GS_CLUE_DISTANCE]);

  if (self->n_cells > 0)
    {
      self->has_uneven_rows |= shown.row == self->last.row && y != self->last_y;
      self->has_rising_rows |= shown.row > self->last.row;
      self->has_falling_rows |= shown.row < self->last.row;
    }
  self->last_y = y;
  if (distance == 0)
    {
      self->has_start = TRUE;
      self->start = shown;
    }
  if (distance > self->farthest)
    {
      self->farthest = distance;
      self->cell_size = to_number (fields[GS_CLUE_MAP_DISTANCE]) / distance;
    }
  self->samples[self->n_cells < N_SAMPLES ? self->n_cells : gs_cell_key_hash (&shown) % N_SAMPLES] =
      (Sample){ shown, distance };
}

void
gs_clues_add (GsClues *self, GsCell shown, const char *const fields[GS_N_CLUES])
{
  GsAxial axial;

  /* An export of outlines has a row for each corner. */
  self->n_rows++;
  if (self->n_cells > 0 && gs_cell_equal (shown, self->last))
    return;
  if (gs_field_to_whole (fields[GS_CLUE_Q], &axial.q)
      && gs_field_to_whole (fields[GS_CLUE_R], &axial.r))
    weigh_axial (self, shown, axial);
  weigh_label (self, shown, fields[GS_CLUE_LABEL] + (*fields[GS_CLUE_LABEL] == GS_TEXT_MARK));
  if (self->is_export)
    weigh_export (self, shown, fields);
  self->last = shown;
  self->n_cells++;
}

/* The bit @preferred if it is among @bits, or else the lowest of them. */
static int
choose (guint bits, int preferred)
{
  return bits & 1U << preferred ? preferred : g_bit_nth_lsf (bits, -1);
}

static gboolean
apply_grid (const GsClues *self, GsMap *map)
{
  if (self->has_axial && self->hex_layouts != 0)
    {
      const GsNumbering layout = get_hex_layout (
          choose (self->hex_layouts, 2 * ((int) map->grid % 2) + (int) map->stagger));

      map->grid = layout.tiling->grid;
      map->stagger = layout.tiling->stagger;
      map->rows_up = layout.rows_up;
      return (self->hex_layouts & (self->hex_layouts - 1)) == 0;
    }
  if (self->has_axial || !self->is_export)
    return FALSE;

  /* An export runs from the top of the map down. */
  map->grid = self->has_uneven_rows || self->n_rows == 3 * self->n_cells ? GS_GRID_TRIANGLE
                                                                         : GS_GRID_SQUARE;
  map->rows_up = self->has_falling_rows && !self->has_rising_rows;
  return TRUE;
}

static void
apply_diagonals (const GsClues *self, GsMap *map)
{
  guint rules = 0;

  for (GsDiagonals rule = 0; rule <= GS_DIAGONALS_NONE; rule++)
    {
      gboolean fits = TRUE;

      for (gint64 i = 0; i < MIN (self->n_cells, N_SAMPLES); i++)
        fits &= fabs (gs_amount_to_double (gs_distance (gs_map_get_tiling (map), rule, self->start,
                                                        self->samples[i].shown))
                      - self->samples[i].distance)
                < TOLERANCE;
      rules |= (guint) fits << rule;
    }
  if (rules != 0)
    map->diagonals = choose (rules, (int) map->diagonals);
}

static void
apply_size (const GsClues *self, GsOpenedMap *opened)
{
  GsMap *map = opened->scenario->map;
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (!(self->cell_size > 0)
      || fabs (self->cell_size / gs_amount_to_double (map->cell_size) - 1) < TOLERANCE)
    return;

  g_autofree char *size = g_strjoin (
      " ", g_ascii_formatd (number, sizeof number, "%.5g", self->cell_size), map->unit, NULL);

  if (!gs_scenario_set_option (opened->scenario, "size", size, NULL))
    return;

  g_autofree char *shown = gs_length_to_display (map->cell_size, map->unit);

  gs_opened_map_warn (opened, _ ("The sheet does not name its unit. A cell was taken to be %s."),
                      shown);
}

gboolean
gs_clues_apply (const GsClues *self, GsOpenedMap *opened)
{
  g_return_val_if_fail (self != NULL && opened != NULL, FALSE);

  GsMap *map = opened->scenario->map;
  const gboolean knows_grid = apply_grid (self, map);

  if (self->labellings != 0)
    {
      const int bit = choose (self->labellings, 3 * map->row_first + (int) map->labels);

      map->labels = bit % 3;
      map->row_first = bit / 3;

      /* With labels, a column and a row can still be typed. */
      if (!map->row_first && (!self->is_export || MIN (self->last.column, self->last.row) > 0)
          && (!self->is_export || map->labels != GS_LABELS_XXYY
              || (map->grid == GS_GRID_HEX_FLAT && map->stagger == GS_STAGGER_EVEN)))
        map->notation = GS_NOTATION_LABEL;
    }
  if (self->has_start && map->grid == GS_GRID_SQUARE)
    apply_diagonals (self, map);
  apply_size (self, opened);
  return knows_grid;
}

gboolean
gs_clues_get_start (const GsClues *self, GsCell *shown)
{
  g_return_val_if_fail (self != NULL && shown != NULL, FALSE);

  *shown = self->start;
  return self->has_start;
}
