#include "io/native/json-parts.h"

gboolean
gs_members_read_settings (json_t *object, const GsSetting *table, gpointer owner,
                          const char *const *other_keys, GError **error)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (; other_keys != NULL && *other_keys != NULL; other_keys++)
    g_ptr_array_add (keys, (char *) *other_keys);
  for (const GsSetting *setting = table; setting->key != NULL; setting++)
    if (!setting->has_own_member)
      g_ptr_array_add (keys, (char *) setting->key);
  if (!gs_members_check (object, (const char *const *) keys->pdata, error))
    return FALSE;

  for (const GsSetting *setting = table; setting->key != NULL; setting++)
    {
      g_autofree char *text = NULL;

      if (!gs_member_get_text (object, setting->key, &text, error))
        return FALSE;
      if (text != NULL && !gs_setting_set (setting, owner, text, error))
        return gs_member_blame (error, setting->key);
    }
  return TRUE;
}
