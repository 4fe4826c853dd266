#include "config.h"

#include "cli/map-arguments.h"
#include "cli/options.h"
#include "io/base/safe-file.h"
#include "paint/paper/render.h"

#include <glib/gi18n.h>

typedef struct
{
  GsOptions *paper;
  GsOptions *area;
  GsOptions *placement;
  const char *output;
  GStrv rivals;
  const char *figure;
} Given;

static gboolean
parse_arguments (GsCommandLine *line, Given *given, GsMapArguments *arguments, GError **error)
{
  static const GsOptionName area_names[] = {
    { "shape", "area", N_ ("Show an area of effect") },
    { "size", "area-size", N_ ("Its radius or length, in cells or with a unit") },
    { "angle", "area-angle", N_ ("A cone’s angle in degrees") },
    { NULL },
  };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &given->output,
      N_ ("The file to write: .png, .svg or .pdf"), N_ ("FILE") },
    { "territory", 0, 0, G_OPTION_ARG_STRING_ARRAY, &given->rivals,
      N_ ("Show the territory of this place, team or cell; give two or more"), N_ ("NAME") },
    { "table", 0, 0, G_OPTION_ARG_STRING, &given->figure,
      N_ ("Add the table of all places: distance, cost or turns"), N_ ("WORD") },
    G_OPTION_ENTRY_NULL,
  };

  given->paper = gs_options_new (line, gs_paper_settings, NULL);
  given->area = gs_options_new (line, gs_area_settings, &(GsOptionStyle){ "area-", area_names });
  given->placement = gs_options_new (line, gs_area_placement_settings, &(GsOptionStyle){ "area-" });
  arguments->takes_rectangles = TRUE;
  return gs_command_parse_map (line, entries, arguments, error);
}

static gboolean
asks_to_fit (const GsOptions *paper)
{
  return gs_options_has (paper, "cell")
         && g_ascii_strcasecmp (gs_options_get (paper, "cell"), "fit") == 0;
}

static gboolean
check_combination (const Given *given, gboolean is_rectangular, GError **error)
{
  static const char *const sides[] = { "width", "height" };
  const gboolean has_rows = gs_options_has (given->paper, "rows");
  const gboolean has_area = gs_options_has (given->area, "area");

  if (given->output == NULL)
    return gs_command_refuse (error, "output", _ ("A file to write is needed"));
  if (gs_options_has (given->paper, "columns") != has_rows)
    return gs_command_refuse (error, has_rows ? "columns" : "rows",
                              _ ("Give both --columns and --rows"));
  if (gs_options_has (given->paper, "mat") && has_rows)
    return gs_command_refuse (error, "mat", _ ("Give either a mat, or columns and rows"));
  if (gs_options_has (given->paper, "pixels") && gs_options_has (given->paper, "mat"))
    return gs_command_refuse (error, "pixels", _ ("Give either a mat, or pixels"));
  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    if (gs_options_has (given->paper, sides[i]) != is_rectangular)
      return gs_command_refuse (error, sides[i],
                                _ ("--grid rectangle, --width and --height go together"));
  if (is_rectangular && gs_options_has (given->paper, "cell") && !asks_to_fit (given->paper))
    return gs_command_refuse (error, "cell",
                              _ ("Rectangles take their size from --width and --height"));
  if (has_area && !gs_options_has (given->area, "area-size"))
    return gs_command_refuse (error, "area-size", _ ("An area needs a size"));
  if (!has_area && (gs_options_has_any (given->area) || gs_options_has_any (given->placement)))
    return gs_command_refuse (error, "area", _ ("An area needs a shape"));
  return TRUE;
}

/* Whether a marker that comes from the map, and not from an option, may stand on something hidden.
 */
static gboolean
has_telling_marker (const GsOptions *given, const GsMapArguments *arguments)
{
  const GsScenario *scenario = arguments->scenario;

  if (arguments->file == NULL || g_strv_length (arguments->stops) == scenario->stops->len)
    return FALSE;
  return gs_scenario_find_betrayers (scenario, GS_SHOW_MARKERS, GS_HIDE_SECRETS) != 0
         || g_strcmp0 (gs_options_get (given, "hide-names"), "true") == 0;
}

static gboolean
read_options (GsOptions *given, const GsMapArguments *arguments, GsOutput output,
              GsPaperOptions *options, GError **error)
{
  const gboolean has_size = gs_options_has (given, "cell") || gs_options_has (given, "width")
                            || gs_options_has (given, "mat");
  const gboolean has_picture = arguments->scenario->map->picture.file != NULL;

  if (gs_options_has (given, "pixels") && gs_output_has_pages (output))
    return gs_command_refuse (error, "pixels", _ ("Only PNG and SVG are sized in pixels"));
  if (output != GS_OUTPUT_PNG)
    options->dpi = (int) GS_PIXELS_PER_INCH;
  options->fits_page = asks_to_fit (given) || !has_size;
  options->shown =
      (arguments->file != NULL ? GS_SHOW_LEGEND : 0)
      | (arguments->file != NULL && !has_picture ? GS_SHOW_LABELS : 0)
      | (arguments->stops[0] != NULL ? GS_SHOW_MARKERS | GS_SHOW_ROUTE : 0)
      | (gs_options_has (given, "turns") ? GS_SHOW_MARKERS | GS_SHOW (GS_OVERLAY_REACH) : 0);
  if (has_telling_marker (given, arguments))
    options->shown &= ~(GS_SHOW_MARKERS | GS_SHOW_ROUTE);
  if (options->fits_page)
    gs_options_replace (given, "cell", NULL);
  return gs_options_apply (given, options, error);
}

/* Has @options show the area, the territory and the table that are given. */
static gboolean
choose_overlays (const Given *given, const GsMapArguments *arguments, GsPaperOptions *options,
                 GError **error)
{
  GsScenario *scenario = arguments->scenario;
  const GsOverlays stored = scenario->overlays;

  gs_overlays_init (&scenario->overlays);
  scenario->overlays.rivals = stored.rivals;
  scenario->overlays.places = stored.places;
  if (gs_options_has (given->area, "area"))
    options->shown |= GS_SHOW (GS_OVERLAY_AREA);
  else if (options->shown & GS_SHOW (GS_OVERLAY_AREA))
    return gs_command_refuse (error, "area", _ ("An area needs a shape"));
  options->shown |= (given->rivals != NULL ? GS_SHOW (GS_OVERLAY_TERRITORY) : 0)
                    | (given->figure != NULL ? GS_SHOW_TABLE : 0);
  return gs_options_apply (given->area, scenario, error)
         && gs_options_apply (given->placement, scenario, error)
         && (gs_map_arguments_take_rivals (arguments, given->rivals, error)
             || gs_command_blame (error, "territory"));
}

static gboolean
choose_table (const char *figure, GsScenario *handout, GsHidden hidden, GError **error)
{
  g_autoptr (GArray) places = gs_scenario_list_table_places (handout);

  if (!gs_settings_set (gs_place_table_settings, handout, "figure", figure, error))
    return FALSE;
  if (hidden & GS_HIDE_NAMES)
    return gs_fail (error, GS_ERROR_VALUE, _ ("A table would give the hidden names away"));
  if (places->len < 2)
    return gs_fail (error, GS_ERROR_VALUE, _ ("A table needs two or more places"));
  return gs_place_table_check_count (places->len, error);
}

/* @name may be NULL. */
static gboolean
check_name (const GsMapArguments *arguments, const char *name, GsHidden hidden, GError **error)
{
  g_autofree char *tidy = name != NULL ? g_strstrip (g_strdup (name)) : NULL;

  return tidy == NULL || !gs_map_hides_name (arguments->scenario->map, hidden, tidy)
         || gs_fail (error, GS_ERROR_VALUE,
                     hidden & GS_HIDE_NAMES
                         ? _ ("This would give “%s” away, which --hide-names leaves out")
                         : _ ("“%s” is secret. To draw it, add --show secrets"),
                     tidy);
}

/* No option may point at a secret that is left out. A name that is only not drawn may still say
 * where a marker or the area goes. */
static gboolean
check_names (const Given *given, const GsMapArguments *arguments, GsHidden hidden, GError **error)
{
  static const char *const area_cells[] = { "area-at", "area-aim" };
  const GsHidden secrets = hidden & GS_HIDE_SECRETS;

  for (gsize i = 0; arguments->stops[i] != NULL; i++)
    if (!check_name (arguments, arguments->stops[i], secrets, error))
      return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (area_cells); i++)
    {
      const char *name = gs_options_get (given->placement, area_cells[i]);

      if (!check_name (arguments, name, secrets, error))
        return FALSE;
      gs_map_arguments_warn_of_clash (arguments, name);
    }
  for (gsize i = 0; given->rivals != NULL && given->rivals[i] != NULL; i++)
    if (!check_name (arguments, given->rivals[i], hidden, error))
      return FALSE;
  return TRUE;
}

static void
warn_of_telling_markers (const GsScenario *scenario, GsHidden hidden)
{
  for (guint i = 0; i < scenario->stops->len; i++)
    {
      const GsPlace *place = gs_scenario_find_place (scenario, i);

      if (gs_place_is_hidden (place, hidden))
        gs_command_warnf (_ ("A marker stands on “%s”, and so shows where that is hidden."),
                          place->name);
    }
}

static gboolean
make_request (const Given *given, const GsMapArguments *arguments, GsPaperOptions *options,
              GsOutput output, GsSubjectRequest *request, GError **error)
{
  GsScenario *scenario = arguments->scenario;
  const GsHidden hidden = gs_paper_options_get_hidden (options);

  if (!check_names (given, arguments, hidden, error))
    return FALSE;
  if (options->shown & (GS_SHOW_MARKERS | GS_SHOW_ROUTE | GS_SHOW (GS_OVERLAY_SIGHT)))
    warn_of_telling_markers (scenario, hidden);
  gs_map_hide (scenario->map, hidden & GS_HIDE_SECRETS);
  if (!choose_overlays (given, arguments, options, error))
    return FALSE;

  /* Here and not in the subject, since even the block that is drawn follows from the names. */
  gs_map_hide (scenario->map, hidden);

  const gboolean is_bare =
      arguments->file == NULL && (options->shown & ~(GS_SHOW_LABELS | GS_SHOW_TABLE)) == 0;
  const gboolean is_blank = is_bare && !gs_map_is_bounded (scenario->map);
  const gboolean has_no_extent = is_blank && options->columns == 0 && options->mat.x == 0;

  if (arguments->is_rectangular && !is_bare)
    return gs_command_refuse (error, "grid", _ ("Rectangles are for blank paper only"));
  if (options->fills_page && !has_no_extent)
    return gs_command_refuse (error, "fill",
                              _ ("It is for blank paper, without a mat or columns and rows"));

  /* With nothing to fit, the page is filled with cells of the usual size. */
  if (has_no_extent)
    options->fits_page = FALSE;
  *request = (GsSubjectRequest){ .scenario = scenario,
                                 .block = GS_BOX_EMPTY,
                                 .shown = options->shown,
                                 .turns = options->turns,
                                 .is_blank = is_blank,
                                 .hidden = hidden };
  if (!gs_layout_choose_block (scenario, is_blank, options, output, &request->block, error))
    return FALSE;
  return given->figure == NULL || choose_table (given->figure, scenario, hidden, error)
         || gs_command_blame (error, "table");
}

static gboolean
print_json (const GsRender *render, GError **error)
{
  const GsLayout *layout = &render->layout;
  const GsBox block = render->subject->scene.map->bounds;
  const GsPoint pixels = gs_layout_count_pixels (layout);
  GsReport report = gs_report_begin (NULL, TRUE);

  gs_report_count (&report, "columns", gs_box_columns (block));
  gs_report_count (&report, "rows", gs_box_rows (block));
  gs_report_number (&report, "cell_mm", "%.6g", gs_layout_get_cell_size (layout));
  gs_report_count (&report, "pages", layout->n_pages);
  gs_report_count (&report, "pages_across", layout->across);
  gs_report_count (&report, "pages_down", layout->down);
  if (layout->output == GS_OUTPUT_PNG)
    {
      gs_report_count (&report, "width", (gint64) pixels.x);
      gs_report_count (&report, "height", (gint64) pixels.y);
    }
  return gs_report_end (&report, error);
}

gboolean
gs_render_command (GsCommandLine *line, GError **error)
{
  Given given = { NULL };
  g_auto (GsMapArguments) arguments = { 0 };
  GsPaperOptions options = gs_paper_options_default ();
  GsOutput output = GS_OUTPUT_PNG;
  GsSubjectRequest request;

  if (!parse_arguments (line, &given, &arguments, error)
      || !check_combination (&given, arguments.is_rectangular, error))
    return FALSE;
  if (!gs_output_for_name (given.output, &output, error))
    return gs_command_blame (error, "output");
  if (!read_options (given.paper, &arguments, output, &options, error)
      || !make_request (&given, &arguments, &options, output, &request, error))
    return FALSE;

  g_autoptr (GFile) file = g_file_new_for_commandline_arg (given.output);
  g_autoptr (GsSubject) subject = gs_subject_new (&request, NULL, error);
  GsRender render = { subject, .progress = gs_command_show_progress };

  if (subject == NULL || !gs_layout_init (&render.layout, subject, &options, output, error)
      || !gs_map_arguments_check_output (&arguments, file, FALSE, error))
    return FALSE;

  const gboolean is_written = gs_file_write (file, gs_render_write, &render, NULL, error);

  gs_command_clear_progress ();
  return is_written && (!arguments.wants_json || print_json (&render, error));
}
