#include "config.h"

#include "cli/command.h"

#include "cli/json.h"
#include "cli/map-arguments.h"
#include "core/amount-text.h"
#include "core/error.h"
#include "core/option.h"
#include "core/words.h"

#include <glib/gi18n.h>

/* Cells inside @box by terrain id, with the unpainted ones counted as ground. */
typedef struct
{
  GsBox box;
  gint64 cells[GS_MAX_TERRAINS + 1];
} Census;

static void
count_cell (GsCell cell, guint16 terrain, gpointer user_data)
{
  Census *census = user_data;

  census->cells[terrain] += gs_box_contains (census->box, cell);
}

static Census *
take_census (const GsMap *map)
{
  Census *census = g_new0 (Census, 1);
  gint64 painted = 0;

  census->box = gs_map_get_extent (map);
  gs_layer_foreach (map->cells, count_cell, census);
  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    painted += census->cells[id];
  census->cells[map->ground] += gs_box_count (census->box) - painted;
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
append_json_entry (GString *json, const GsTerrain *entry)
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
}

static void
append_json_artwork (GString *json, const GsMap *map, const Census *census)
{
  g_autoptr (GArray) places = gs_places_list (map->places);

  g_string_append (json, ", \"terrains\": [");
  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    if (census->cells[id] > 0)
      {
        append_json_entry (json, gs_palette_get (map->terrains, id));
        g_string_append_printf (json, ", \"cells\": %" G_GINT64_FORMAT "}", census->cells[id]);
      }
  g_string_append (json, "], \"features\": [");
  for (guint16 id = 1; id <= gs_palette_count (map->features); id++)
    if (gs_map_count_edges (map, id) > 0)
      {
        append_json_entry (json, gs_palette_get (map->features, id));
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
      g_string_append_c (json, '}');
    }
  g_string_append_printf (json, "], \"picture\": %s", flag_to_json (map->picture.file != NULL));
}

static void
append_json (GString *json, const GsMap *map, const Census *census)
{
  g_autofree char *grid = gs_map_get_option (map, "grid");
  g_autofree char *stagger = gs_map_get_option (map, "stagger");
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
append_option (GString *text, const GsMap *map, const char *key)
{
  g_autofree char *value = gs_map_get_option (map, key);

  append_line (text, _ (gs_option_find (key)->title), value);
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
    value = g_strdup_printf (is_feature ? _ ("%s, extra cost %s") : _ ("%s, cost %s"), count, cost);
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

static void
append_text (GString *text, const GsMap *map, const Census *census)
{
  g_autoptr (GArray) places = gs_places_list (map->places);
  g_autofree char *columns = gs_count_to_display (gs_box_columns (census->box));
  g_autofree char *rows = gs_count_to_display (gs_box_rows (census->box));
  g_autofree char *first = gs_map_cell_to_text (map, census->box.first);
  g_autofree char *last = gs_map_cell_to_text (map, census->box.last);
  /* Translators: columns, rows, and two cells at opposite corners. */
  g_autofree char *span =
      g_strdup_printf (_ ("%s × %s, from %s to %s"), columns, rows, first, last);

  append_option (text, map, "grid");
  if (gs_map_get_tiling (map)->is_staggered)
    append_option (text, map, "stagger");
  append_option (text, map, "size");
  append_line (text, gs_map_is_bounded (map) ? _ ("Bounds") : _ ("Endless, in use"), span);
  append_palettes (text, map, census);
  for (guint i = 0; i < places->len; i++)
    {
      const GsPlace *place = &g_array_index (places, GsPlace, i);
      g_autofree char *cell = gs_map_cell_to_text (map, place->cell);

      append_line (text, place->name, cell);
    }
}

gboolean
gs_info_command (int argc, char **argv, GError **error)
{
  static const GOptionEntry entries[] = { G_OPTION_ENTRY_NULL };
  g_auto (GsMapArguments) arguments = { 0 };

  if (!gs_command_parse_map (argc, argv, entries, &arguments, error))
    return FALSE;

  g_autofree Census *census = take_census (arguments.map);
  g_autoptr (GString) text = g_string_new (NULL);

  if (arguments.wants_json)
    append_json (text, arguments.map, census);
  else
    append_text (text, arguments.map, census);
  return gs_command_flush (text, error);
}
