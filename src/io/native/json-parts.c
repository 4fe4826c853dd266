#include "io/native/json-parts.h"

gboolean
gs_members_check_table (json_t *object, const GsSetting *table, const char *const *other_keys,
                        GError **error)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (; other_keys != NULL && *other_keys != NULL; other_keys++)
    g_ptr_array_add (keys, (char *) *other_keys);
  for (const GsSetting *setting = table; setting->key != NULL; setting++)
    if (!setting->has_own_member)
      g_ptr_array_add (keys, (char *) setting->key);
  return gs_members_check (object, (const char *const *) keys->pdata, error);
}

static gboolean
read_setting (json_t *object, const GsSetting *setting, gpointer owner, GError **error)
{
  g_autofree char *text = NULL;

  if (!gs_member_get_text (object, setting->key, &text, error))
    return FALSE;
  return text == NULL || gs_setting_set (setting, owner, text, error)
         || gs_member_blame (error, setting->key);
}

gboolean
gs_members_read_settings (json_t *object, const GsSetting *table, gpointer owner,
                          const char *const *other_keys, GError **error)
{
  if (!gs_members_check_table (object, table, other_keys, error))
    return FALSE;
  for (const GsSetting *setting = table; setting->key != NULL; setting++)
    if (!setting->has_own_member && !read_setting (object, setting, owner, error))
      return FALSE;
  return TRUE;
}

static gboolean
read_field (json_t *object, const GsSetting *field, gpointer owner, GError **error)
{
  gpointer value = G_STRUCT_MEMBER_P (owner, field->offset);

  if (field->kind == GS_SETTING_FLAG)
    return gs_member_get_flag (object, field->key, value, error)
           && (field->check == NULL || field->check (owner, error));
  if (field->kind == GS_SETTING_TEXT && field->parse == NULL)
    return gs_member_get_string (object, field->key, value, error);
  return read_setting (object, field, owner, error);
}

gboolean
gs_members_read_fields (json_t *object, const GsSetting *table, gpointer owner, GError **error)
{
  for (const GsSetting *field = table; field->key != NULL; field++)
    if (!read_field (object, field, owner, error))
      return FALSE;
  return TRUE;
}

void
gs_json_write_setting (GsJsonWriter *writer, const GsSetting *setting, gconstpointer owner)
{
  g_autofree char *text = gs_setting_get (setting, owner);

  gs_json_write_string (writer, setting->key, text);
}

void
gs_json_write_fields (GsJsonWriter *writer, const GsSetting *table, gconstpointer owner,
                      gconstpointer defaults)
{
  for (const GsSetting *field = table; field->key != NULL; field++)
    if (!gs_setting_equal (field, owner, defaults))
      {
        g_autofree char *text = gs_setting_get (field, owner);

        if (field->kind == GS_SETTING_FLAG || field->kind == GS_SETTING_COUNT)
          g_string_append (gs_json_begin_line (writer, field->key), text);
        else
          gs_json_write_string (writer, field->key, text);
      }
}
