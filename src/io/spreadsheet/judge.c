#include "config.h"

#include "io/spreadsheet/judge.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "io/base/safe-file.h"
#include "io/base/text-decode.h"
#include "io/spreadsheet/list-headings.h"

#include <glib/gi18n.h>
#include <string.h>

#define FEWEST_STRANGE 5 /* unknown words, for anything to be concluded from them */
#define FEWEST_ROWS 4
#define FEWEST_INVENTED 1000
#define MOST_CELLS_PER_ROW 10

typedef struct
{
  gboolean is_unknown;
  gsize home; /* its column; 0 once it was met in two */
  guint count;
} Word;

typedef struct
{
  guint n_filled;
  guint n_unknown;

  /* Unknown words that keep to one column. A map's terrains spread over its columns, in whatever
   * language, while each column of a table has words of its own. */
  guint n_strays;
  gsize sentence_line; /* or 0 */
  gboolean has_code;   /* a field with the punctuation of a program or its settings */
} Census;

GsSheetAnswer
gs_answer_with_kind (GsSheetKind kind)
{
  return (GsSheetAnswer){ _ (gs_sheet_kinds[kind].title), { TRUE, kind } };
}

gboolean
gs_sheet_ask (GsSheet *self, gsize line, const char *question, GsSheetAnswer first,
              GsSheetAnswer second, GError **error)
{
  g_return_val_if_fail (self != NULL && question != NULL, FALSE);

  self->reading->answers[0] = first;
  self->reading->answers[1] = second;
  return gs_fail (error, GS_ERROR_FORMAT, "%s", question) || gs_blame_line (error, line);
}

gboolean
gs_sheet_ask_if_list (GsSheet *self, gsize line, const char *question, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  const GsSheetKind kind = self->reading->kind;

  self->reading->kind = GS_SHEET_LIST;
  return gs_sheet_ask (self, line, question, gs_answer_with_kind (GS_SHEET_LIST),
                       gs_answer_with_kind (kind), error);
}

static void
count_field (Census *census, GHashTable *words, const GsGlossary *glossary, const GsSampleRow *row,
             guint column)
{
  char *field = row->fields->pdata[column - 1];
  Word *word = g_hash_table_lookup (words, field);

  /* With only one column, what counts is whether a word is repeated at all. */
  const gsize home = row->width > 1 ? column : row->start.line;

  if (word == NULL)
    {
      word = g_new (Word, 1);
      *word = (Word){ gs_field_is_word (field) && !gs_glossary_can_guess (glossary, field), home };
      g_hash_table_insert (words, field, word);
      census->has_code |= strlen (field) > 1 && strpbrk (field, "={}:") != NULL
                          && gs_glossary_is_unknown (glossary, field);
      if (census->sentence_line == 0 && gs_field_is_sentence (field)
          && gs_glossary_is_unknown (glossary, field))
        census->sentence_line = row->start.line;
    }
  census->n_filled++;
  if (!word->is_unknown)
    return;

  census->n_unknown++;
  if (word->home == home)
    {
      word->count++;
      census->n_strays++;
    }
  else
    {
      census->n_strays -= word->count;
      *word = (Word){ .is_unknown = TRUE };
    }
}

/* Any text can be cut into fields, so a file that is not named like a sheet must look like one.
 * Unknown words do if they fill a block, and the ending is not some other program's. */
static gboolean
is_foreign (const Census *census, GFile *file, gboolean is_block)
{
  g_autofree char *name = file != NULL ? g_file_get_basename (file) : g_strdup ("");
  const gboolean is_plain = strchr (name, '.') == NULL || gs_file_has_ending (file, ".txt");

  if (!is_plain && (gs_file_has_ending (file, ".csv") || gs_file_has_ending (file, ".tsv")))
    return FALSE;
  return census->has_code || (2 * census->n_unknown > census->n_filled && !(is_block && is_plain));
}

gboolean
gs_judge_grid (GsSheet *sheet, const GArray *sample, guint first_column, gboolean is_block,
               GError **error)
{
  g_return_val_if_fail (sheet != NULL && sample != NULL, FALSE);

  g_autoptr (GHashTable) words = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  Census census = { 0 };

  for (guint row = 0; row < sample->len; row++)
    for (guint column = first_column; column <= gs_sample_count (sample, row); column++)
      if (*gs_sample_get (sample, row, column) != '\0')
        count_field (&census, words, sheet->glossary, gs_sample_get_row (sample, row), column);

  if (sheet->reading->kind == GS_SHEET_GRID && is_foreign (&census, sheet->source->file, is_block))
    return gs_fail (error, GS_ERROR_FORMAT,
                    _ ("This is not a kind of file that Gridstep reads, or it is damaged"));
  if (census.sentence_line != 0)
    return gs_sheet_ask_if_list (sheet, census.sentence_line,
                                 _ ("With a field for each cell, a sentence would be a terrain."),
                                 error);
  if (census.n_strays >= FEWEST_STRANGE && 3 * census.n_strays >= census.n_filled
      && 3 * census.n_strays > 2 * census.n_unknown)
    return gs_sheet_ask_if_list (sheet, sheet->reading->first_line,
                                 _ ("With a field for each cell, many would be unknown terrains."),
                                 error);
  return TRUE;
}

static gboolean
has_rival (const GsListShape *shape)
{
  for (guint column = 1; column <= shape->width; column++)
    if (column != shape->columns[GS_ROLE_TERRAIN] && gs_list_is_full_of_words (shape, column))
      return TRUE;
  return FALSE;
}

static gboolean
mostly_differ (const GsContents *contents)
{
  return 4 * contents->n_different > 3 * contents->n_filled;
}

/* Unknown words may be the terrains of another language. But terrains repeat, and without a heading
 * they may as well be writers where another column is full of text too. */
static gboolean
are_strange (const GsListShape *shape, const GsContents *contents)
{
  const guint n_known = shape->guesses_terrain ? contents->n_plain : contents->n_terrains;

  return 2 * n_known < contents->n_words
         && ((contents->n_different >= (shape->guesses_terrain ? FEWEST_ROWS : FEWEST_STRANGE)
              && mostly_differ (contents))
             || (shape->guesses_terrain && has_rival (shape)));
}

gboolean
gs_judge_list_terrains (GsSheet *sheet, const GsListShape *shape, GError **error)
{
  g_return_val_if_fail (sheet != NULL && shape != NULL, FALSE);

  const guint *columns = sheet->reading->columns;
  const GsContents contents = gs_list_get_contents (shape, columns[GS_ROLE_TERRAIN]);
  const gboolean has_sentences = 4 * contents.n_sentences > contents.n_filled;

  if (sheet->choices->columns[GS_ROLE_TERRAIN] != NULL
      || !(has_sentences || (columns[GS_ROLE_COST] == 0 && are_strange (shape, &contents))))
    return TRUE;

  g_autofree char *question =
      g_strdup_printf (has_sentences ? _ ("“%s” would make terrains of sentences.")
                                     : _ ("“%s” would make mostly unknown terrains."),
                       (const char *) sheet->reading->titles->pdata[columns[GS_ROLE_TERRAIN] - 1]);
  GsSheetAnswer yes = { _ ("They Are Terrains") }, no = { _ ("Leave Them Out") };

  yes.change.columns[GS_ROLE_TERRAIN] = gs_column_to_choice (columns[GS_ROLE_TERRAIN]);
  no.change.columns[GS_ROLE_TERRAIN] = gs_column_to_choice (0);
  if (!has_sentences && mostly_differ (&contents) && columns[GS_ROLE_NAME] == 0)
    {
      no.title = _ ("They Are Places");
      no.change.columns[GS_ROLE_NAME] = yes.change.columns[GS_ROLE_TERRAIN];
    }
  return gs_sheet_ask (sheet, sheet->reading->first_line, question, yes, no, error);
}

/* Axial numbers that fill a rectangle make a slanting map, which few people draw. */
static gboolean
judge_axial (GsSheet *sheet, const GsListShape *shape, const GsCoverage *coverage, GError **error)
{
  const guint *columns = sheet->reading->columns;
  const gint64 rectangle = gs_box_count (coverage->numbers);
  GsSheetAnswer offset = { _ ("Column and Row") }, axial = { _ ("Axial q and r") };

  if (columns[GS_ROLE_Q] == 0 || sheet->choices->columns[GS_ROLE_Q] != NULL
      || gs_list_find_heading (shape, "s") != 0 || gs_list_find_heading (shape, "z") != 0
      || 10 * coverage->n_rows < 9 * rectangle || gs_box_count (sheet->map->bounds) == rectangle)
    return TRUE;

  for (int i = 0; i < 2; i++)
    offset.change.columns[GS_ROLE_COLUMN + i] = axial.change.columns[GS_ROLE_Q + i] =
        gs_column_to_choice (columns[GS_ROLE_Q + i]);
  return gs_sheet_ask (sheet, sheet->reading->first_line,
                       _ ("q and r fill a rectangle, so they could be column and row."), offset,
                       axial, error);
}

/* A list of places leaves most cells out, but one of terrains should not. Where x and y go in
 * steps, they are more likely lengths. */
static gboolean
invents_cells (const GsSheet *sheet, const GsListShape *shape, const GsCoverage *coverage)
{
  const guint *columns = sheet->reading->columns;
  const gint64 n_cells = gs_box_count (sheet->map->bounds);

  if (columns[GS_ROLE_COLUMN] != 0 && columns[GS_ROLE_COLUMN] == gs_list_find_heading (shape, "x")
      && coverage->n_rows >= FEWEST_ROWS
      && MIN (coverage->strides.column, coverage->strides.row) > 1)
    return TRUE;
  return (columns[GS_ROLE_TERRAIN] != 0 || columns[GS_ROLE_COST] != 0)
         && n_cells > MAX (FEWEST_INVENTED, MOST_CELLS_PER_ROW * coverage->n_rows);
}

gboolean
gs_judge_list_cells (GsSheet *sheet, const GsListShape *shape, const GsCoverage *coverage,
                     GError **error)
{
  g_return_val_if_fail (sheet != NULL && shape != NULL && coverage != NULL, FALSE);

  if (sheet->choices->has_kind || sheet->choices->columns[GS_ROLE_CELL] != NULL
      || sheet->choices->columns[GS_ROLE_COLUMN] != NULL || !invents_cells (sheet, shape, coverage))
    return judge_axial (sheet, shape, coverage, error);

  g_autofree char *columns = gs_count_to_display (gs_box_columns (sheet->map->bounds));
  g_autofree char *rows = gs_count_to_display (gs_box_rows (sheet->map->bounds));
  g_autofree char *listed = gs_count_to_display (coverage->n_rows);
  g_autofree char *question =
      g_strdup_printf (_ ("The map would have %s × %s cells, of which the sheet lists only %s."),
                       columns, rows, listed);

  return gs_sheet_ask (sheet, sheet->reading->first_line, question,
                       (GsSheetAnswer){ _ ("The Rest Is Ground"), { TRUE, GS_SHEET_LIST } },
                       (GsSheetAnswer){ NULL }, error);
}
