#include "config.h"

#include "core/base/setting.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"

#include <glib/gi18n.h>
#include <string.h>

#define EMPTY_SET "none"

static const GsChoice flags[] = { { "false" }, { "true" }, { NULL } };

char *
gs_choices_join (const GsChoice *choices, const char *separator)
{
  g_return_val_if_fail (choices != NULL && separator != NULL, NULL);

  GString *words = g_string_new (NULL);

  for (int i = 0; choices[i].word != NULL; i++)
    g_string_append_printf (words, "%s%s", i > 0 ? separator : "", choices[i].word);
  return g_string_free (words, FALSE);
}

int
gs_choice_parse (const GsChoice *choices, const char *word, GError **error)
{
  g_return_val_if_fail (choices != NULL && word != NULL, -1);

  g_autofree char *tidy = gs_text_tidy (word);

  for (int i = 0; choices[i].word != NULL; i++)
    if (g_ascii_strcasecmp (choices[i].word, tidy) == 0)
      return i;

  g_autofree char *words = gs_choices_join (choices, ", ");

  gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is not one of: %s"), tidy, words);
  return -1;
}

static const GsChoice *
get_words (const GsSetting *self)
{
  return self->kind == GS_SETTING_FLAG ? flags : self->choices;
}

static gpointer
find_holder (const GsSetting *self, gconstpointer owner)
{
  return self->get_holder != NULL ? self->get_holder (owner) : (gpointer) owner;
}

static gint64
load_integer (const GsSetting *self, gconstpointer holder)
{
  if (self->kind == GS_SETTING_FLAG)
    return GS_SETTING_FIELD (gboolean, self, holder) != FALSE;
  return self->size == sizeof (int) ? GS_SETTING_FIELD (int, self, holder)
                                    : GS_SETTING_FIELD (gint64, self, holder);
}

static const char *
load_text (const GsSetting *self, gconstpointer holder)
{
  const char *text = GS_SETTING_FIELD (const char *, self, holder);

  return text != NULL ? text : "";
}

static void
store_integer (const GsSetting *self, gpointer holder, gint64 value)
{
  if (self->size == sizeof (int))
    GS_SETTING_FIELD (int, self, holder) = (int) value;
  else
    GS_SETTING_FIELD (gint64, self, holder) = value;
}

static gboolean
parse_set (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  g_auto (GStrv) words =
      g_strsplit (g_ascii_strcasecmp (text, EMPTY_SET) == 0 ? "" : text, ",", -1);
  gint64 bits = 0;

  for (char **word = words; *word != NULL; word++)
    {
      const int position = gs_choice_parse (self->choices, *word, error);

      if (position < 0)
        return FALSE;
      bits |= 1 << position;
    }
  store_integer (self, holder, bits);
  return TRUE;
}

static char *
format_set (const GsSetting *self, gint64 bits)
{
  GString *words = g_string_new (bits == 0 ? EMPTY_SET : "");

  for (int i = 0; self->choices[i].word != NULL; i++)
    if (bits & (1 << i))
      g_string_append_printf (words, "%s%s", words->len > 0 ? "," : "", self->choices[i].word);
  return g_string_free (words, FALSE);
}

gboolean
gs_setting_parse_by_kind (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  g_return_val_if_fail (self != NULL && holder != NULL && text != NULL, FALSE);

  gint64 value = 0;

  switch (self->kind)
    {
    case GS_SETTING_FLAG:
    case GS_SETTING_CHOICE:
      value = gs_choice_parse (get_words (self), text, error);
      if (value >= 0)
        store_integer (self, holder, value);
      return value >= 0;
    case GS_SETTING_SET:
      return parse_set (self, holder, text, error);
    case GS_SETTING_COUNT:
      if (!gs_count_parse (text, self->min, self->max, &value, error))
        return FALSE;
      store_integer (self, holder, value);
      return TRUE;
    case GS_SETTING_COST:
      return gs_cost_parse (text, self->allows_zero, &GS_SETTING_FIELD (GsAmount, self, holder),
                            error);
    case GS_SETTING_TEXT:
    case GS_SETTING_UNIT:
      GS_SETTING_FIELD (const char *, self, holder) = *text != '\0' ? text : NULL;
      return TRUE;
    }
  g_return_val_if_reached (FALSE);
}

char *
gs_setting_format_by_kind (const GsSetting *self, gconstpointer holder)
{
  switch (self->kind)
    {
    case GS_SETTING_FLAG:
    case GS_SETTING_CHOICE:
      return g_strdup (get_words (self)[load_integer (self, holder)].word);
    case GS_SETTING_SET:
      return format_set (self, load_integer (self, holder));
    case GS_SETTING_COUNT:
      return g_strdup_printf ("%" G_GINT64_FORMAT, load_integer (self, holder));
    case GS_SETTING_COST:
      return gs_amount_to_text (GS_SETTING_FIELD (GsAmount, self, holder));
    case GS_SETTING_TEXT:
    case GS_SETTING_UNIT:
      return g_strdup (load_text (self, holder));
    }
  g_return_val_if_reached (NULL);
}

gboolean
gs_setting_set (const GsSetting *self, gpointer owner, const char *text, GError **error)
{
  g_return_val_if_fail (self != NULL && owner != NULL && text != NULL, FALSE);

  gpointer holder = find_holder (self, owner);
  g_autofree void *before =
      self->check != NULL ? g_memdup2 (G_STRUCT_MEMBER_P (holder, self->offset), self->size) : NULL;

  if (!(self->parse != NULL ? self->parse : gs_setting_parse_by_kind) (self, holder, text, error))
    return FALSE;
  if (before == NULL || self->check (holder, error))
    return TRUE;
  memcpy (G_STRUCT_MEMBER_P (holder, self->offset), before, self->size);
  return FALSE;
}

char *
gs_setting_get (const GsSetting *self, gconstpointer owner)
{
  g_return_val_if_fail (self != NULL && owner != NULL, NULL);

  return (self->format != NULL ? self->format
                               : gs_setting_format_by_kind) (self, find_holder (self, owner));
}

gboolean
gs_setting_applies (const GsSetting *self, gconstpointer owner)
{
  g_return_val_if_fail (self != NULL && owner != NULL, FALSE);

  return self->applies == NULL || self->applies (owner);
}

gboolean
gs_setting_offers (const GsSetting *self, gconstpointer owner, int choice)
{
  g_return_val_if_fail (self != NULL && owner != NULL, FALSE);

  return self->offers == NULL || self->offers (owner, choice);
}

static gboolean
has_text (const GsSetting *self, gconstpointer owner, const char *wanted)
{
  g_autofree char *text = gs_setting_get (self, owner);

  return g_strcmp0 (text, wanted) == 0;
}

gboolean
gs_setting_is_default (const GsSetting *self, gconstpointer owner)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return has_text (self, owner, self->fallback);
}

gboolean
gs_setting_equal (const GsSetting *self, gconstpointer a, gconstpointer b)
{
  g_return_val_if_fail (self != NULL && a != NULL && b != NULL, FALSE);

  if (self->format != NULL)
    {
      g_autofree char *text = gs_setting_get (self, a);

      return has_text (self, b, text);
    }

  /* A plain field need not be spelt out, which counts on a map with many places. */
  a = find_holder (self, a);
  b = find_holder (self, b);
  if (self->kind == GS_SETTING_TEXT || self->kind == GS_SETTING_UNIT)
    return g_str_equal (load_text (self, a), load_text (self, b));
  if (self->kind == GS_SETTING_COST)
    return gs_amount_equal (GS_SETTING_FIELD (GsAmount, self, a),
                            GS_SETTING_FIELD (GsAmount, self, b));
  return load_integer (self, a) == load_integer (self, b);
}

const char *
gs_setting_get_first_text (const GsSetting *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (self->suggestion != NULL)
    return self->suggestion;
  return self->fallback != NULL ? self->fallback : "";
}

const GsSetting *
gs_settings_find (const GsSetting *table, const char *key)
{
  g_return_val_if_fail (table != NULL && key != NULL, NULL);

  for (const GsSetting *setting = table; setting->key != NULL; setting++)
    if (g_str_equal (setting->key, key))
      return setting;
  return NULL;
}

gsize
gs_settings_count (const GsSetting *table)
{
  g_return_val_if_fail (table != NULL, 0);

  gsize count = 0;

  while (table[count].key != NULL)
    count++;
  return count;
}

gboolean
gs_settings_set (const GsSetting *table, gpointer owner, const char *key, const char *text,
                 GError **error)
{
  return gs_setting_set (gs_settings_find (table, key), owner, text, error);
}

char *
gs_settings_get (const GsSetting *table, gconstpointer owner, const char *key)
{
  return gs_setting_get (gs_settings_find (table, key), owner);
}

void
gs_settings_reset (const GsSetting *table, gpointer owner)
{
  g_return_if_fail (table != NULL && owner != NULL);

  for (const GsSetting *setting = table; setting->key != NULL; setting++)
    if (setting->fallback != NULL)
      gs_setting_set (setting, owner, setting->fallback, NULL);
}

gboolean
gs_settings_equal (const GsSetting *table, gconstpointer a, gconstpointer b)
{
  g_return_val_if_fail (table != NULL, FALSE);

  for (const GsSetting *setting = table; setting->key != NULL; setting++)
    if (!gs_setting_equal (setting, a, b))
      return FALSE;
  return TRUE;
}
