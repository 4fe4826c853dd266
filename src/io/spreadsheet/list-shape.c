#include "io/spreadsheet/list-shape.h"

#include "io/spreadsheet/list-headings.h"
#include "io/spreadsheet/list-key.h"

#include <string.h>

#define MAX_ROWS_ABOVE 50
#define MAX_KEY_POSITION 8 /* of a key that has no heading */
#define FEWEST_SURE_ROWS 8 /* of scattered pairs of numbers, for them to be cells */
#define MAX_PLAUSIBLE_LEVEL 100
#define LONGEST_MARK 8 /* in bytes */

static gboolean
is_size (GsRole role)
{
  return gs_role_get_field (role) == gs_settings_find (gs_place_fields, "size");
}

/* Without a header, 12 and 1.5 are more likely costs. */
static gboolean
is_label (const char *field)
{
  const GsSpelling spelling = gs_cell_find_spelling (field, &(GsCell){ 0 });

  return spelling == GS_SPELLING_LETTERS || (spelling == GS_SPELLING_DIGITS && strlen (field) >= 3);
}

static gboolean
suits (GsRole role, const char *field)
{
  gint64 number = 0;

  if (role == GS_ROLE_CELL)
    return gs_cell_find_spelling (field, &(GsCell){ 0 }) != GS_SPELLING_NONE;
  if (role <= GS_ROLE_R)
    return gs_field_to_whole (field, &number);
  if (role == GS_ROLE_COST)
    return g_ascii_isdigit (field[*field == '+']) && !gs_field_is_word (field);
  if (role == GS_ROLE_LEVEL)
    return gs_field_to_whole (field, &number) && ABS (number) <= MAX_PLAUSIBLE_LEVEL;
  if (gs_role_is_length (role))
    return strpbrk (field, "0123456789") != NULL;
  if (is_size (role))
    return gs_field_to_whole (field, &number)
               ? number >= 1 && number <= GS_MAX_PIECE_SIZE
               : gs_setting_set (gs_role_get_field (role), &(GsPlace){ 0 }, field, NULL);
  if (role == GS_ROLE_SECRET)
    return strlen (field) <= LONGEST_MARK; /* more tells a secret, and does not mark one */
  return gs_field_is_word (field) && !is_label (field);
}

/* Whether nearly all the filled fields of @column suit @role. A line of one field may be a note.
 * One length is enough, so that the others are not passed over in silence. */
static gboolean
holds (const GsListShape *self, guint column, GsRole role)
{
  guint n_suited = 0, n_unsuited = 0;

  for (guint row = self->first_row; row < self->sample->len; row++)
    {
      const char *field = gs_sample_get (self->sample, row, column);

      if (*field != '\0' && suits (role, field))
        n_suited++;
      else if (*field != '\0' && gs_sample_count (self->sample, row) > 1)
        n_unsuited++;
    }
  return n_suited > 0 && (gs_role_is_length (role) || n_suited >= 3 * n_unsuited);
}

/* From each field of @column to how often it stands there. */
static GHashTable *
count_fields (const GsListShape *self, guint column)
{
  GHashTable *counts = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint row = self->first_row; row < self->sample->len; row++)
    {
      const char *field = gs_sample_get (self->sample, row, column);
      const guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, field));

      if (*field != '\0')
        g_hash_table_insert (counts, (gpointer) field, GUINT_TO_POINTER (count + 1));
    }
  return counts;
}

GsContents
gs_list_get_contents (const GsListShape *self, guint column)
{
  g_autoptr (GHashTable) counts = count_fields (self, column);
  GsContents contents = { .n_different = g_hash_table_size (counts) };
  GHashTableIter iter;
  gpointer field, value;

  g_hash_table_iter_init (&iter, counts);
  while (g_hash_table_iter_next (&iter, &field, &value))
    {
      const guint count = GPOINTER_TO_UINT (value);

      contents.n_filled += count;
      if (!suits (GS_ROLE_NAME, field))
        continue;
      contents.n_words += count;
      if (gs_field_is_sentence (field))
        contents.n_sentences += count;
      else if (gs_glossary_can_guess (self->glossary, field))
        {
          contents.n_terrains += count;
          if (count > 1 || strchr (field, ' ') == NULL
              || gs_glossary_find (self->glossary, field) != 0)
            contents.n_plain += count;
        }
    }
  return contents;
}

gboolean
gs_list_is_full_of_words (const GsListShape *self, guint column)
{
  return 2 * gs_list_get_contents (self, column).n_words > self->sample->len - self->first_row;
}

gsize
gs_list_get_first_line (const GsListShape *self)
{
  return gs_sample_get_row (self->sample, self->first_row - self->has_header)->start.line;
}

static gboolean
is_free (const GsListShape *self, guint column)
{
  return gs_column_get_role (self->columns, column) == GS_ROLE_NONE;
}

/* Starts afresh at @first_row. Returns how many roles have their plainest heading. */
static guint
start_at (GsListShape *self, guint first_row, gboolean has_header)
{
  guint n_plain = 0;

  *self = (GsListShape){ self->sample, self->glossary, GS_LIST_SURE, has_header, first_row };
  for (guint row = first_row - has_header; row < self->sample->len; row++)
    self->width = CLAMP (gs_sample_count (self->sample, row), self->width, GS_MAX_LIST_COLUMNS);

  /* Without a team, a size is more likely a town's. */
  for (GsRole role = 0;
       role < GS_N_ROLES && (role <= GS_ROLE_TEAM || self->columns[GS_ROLE_TEAM] != 0); role++)
    for (guint i = 0; gs_role_get_heading (role, i) != NULL && self->columns[role] == 0; i++)
      {
        const guint column = gs_list_find_role_heading (self, role, gs_role_get_heading (role, i));
        const gboolean is_trusted = i == 0 && role != GS_ROLE_CELL && role != GS_ROLE_SECRET
                                    && !is_size (role) && !gs_role_is_length (role);

        n_plain += i == 0 && column != 0;
        if (column != 0 && is_free (self, column) && (is_trusted || holds (self, column, role)))
          self->columns[role] = column;
      }
  return n_plain;
}

/* @role is the first of a way of giving the cell, and takes the place of the other ways. */
static void
set_key (GsListShape *self, GsRole role, guint column, guint second)
{
  for (GsRole other = 0; other <= GS_ROLE_R; other++)
    self->columns[other] = 0;
  self->columns[role] = column;
  if (role != GS_ROLE_CELL)
    self->columns[role + 1] = second;
}

static gboolean
are_cube_coordinates (const GsListShape *self, guint x, guint y, guint z)
{
  for (guint row = self->first_row; row < self->sample->len; row++)
    if (g_ascii_strtod (gs_sample_get (self->sample, row, x), NULL)
            + g_ascii_strtod (gs_sample_get (self->sample, row, y), NULL)
            + g_ascii_strtod (gs_sample_get (self->sample, row, z), NULL)
        != 0)
      return FALSE;
  return z != 0;
}

/* Keeps the surest key that the headings name. FALSE if they name none. */
static gboolean
choose_headed_key (GsListShape *self)
{
  const guint *columns = self->columns;
  const guint x = gs_list_find_heading (self, "x"), y = gs_list_find_heading (self, "y"),
              z = gs_list_find_heading (self, "z");

  if (columns[GS_ROLE_COLUMN] != 0 && columns[GS_ROLE_ROW] != 0)
    set_key (self, GS_ROLE_COLUMN, columns[GS_ROLE_COLUMN], columns[GS_ROLE_ROW]);
  else if (columns[GS_ROLE_CELL] != 0)
    set_key (self, GS_ROLE_CELL, columns[GS_ROLE_CELL], 0);
  else if (columns[GS_ROLE_Q] != 0 && columns[GS_ROLE_R] != 0)
    set_key (self, GS_ROLE_Q, columns[GS_ROLE_Q], columns[GS_ROLE_R]);
  else if (!holds (self, x, GS_ROLE_COLUMN) || !holds (self, y, GS_ROLE_ROW))
    return FALSE;
  else if (are_cube_coordinates (self, x, y, z))
    set_key (self, GS_ROLE_Q, x, z);
  else
    set_key (self, GS_ROLE_COLUMN, x, y);
  return TRUE;
}

/* Whether nearly every row gives a cell, and the cells do not repeat as a grid's costs do. */
static gboolean
is_plausible (const GsListShape *self, const GsListKey *key)
{
  const gboolean may_repeat = self->has_header || key->columns[1] == 0;

  return 4 * key->n_read >= 3 * (self->sample->len - self->first_row)
         && (may_repeat ? 2 * key->n_cells > key->n_read : 10 * key->n_cells >= 9 * key->n_read);
}

/* Tries each column of labels, and the first two columns as numbers. Takes the key that lists the
 * greatest share of its map. It has no cells if none is plausible. */
static GsListKey
choose_unheaded_key (GsListShape *self)
{
  const guint across =
      gs_list_heading_begins (self, 1, "row") || gs_list_heading_begins (self, 1, "y") ? 2 : 1;
  const GsListKey pair = gs_list_key_try (self->sample, self->first_row, across, 3 - across);
  GsListKey best = { 0 };

  set_key (self, GS_ROLE_CELL, 0, 0);
  for (guint column = 1; column <= MAX_KEY_POSITION && self->first_row < self->sample->len;
       column++)
    if (is_free (self, column) && is_label (gs_sample_get (self->sample, self->first_row, column)))
      {
        const GsListKey key = gs_list_key_try (self->sample, self->first_row, column, 0);

        if (is_plausible (self, &key) && !gs_list_heading_begins (self, best.columns[0], "hex")
            && (gs_list_heading_begins (self, column, "hex") || key.density > best.density))
          best = key;
      }

  /* A label beside its column and row may have a slip, but says more of the grid. */
  if (is_free (self, 1) && is_free (self, 2) && is_plausible (self, &pair) && best.columns[0] != 1
      && pair.density > 2 * best.density)
    best = pair;

  /* For a sheet that is said to be a list all the same. */
  if (best.n_cells == 0 && holds (self, 1, GS_ROLE_COLUMN) && holds (self, 2, GS_ROLE_ROW))
    best = (GsListKey){ { across, 3 - across } };
  else if (best.n_cells == 0 && holds (self, 1, GS_ROLE_CELL))
    best = (GsListKey){ { 1 } };
  set_key (self, best.columns[1] != 0 ? GS_ROLE_COLUMN : GS_ROLE_CELL, best.columns[0],
           best.columns[1]);
  return best;
}

/* Takes the column that most looks like terrains, if more than half of it does. Of those that a
 * heading names, it ousts only a vague one, such as "Type", without any terrain in it. */
static void
guess_terrain (GsListShape *self, guint last_column)
{
  const guint headed = self->columns[GS_ROLE_TERRAIN];
  double best = 0.5;

  if (headed != 0
      && (headed == gs_list_find_heading (self, gs_role_get_heading (GS_ROLE_TERRAIN, 0))
          || gs_list_get_contents (self, headed).n_terrains > 0))
    return;
  for (guint column = 1; column <= last_column; column++)
    if (is_free (self, column) && holds (self, column, GS_ROLE_TERRAIN))
      {
        const GsContents contents = gs_list_get_contents (self, column);

        if (contents.n_plain > best * contents.n_filled)
          {
            best = (double) contents.n_plain / contents.n_filled;
            self->columns[GS_ROLE_TERRAIN] = column;
          }
      }
  self->guesses_terrain = headed == 0;
}

/* Every cell has a terrain, while few have names and those differ. Sentences are neither. Returns
 * whether any column has words, which a sheet of bare numbers has not. */
static gboolean
guess_contents (GsListShape *self, guint last_column)
{
  guint *columns = self->columns;

  guess_terrain (self, last_column);

  gboolean has_words = columns[GS_ROLE_TERRAIN] != 0 || columns[GS_ROLE_NAME] != 0;

  for (guint column = 1; column <= last_column && columns[GS_ROLE_NAME] == 0; column++)
    if (is_free (self, column) && holds (self, column, GS_ROLE_NAME))
      {
        const GsContents contents = gs_list_get_contents (self, column);

        has_words = TRUE;
        if (4 * contents.n_sentences > contents.n_filled)
          continue;
        if (columns[GS_ROLE_TERRAIN] == 0 && gs_list_is_full_of_words (self, column))
          columns[GS_ROLE_TERRAIN] = column;
        else if (2 * contents.n_different > contents.n_filled)
          columns[GS_ROLE_NAME] = column;
      }
  for (guint column = 1; column <= last_column && !has_words && columns[GS_ROLE_COST] == 0;
       column++)
    if (is_free (self, column) && holds (self, column, GS_ROLE_COST))
      columns[GS_ROLE_COST] = column;
  return has_words;
}

/* How surely a key that no heading names is not the first columns of a grid. */
static GsListVerdict
weigh (const GsListShape *self, const GsListKey *key, gboolean has_words)
{
  if (key->n_cells == 0 || !(has_words || self->columns[GS_ROLE_COST] != 0))
    return GS_LIST_UNLIKELY;

  const char *first = gs_sample_get (self->sample, self->first_row, key->columns[0]);
  const gboolean has_labels = key->columns[1] == 0;
  const gboolean is_full = key->density > 0.75; /* the sample may end in the middle of a column */
  const gboolean is_no_cost =
      *first == '0' || g_ascii_isalpha (*first)
      || (!has_labels && MIN (key->box.first.column, key->box.first.row) <= 0);

  if (key->n_read < 2 && !(has_labels && *first == '0'))
    return GS_LIST_UNLIKELY;
  if (has_words && has_labels)
    return is_no_cost || key->columns[0] == 1 ? GS_LIST_SURE : GS_LIST_DOUBTFUL;
  if (has_words && key->density > 0.1
      && (is_no_cost || key->n_read >= (is_full ? 3 : FEWEST_SURE_ROWS)))
    return GS_LIST_SURE;
  if (has_words || self->has_header || (is_no_cost && (has_labels || is_full)))
    return GS_LIST_DOUBTFUL;
  return !has_labels && is_full && key->n_read >= 4 ? GS_LIST_POSSIBLE : GS_LIST_UNLIKELY;
}

/* "Movement" may head a terrain's cost or a piece's speed. It is the latter in a list that has
 * teams and no terrain, unless it is given for more cells than have names. */
static void
yield_cost_to_pieces (GsListShape *self)
{
  guint *columns = self->columns;
  const guint cost = columns[GS_ROLE_COST];

  if (cost == 0 || columns[GS_ROLE_TEAM] == 0 || columns[GS_ROLE_TERRAIN] != 0
      || gs_list_get_contents (self, cost).n_filled
             > gs_list_get_contents (self, columns[GS_ROLE_NAME]).n_filled)
    return;
  for (GsRole role = GS_ROLE_TEAM; role < GS_N_ROLES; role++)
    if (columns[role] == 0 && gs_list_find_role (self, role) == cost)
      {
        columns[role] = cost;
        columns[GS_ROLE_COST] = 0;
      }
}

/* A header names a key, or two roles in the plainest way. A lone "Hex" is a title. */
static gboolean
find_header (GsListShape *self)
{
  for (guint row = 0; row < MIN (self->sample->len, MAX_ROWS_ABOVE); row++)
    {
      const guint n_plain = start_at (self, row + 1, TRUE);

      if (gs_sample_count (self->sample, row) >= 2 && choose_headed_key (self))
        {
          guess_terrain (self, self->width);
          return TRUE;
        }
      if (n_plain < 2)
        continue;

      const guint hex = gs_list_find_heading (self, gs_role_get_heading (GS_ROLE_CELL, 0));

      if (hex != 0)
        set_key (self, GS_ROLE_CELL, hex, 0);
      else if (choose_unheaded_key (self).n_cells == 0)
        self->verdict = GS_LIST_DOUBTFUL;
      return TRUE;
    }
  return FALSE;
}

/* Notes and headers begin with an unknown word, and have no label. */
static gboolean
is_above_list (const GsListShape *self, guint row)
{
  for (guint column = 1; column <= MAX_KEY_POSITION; column++)
    if (is_label (gs_sample_get (self->sample, row, column)))
      return FALSE;
  return gs_glossary_is_unknown (self->glossary, gs_sample_get (self->sample, row, 1));
}

GsListShape
gs_list_find_shape (const GArray *sample, const GsGlossary *glossary)
{
  g_return_val_if_fail (sample != NULL && glossary != NULL, (GsListShape){ 0 });

  GsListShape shape = { sample, glossary };
  guint row = 0;

  if (find_header (&shape))
    {
      yield_cost_to_pieces (&shape);
      return shape;
    }
  while (row < MIN (sample->len, MAX_ROWS_ABOVE) && is_above_list (&shape, row))
    row++;

  /* Where every row is like a note, only the first can be a header. */
  if (row == MIN (sample->len, MAX_ROWS_ABOVE))
    row = sample->len > 1;

  const gboolean has_header =
      row > 0 && gs_sample_count (sample, row - 1) >= MAX (gs_sample_count (sample, row), 2);
  const guint n_plain = start_at (&shape, row, has_header);
  const GsListKey key = choose_unheaded_key (&shape);
  const char *second = gs_list_get_heading (&shape, 2);

  /* Without a key it is likely a grid, whose many columns are not worth going through. */
  const guint last_column = key.n_cells > 0 ? shape.width : MAX_KEY_POSITION;

  shape.verdict = weigh (&shape, &key, guess_contents (&shape, last_column));

  /* 1, 2, 3 or A, B, C is the margin of a grid. */
  if (has_header && n_plain == 0 && (!gs_field_is_word (second) || strlen (second) < 2))
    shape.verdict = GS_LIST_UNLIKELY;
  return shape;
}
