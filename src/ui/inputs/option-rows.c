#include "config.h"

#include "ui/inputs/option-rows.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "core/base/unit.h"
#include "core/map/option.h"
#include "ui/forms/stagger-row.h"
#include "ui/forms/text-row.h"
#include "ui/widgets/controls.h"

#include <glib/gi18n.h>

gpointer
gs_map_of (gconstpointer scenario)
{
  return ((const GsScenario *) scenario)->map;
}

gboolean
gs_map_shows_labels (const GsMap *map)
{
  return gs_map_get_numbering (map).notation == GS_NOTATION_LABEL;
}

GtkWidget *
gs_option_row_new (GsDocument *document, const char *key)
{
  return gs_setting_row_new (GS_FORM_MODEL (document),
                             gs_settings_find (gs_scenario_settings, key));
}

GtkWidget *
gs_option_row_new_where (GsDocument *document, const char *key, GsOwnerTest test)
{
  GsSetting setting = *gs_settings_find (gs_scenario_settings, key);

  setting.applies = test;
  return gs_setting_row_new (GS_FORM_MODEL (document), &setting);
}

/* Only a notation that counts rows, and so can count them upward, depends on the stagger. */
static void
refresh_stagger (GsStaggerRow *row, GParamSpec *spec, GsDocument *document)
{
  if (gs_setting_applies (gs_settings_find (gs_scenario_settings, "rows-up"),
                          gs_document_get_scenario (document)))
    gs_stagger_row_show (row, gs_document_get_map (document));
  else
    gtk_widget_set_visible (GTK_WIDGET (row), FALSE);
}

static void
on_stagger_chosen (GsStaggerRow *row, GsDocument *document)
{
  const GsSetting *setting = gs_settings_find (gs_scenario_settings, "stagger");

  gs_submit_choice (GTK_WIDGET (row), GS_FORM_MODEL (document), setting,
                    setting->choices[gs_stagger_row_get_stagger (row)].word);

  /* The choice may have been refused. */
  refresh_stagger (row, NULL, document);
}

GtkWidget *
gs_stagger_question_new (GsDocument *document)
{
  GtkWidget *row = g_object_new (GS_TYPE_STAGGER_ROW, NULL);

  refresh_stagger (GS_STAGGER_ROW (row), NULL, document);
  g_signal_connect_object (document, "notify::owner", G_CALLBACK (refresh_stagger), row,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (row, "chosen", G_CALLBACK (on_stagger_chosen), document, 0);
  return row;
}

static char *
format_size (const GsSetting *setting, gconstpointer holder)
{
  const GsMap *map = holder;

  return gs_amount_to_input (map->cell_size);
}

/* Adds the known units, and returns the position of @unit, or the one after them. */
static guint
list_known_units (const char *unit, GStrvBuilder *words, GStrvBuilder *titles)
{
  const char *const *units = gs_unit_list ();
  guint position = 0;

  g_strv_builder_addv (words, (const char **) units);
  g_strv_builder_addv (titles, (const char **) units);
  while (units[position] != NULL && !g_str_equal (units[position], unit))
    position++;
  return position;
}

static guint
list_units (gconstpointer owner, GStrvBuilder *words, GStrvBuilder *titles)
{
  const GsMap *map = gs_map_of (owner);
  const guint position = list_known_units (map->unit, words, titles);

  if (!gs_unit_is_known (map->unit))
    {
      /* The list is as wide as its widest word. */
      g_autofree char *start =
          g_utf8_substring (map->unit, 0, MIN (g_utf8_strlen (map->unit, -1), 9));

      g_strv_builder_add (words, map->unit);
      g_strv_builder_add (titles, start);
    }
  return position;
}

static char *
format_unit (const GsSetting *setting, gconstpointer owner)
{
  const GsMap *map = gs_map_of (owner);

  return g_strdup (map->unit);
}

static gboolean
parse_unit (const GsSetting *setting, gpointer owner, const char *text, GError **error)
{
  const GsMap *map = gs_map_of (owner);
  g_autofree char *word = gs_text_tidy (text);
  g_autofree char *number = gs_amount_to_text (map->cell_size);
  g_autofree char *size = g_strconcat (number, " ", word, NULL);

  if (*word == '\0' || g_ascii_isdigit (*word)
      || !gs_scenario_set_option (owner, "size", size, NULL))
    return gs_fail (error, GS_ERROR_VALUE, _ ("A word is needed, such as ft or leagues"));
  return TRUE;
}

static const GsSetting unit_word = { "unit", N_ ("Word for a Unit"),
                                     GS_AS_TEXT (parse_unit, format_unit) };

GtkWidget *
gs_size_row_new (GsDocument *document)
{
  GsFormModel *model = GS_FORM_MODEL (document);
  GsSetting size = *gs_settings_find (gs_scenario_settings, "size");
  GtkWidget *units = gtk_drop_down_new_from_strings (gs_unit_list ());

  size.format = format_size;

  GtkWidget *row = gs_setting_row_new (model, &size);

  gs_set_accessible_name (units, _ ("Unit"));
  gtk_widget_set_valign (units, GTK_ALIGN_CENTER);
  gs_text_row_set_width_chars (GS_TEXT_ROW (row), 4);
  gs_text_row_add_suffix (GS_TEXT_ROW (row),
                          gs_bind_chooser (units, model, &unit_word, list_units));
  return row;
}

GtkWidget *
gs_unit_row_new (GsDocument *document)
{
  return gs_setting_row_new (GS_FORM_MODEL (document), &unit_word);
}

static guint
list_second_units (gconstpointer owner, GStrvBuilder *words, GStrvBuilder *titles)
{
  const GsMap *map = gs_map_of (owner);

  g_strv_builder_add (words, "");
  g_strv_builder_add (titles, C_ ("unit", "None"));

  const guint position = list_known_units (map->second_unit, words, titles);

  return gs_unit_is_known (map->second_unit) ? position + 1 : 0;
}

GtkWidget *
gs_second_unit_row_new (GsDocument *document)
{
  return gs_setting_chooser_new (GS_FORM_MODEL (document),
                                 gs_settings_find (gs_scenario_settings, "second-unit"),
                                 list_second_units);
}
