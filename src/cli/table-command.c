#include "config.h"

#include "cli/map-arguments.h"
#include "core/answer/table-text.h"
#include "io/base/safe-file.h"
#include "io/export/place-table-writer.h"

#include <glib/gi18n.h>

static gboolean
take_places (const GsMapArguments *arguments, char **names, GError **error)
{
  GsTicks *places = &arguments->scenario->overlays.places;
  GsCell cell;

  for (char **name = names; *name != NULL; name++)
    {
      gs_map_arguments_warn_of_clash (arguments, *name);
      if (!gs_map_parse_cell (arguments->scenario->map, *name, &cell, error))
        return gs_command_blame (error, "place");
    }
  *places = gs_ticks_make ((const char *const *) names);
  places->are_typed = TRUE;
  return gs_place_table_check_count (g_strv_length (names), error);
}

static char *
name_on_one_line (const char *name)
{
  return g_strdelimit (g_strdup (name), "\t\r\n", ' ');
}

/* JSON has cells and points, and the text the map's own terms. */
static void
report_figure (GsReport *report, const GsAnswer *answer, GsFigure figure)
{
  const GsPlaceTable *table = answer->table;
  const GsAmount scale = gs_figure_get_scale (answer->scenario, figure);
  const char *unit = gs_figure_get_unit (answer->scenario, figure);
  g_autofree char *title = gs_figure_to_title (answer->scenario, figure);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (texts,
                   unit != NULL ? g_strdup_printf ("%s (%s)", title, unit) : g_strdup (title));
  for (guint to = 0; to < table->count; to++)
    g_ptr_array_add (texts, name_on_one_line (table->names[to]));
  gs_report_open (report, gs_figure_choices[figure].word, '[');
  for (guint from = 0; from < table->count; from++)
    {
      g_ptr_array_add (texts, name_on_one_line (table->names[from]));
      gs_report_open (report, NULL, '[');
      for (guint to = 0; to < table->count; to++)
        {
          const GsTableEntry *entry = gs_place_table_get_entry (table, from, to);
          const GsTableEntry scaled = gs_place_table_get_scaled (table, from, to, scale);
          GsAmount amount;
          const gboolean is_known = gs_table_entry_get_figure (entry, figure, &amount);

          gs_report_amount (report, NULL, is_known, amount);
          g_ptr_array_add (texts, gs_table_entry_to_display (&scaled, figure));
        }
      gs_report_close (report, ']');
    }
  gs_report_close (report, ']');
  gs_report_table (report, texts, table->count + 1);
}

/* With the figures from @first to @last. */
static gboolean
print_table (const GsAnswer *answer, GsFigure first, GsFigure last, gboolean is_json,
             GError **error)
{
  const GsPlaceTable *table = answer->table;
  GsReport report = gs_report_begin (NULL, is_json);

  gs_report_open (&report, "places", '[');
  for (guint i = 0; i < table->count; i++)
    gs_report_string (&report, NULL, table->names[i]);
  gs_report_close (&report, ']');
  for (GsFigure figure = first; figure <= last; figure++)
    {
      if (figure > first)
        gs_report_line (&report, "\n");
      report_figure (&report, answer, figure);
    }
  return gs_report_end (&report, error);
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

gboolean
gs_table_command (GsCommandLine *line, GError **error)
{
  GStrv names = NULL;
  const char *figure_word = NULL;
  const char *output = NULL;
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

  if (!gs_command_parse_map (line, entries, &arguments, error))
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
  const GsFigure first = shows_all ? GS_FIGURE_DISTANCE : (GsFigure) chosen;
  const GsFigure last = shows_all ? GS_FIGURE_TURNS : (GsFigure) chosen;

  arguments.scenario->overlays.figure = last;
  if (names != NULL && !take_places (&arguments, names, error))
    return FALSE;

  const GsQuestion question = { GS_SHOW_TABLE, .progress = gs_command_show_progress };
  g_autoptr (GsAnswer) answer = gs_answer_new (arguments.scenario, &question, NULL, NULL);

  gs_command_clear_progress ();
  if (!gs_answer_check (answer, error))
    return FALSE;
  if (answer->table->count == 0)
    return gs_command_refuse (error, "place", _ ("The map has no places: give some cells"));
  if (file != NULL
      && !gs_place_table_save (answer->table, (GsFigure) chosen, NULL, format, has_decimal_comma,
                               file, error))
    return FALSE;
  return ((file != NULL && !arguments.wants_json)
          || print_table (answer, first, last, arguments.wants_json, error))
         && check_whole (answer->table, error);
}
