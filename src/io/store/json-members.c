#include "config.h"

#include "io/store/json-members.h"

#include "core/amount-text.h"
#include "core/error.h"

#include <glib/gi18n.h>
#include <math.h>

gboolean
gs_member_blame (GError **error, const char *key)
{
  g_prefix_error (error, "%s: ", key);
  return FALSE;
}

gboolean
gs_member_blame_entry (GError **error, const char *key, guint index)
{
  /* Translators: the name of a list in a file, a place in it, and then the cause of an error. */
  g_prefix_error (error, _ ("%s, entry %u: "), key, index + 1);
  return FALSE;
}

static JsonNode *
find_member (JsonObject *object, const char *key)
{
  JsonNode *node = json_object_get_member (object, key);

  return node != NULL && !JSON_NODE_HOLDS_NULL (node) ? node : NULL;
}

gboolean
gs_member_require (JsonObject *object, const char *key, GError **error)
{
  return find_member (object, key) != NULL
         || gs_fail (error, GS_ERROR_FORMAT, _ ("“%s” is missing"), key);
}

gboolean
gs_members_check (JsonObject *object, const char *const *keys, GError **error)
{
  JsonObjectIter iter;
  const char *key = NULL;

  json_object_iter_init (&iter, object);
  while (json_object_iter_next (&iter, &key, NULL))
    if (!g_strv_contains (keys, key))
      {
        g_autofree char *known = g_strjoinv (", ", (char **) keys);

        return gs_fail (error, GS_ERROR_FORMAT, _ ("“%s” is not one of: %s"), key, known);
      }
  return TRUE;
}

JsonObject *
gs_node_get_object (JsonNode *node, GError **error)
{
  if (JSON_NODE_HOLDS_OBJECT (node))
    return json_node_get_object (node);
  gs_fail (error, GS_ERROR_FORMAT, _ ("Must be an object in braces"));
  return NULL;
}

const char *
gs_node_get_string (JsonNode *node, GError **error)
{
  if (json_node_get_value_type (node) == G_TYPE_STRING)
    return json_node_get_string (node);
  gs_fail (error, GS_ERROR_FORMAT, _ ("Must be text in quotes"));
  return NULL;
}

gboolean
gs_node_get_number (JsonNode *node, double *value, GError **error)
{
  const GType type = json_node_get_value_type (node);

  if ((type != G_TYPE_INT64 && type != G_TYPE_DOUBLE) || !isfinite (json_node_get_double (node)))
    return gs_fail (error, GS_ERROR_FORMAT, _ ("A number is needed"));
  *value = json_node_get_double (node);
  return TRUE;
}

gboolean
gs_member_get_object (JsonObject *object, const char *key, JsonObject **value, GError **error)
{
  JsonNode *node = find_member (object, key);

  if (node == NULL)
    return TRUE;
  *value = gs_node_get_object (node, error);
  return *value != NULL || gs_member_blame (error, key);
}

gboolean
gs_member_get_array (JsonObject *object, const char *key, JsonArray **value, GError **error)
{
  JsonNode *node = find_member (object, key);

  if (node == NULL)
    return TRUE;
  if (!JSON_NODE_HOLDS_ARRAY (node))
    {
      gs_fail (error, GS_ERROR_FORMAT, _ ("Must be a list in brackets"));
      return gs_member_blame (error, key);
    }
  *value = json_node_get_array (node);
  return TRUE;
}

gboolean
gs_member_get_string (JsonObject *object, const char *key, const char **value, GError **error)
{
  JsonNode *node = find_member (object, key);

  if (node == NULL)
    return TRUE;
  *value = gs_node_get_string (node, error);
  return *value != NULL || gs_member_blame (error, key);
}

gboolean
gs_member_get_flag (JsonObject *object, const char *key, gboolean *value, GError **error)
{
  JsonNode *node = find_member (object, key);

  if (node == NULL)
    return TRUE;
  if (json_node_get_value_type (node) != G_TYPE_BOOLEAN)
    {
      /* Translators: keep the words true and false. */
      gs_fail (error, GS_ERROR_FORMAT, _ ("Must be true or false"));
      return gs_member_blame (error, key);
    }
  *value = json_node_get_boolean (node);
  return TRUE;
}

static char *
node_to_text (JsonNode *node, GError **error)
{
  const GType type = json_node_get_value_type (node);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (type == G_TYPE_BOOLEAN)
    return g_strdup (json_node_get_boolean (node) ? "true" : "false");
  if (type == G_TYPE_INT64 || type == G_TYPE_DOUBLE)
    return g_strdup (g_ascii_formatd (digits, sizeof digits, "%.15g", json_node_get_double (node)));
  return g_strdup (gs_node_get_string (node, error));
}

gboolean
gs_member_get_text (JsonObject *object, const char *key, char **value, GError **error)
{
  JsonNode *node = find_member (object, key);

  if (node == NULL)
    return TRUE;
  *value = node_to_text (node, error);
  return *value != NULL || gs_member_blame (error, key);
}

gboolean
gs_member_get_count (JsonObject *object, const char *key, gint64 min, gint64 max, gint64 *value,
                     GError **error)
{
  g_autofree char *text = NULL;

  if (!gs_member_get_text (object, key, &text, error))
    return FALSE;
  return text == NULL || gs_count_parse (text, min, max, value, error)
         || gs_member_blame (error, key);
}

void
gs_append_quoted (GString *json, const char *text)
{
  g_string_append_c (json, '"');
  for (; *text != '\0'; text++)
    if (*text == '"' || *text == '\\')
      g_string_append_printf (json, "\\%c", *text);
    else if (g_ascii_iscntrl (*text))
      g_string_append_printf (json, "\\u%04x", (guint) *text);
    else
      g_string_append_c (json, *text);
  g_string_append_c (json, '"');
}
