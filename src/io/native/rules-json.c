/* Options, bands, terrains and features. */
#include "config.h"

#include "io/native/json-parts.h"

#include "core/base/error.h"
#include "core/map/doors.h"
#include "core/map/option.h"
#include "core/map/terrain-settings.h"
#include "io/base/colour-text.h"

#include <glib/gi18n.h>

static gboolean
read_options (GsScenario *scenario, json_t *root, GError **error)
{
  json_t *options = NULL;

  if (!gs_member_get_object (root, "options", &options, error))
    return FALSE;
  return options == NULL
         || gs_members_read_settings (options, gs_scenario_settings, scenario, NULL, error)
         || gs_member_blame (error, "options");
}

static void
write_options (GsJsonWriter *writer, const GsScenario *scenario)
{
  const gboolean has_paces = scenario->mover->paces->len > 0;

  gs_json_open (writer, "options", '{');
  for (const GsSetting *option = gs_scenario_settings; option->key != NULL; option++)
    if (gs_setting_is_written (option, scenario)
        && !(has_paces && g_str_equal (option->key, "movement")))
      {
        g_autofree char *text = gs_setting_get (option, scenario);

        gs_json_writer_need_version (writer, option->since);
        gs_json_write_string (writer, option->key, text);
      }
  gs_json_close (writer, '}');
}

static gboolean
read_band (json_t *entry, gpointer bands, GError **error)
{
  static const char *const keys[] = { "limit", "name", "note", NULL };
  json_t *band = gs_node_get_object (entry, error);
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
read_bands (GsMap *map, json_t *root, GError **error)
{
  g_autoptr (GArray) bands = gs_bands_new ();

  if (!gs_member_foreach (root, "bands", read_band, bands, error))
    return FALSE;
  if (bands->len > 0)
    gs_map_take_bands (map, g_steal_pointer (&bands));
  return TRUE;
}

static void
write_bands (GsJsonWriter *writer, const GsMap *map)
{
  gs_json_open (writer, "bands", '[');
  for (guint i = 0; i < map->bands->len; i++)
    {
      const GsBand *band = &g_array_index (map->bands, GsBand, i);
      GString *json = gs_json_begin_line (writer, NULL);

      g_string_append_printf (json, "{\"limit\": %" G_GINT64_FORMAT ", \"name\": ", band->limit);
      gs_json_append_string (json, band->name);
      if (*band->note != '\0')
        gs_json_append_string (g_string_append (json, ", \"note\": "), band->note);
      g_string_append_c (json, '}');
    }
  gs_json_close (writer, ']');
}

static gboolean
add_entry (json_t *node, GsPalette *palette, const GsSetting *table, GError **error)
{
  static const char *const keys[] = { "name", "colour", NULL };
  json_t *object = gs_node_get_object (node, error);
  GsTerrain entry = { NULL, gs_palette_suggest_colour (palette) };
  const char *colour = NULL;

  gs_settings_reset (table, &entry);
  if (object == NULL || !gs_members_read_settings (object, table, &entry, keys, error)
      || !gs_member_require (object, "name", error)
      || !gs_member_get_string (object, "name", &entry.name, error))
    return FALSE;
  if (table == gs_feature_settings && !gs_member_require (object, "door", NULL))
    entry.is_door = gs_feature_seems_door (&entry);
  if (table == gs_feature_settings && !gs_member_require (object, "secret", NULL))
    entry.is_secret = gs_feature_seems_secret (&entry);
  return gs_member_get_string (object, "colour", &colour, error)
         && (colour == NULL || gs_colour_parse (colour, &entry.colour, error))
         && gs_palette_add (palette, &entry, error) != 0;
}

static gboolean
read_terrain (json_t *entry, gpointer palette, GError **error)
{
  return add_entry (entry, palette, gs_terrain_settings, error);
}

static gboolean
read_feature (json_t *entry, gpointer palette, GError **error)
{
  return add_entry (entry, palette, gs_feature_settings, error);
}

static gboolean
read_palette (json_t *root, const char *key, GsEntryFunc read_entry, GsPalette **palette,
              GError **error)
{
  if (!gs_member_require (root, key, NULL))
    return TRUE;
  gs_palette_free (*palette);
  *palette = gs_palette_new ();
  return gs_member_foreach (root, key, read_entry, *palette, error);
}

static gboolean
goes_without_saying (const GsSetting *setting, const GsTerrain *entry)
{
  if (g_str_equal (setting->key, "door"))
    return entry->is_door == gs_feature_seems_door (entry);
  if (g_str_equal (setting->key, "secret"))
    return entry->is_secret == gs_feature_seems_secret (entry);
  return setting->kind != GS_SETTING_COST && gs_setting_is_default (setting, entry);
}

static void
write_entry (GsJsonWriter *writer, GsTerrain entry, const GsSetting *table)
{
  GString *json = gs_json_begin_line (writer, NULL);

  if (!gs_terrain_has_own_mark (&entry))
    entry.mark = GS_MARK_BY_NAME;
  gs_json_append_string (g_string_append (json, "{\"name\": "), entry.name);
  g_string_append_printf (json, ", \"colour\": \"#%06x\"", entry.colour);
  for (const GsSetting *setting = table; setting->key != NULL; setting++)
    if (!goes_without_saying (setting, &entry))
      {
        g_autofree char *text = gs_setting_get (setting, &entry);
        const gboolean is_bare =
            setting->kind == GS_SETTING_FLAG || setting->kind == GS_SETTING_COUNT;

        gs_json_writer_need_version (writer, setting->since);
        g_string_append_printf (json, is_bare ? ", \"%s\": %s" : ", \"%s\": \"%s\"", setting->key,
                                text);
      }
  g_string_append_c (json, '}');
}

static void
write_palette (GsJsonWriter *writer, const char *key, const GsPalette *palette,
               const GsSetting *table)
{
  gs_json_open (writer, key, '[');
  for (guint16 id = 1; id <= gs_palette_count (palette); id++)
    write_entry (writer, *gs_palette_get (palette, id), table);
  gs_json_close (writer, ']');
}

static gboolean
read_ground (GsMap *map, json_t *root, GError **error)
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
read_rules (GsScenario *scenario, json_t *root, GError **error)
{
  GsMap *map = scenario->map;

  return read_options (scenario, root, error) && read_bands (map, root, error)
         && read_palette (root, "terrains", read_terrain, &map->terrains, error)
         && read_palette (root, "features", read_feature, &map->features, error)
         && read_ground (map, root, error);
}

static void
write_rules (GsJsonWriter *writer, const GsScenario *scenario)
{
  const GsMap *map = scenario->map;

  write_options (writer, scenario);
  write_bands (writer, map);
  write_palette (writer, "terrains", map->terrains, gs_terrain_settings);
  gs_json_write_count (writer, "ground", map->ground);
  write_palette (writer, "features", map->features, gs_feature_settings);
}

const GsJsonPart gs_rules_part = { read_rules, write_rules };
