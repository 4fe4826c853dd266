#include "config.h"

#include "cli/command.h"

#include "cli/json.h"
#include "cli/map-arguments.h"
#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "core/base/words.h"
#include "core/map/option.h"
#include "core/map/terrain-settings.h"

#include <glib/gi18n.h>

/* Cells inside @box by terrain id, with the unpainted ones counted as ground. */
typedef struct
{
  GsBox box;
  gint64 cells[GS_MAX_TERRAINS + 1];
  gint64 n_levelled; /* those off level 0 */
  int lowest;
  int highest;
} Census;

static void
count_cell (GsCell cell, guint16 terrain, gpointer user_data)
{
  Census *census = user_data;

  census->cells[terrain] += gs_box_contains (census->box, cell);
}

static void
count_level (GsCell cell, guint16 value, gpointer user_data)
{
  Census *census = user_data;

  if (!gs_box_contains (census->box, cell))
    return;
  census->n_levelled++;
  census->lowest = MIN (census->lowest, gs_level_from_value (value));
  census->highest = MAX (census->highest, gs_level_from_value (value));
}

static void
count_levels (Census *census, const GsMap *map)
{
  census->lowest = GS_MAX_LEVEL;
  census->highest = -GS_MAX_LEVEL;
  gs_layer_foreach (map->levels, count_level, census);
  if (census->n_levelled < gs_box_count (census->box))
    {
      census->lowest = MIN (census->lowest, 0);
      census->highest = MAX (census->highest, 0);
    }
}

static Census *
take_census (const GsScenario *scenario)
{
  const GsMap *map = scenario->map;

  Census *census = g_new0 (Census, 1);
  gint64 painted = 0;

  census->box = gs_scenario_get_extent (scenario);
  gs_layer_foreach (map->cells, count_cell, census);
  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    painted += census->cells[id];
  census->cells[map->ground] += gs_box_count (census->box) - painted;
  count_levels (census, map);
  return census;
}

/* With the lowest column and the lowest row, as users number them. */
static GsCell
get_first_numbers (const GsMap *map, GsBox box)
{
  return (GsCell){ box.first.column, map->rows_up ? -box.last.row : box.first.row };
}

static const char *
flag_to_json (gboolean flag)
{
  return flag ? "true" : "false";
}

/* Leaves the object open for its count. */
static void
append_json_entry (GString *json, const GsTerrain *entry, const GsSetting *table)
{
  if (json->str[json->len - 1] != '[')
    g_string_append (json, ", ");
  gs_json_append_string (g_string_append (json, "{\"name\": "), entry->name);
  g_string_append (json, ", \"cost\": ");
  if (entry->blocks_movement)
    g_string_append (json, "null");
  else
    gs_json_append_amount (json, entry->cost);
  g_string_append_printf (json, ", \"blocks_movement\": %s, \"blocks_sight\": %s",
                          flag_to_json (entry->blocks_movement),
                          flag_to_json (entry->blocks_sight));
  for (const GsSetting *setting = table; setting->key != NULL; setting++)
    if (!g_strv_contains ((const char *const[]){ "cost", "blocks-movement", "blocks-sight", NULL },
                          setting->key)
        && setting->kind != GS_SETTING_CHOICE && !gs_setting_is_default (setting, entry))
      {
        g_autofree char *key = g_strdelimit (g_strdup (setting->key), "-", '_');
        g_autofree char *value = gs_setting_get (setting, entry);

        g_string_append_printf (json, ", \"%s\": %s", key, value);
      }
}

static void
append_json_piece (GString *json, const GsPlace *piece)
{
  gs_json_append_string (g_string_append (json, ", \"team\": "), piece->team);
  g_string_append_printf (json, ", \"size\": %d, \"altitude\": %d", piece->size, piece->altitude);
  if (piece->pace != NULL)
    gs_json_append_string (g_string_append (json, ", \"pace\": "), piece->pace);
}

static void
append_json_artwork (GString *json, const GsMap *map, const Census *census)
{
  g_autoptr (GArray) places = gs_places_list (map->places);

  g_string_append (json, ", \"terrains\": [");
  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    if (census->cells[id] > 0)
      {
        append_json_entry (json, gs_palette_get (map->terrains, id), gs_terrain_settings);
        g_string_append_printf (json, ", \"cells\": %" G_GINT64_FORMAT "}", census->cells[id]);
      }
  g_string_append (json, "], \"features\": [");
  for (guint16 id = 1; id <= gs_palette_count (map->features); id++)
    if (gs_map_count_edges (map, id) > 0)
      {
        append_json_entry (json, gs_palette_get (map->features, id), gs_feature_settings);
        g_string_append_printf (json, ", \"edges\": %" G_GINT64_FORMAT "}",
                                gs_map_count_edges (map, id));
      }
  g_string_append (json, "], \"names\": [");
  for (guint i = 0; i < places->len; i++)
    {
      const GsPlace *place = &g_array_index (places, GsPlace, i);

      gs_json_append_string (g_string_append (json, i > 0 ? ", {\"name\": " : "{\"name\": "),
                             place->name);
      gs_json_append_cell (g_string_append (json, ", \"cell\": "), map, place->cell);
      if (place->team != NULL)
        append_json_piece (json, place);
      if (place->is_secret)
        g_string_append (json, ", \"secret\": true");
      g_string_append_c (json, '}');
    }
  g_string_append_printf (json, "], \"picture\": %s", flag_to_json (map->picture.file != NULL));
  if (census->n_levelled > 0)
    g_string_append_printf (
        json, ", \"levels\": {\"lowest\": %d, \"highest\": %d, \"cells\": %" G_GINT64_FORMAT "}",
        census->lowest, census->highest, census->n_levelled);
}

static void
append_json (GString *json, const GsScenario *scenario, const Census *census)
{
  const GsMap *map = scenario->map;
  g_autofree char *grid = gs_scenario_get_option (scenario, "grid");
  g_autofree char *stagger = gs_scenario_get_option (scenario, "stagger");
  const GsCell first = get_first_numbers (map, census->box);

  gs_json_append_string (g_string_append (json, "{\"grid\": "), grid);
  g_string_append (json, ", \"stagger\": ");
  if (gs_map_get_tiling (map)->is_staggered)
    gs_json_append_string (json, stagger);
  else
    g_string_append (json, "null");
  g_string_append_printf (json,
                          ", \"bounded\": %s, \"first_column\": %" G_GINT64_FORMAT
                          ", \"first_row\": %" G_GINT64_FORMAT ", \"columns\": %" G_GINT64_FORMAT
                          ", \"rows\": %" G_GINT64_FORMAT,
                          flag_to_json (gs_map_is_bounded (map)), first.column, first.row,
                          gs_box_columns (census->box), gs_box_rows (census->box));
  append_json_artwork (json, map, census);
  g_string_append (json, "}\n");
}

static void
append_line (GString *text, const char *title, const char *value)
{
  /* Translators: what a line of a report is about, and its value. */
  g_string_append_printf (text, _ ("%s: %s"), title, value);
  g_string_append_c (text, '\n');
}

static void
append_option (GString *text, const GsScenario *scenario, const char *key)
{
  g_autofree char *value = gs_scenario_get_option (scenario, key);

  append_line (text, _ (gs_settings_find (gs_scenario_settings, key)->title), value);
}

static void
append_entry (GString *text, const GsTerrain *entry, gboolean is_feature, const char *count)
{
  g_autofree char *cost = gs_amount_to_display (entry->cost);
  g_autofree char *value = NULL;

  if (entry->blocks_movement)
    /* Translators: after a count such as "12 hexes". */
    value = g_strdup_printf (_ ("%s, impassable"), count);
  else
    /* Translators: a count such as "12 edges" or "12 hexes", and the cost of each. */
    value = g_strdup_printf (
        is_feature && !entry->is_way ? _ ("%s, extra cost %s") : _ ("%s, cost %s"), count, cost);
  append_line (g_string_append (text, "  "), gs_name_to_display (entry->name), value);
}

static void
append_palettes (GString *text, const GsMap *map, const Census *census)
{
  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    if (census->cells[id] > 0)
      {
        g_autofree char *count =
            gs_cells_to_display (gs_map_get_tiling (map), GS_WHOLE (census->cells[id]), NULL);

        append_entry (text, gs_palette_get (map->terrains, id), FALSE, count);
      }
  for (guint16 id = 1; id <= gs_palette_count (map->features); id++)
    {
      const gint64 edges = gs_map_count_edges (map, id);
      g_autofree char *number = gs_count_to_display (edges);
      g_autofree char *count =
          g_strdup_printf (ngettext ("%s edge", "%s edges", (gulong) edges), number);

      if (edges > 0)
        append_entry (text, gs_palette_get (map->features, id), TRUE, count);
    }
}

static char *
describe_place (const GsMap *map, const GsPlace *place)
{
  g_autofree char *cell = gs_map_cell_to_text (map, place->cell);
  GString *text = g_string_new (cell);

  if (place->is_secret)
    g_string_append_printf (text, " · %s", _ ("secret"));
  if (place->team == NULL)
    return g_string_free (text, FALSE);
  g_string_append_printf (g_string_append (text, " · "), _ ("team %s"), place->team);
  if (place->size > 1)
    g_string_append_printf (g_string_append (text, " · "), _ ("size %d"), place->size);
  if (place->altitude > 0)
    g_string_append_printf (g_string_append (text, " · "), _ ("altitude %d"), place->altitude);
  if (place->pace != NULL)
    g_string_append_printf (text, " · %s", gs_name_to_display (place->pace));
  return g_string_free (text, FALSE);
}

static void
append_text (GString *text, const GsScenario *scenario, const Census *census)
{
  const GsMap *map = scenario->map;
  g_autoptr (GArray) places = gs_places_list (map->places);
  g_autofree char *columns = gs_count_to_display (gs_box_columns (census->box));
  g_autofree char *rows = gs_count_to_display (gs_box_rows (census->box));
  g_autofree char *first = gs_map_cell_to_text (map, census->box.first);
  g_autofree char *last = gs_map_cell_to_text (map, census->box.last);
  /* Translators: columns, rows, and two cells at opposite corners. */
  g_autofree char *span =
      g_strdup_printf (_ ("%s × %s, from %s to %s"), columns, rows, first, last);

  append_option (text, scenario, "grid");
  if (gs_map_get_tiling (map)->is_staggered)
    append_option (text, scenario, "stagger");
  append_option (text, scenario, "size");
  append_line (text, gs_map_is_bounded (map) ? _ ("Bounds") : _ ("Endless, in use"), span);
  append_palettes (text, map, census);
  if (census->n_levelled > 0)
    {
      /* Translators: the lowest and the highest level of a map. */
      g_autofree char *range = g_strdup_printf (_ ("%d to %d"), census->lowest, census->highest);

      append_line (text, _ ("Levels"), range);
    }
  for (guint i = 0; i < places->len; i++)
    {
      const GsPlace *place = &g_array_index (places, GsPlace, i);
      g_autofree char *description = describe_place (map, place);

      append_line (text, place->name, description);
    }
}

gboolean
gs_info_command (int argc, char **argv, GError **error)
{
  static const GOptionEntry entries[] = { G_OPTION_ENTRY_NULL };
  g_auto (GsMapArguments) arguments = { 0 };

  if (!gs_command_parse_map (argc, argv, entries, &arguments, error))
    return FALSE;

  g_autofree Census *census = take_census (arguments.scenario);
  g_autoptr (GString) text = g_string_new (NULL);

  if (arguments.wants_json)
    append_json (text, arguments.scenario, census);
  else
    append_text (text, arguments.scenario, census);
  return gs_command_flush (text, error);
}
