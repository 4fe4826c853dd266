/* What the rules leave out of the game that they are for. */
#include "io/native/json-parts.h"

#define KEY "left-out"

static const char *const topics[GS_N_TOPICS + 1] = {
  [GS_TOPIC_MOVEMENT] = "movement",
  [GS_TOPIC_RANGE] = "range",
  [GS_TOPIC_SIGHT] = "sight",
  [GS_TOPIC_AREA] = "area",
};

static gboolean
read_lines (GsScenario *scenario, json_t *lines, GError **error)
{
  for (GsTopic topic = 0; topic < GS_N_TOPICS; topic++)
    if (!gs_member_get_text (lines, topics[topic], &scenario->left_out[topic], error))
      return FALSE;
  return gs_members_check (lines, topics, error);
}

static gboolean
read_left_out (GsScenario *scenario, json_t *root, GError **error)
{
  json_t *lines = NULL;

  return gs_member_get_object (root, KEY, &lines, error)
         && (lines == NULL || read_lines (scenario, lines, error) || gs_member_blame (error, KEY));
}

static void
write_left_out (GsJsonWriter *writer, const GsScenario *scenario)
{
  GsTopic topic = 0;

  while (topic < GS_N_TOPICS && scenario->left_out[topic] == NULL)
    topic++;
  if (topic == GS_N_TOPICS)
    return;
  gs_json_writer_need_version (writer, 2);
  gs_json_open (writer, KEY, '{');
  for (; topic < GS_N_TOPICS; topic++)
    if (scenario->left_out[topic] != NULL)
      gs_json_write_string (writer, topics[topic], scenario->left_out[topic]);
  gs_json_close (writer, '}');
}

const GsJsonPart gs_left_out_part = { read_left_out, write_left_out };
