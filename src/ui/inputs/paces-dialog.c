#include "config.h"

#include "ui/inputs/paces-dialog.h"

#include "core/base/amount-text.h"
#include "core/base/words.h"
#include "core/map/option.h"
#include "core/map/pace-edits.h"
#include "ui/forms/refusal.h"
#include "ui/forms/text-row.h"
#include "ui/inputs/option-rows.h"
#include "ui/inputs/pace-form.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/list-editor.h"

#include <glib/gi18n.h>

#define GS_TYPE_PACES_DIALOG (gs_paces_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GsPacesDialog, gs_paces_dialog, GS, PACES_DIALOG, GsDialog)

struct _GsPacesDialog
{
  GsDialog parent_instance;

  AdwPreferencesGroup *pace;
  GtkWidget *remove;
  AdwPreferencesGroup *exceptions;
  GsListEditor *editor; /* of the pace's own costs and bars */

  GsFormModel *form;
};

G_DEFINE_FINAL_TYPE (GsPacesDialog, gs_paces_dialog, GS_TYPE_DIALOG)

static const GsPace *
pace_of (gconstpointer scenario)
{
  return gs_mover_get_pace (((const GsScenario *) scenario)->mover);
}

static gboolean
has_pace (gconstpointer scenario)
{
  return pace_of (scenario) != NULL;
}

char *
gs_describe_points (gconstpointer scenario)
{
  const GArray *paces = ((const GsScenario *) scenario)->mover->paces;

  if (!has_pace (scenario) || !gs_pace_is_multiple (pace_of (scenario)))
    return g_strdup (_ ("What one turn can spend"));

  g_autofree char *times = gs_amount_to_display (pace_of (scenario)->times);

  /* Translators: "1.5 × Walk, rounded up". */
  return g_strdup_printf (_ ("%s × %s, rounded up"), times,
                          gs_name_to_display (g_array_index (paces, GsPace, 0).name));
}

static guint
list_paces (gconstpointer owner, GStrvBuilder *words, GStrvBuilder *titles)
{
  const GsMover *mover = ((const GsScenario *) owner)->mover;

  for (guint i = 0; i < mover->paces->len; i++)
    {
      const char *name = g_array_index (mover->paces, GsPace, i).name;

      g_strv_builder_add (words, name);
      g_strv_builder_add (titles, gs_name_to_display (name));
    }
  return mover->pace;
}

/* The terrains and ways of which the pace says nothing yet. */
static guint
list_usual_entries (gconstpointer owner, GStrvBuilder *words, GStrvBuilder *titles)
{
  const GsMap *map = gs_map_of (owner);
  const GsPalette *palettes[] = { map->terrains, map->features };

  g_strv_builder_add (words, "");
  g_strv_builder_add (titles, _ ("Choose…"));
  for (gsize i = 0; has_pace (owner) && i < G_N_ELEMENTS (palettes); i++)
    for (guint16 id = 1; id <= gs_palette_count (palettes[i]); id++)
      {
        const GsTerrain *entry = gs_palette_get (palettes[i], id);

        if ((palettes[i] == map->features && !entry->is_way)
            || gs_pace_find_cost (pace_of (owner), entry) != NULL)
          continue;
        g_strv_builder_add (words, entry->name);
        g_strv_builder_add (titles, gs_name_to_display (entry->name));
      }
  return 0;
}

static const GsPaceCost *
exception_at (GsPacesDialog *self, guint position)
{
  return &g_array_index (pace_of (gs_form_model_get_owner (self->form))->costs, GsPaceCost,
                         position);
}

static void
on_forget_clicked (GsPacesDialog *self, GtkWidget *button)
{
  g_autofree char *name =
      g_strdup (exception_at (self, gs_list_editor_get_position (self->editor, button))->name);

  gs_submit_choice (GTK_WIDGET (self), self->form, gs_settings_find (gs_pace_settings, "forget"),
                    name);
}

static GtkWidget *
create_row (GsPacesDialog *self, guint position)
{
  const GsPaceCost *own = exception_at (self, position);
  GtkWidget *forget = gs_icon_button_new ("edit-clear-symbolic", _ ("As Usual"), NULL);
  GtkWidget *row = NULL;

  g_signal_connect_swapped (forget, "clicked", G_CALLBACK (on_forget_clicked), self);
  if (own->is_barred)
    {
      row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "subtitle", _ ("Kept out of"),
                          NULL);
      adw_action_row_add_suffix (ADW_ACTION_ROW (row), forget);
    }
  else
    {
      const GsSetting cost = gs_pace_cost_setting (g_intern_string (own->name));

      row = gs_setting_row_new (self->form, &cost);
      gs_text_row_add_suffix (GS_TEXT_ROW (row), forget);
    }
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), gs_name_to_display (own->name));
  return row;
}

/* The keys leave out the costs, so that a row stays while its cost is typed. */
static void
list_exceptions (GsPacesDialog *self)
{
  const GsPace *pace = pace_of (gs_form_model_get_owner (self->form));
  g_autoptr (GtkStringList) keys = gtk_string_list_new (NULL);

  for (guint i = 0; pace != NULL && i < pace->costs->len; i++)
    gtk_string_list_take (keys, g_strdup_printf ("%d %s", exception_at (self, i)->is_barred,
                                                 exception_at (self, i)->name));
  gs_list_editor_set_model (self->editor, G_LIST_MODEL (keys));
}

static gboolean
add_pace (const GsSetting *setting, gpointer scenario, const char *text, GError **error)
{
  return gs_scenario_add_pace (scenario, error);
}

static void
on_add_clicked (GsPacesDialog *self)
{
  gs_submit_choice (GTK_WIDGET (self), self->form, &(GsSetting){ "add", .parse = add_pace }, "");
}

static gboolean
remove_pace (const GsSetting *setting, gpointer scenario, const char *text, GError **error)
{
  gs_scenario_remove_pace (scenario);
  return TRUE;
}

static void
on_remove_clicked (GsPacesDialog *self)
{
  gs_submit_choice (GTK_WIDGET (self), self->form, &(GsSetting){ "remove", .parse = remove_pace },
                    "");
}

static void
gs_paces_dialog_finalize (GObject *object)
{
  g_object_unref (GS_PACES_DIALOG (object)->form);
  G_OBJECT_CLASS (gs_paces_dialog_parent_class)->finalize (object);
}

static void
gs_paces_dialog_class_init (GsPacesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_paces_dialog_finalize;
  g_type_ensure (GS_TYPE_LIST_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/inputs/paces-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GsPacesDialog, pace);
  gtk_widget_class_bind_template_child (widget_class, GsPacesDialog, remove);
  gtk_widget_class_bind_template_child (widget_class, GsPacesDialog, exceptions);
  gtk_widget_class_bind_template_child (widget_class, GsPacesDialog, editor);
  gtk_widget_class_bind_template_callback (widget_class, on_add_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_clicked);
  gtk_widget_class_bind_template_callback (widget_class, create_row);
}

static void
gs_paces_dialog_init (GsPacesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
present_dialog (GtkWidget *parent, GsDocument *document)
{
  GsPacesDialog *self =
      g_object_new (GS_TYPE_PACES_DIALOG, "transient-for", gs_get_window (parent), NULL);
  GsFormModel *model = self->form = gs_pace_form_new (document);
  GsSetting points = *gs_settings_find (gs_scenario_settings, "movement");
  GtkWidget *chooser =
      gs_setting_chooser_new (model, gs_settings_find (gs_scenario_settings, "pace"), list_paces);

  points.applies = has_pace;
  gs_bind_visible (self->remove, model, has_pace);
  adw_preferences_group_add (self->pace, chooser);
  adw_preferences_group_add (
      self->pace, gs_setting_row_new (model, gs_settings_find (gs_pace_settings, "name")));
  adw_preferences_group_add (self->pace, gs_bind_subtitle (gs_setting_row_new (model, &points),
                                                           model, gs_describe_points));
  for (const GsSetting *field = gs_pace_fields; field->key != NULL; field++)
    {
      const GsSetting setting = gs_pace_field_setting (field);

      adw_preferences_group_add (self->pace,
                                 gs_setting_row_explain (gs_setting_row_new (model, &setting)));
    }

  gs_bind_visible (GTK_WIDGET (self->exceptions), model, has_pace);
  adw_preferences_group_add (
      self->exceptions,
      gs_setting_chooser_new (model, gs_settings_find (gs_pace_settings, "own-cost"),
                              list_usual_entries));
  adw_preferences_group_add (
      self->exceptions, gs_setting_chooser_new (model, gs_settings_find (gs_pace_settings, "bar"),
                                                list_usual_entries));
  list_exceptions (self);
  g_signal_connect_object (model, "notify::owner", G_CALLBACK (list_exceptions), self,
                           G_CONNECT_SWAPPED);
  gs_report_refusal_on_close (GTK_WINDOW (self));
  gs_dialog_show (GTK_WINDOW (self), 520);

  /* The bin would be first, and a stray Enter would press it. */
  if (gtk_widget_get_visible (chooser))
    gtk_widget_grab_focus (chooser);
}

/* The choice then has no bearing on the answer. */
static char *
describe_own_pace (gconstpointer owner)
{
  const GsScenario *scenario = owner;
  const GsMover own =
      gs_mover_for_start (scenario->mover, scenario->map, gs_stops_get_start (scenario->stops));

  if (own.pace == scenario->mover->pace)
    return g_strdup ("");
  /* Translators: the name of a pace. */
  return g_strdup_printf (_ ("The start has its own: %s"),
                          gs_name_to_display (gs_mover_get_pace (&own)->name));
}

GtkWidget *
gs_pace_row_new (GsDocument *document)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (document), NULL);

  GsFormModel *model = GS_FORM_MODEL (document);
  GtkWidget *row =
      gs_setting_chooser_new (model, gs_settings_find (gs_scenario_settings, "pace"), list_paces);
  GtkWidget *edit = gs_icon_button_new ("document-edit-symbolic", _ ("Edit Paces"), NULL);

  g_signal_connect_object (edit, "clicked", G_CALLBACK (present_dialog), document, 0);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), edit);
  return gs_bind_subtitle (row, model, describe_own_pace);
}

GtkWidget *
gs_paces_link_row_new (GsDocument *document)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (document), NULL);

  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", _ ("Paces"), "activatable", TRUE, NULL);
  GtkWidget *arrow = g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gs_set_accessible_name (row, _ ("Paces"));
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), arrow);
  g_signal_connect_object (row, "activated", G_CALLBACK (present_dialog), document, 0);
  return row;
}
