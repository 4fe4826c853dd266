/* Every guess is a bit, which the first row that contradicts it clears. */
#include "config.h"

#include "io/spreadsheet/list-layout.h"

#include "core/base/unit.h"
#include "core/grid/label.h"
#include "core/map/option.h"
#include "io/spreadsheet/list-headings.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_HEX_LAYOUTS 8 /* rows up or not, two grids, two staggers */
#define N_LABELLINGS 6  /* row first or not, three styles */
#define N_SAMPLES 64
#define TOLERANCE 0.01

/* The spare columns. Gridstep's own export has all from the label on. */
typedef enum
{
  CLUE_Q,
  CLUE_R,
  CLUE_CORNER,
  CLUE_LABEL,
  CLUE_Y,
  CLUE_DISTANCE,
  CLUE_MAP_DISTANCE,
  N_CLUES,
} Clue;

static const char *const headings[N_CLUES] = { "q", "r",        "corner",      "label",
                                               "y", "distance", "map_distance" };

typedef struct
{
  GsCell shown;
  double distance;
} Sample;

typedef struct
{
  gboolean is_export;
  gint64 last_corner; /* the highest number of one */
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
} Clues;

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
weigh_axial (Clues *self, GsCell shown, GsAxial axial)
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
weigh_label (Clues *self, GsCell shown, const char *label)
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
weigh_export (Clues *self, GsCell shown, const char *const fields[N_CLUES])
{
  const double y = to_number (fields[CLUE_Y]);
  const double distance = to_number (fields[CLUE_DISTANCE]);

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
      self->cell_size = to_number (fields[CLUE_MAP_DISTANCE]) / distance;
    }
  self->samples[self->n_cells < N_SAMPLES ? self->n_cells : gs_cell_key_hash (&shown) % N_SAMPLES] =
      (Sample){ shown, distance };
}

/* @shown is the cell's column and row as the sheet has them. A missing field is "". */
static void
weigh_row (Clues *self, GsCell shown, const char *const fields[N_CLUES])
{
  GsAxial axial;
  gint64 corner = 0;

  /* An export repeats a cell for each corner of its outline, and for each further piece. */
  if (gs_field_to_whole (fields[CLUE_CORNER], &corner))
    self->last_corner = MAX (self->last_corner, corner);
  if (self->n_cells > 0 && gs_cell_equal (shown, self->last))
    return;
  if (gs_field_to_whole (fields[CLUE_Q], &axial.q) && gs_field_to_whole (fields[CLUE_R], &axial.r))
    weigh_axial (self, shown, axial);
  weigh_label (self, shown, fields[CLUE_LABEL] + (*fields[CLUE_LABEL] == GS_TEXT_MARK));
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
apply_grid (const Clues *self, GsMap *map)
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
  map->grid = self->has_uneven_rows || self->last_corner == 2 ? GS_GRID_TRIANGLE : GS_GRID_SQUARE;
  map->rows_up = self->has_falling_rows && !self->has_rising_rows;
  return TRUE;
}

static void
apply_diagonals (const Clues *self, GsMap *map)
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
apply_size (const Clues *self, GsOpenedMap *opened)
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

/* FALSE if they do not tell the grid. */
static gboolean
apply_clues (const Clues *self, GsOpenedMap *opened)
{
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

/* Labels such as 0312 are those of flat hexes with the even columns low, unless the user's own
 * rules have labels, or other cells. */
static void
choose_numbering (GsSheet *sheet, const GsListShape *shape, const GsListKey *key)
{
  const GsMapSource *source = sheet->source;
  const gboolean has_labels = source->base->map->notation == GS_NOTATION_LABEL;
  GsMap *map = sheet->map;
  const gboolean is_axial = sheet->reading->columns[GS_ROLE_Q] != 0;
  const gboolean is_hex = gs_map_get_tiling (map)->is_staggered;
  const char *heading = gs_list_get_heading (shape, key->columns[0]);
  const gboolean says_hex = g_ascii_strncasecmp (heading, "hex", 3) == 0;

  sheet->reading->is_hex_key = says_hex || is_axial
                               || (key->spelling == GS_SPELLING_DIGITS && !has_labels
                                   && g_ascii_strcasecmp (heading, "square") != 0);
  map->row_first &= has_labels;
  if (is_axial)
    {
      map->grid = is_hex ? map->grid : GS_GRID_HEX_POINTY;
      map->notation = GS_NOTATION_AXIAL;
    }
  else if (key->spelling == GS_SPELLING_LETTERS)
    {
      map->notation = GS_NOTATION_LABEL;
      map->labels = map->labels != GS_LABELS_XXYY ? map->labels : GS_LABELS_LETTERS;
    }
  else if (key->spelling == GS_SPELLING_DIGITS || key->spelling == GS_SPELLING_DOTTED)
    {
      map->notation = GS_NOTATION_LABEL;
      map->labels = GS_LABELS_XXYY;
      if (!has_labels)
        map->stagger = GS_STAGGER_EVEN;
      if (!source->keeps_grid && (is_hex ? !has_labels : says_hex))
        map->grid = GS_GRID_HEX_FLAT;
    }
  else if (has_labels && !map->row_first)
    map->notation = GS_NOTATION_LABEL;
}

gboolean
gs_list_find_layout (GsListRow *row, const GsListShape *shape, GsCell *start)
{
  g_return_val_if_fail (row != NULL && shape != NULL && start != NULL, FALSE);

  GsSheet *sheet = row->sheet;
  Clues clues = { .is_export = sheet->reading->columns[GS_ROLE_COST] != 0,
                  .hex_layouts = (1 << N_HEX_LAYOUTS) - 1,
                  .labellings = (1 << N_LABELLINGS) - 1 };
  guint columns[N_CLUES] = { 0 };
  const char *fields[N_CLUES];
  GsCell shown = { 0 };

  for (Clue clue = 0; clue < N_CLUES; clue++)
    {
      if (sheet->reading->columns[GS_ROLE_COLUMN] != 0)
        columns[clue] = gs_list_find_heading (shape, headings[clue]);
      clues.is_export &= clue < CLUE_LABEL || columns[clue] != 0;
    }
  sheet->reading->is_export = clues.is_export;
  choose_numbering (sheet, shape, &row->key);
  if (columns[CLUE_Q] == 0 && columns[CLUE_LABEL] == 0)
    return FALSE;

  for (GsCsvCursor cursor = sheet->top; gs_list_row_next (row, &cursor);)
    if (gs_list_row_read_key (row, &shown, NULL))
      {
        for (Clue clue = 0; clue < N_CLUES; clue++)
          fields[clue] = gs_list_row_get_field (row, columns[clue]);
        weigh_row (&clues, shown, fields);
      }
  sheet->opened->layout_is_guessed = !apply_clues (&clues, sheet->opened);
  *start = clues.start;
  return clues.has_start;
}
