#include "config.h"

#include "ui/widgets/memory.h"

GSettings *
gs_get_settings (void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = g_settings_new (GS_APP_ID);
  return settings;
}

char *
gs_recall (const char *key, const char *name, const char *fallback)
{
  g_autoptr (GVariant) entries = g_settings_get_value (gs_get_settings (), key);
  const char *value = fallback;

  g_variant_lookup (entries, name, "&s", &value);
  return g_strdup (value);
}

void
gs_remember (const char *key, const char *name, const char *value)
{
  g_autoptr (GVariant) entries = g_settings_get_value (gs_get_settings (), key);
  const char *other_name = NULL, *other_value = NULL;
  GVariantBuilder builder;
  GVariantIter iter;

  if (g_variant_lookup (entries, name, "&s", &other_value) && g_str_equal (other_value, value))
    return;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a{ss}"));
  g_variant_iter_init (&iter, entries);
  while (g_variant_iter_next (&iter, "{&s&s}", &other_name, &other_value))
    if (!g_str_equal (other_name, name))
      g_variant_builder_add (&builder, "{ss}", other_name, other_value);
  g_variant_builder_add (&builder, "{ss}", name, value);
  g_settings_set_value (gs_get_settings (), key, g_variant_builder_end (&builder));
}
