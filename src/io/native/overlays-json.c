/* The overlay that shows, and an object for the settings of each. */
#include "config.h"

#include "io/native/json-parts.h"

#include "core/answer/overlay-table.h"
#include "io/base/layer-rows.h"

#include <glib/gi18n.h>

#define KEY "overlays"
#define TICKS_KEY "between"

static gboolean
read_tick (json_t *entry, gpointer names, GError **error)
{
  const char *name = gs_node_get_string (entry, error);

  if (name != NULL)
    g_ptr_array_add (names, (char *) name);
  return name != NULL;
}

static gboolean
read_ticks (json_t *object, guint most, GsTicks *ticks, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  if (!gs_member_foreach (object, TICKS_KEY, read_tick, names, error))
    return FALSE;
  if (names->len > most)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("At most %u names can be ticked"), most);
  *ticks = gs_ticks_make ((const char *const *) names->pdata);
  return TRUE;
}

/* New bounds can leave an area off the map, so files may hold such. */
static gboolean
read_cell (json_t *object, const char *key, const GsMap *map, gboolean *has_cell, GsCell *cell,
           GError **error)
{
  const char *text = NULL;

  if (!gs_member_get_string (object, key, &text, error))
    return FALSE;
  *has_cell = text != NULL;
  return text == NULL
         || (gs_stored_cell_parse (text, map->rows_up, cell, error)
             && (gs_tiling_is_within_limit (gs_map_get_tiling (map), *cell)
                 || gs_stored_cell_refuse (text, error)))
         || gs_member_blame (error, key);
}

static gboolean
read_reach (GsScenario *scenario, json_t *object, GError **error)
{
  return gs_members_read_settings (object, gs_reach_settings, scenario, NULL, error);
}

static gboolean
read_area (GsScenario *scenario, json_t *object, GError **error)
{
  static const char *const keys[] = { "at", "corner", "aim", NULL };
  GsAreaPlacement *own = &scenario->overlays.area.own;
  const char *corner = NULL;

  return gs_members_read_settings (object, gs_area_settings, scenario, keys, error)
         && read_cell (object, "at", scenario->map, &own->has_cell, &own->cell, error)
         && read_cell (object, "aim", scenario->map, &own->has_aim, &own->aim, error)
         && gs_member_get_string (object, "corner", &corner, error)
         && (corner == NULL
             || gs_settings_set (gs_area_placement_settings, scenario, "corner", corner, error));
}

static const char *const tick_keys[] = { TICKS_KEY, NULL };

static gboolean
read_territory (GsScenario *scenario, json_t *object, GError **error)
{
  return gs_members_check (object, tick_keys, error)
         && read_ticks (object, GS_MAX_RIVALS, &scenario->overlays.rivals, error);
}

static gboolean
read_table (GsScenario *scenario, json_t *object, GError **error)
{
  return gs_members_read_settings (object, gs_place_table_settings, scenario, tick_keys, error)
         && read_ticks (object, GS_MAX_TICKS, &scenario->overlays.places, error);
}

static gboolean
read_object (GsScenario *scenario, json_t *parent, const char *key,
             gboolean (*read) (GsScenario *, json_t *, GError **), GError **error)
{
  json_t *object = NULL;

  return gs_member_get_object (parent, key, &object, error)
         && (object == NULL || read (scenario, object, error) || gs_member_blame (error, key));
}

static gboolean
read_members (GsScenario *scenario, json_t *object, GError **error)
{
  static const char *const keys[] = { "reach", "area", "territory", "table", NULL };

  gs_overlays_init (&scenario->overlays);
  scenario->overlays.are_chosen = TRUE;
  return gs_members_read_settings (object, gs_overlay_settings, scenario, keys, error)
         && read_object (scenario, object, "reach", read_reach, error)
         && read_object (scenario, object, "area", read_area, error)
         && read_object (scenario, object, "territory", read_territory, error)
         && read_object (scenario, object, "table", read_table, error);
}

static gboolean
read_overlays (GsScenario *scenario, json_t *root, GError **error)
{
  return read_object (scenario, root, KEY, read_members, error);
}

static void
write_setting (GsJsonWriter *writer, const GsSetting *setting, const GsScenario *scenario)
{
  g_autofree char *text = gs_setting_get (setting, scenario);

  gs_json_write_string (writer, setting->key, text);
}

static void
open_object (GsJsonWriter *writer, const char *key, const GsSetting *table,
             const GsScenario *scenario)
{
  gs_json_open (writer, key, '{');
  for (const GsSetting *setting = table; setting->key != NULL; setting++)
    write_setting (writer, setting, scenario);
}

static void
write_ticks (GsJsonWriter *writer, const GsTicks *ticks)
{
  gs_json_open (writer, TICKS_KEY, '[');
  for (gsize i = 0; ticks->names[i] != NULL; i++)
    gs_json_write_string (writer, NULL, ticks->names[i]);
  gs_json_close (writer, ']');
}

static void
write_placement (GsJsonWriter *writer, const GsScenario *scenario)
{
  const GsAreaPlacement *own = &scenario->overlays.area.own;

  if (own->has_cell)
    gs_stored_cell_quote (gs_json_begin_line (writer, "at"), scenario->map->rows_up, own->cell);
  write_setting (writer, gs_settings_find (gs_area_placement_settings, "corner"), scenario);
  if (own->has_aim)
    gs_stored_cell_quote (gs_json_begin_line (writer, "aim"), scenario->map->rows_up, own->aim);
}

static void
write_overlays (GsJsonWriter *writer, const GsScenario *scenario)
{
  if (!scenario->overlays.are_chosen)
    return;
  gs_json_writer_need_version (writer, 3);
  open_object (writer, KEY, gs_overlay_settings, scenario);

  open_object (writer, "reach", gs_reach_settings, scenario);
  gs_json_close (writer, '}');

  open_object (writer, "area", gs_area_settings, scenario);
  write_placement (writer, scenario);
  gs_json_close (writer, '}');

  gs_json_open (writer, "territory", '{');
  write_ticks (writer, &scenario->overlays.rivals);
  gs_json_close (writer, '}');

  open_object (writer, "table", gs_place_table_settings, scenario);
  write_ticks (writer, &scenario->overlays.places);
  gs_json_close (writer, '}');

  gs_json_close (writer, '}');
}

const GsJsonPart gs_overlays_part = { read_overlays, write_overlays };
