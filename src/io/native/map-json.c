#include "config.h"

#include "io/native/map-json.h"

#include "core/base/error.h"
#include "core/points/point-input.h"
#include "io/base/json-load.h"
#include "io/base/text-decode.h"
#include "io/native/json-parts.h"

#include <glib/gi18n.h>

/* Every file is written in this version, and no later one is read. */
#define FORMAT_VERSION 3

#define MAP_FORMAT "gridstep"
#define PRESET_FORMAT "gridstep-preset"

/* The pattern of the Coordinates page. Each member is named and written like its option. */
static gboolean
read_pattern_members (json_t *object, gpointer pattern, GError **error)
{
  return gs_members_read_settings (object, gs_point_settings, pattern, NULL, error);
}

static gboolean
read_pattern (GsScenario *scenario, json_t *root, GError **error)
{
  return gs_member_read_object (root, "pattern", read_pattern_members, &scenario->pattern, error);
}

static void
write_pattern (GsJsonWriter *writer, const GsScenario *scenario)
{
  if (gs_point_grid_is_default (&scenario->pattern))
    return;
  gs_json_open (writer, "pattern", '{');
  for (const GsSetting *setting = gs_point_settings; setting->key != NULL; setting++)
    if (gs_point_grid_stores (&scenario->pattern, setting))
      gs_json_write_setting (writer, setting, &scenario->pattern);
  gs_json_close (writer, '}');
}

static const GsJsonPart pattern_part = { read_pattern, write_pattern };

/* In the order in which they are read and written. */
static const GsJsonPart *const map_parts[] = { &gs_rules_part,    &gs_stops_part,
                                               &gs_overlays_part, &gs_places_part,
                                               &gs_paint_part,    &gs_picture_part,
                                               &pattern_part,     NULL };
static const GsJsonPart *const overlay_parts[] = { &gs_overlays_part, NULL };
static const GsJsonPart *const preset_parts[] = { &gs_rules_part, &gs_stops_part, NULL };

static gboolean
check_format (json_t *root, const char *format, GError **error)
{
  gint64 version = 0;

  if (g_strcmp0 (json_string_value (json_object_get (root, "format")), format) != 0)
    return gs_fail (error, GS_ERROR_FORMAT,
                    /* Translators: keep the word "format". */
                    _ ("This JSON is of another kind: its “format” is not “%s”"), format);
  if (!gs_member_require (root, "version", error)
      || !gs_member_get_count (root, "version", 1, G_MAXINT, &version, error))
    return FALSE;
  if (version > FORMAT_VERSION)
    return gs_fail (error, GS_ERROR_FORMAT,
                    _ ("It was saved by a newer version of Gridstep, in format version %d. This "
                       "one reads up to version %d."),
                    (int) version, FORMAT_VERSION);
  return TRUE;
}

static json_t *
open_format (const char *text, const char *format, GError **error)
{
  g_autoptr (json_t) top = gs_json_load_text (text, error);

  return top != NULL && check_format (top, format, error) ? g_steal_pointer (&top) : NULL;
}

static GsScenario *
read_parts (json_t *root, const GsJsonPart *const *parts, GError **error)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  const char *preset = "";

  if (!gs_member_get_string (root, "preset", &preset, error))
    return NULL;
  for (; *parts != NULL; parts++)
    if (!(*parts)->read (scenario, root, error))
      return NULL;
  gs_scenario_set_preset (scenario, preset);
  return g_steal_pointer (&scenario);
}

static GsJsonWriter
begin_file (const char *format)
{
  GsJsonWriter writer = { g_string_new (NULL) };

  gs_json_open (&writer, NULL, '{');
  gs_json_write_string (&writer, "format", format);
  gs_json_write_count (&writer, "version", FORMAT_VERSION);
  return writer;
}

/* Finishes the file, and frees the text of @writer. */
static GBytes *
write_parts (GsJsonWriter *writer, const GsJsonPart *const *parts, const GsScenario *scenario)
{
  for (; *parts != NULL; parts++)
    (*parts)->write (writer, scenario);
  gs_json_close (writer, '}');
  return g_string_free_to_bytes (g_string_append_c (writer->json, '\n'));
}

GsScenario *
gs_scenario_from_json_text (const char *text, GError **error)
{
  g_return_val_if_fail (text != NULL, NULL);

  g_autoptr (json_t) root = open_format (text, MAP_FORMAT, error);

  return root != NULL ? read_parts (root, map_parts, error) : NULL;
}

GsScenario *
gs_scenario_from_json (GBytes *json, GError **error)
{
  g_autofree char *text = gs_text_decode (json, NULL, NULL, error);

  return text != NULL ? gs_scenario_from_json_text (text, error) : NULL;
}

GBytes *
gs_scenario_to_json (const GsScenario *scenario)
{
  g_return_val_if_fail (scenario != NULL, NULL);

  GsJsonWriter writer = begin_file (MAP_FORMAT);

  gs_json_write_string (&writer, "preset", scenario->preset);
  return write_parts (&writer, map_parts, scenario);
}

GBytes *
gs_scenario_overlays_to_json (const GsScenario *scenario)
{
  g_return_val_if_fail (scenario != NULL, NULL);

  GsJsonWriter writer = begin_file (MAP_FORMAT);

  return write_parts (&writer, overlay_parts, scenario);
}

gboolean
gs_scenario_read_overlays (GsScenario *scenario, GBytes *json, GError **error)
{
  g_return_val_if_fail (scenario != NULL && json != NULL, FALSE);

  g_autofree char *text = gs_text_decode (json, NULL, NULL, error);
  g_autoptr (json_t) root = text != NULL ? open_format (text, MAP_FORMAT, error) : NULL;

  return root != NULL && gs_overlays_part.read (scenario, root, error);
}

GsScenario *
gs_scenario_from_preset_json (const char *text, char **name, char **description, GError **error)
{
  g_return_val_if_fail (text != NULL && name != NULL && description != NULL, NULL);

  g_autoptr (json_t) root = open_format (text, PRESET_FORMAT, error);
  const char *found_name = NULL, *found_description = NULL;

  if (root == NULL || !gs_member_get_string (root, "name", &found_name, error)
      || !gs_member_get_string (root, "description", &found_description, error))
    return NULL;
  *name = g_strdup (found_name);
  *description = g_strdup (found_description);

  g_autoptr (GsScenario) read = read_parts (root, preset_parts, error);

  return read != NULL ? gs_scenario_copy_rules (read) : NULL;
}

GBytes *
gs_scenario_to_preset_json (const GsScenario *scenario, const char *name, const char *description)
{
  g_return_val_if_fail (scenario != NULL && name != NULL, NULL);

  g_autoptr (GsScenario) rules = gs_scenario_copy_rules (scenario);
  GsJsonWriter writer = begin_file (PRESET_FORMAT);

  gs_json_write_string (&writer, "name", name);
  if (description != NULL)
    gs_json_write_string (&writer, "description", description);
  return write_parts (&writer, preset_parts, rules);
}
