#include "config.h"

#include "cli/command.h"
#include "core/amount-text.h"
#include "core/search/reach.h"
#include "core/words.h"

#include <glib/gi18n.h>

#define FLUSH_SIZE 65536

typedef struct
{
  const GsMap *map;
  const GsReach *reach;
  gboolean wants_json;
  gint64 n_listed;
  GString *text;
  GError *error;
} Listing;

static void
list_cell (GsCell cell, guint16 value, gpointer user_data)
{
  Listing *listing = user_data;
  GString *text = listing->text;
  GsAmount cost = GS_WHOLE (0);
  gint64 turns = 0;

  if (listing->error != NULL)
    return;

  gs_reach_lookup (listing->reach, cell, &cost, &turns);
  if (listing->wants_json)
    {
      g_string_append (text, listing->n_listed++ > 0 ? ", {\"cell\": " : "{\"cell\": ");
      gs_json_append_cell (text, listing->map, cell);
      g_string_append (text, ", \"cost\": ");
      gs_json_append_amount (text, cost);
      g_string_append_printf (text, ", \"turns\": %" G_GINT64_FORMAT "}", turns);
    }
  else
    {
      g_autofree char *name = gs_map_cell_to_text (listing->map, cell);
      g_autofree char *points = gs_points_to_display (cost);
      g_autofree char *time = gs_turns_to_display (listing->map->turn_word, turns);

      g_string_append_printf (text, "%s: %s, %s\n", name, points, time);
    }
  if (text->len > FLUSH_SIZE)
    gs_command_flush (text, &listing->error);
}

static void
write_heading (GString *text, const GsMap *map, gint64 turns, gint64 count)
{
  g_autofree char *cells = gs_cells_to_display (gs_map_get_tiling (map), GS_WHOLE (count), NULL);
  g_autofree char *time = gs_turns_to_display (map->turn_word, turns);

  /* Translators: "Reach (2 turns): 469 hexes" */
  g_string_append_printf (text, _ ("Reach (%s): %s\n"), time, cells);
}

gboolean
gs_reach_command (int argc, char **argv, GError **error)
{
  g_autofree char *turns_text = NULL;
  const GOptionEntry entries[] = {
    { "turns", 0, 0, G_OPTION_ARG_STRING, &turns_text,
      N_ ("How many turns to move for; 1 by default"), "N" },
    { NULL },
  };
  g_auto (GsMapArguments) arguments = { 0 };
  gint64 turns = 1;

  if (!gs_command_parse_map (argc, argv, entries, &arguments, error))
    return FALSE;
  if (turns_text != NULL && !gs_count_parse (turns_text, 0, GS_MAX_STEPS, &turns, error))
    return gs_command_blame (error, "turns");

  g_autoptr (GsReach) reach = gs_reach_new (arguments.map, turns, NULL, error);

  if (reach == NULL)
    return FALSE;

  const gint64 count = gs_layer_count (gs_reach_get_cells (reach));
  g_autoptr (GString) text = g_string_new (NULL);
  Listing listing = { arguments.map, reach, arguments.wants_json, .text = text };

  if (arguments.wants_json)
    g_string_append_printf (text, "{\"count\": %" G_GINT64_FORMAT ", \"cells\": [", count);
  else
    write_heading (text, arguments.map, turns, count);
  gs_layer_foreach (gs_reach_get_cells (reach), list_cell, &listing);
  if (listing.error != NULL)
    {
      g_propagate_error (error, listing.error);
      return FALSE;
    }
  g_string_append (text, arguments.wants_json ? "]}\n" : "");
  return gs_command_flush (text, error);
}
