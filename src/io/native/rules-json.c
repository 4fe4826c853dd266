/* The rules: options, bands, terrains, features, paces, what is avoided, and what they leave out of
 * their game. */
#include "config.h"

#include "io/native/json-parts.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "core/map/avoid.h"
#include "core/map/doors.h"
#include "core/map/option.h"
#include "core/map/terrain-settings.h"
#include "io/base/file-text.h"

#include <glib/gi18n.h>

#define BARRED "barred"
#define MAX_COSTS ((gsize) 2 * GS_MAX_TERRAINS) /* of one pace: for all terrains and ways */

static gboolean
read_options (json_t *options, gpointer scenario, GError **error)
{
  static const char *const read_later[] = { "avoid", NULL };

  return gs_members_read_settings (options, gs_scenario_settings, scenario, read_later, error);
}

static void
write_options (GsJsonWriter *writer, const GsScenario *scenario)
{
  const gboolean has_paces = scenario->mover->paces->len > 0;
  const gboolean is_faced = scenario->mover->facing != GS_FACING_ANY;

  gs_json_open (writer, "options", '{');
  for (const GsSetting *option = gs_scenario_settings; option->key != NULL; option++)
    if (!option->has_own_member && !(has_paces && g_str_equal (option->key, "movement"))
        && (is_faced || !g_str_equal (option->key, "facing")))
      gs_json_write_setting (writer, option, scenario);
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

      gs_json_open_inline (writer, NULL, '{');
      gs_json_write_count (writer, "limit", band->limit);
      gs_json_write_string (writer, "name", band->name);
      if (*band->note != '\0')
        gs_json_write_string (writer, "note", band->note);
      gs_json_close (writer, '}');
    }
  gs_json_close (writer, ']');
}

typedef struct
{
  GsPalette *palette;
  const GsSetting *table; /* of its entries */
} PaletteReader;

static gboolean
read_entry (json_t *node, gpointer user_data, GError **error)
{
  static const char *const keys[] = { "name", "colour", NULL };
  const PaletteReader *reader = user_data;
  const GsSetting *table = reader->table;
  json_t *object = gs_node_get_object (node, error);
  GsTerrain entry = { NULL, gs_palette_suggest_colour (reader->palette) };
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
         && gs_palette_add (reader->palette, &entry, error) != 0;
}

static gboolean
read_palette (json_t *root, const char *key, const GsSetting *table, GsPalette **palette,
              GError **error)
{
  if (!gs_member_require (root, key, NULL))
    return TRUE;
  gs_palette_free (*palette);
  *palette = gs_palette_new ();
  return gs_member_foreach (root, key, read_entry, &(PaletteReader){ *palette, table }, error);
}

/* Leaves out what is the same in @implied. */
static void
write_entry (GsJsonWriter *writer, GsTerrain entry, const GsSetting *table, GsTerrain implied)
{
  g_autofree char *colour = g_strdup_printf ("#%06x", entry.colour);

  /* A reader tells these from the name. */
  implied.is_door = gs_feature_seems_door (&entry);
  implied.is_secret = gs_feature_seems_secret (&entry);
  if (!gs_terrain_has_own_mark (&entry))
    entry.mark = GS_MARK_BY_NAME;
  gs_json_open_inline (writer, NULL, '{');
  gs_json_write_string (writer, "name", entry.name);
  gs_json_write_string (writer, "colour", colour);
  gs_json_write_fields (writer, table, &entry, &implied);
  gs_json_close (writer, '}');
}

static void
write_palette (GsJsonWriter *writer, const char *key, const GsPalette *palette,
               const GsSetting *table)
{
  GsTerrain defaults = { 0 };

  gs_settings_reset (table, &defaults);
  defaults.cost = GS_WHOLE (-1); /* No entry has this, so each states its own. */
  gs_json_open (writer, key, '[');
  for (guint16 id = 1; id <= gs_palette_count (palette); id++)
    write_entry (writer, *gs_palette_get (palette, id), table, defaults);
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
read_cost (GsPace *pace, json_t *costs, const char *name, GError **error)
{
  g_autofree char *text = NULL;
  GsAmount cost = GS_WHOLE (0);

  if (!gs_member_require (costs, name, error) || !gs_member_get_text (costs, name, &text, error))
    return FALSE;

  const gboolean is_barred = g_ascii_strcasecmp (text, BARRED) == 0;

  if (!is_barred && !gs_cost_parse (text, FALSE, &cost, error))
    return gs_member_blame (error, name);
  gs_pace_append_cost (pace, name, cost, is_barred);
  return TRUE;
}

static gboolean
read_costs (json_t *costs, gpointer pace, GError **error)
{
  const char *name = NULL;
  const json_t *value = NULL;

  if (json_object_size (costs) > MAX_COSTS)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("A pace can have at most 8,192 costs of its own"));
  json_object_foreach (costs, name, value)
    if (!read_cost (pace, costs, name, error))
      return FALSE;
  return TRUE;
}

static gboolean
read_pace (json_t *entry, gpointer user_data, GError **error)
{
  static const char *const keys[] = { "name", "points", "costs", NULL };
  const GsScenario *scenario = user_data;
  json_t *object = gs_node_get_object (entry, error);
  const char *name = NULL;
  g_autofree char *text = NULL;
  GsAmount points = GS_WHOLE (1);

  if (object == NULL || !gs_members_check_table (object, gs_pace_fields, keys, error)
      || !gs_member_require (object, "name", error)
      || !gs_member_get_string (object, "name", &name, error)
      || !gs_member_get_text (object, "points", &text, error))
    return FALSE;
  if (text != NULL && !gs_map_parse_points (scenario->map, text, &points, error))
    return gs_member_blame (error, "points");

  GsPace *pace = gs_paces_append (scenario->mover->paces, name, points, error);

  if (pace == NULL || !gs_members_read_fields (object, gs_pace_fields, pace, error))
    return FALSE;
  if (gs_pace_is_multiple (pace) && scenario->mover->paces->len == 1)
    /* Translators: keep the words "points" and "times". */
    return gs_fail (
        error, GS_ERROR_FORMAT,
        _ ("The first pace cannot be a multiple: give it “points” in place of “times”"));
  return (gs_pace_is_multiple (pace) || gs_member_require (object, "points", error))
         && gs_member_read_object (object, "costs", read_costs, pace, error);
}

static gboolean
read_paces (GsScenario *scenario, json_t *root, GError **error)
{
  const char *in_force = "";

  if (!gs_member_foreach (root, "paces", read_pace, scenario, error)
      || !gs_member_get_string (root, "pace", &in_force, error))
    return FALSE;
  if (scenario->mover->paces->len > 0
      && gs_member_require (json_object_get (root, "options"), "movement", NULL))
    /* Translators: keep the words "movement" and "options". */
    return gs_fail (error, GS_ERROR_FORMAT,
                    _ ("Each pace has its own points: take “movement” out of “options”"));
  return gs_scenario_set_option (scenario, "pace", in_force, error)
         || gs_member_blame (error, "pace");
}

static void
write_costs (GsJsonWriter *writer, const GArray *costs)
{
  gs_json_open (writer, "costs", '{');
  for (guint i = 0; i < costs->len; i++)
    {
      const GsPaceCost *own = &g_array_index (costs, GsPaceCost, i);
      g_autofree char *cost = gs_amount_to_text (own->cost);

      gs_json_write_string (writer, own->name, own->is_barred ? BARRED : cost);
    }
  gs_json_close (writer, '}');
}

static void
write_paces (GsJsonWriter *writer, const GsScenario *scenario)
{
  const GArray *paces = scenario->mover->paces;

  if (paces->len == 0)
    return;
  gs_json_open (writer, "paces", '[');
  for (guint i = 0; i < paces->len; i++)
    {
      const GsPace *pace = &g_array_index (paces, GsPace, i);
      g_autofree char *points = gs_amount_to_text (pace->points);

      gs_json_open_inline (writer, NULL, '{');
      gs_json_write_string (writer, "name", pace->name);
      if (!gs_pace_is_multiple (pace))
        gs_json_write_string (writer, "points", points);
      gs_json_write_fields (writer, gs_pace_fields, pace, &gs_blank_pace);
      if (pace->costs->len > 0)
        write_costs (writer, pace->costs);
      gs_json_close (writer, '}');
    }
  gs_json_close (writer, ']');
  gs_json_write_string (writer, "pace", gs_mover_get_pace (scenario->mover)->name);
}

static gboolean
read_avoided_name (json_t *entry, gpointer scenario, GError **error)
{
  const char *text = gs_node_get_string (entry, error);

  return text != NULL && gs_scenario_avoid (scenario, text, error);
}

/* A list, or text as for the option. */
static gboolean
read_avoided (json_t *object, gpointer scenario, GError **error)
{
  json_t *member = json_object_get (object, "avoid");

  if (json_is_string (member))
    return read_avoided_name (member, scenario, error) || gs_member_blame (error, "avoid");
  return gs_member_foreach (object, "avoid", read_avoided_name, scenario, error);
}

/* An import may have brought a palette that lacks some of the names. */
static void
write_avoided (GsJsonWriter *writer, const GsScenario *scenario)
{
  g_autoptr (GsMover) mover = gs_mover_copy (scenario->mover);

  gs_mover_set_avoided (mover, scenario->map->terrains,
                        (const char *const *) scenario->mover->avoided);
  if (*mover->avoided == NULL)
    return;
  gs_json_open_inline (writer, "avoid", '[');
  for (char **name = mover->avoided; *name != NULL; name++)
    gs_json_write_string (writer, NULL, *name);
  gs_json_close (writer, ']');
}

static const char *const topics[GS_N_TOPICS + 1] = {
  [GS_TOPIC_MOVEMENT] = "movement",
  [GS_TOPIC_RANGE] = "range",
  [GS_TOPIC_SIGHT] = "sight",
  [GS_TOPIC_AREA] = "area",
};

static gboolean
read_left_out (json_t *object, gpointer user_data, GError **error)
{
  char **lines = user_data;

  for (GsTopic topic = 0; topic < GS_N_TOPICS; topic++)
    if (!gs_member_get_text (object, topics[topic], &lines[topic], error))
      return FALSE;
  return gs_members_check (object, topics, error);
}

static void
write_left_out (GsJsonWriter *writer, char *const *lines)
{
  GsTopic topic = 0;

  while (topic < GS_N_TOPICS && lines[topic] == NULL)
    topic++;
  if (topic == GS_N_TOPICS)
    return;
  gs_json_open (writer, "left-out", '{');
  for (; topic < GS_N_TOPICS; topic++)
    if (lines[topic] != NULL)
      gs_json_write_string (writer, topics[topic], lines[topic]);
  gs_json_close (writer, '}');
}

static gboolean
read_rules (GsScenario *scenario, json_t *root, GError **error)
{
  GsMap *map = scenario->map;

  return gs_member_read_object (root, "options", read_options, scenario, error)
         && read_bands (map, root, error)
         && read_palette (root, "terrains", gs_terrain_settings, &map->terrains, error)
         && read_palette (root, "features", gs_feature_settings, &map->features, error)
         && read_ground (map, root, error) && read_paces (scenario, root, error)
         && read_avoided (root, scenario, error)
         && gs_member_read_object (root, "options", read_avoided, scenario, error)
         && gs_member_read_object (root, "left-out", read_left_out, scenario->left_out, error);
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
  write_paces (writer, scenario);
  write_avoided (writer, scenario);
  write_left_out (writer, scenario->left_out);
}

const GsJsonPart gs_rules_part = { read_rules, write_rules };
