#include "config.h"

#include "cli/command.h"
#include "cli/json.h"
#include "cli/listing.h"
#include "cli/map-arguments.h"
#include "core/sight/area.h"
#include "core/words.h"

#include <glib/gi18n.h>

static void
append_json (GString *json, GsCell cell, gconstpointer map)
{
  gs_json_append_cell (json, map, cell);
}

static void
append_line (GString *text, GsCell cell, gconstpointer map)
{
  g_autofree char *name = gs_map_cell_to_text (map, cell);

  g_string_append_printf (text, "%s\n", name);
}

static gboolean
write_cells (const GsMapArguments *arguments, const GsArea *area, const GsLayer *cells,
             GError **error)
{
  const GsAmount count = GS_WHOLE (gs_layer_count (cells));
  g_autofree char *words = gs_cells_to_display (gs_map_get_tiling (arguments->map), count, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  if (arguments->wants_json)
    {
      g_string_append (text, "{\"size\": ");
      gs_json_append_amount (text, area->size);
      g_string_append (text, ", \"count\": ");
      gs_json_append_amount (text, count);
      g_string_append (text, ", \"cells\": [");
    }
  else
    g_string_append_printf (text, _ ("Area: %s\n"), words);

  return gs_list_cells (text, cells, arguments->wants_json,
                        arguments->wants_json ? append_json : append_line, arguments->map, error);
}

gboolean
gs_area_command (int argc, char **argv, GError **error)
{
  g_autofree char *shape = NULL;
  g_autofree char *radius = NULL;
  g_autofree char *length = NULL;
  g_autofree char *angle = NULL;
  g_autofree char *place = NULL;
  GsArea area = { .shape = GS_AREA_BURST, .angle = GS_DEFAULT_CONE_ANGLE };
  const GOptionEntry entries[] = {
    { "shape", 0, 0, G_OPTION_ARG_STRING, &shape, N_ ("The area’s shape: burst|ring|line|cone"),
      N_ ("WORD") },
    { "radius", 0, 0, G_OPTION_ARG_STRING, &radius, N_ ("How far it reaches: 4 for cells, or 20ft"),
      N_ ("LENGTH") },
    { "length", 0, 0, G_OPTION_ARG_STRING, &length, N_ ("The same as --radius"), N_ ("LENGTH") },
    { "angle", 0, 0, G_OPTION_ARG_STRING, &angle, N_ ("A cone’s angle in degrees; 60 by default"),
      "N" },
    { "on", 0, 0, G_OPTION_ARG_STRING, &place, N_ ("Where it is placed: start|target"),
      N_ ("WORD") },
    { "cut-by-sight", 0, 0, G_OPTION_ARG_NONE, &area.is_cut_by_sight,
      N_ ("Leave out what cannot be seen from the area’s origin") },
    { NULL },
  };
  g_auto (GsMapArguments) arguments = { 0 };

  if (!gs_command_parse_map (argc, argv, entries, &arguments, error))
    return FALSE;
  if ((radius == NULL) == (length == NULL))
    return gs_fail (error, GS_ERROR_VALUE,
                    _ ("Give the area’s size with either --radius or --length"));

  const struct
  {
    const char *option;
    const char *key;
    const char *text;
  } given[] = {
    { "shape", "shape", shape }, { "radius", "size", radius }, { "length", "size", length },
    { "angle", "angle", angle }, { "on", "on", place },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (given); i++)
    if (!gs_area_set_option (&area, arguments.map, given[i].key, given[i].text, error))
      return gs_command_blame (error, given[i].option);

  g_autoptr (GsLayer) cells = gs_area_find_cells (arguments.map, &area, NULL, error);

  return cells != NULL && write_cells (&arguments, &area, cells, error);
}
