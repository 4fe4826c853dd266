#include "config.h"

#include "cli/command.h"
#include "cli/options.h"
#include "core/base/unit.h"
#include "core/points/point-input.h"
#include "io/export/export.h"

#include <glib/gi18n.h>
#include <signal.h>
#include <unistd.h>

typedef struct
{
  GsOptions *grid;
  GsOptions *export;
  const char *output;
} Given;

/* A cell is sized by one of the first three, or else by both of the last two. */
static const char *const size_keys[] = { "side", "across-flats", "across-corners", "width",
                                         "height" };
#define N_SINGLE_SIZES 3

static const int ending_signals[] = { SIGINT, SIGTERM, SIGHUP };
static volatile sig_atomic_t caught_signal;

/* Without --unit, "--side 1in" asks for inches. */
static void
infer_unit (GsCommandLine *line, GsOptions *given)
{
  for (gsize i = 0; i < G_N_ELEMENTS (size_keys) && !gs_options_has (given, "unit"); i++)
    {
      const char *text = gs_options_get (given, size_keys[i]);
      g_autofree char *unit = NULL;
      GsAmount length;

      if (text != NULL && gs_length_parse (text, &length, &unit, NULL) && *unit != '\0')
        gs_options_replace (given, "unit", gs_command_keep (line, g_steal_pointer (&unit)));
    }
}

static gboolean
check_sizes (const GsOptions *given, const GsPointGrid *grid, GError **error)
{
  const gboolean is_rectangle = grid->shape == GS_SHAPE_RECTANGLE;
  const gboolean has_both_sides =
      gs_options_has (given, "width") && gs_options_has (given, "height");
  const char *earlier = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (size_keys); i++)
    {
      const char *key = size_keys[i];
      const gboolean is_single = i < N_SINGLE_SIZES;

      if (!gs_options_has (given, key))
        continue;
      if (!is_rectangle && !is_single)
        return gs_command_refuse (error, key, _ ("Only --grid rectangle has two sides"));
      if (is_rectangle && (is_single || !has_both_sides))
        return gs_command_refuse (error, key, _ ("A rectangle is sized by --width and --height"));
      if (is_single && earlier != NULL)
        return gs_fail (error, GS_ERROR_VALUE, _ ("The size is already given by --%s"), earlier)
               || gs_command_blame (error, key);
      earlier = key;
    }
  return TRUE;
}

/* An option that sizes another shape is a mistake. Any other that has no effect is only pointed
 * out. */
static gboolean
check_shape (const GsOptions *given, const GsPointGrid *grid, GError **error)
{
  if (gs_options_has (given, "extent") && !gs_point_grid_has_extent (grid))
    return gs_command_refuse (error, "extent", _ ("It needs --shape rectangle or --shape circle"));
  if (gs_options_has (given, "rings") && grid->fill != GS_FILL_HEXAGON)
    return gs_command_refuse (error, "rings", _ ("It needs --shape hexagon"));
  if (gs_options_has (given, "extent") && grid->fill == GS_FILL_CIRCLE
      && grid->extent.x != grid->extent.y)
    return gs_command_refuse (error, "extent", _ ("A circle has one size, its diameter"));
  for (const GsSetting *setting = gs_point_settings; setting->key != NULL; setting++)
    if (gs_options_has (given, setting->key) && !gs_setting_applies (setting, grid))
      gs_command_warnf (_ ("--%s has no effect with this --shape and --list"), setting->key);
  return TRUE;
}

static GsPattern *
read_pattern (const GsOptions *given, GError **error)
{
  const char *key = NULL;
  GsPointGrid grid;

  gs_point_grid_init (&grid);
  if (!gs_options_apply (given, &grid, error) || !check_sizes (given, &grid, error)
      || !check_shape (given, &grid, error))
    return NULL;

  GsPattern *pattern = gs_pattern_new (&grid, &key, error);
  g_autofree char *warning = pattern != NULL ? gs_pattern_dup_warning (pattern) : NULL;

  if (pattern == NULL)
    gs_command_blame (error, g_str_equal (key, "columns") && gs_options_has (given, "rows") ? "rows"
                                                                                            : key);
  if (warning != NULL)
    gs_command_warnf ("%s", warning);
  return pattern;
}

static gboolean
match_ending (const Given *given, GsFormat *format, GError **error)
{
  g_autofree char *name = g_filename_display_basename (given->output);
  const gboolean has_format = gs_options_has (given->export, "format");
  GsFormat named = *format;
  const GsEnding ending = gs_format_judge_ending (*format, name, &named);

  if (ending == GS_ENDING_OTHER_FORMAT && has_format)
    return gs_fail (error, GS_ERROR_VALUE, _ ("The ending of “%s” says %s, but --format says %s"),
                    name, gs_format_get_title (named), gs_format_get_title (*format));
  if (ending == GS_ENDING_UNKNOWN && !has_format)
    return gs_fail (error, GS_ERROR_VALUE,
                    _ ("The ending of “%s” names no format: end it in .csv, .tsv, .json, .geojson, "
                       ".svg or .dxf, or give --format"),
                    name);
  if (ending == GS_ENDING_UNKNOWN)
    gs_command_warnf (_ ("“%s” is written as %s, despite its ending"), name,
                      gs_format_get_title (*format));
  *format = named;
  return TRUE;
}

static gboolean
read_export (const Given *given, GsExport *export, GError **error)
{
  gs_settings_reset (gs_export_settings, export);
  if (!gs_options_apply (given->export, export, error))
    return FALSE;
  if (given->output != NULL && !match_ending (given, &export->format, error))
    return gs_command_blame (error, "output");
  return !export->has_decimal_comma || gs_format_is_table (export->format)
         || gs_command_refuse (error, "decimal-comma",
                               _ ("Only CSV and TSV can have decimal commas"));
}

static void
note_signal (int number)
{
  caught_signal = number;
}

static void
watch_progress (double fraction, gpointer cancellable)
{
  gs_command_show_progress (fraction, NULL);
  if (caught_signal != 0)
    g_cancellable_cancel (cancellable);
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

  export.cancellable = cancellable;
  export.progress_data = cancellable;
  if (file != NULL || !isatty (STDOUT_FILENO)) /* or its line would mix with the results */
    export.progress = watch_progress;
  if (file != NULL)
    defer_signals ();

  const gboolean is_written = file != NULL
                                  ? gs_export_to_file (&export, file, error)
                                  : gs_export_write (&export, gs_command_print, NULL, error);

  gs_command_clear_progress ();
  if (caught_signal != 0)
    raise (caught_signal);
  return is_written;
}

gboolean
gs_points_command (GsCommandLine *line, GError **error)
{
  static const GsOptionStyle style = { .shows_defaults = TRUE };
  Given given = { NULL };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &given.output,
      N_ ("The file to write, in place of standard output"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  GsExport export = { 0 };

  given.grid = gs_options_new (line, gs_point_settings, &style);
  given.export = gs_options_new (line, gs_export_settings, &style);
  if (!gs_command_parse (line, entries, error))
    return FALSE;
  if (g_strcmp0 (given.output, "-") == 0)
    given.output = NULL;
  infer_unit (line, given.grid);

  g_autoptr (GsPattern) pattern = read_pattern (given.grid, error);

  if (pattern == NULL || !read_export (&given, &export, error))
    return FALSE;
  if (gs_options_has (given.grid, "crs") && export.format != GS_FORMAT_GEOJSON)
    gs_command_warnf (_ ("Only GeoJSON names a coordinate system"));

  g_autoptr (GsExportSource) source = gs_export_source_new_for_pattern (pattern);

  export.source = source;
  return write_out (export, given.output, error);
}
