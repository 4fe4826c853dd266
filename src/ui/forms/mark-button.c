#include "config.h"

#include "ui/forms/mark-button.h"

#include "ui/canvas/swatch.h"
#include "ui/widgets/controls.h"

#include <glib/gi18n.h>

#define N_COLUMNS 2

struct _GsMarkButton
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GsTerrain terrain;       /* without its name, */
  GsTerrainMark suggested; /* of which only this matters */
};

G_DEFINE_FINAL_TYPE (GsMarkButton, gs_mark_button, ADW_TYPE_BIN)

static guint chosen_signal;

void
gs_mark_button_set_terrain (GsMarkButton *self, const GsTerrain *terrain)
{
  g_return_if_fail (GS_IS_MARK_BUTTON (self));
  g_return_if_fail (terrain != NULL);

  self->terrain = *terrain;
  self->terrain.name = "";
  self->suggested = gs_mark_for_name (terrain->name);
  gs_swatch_show (gtk_menu_button_get_child (self->button), terrain);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ (gs_mark_choices[gs_terrain_get_mark (terrain)].title), -1);
}

static void
on_choose (GtkWidget *widget, const char *action, GVariant *mark)
{
  gtk_menu_button_popdown (GS_MARK_BUTTON (widget)->button);
  g_signal_emit (widget, chosen_signal, 0, g_variant_get_int32 (mark));
}

static GtkWidget *
choice_new (GsMarkButton *self, GsTerrainMark mark)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *swatch = gs_swatch_new (FALSE);
  GtkWidget *choice =
      g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", mark == self->terrain.mark, NULL);
  GsTerrain sample = self->terrain;

  sample.mark = mark == GS_MARK_BY_NAME ? self->suggested : mark;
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
fill_popover (GtkMenuButton *button, gpointer self)
{
  GtkGrid *grid = GTK_GRID (gtk_grid_new ());

  gtk_grid_attach (grid, choice_new (self, GS_MARK_BY_NAME), 0, 0, N_COLUMNS, 1);
  for (int i = 0; GS_MARK_NONE + i < GS_N_MARKS; i++)
    gtk_grid_attach (grid, choice_new (self, GS_MARK_NONE + i), i % N_COLUMNS, 1 + i / N_COLUMNS, 1,
                     1);
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (button, gtk_popover_new ());
  gtk_popover_set_child (gtk_menu_button_get_popover (button), GTK_WIDGET (grid));
}

static void
gs_mark_button_class_init (GsMarkButtonClass *klass)
{
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "mark.choose", "i", on_choose);
  chosen_signal = g_signal_new ("chosen", GS_TYPE_MARK_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
gs_mark_button_init (GsMarkButton *self)
{
  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", gs_swatch_new (FALSE), "tooltip-text",
                               _ ("Mark"), NULL);
  gtk_menu_button_set_create_popup_func (self->button, fill_popover, self, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));

  /* The button inside is the one that takes the focus. */
  gs_set_accessible_name (GTK_WIDGET (self->button), _ ("Mark"));
  gs_set_accessible_name (gtk_widget_get_first_child (GTK_WIDGET (self->button)), _ ("Mark"));
}
