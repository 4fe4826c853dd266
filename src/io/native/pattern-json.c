/* The pattern of the Coordinates page. Each member is named and written like its option. */
#include "core/points/point-input.h"
#include "io/native/json-parts.h"

#define KEY "pattern"

static gboolean
read_pattern (GsScenario *scenario, json_t *root, GError **error)
{
  json_t *members = NULL;

  return gs_member_get_object (root, KEY, &members, error)
         && (members == NULL
             || gs_members_read_settings (members, gs_point_settings, &scenario->pattern, NULL,
                                          error)
             || gs_member_blame (error, KEY));
}

static void
write_pattern (GsJsonWriter *writer, const GsScenario *scenario)
{
  if (gs_point_grid_is_default (&scenario->pattern))
    return;
  gs_json_writer_need_version (writer, 2);
  gs_json_open (writer, KEY, '{');
  for (const GsSetting *setting = gs_point_settings; setting->key != NULL; setting++)
    if (gs_point_grid_stores (&scenario->pattern, setting))
      {
        g_autofree char *text = gs_setting_get (setting, &scenario->pattern);

        gs_json_write_string (writer, setting->key, text);
      }
  gs_json_close (writer, '}');
}

const GsJsonPart gs_pattern_part = { read_pattern, write_pattern };
