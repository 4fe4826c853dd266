#include "config.h"

#include "cli/options.h"

#include <glib/gi18n.h>

/* A list of them, in the order of the table. */
struct _GsOptions
{
  GsOptions *next;
  const GsSetting *setting;
  const char *name;

  const char *text;
  GStrv items; /* of a list */
  gboolean is_on;
  gboolean is_off;
};

static const char *
get_placeholder (const GsSetting *setting)
{
  static const char *const usual[] = {
    [GS_SETTING_TEXT] = N_ ("WORD"),   [GS_SETTING_UNIT] = N_ ("UNIT"),
    [GS_SETTING_CHOICE] = N_ ("WORD"), [GS_SETTING_SET] = N_ ("LIST"),
    [GS_SETTING_COUNT] = "N",          [GS_SETTING_COST] = N_ ("NUMBER"),
  };

  return setting->placeholder != NULL ? setting->placeholder : usual[setting->kind];
}

/* "The summary: one|two", or "The summary: one, two (default: one)" */
static char *
describe (const GsSetting *setting, const char *summary, gboolean shows_default)
{
  GString *line = g_string_new (_ (summary));

  if (setting->kind == GS_SETTING_SET)
    {
      g_autofree char *words = gs_choices_join (setting->choices, ",");

      g_string_replace (line, "%s", words, 1);
    }
  else if (setting->kind == GS_SETTING_CHOICE && setting->placeholder == NULL)
    {
      g_autofree char *words = gs_choices_join (setting->choices, shows_default ? ", " : "|");

      g_string_append_printf (line, ": %s", words);
    }
  if (shows_default && setting->fallback != NULL && *setting->fallback != '\0'
      && setting->kind != GS_SETTING_FLAG)
    g_string_append_printf (g_string_append_c (line, ' '), _ ("(default: %s)"), setting->fallback);
  return g_string_free (line, FALSE);
}

/* @name is NULL for the setting's own. */
static GsOptions *
append_option (GsCommandLine *line, GsOptions *previous, const GsSetting *setting,
               const GsOptionStyle *style, const GsOptionName *name)
{
  const char *summary = name != NULL && name->summary != NULL ? name->summary : setting->summary;
  const char *description =
      gs_command_keep (line, describe (setting, summary, style->shows_defaults));
  GsOptions *option = gs_command_keep (line, g_new0 (GsOptions, 1));

  previous->next = option;
  option->setting = setting;
  option->name = name != NULL ? name->name : setting->key;
  if (name == NULL && style->prefix != NULL)
    option->name = gs_command_keep (line, g_strconcat (style->prefix, setting->key, NULL));

  const char *negated_name = gs_command_keep (line, g_strconcat ("no-", option->name, NULL));
  const GOptionEntry value_entries[] = {
    { option->name, 0, 0, setting->is_list ? G_OPTION_ARG_STRING_ARRAY : G_OPTION_ARG_STRING,
      setting->is_list ? (gpointer) &option->items : &option->text, description,
      get_placeholder (setting) },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry flag_entries[] = {
    { option->name, 0, 0, G_OPTION_ARG_NONE, &option->is_on, description },
    { negated_name, 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &option->is_off },
    G_OPTION_ENTRY_NULL,
  };

  gs_command_add_entries (line, setting->kind == GS_SETTING_FLAG ? flag_entries : value_entries);
  return option;
}

GsOptions *
gs_options_new (GsCommandLine *line, const GsSetting *table, const GsOptionStyle *style)
{
  static const GsOptionStyle plain = { NULL };

  g_return_val_if_fail (line != NULL && table != NULL, NULL);

  GsOptions head = { NULL };
  GsOptions *last = &head;

  if (style == NULL)
    style = &plain;
  for (const GsSetting *setting = table; setting->key != NULL; setting++)
    {
      for (const GsOptionName *name = style->names; name != NULL && name->key != NULL; name++)
        if (g_str_equal (name->key, setting->key))
          last = append_option (line, last, setting, style, name);
      if (last->setting != setting && setting->summary != NULL)
        last = append_option (line, last, setting, style, NULL);
    }
  return head.next;
}

static GsOptions *
find_option (const GsOptions *self, const char *name)
{
  while (self != NULL && !g_str_equal (self->name, name))
    self = self->next;
  g_assert (self != NULL);
  return (GsOptions *) self;
}

static const char *
get_text (const GsOptions *option)
{
  if (option->is_off)
    return "false";
  if (option->items != NULL)
    {
      g_autofree char *joined = g_strjoinv (",", option->items);

      return g_intern_string (joined);
    }
  return option->is_on ? "true" : option->text;
}

const char *
gs_options_get (const GsOptions *self, const char *name)
{
  g_return_val_if_fail (self != NULL && name != NULL, NULL);

  return get_text (find_option (self, name));
}

gboolean
gs_options_has (const GsOptions *self, const char *name)
{
  return gs_options_get (self, name) != NULL;
}

gboolean
gs_options_has_any (const GsOptions *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  for (const GsOptions *option = self; option != NULL; option = option->next)
    if (get_text (option) != NULL)
      return TRUE;
  return FALSE;
}

void
gs_options_replace (GsOptions *self, const char *name, const char *text)
{
  g_return_if_fail (self != NULL && name != NULL);

  find_option (self, name)->text = text;
}

static gboolean
apply (const GsOptions *option, gpointer owner, GError **error)
{
  const char *text = get_text (option);

  return text == NULL || gs_setting_set (option->setting, owner, text, error)
         || gs_command_blame (error, option->name);
}

gboolean
gs_options_apply (const GsOptions *self, gpointer owner, GError **error)
{
  g_return_val_if_fail (self != NULL && owner != NULL, FALSE);

  for (const GsOptions *option = self; option != NULL; option = option->next)
    if (!apply (option, owner, error))
      return FALSE;
  return TRUE;
}

gboolean
gs_options_apply_one (const GsOptions *self, const char *name, gpointer owner, GError **error)
{
  g_return_val_if_fail (self != NULL && name != NULL && owner != NULL, FALSE);

  return apply (find_option (self, name), owner, error);
}
