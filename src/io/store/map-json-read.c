#include "config.h"

#include "io/store/map-json-private.h"

#include "core/amount-text.h"
#include "io/store/colour-text.h"
#include "io/store/json-load.h"
#include "io/store/json-members.h"
#include "io/store/layer-rows.h"

#include <glib/gi18n.h>

gboolean
gs_read_list (JsonObject *object, const char *key, GsEntryFunc func, gpointer user_data,
              GError **error)
{
  JsonArray *list = NULL;

  if (!gs_member_get_array (object, key, &list, error))
    return FALSE;
  for (guint i = 0; list != NULL && i < json_array_get_length (list); i++)
    if (!func (json_array_get_element (list, i), user_data, error))
      return gs_member_blame_entry (error, key, i);
  return TRUE;
}

static gboolean
check_format (JsonNode *top, const char *format, GError **error)
{
  JsonObject *root = gs_node_get_object (top, NULL);
  const char *found = NULL;
  gint64 version = 0;

  if (root == NULL || !gs_member_get_string (root, "format", &found, NULL)
      || g_strcmp0 (found, format) != 0)
    return gs_fail (error, GS_ERROR_FORMAT,
                    /* Translators: keep the word "format". */
                    _ ("This JSON is of another kind: its “format” is not “%s”"), format);
  if (!gs_member_require (root, "version", error)
      || !gs_member_get_count (root, "version", 1, G_MAXINT, &version, error))
    return FALSE;
  if (version > GS_FORMAT_VERSION)
    return gs_fail (error, GS_ERROR_FORMAT,
                    _ ("It was saved by a newer version of Gridstep, in format version %d. This "
                       "one reads up to version %d."),
                    (int) version, GS_FORMAT_VERSION);
  return TRUE;
}

JsonObject *
gs_json_open_format (GBytes *json, const char *format, GError **error)
{
  g_autoptr (JsonNode) top = gs_json_load (json, error);

  return top != NULL && check_format (top, format, error) ? json_node_dup_object (top) : NULL;
}

static gboolean
check_option_keys (JsonObject *options, GError **error)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (const GsOption *option = gs_option_list (); option->key != NULL; option++)
    if (!gs_option_has_own_member (option))
      g_ptr_array_add (keys, (char *) option->key);
  return gs_members_check (options, (const char *const *) keys->pdata, error);
}

static gboolean
apply_options (GsMap *map, JsonObject *options, GError **error)
{
  for (const GsOption *option = gs_option_list (); option->key != NULL; option++)
    {
      g_autofree char *text = NULL;

      if (!gs_member_get_text (options, option->key, &text, error))
        return FALSE;
      if (text != NULL && !gs_map_set_option (map, option->key, text, error))
        return gs_member_blame (error, option->key);
    }
  return TRUE;
}

static gboolean
read_options (GsMap *map, JsonObject *root, GError **error)
{
  JsonObject *options = NULL;

  if (!gs_member_get_object (root, "options", &options, error))
    return FALSE;
  return options == NULL
         || (check_option_keys (options, error) && apply_options (map, options, error))
         || gs_member_blame (error, "options");
}

static gboolean
read_band (JsonNode *entry, gpointer bands, GError **error)
{
  static const char *const keys[] = { "limit", "name", "note", NULL };
  JsonObject *band = gs_node_get_object (entry, error);
  const char *name = NULL, *note = NULL;
  gint64 limit = 0;

  return band != NULL && gs_members_check (band, keys, error)
         && gs_member_require (band, "limit", error)
         && gs_member_get_count (band, "limit", 1, GS_MAX_BAND_LIMIT, &limit, error)
         && gs_member_get_string (band, "name", &name, error)
         && gs_member_get_string (band, "note", &note, error)
         && gs_bands_append (bands, limit, name, note, error);
}

static gboolean
read_bands (GsMap *map, JsonObject *root, GError **error)
{
  g_autoptr (GArray) bands = gs_bands_new ();

  if (!gs_read_list (root, "bands", read_band, bands, error))
    return FALSE;
  if (bands->len > 0)
    gs_map_take_bands (map, g_steal_pointer (&bands));
  return TRUE;
}

static gboolean
add_entry (JsonNode *node, GsPalette *palette, gboolean is_feature, GError **error)
{
  static const char *const keys[] = { "name",         "colour", "cost", "blocks-movement",
                                      "blocks-sight", NULL };
  JsonObject *object = gs_node_get_object (node, error);
  GsTerrain entry = { NULL, gs_palette_suggest_colour (palette), GS_WHOLE (is_feature ? 0 : 1) };
  g_autofree char *cost = NULL;
  const char *colour = NULL;

  if (object == NULL || !gs_members_check (object, keys, error)
      || !gs_member_require (object, "name", error)
      || !gs_member_get_string (object, "name", &entry.name, error)
      || !gs_member_get_string (object, "colour", &colour, error)
      || !gs_member_get_text (object, "cost", &cost, error)
      || !gs_member_get_flag (object, "blocks-movement", &entry.blocks_movement, error)
      || !gs_member_get_flag (object, "blocks-sight", &entry.blocks_sight, error))
    return FALSE;
  if (cost != NULL && !gs_cost_parse (cost, is_feature, &entry.cost, error))
    return gs_member_blame (error, "cost");
  return (colour == NULL || gs_colour_parse (colour, &entry.colour, error))
         && gs_palette_add (palette, &entry, error) != 0;
}

static gboolean
read_terrain (JsonNode *entry, gpointer palette, GError **error)
{
  return add_entry (entry, palette, FALSE, error);
}

static gboolean
read_feature (JsonNode *entry, gpointer palette, GError **error)
{
  return add_entry (entry, palette, TRUE, error);
}

static gboolean
read_palette (JsonObject *root, const char *key, GsEntryFunc read_entry, GsPalette **palette,
              GError **error)
{
  if (!gs_member_require (root, key, NULL))
    return TRUE;
  gs_palette_free (*palette);
  *palette = gs_palette_new ();
  return gs_read_list (root, key, read_entry, *palette, error);
}

static gboolean
read_ground (GsMap *map, JsonObject *root, GError **error)
{
  gint64 ground = MAX (gs_palette_find_cost (map->terrains, GS_WHOLE (1)), 1);

  if (gs_palette_count (map->terrains) == 0)
    return gs_fail (error, GS_ERROR_FORMAT, _ ("A map needs at least one terrain"));
  if (!gs_member_get_count (root, "ground", 1, gs_palette_count (map->terrains), &ground, error))
    return FALSE;
  map->ground = (guint16) ground;
  return TRUE;
}

static gboolean
fail_cell (const char *text, GError **error)
{
  return gs_fail (error, GS_ERROR_FORMAT,
                  _ ("“%s” is not a column and row within the limit of 1,000,000,000 steps"), text);
}

gboolean
gs_map_read_cell (const GsMap *map, const char *text, GsCell *cell, GError **error)
{
  const char *rest = text;

  return (gs_stored_cell_scan (&rest, map->rows_up, cell) && *rest == '\0')
         || fail_cell (text, error);
}

static gboolean
read_marker (const GsMap *map, const char *text, GsCell *cell, GError **error)
{
  if (!gs_map_read_cell (map, text, cell, error))
    return FALSE;
  if (!gs_tiling_is_within_limit (gs_map_get_tiling (map), *cell))
    return fail_cell (text, error);
  return gs_map_contains (map, *cell)
         || gs_fail (error, GS_ERROR_FORMAT, _ ("“%s” is off the map"), text);
}

static gboolean
read_waypoint (JsonNode *entry, gpointer map, GError **error)
{
  const char *text = gs_node_get_string (entry, error);
  GsCell cell = { 0 };

  return text != NULL && read_marker (map, text, &cell, error)
         && gs_map_add_waypoint (map, cell, error);
}

static gboolean
read_end (GsMap *map, JsonObject *root, const char *key, guint stop, GError **error)
{
  const char *text = NULL;

  if (!gs_member_get_string (root, key, &text, error))
    return FALSE;
  return text == NULL || read_marker (map, text, &g_array_index (map->stops, GsCell, stop), error)
         || gs_member_blame (error, key);
}

GsMap *
gs_map_read_rules (JsonObject *root, GError **error)
{
  g_autoptr (GsMap) map = gs_map_new ();
  const char *preset = "";

  if (!gs_member_get_string (root, "preset", &preset, error) || !read_options (map, root, error)
      || !read_bands (map, root, error)
      || !read_palette (root, "terrains", read_terrain, &map->terrains, error)
      || !read_palette (root, "features", read_feature, &map->features, error)
      || !read_ground (map, root, error) || !read_end (map, root, "start", 0, error)
      || !read_end (map, root, "target", 1, error)
      || !gs_read_list (root, "waypoints", read_waypoint, map, error))
    return NULL;

  gs_map_set_preset (map, preset);
  return g_steal_pointer (&map);
}

GsMap *
gs_map_from_json (GBytes *json, GError **error)
{
  g_autoptr (JsonObject) root = gs_json_open_format (json, GS_MAP_FORMAT_NAME, error);
  g_autoptr (GsMap) map = root != NULL ? gs_map_read_rules (root, error) : NULL;

  return map != NULL && gs_map_read_artwork (map, root, error) ? g_steal_pointer (&map) : NULL;
}
