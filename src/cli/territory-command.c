#include "config.h"

#include "cli/command.h"

#include "cli/json.h"
#include "cli/map-arguments.h"
#include "core/answer/territory-text.h"

#include <glib/gi18n.h>

static void
append_json_race (GString *json, const GsTerritory *territory, const GsRace *race)
{
  const char *first = gs_territory_get_name (territory, race->owner);

  gs_json_append_string (g_string_append (json, "{\"name\": "), race->name);
  g_string_append (json, ", \"first\": ");
  if (first != NULL)
    gs_json_append_string (json, first);
  else
    g_string_append (json, "null");
  g_string_append (json, ", \"lead\": ");
  if (race->has_runner_up)
    gs_json_append_amount (json, race->lead);
  else
    g_string_append (json, "null");
  g_string_append_c (json, '}');
}

static void
append_json (GString *json, const GsTerritory *territory)
{
  g_string_append (json, "{\"cells\": {");
  for (guint i = 0; i < territory->rivals->len; i++)
    {
      const GsRival *rival = &g_array_index (territory->rivals, GsRival, i);

      gs_json_append_string (g_string_append (json, i > 0 ? ", " : ""), rival->name);
      g_string_append_printf (json, ": %" G_GINT64_FORMAT, rival->n_cells);
    }
  g_string_append_printf (json,
                          "}, \"contested\": %" G_GINT64_FORMAT ", \"by\": \"%s\", \"places\": [",
                          territory->n_contested, territory->is_by_turns ? "turns" : "cost");
  for (guint i = 0; i < territory->races->len; i++)
    append_json_race (g_string_append (json, i > 0 ? ", " : ""), territory,
                      &g_array_index (territory->races, GsRace, i));
  g_string_append (json, "]}\n");
}

static void
append_text (GString *text, const GsTerritory *territory, const GsMover *mover)
{
  g_autofree char *shares = gs_territory_shares_to_display (territory);

  g_string_append_printf (text, "%s\n", shares);
  for (guint i = 0; i < territory->races->len; i++)
    {
      g_autofree char *race =
          gs_race_to_display (territory, &g_array_index (territory->races, GsRace, i), mover);

      g_string_append_printf (text, "%s\n", race);
    }
}

gboolean
gs_territory_command (int argc, char **argv, GError **error)
{
  g_auto (GStrv) names = NULL;
  const GOptionEntry entries[] = {
    { "place", 0, 0, G_OPTION_ARG_STRING_ARRAY, &names,
      N_ ("A place, team or cell that sets out; by default those ticked, or all teams"),
      N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GsMapArguments) arguments = { 0 };

  if (!gs_command_parse_map (argc, argv, entries, &arguments, error))
    return FALSE;
  if (!gs_map_arguments_take_rivals (&arguments, names, error))
    return gs_command_blame (error, "place");

  g_autoptr (GsTerritory) territory = gs_territory_new (arguments.scenario, NULL, error);
  g_autoptr (GString) text = g_string_new (NULL);

  if (territory == NULL)
    return FALSE;
  if (arguments.wants_json)
    append_json (text, territory);
  else
    append_text (text, territory, arguments.scenario->mover);
  return gs_command_flush (text, error);
}
