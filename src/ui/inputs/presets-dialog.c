#include "config.h"

#include "ui/inputs/presets-dialog.h"

#include "core/base/words.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/list-editor.h"
#include "ui/widgets/questions.h"

#include <glib/gi18n.h>

#define GS_TYPE_PRESETS_DIALOG (gs_presets_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GsPresetsDialog, gs_presets_dialog, GS, PRESETS_DIALOG, GsDialog)

struct _GsPresetsDialog
{
  GsDialog parent_instance;

  GtkWidget *own_group;
  GsListEditor *own;
  GtkWidget *damaged_group;
  GsListEditor *damaged;
  AdwPreferencesGroup *built_in;

  GsPresetRow *row;
  guint n_built_in; /* after which come the user's own */
};

G_DEFINE_FINAL_TYPE (GsPresetsDialog, gs_presets_dialog, GS_TYPE_DIALOG)

static guint
count_own_presets (GsPresetsDialog *self)
{
  return gs_preset_row_get_presets (self->row)->len - self->n_built_in;
}

static GsPreset *
own_preset_at (GsPresetsDialog *self, guint position)
{
  return gs_preset_row_get_presets (self->row)->pdata[self->n_built_in + position];
}

static void
list_files (GsPresetsDialog *self)
{
  const guint n_own = count_own_presets (self);
  const GPtrArray *problems = gs_preset_row_get_problems (self->row);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) messages = gtk_string_list_new (NULL);

  for (guint i = 0; i < n_own; i++)
    gtk_string_list_append (names, own_preset_at (self, i)->name);
  for (guint i = 0; i < problems->len; i++)
    gtk_string_list_append (messages, problems->pdata[i]);
  gs_list_editor_set_model (self->own, G_LIST_MODEL (names));
  gs_list_editor_set_model (self->damaged, G_LIST_MODEL (messages));
  gtk_widget_set_visible (self->own_group, n_own > 0);
  gtk_widget_set_visible (self->damaged_group, problems->len > 0);
}

static void
finish_change (GsPresetsDialog *self, const char *heading, const GError *error)
{
  if (error != NULL)
    gs_show_error (GTK_WIDGET (self), heading, error->message);
  gs_preset_row_reload (self->row);
  list_files (self);
}

static void
save (GsPresetsDialog *self, const char *name)
{
  GsDocument *document = gs_preset_row_get_document (self->row);
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_document_get_scenario (document));
  g_autoptr (GError) error = NULL;
  g_autofree char *id = gs_preset_save (name, scenario, &error);

  finish_change (self, _ ("Could Not Save the Preset"), error);
  if (id == NULL)
    return;
  gs_scenario_set_preset (scenario, id);
  gs_document_commit (document, scenario, NULL);
}

static void
on_replace_answered (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree char *name = user_data;

  if (g_str_equal (gs_ask_finish (result), "replace"))
    save (GS_PRESETS_DIALOG (source), name);
}

static void
on_save_answered (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GsPresetsDialog *self = GS_PRESETS_DIALOG (source);
  g_autofree char *name = gs_ask_name_finish (result);
  const GsResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };

  /* The question is also cancelled when the window closes, and the preset row is gone by then. */
  if (name == NULL)
    return;
  for (guint i = 0; i < count_own_presets (self); i++)
    if (gs_name_matches (own_preset_at (self, i)->name, name))
      {
        gs_ask (GTK_WIDGET (self), _ ("Replace the Preset?"),
                _ ("You have one of this name already."), NULL, responses, on_replace_answered,
                g_steal_pointer (&name));
        return;
      }
  save (self, name);
}

static void
on_save_activated (GsPresetsDialog *self)
{
  gs_ask_name (GTK_WIDGET (self), _ ("Save Preset"),
               _ ("It keeps the grid, rules, bands and terrains, but nothing painted."), "",
               on_save_answered, NULL);
}

static void
on_rename_answered (GObject *source, GAsyncResult *result, gpointer preset)
{
  g_autofree char *name = gs_ask_name_finish (result);
  g_autoptr (GError) error = NULL;

  if (name == NULL)
    return;
  gs_preset_rename (preset, name, &error);
  finish_change (GS_PRESETS_DIALOG (source), _ ("Could Not Rename the Preset"), error);
}

static void
on_rename_clicked (GsPresetsDialog *self, GtkWidget *button)
{
  GsPreset *preset = own_preset_at (self, gs_list_editor_get_position (self->own, button));

  gs_ask_name (GTK_WIDGET (self), _ ("Rename Preset"), NULL, preset->name, on_rename_answered,
               preset);
}

static void
on_delete_answered (GObject *source, GAsyncResult *result, gpointer preset)
{
  g_autoptr (GError) error = NULL;

  if (!g_str_equal (gs_ask_finish (result), "delete"))
    return;
  gs_preset_delete (preset, &error);
  finish_change (GS_PRESETS_DIALOG (source), _ ("Could Not Delete the Preset"), error);
}

static void
on_delete_clicked (GsPresetsDialog *self, GtkWidget *button)
{
  GsPreset *preset = own_preset_at (self, gs_list_editor_get_position (self->own, button));
  g_autofree char *body = g_strdup_printf (_ ("“%s” will be gone for good."), preset->name);
  const GsResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "delete", _ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };

  gs_ask (GTK_WIDGET (self), _ ("Delete the Preset?"), body, NULL, responses, on_delete_answered,
          preset);
}

static AdwActionRow *
plain_row_new (const char *text)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), text);
  return row;
}

static AdwActionRow *
create_own_row (GsPresetsDialog *self, guint position)
{
  AdwActionRow *row = plain_row_new (own_preset_at (self, position)->name);
  GtkWidget *rename = gs_icon_button_new ("document-edit-symbolic", _ ("Rename Preset"), NULL);
  GtkWidget *delete = gs_icon_button_new ("user-trash-symbolic", _ ("Delete Preset"), NULL);

  g_signal_connect_swapped (rename, "clicked", G_CALLBACK (on_rename_clicked), self);
  g_signal_connect_swapped (delete, "clicked", G_CALLBACK (on_delete_clicked), self);
  adw_action_row_add_suffix (row, rename);
  adw_action_row_add_suffix (row, delete);
  return row;
}

static AdwActionRow *
create_damaged_row (GsPresetsDialog *self, guint position)
{
  return plain_row_new (gs_preset_row_get_problems (self->row)->pdata[position]);
}

static void
gs_presets_dialog_class_init (GsPresetsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (GS_TYPE_LIST_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/inputs/presets-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GsPresetsDialog, own_group);
  gtk_widget_class_bind_template_child (widget_class, GsPresetsDialog, own);
  gtk_widget_class_bind_template_child (widget_class, GsPresetsDialog, damaged_group);
  gtk_widget_class_bind_template_child (widget_class, GsPresetsDialog, damaged);
  gtk_widget_class_bind_template_child (widget_class, GsPresetsDialog, built_in);
  gtk_widget_class_bind_template_callback (widget_class, on_save_activated);
  gtk_widget_class_bind_template_callback (widget_class, create_own_row);
  gtk_widget_class_bind_template_callback (widget_class, create_damaged_row);
}

static void
gs_presets_dialog_init (GsPresetsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
gs_presets_dialog_present (GsPresetRow *row)
{
  GsPresetsDialog *self = g_object_new (GS_TYPE_PRESETS_DIALOG, "transient-for",
                                        gs_get_window (GTK_WIDGET (row)), NULL);

  self->row = row;
  gs_preset_row_reload (row);
  for (guint i = 0; i < gs_preset_row_get_presets (row)->len; i++)
    {
      const GsPreset *preset = gs_preset_row_get_presets (row)->pdata[i];

      if (preset->is_users_own)
        break;

      AdwActionRow *built_in = plain_row_new (preset->name);

      adw_action_row_set_subtitle (built_in, preset->description);
      adw_preferences_group_add (self->built_in, GTK_WIDGET (built_in));
      self->n_built_in++;
    }
  list_files (self);
  gs_dialog_show (GTK_WINDOW (self), 480);
}
