#include "config.h"

#include "ui/export/output-dialog.h"

#include "ui/export/coordinates-panel.h"
#include "ui/export/map-file-panel.h"
#include "ui/export/paper-panel.h"
#include "ui/widgets/dialogs.h"

#include <glib/gi18n.h>

#define WIDTH 1040

#define GS_TYPE_OUTPUT_DIALOG (gs_output_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GsOutputDialog, gs_output_dialog, GS, OUTPUT_DIALOG, GsDialog)

struct _GsOutputDialog
{
  GsDialog parent_instance;

  GtkWidget *button;
  GtkWidget *switcher;
  GtkBox *kinds;
  GtkStack *panels;
};

G_DEFINE_FINAL_TYPE (GsOutputDialog, gs_output_dialog, GS_TYPE_DIALOG)

static void
run (GsOutputDialog *self)
{
  GsOutputPanel *panel = GS_OUTPUT_PANEL (gtk_stack_get_visible_child (self->panels));

  GS_OUTPUT_PANEL_GET_CLASS (panel)->run (panel);
}

/* GtkStackSwitcher's titles do not shrink, and three of them in large text outgrow a phone. */
static void
add_panel (GsOutputDialog *self, const char *title, GsOutputPanel *panel, gboolean is_shown)
{
  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (self->kinds));
  GtkWidget *toggle = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", title, "group", first,
                                    "has-frame", FALSE, "hexpand", TRUE, NULL);

  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (toggle))),
                           PANGO_ELLIPSIZE_END);
  gtk_box_append (self->kinds, toggle);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (toggle), is_shown);
  g_object_bind_property (toggle, "active", panel, "visible", G_BINDING_SYNC_CREATE);
  gtk_stack_add_child (self->panels, GTK_WIDGET (panel));
  gtk_widget_set_visible (self->switcher, first != NULL);
}

void
gs_output_dialog_present (GtkWindow *window, const GsPageContents *contents, GsExportKind kind)
{
  g_return_if_fail (GTK_IS_WINDOW (window) && contents != NULL && kind <= GS_EXPORT_PRINTER);

  const gboolean prints = kind == GS_EXPORT_PRINTER;
  GsOutputDialog *self =
      g_object_new (GS_TYPE_OUTPUT_DIALOG, "title", prints ? _ ("Print Preview") : _ ("Export"),
                    "transient-for", window, NULL);

  gtk_button_set_label (GTK_BUTTON (self->button), prints ? _ ("_Print…") : _ ("_Save…"));
  if (prints)
    add_panel (self, _ ("Print"), gs_paper_panel_new (contents, TRUE), TRUE);
  else
    {
      add_panel (self, _ ("Coordinates"), gs_coordinates_panel_new (contents),
                 kind == GS_EXPORT_COORDINATES);
      add_panel (self, _ ("Picture or PDF"), gs_paper_panel_new (contents, FALSE),
                 kind == GS_EXPORT_PICTURE);
      if (contents->answer != NULL)
        add_panel (self, _ ("Map File"), gs_map_file_panel_new (contents),
                   kind == GS_EXPORT_MAP_FILE);
    }
  gtk_widget_grab_focus (self->button);
  gs_dialog_show (GTK_WINDOW (self), WIDTH);
}

static void
gs_output_dialog_class_init (GsOutputDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (GS_TYPE_OUTPUT_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/export/output-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GsOutputDialog, button);
  gtk_widget_class_bind_template_child (widget_class, GsOutputDialog, switcher);
  gtk_widget_class_bind_template_child (widget_class, GsOutputDialog, kinds);
  gtk_widget_class_bind_template_child (widget_class, GsOutputDialog, panels);
  gtk_widget_class_bind_template_callback (widget_class, run);
}

static void
gs_output_dialog_init (GsOutputDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
