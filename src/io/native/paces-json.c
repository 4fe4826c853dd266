/* The paces, and the one in force. */
#include "config.h"

#include "io/native/json-parts.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "core/map/option.h"

#include <glib/gi18n.h>

#define BARRED "barred"
#define MAX_COSTS ((gsize) 2 * GS_MAX_TERRAINS) /* of one pace: for all terrains and ways */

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
read_costs (GsPace *pace, json_t *costs, GError **error)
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
check_pace_members (json_t *object, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_add_many (builder, "name", "points", NULL);
  for (const GsSetting *field = gs_pace_fields; field->key != NULL; field++)
    g_strv_builder_add (builder, field->key);
  g_strv_builder_add (builder, "costs");

  g_auto (GStrv) keys = g_strv_builder_end (builder);

  return gs_members_check (object, (const char *const *) keys, error);
}

static gboolean
read_pace (json_t *entry, gpointer user_data, GError **error)
{
  const GsScenario *scenario = user_data;
  json_t *object = gs_node_get_object (entry, error);
  json_t *costs = NULL;
  const char *name = NULL;
  g_autofree char *text = NULL;
  GsAmount points = GS_WHOLE (0);

  if (object == NULL || !check_pace_members (object, error)
      || !gs_member_require (object, "name", error) || !gs_member_require (object, "points", error)
      || !gs_member_get_string (object, "name", &name, error)
      || !gs_member_get_text (object, "points", &text, error)
      || !gs_member_get_object (object, "costs", &costs, error))
    return FALSE;
  if (!gs_map_parse_points (scenario->map, text, &points, error))
    return gs_member_blame (error, "points");

  GsPace *pace = gs_paces_append (scenario->mover->paces, name, points, error);

  return pace != NULL && gs_members_read_fields (object, gs_pace_fields, pace, error)
         && (costs == NULL || read_costs (pace, costs, error) || gs_member_blame (error, "costs"));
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
append_costs (GString *json, const GArray *costs)
{
  for (guint i = 0; i < costs->len; i++)
    {
      const GsPaceCost *own = &g_array_index (costs, GsPaceCost, i);
      g_autofree char *cost = gs_amount_to_text (own->cost);

      gs_json_append_string (g_string_append (json, i > 0 ? ", " : ", \"costs\": {"), own->name);
      g_string_append_printf (json, ": \"%s\"%s", own->is_barred ? BARRED : cost,
                              i + 1 == costs->len ? "}" : "");
    }
}

static void
write_paces (GsJsonWriter *writer, const GsScenario *scenario)
{
  const GArray *paces = scenario->mover->paces;

  if (paces->len == 0)
    return;
  gs_json_writer_need_version (writer, 2);
  gs_json_open (writer, "paces", '[');
  for (guint i = 0; i < paces->len; i++)
    {
      const GsPace *pace = &g_array_index (paces, GsPace, i);
      g_autofree char *points = gs_amount_to_text (pace->points);
      GString *json = gs_json_begin_line (writer, NULL);

      gs_json_append_string (g_string_append (json, "{\"name\": "), pace->name);
      g_string_append_printf (json, ", \"points\": \"%s\"", points);
      gs_json_append_fields (json, gs_pace_fields, pace, &gs_blank_pace);
      append_costs (json, pace->costs);
      g_string_append_c (json, '}');
    }
  gs_json_close (writer, ']');
  gs_json_write_string (writer, "pace", gs_mover_get_pace (scenario->mover)->name);
}

const GsJsonPart gs_paces_part = { read_paces, write_paces };
