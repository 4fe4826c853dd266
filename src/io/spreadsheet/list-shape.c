#include "io/spreadsheet/list-shape.h"

#include "core/base/words.h"
#include "io/spreadsheet/list-spelling.h"

#include <string.h>

#define MAX_ROWS_ABOVE 50
#define MAX_CELL_POSITION 3 /* among the columns of a sheet without a header */
#define FEWEST_DOUBTFUL_ROWS 4
#define FEWEST_SURE_ROWS 8 /* of scattered pairs of numbers, for them to be cells */

/* The first of each is taken at its word; the others only if their column looks the part. */
static const char *const headings[GS_N_ROLES][16] = {
  [GS_ROLE_CELL] = { "hex", "cell", "label", "hexid", "hexnumber", "square", "coordinates",
                     "coords", "coord", "location", "feld", "case", "casilla" },
  [GS_ROLE_COLUMN] = { "column", "col" },
  [GS_ROLE_ROW] = { "row" },
  [GS_ROLE_Q] = { "q" },
  [GS_ROLE_R] = { "r" },
  [GS_ROLE_TERRAIN] = { "terrain", "terraintype", "biome", "type", "tile", "gelände", "terreno" },
  [GS_ROLE_COST] = { "cost", "movecost", "movementcost", "travelcost", "costmp", "movecostmp", "mp",
                     "move", "movement", "kosten", "coût", "coste", "costo" },
  [GS_ROLE_NAME] = { "name", "place", "placename", "settlement", "title", "location", "label",
                     "nom", "nombre" },
  [GS_ROLE_LEVEL] = { "level", "elevation", "height", "niveau", "nivel" },
  [GS_ROLE_TEAM] = { "team", "équipe", "equipo" },
  [GS_ROLE_SIZE] = { "size" },
  [GS_ROLE_ALTITUDE] = { "altitude" },
  [GS_ROLE_PACE] = { "pace" },
  [GS_ROLE_STANDS_ON] = { "standson" },
};

typedef struct
{
  const GArray *sample;
  const GsGlossary *glossary;
  GsListShape shape;
} Survey;

typedef gboolean (*FieldTest) (const Survey *survey, const char *field);

static gboolean
is_cell (const Survey *survey, const char *field)
{
  return gs_cell_find_spelling (field) != GS_SPELLING_NONE;
}

/* Without a header, 12 and 1.5 are more likely costs. */
static gboolean
is_label (const Survey *survey, const char *field)
{
  const GsSpelling spelling = gs_cell_find_spelling (field);

  return spelling == GS_SPELLING_LETTERS || (spelling == GS_SPELLING_DIGITS && strlen (field) >= 3);
}

static gboolean
is_whole (const Survey *survey, const char *field)
{
  gint64 number = 0;

  return gs_field_to_whole (field, &number);
}

static gboolean
is_level (const Survey *survey, const char *field)
{
  gint64 number = 0;

  return gs_field_to_whole (field, &number) && ABS (number) <= 100;
}

static gboolean
is_size (const Survey *survey, const char *field)
{
  gint64 number = 0;

  return gs_field_to_whole (field, &number) && number <= GS_MAX_PIECE_SIZE;
}

static gboolean
is_number (const Survey *survey, const char *field)
{
  return g_ascii_isdigit (*field) && !gs_field_is_word (field);
}

static gboolean
is_word (const Survey *survey, const char *field)
{
  return gs_field_is_word (field) && !is_label (survey, field);
}

static gboolean
is_terrain (const Survey *survey, const char *field)
{
  return gs_glossary_can_guess (survey->glossary, field);
}

/* Whether nearly all the filled fields of @column pass @test. */
static gboolean
holds (const Survey *survey, guint column, FieldTest test)
{
  guint n_filled = 0, n_passed = 0;

  for (guint row = survey->shape.first_row; row < survey->sample->len; row++)
    {
      const char *field = gs_sample_get (survey->sample, row, column);

      n_filled += *field != '\0';
      n_passed += *field != '\0' && test (survey, field);
    }
  return 4 * n_passed > 3 * n_filled;
}

static gboolean
heading_matches (const char *heading, const char *name)
{
  static const char punctuation[] = " _-#.:()";

  for (;; heading = g_utf8_next_char (heading), name = g_utf8_next_char (name))
    {
      heading += strspn (heading, punctuation);
      name += strspn (name, punctuation);
      if (*name == '\0'
          || g_unichar_tolower (g_utf8_get_char (heading))
                 != g_unichar_tolower (g_utf8_get_char (name)))
        return *name == '\0' && *heading == '\0';
    }
}

guint
gs_list_find_heading (const GArray *sample, const GsListShape *shape, const char *name)
{
  g_return_val_if_fail (sample != NULL && shape != NULL && name != NULL, 0);

  const GPtrArray *fields =
      shape->has_header ? gs_sample_get_row (sample, shape->first_row - 1)->fields : NULL;

  for (guint i = 0; fields != NULL && i < fields->len; i++)
    if (heading_matches (fields->pdata[i], name))
      return i + 1;
  return 0;
}

guint
gs_list_find_repeated_heading (const GArray *sample, const GsListShape *shape)
{
  g_return_val_if_fail (sample != NULL && shape != NULL, 0);

  const GPtrArray *fields =
      shape->has_header ? gs_sample_get_row (sample, shape->first_row - 1)->fields : NULL;

  for (GsRole role = 0; fields != NULL && role < GS_N_ROLES; role++)
    {
      gboolean is_apart = role <= GS_ROLE_R;

      for (guint i = shape->columns[role]; shape->columns[role] != 0 && i < fields->len; i++)
        {
          is_apart |= *(const char *) fields->pdata[i] == '\0';
          if (is_apart
              && gs_name_matches (fields->pdata[i], fields->pdata[shape->columns[role] - 1]))
            return i + 1;
        }
    }
  return 0;
}

static guint
find (const Survey *survey, const char *name)
{
  return gs_list_find_heading (survey->sample, &survey->shape, name);
}

/* Returns how many roles have their plainest heading. */
static guint
read_headings (Survey *survey)
{
  static const FieldTest tests[GS_N_ROLES] = { is_cell,  is_whole, is_whole,  is_whole,
                                               is_whole, is_word,  is_number, is_word,
                                               is_level, is_word,  is_size,   is_whole };
  guint n_plain = 0;

  /* Without a team, a size is more likely a town's. */
  for (GsRole role = 0;
       role < GS_N_ROLES && (role <= GS_ROLE_TEAM || survey->shape.columns[GS_ROLE_TEAM] != 0);
       role++)
    {
      n_plain += find (survey, headings[role][0]) != 0;
      for (guint i = 0; headings[role][i] != NULL && survey->shape.columns[role] == 0; i++)
        {
          const guint column = find (survey, headings[role][i]);

          if (column != 0 && !gs_column_has_role (survey->shape.columns, column)
              && ((i == 0 && role != GS_ROLE_CELL && role != GS_ROLE_SIZE
                   && role != GS_ROLE_ALTITUDE)
                  || holds (survey, column, tests[role])))
            survey->shape.columns[role] = column;
        }
    }
  return n_plain;
}

static gboolean
are_cube_coordinates (const Survey *survey, const guint columns[3])
{
  for (guint row = survey->shape.first_row; row < survey->sample->len; row++)
    {
      gint64 sum = 0;

      for (int i = 0; i < 3; i++)
        {
          gint64 number = 0;

          gs_field_to_whole (gs_sample_get (survey->sample, row, columns[i]), &number);
          sum += number;
        }
      if (sum != 0)
        return FALSE;
    }
  return columns[2] != 0;
}

/* Keeps one way of giving the cell, the surest. FALSE if there is none. */
static gboolean
choose_cell_columns (Survey *survey, guint n_plain)
{
  guint *columns = survey->shape.columns;
  const gboolean has_offset = columns[GS_ROLE_COLUMN] != 0 && columns[GS_ROLE_ROW] != 0;
  const gboolean has_axial = !has_offset && columns[GS_ROLE_CELL] == 0 && columns[GS_ROLE_Q] != 0
                             && columns[GS_ROLE_R] != 0;

  if (!has_axial)
    columns[GS_ROLE_Q] = columns[GS_ROLE_R] = 0;
  if (has_offset)
    columns[GS_ROLE_CELL] = 0;
  else
    columns[GS_ROLE_COLUMN] = columns[GS_ROLE_ROW] = 0;
  if (has_offset || has_axial || columns[GS_ROLE_CELL] != 0)
    return TRUE;

  const guint x = find (survey, "x"), y = find (survey, "y"), z = find (survey, "z");

  if (x != 0 && y != 0 && holds (survey, x, is_whole) && holds (survey, y, is_whole))
    {
      const gboolean is_cube = are_cube_coordinates (survey, (const guint[]){ x, y, z });

      columns[is_cube ? GS_ROLE_Q : GS_ROLE_COLUMN] = x;
      columns[is_cube ? GS_ROLE_R : GS_ROLE_ROW] = is_cube ? z : y;
      return TRUE;
    }
  if (n_plain >= 2)
    columns[GS_ROLE_CELL] = find (survey, headings[GS_ROLE_CELL][0]);
  return columns[GS_ROLE_CELL] != 0;
}

static guint
find_free_column (const Survey *survey, FieldTest test)
{
  guint width = 0;

  for (guint row = survey->shape.first_row; row < survey->sample->len; row++)
    width = MAX (width, gs_sample_get_row (survey->sample, row)->fields->len);
  for (guint column = 1; column <= width; column++)
    if (!gs_column_has_role (survey->shape.columns, column) && holds (survey, column, test))
      return column;
  return 0;
}

static void
guess_terrain (Survey *survey, gboolean takes_any_words)
{
  guint *columns = survey->shape.columns;

  if (columns[GS_ROLE_TERRAIN] == 0)
    columns[GS_ROLE_TERRAIN] = find_free_column (survey, is_terrain);
  if (columns[GS_ROLE_TERRAIN] == 0 && takes_any_words)
    columns[GS_ROLE_TERRAIN] = find_free_column (survey, is_word);
}

static gboolean
find_header (Survey *survey)
{
  for (guint row = 0; row < MIN (survey->sample->len, MAX_ROWS_ABOVE); row++)
    {
      survey->shape = (GsListShape){ GS_LIST_SURE, TRUE, row + 1 };

      const guint n_plain = read_headings (survey);

      if (choose_cell_columns (survey, n_plain))
        {
          /* A title such as "Hex" over a grid has numbers under it too. */
          if (gs_sample_get_row (survey->sample, row)->fields->len < 2)
            continue;
          guess_terrain (survey, FALSE);
          return TRUE;
        }
      if (n_plain >= 2)
        {
          survey->shape.columns[GS_ROLE_CELL] = find_free_column (survey, is_label);
          if (survey->shape.columns[GS_ROLE_CELL] == 0)
            survey->shape.verdict = GS_LIST_DOUBTFUL;
          return TRUE;
        }
    }
  return FALSE;
}

/* Starts a shape at the first row whose @column passes @test. Only words may come above it, and the
 * last line of them is a header if it is as wide as a row. */
static gboolean
start_at (Survey *survey, guint column, FieldTest test)
{
  const GArray *sample = survey->sample;
  guint row = 0;

  for (; row < sample->len && !test (survey, gs_sample_get (sample, row, column)); row++)
    if (row == MAX_ROWS_ABOVE
        || !gs_glossary_is_unknown (survey->glossary, gs_sample_get (sample, row, 1)))
      return FALSE;

  if (row == sample->len)
    return FALSE;

  const gboolean has_header = row > 0
                              && gs_sample_get_row (sample, row - 1)->fields->len
                                     >= MAX (gs_sample_get_row (sample, row)->fields->len, 2);

  /* 1, 2, 3 or A, B, C is the margin of a grid. */
  if (has_header
      && (!is_word (survey, gs_sample_get (sample, row - 1, 2))
          || strlen (gs_sample_get (sample, row - 1, 2)) < 2))
    return FALSE;

  survey->shape = (GsListShape){ .has_header = has_header, .first_row = row };
  for (; row < sample->len; row++)
    if (!test (survey, gs_sample_get (sample, row, column))
        && (row + 1 < sample->len || gs_sample_get_row (sample, row)->fields->len > 1))
      return FALSE;
  return TRUE;
}

/* How many rows differ in the two columns. */
static guint
count_distinct (const Survey *survey, guint one, guint other)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint row = survey->shape.first_row; row < survey->sample->len; row++)
    g_hash_table_add (seen, g_strjoin (" ", gs_sample_get (survey->sample, row, one),
                                       gs_sample_get (survey->sample, row, other), NULL));
  return g_hash_table_size (seen);
}

/* Returns whether a column has words, which a sheet of bare numbers has not. */
static gboolean
guess_contents (Survey *survey)
{
  guint *columns = survey->shape.columns;

  guess_terrain (survey, TRUE);
  columns[GS_ROLE_NAME] = find_free_column (survey, is_word);
  if (columns[GS_ROLE_TERRAIN] == 0)
    columns[GS_ROLE_COST] = find_free_column (survey, is_number);
  return columns[GS_ROLE_TERRAIN] != 0;
}

static gboolean
find_labels (Survey *survey, guint column)
{
  if (!start_at (survey, column, is_label))
    return FALSE;

  const guint n_rows = survey->sample->len - survey->shape.first_row;
  const char *first = gs_sample_get (survey->sample, survey->shape.first_row, column);
  const gboolean is_no_cost = *first == '0' || g_ascii_isalpha (*first);

  survey->shape.columns[GS_ROLE_CELL] = column;
  if (2 * count_distinct (survey, column, 0) <= n_rows || (n_rows < 2 && *first != '0'))
    return FALSE;
  if (guess_contents (survey))
    survey->shape.verdict = column == 1 || is_no_cost ? GS_LIST_SURE : GS_LIST_DOUBTFUL;
  else if ((is_no_cost || survey->shape.has_header) && survey->shape.columns[GS_ROLE_COST] != 0)
    survey->shape.verdict = GS_LIST_DOUBTFUL;
  return survey->shape.verdict != GS_LIST_UNLIKELY;
}

static gboolean
find_pairs (Survey *survey)
{
  if (!start_at (survey, 1, is_whole) || !holds (survey, 2, is_whole))
    return FALSE;

  GsListShape *shape = &survey->shape;
  const guint n_rows = survey->sample->len - shape->first_row;
  GsBox box = GS_BOX_EMPTY;
  gboolean has_pairs = TRUE;

  for (guint row = shape->first_row; row < survey->sample->len; row++)
    {
      GsCell cell;

      if (gs_field_to_whole (gs_sample_get (survey->sample, row, 1), &cell.column)
          && gs_field_to_whole (gs_sample_get (survey->sample, row, 2), &cell.row))
        box = gs_box_include (box, cell);
      has_pairs &= gs_sample_get_row (survey->sample, row)->fields->len >= 2;
    }
  shape->columns[GS_ROLE_COLUMN] = 1;
  shape->columns[GS_ROLE_ROW] = 2;
  if (n_rows < 2 || !has_pairs || 10 * count_distinct (survey, 1, 2) < 9 * n_rows)
    return FALSE;

  /* The sample may end in the middle of a column. */
  const gboolean is_full = 4 * (gint64) n_rows > 3 * MIN (gs_box_count (box), G_MAXINT32);
  const gboolean has_bad_cost = MIN (box.first.column, box.first.row) <= 0;

  if (!guess_contents (survey))
    {
      if (shape->columns[GS_ROLE_COST] != 0 && (shape->has_header || (is_full && has_bad_cost)))
        shape->verdict = GS_LIST_DOUBTFUL;
      else if (shape->columns[GS_ROLE_COST] != 0 && is_full && n_rows >= 4)
        shape->verdict = GS_LIST_POSSIBLE;
    }
  else if (has_bad_cost || n_rows >= (is_full ? 3 : FEWEST_SURE_ROWS))
    shape->verdict = GS_LIST_SURE;
  else if (is_full || n_rows >= 3)
    shape->verdict = GS_LIST_DOUBTFUL;
  return shape->verdict != GS_LIST_UNLIKELY;
}

GsListShape
gs_list_find_shape (const GArray *sample, const GsGlossary *glossary)
{
  g_return_val_if_fail (sample != NULL && glossary != NULL, (GsListShape){ 0 });

  Survey survey = { sample, glossary };

  if (find_header (&survey))
    return survey.shape;
  for (guint column = 1; column <= MAX_CELL_POSITION; column++)
    if (find_labels (&survey, column))
      return survey.shape;
  if (find_pairs (&survey))
    return survey.shape;

  /* For a sheet that is said to be a list all the same. */
  const gboolean has_header = sample->len > 1
                              && gs_glossary_is_unknown (glossary, gs_sample_get (sample, 0, 1))
                              && !is_cell (&survey, gs_sample_get (sample, 0, 1));

  survey.shape = (GsListShape){ GS_LIST_UNLIKELY, has_header, has_header };
  if (holds (&survey, 1, is_whole) && holds (&survey, 2, is_whole) && !holds (&survey, 1, is_label))
    {
      survey.shape.columns[GS_ROLE_COLUMN] = 1;
      survey.shape.columns[GS_ROLE_ROW] = 2;
    }
  else
    survey.shape.columns[GS_ROLE_CELL] = find_free_column (&survey, is_cell);

  /* A few damaged rows must not turn a list into a grid. */
  const guint n_rows = sample->len - survey.shape.first_row;
  const guint cell = survey.shape.columns[GS_ROLE_CELL];
  const gboolean has_cells =
      cell != 0 ? holds (&survey, cell, is_label) : survey.shape.columns[GS_ROLE_ROW] != 0;

  if (guess_contents (&survey) && has_cells && n_rows >= FEWEST_DOUBTFUL_ROWS
      && 10 * count_distinct (&survey, MAX (cell, 1), cell != 0 ? 0 : 2) >= 9 * n_rows)
    survey.shape.verdict = GS_LIST_DOUBTFUL;
  return survey.shape;
}
