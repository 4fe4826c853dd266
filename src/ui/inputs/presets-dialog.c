#include "config.h"

#include "ui/inputs/presets-dialog.h"

#include "core/base/words.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/rows.h"

#include <glib/gi18n.h>

#define GS_TYPE_PRESETS_EDITOR (gs_presets_editor_get_type ())
G_DECLARE_FINAL_TYPE (GsPresetsEditor, gs_presets_editor, GS, PRESETS_EDITOR, AdwBin)

struct _GsPresetsEditor
{
  AdwBin parent_instance;

  GsPresetRow *row;
};

G_DEFINE_FINAL_TYPE (GsPresetsEditor, gs_presets_editor, ADW_TYPE_BIN)

static void refresh (GsPresetsEditor *self);

static void
finish_change (GsPresetsEditor *self, const char *heading, const GError *error)
{
  if (error != NULL)
    gs_show_error (GTK_WIDGET (self), heading, error->message);
  refresh (self);
}

static void
save (GsPresetsEditor *self, const char *name)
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
    save (GS_PRESETS_EDITOR (source), name);
}

static void
on_save_answered (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GsPresetsEditor *self = GS_PRESETS_EDITOR (source);
  const GPtrArray *presets = gs_preset_row_get_presets (self->row);
  g_autofree char *name = gs_ask_name_finish (result);
  const GsResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };

  for (guint i = 0; name != NULL && i < presets->len; i++)
    {
      const GsPreset *preset = g_ptr_array_index (presets, i);

      if (preset->is_users_own && gs_name_matches (preset->name, name))
        gs_ask (GTK_WIDGET (self), _ ("Replace the Preset?"),
                _ ("You have one of this name already."), NULL, responses, on_replace_answered,
                g_steal_pointer (&name));
    }
  if (name != NULL)
    save (self, name);
}

static void
on_save_activated (GsPresetsEditor *self)
{
  gs_ask_name (GTK_WIDGET (self), _ ("Save Preset"),
               _ ("It keeps the grid, rules, bands and palette, but nothing painted."), "",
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
  finish_change (GS_PRESETS_EDITOR (source), _ ("Could Not Rename the Preset"), error);
}

static void
on_rename_clicked (GtkWidget *button, GsPreset *preset)
{
  gs_ask_name (gtk_widget_get_ancestor (button, GS_TYPE_PRESETS_EDITOR), _ ("Rename Preset"), NULL,
               preset->name, on_rename_answered, preset);
}

static void
on_delete_answered (GObject *source, GAsyncResult *result, gpointer preset)
{
  g_autoptr (GError) error = NULL;

  if (!g_str_equal (gs_ask_finish (result), "delete"))
    return;
  gs_preset_delete (preset, &error);
  finish_change (GS_PRESETS_EDITOR (source), _ ("Could Not Delete the Preset"), error);
}

static void
on_delete_clicked (GtkWidget *button, GsPreset *preset)
{
  g_autofree char *body = g_strdup_printf (_ ("“%s” will be gone for good."), preset->name);
  const GsResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "delete", _ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };

  gs_ask (gtk_widget_get_ancestor (button, GS_TYPE_PRESETS_EDITOR), _ ("Delete the Preset?"), body,
          NULL, responses, on_delete_answered, preset);
}

static AdwActionRow *
add_plain_row (GtkWidget *group, const char *text)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), text);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), GTK_WIDGET (row));
  gtk_widget_set_visible (group, TRUE);
  return row;
}

static void
add_preset_row (GtkWidget *group, GsPreset *preset)
{
  AdwActionRow *row = add_plain_row (group, preset->name);
  GtkWidget *rename = gs_icon_button_new ("document-edit-symbolic", _ ("Rename Preset"), NULL);
  GtkWidget *delete = gs_icon_button_new ("user-trash-symbolic", _ ("Delete Preset"), NULL);

  g_signal_connect (rename, "clicked", G_CALLBACK (on_rename_clicked), preset);
  g_signal_connect (delete, "clicked", G_CALLBACK (on_delete_clicked), preset);
  adw_action_row_add_suffix (row, rename);
  adw_action_row_add_suffix (row, delete);
}

static void
refresh (GsPresetsEditor *self)
{
  GtkWidget *page = adw_preferences_page_new ();
  GtkWidget *saver = gs_link_row_new (_ ("Save the Current Values…"), NULL);
  GtkWidget *own = gs_group_new (_ ("Your Presets"), NULL);
  GtkWidget *built_in = gs_group_new (_ ("What the Built-In Presets Model"), NULL);
  GtkWidget *damaged = gs_group_new (_ ("Skipped and Left as They Are"), NULL);

  gs_preset_row_reload (self->row);

  const GPtrArray *presets = gs_preset_row_get_presets (self->row);
  const GPtrArray *problems = gs_preset_row_get_problems (self->row);

  gtk_widget_set_visible (own, FALSE);
  gtk_widget_set_visible (damaged, FALSE);
  for (guint i = 0; i < presets->len; i++)
    {
      GsPreset *preset = g_ptr_array_index (presets, i);

      if (preset->is_users_own)
        add_preset_row (own, preset);
      else
        adw_action_row_set_subtitle (add_plain_row (built_in, preset->name), preset->description);
    }
  for (guint i = 0; i < problems->len; i++)
    add_plain_row (damaged, g_ptr_array_index (problems, i));

  g_signal_connect_swapped (saver, "activated", G_CALLBACK (on_save_activated), self);
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page),
                            ADW_PREFERENCES_GROUP (gs_group_new ("", saver, NULL)));
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), ADW_PREFERENCES_GROUP (own));
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), ADW_PREFERENCES_GROUP (damaged));
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), ADW_PREFERENCES_GROUP (built_in));
  adw_bin_set_child (ADW_BIN (self), page);
}

static void
gs_presets_editor_class_init (GsPresetsEditorClass *klass)
{
}

static void
gs_presets_editor_init (GsPresetsEditor *self)
{
}

void
gs_presets_dialog_present (GsPresetRow *row)
{
  GsPresetsEditor *self = g_object_new (GS_TYPE_PRESETS_EDITOR, NULL);

  self->row = row;
  refresh (self);
  gs_dialog_present (GTK_WIDGET (row), _ ("Presets"), GTK_WIDGET (self), 480);
}
