#include "config.h"

#include "io/base/json-members.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"

#include <glib/gi18n.h>

gboolean
gs_member_blame (GError **error, const char *key)
{
  g_prefix_error (error, "%s: ", key);
  return FALSE;
}

static gboolean
blame_entry (GError **error, const char *key, guint index)
{
  /* Translators: the name of a list in a file, a place in it, and then the cause of an error. */
  g_prefix_error (error, _ ("%s, entry %u: "), key, index + 1);
  return FALSE;
}

static json_t *
find_member (json_t *object, const char *key)
{
  json_t *node = json_object_get (object, key);

  return json_is_null (node) ? NULL : node;
}

gboolean
gs_member_require (json_t *object, const char *key, GError **error)
{
  return find_member (object, key) != NULL
         || gs_fail (error, GS_ERROR_FORMAT, _ ("“%s” is missing"), key);
}

gboolean
gs_members_check (json_t *object, const char *const *keys, GError **error)
{
  const char *key = NULL;
  const json_t *value = NULL;

  json_object_foreach (object, key, value)
    if (!g_strv_contains (keys, key))
      {
        g_autofree char *known = g_strjoinv (", ", (char **) keys);

        return gs_fail (error, GS_ERROR_FORMAT, _ ("“%s” is not one of: %s"), key, known);
      }
  return TRUE;
}

json_t *
gs_node_get_object (json_t *node, GError **error)
{
  if (json_is_object (node))
    return node;
  gs_fail (error, GS_ERROR_FORMAT, _ ("Must be an object in braces"));
  return NULL;
}

const char *
gs_node_get_string (json_t *node, GError **error)
{
  if (json_is_string (node))
    return json_string_value (node);
  gs_fail (error, GS_ERROR_FORMAT, _ ("Must be text in quotes"));
  return NULL;
}

/* Adding zero turns "-0" into 0. */
static double
read_number (const json_t *node)
{
  return json_number_value (node) + 0.0;
}

gboolean
gs_member_get_number (json_t *object, const char *key, double *value, GError **error)
{
  const json_t *node = find_member (object, key);

  if (node == NULL)
    return TRUE;
  if (!json_is_number (node))
    {
      gs_fail (error, GS_ERROR_FORMAT, _ ("A number is needed"));
      return gs_member_blame (error, key);
    }
  *value = read_number (node);
  return TRUE;
}

gboolean
gs_member_get_object (json_t *object, const char *key, json_t **value, GError **error)
{
  json_t *node = find_member (object, key);

  if (node == NULL)
    return TRUE;
  *value = gs_node_get_object (node, error);
  return *value != NULL || gs_member_blame (error, key);
}

static gboolean
get_array (json_t *object, const char *key, json_t **value, GError **error)
{
  json_t *node = find_member (object, key);

  if (node == NULL)
    return TRUE;
  if (!json_is_array (node))
    {
      gs_fail (error, GS_ERROR_FORMAT, _ ("Must be a list in brackets"));
      return gs_member_blame (error, key);
    }
  *value = node;
  return TRUE;
}

gboolean
gs_member_get_string (json_t *object, const char *key, const char **value, GError **error)
{
  json_t *node = find_member (object, key);

  if (node == NULL)
    return TRUE;
  *value = gs_node_get_string (node, error);
  return *value != NULL || gs_member_blame (error, key);
}

gboolean
gs_member_get_flag (json_t *object, const char *key, gboolean *value, GError **error)
{
  json_t *node = find_member (object, key);

  if (node == NULL)
    return TRUE;
  if (!json_is_boolean (node))
    {
      /* Translators: keep the words true and false. */
      gs_fail (error, GS_ERROR_FORMAT, _ ("Must be true or false"));
      return gs_member_blame (error, key);
    }
  *value = json_is_true (node);
  return TRUE;
}

static char *
node_to_text (json_t *node, GError **error)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (json_is_boolean (node))
    return g_strdup (json_is_true (node) ? "true" : "false");
  if (json_is_number (node))
    return g_strdup (g_ascii_formatd (digits, sizeof digits, "%.15g", read_number (node)));
  return g_strdup (gs_node_get_string (node, error));
}

gboolean
gs_member_get_text (json_t *object, const char *key, char **value, GError **error)
{
  json_t *node = find_member (object, key);

  if (node == NULL)
    return TRUE;
  *value = node_to_text (node, error);
  return *value != NULL || gs_member_blame (error, key);
}

gboolean
gs_member_get_count (json_t *object, const char *key, gint64 min, gint64 max, gint64 *value,
                     GError **error)
{
  g_autofree char *text = NULL;

  if (!gs_member_get_text (object, key, &text, error))
    return FALSE;
  return text == NULL || gs_count_parse (text, min, max, value, error)
         || gs_member_blame (error, key);
}

gboolean
gs_member_foreach (json_t *object, const char *key, GsEntryFunc func, gpointer user_data,
                   GError **error)
{
  json_t *list = NULL;

  if (!get_array (object, key, &list, error))
    return FALSE;
  for (guint i = 0; i < json_array_size (list); i++)
    if (!func (json_array_get (list, i), user_data, error))
      return blame_entry (error, key, i);
  return TRUE;
}
