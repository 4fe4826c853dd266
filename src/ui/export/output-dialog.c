#include "config.h"

#include "ui/export/output-dialog.h"

#include "ui/export/coordinates-panel.h"
#include "ui/export/map-file-panel.h"
#include "ui/export/paper-panel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <glib/gi18n.h>

#define WIDTH 1040

static const struct
{
  const char *title;
  GsOutputPanel *(*create) (const GsPageContents *contents); /* NULL if they have nothing for it */
} kinds[] = {
  [GS_EXPORT_COORDINATES] = { N_ ("Coordinates"), gs_coordinates_panel_new },
  [GS_EXPORT_PICTURE] = { N_ ("Picture or PDF"), gs_paper_panel_new_for_file },
  [GS_EXPORT_MAP_FILE] = { N_ ("Map File"), gs_map_file_panel_new },
  [GS_EXPORT_PRINTER] = { N_ ("Print"), gs_paper_panel_new_for_printer },
};

#define GS_TYPE_OUTPUT_DIALOG (gs_output_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GsOutputDialog, gs_output_dialog, GS, OUTPUT_DIALOG, GsDialog)

struct _GsOutputDialog
{
  GsDialog parent_instance;

  GtkWidget *button;
  GtkWidget *switcher;
  GtkBox *kinds;
  GtkStack *panels;
  GBindingGroup *shown; /* to the panel that shows */
};

G_DEFINE_FINAL_TYPE (GsOutputDialog, gs_output_dialog, GS_TYPE_DIALOG)

static void
run (GsOutputDialog *self)
{
  GsOutputPanel *panel = GS_OUTPUT_PANEL (gtk_stack_get_visible_child (self->panels));

  GS_OUTPUT_PANEL_GET_CLASS (panel)->run (panel);
}

static void
on_kind_toggled (GtkToggleButton *toggle, GtkWidget *panel)
{
  GsOutputDialog *self = GS_OUTPUT_DIALOG (gs_get_window (panel));

  if (!gtk_toggle_button_get_active (toggle))
    return;
  gtk_stack_set_visible_child (self->panels, panel);
  g_binding_group_set_source (self->shown, panel);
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
  gtk_stack_add_child (self->panels, GTK_WIDGET (panel));
  gtk_widget_set_visible (self->switcher, first != NULL);
  g_signal_connect_object (toggle, "toggled", G_CALLBACK (on_kind_toggled), panel, 0);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (toggle), is_shown);
}

void
gs_output_dialog_present (GtkWindow *window, const GsPageContents *contents, GsExportKind kind)
{
  g_return_if_fail (GTK_IS_WINDOW (window) && contents != NULL && kind < G_N_ELEMENTS (kinds));

  const gboolean prints = kind == GS_EXPORT_PRINTER;
  GsOutputDialog *self =
      g_object_new (GS_TYPE_OUTPUT_DIALOG, "title", prints ? _ ("Print Preview") : _ ("Export"),
                    "transient-for", window, NULL);

  gtk_button_set_label (GTK_BUTTON (self->button), prints ? _ ("_Print…") : _ ("_Save…"));
  for (GsExportKind each = 0; each < G_N_ELEMENTS (kinds); each++)
    {
      GsOutputPanel *panel =
          (each == GS_EXPORT_PRINTER) == prints ? kinds[each].create (contents) : NULL;

      if (panel != NULL)
        add_panel (self, _ (kinds[each].title), panel, each == kind);
    }
  gtk_widget_grab_focus (self->button);
  gs_dialog_show (GTK_WINDOW (self), WIDTH);
}

static void
gs_output_dialog_dispose (GObject *object)
{
  g_clear_object (&GS_OUTPUT_DIALOG (object)->shown);
  G_OBJECT_CLASS (gs_output_dialog_parent_class)->dispose (object);
}

static void
gs_output_dialog_class_init (GsOutputDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gs_output_dialog_dispose;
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
  self->shown = g_binding_group_new ();
  g_binding_group_bind (self->shown, "ready", self->button, "sensitive", G_BINDING_DEFAULT);
}
