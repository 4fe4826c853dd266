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

/* JSON_REAL stands for any number, and JSON_TRUE for either flag. */
static gboolean
check_type (const json_t *node, json_type type, GError **error)
{
  static const char *const refusals[] = {
    [JSON_OBJECT] = N_ ("Must be an object in braces"),
    [JSON_ARRAY] = N_ ("Must be a list in brackets"),
    [JSON_STRING] = N_ ("Must be text in quotes"),
    [JSON_REAL] = N_ ("A number is needed"),
    /* Translators: keep the words true and false. */
    [JSON_TRUE] = N_ ("Must be true or false"),
  };

  if (json_is_integer (node) ? type == JSON_REAL
      : json_is_false (node) ? type == JSON_TRUE
                             : node != NULL && json_typeof (node) == type)
    return TRUE;
  return gs_fail (error, GS_ERROR_FORMAT, "%s", _ (refusals[type]));
}

json_t *
gs_node_get_object (json_t *node, GError **error)
{
  return check_type (node, JSON_OBJECT, error) ? node : NULL;
}

const char *
gs_node_get_string (json_t *node, GError **error)
{
  return check_type (node, JSON_STRING, error) ? json_string_value (node) : NULL;
}

/* Leaves @value alone where the member is absent. */
static gboolean
get_member (json_t *object, const char *key, json_type type, json_t **value, GError **error)
{
  json_t *node = find_member (object, key);

  if (node == NULL)
    return TRUE;
  *value = check_type (node, type, error) ? node : NULL;
  return *value != NULL || gs_member_blame (error, key);
}

/* Adding zero turns "-0" into 0. */
static double
read_number (const json_t *node)
{
  return json_number_value (node) + 0.0;
}

gboolean
gs_member_require_number (json_t *object, const char *key, double *value, GError **error)
{
  json_t *node = NULL;

  if (!gs_member_require (object, key, error) || !get_member (object, key, JSON_REAL, &node, error))
    return FALSE;
  *value = read_number (node);
  return TRUE;
}

gboolean
gs_member_get_string (json_t *object, const char *key, const char **value, GError **error)
{
  json_t *node = NULL;
  const gboolean is_sound = get_member (object, key, JSON_STRING, &node, error);

  if (node != NULL)
    *value = json_string_value (node);
  return is_sound;
}

gboolean
gs_member_get_flag (json_t *object, const char *key, gboolean *value, GError **error)
{
  json_t *node = NULL;
  const gboolean is_sound = get_member (object, key, JSON_TRUE, &node, error);

  if (node != NULL)
    *value = json_is_true (node);
  return is_sound;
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

  if (!get_member (object, key, JSON_ARRAY, &list, error))
    return FALSE;
  for (guint i = 0; i < json_array_size (list); i++)
    if (!func (json_array_get (list, i), user_data, error))
      {
        /* Translators: the name of a list in a file, a place in it, and then the cause of an error.
         */
        g_prefix_error (error, _ ("%s, entry %u: "), key, i + 1);
        return FALSE;
      }
  return TRUE;
}

gboolean
gs_member_read_object (json_t *object, const char *key, GsEntryFunc func, gpointer user_data,
                       GError **error)
{
  json_t *member = NULL;

  return get_member (object, key, JSON_OBJECT, &member, error)
         && (member == NULL || func (member, user_data, error) || gs_member_blame (error, key));
}
