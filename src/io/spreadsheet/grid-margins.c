#include "config.h"

#include "io/spreadsheet/grid-margins.h"

#include "core/base/error.h"
#include "core/grid/label.h"
#include "io/base/draft.h"
#include "io/base/text-decode.h"
#include "io/spreadsheet/judge.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_TITLES 10
#define MAX_LETTERS 3
#define FEWEST_ALONE 3 /* numbers in a row, for one margin without the other to be suspected */

/* Fields that count up or down by one. */
typedef struct
{
  gint64 first;
  gint64 step;
  gint64 length;
  gboolean has_letters;
  gboolean is_broken;
} Run;

/* The most fields in a row below the first, or 0 if one of them is @word. */
static guint
measure_rest (const GArray *sample, const char *word)
{
  guint widest = 0;

  for (guint row = 1; row < sample->len; row++)
    {
      for (guint column = 1; column <= gs_sample_count (sample, row); column++)
        if (g_ascii_strcasecmp (gs_sample_get (sample, row, column), word) == 0)
          return 0;
      widest = MAX (widest, gs_sample_get_row (sample, row)->width);
    }
  return widest;
}

/* A title is an unknown word that no cell repeats, or a phrase, on a line narrower than the grid.
 * But a spreadsheet pads a one-word title with empty fields, just as it does a row. */
static gboolean
may_be_title (const GArray *sample, const GsGlossary *glossary, gboolean *is_sure)
{
  const GsSampleRow *row = gs_sample_get_row (sample, 0);
  const char *text = gs_sample_get (sample, 0, 1);
  const gboolean is_phrase = strpbrk (text, " :") != NULL;

  if (*text == '\0' || row->end.unclosed_line != 0 || !gs_glossary_is_unknown (glossary, text)
      || (row->fields->len > 1 && !is_phrase))
    return FALSE;

  const guint width = measure_rest (sample, text);
  guint n_filled = 0, n_known = 0;

  for (guint column = 1; column <= row->fields->len; column++)
    {
      const char *field = gs_sample_get (sample, 0, column);

      n_filled += *field != '\0';
      n_known += !gs_glossary_is_unknown (glossary, field);
    }
  *is_sure = n_known == 0 && (is_phrase || row->width == 1);
  return width > 0 && n_filled < MAX (width, is_phrase ? 2 : 1)
         && (n_known == 0 || row->width < width);
}

static gboolean
ask_if_title (GsSheet *sheet, const char *question, GError **error)
{
  const gsize line = sheet->top.line;

  return gs_sheet_ask (sheet, line, question,
                       (GsSheetAnswer){ _ ("Leave It Out"), { .first_line = line + 1 } },
                       (GsSheetAnswer){ _ ("Read It as Cells"), { .first_line = line } }, error);
}

/* Moves the top of @sheet past titles and blank lines, with a warning for each title. Asks where a
 * line could as well be a row. */
static gboolean
skip_titles (GsSheet *sheet, GArray *sample, GError **error)
{
  GsCsvCursor *top = &sheet->top;
  gboolean is_sure = FALSE;

  for (int n_titles = 0; n_titles < MAX_TITLES && sample->len > 0; n_titles++)
    {
      while (top->next[strspn (top->next, top->separator == '\t' ? " " : " \t")] == '\n')
        gs_csv_skip_to_line (top, top->line + 1);
      if (top->line < gs_sample_get_row (sample, 0)->start.line && !top->is_fenced)
        return n_titles == 0
               || ask_if_title (sheet,
                                _ ("An empty row under a title could be a gap or a row of ground."),
                                error);
      if (!may_be_title (sample, sheet->glossary, &is_sure))
        break;

      g_autofree char *shown = gs_shorten_text (gs_sample_get (sample, 0, 1));
      g_autofree char *question =
          g_strdup_printf (_ ("“%s” could be a title or a terrain."), shown);

      if (!is_sure)
        return ask_if_title (sheet, question, error);
      gs_opened_map_warn (sheet->opened, _ ("Line %lu: “%s” was taken for a title and left out."),
                          (gulong) top->line, shown);
      *top = gs_sample_get_row (sample, 0)->end;
      g_array_remove_index (sample, 0);
    }
  return TRUE;
}

static gboolean
read_number (const char *field, gboolean has_letters, gint64 *number)
{
  if (!has_letters)
    return gs_field_to_whole (field, number);

  g_autofree char *label = g_strconcat (field, "1", NULL);
  gint64 row = 0;

  return strlen (field) <= MAX_LETTERS && gs_label_parse (GS_LABELS_LETTERS, label, number, &row)
         && row == 1;
}

static void
extend (Run *run, const char *field)
{
  gint64 number = 0;

  if (run->length == 0)
    run->has_letters = g_ascii_isalpha (*field);
  run->is_broken |= !read_number (field, run->has_letters, &number);
  if (run->length == 0)
    run->first = number;
  else if (run->length == 1)
    run->step = number < run->first ? -1 : 1;
  run->is_broken |= number != run->first + run->step * run->length++;
}

/* Along the first row, or else down the first column, less @n_skipped fields. */
static Run
read_run (const GArray *sample, gboolean is_top, guint n_skipped)
{
  const guint end = is_top ? gs_sample_count (sample, 0) : sample->len;
  Run run = { 0 };

  for (guint i = n_skipped; i < end && !run.is_broken; i++)
    extend (&run, is_top ? gs_sample_get (sample, 0, i + 1) : gs_sample_get (sample, i, 1));

  /* Only rows may count down, and letters that count up start at A. */
  run.is_broken |= run.length < 2 || (run.step < 0 ? is_top : run.has_letters && run.first != 1);
  return run;
}

static gboolean
has_only_words (const GArray *sample, guint first_row, guint first_column)
{
  gboolean has_any = FALSE;

  for (guint row = first_row; row < sample->len; row++)
    for (guint column = first_column; column <= gs_sample_count (sample, row); column++)
      {
        if (g_ascii_isdigit (*gs_sample_get (sample, row, column)))
          return FALSE;
        has_any = TRUE;
      }
  return has_any;
}

static void
take_margins (GsSheet *sheet, const Run *top, const Run *side, GsMargins *margins)
{
  GsMap *map = sheet->map;
  const gint64 first_row = side != NULL ? side->first : top->first;

  map->rows_up = side != NULL && side->step < 0;
  *margins = (GsMargins){
    .first = { top != NULL ? top->first : MIN (side->first, 1),
               map->rows_up ? -first_row : first_row },
    .n_columns = top != NULL ? top->length : 0,
    .has_side = side != NULL,
    .has_side_letters = side != NULL && side->has_letters,
  };
  if (margins->has_side_letters || (top != NULL && top->has_letters))
    {
      map->notation = GS_NOTATION_LABEL;
      map->labels = GS_LABELS_LETTERS;
      map->row_first = top == NULL || !top->has_letters;
    }
  else if (sheet->source->base->map->notation == GS_NOTATION_LABEL)
    map->notation = GS_NOTATION_LABEL;
  sheet->reading->kind = GS_SHEET_NUMBERED;
  gs_opened_map_warn (sheet->opened, _ ("The margins were taken for the numbers of the cells."));
}

gboolean
gs_margins_read (GsSheet *sheet, GArray *sample, GsMargins *margins, GError **error)
{
  g_return_val_if_fail (sheet != NULL && sample != NULL && margins != NULL, FALSE);

  const GsSheetChoices *choices = &sheet->source->sheet;

  if (choices->first_line == 0 && !skip_titles (sheet, sample, error))
    return FALSE;
  sheet->reading->first_line = sheet->top.line;
  if (sample->len == 0 || (choices->has_kind && choices->kind == GS_SHEET_GRID))
    return TRUE;

  /* Between spaces, the empty corner is no field. */
  const GsSampleRow *first = gs_sample_get_row (sample, 0);
  const gboolean lacks_corner = sheet->top.separator == ' ' && sample->len > 1
                                && first->fields->len < gs_sample_count (sample, 1);
  const Run top = read_run (sample, TRUE, !lacks_corner), side = read_run (sample, FALSE, 1);
  const Run top_alone = read_run (sample, TRUE, 0), side_alone = read_run (sample, FALSE, 0);
  const char *corner = gs_sample_get (sample, 0, 1);
  const gboolean has_open_corner =
      lacks_corner || *corner == '\0' || gs_glossary_is_unknown (sheet->glossary, corner);
  const char *question = _ ("The numbers at the edge of the sheet could be a margin or costs.");
  const Run *taken_top = NULL, *taken_side = NULL;
  gboolean is_sure = choices->has_kind;

  /* Numbers among numbers are costs, unless the corner shows that they are not. */
  if (!top.is_broken && !side.is_broken
      && (is_sure || has_open_corner || top.has_letters || has_only_words (sample, 1, 2)))
    {
      taken_top = &top;
      taken_side = &side;
      is_sure |= has_open_corner || top.has_letters;
    }
  else if (!top_alone.is_broken && sample->len > 1
           && (is_sure || top_alone.has_letters
               || (top_alone.length >= FEWEST_ALONE && has_only_words (sample, 1, 1))))
    {
      taken_top = &top_alone;
      is_sure |= top_alone.has_letters && top_alone.length >= FEWEST_ALONE;
    }
  else if (!side_alone.is_broken
           && (is_sure || (side_alone.length >= FEWEST_ALONE && has_only_words (sample, 0, 2))))
    taken_side = &side_alone;
  else if (*corner == '\0' && !top.is_broken && top.length >= FEWEST_ALONE && sample->len > 1
           && (top.has_letters || has_only_words (sample, 1, 2) || side.length >= FEWEST_ALONE))
    {
      /* A side margin with a slip in it or a key below it, which the reading of its rows will name.
       */
      taken_top = &top;
      taken_side = &side;
      is_sure |= top.has_letters || has_only_words (sample, 1, 2);
    }
  else if (is_sure)
    return gs_fail (error, GS_ERROR_FORMAT,
                    _ ("Neither the first row nor the first column counts 1, 2, 3 or A, B, C"))
           || gs_blame_line (error, first->start.line);
  else
    return TRUE;

  if (!is_sure)
    return gs_sheet_ask (sheet, first->start.line, question,
                         (GsSheetAnswer){ _ ("A Margin"), { TRUE, GS_SHEET_NUMBERED } },
                         gs_answer_with_kind (GS_SHEET_GRID), error);
  if (taken_top != NULL)
    {
      sheet->top = first->end;
      g_array_remove_index (sample, 0);
    }
  take_margins (sheet, taken_top, taken_side, margins);
  return TRUE;
}

gboolean
gs_margins_check_side (const GsMargins *self, const GsMap *map, const char *field, gint64 row,
                       GError **error)
{
  g_return_val_if_fail (self != NULL && map != NULL && field != NULL, FALSE);

  gint64 number = 0;

  if (read_number (field, self->has_side_letters, &number) && number == (map->rows_up ? -row : row))
    return TRUE;

  g_autofree char *shown = gs_shorten_text (field);

  return gs_fail (error, GS_ERROR_FORMAT, _ ("“%s” in the margin does not follow the row above"),
                  shown);
}
