#include "config.h"

#include "ui/forms/terrain-row.h"

#include "core/base/amount-text.h"
#include "core/base/words.h"
#include "core/map/doors.h"
#include "core/map/terrain-settings.h"
#include "ui/canvas/screen-theme.h"
#include "ui/canvas/swatch.h"
#include "ui/forms/form.h"
#include "ui/forms/refusal.h"
#include "ui/forms/setting-row.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wrap-box.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARK_COLUMNS 2

struct _GsTerrainRow
{
  AdwPreferencesRow parent_instance;

  GtkBox *line;
  GtkWidget *fields;
  GtkColorChooser *colour;
  GtkMenuButton *mark;
  GtkEditable *name;
  GtkEditable *cost;
  GtkCheckButton *blocks_movement;
  GtkCheckButton *blocks_sight;
  GtkToggleButton *more;
  AdwBin *further;
  GtkLabel *problem;

  GsTerrain entry;
  GsForm *form; /* of the further settings, while they show */
  char *stored_name;
  gboolean is_edge;
  gboolean is_showing; /* so the inputs change without the user */

  GtkWidget *edited; /* the input that is being typed in, and the values from before that began */
  char *name_before;
  GsAmount cost_before;
};

G_DEFINE_FINAL_TYPE (GsTerrainRow, gs_terrain_row, ADW_TYPE_PREFERENCES_ROW)

static guint edited_signal;

GsTerrainRow *
gs_terrain_row_new (gboolean is_edge, GtkWidget *suffix)
{
  g_return_val_if_fail (GTK_IS_WIDGET (suffix), NULL);

  GsTerrainRow *self = g_object_new (GS_TYPE_TERRAIN_ROW, NULL);

  self->is_edge = is_edge;
  gtk_widget_set_visible (GTK_WIDGET (self->mark), !is_edge);
  gtk_widget_set_valign (suffix, GTK_ALIGN_CENTER);
  gtk_box_append (self->line, suffix);
  return self;
}

static const GsSetting *
get_settings (GsTerrainRow *self)
{
  return self->is_edge ? gs_feature_settings : gs_terrain_settings;
}

static void
store_name (GsTerrainRow *self, const char *name)
{
  char *copy = g_strdup (name);

  g_free (self->stored_name);
  self->entry.name = self->stored_name = copy;
}

static void
show_problem (GsTerrainRow *self, const char *message)
{
  gs_set_refusal (GTK_WIDGET (self), gs_name_to_display (self->entry.name), message);
  gs_label_show (self->problem, message);
}

static void
show_mark (GsTerrainRow *self)
{
  gs_swatch_show (gtk_menu_button_get_child (self->mark), &self->entry);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->mark), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ (gs_mark_choices[gs_terrain_get_mark (&self->entry)].title),
                                  -1);
}

static void
show_entry (GsTerrainRow *self)
{
  const GsTerrain *entry = &self->entry;
  g_autofree char *cost = gs_amount_to_input (entry->cost);
  const GdkRGBA colour = gs_colour_to_rgba (gs_colour_from_rgb (entry->colour), 1);

  self->edited = NULL;
  self->is_showing = TRUE;
  gtk_color_chooser_set_rgba (self->colour, &colour);
  gtk_editable_set_text (self->name, gs_name_to_display (self->entry.name));
  gtk_editable_set_text (self->cost, cost);
  gtk_check_button_set_active (self->blocks_movement, self->entry.blocks_movement);
  gtk_check_button_set_active (self->blocks_sight, self->entry.blocks_sight);
  self->is_showing = FALSE;
  show_mark (self);
  show_problem (self, NULL);

  /* An open door has nothing of its own, but follows the shut one. */
  gtk_widget_set_sensitive (GTK_WIDGET (self->fields), !entry->is_open);
}

void
gs_terrain_row_set_entry (GsTerrainRow *self, const GsTerrain *entry)
{
  g_return_if_fail (GS_IS_TERRAIN_ROW (self) && entry != NULL);

  gtk_toggle_button_set_active (self->more, FALSE);
  self->entry = *entry;
  store_name (self, entry->name);
  show_entry (self);
}

const GsTerrain *
gs_terrain_row_get_entry (GsTerrainRow *self)
{
  return &self->entry;
}

void
gs_terrain_row_focus_name (GsTerrainRow *self)
{
  g_return_if_fail (GS_IS_TERRAIN_ROW (self));

  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

static void
finish_edit (GsTerrainRow *self)
{
  self->edited = NULL;
}

static void
on_more_changed (GsTerrainRow *self)
{
  const char *name = self->entry.name;

  self->entry = *(const GsTerrain *) gs_form_get (self->form);
  self->entry.name = name;
  show_entry (self);
  g_signal_emit (self, edited_signal, 0);
}

/* The rows are made anew each time, since a list hands this row from one entry to another. */
static void
on_more_toggled (GsTerrainRow *self)
{
  GtkWidget *list = NULL;

  if (self->form != NULL)
    g_signal_handlers_disconnect_by_data (self->form, self);
  g_clear_object (&self->form);
  if (gtk_toggle_button_get_active (self->more))
    {
      self->form = gs_form_new (get_settings (self), &self->entry, sizeof self->entry);
      list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
      gtk_widget_add_css_class (list, "boxed-list");
      for (const GsSetting *setting = get_settings (self); setting->key != NULL; setting++)
        if (setting->help != NULL)
          gtk_list_box_append (GTK_LIST_BOX (list),
                               gs_setting_row_explain (gs_form_row_new (self->form, setting->key)));
      g_signal_connect_object (self->form, "notify::owner", G_CALLBACK (on_more_changed), self,
                               G_CONNECT_SWAPPED);
    }
  adw_bin_set_child (self->further, list);
}

/* As in a GsFormModel, a refused name or cost goes back to what it was before its edit began. */
static void
on_input_changed (GsTerrainRow *self, GtkWidget *input)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
  g_autoptr (GError) error = NULL;
  GdkRGBA colour;

  if (self->is_showing)
    return;
  if (input != self->edited)
    {
      self->edited = input;
      g_free (self->name_before);
      self->name_before = g_strdup (self->entry.name);
      self->cost_before = self->entry.cost;
    }
  if (!gs_settings_set (get_settings (self), &self->entry, "cost",
                        gtk_editable_get_text (self->cost), &error))
    {
      self->entry.cost = self->cost_before;
      g_prefix_error (&error, "%s: ", _ ("Cost"));
    }

  /* A name that is only shown in translation stays as it is stored. */
  store_name (self, *name == '\0' || g_str_equal (name, gs_name_to_display (self->name_before))
                        ? self->name_before
                        : name);

  /* Whoever types "Secret door" means one, and must not have to find the tick. */
  if (self->is_edge && gs_feature_seems_secret (&self->entry)
      && !gs_feature_seems_secret (&(GsTerrain){ self->name_before }))
    self->entry.is_secret = TRUE;
  gtk_color_chooser_get_rgba (self->colour, &colour);
  self->entry.colour =
      (guint32) (lroundf (colour.red * 255) << 16 | lroundf (colour.green * 255) << 8
                 | lroundf (colour.blue * 255));
  self->entry.blocks_movement = gtk_check_button_get_active (self->blocks_movement);
  self->entry.blocks_sight = gtk_check_button_get_active (self->blocks_sight);
  if (*name == '\0')
    show_problem (self, _ ("A name is needed"));
  else
    show_problem (self, error != NULL ? error->message : NULL);
  show_mark (self);
  on_more_toggled (self);
  g_signal_emit (self, edited_signal, 0);
}

static void
on_mark_chosen (GtkWidget *widget, const char *action, GVariant *mark)
{
  GsTerrainRow *self = GS_TERRAIN_ROW (widget);

  gtk_menu_button_popdown (self->mark);
  self->entry.mark = g_variant_get_int32 (mark);
  on_input_changed (self, GTK_WIDGET (self->mark));
}

static GtkWidget *
mark_choice_new (GsTerrainRow *self, GsTerrainMark mark)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *swatch = gs_swatch_new (FALSE);
  GtkWidget *choice =
      g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", mark == self->entry.mark, NULL);
  GsTerrain sample = self->entry;

  sample.mark = mark;
  gs_swatch_show (swatch, &sample);
  gtk_box_append (GTK_BOX (box), swatch);
  gtk_box_append (GTK_BOX (box), gtk_label_new (_ (gs_mark_choices[mark].title)));
  gs_set_accessible_name (choice, _ (gs_mark_choices[mark].title));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (choice), "i", mark);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (choice), "mark.choose");
  return choice;
}

/* Made when it is wanted, since a long palette has hundreds of these buttons. */
static void
offer_marks (GtkMenuButton *button, gpointer self)
{
  GtkGrid *grid = GTK_GRID (gtk_grid_new ());

  gtk_grid_attach (grid, mark_choice_new (self, GS_MARK_BY_NAME), 0, 0, MARK_COLUMNS, 1);
  for (int i = 0; GS_MARK_NONE + i < GS_N_MARKS; i++)
    gtk_grid_attach (grid, mark_choice_new (self, GS_MARK_NONE + i), i % MARK_COLUMNS,
                     1 + i / MARK_COLUMNS, 1, 1);
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (button, gtk_popover_new ());
  gtk_popover_set_child (gtk_menu_button_get_popover (button), GTK_WIDGET (grid));
}

static void
gs_terrain_row_finalize (GObject *object)
{
  g_clear_object (&GS_TERRAIN_ROW (object)->form);
  g_free (GS_TERRAIN_ROW (object)->stored_name);
  g_free (GS_TERRAIN_ROW (object)->name_before);
  G_OBJECT_CLASS (gs_terrain_row_parent_class)->finalize (object);
}

static void
gs_terrain_row_class_init (GsTerrainRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_terrain_row_finalize;
  edited_signal = g_signal_new ("edited", GS_TYPE_TERRAIN_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "mark.choose", "i", on_mark_chosen);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/forms/terrain-row.ui");
  gtk_widget_class_bind_template_child (widget_class, GsTerrainRow, line);
  gtk_widget_class_bind_template_child (widget_class, GsTerrainRow, fields);
  gtk_widget_class_bind_template_child (widget_class, GsTerrainRow, colour);
  gtk_widget_class_bind_template_child (widget_class, GsTerrainRow, mark);
  gtk_widget_class_bind_template_child (widget_class, GsTerrainRow, name);
  gtk_widget_class_bind_template_child (widget_class, GsTerrainRow, cost);
  gtk_widget_class_bind_template_child (widget_class, GsTerrainRow, blocks_movement);
  gtk_widget_class_bind_template_child (widget_class, GsTerrainRow, blocks_sight);
  gtk_widget_class_bind_template_child (widget_class, GsTerrainRow, more);
  gtk_widget_class_bind_template_child (widget_class, GsTerrainRow, further);
  gtk_widget_class_bind_template_child (widget_class, GsTerrainRow, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_input_changed);
  gtk_widget_class_bind_template_callback (widget_class, finish_edit);
  gtk_widget_class_bind_template_callback (widget_class, on_more_toggled);
}

static void
gs_terrain_row_init (GsTerrainRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gs_box_wrap (self->fields);
  gtk_menu_button_set_child (self->mark, gs_swatch_new (FALSE));
  gtk_menu_button_set_create_popup_func (self->mark, offer_marks, self, NULL);

  /* The buttons inside are the ones that take the focus. */
  gs_set_accessible_name (gtk_widget_get_first_child (GTK_WIDGET (self->colour)), _ ("Colour"));
  gs_set_accessible_name (gtk_widget_get_first_child (GTK_WIDGET (self->mark)), _ ("Mark"));
}
