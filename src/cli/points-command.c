#include "config.h"

#include "cli/command.h"
#include "cli/progress.h"
#include "core/error.h"
#include "core/points/point-input.h"
#include "core/unit.h"
#include "io/export/export.h"

#include <glib/gi18n.h>
#include <signal.h>

typedef struct
{
  char *inputs[GS_N_INPUTS];
  char *format;
  char *output;
  gboolean has_decimal_comma;
} Given;

typedef struct
{
  GsProgressLine line;
  GCancellable *cancellable;
} Watch;

static const int ending_signals[] = { SIGINT, SIGTERM, SIGHUP };
static volatile sig_atomic_t caught_signal;

static void
given_clear (Given *given)
{
  for (GsInput input = 0; input < GS_N_INPUTS; input++)
    g_free (given->inputs[input]);
  g_free (given->format);
  g_free (given->output);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Given, given_clear)

/* "The summary: one, two (the default)" */
static const char *
describe (GStringChunk *strings, const char *summary, const GsChoice *choices, const char *fallback)
{
  g_autoptr (GString) help = g_string_new (summary);

  for (int i = 0; choices != NULL && choices[i].word != NULL; i++)
    g_string_append_printf (help, "%s%s", i > 0 ? ", " : ": ", choices[i].word);
  if (fallback != NULL)
    {
      g_string_append_c (help, ' ');
      g_string_append_printf (help, _ ("(default: %s)"), fallback);
    }
  return g_string_chunk_insert (strings, help->str);
}

static gboolean
parse_arguments (int argc, char **argv, Given *given, GError **error)
{
  g_autoptr (GStringChunk) strings = g_string_chunk_new (1024);
  GOptionEntry entries[] = {
    [GS_N_INPUTS] = { "format", 0, 0, G_OPTION_ARG_STRING, &given->format,
                      describe (strings, _ ("The format, unless the output’s ending gives it"),
                                gs_format_get_choices (), "csv"),
                      N_ ("WORD") },
    { "decimal-comma", 0, 0, G_OPTION_ARG_NONE, &given->has_decimal_comma,
      N_ ("Write decimal commas in CSV and TSV, and semicolons between the fields of CSV") },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &given->output,
      N_ ("The file to write, in place of standard output"), N_ ("FILE") },
    { NULL },
  };

  for (GsInput input = 0; input < GS_N_INPUTS; input++)
    {
      const GsInputInfo *info = gs_input_get_info (input);

      entries[input] = (GOptionEntry){
        .long_name = info->key,
        .arg = G_OPTION_ARG_STRING,
        .arg_data = &given->inputs[input],
        .description = describe (strings, _ (info->summary), info->choices, info->fallback),
        .arg_description = info->placeholder != NULL ? info->placeholder : N_ ("WORD"),
      };
    }
  return gs_command_parse (argc, argv, entries, error);
}

/* Without --unit, "--side 1in" asks for inches. */
static void
infer_unit (Given *given)
{
  for (GsInput input = GS_INPUT_SIDE; input <= GS_INPUT_HEIGHT; input++)
    {
      g_autofree char *unit = NULL;
      GsAmount length;

      if (given->inputs[GS_INPUT_UNIT] == NULL && given->inputs[input] != NULL
          && gs_length_parse (given->inputs[input], &length, &unit, NULL) && unit != NULL
          && *unit != '\0')
        given->inputs[GS_INPUT_UNIT] = g_steal_pointer (&unit);
    }
}

static gboolean
check_use (const Given *given, GsInput input, const GsPointGrid *grid, GError **error)
{
  const gboolean has_both_sides =
      given->inputs[GS_INPUT_WIDTH] != NULL && given->inputs[GS_INPUT_HEIGHT] != NULL;

  if (!gs_input_applies (input, grid) && !gs_input_is_size (input))
    return gs_fail (error, GS_ERROR_VALUE, _ ("Only --grid rectangle has two sides"));
  if (grid->shape == GS_SHAPE_RECTANGLE && input >= GS_INPUT_SIDE && input <= GS_INPUT_HEIGHT
      && (gs_input_is_size (input) || !has_both_sides))
    return gs_fail (error, GS_ERROR_VALUE, _ ("A rectangle is sized by --width and --height"));
  for (GsInput other = GS_INPUT_SIDE; gs_input_is_size (input) && other < input; other++)
    if (given->inputs[other] != NULL)
      return gs_fail (error, GS_ERROR_VALUE, _ ("The size is already given by --%s"),
                      gs_input_get_info (other)->key);
  return TRUE;
}

static gboolean
read_grid (const Given *given, GsPointGrid *grid, GError **error)
{
  gs_point_grid_init (grid);
  for (GsInput input = 0; input < GS_N_INPUTS; input++)
    if (given->inputs[input] != NULL
        && (!gs_point_grid_set_input (grid, input, given->inputs[input], error)
            || !check_use (given, input, grid, error)))
      return gs_command_blame (error, gs_input_get_info (input)->key);
  return gs_point_count_check (gs_point_grid_count (grid), error)
         || gs_command_blame (error, "columns");
}

static gboolean
match_ending (const Given *given, GsFormat *format, GError **error)
{
  g_autofree char *name = g_filename_display_basename (given->output);
  GsFormat named = *format;
  const GsEnding ending = gs_format_judge_ending (*format, name, &named);

  if (ending == GS_ENDING_OTHER_FORMAT && given->format != NULL)
    return gs_fail (error, GS_ERROR_VALUE, _ ("The ending of “%s” says %s, but --format says %s"),
                    name, gs_format_get_title (named), gs_format_get_title (*format));
  if (ending == GS_ENDING_UNKNOWN && given->format == NULL)
    return gs_fail (error, GS_ERROR_VALUE,
                    _ ("The ending of “%s” names no format: end it in .csv, .tsv, .json, .geojson, "
                       ".svg or .dxf, or give --format"),
                    name);
  if (ending == GS_ENDING_UNKNOWN)
    {
      g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);

      g_ptr_array_add (warnings, g_strdup_printf (_ ("“%s” is written as %s, despite its ending"),
                                                  name, gs_format_get_title (*format)));
      gs_command_warn (warnings);
    }
  *format = named;
  return TRUE;
}

static gboolean
read_format (const Given *given, GsFormat *format, GError **error)
{
  const int chosen = given->format != NULL
                         ? gs_choice_parse (gs_format_get_choices (), given->format, error)
                         : GS_FORMAT_CSV;

  if (chosen < 0)
    return gs_command_blame (error, "format");
  *format = chosen;
  if (given->output != NULL && !match_ending (given, format, error))
    return gs_command_blame (error, "output");
  if (!given->has_decimal_comma || gs_format_is_table (*format))
    return TRUE;
  gs_fail (error, GS_ERROR_VALUE, _ ("Only CSV and TSV can have decimal commas"));
  return gs_command_blame (error, "decimal-comma");
}

static void
note_signal (int number)
{
  caught_signal = number;
}

static void
watch_progress (double fraction, gpointer user_data)
{
  Watch *watch = user_data;

  gs_progress_line_update (&watch->line, fraction);
  if (caught_signal != 0)
    g_cancellable_cancel (watch->cancellable);
}

static gboolean
sink_to_stdout (const char *bytes, gsize count, gpointer user_data, GError **error)
{
  g_autoptr (GString) text = g_string_new_len (bytes, (gssize) count);

  return gs_command_flush (text, error);
}

/* Ctrl+C first lets the export take its unfinished file away. A second one does not wait. */
static void
defer_signals (void)
{
  const struct sigaction action = { .sa_handler = note_signal, .sa_flags = (int) SA_RESETHAND };

  for (gsize i = 0; i < G_N_ELEMENTS (ending_signals); i++)
    if (signal (ending_signals[i], SIG_IGN) != SIG_IGN)
      sigaction (ending_signals[i], &action, NULL);
}

static gboolean
write_out (GsExport export, const char *output, GError **error)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GFile) file = output != NULL ? g_file_new_for_commandline_arg (output) : NULL;
  Watch watch = { .cancellable = cancellable };

  gs_progress_line_init (&watch.line, file == NULL);
  export.cancellable = cancellable;
  export.progress = watch_progress;
  export.progress_data = &watch;
  if (file != NULL)
    defer_signals ();

  const gboolean is_written = file != NULL ? gs_export_to_file (&export, file, error)
                                           : gs_export_write (&export, sink_to_stdout, NULL, error);

  gs_progress_line_clear (&watch.line);
  if (caught_signal != 0)
    raise (caught_signal);
  return is_written;
}

gboolean
gs_points_command (int argc, char **argv, GError **error)
{
  g_auto (Given) given = { 0 };
  GsExport export = { 0 };
  GsPointGrid grid;

  if (!parse_arguments (argc, argv, &given, error))
    return FALSE;
  if (g_strcmp0 (given.output, "-") == 0)
    g_clear_pointer (&given.output, g_free);
  infer_unit (&given);
  if (!read_grid (&given, &grid, error) || !read_format (&given, &export.format, error))
    return FALSE;

  g_autoptr (GsExportSource) source = gs_export_source_new_for_grid (&grid, error);

  export.source = source;
  export.has_decimal_comma = given.has_decimal_comma;
  return source != NULL && write_out (export, given.output, error);
}
