#include "config.h"

#include "cli/map-arguments.h"

#include "cli/options.h"
#include "cli/sheet-text.h"
#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "core/map/option.h"
#include "core/map/regrid.h"
#include "core/picture/lattice-map.h"
#include "io/base/safe-file.h"
#include "io/base/text-decode.h"
#include "io/map-file.h"
#include "io/native/presets.h"
#include "paint/paper/options.h"
#include "paint/picture/find-grid.h"

#include <glib/gi18n.h>

typedef struct
{
  char *preset;
  char *map;
  char *encoding;
  char *sheet;
  char *first_line;
  GStrv columns;
  char *from;
  char *to;
  GStrv via;
  gboolean detects;
  GsOptions *options;
} Given;

static void
given_init (Given *given, GsCommandLine *line, gboolean *wants_json)
{
  const GOptionEntry entries[] = {
    { "from", 0, 0, G_OPTION_ARG_STRING, &given->from, N_ ("The start"), N_ ("CELL") },
    { "to", 0, 0, G_OPTION_ARG_STRING, &given->to, N_ ("The target"), N_ ("CELL") },
    { "via", 0, 0, G_OPTION_ARG_STRING_ARRAY, &given->via, N_ ("A waypoint; may be repeated"),
      N_ ("CELL") },
    { "json", 0, 0, G_OPTION_ARG_NONE, wants_json, N_ ("Answer in JSON") },
    { "preset", 0, 0, G_OPTION_ARG_STRING, &given->preset, N_ ("Start from a game’s rules"),
      N_ ("ID") },
    { "map", 0, 0, G_OPTION_ARG_FILENAME, &given->map, N_ ("Read a map; - is standard input"),
      N_ ("FILE") },
    { "detect", 0, 0, G_OPTION_ARG_NONE, &given->detects,
      N_ ("Use the grid that is found in the map’s picture") },
    { "encoding", 0, 0, G_OPTION_ARG_STRING, &given->encoding,
      N_ ("The encoding of the map’s text, such as windows-1251"), N_ ("NAME") },
    { "sheet", 0, 0, G_OPTION_ARG_STRING, &given->sheet,
      N_ ("How a spreadsheet holds its cells: grid|numbered|list"), N_ ("WORD") },
    { "first-line", 0, 0, G_OPTION_ARG_STRING, &given->first_line,
      N_ ("The line at which a spreadsheet begins, below any titles"), N_ ("NUMBER") },
    { "column", 0, 0, G_OPTION_ARG_STRING_ARRAY, &given->columns,
      N_ ("What a list’s column gives, such as terrain=Biome or cost=3; may be repeated"),
      N_ ("ROLE=COLUMN") },
    { NULL },
  };

  gs_command_add_entries (line, entries);
  given->options = gs_options_new (line, gs_scenario_settings, NULL);
  g_option_context_set_description (
      line->context,
      _ ("The preset applies first, then the map, then the other options. A switch such "
         "as --minimum-move is turned off by --no-minimum-move."));
}

/* No map has rectangles: they are squares, stretched on paper. */
static gboolean
swap_rectangles_for_squares (GsOptions *options)
{
  const char *grid = gs_options_get (options, "grid");

  if (grid == NULL || gs_choice_parse (gs_paper_grid_choices, grid, NULL) != GS_PAPER_RECTANGLES)
    return FALSE;
  gs_options_replace (options, "grid", gs_paper_grid_choices[GS_GRID_SQUARE].word);
  return TRUE;
}

/* In place of the scenario so far. */
static gboolean
load_preset (const char *id, GsMapArguments *arguments, GError **error)
{
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) presets = gs_presets_load (problems);
  const GsPreset *preset = gs_presets_find (presets, id, error);

  gs_command_warn (problems);
  if (preset == NULL)
    return gs_command_blame (error, "preset");
  if (preset->is_users_own)
    g_ptr_array_add (arguments->sources, gs_preset_get_file (id));
  if (preset->notice != NULL)
    gs_command_warnf ("%s: %s", id, preset->notice);
  gs_scenario_free (arguments->scenario);
  arguments->scenario = gs_scenario_copy (preset->scenario);
  return TRUE;
}

static gboolean
read_sheet_choices (const Given *given, GsSheetChoices *choices, GError **error)
{
  const int kind = given->sheet != NULL ? gs_choice_parse (gs_sheet_kinds, given->sheet, error) : 0;
  gint64 line = 0;

  if (kind < 0)
    return gs_command_blame (error, "sheet");
  if (given->first_line != NULL && !gs_count_parse (given->first_line, 1, G_MAXINT, &line, error))
    return gs_command_blame (error, "first-line");
  *choices = (GsSheetChoices){ given->sheet != NULL, (GsSheetKind) kind, (gsize) line };
  for (gsize i = 0; given->columns != NULL && given->columns[i] != NULL; i++)
    if (!gs_sheet_choices_set_column (choices, given->columns[i], error))
      return gs_command_blame (error, "column");
  return TRUE;
}

static gboolean
load_map (const Given *given, GsMapArguments *arguments, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (given->encoding != NULL && !gs_text_check_encoding (given->encoding, error))
    return gs_command_blame (error, "encoding");

  GsMapSource source = { .encoding = given->encoding,
                         .keeps_grid = gs_options_has (given->options, "grid"),
                         .can_ask = TRUE };

  if (!read_sheet_choices (given, &source.sheet, error))
    return FALSE;
  if (g_str_equal (given->map, "-"))
    arguments->file = g_file_new_for_path ("/dev/stdin"); /* may be a file, which is then guarded */
  else
    source.file = arguments->file = g_file_new_for_commandline_arg (given->map);

  g_autoptr (GBytes) bytes = source.file != NULL ? gs_file_read (source.file, NULL, &cause)
                                                 : gs_read_standard_input (&cause);
  const char *suited =
      bytes != NULL && given->preset == NULL ? gs_map_choose_preset (bytes, given->encoding) : NULL;

  if (suited != NULL && !g_str_equal (suited, GS_DEFAULT_PRESET)
      && !load_preset (suited, arguments, error))
    return FALSE;

  /* A file that does not say how it is laid, or how large a cell is, is read as these say. */
  if (!gs_options_apply_one (given->options, "grid", arguments->scenario, error)
      || !gs_options_apply_one (given->options, "stagger", arguments->scenario, error)
      || !gs_options_apply_one (given->options, "size", arguments->scenario, error))
    return FALSE;

  source.bytes = bytes;
  source.base = arguments->scenario;

  g_autoptr (GsOpenedMap) opened = bytes != NULL ? gs_map_read (&source, &cause) : NULL;

  if (opened == NULL && source.file == NULL)
    g_prefix_error (&cause, "%s: ", _ ("Standard input"));
  if (opened == NULL)
    return gs_fail (error, GS_ERROR_FORMAT, "%s", cause->message);
  if (opened->sheet != NULL && !gs_sheet_report (opened->sheet, source.file, error))
    return FALSE;
  gs_command_warn (opened->warnings);
  if (opened->encoding != NULL && given->encoding == NULL)
    gs_command_warnf (_ ("If names look wrong, choose another encoding with --encoding."));
  for (guint i = 0; i < opened->sources->len; i++)
    g_ptr_array_add (arguments->sources, g_object_ref (opened->sources->pdata[i]));
  gs_scenario_free (arguments->scenario);
  arguments->scenario = gs_scenario_copy (opened->scenario);
  return TRUE;
}

static gboolean
take_found_grid (GsScenario *scenario, GError **error)
{
  GsLattice lattice;

  if (scenario->map->picture.file == NULL)
    return gs_command_refuse (error, "detect", _ ("The map has no picture"));

  const GsDetected detected =
      gs_picture_find_grid (scenario->map->picture.file, NULL, &lattice, error);

  if (*error != NULL)
    return gs_command_blame (error, "detect");
  if (detected == GS_DETECTED_NOTHING)
    return gs_command_refuse (error, "detect", _ ("No grid was found in the picture"));
  if (detected == GS_DETECTED_GUESS)
    gs_command_warnf (_ ("The grid in the picture is only a guess."));
  return gs_scenario_take_lattice (scenario, &lattice, error) || gs_command_blame (error, "detect");
}

static gboolean
apply_options (const Given *given, const GsMapArguments *arguments, GError **error)
{
  GsScenario *scenario = arguments->scenario;
  g_autoptr (GsMap) before = gs_map_copy (scenario->map);

  if (!gs_options_apply (given->options, scenario, error))
    return FALSE;
  scenario->mover->imposes_pace = gs_options_has (given->options, "pace");
  scenario->mover->imposes_points = gs_options_has (given->options, "movement");

  g_autofree char *loss = gs_map_describe_regrid_loss (before, scenario->map);

  if (loss != NULL)
    gs_command_warnf ("%s", loss);
  return TRUE;
}

static GStrv
list_stops (const Given *given)
{
  g_autoptr (GStrvBuilder) stops = g_strv_builder_new ();

  if (given->from != NULL)
    g_strv_builder_add (stops, given->from);
  if (given->via != NULL)
    g_strv_builder_addv (stops, (const char **) given->via);
  if (given->to != NULL)
    g_strv_builder_add (stops, given->to);
  return g_strv_builder_end (stops);
}

void
gs_map_arguments_warn_of_clash (const GsMapArguments *arguments, const char *text)
{
  g_autofree char *clash =
      text != NULL ? gs_map_describe_clash (arguments->scenario->map, text) : NULL;

  if (clash != NULL)
    gs_command_warnf ("%s", clash);
}

gboolean
gs_map_arguments_take_rivals (const GsMapArguments *arguments, char **names, GError **error)
{
  GsTicks *rivals = &arguments->scenario->overlays.rivals;

  if (names == NULL)
    return TRUE;
  *rivals = (GsTicks){ .are_typed = TRUE };
  for (char **name = names; *name != NULL; name++)
    {
      if (!gs_rivals_add (rivals, g_strstrip (*name), error))
        return FALSE;
      gs_map_arguments_warn_of_clash (arguments, *name);
    }
  return TRUE;
}

static gboolean
apply_stops (const Given *given, const GsMapArguments *arguments, GError **error)
{
  GsScenario *scenario = arguments->scenario;
  GsMap *map = scenario->map;

  for (gsize i = 0; arguments->stops[i] != NULL; i++)
    gs_map_arguments_warn_of_clash (arguments, arguments->stops[i]);
  if (given->from != NULL && !gs_scenario_parse_stop (scenario, 0, given->from, error))
    return gs_command_blame (error, "from");
  if (given->to != NULL
      && !gs_scenario_parse_stop (scenario, scenario->stops->len - 1, given->to, error))
    return gs_command_blame (error, "to");

  /* A map's own waypoints belong to its own start and target. */
  if (arguments->stops[0] != NULL)
    gs_stops_clear_waypoints (scenario->stops);
  for (gsize i = 0; given->via != NULL && given->via[i] != NULL; i++)
    {
      GsCell waypoint;

      if (!gs_map_parse_cell (map, given->via[i], &waypoint, error)
          || !gs_stops_add_waypoint (scenario->stops, waypoint, error))
        return gs_command_blame (error, "via");
    }
  if (!gs_options_has (given->options, "facing"))
    return TRUE;
  if (scenario->mover->facing != GS_FACING_ANY && scenario->mover->facing_cost.numerator == 0)
    gs_command_warnf (_ ("--facing changes no move, because --facing-cost is 0."));
  gs_scenario_set_facing (scenario, gs_stops_get_start (scenario->stops), scenario->mover->facing);
  return TRUE;
}

gboolean
gs_command_parse_map (GsCommandLine *line, const GOptionEntry *entries, GsMapArguments *arguments,
                      GError **error)
{
  g_return_val_if_fail (line != NULL && arguments != NULL && arguments->scenario == NULL, FALSE);

  Given given = { NULL };

  gs_command_add_entries (line, entries);
  given_init (&given, line, &arguments->wants_json);
  if (!gs_command_parse (line, NULL, error))
    return FALSE;

  arguments->sources = g_ptr_array_new_with_free_func (g_object_unref);
  arguments->stops = list_stops (&given);
  arguments->is_rectangular =
      arguments->takes_rectangles && swap_rectangles_for_squares (given.options);
  arguments->scenario = gs_scenario_new ();
  return (given.preset == NULL || load_preset (given.preset, arguments, error))
         && (given.map == NULL || load_map (&given, arguments, error))
         && (!given.detects || take_found_grid (arguments->scenario, error))
         && apply_options (&given, arguments, error) && apply_stops (&given, arguments, error);
}

gboolean
gs_map_arguments_answer (const GsMapArguments *arguments, GsShown shown, GsReportAnswerFunc func,
                         GError **error)
{
  g_autoptr (GsAnswer) answer =
      gs_answer_new (arguments->scenario, &(GsQuestion){ shown }, NULL, NULL);

  if (!gs_answer_check (answer, error))
    return FALSE;

  GsReport report = gs_report_begin (answer->scene.map, arguments->wants_json);

  func (&report, answer);
  return gs_report_end (&report, error);
}

gboolean
gs_map_arguments_check_output (const GsMapArguments *arguments, GFile *output, gboolean saves_map,
                               GError **error)
{
  g_return_val_if_fail (arguments != NULL && arguments->sources != NULL, FALSE);

  return (gs_file_check_not_among (output, arguments->sources, error)
          && (saves_map || gs_file_check_not_input (output, arguments->file, error)))
         || gs_command_blame (error, "output");
}

void
gs_map_arguments_clear (GsMapArguments *arguments)
{
  g_clear_pointer (&arguments->scenario, gs_scenario_free);
  g_clear_object (&arguments->file);
  g_clear_pointer (&arguments->stops, g_strfreev);
  g_clear_pointer (&arguments->sources, g_ptr_array_unref);
}
