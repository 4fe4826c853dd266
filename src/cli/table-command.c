#include "config.h"

#include "cli/command.h"

#include "cli/json.h"
#include "cli/map-arguments.h"
#include "cli/progress.h"
#include "core/answer/answer.h"
#include "core/base/amount-text.h"
#include "io/base/safe-file.h"
#include "io/export/place-table-writer.h"

#include <glib/gi18n.h>

#define GUTTER 2

static GArray *
find_cells (const GsMapArguments *arguments, char **names, GError **error)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (GsCell));

  for (gsize i = 0; names[i] != NULL; i++)
    {
      GsCell cell;

      gs_map_arguments_warn_of_clash (arguments, names[i]);
      if (!gs_map_parse_cell (arguments->scenario->map, names[i], &cell, error))
        return NULL;
      g_array_append_val (cells, cell);
    }
  return g_steal_pointer (&cells);
}

static void
append_json_matrix (GString *json, const GsPlaceTable *table, GsFigure figure)
{
  g_string_append_printf (json, ", \"%s\": [", gs_figure_choices[figure].word);
  for (guint from = 0; from < table->count; from++)
    for (guint to = 0; to < table->count; to++)
      {
        GsAmount amount;

        g_string_append (json, to > 0 ? ", " : from > 0 ? "], [" : "[");
        if (gs_table_entry_get_figure (gs_place_table_get_entry (table, from, to), figure, &amount))
          gs_json_append_amount (json, amount);
        else
          g_string_append (json, "null");
      }
  g_string_append (json, "]]");
}

static void
append_json (GString *json, const GsPlaceTable *table)
{
  g_string_append (json, "{\"places\": [");
  for (guint i = 0; i < table->count; i++)
    gs_json_append_string (g_string_append (json, i > 0 ? ", " : ""), table->names[i]);
  g_string_append_c (json, ']');
  for (GsFigure figure = 0; figure < GS_N_FIGURES; figure++)
    append_json_matrix (json, table, figure);
  g_string_append (json, "}\n");
}

/* In the columns of a terminal. */
static int
measure_text (const char *text)
{
  int width = 0;

  for (const char *next = text; *next != '\0'; next = g_utf8_next_char (next))
    if (!g_unichar_iszerowidth (g_utf8_get_char (next)))
      width += 1 + g_unichar_iswide (g_utf8_get_char (next));
  return width;
}

/* Row and column 0 are the headings. */
static char *
get_text (const GsPlaceTable *table, GsFigure figure, guint row, guint column)
{
  if (row > 0 && column > 0)
    return gs_table_entry_to_display (gs_place_table_get_entry (table, row - 1, column - 1),
                                      figure);
  if (row == column)
    return g_strdup (_ (gs_figure_choices[figure].title));
  return g_strdelimit (g_strdup (table->names[row + column - 1]), "\t\r\n", ' ');
}

static void
append_text (GString *text, const GsPlaceTable *table, GsFigure figure)
{
  g_autofree int *widths = g_new0 (int, table->count + 1);

  for (guint row = 0; row <= table->count; row++)
    for (guint column = 0; column <= table->count; column++)
      {
        g_autofree char *cell = get_text (table, figure, row, column);

        widths[column] = MAX (widths[column], measure_text (cell));
      }
  g_string_append (text, text->len > 0 ? "\n" : "");
  for (guint row = 0; row <= table->count; row++)
    for (guint column = 0; column <= table->count; column++)
      {
        g_autofree char *cell = get_text (table, figure, row, column);
        const int room = widths[column] - measure_text (cell);

        if (column == 0)
          g_string_append_printf (text, "%s%*s", cell, room, "");
        else
          g_string_append_printf (text, "%*s%s", room + GUTTER, "", cell);
        g_string_append (text, column == table->count ? "\n" : "");
      }
}

/* A script must not take a refused search for "no route". */
static gboolean
check_whole (const GsPlaceTable *table, GError **error)
{
  for (guint i = 0; i < table->count * table->count; i++)
    if (table->entries[i].journey.is_refused)
      return gs_fail (
          error, GS_ERROR_LIMIT,
          _ ("The search from “%s” to “%s” would go past the limit of 16,777,216 cells"),
          table->names[i / table->count], table->names[i % table->count]);
  return TRUE;
}

static void
show_progress (double fraction, gpointer line)
{
  gs_progress_line_update (line, fraction);
}

static GsPlaceTable *
measure (const GsMapArguments *arguments, const GsMover *mover, char **names, GError **error)
{
  const GsScenario *scenario = arguments->scenario;
  g_autoptr (GArray) cells = names != NULL ? find_cells (arguments, names, error)
                                           : gs_scenario_list_table_cells (scenario);
  GsProgressLine line;

  if (cells == NULL)
    {
      gs_command_blame (error, "place");
      return NULL;
    }
  gs_progress_line_init (&line, FALSE);

  g_autoptr (GsPlaceTable) table =
      gs_place_table_new (scenario->map, mover, cells, NULL, show_progress, &line, error);

  gs_progress_line_clear (&line);
  if (table == NULL || table->count > 0)
    return g_steal_pointer (&table);
  gs_command_refuse (error, "place", _ ("The map has no places: give some cells"));
  return NULL;
}

gboolean
gs_table_command (int argc, char **argv, GError **error)
{
  g_auto (GStrv) names = NULL;
  g_autofree char *figure_word = NULL;
  g_autofree char *output = NULL;
  gboolean has_decimal_comma = FALSE;
  const GOptionEntry entries[] = {
    { "place", 0, 0, G_OPTION_ARG_STRING_ARRAY, &names,
      N_ ("A place or cell to measure between; by default those ticked, or all"), N_ ("NAME") },
    { "figure", 0, 0, G_OPTION_ARG_STRING, &figure_word,
      N_ ("The one table to print or write; a file gets distance by default"),
      "distance|cost|turns" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The table to write: .csv or .tsv"),
      N_ ("FILE") },
    { "decimal-comma", 0, 0, G_OPTION_ARG_NONE, &has_decimal_comma,
      N_ ("Write 1,5 for 1.5, with semicolons between the fields of CSV") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GsMapArguments) arguments = { 0 };

  if (!gs_command_parse_map (argc, argv, entries, &arguments, error))
    return FALSE;

  const int chosen = figure_word != NULL ? gs_choice_parse (gs_figure_choices, figure_word, error)
                                         : GS_FIGURE_DISTANCE;
  g_autoptr (GFile) file = output != NULL ? g_file_new_for_commandline_arg (output) : NULL;

  if (chosen < 0)
    return gs_command_blame (error, "figure");
  if (file != NULL && !gs_map_arguments_check_output (&arguments, file, FALSE, error))
    return FALSE;

  const GsFormat format =
      file != NULL && gs_file_has_ending (file, ".tsv") ? GS_FORMAT_TSV : GS_FORMAT_CSV;
  GsFormat other;
  const GsEnding ending =
      file != NULL ? gs_format_judge_ending (format, output, &other) : GS_ENDING_NONE;

  if (ending == GS_ENDING_OTHER_FORMAT || ending == GS_ENDING_UNKNOWN)
    return gs_command_refuse (error, "output", _ ("A table is written as .csv or .tsv"));

  /* JSON always has every figure. */
  const gboolean shows_all = arguments.wants_json || (figure_word == NULL && file == NULL);
  const GsMover *mover =
      shows_all || chosen != GS_FIGURE_DISTANCE ? arguments.scenario->mover : NULL;
  g_autoptr (GsPlaceTable) table = measure (&arguments, mover, names, error);
  g_autoptr (GString) text = g_string_new (NULL);

  if (table == NULL
      || (file != NULL
          && !gs_place_table_save (table, (GsFigure) chosen, format, has_decimal_comma, file,
                                   error)))
    return FALSE;
  if (arguments.wants_json)
    append_json (text, table);
  for (int figure = 0; figure < GS_N_FIGURES && !arguments.wants_json && file == NULL; figure++)
    if (shows_all || figure == chosen)
      append_text (text, table, (GsFigure) figure);
  return gs_command_flush (text, error) && check_whole (table, error);
}
