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
  return text == NULL || gs_stored_cell_parse (text, map, FALSE, cell, error)
         || gs_member_blame (error, key);
}

/* The object of an overlay, or that of the table of places. */
typedef struct
{
  const char *key;
  const GsSetting *settings;
  GsTicks *ticks; /* or NULL */
  guint most_ticks;
  GsAreaPlacement *placement; /* or NULL */
  GsScenario *scenario;       /* that is being read */
} Section;

#define N_SECTIONS (GS_N_OVERLAYS + 1)

static Section
get_section (GsOverlays *overlays, guint position)
{
  static const GsSetting none[] = { { NULL } };

  if (position == GS_N_OVERLAYS)
    return (Section){ "table", gs_place_table_settings, &overlays->places, GS_MAX_TICKS };

  const GsSetting *settings = gs_overlay_table[position].settings;
  GsTicks *ticks = position == GS_OVERLAY_TERRITORY ? &overlays->rivals : NULL;

  return (Section){ settings != NULL || ticks != NULL ? gs_overlay_choices[position].word : NULL,
                    settings != NULL ? settings : none, ticks, GS_MAX_RIVALS,
                    position == GS_OVERLAY_AREA ? &overlays->area.own : NULL };
}

static gboolean
read_section (json_t *object, gpointer user_data, GError **error)
{
  static const char *const tick_keys[] = { TICKS_KEY, NULL };
  static const char *const placement_keys[] = { "at", "corner", "aim", NULL };
  const Section *section = user_data;
  GsScenario *scenario = section->scenario;
  GsAreaPlacement *own = section->placement;
  const char *corner = NULL;

  if (section->ticks != NULL)
    return gs_members_read_settings (object, section->settings, scenario, tick_keys, error)
           && read_ticks (object, section->most_ticks, section->ticks, error);
  if (own == NULL)
    return gs_members_read_settings (object, section->settings, scenario, NULL, error);
  return gs_members_read_settings (object, section->settings, scenario, placement_keys, error)
         && read_cell (object, "at", scenario->map, &own->has_cell, &own->cell, error)
         && read_cell (object, "aim", scenario->map, &own->has_aim, &own->aim, error)
         && gs_member_get_string (object, "corner", &corner, error)
         && (corner == NULL
             || gs_settings_set (gs_area_placement_settings, scenario, "corner", corner, error));
}

static gboolean
read_members (json_t *parent, gpointer user_data, GError **error)
{
  GsScenario *scenario = user_data;
  const char *keys[N_SECTIONS + 1] = { NULL };
  guint n_keys = 0;

  gs_overlays_init (&scenario->overlays);
  scenario->overlays.are_chosen = TRUE;
  for (guint i = 0; i < N_SECTIONS; i++)
    {
      Section section = get_section (&scenario->overlays, i);

      if (section.key == NULL)
        continue;
      keys[n_keys++] = section.key;
      section.scenario = scenario;
      if (!gs_member_read_object (parent, section.key, read_section, &section, error))
        return FALSE;
    }
  return gs_members_read_settings (parent, gs_overlay_settings, scenario, keys, error);
}

static gboolean
read_overlays (GsScenario *scenario, json_t *root, GError **error)
{
  return gs_member_read_object (root, KEY, read_members, scenario, error);
}

static void
open_object (GsJsonWriter *writer, const char *key, const GsSetting *table,
             const GsScenario *scenario)
{
  gs_json_open (writer, key, '{');
  for (const GsSetting *setting = table; setting->key != NULL; setting++)
    gs_json_write_setting (writer, setting, scenario);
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
    gs_json_write_cell (writer, "at", scenario->map, own->cell);
  gs_json_write_setting (writer, gs_settings_find (gs_area_placement_settings, "corner"), scenario);
  if (own->has_aim)
    gs_json_write_cell (writer, "aim", scenario->map, own->aim);
}

static void
write_overlays (GsJsonWriter *writer, const GsScenario *scenario)
{
  GsOverlays overlays = scenario->overlays;

  if (!overlays.are_chosen)
    return;
  open_object (writer, KEY, gs_overlay_settings, scenario);
  for (guint i = 0; i < N_SECTIONS; i++)
    {
      const Section section = get_section (&overlays, i);

      if (section.key == NULL)
        continue;
      open_object (writer, section.key, section.settings, scenario);
      if (section.placement != NULL)
        write_placement (writer, scenario);
      if (section.ticks != NULL)
        write_ticks (writer, section.ticks);
      gs_json_close (writer, '}');
    }
  gs_json_close (writer, '}');
}

const GsJsonPart gs_overlays_part = { read_overlays, write_overlays };
