#include "config.h"

#include "cli/map-arguments.h"

#include "cli/command.h"
#include "core/error.h"
#include "core/option.h"
#include "io/store/map-file.h"
#include "io/store/presets.h"

#include <glib/gi18n.h>

/* One GsOption, as it was given. */
typedef struct
{
  const GsOption *option;
  char *text;
  gboolean is_on;
  gboolean is_off;
} GivenOption;

typedef struct
{
  char *preset;
  char *map;
  char *from;
  char *to;
  GStrv via;
  GivenOption *options; /* ended by a NULL option */
  GStringChunk *help_strings;
} Given;

static void
given_clear (Given *given)
{
  g_free (given->preset);
  g_free (given->map);
  g_free (given->from);
  g_free (given->to);
  g_strfreev (given->via);
  for (const GivenOption *each = given->options; each->option != NULL; each++)
    g_free (each->text);
  g_free (given->options);
  g_string_chunk_free (given->help_strings);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Given, given_clear)

static void
add_option_entries (GOptionContext *context, GivenOption *given, GStringChunk *strings)
{
  const GsOption *option = given->option;
  g_autofree char *negated = g_strconcat ("no-", option->key, NULL);
  g_autoptr (GString) help = g_string_new (_ (option->summary));

  for (const GsChoice *choice = option->choices; choice != NULL && choice->word != NULL; choice++)
    g_string_append_printf (help, "%s%s", choice == option->choices ? ": " : "|", choice->word);

  const GOptionEntry value_entries[] = {
    { option->key, 0, 0, G_OPTION_ARG_STRING, &given->text,
      g_string_chunk_insert (strings, help->str),
      option->placeholder != NULL ? option->placeholder : N_ ("WORD") },
    { NULL },
  };
  const GOptionEntry flag_entries[] = {
    { option->key, 0, 0, G_OPTION_ARG_NONE, &given->is_on, option->summary },
    { g_string_chunk_insert (strings, negated), 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE,
      &given->is_off },
    { NULL },
  };

  g_option_context_add_main_entries (context, option->is_flag ? flag_entries : value_entries,
                                     GETTEXT_PACKAGE);
}

static void
given_init (Given *given, GOptionContext *context, gboolean *wants_json)
{
  const GOptionEntry entries[] = {
    { "from", 0, 0, G_OPTION_ARG_STRING, &given->from, N_ ("The start"), N_ ("CELL") },
    { "to", 0, 0, G_OPTION_ARG_STRING, &given->to, N_ ("The target"), N_ ("CELL") },
    { "via", 0, 0, G_OPTION_ARG_STRING_ARRAY, &given->via, N_ ("A waypoint; may be repeated"),
      N_ ("CELL") },
    { "json", 0, 0, G_OPTION_ARG_NONE, wants_json, N_ ("Answer in JSON") },
    { "preset", 0, 0, G_OPTION_ARG_STRING, &given->preset, N_ ("Start from a game’s rules"),
      N_ ("ID") },
    { "map", 0, 0, G_OPTION_ARG_FILENAME, &given->map, N_ ("Read a map"), N_ ("FILE") },
    { NULL },
  };
  gsize count = 0;

  while (gs_option_list ()[count].key != NULL)
    count++;
  given->options = g_new0 (GivenOption, count + 1);
  given->help_strings = g_string_chunk_new (1024);

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  for (gsize i = 0; i < count; i++)
    {
      given->options[i].option = &gs_option_list ()[i];
      add_option_entries (context, &given->options[i], given->help_strings);
    }
  g_option_context_set_description (
      context, _ ("The preset applies first, then the map, then the other options. A switch such "
                  "as --minimum-move is turned off by --no-minimum-move."));
}

/* Applies the options named in @keys, or all of them for NULL. */
static gboolean
apply_options (const Given *given, GsMap *map, const char *const *keys, GError **error)
{
  for (const GivenOption *each = given->options; each->option != NULL; each++)
    {
      const char *key = each->option->key;
      const char *text = each->is_off ? "false" : each->is_on ? "true" : each->text;

      if (text != NULL && (keys == NULL || g_strv_contains (keys, key))
          && !gs_map_set_option (map, key, text, error))
        return gs_command_blame (error, key);
    }
  return TRUE;
}

static GsMap *
load_preset (const char *id, GError **error)
{
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) presets = gs_presets_load (problems);
  const GsPreset *preset = gs_presets_find (presets, id, error);

  gs_command_warn (problems);
  if (preset != NULL)
    return gs_map_copy (preset->map);
  gs_command_blame (error, "preset");
  return NULL;
}

static gboolean
load_map (const Given *given, GsMapArguments *arguments, GError **error)
{
  static const char *const layout_keys[] = { "grid", "stagger", NULL };
  g_autoptr (GError) cause = NULL;

  /* A file that does not say how it is laid is read as these two options say. */
  if (!apply_options (given, arguments->map, layout_keys, error))
    return FALSE;

  arguments->file = g_file_new_for_commandline_arg (given->map);

  g_autoptr (GsOpenedMap) opened = gs_map_open (arguments->file, arguments->map, NULL, &cause);

  if (opened == NULL)
    return gs_fail (error, GS_ERROR_FORMAT, "%s", cause->message);
  gs_command_warn (opened->warnings);
  gs_map_free (arguments->map);
  arguments->map = gs_map_copy (opened->map);
  return TRUE;
}

static gboolean
apply_stops (const Given *given, GsMap *map, GError **error)
{
  GsCell start = gs_map_get_start (map);
  GsCell target = gs_map_get_target (map);

  if (given->from != NULL && !gs_map_parse_cell (map, given->from, &start, error))
    return gs_command_blame (error, "from");
  if (given->to != NULL && !gs_map_parse_cell (map, given->to, &target, error))
    return gs_command_blame (error, "to");
  gs_map_set_start (map, start);
  gs_map_set_target (map, target);

  /* A map's own waypoints belong to its own start and target. */
  if (given->from != NULL || given->to != NULL || given->via != NULL)
    gs_map_clear_waypoints (map);
  for (gsize i = 0; given->via != NULL && given->via[i] != NULL; i++)
    {
      GsCell waypoint;

      if (!gs_map_parse_cell (map, given->via[i], &waypoint, error)
          || !gs_map_add_waypoint (map, waypoint, error))
        return gs_command_blame (error, "via");
    }
  return TRUE;
}

gboolean
gs_command_parse_map (int argc, char **argv, const GOptionEntry *entries, GsMapArguments *arguments,
                      GError **error)
{
  g_auto (Given) given = { 0 };
  g_autoptr (GOptionContext) context = gs_command_context_new (argv[0], entries);

  *arguments = (GsMapArguments){ 0 };
  given_init (&given, context, &arguments->wants_json);
  if (!gs_command_context_parse (context, argc, argv, error))
    return FALSE;

  arguments->map = given.preset != NULL ? load_preset (given.preset, error) : gs_map_new ();
  return arguments->map != NULL && (given.map == NULL || load_map (&given, arguments, error))
         && apply_options (&given, arguments->map, NULL, error)
         && apply_stops (&given, arguments->map, error);
}

void
gs_map_arguments_clear (GsMapArguments *arguments)
{
  g_clear_pointer (&arguments->map, gs_map_free);
  g_clear_object (&arguments->file);
}
