#include "config.h"

#include "cli/options.h"

#include "cli/command.h"

#include <glib/gi18n.h>

typedef struct
{
  const GsSetting *setting;
  char *name;
  char *negated_name;
  char *description;

  char *text;
  gboolean is_on;
  gboolean is_off;
} Option;

struct _GsOptions
{
  GPtrArray *options;
};

static void
option_free (gpointer data)
{
  Option *option = data;

  g_free (option->name);
  g_free (option->negated_name);
  g_free (option->description);
  g_free (option->text);
  g_free (option);
}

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

static void
add_entries (GOptionContext *context, Option *option)
{
  const GOptionEntry value_entries[] = {
    { option->name, 0, 0, G_OPTION_ARG_STRING, &option->text, option->description,
      get_placeholder (option->setting) },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry flag_entries[] = {
    { option->name, 0, 0, G_OPTION_ARG_NONE, &option->is_on, option->description },
    { option->negated_name, 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &option->is_off },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (
      context, option->setting->kind == GS_SETTING_FLAG ? flag_entries : value_entries,
      GETTEXT_PACKAGE);
}

static void
add_option (GsOptions *self, const GsSetting *setting, const GsOptionStyle *style,
            const GsOptionName *name)
{
  const char *summary = name != NULL && name->summary != NULL ? name->summary : setting->summary;
  Option *option = g_new0 (Option, 1);

  option->setting = setting;
  option->name = name != NULL
                     ? g_strdup (name->name)
                     : g_strconcat (style->prefix != NULL ? style->prefix : "", setting->key, NULL);
  option->negated_name = g_strconcat ("no-", option->name, NULL);
  option->description = describe (setting, summary, style->shows_defaults);
  g_ptr_array_add (self->options, option);
}

static void
add_setting (GsOptions *self, const GsSetting *setting, const GsOptionStyle *style)
{
  const guint before = self->options->len;

  for (const GsOptionName *name = style->names; name != NULL && name->key != NULL; name++)
    if (g_str_equal (name->key, setting->key))
      add_option (self, setting, style, name);
  if (self->options->len == before)
    add_option (self, setting, style, NULL);
}

GsOptions *
gs_options_new (GOptionContext *context, const GsSetting *table, const GsOptionStyle *style)
{
  static const GsOptionStyle plain = { NULL };

  g_return_val_if_fail (context != NULL && table != NULL, NULL);

  GsOptions *self = g_new0 (GsOptions, 1);

  self->options = g_ptr_array_new_with_free_func (option_free);
  for (const GsSetting *setting = table; setting->key != NULL; setting++)
    if (setting->summary != NULL)
      add_setting (self, setting, style != NULL ? style : &plain);
  for (guint i = 0; i < self->options->len; i++)
    add_entries (context, g_ptr_array_index (self->options, i));
  return self;
}

void
gs_options_free (GsOptions *self)
{
  g_return_if_fail (self != NULL);

  g_ptr_array_unref (self->options);
  g_free (self);
}

static Option *
find_option (const GsOptions *self, const char *name)
{
  for (guint i = 0; i < self->options->len; i++)
    {
      Option *option = g_ptr_array_index (self->options, i);

      if (g_str_equal (option->name, name))
        return option;
    }
  g_assert_not_reached ();
}

static const char *
get_text (const Option *option)
{
  if (option->is_off)
    return "false";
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

  for (guint i = 0; i < self->options->len; i++)
    if (get_text (g_ptr_array_index (self->options, i)) != NULL)
      return TRUE;
  return FALSE;
}

void
gs_options_replace (GsOptions *self, const char *name, const char *text)
{
  g_return_if_fail (self != NULL && name != NULL);

  Option *option = find_option (self, name);

  g_free (option->text);
  option->text = g_strdup (text);
}

static gboolean
apply (const Option *option, gpointer owner, GError **error)
{
  const char *text = get_text (option);

  return text == NULL || gs_setting_set (option->setting, owner, text, error)
         || gs_command_blame (error, option->name);
}

gboolean
gs_options_apply (const GsOptions *self, gpointer owner, GError **error)
{
  g_return_val_if_fail (self != NULL && owner != NULL, FALSE);

  for (guint i = 0; i < self->options->len; i++)
    if (!apply (g_ptr_array_index (self->options, i), owner, error))
      return FALSE;
  return TRUE;
}

gboolean
gs_options_apply_one (const GsOptions *self, const char *name, gpointer owner, GError **error)
{
  g_return_val_if_fail (self != NULL && name != NULL && owner != NULL, FALSE);

  return apply (find_option (self, name), owner, error);
}
