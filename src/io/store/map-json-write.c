/* Laid out by hand, one band, terrain, name or row to a line, so that a change makes a small diff
 * and no tree is built for a large map.
 */
#include "io/store/json-members.h"
#include "io/store/layer-rows.h"
#include "io/store/map-json-private.h"

#include "core/amount-text.h"

typedef struct
{
  const GsMap *map;
  GString *json;
  int depth;
  gboolean is_empty; /* nothing is in the innermost list or object yet */
} Writer;

gboolean
gs_option_has_own_member (const GsOption *option)
{
  return g_str_equal (option->key, "bands") || g_str_equal (option->key, "terrain");
}

const char *
gs_stored_side_name (GsGrid grid, int side)
{
  static const char *const names[][GS_MAX_SIDES] = {
    [GS_GRID_HEX_POINTY] = { "east", "south-east", "south-west" },
    [GS_GRID_HEX_FLAT] = { "south-east", "south", "south-west", NULL, NULL, "north-east" },
    [GS_GRID_SQUARE] = { "east", "south" },
    [GS_GRID_TRIANGLE] = { "east", "south" },
  };

  return names[grid][side];
}

/* @key is NULL inside a list. */
static GString *
begin_line (Writer *writer, const char *key)
{
  g_string_append_printf (writer->json, "%s\n%*s", writer->is_empty ? "" : ",", 2 * writer->depth,
                          "");
  if (key != NULL)
    g_string_append_printf (writer->json, "\"%s\": ", key);
  writer->is_empty = FALSE;
  return writer->json;
}

static void
open_bracket (Writer *writer, const char *key, char bracket)
{
  g_string_append_c (begin_line (writer, key), bracket);
  writer->depth++;
  writer->is_empty = TRUE;
}

static void
close_bracket (Writer *writer, char bracket)
{
  writer->depth--;
  if (!writer->is_empty)
    g_string_append_printf (writer->json, "\n%*s", 2 * writer->depth, "");
  g_string_append_c (writer->json, bracket);
  writer->is_empty = FALSE;
}

static void
write_string (Writer *writer, const char *key, const char *text)
{
  gs_append_quoted (begin_line (writer, key), text);
}

static void
write_count (Writer *writer, const char *key, int count)
{
  g_string_append_printf (begin_line (writer, key), "%d", count);
}

static void
write_double (Writer *writer, const char *key, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (begin_line (writer, key), g_ascii_dtostr (digits, sizeof digits, number));
}

static void
append_cell (const Writer *writer, GsCell cell)
{
  gs_stored_cell_append (g_string_append_c (writer->json, '"'), writer->map->rows_up, cell);
  g_string_append_c (writer->json, '"');
}

static void
write_options (Writer *writer)
{
  open_bracket (writer, "options", '{');
  for (const GsOption *option = gs_option_list (); option->key != NULL; option++)
    if (!gs_option_has_own_member (option))
      {
        g_autofree char *text = gs_map_get_option (writer->map, option->key);

        write_string (writer, option->key, text);
      }
  close_bracket (writer, '}');
}

static void
write_bands (Writer *writer)
{
  open_bracket (writer, "bands", '[');
  for (guint i = 0; i < writer->map->bands->len; i++)
    {
      const GsBand *band = &g_array_index (writer->map->bands, GsBand, i);
      GString *json = begin_line (writer, NULL);

      g_string_append_printf (json, "{\"limit\": %" G_GINT64_FORMAT ", \"name\": ", band->limit);
      gs_append_quoted (json, band->name);
      if (*band->note != '\0')
        gs_append_quoted (g_string_append (json, ", \"note\": "), band->note);
      g_string_append_c (json, '}');
    }
  close_bracket (writer, ']');
}

static void
write_palette (Writer *writer, const char *key, const GsPalette *palette)
{
  open_bracket (writer, key, '[');
  for (guint16 id = 1; id <= gs_palette_count (palette); id++)
    {
      const GsTerrain *entry = gs_palette_get (palette, id);
      g_autofree char *cost = gs_amount_to_text (entry->cost);
      GString *json = begin_line (writer, NULL);

      gs_append_quoted (g_string_append (json, "{\"name\": "), entry->name);
      g_string_append_printf (json, ", \"colour\": \"#%06x\", \"cost\": \"%s\"%s%s}", entry->colour,
                              cost, entry->blocks_movement ? ", \"blocks-movement\": true" : "",
                              entry->blocks_sight ? ", \"blocks-sight\": true" : "");
    }
  close_bracket (writer, ']');
}

static void
write_markers (Writer *writer)
{
  const GArray *stops = writer->map->stops;

  begin_line (writer, "start");
  append_cell (writer, gs_map_get_start (writer->map));
  open_bracket (writer, "waypoints", '[');
  for (guint i = 1; i + 1 < stops->len; i++)
    {
      begin_line (writer, NULL);
      append_cell (writer, g_array_index (stops, GsCell, i));
    }
  close_bracket (writer, ']');
  begin_line (writer, "target");
  append_cell (writer, gs_map_get_target (writer->map));
}

static void
write_names (Writer *writer)
{
  g_autoptr (GArray) places = gs_places_list (writer->map->places);

  open_bracket (writer, "names", '[');
  for (guint i = 0; i < places->len; i++)
    {
      const GsPlace *place = &g_array_index (places, GsPlace, i);

      g_string_append (begin_line (writer, NULL), "{\"cell\": ");
      append_cell (writer, place->cell);
      gs_append_quoted (g_string_append (writer->json, ", \"name\": "), place->name);
      g_string_append_c (writer->json, '}');
    }
  close_bracket (writer, ']');
}

/* For long text that needs no escapes. */
static void
write_plain (Writer *writer, const char *key, const char *text)
{
  g_string_append (g_string_append_c (begin_line (writer, key), '"'), text);
  g_string_append_c (writer->json, '"');
}

static void
write_row (const char *row, gpointer writer)
{
  write_plain (writer, NULL, row);
}

static void
write_layer (Writer *writer, const char *key, const GsLayer *layer)
{
  open_bracket (writer, key, '[');
  gs_layer_foreach_row (layer, writer->map->rows_up, write_row, writer);
  close_bracket (writer, ']');
}

static void
write_edges (Writer *writer)
{
  const GsMap *map = writer->map;

  open_bracket (writer, "edges", '{');
  for (int side = 0; side < GS_MAX_SIDES; side++)
    if (gs_layer_count (map->edges[side]) > 0)
      write_layer (writer, gs_stored_side_name (map->grid, side), map->edges[side]);
  close_bracket (writer, '}');
}

static void
write_picture (Writer *writer)
{
  const GsPicture *picture = &writer->map->picture;
  g_autofree char *data =
      g_base64_encode (g_bytes_get_data (picture->file, NULL), g_bytes_get_size (picture->file));

  open_bracket (writer, "picture", '{');
  write_count (writer, "width", picture->width);
  write_count (writer, "height", picture->height);
  write_double (writer, "xx", picture->placement.xx);
  write_double (writer, "xy", picture->placement.xy);
  write_double (writer, "x0", picture->placement.x0);
  write_double (writer, "yx", picture->placement.yx);
  write_double (writer, "yy", picture->placement.yy);
  write_double (writer, "y0", picture->placement.y0);
  write_double (writer, "opacity", picture->opacity);
  write_plain (writer, "data", data);
  close_bracket (writer, '}');
}

static void
write_artwork (Writer *writer)
{
  write_names (writer);
  write_layer (writer, "cells", writer->map->cells);
  write_edges (writer);
  if (writer->map->picture.file != NULL)
    write_picture (writer);
}

GBytes *
gs_map_write_json (const GsMap *map, const char *preset_name, const char *description)
{
  Writer writer = { map, g_string_new ("{"), 1, TRUE };
  const gboolean is_preset = preset_name != NULL;

  write_string (&writer, "format", is_preset ? GS_PRESET_FORMAT_NAME : GS_MAP_FORMAT_NAME);
  write_count (&writer, "version", GS_FORMAT_VERSION);
  write_string (&writer, is_preset ? "name" : "preset", is_preset ? preset_name : map->preset);
  if (description != NULL)
    write_string (&writer, "description", description);
  write_options (&writer);
  write_bands (&writer);
  write_palette (&writer, "terrains", map->terrains);
  write_count (&writer, "ground", map->ground);
  write_palette (&writer, "features", map->features);
  write_markers (&writer);
  if (!is_preset)
    write_artwork (&writer);
  close_bracket (&writer, '}');
  return g_string_free_to_bytes (g_string_append_c (writer.json, '\n'));
}

GBytes *
gs_map_to_json (const GsMap *map)
{
  return gs_map_write_json (map, NULL, NULL);
}
