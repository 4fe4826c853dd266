#include "config.h"

#include "ui/forms/setting-row.h"

#include "core/base/unit.h"
#include "ui/forms/text-row.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

#define BINDING_KEY "gs-binding"

typedef struct
{
  GsFormModel *model;
  GsSetting setting;
  void (*refresh) (GtkWidget *row);

  /* Of a text row. */
  char *input; /* its name in the model */
  char *value; /* that the model had when the row last showed or changed it */

  /* Of a drop-down or a switch. */
  GsListChoices list;
  GStrv words;
  guint shown;
  guint refresh_source;
} Binding;

static void
binding_free (gpointer data)
{
  Binding *binding = data;

  g_clear_handle_id (&binding->refresh_source, g_source_remove);
  g_object_unref (binding->model);
  g_free (binding->input);
  g_free (binding->value);
  g_strfreev (binding->words);
  g_free (binding);
}

static Binding *
binding_new (GtkWidget *row, GsFormModel *model, const GsSetting *setting,
             void (*refresh) (GtkWidget *row))
{
  Binding *binding = g_new (Binding, 1);

  *binding = (Binding){ g_object_ref (model), *setting, refresh };
  g_object_set_data_full (G_OBJECT (row), BINDING_KEY, binding, binding_free);
  g_signal_connect_object (model, "notify::owner", G_CALLBACK (refresh), row, G_CONNECT_SWAPPED);
  return binding;
}

static Binding *
binding_of (GtkWidget *row)
{
  return g_object_get_data (G_OBJECT (row), BINDING_KEY);
}

static char *
read_value (const Binding *binding)
{
  return gs_form_model_get_text (binding->model, &binding->setting);
}

/* Text rows */

static void
show_value (GtkWidget *row)
{
  Binding *binding = binding_of (row);

  g_free (binding->value);
  binding->value = read_value (binding);
  gs_text_row_set_text (GS_TEXT_ROW (row), binding->value);
  gs_text_row_set_problem (GS_TEXT_ROW (row), NULL);
  gs_form_model_set_problem (binding->model, binding->input, NULL);
}

/* What the user typed stays, good or bad, until the value changes in some other way. */
static void
refresh_text (GtkWidget *row)
{
  const Binding *binding = binding_of (row);
  g_autofree char *value = read_value (binding);

  if (!g_str_equal (value, binding->value))
    show_value (row);
}

static void
on_problems_changed (GtkWidget *row)
{
  const Binding *binding = binding_of (row);

  if (gs_text_row_get_problem (GS_TEXT_ROW (row)) != NULL
      && gs_form_model_get_problem (binding->model, binding->input) == NULL)
    show_value (row);
}

static void
on_text_edited (GtkWidget *row)
{
  Binding *binding = binding_of (row);
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;

  g_signal_handlers_block_by_func (binding->model, refresh_text, row);
  if (!gs_form_model_type (binding->model, binding->input, &binding->setting,
                           gs_text_row_get_text (GS_TEXT_ROW (row)), &error))
    message = g_strdup_printf ("%s: %s", adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)),
                               error->message);
  g_signal_handlers_unblock_by_func (binding->model, refresh_text, row);

  g_free (binding->value);
  binding->value = read_value (binding);
  gs_text_row_set_problem (GS_TEXT_ROW (row), error != NULL ? error->message : NULL);
  gs_form_model_set_problem (binding->model, binding->input, message);
}

static void
withdraw_problem (gpointer data)
{
  g_autoptr (GtkWidget) row = data;
  const Binding *binding = binding_of (row);

  /* A row that has left its window has lost its entry too. */
  if (gtk_widget_get_root (row) == NULL)
    g_signal_handlers_disconnect_by_data (binding->model, row);
  gs_form_model_set_problem (binding->model, binding->input, NULL);
}

/* Bad text that can no longer be seen must not hold anything up. The model hears of it later,
 * because a row is hidden in the middle of a layout, or of another change. */
static void
on_text_unmapped (GtkWidget *row)
{
  const Binding *binding = binding_of (row);

  if (gs_form_model_get_problem (binding->model, binding->input) != NULL)
    g_idle_add_once (withdraw_problem, g_object_ref (row));
}

static GtkWidget *
text_row_new (GsFormModel *model, const GsSetting *setting)
{
  static guint serial;
  const gboolean is_count = setting->kind == GS_SETTING_COUNT;
  GtkWidget *row = g_object_new (GS_TYPE_TEXT_ROW, "title", _ (setting->title), "stepped",
                                 is_count || setting->kind == GS_SETTING_COST, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  binding_new (row, model, setting, refresh_text)->input = g_strdup_printf ("row-%u", serial++);
  gs_text_row_set_least (GS_TEXT_ROW (row), is_count ? (int) setting->min : !setting->allows_zero);
  if (g_strcmp0 (setting->fallback, "") == 0)
    gtk_entry_set_placeholder_text (gs_text_row_get_entry (GS_TEXT_ROW (row)), _ ("Default"));
  show_value (row);

  g_signal_connect (row, "edited", G_CALLBACK (on_text_edited), NULL);
  g_signal_connect (row, "unmap", G_CALLBACK (on_text_unmapped), NULL);
  g_signal_connect_object (row, "finished", G_CALLBACK (gs_form_model_finish_edit), model,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (focus, "enter", G_CALLBACK (gs_form_model_part_edits), model,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::problem", G_CALLBACK (on_problems_changed), row,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (row, focus);
  return row;
}

static void
respell (GtkWidget *row)
{
  if (gtk_widget_get_mapped (row) && gs_text_row_get_problem (GS_TEXT_ROW (row)) == NULL)
    show_value (row);
}

GtkWidget *
gs_setting_row_respell (GtkWidget *row)
{
  g_return_val_if_fail (GS_IS_TEXT_ROW (row) && binding_of (row) != NULL, NULL);

  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect (row, "finished", G_CALLBACK (respell), NULL);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (respell), row);
  gtk_widget_add_controller (row, focus);
  return row;
}

/* Drop-downs and switches */

void
gs_submit_choice (GtkWidget *widget, GsFormModel *model, const GsSetting *setting, const char *word)
{
  g_return_if_fail (GTK_IS_WIDGET (widget) && word != NULL);

  g_autoptr (GError) error = NULL;
  g_autofree char *loss = NULL;

  if (!gs_form_model_set (model, setting, word, &loss, &error))
    gs_show_toast (widget, error->message);
  else if (loss != NULL)
    gs_show_toast_with_action (widget, loss, _ ("_Undo"), "win.undo");
}

static void
refresh_after_choice (gpointer row)
{
  binding_of (row)->refresh_source = 0;
  binding_of (row)->refresh (row);
}

/* The row then shows what the model made of it; but later, since neither a list nor a switch can
 * be changed from inside its own signal. */
static void
choose (GtkWidget *row, guint position, const char *word)
{
  Binding *binding = binding_of (row);

  binding->shown = position;
  if (binding->refresh_source == 0)
    binding->refresh_source = g_idle_add_once (refresh_after_choice, row);
  gs_submit_choice (row, binding->model, &binding->setting, word);
}

static guint
list_own_choices (const Binding *binding, GStrvBuilder *words, GStrvBuilder *titles)
{
  const GsSetting *setting = &binding->setting;
  const char *const *units = gs_unit_list ();
  const GsChoice *choices = setting->choices;
  g_autofree char *value = read_value (binding);
  guint count = 0, selected = 0;

  for (int i = 0; (choices != NULL ? choices[i].word : units[i]) != NULL; i++)
    if (gs_setting_offers (setting, gs_form_model_get_owner (binding->model), i))
      {
        const char *word = choices != NULL ? choices[i].word : units[i];

        g_strv_builder_add (words, word);
        g_strv_builder_add (titles, choices != NULL ? _ (choices[i].title) : word);
        if (g_ascii_strcasecmp (word, value) == 0)
          selected = count;
        count++;
      }
  return selected;
}

static void
refresh_chooser (GtkWidget *chooser)
{
  Binding *binding = binding_of (chooser);

  if (binding->refresh_source != 0)
    return;

  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) titles = g_strv_builder_new ();

  binding->shown = binding->list != NULL
                       ? binding->list (gs_form_model_get_owner (binding->model), words, titles)
                       : list_own_choices (binding, words, titles);
  g_strfreev (binding->words);
  binding->words = g_strv_builder_end (words);

  g_auto (GStrv) list = g_strv_builder_end (titles);

  gs_chooser_show (chooser, (const char *const *) list, binding->shown);
}

static void
on_selected (GtkWidget *chooser)
{
  const Binding *binding = binding_of (chooser);
  guint position = 0;

  /* A drop-down that is taken apart loses its selection, which is no choice. */
  g_object_get (chooser, "selected", &position, NULL);
  if (position != binding->shown && position != GTK_INVALID_LIST_POSITION)
    choose (chooser, position, binding->words[position]);
}

GtkWidget *
gs_bind_chooser (GtkWidget *chooser, GsFormModel *model, const GsSetting *setting,
                 GsListChoices list)
{
  g_return_val_if_fail (ADW_IS_COMBO_ROW (chooser) || GTK_IS_DROP_DOWN (chooser), NULL);
  g_return_val_if_fail (GS_IS_FORM_MODEL (model) && setting != NULL, NULL);

  binding_new (chooser, model, setting, refresh_chooser)->list = list;
  refresh_chooser (chooser);
  g_signal_connect (chooser, "notify::selected", G_CALLBACK (on_selected), NULL);
  return chooser;
}

GtkWidget *
gs_setting_chooser_new (GsFormModel *model, const GsSetting *setting, GsListChoices list)
{
  g_return_val_if_fail (setting != NULL, NULL);

  GtkWidget *row =
      g_object_new (ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "title", _ (setting->title), NULL);

  gs_set_accessible_name (row, _ (setting->title));
  gs_bind_chooser (row, model, setting, list);
  return gs_bind_visible (row, model, setting->applies);
}

static void
refresh_switch (GtkWidget *row)
{
  Binding *binding = binding_of (row);
  g_autofree char *value = read_value (binding);

  binding->shown = g_str_equal (value, "true");
  gtk_switch_set_active (GTK_SWITCH (adw_action_row_get_activatable_widget (ADW_ACTION_ROW (row))),
                         binding->shown != 0);
}

static void
on_switched (GtkSwitch *toggle, GParamSpec *spec, GtkWidget *row)
{
  const guint is_on = gtk_switch_get_active (toggle);

  if (is_on != binding_of (row)->shown)
    choose (row, is_on, is_on ? "true" : "false");
}

static GtkWidget *
switch_row_new (GsFormModel *model, const GsSetting *setting)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", _ (setting->title), NULL);

  gs_set_accessible_name (toggle, _ (setting->title));
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), toggle);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), toggle);
  binding_new (row, model, setting, refresh_switch);
  refresh_switch (row);
  g_signal_connect_object (toggle, "notify::active", G_CALLBACK (on_switched), row, 0);
  return row;
}

/* Any row */

GtkWidget *
gs_setting_row_new (GsFormModel *model, const GsSetting *setting)
{
  g_return_val_if_fail (GS_IS_FORM_MODEL (model) && setting != NULL, NULL);

  GtkWidget *row = NULL;

  if (setting->kind == GS_SETTING_FLAG)
    row = gs_bind_visible (switch_row_new (model, setting), model, setting->applies);
  else if (setting->choices != NULL || setting->kind == GS_SETTING_UNIT)
    row = gs_setting_chooser_new (model, setting, NULL);
  else
    row = gs_bind_visible (text_row_new (model, setting), model, setting->applies);
  if (setting->help != NULL)
    gtk_widget_set_tooltip_text (row, _ (setting->help));
  return row;
}

GtkWidget *
gs_setting_row_explain (GtkWidget *row)
{
  g_return_val_if_fail (ADW_IS_PREFERENCES_ROW (row) && binding_of (row) != NULL, NULL);

  const GsSetting *setting = &binding_of (row)->setting;
  const char *help = setting->help != NULL ? setting->help : setting->summary;

  g_return_val_if_fail (help != NULL, row);

  g_object_set (row, "subtitle", _ (help), "tooltip-text", NULL, NULL);
  return row;
}

static gboolean
test_owner (GBinding *binding, const GValue *owner, GValue *visible, gpointer test)
{
  g_value_set_boolean (visible, (*(GsOwnerTest *) test) (g_value_get_pointer (owner)));
  return TRUE;
}

GtkWidget *
gs_bind_visible (GtkWidget *widget, GsFormModel *model, GsOwnerTest test)
{
  g_return_val_if_fail (GTK_IS_WIDGET (widget) && GS_IS_FORM_MODEL (model), NULL);

  if (test != NULL)
    g_object_bind_property_full (model, "owner", widget, "visible", G_BINDING_SYNC_CREATE,
                                 test_owner, NULL, g_memdup2 (&test, sizeof test), g_free);
  return widget;
}

static gboolean
describe_owner (GBinding *binding, const GValue *owner, GValue *subtitle, gpointer describe)
{
  g_value_take_string (subtitle, (*(GsDescribeOwner *) describe) (g_value_get_pointer (owner)));
  return TRUE;
}

GtkWidget *
gs_bind_subtitle (GtkWidget *row, GsFormModel *model, GsDescribeOwner describe)
{
  g_return_val_if_fail (
      ADW_IS_PREFERENCES_ROW (row) && GS_IS_FORM_MODEL (model) && describe != NULL, NULL);

  g_object_bind_property_full (model, "owner", row, "subtitle", G_BINDING_SYNC_CREATE,
                               describe_owner, NULL, g_memdup2 (&describe, sizeof describe),
                               g_free);
  return row;
}
