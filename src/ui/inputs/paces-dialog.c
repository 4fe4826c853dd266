#include "config.h"

#include "ui/inputs/paces-dialog.h"

#include "core/base/words.h"
#include "core/map/option.h"
#include "core/map/pace-edits.h"
#include "ui/forms/refusal.h"
#include "ui/forms/text-row.h"
#include "ui/inputs/option-rows.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

#define NAME_KEY "gs-entry-name"

#define GS_TYPE_PACES_EDITOR (gs_paces_editor_get_type ())
G_DECLARE_FINAL_TYPE (GsPacesEditor, gs_paces_editor, GS, PACES_EDITOR, AdwPreferencesPage)

struct _GsPacesEditor
{
  AdwPreferencesPage parent_instance;

  GsDocument *document;
  AdwPreferencesGroup *exceptions;
  GPtrArray *rows; /* one for each of the pace's own costs and bars */
  char *listed;    /* what they stand for; see describe_exceptions() */
};

G_DEFINE_FINAL_TYPE (GsPacesEditor, gs_paces_editor, ADW_TYPE_PREFERENCES_PAGE)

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

static GtkWidget *
chooser_new (GsDocument *document, const GsSetting *setting, GsListChoices list)
{
  GtkWidget *row = gs_choice_row_new (_ (setting->title), NULL);

  gs_bind_chooser (row, GS_FORM_MODEL (document), setting, list);
  return gs_bind_visible (row, GS_FORM_MODEL (document), has_pace);
}

static GtkWidget *
pace_chooser_new (GsDocument *document)
{
  return chooser_new (document, gs_settings_find (gs_scenario_settings, "pace"), list_paces);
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

static void
on_forget_clicked (GtkWidget *button, GsPacesEditor *self)
{
  g_autofree char *name = g_strdup (g_object_get_data (G_OBJECT (button), NAME_KEY));

  gs_submit_choice (GTK_WIDGET (self), GS_FORM_MODEL (self->document),
                    gs_settings_find (gs_pace_settings, "forget"), name);
}

static GtkWidget *
exception_row_new (GsPacesEditor *self, const GsPaceCost *own)
{
  GtkWidget *forget = gs_icon_button_new ("edit-clear-symbolic", _ ("As Usual"), NULL);
  GtkWidget *row = NULL;

  g_object_set_data_full (G_OBJECT (forget), NAME_KEY, g_strdup (own->name), g_free);
  g_signal_connect (forget, "clicked", G_CALLBACK (on_forget_clicked), self);
  if (own->is_barred)
    {
      row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "subtitle", _ ("Kept out of"),
                          NULL);
      adw_action_row_add_suffix (ADW_ACTION_ROW (row), forget);
    }
  else
    {
      const GsSetting cost = gs_pace_cost_setting (g_intern_string (own->name));

      row = gs_setting_row_new (GS_FORM_MODEL (self->document), &cost);
      gs_text_row_add_suffix (GS_TEXT_ROW (row), forget);
    }
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), gs_name_to_display (own->name));
  return row;
}

/* Leaves out the costs, so that a row stays while its cost is typed. */
static char *
describe_exceptions (const GsPace *pace)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; pace != NULL && i < pace->costs->len; i++)
    {
      const GsPaceCost *own = &g_array_index (pace->costs, GsPaceCost, i);

      g_string_append_printf (text, "%d %s\n", own->is_barred, own->name);
    }
  return g_string_free (text, FALSE);
}

static void
list_exceptions (GsPacesEditor *self)
{
  const GsPace *pace = pace_of (gs_document_get_scenario (self->document));
  g_autofree char *wanted = describe_exceptions (pace);

  if (g_strcmp0 (wanted, self->listed) == 0)
    return;
  g_free (self->listed);
  self->listed = g_steal_pointer (&wanted);
  while (self->rows->len > 0)
    adw_preferences_group_remove (self->exceptions, g_ptr_array_steal_index (self->rows, 0));
  for (guint i = 0; pace != NULL && i < pace->costs->len; i++)
    {
      g_ptr_array_add (self->rows,
                       exception_row_new (self, &g_array_index (pace->costs, GsPaceCost, i)));
      adw_preferences_group_add (self->exceptions, self->rows->pdata[i]);
    }
}

static void
on_add_clicked (GsPacesEditor *self)
{
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_document_get_scenario (self->document));
  g_autoptr (GError) error = NULL;

  if (gs_scenario_add_pace (scenario, &error))
    gs_document_commit (self->document, scenario, NULL);
  else
    gs_show_toast (GTK_WIDGET (self), error->message);
}

static void
on_remove_clicked (GsPacesEditor *self)
{
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_document_get_scenario (self->document));

  gs_scenario_remove_pace (scenario);
  gs_document_commit (self->document, scenario, NULL);
}

static GtkWidget *
buttons_new (GsPacesEditor *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *add = gs_icon_button_new ("list-add-symbolic", _ ("Add a Pace"), NULL);
  GtkWidget *remove = gs_icon_button_new ("user-trash-symbolic", _ ("Remove This Pace"), NULL);

  g_signal_connect_swapped (add, "clicked", G_CALLBACK (on_add_clicked), self);
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_remove_clicked), self);
  gtk_box_append (GTK_BOX (box),
                  gs_bind_visible (remove, GS_FORM_MODEL (self->document), has_pace));
  gtk_box_append (GTK_BOX (box), add);
  return box;
}

static void
present_editor (GtkWidget *parent, GsDocument *document)
{
  GsPacesEditor *self = g_object_new (GS_TYPE_PACES_EDITOR, NULL);
  GsFormModel *model = GS_FORM_MODEL (document);
  GtkWidget *chooser = pace_chooser_new (document);
  AdwPreferencesGroup *pace = ADW_PREFERENCES_GROUP (gs_group_new (
      _ ("Ways to Go"), chooser,
      gs_setting_row_new (model, gs_settings_find (gs_pace_settings, "name")),
      gs_setting_row_explain (gs_option_row_new_where (document, "movement", has_pace)),
      gs_setting_row_explain (
          gs_setting_row_new (model, gs_settings_find (gs_pace_settings, "flies"))),
      NULL));

  self->document = g_object_ref (document);
  self->exceptions = ADW_PREFERENCES_GROUP (gs_group_new (
      _ ("Terrain at This Pace"),
      chooser_new (document, gs_settings_find (gs_pace_settings, "own-cost"), list_usual_entries),
      chooser_new (document, gs_settings_find (gs_pace_settings, "bar"), list_usual_entries),
      NULL));
  gs_bind_visible (GTK_WIDGET (self->exceptions), model, has_pace);
  adw_preferences_group_set_description (pace,
                                         _ ("Such as Walk, Dash and Fly, each with its own speed"));
  adw_preferences_group_set_header_suffix (pace, buttons_new (self));
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (self), pace);
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (self), self->exceptions);

  list_exceptions (self);
  g_signal_connect_object (document, "notify::owner", G_CALLBACK (list_exceptions), self,
                           G_CONNECT_SWAPPED);
  gs_report_refusal_on_close (gs_dialog_present (parent, _ ("Paces"), GTK_WIDGET (self), 520));

  /* The bin would be first, and a stray Enter would press it. */
  if (gtk_widget_get_visible (chooser))
    gtk_widget_grab_focus (chooser);
}

/* The choice then has no bearing on the answer. */
static void
tell_of_own_pace (AdwActionRow *row, GParamSpec *spec, GsDocument *document)
{
  const GsScenario *scenario = gs_document_get_scenario (document);
  const GsMover own =
      gs_mover_for_start (scenario->mover, scenario->map, gs_stops_get_start (scenario->stops));
  g_autofree char *text =
      own.pace != scenario->mover->pace
          /* Translators: the name of a pace. */
          ? g_strdup_printf (_ ("The start has its own: %s"),
                             gs_name_to_display (gs_mover_get_pace (&own)->name))
          : g_strdup ("");

  adw_action_row_set_subtitle (row, text);
}

GtkWidget *
gs_pace_row_new (GsDocument *document)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (document), NULL);

  GtkWidget *row = pace_chooser_new (document);
  GtkWidget *edit = gs_icon_button_new ("document-edit-symbolic", _ ("Edit Paces"), NULL);

  g_signal_connect_object (edit, "clicked", G_CALLBACK (present_editor), document, 0);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), edit);
  g_signal_connect_object (document, "notify::owner", G_CALLBACK (tell_of_own_pace), row,
                           G_CONNECT_SWAPPED);
  tell_of_own_pace (ADW_ACTION_ROW (row), NULL, document);
  return row;
}

GtkWidget *
gs_paces_link_row_new (GsDocument *document)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (document), NULL);

  GtkWidget *row = gs_link_row_new (_ ("Paces"), NULL);

  g_signal_connect_object (row, "activated", G_CALLBACK (present_editor), document, 0);
  return row;
}

static void
gs_paces_editor_finalize (GObject *object)
{
  GsPacesEditor *self = GS_PACES_EDITOR (object);

  g_object_unref (self->document);
  g_ptr_array_unref (self->rows);
  g_free (self->listed);
  G_OBJECT_CLASS (gs_paces_editor_parent_class)->finalize (object);
}

static void
gs_paces_editor_class_init (GsPacesEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_paces_editor_finalize;
}

static void
gs_paces_editor_init (GsPacesEditor *self)
{
  self->rows = g_ptr_array_new ();
}
