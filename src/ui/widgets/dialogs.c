#include "config.h"

#include "ui/widgets/dialogs.h"

#include "ui/widgets/column.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/speech.h"

#define MARGIN 60 /* of the parent that is left showing, where it can be spared */
#define LEAST_SIDE 360
#define LEAST_HEIGHT 560
#define MOST_HEIGHT 720

typedef struct
{
  AdwHeaderBar *bar;
  GtkWidget *cancel;
  AdwBin *holder;
} GsDialogPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (GsDialog, gs_dialog, ADW_TYPE_WINDOW)

enum
{
  PROP_BODY = 1,
  PROP_ACTION,
};

static void
gs_dialog_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  const GsDialogPrivate *priv = gs_dialog_get_instance_private (GS_DIALOG (object));
  GtkWidget *widget = g_value_get_object (value);

  if (id == PROP_BODY)
    adw_bin_set_child (priv->holder, widget);
  else if (widget != NULL)
    {
      gtk_widget_set_visible (priv->cancel, TRUE);
      gtk_widget_add_css_class (widget, "suggested-action");
      adw_header_bar_pack_end (priv->bar, widget);
      gtk_window_set_default_widget (GTK_WINDOW (object), widget);
    }
}

static void
forget_parent (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

/* A question or a job can keep a dialog alive after its parent, which GTK 4.8 still points to. */
static void
gs_dialog_constructed (GObject *object)
{
  G_OBJECT_CLASS (gs_dialog_parent_class)->constructed (object);
  g_signal_connect_object (gtk_window_get_transient_for (GTK_WINDOW (object)), "destroy",
                           G_CALLBACK (forget_parent), object, G_CONNECT_SWAPPED);
}

static void
gs_dialog_class_init (GsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamSpec *specs[] = {
    [PROP_BODY] = g_param_spec_object ("body", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE),
    [PROP_ACTION] = g_param_spec_object ("action", NULL, NULL, GTK_TYPE_BUTTON, G_PARAM_WRITABLE),
  };

  G_OBJECT_CLASS (klass)->constructed = gs_dialog_constructed;
  G_OBJECT_CLASS (klass)->set_property = gs_dialog_set_property;
  g_object_class_install_properties (G_OBJECT_CLASS (klass), G_N_ELEMENTS (specs), specs);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, GS_RESOURCE_PATH "/widgets/dialog.ui");
  gtk_widget_class_bind_template_child_private (widget_class, GsDialog, bar);
  gtk_widget_class_bind_template_child_private (widget_class, GsDialog, cancel);
  gtk_widget_class_bind_template_child_private (widget_class, GsDialog, holder);
}

static void
gs_dialog_init (GsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gs_watch_focus (GTK_WINDOW (self));
  gs_mend_speech (GTK_WINDOW (self));
}

GtkWindow *
gs_dialog_new (GtkWidget *widget, const char *title, GtkWidget *body, GtkWidget *action)
{
  g_return_val_if_fail (GTK_IS_WIDGET (widget) && title != NULL && GTK_IS_WIDGET (body), NULL);

  return g_object_new (GS_TYPE_DIALOG, "title", title, "transient-for", gs_get_window (widget),
                       "body", body, "action", action, NULL);
}

static int
fit (int wanted, int least, int room)
{
  return MIN (wanted, MAX (room - MARGIN, MIN (least, room)));
}

void
gs_dialog_show (GtkWindow *dialog, int width)
{
  g_return_if_fail (GS_IS_DIALOG (dialog) && width > 0);

  int room_across = 0, room_down = 0;
  GtkWindow *parent = gtk_window_get_transient_for (dialog);

  /* A window that has not been laid out yet has only the size that it asks for. */
  gtk_window_get_default_size (parent, &room_across, &room_down);
  if (gtk_widget_get_width (GTK_WIDGET (parent)) > 0)
    {
      room_across = gtk_widget_get_width (GTK_WIDGET (parent));
      room_down = gtk_widget_get_height (GTK_WIDGET (parent));
    }
  gtk_window_set_default_size (dialog, fit (width, LEAST_SIDE, MAX (room_across, LEAST_SIDE)),
                               fit (MOST_HEIGHT, LEAST_HEIGHT, MAX (room_down, LEAST_SIDE)));
  gtk_window_present (dialog);
}

GtkWindow *
gs_dialog_present (GtkWidget *widget, const char *title, GtkWidget *body, int width)
{
  GtkWindow *dialog = gs_dialog_new (widget, title, body, NULL);

  gs_dialog_show (dialog, width);
  return dialog;
}

void
gs_dialog_present_reading (GtkWidget *widget, const char *title, GtkWidget *text, int width)
{
  GtkWidget *scroller = gs_scroller_new (text);
  GtkWindow *dialog = gs_dialog_new (widget, title, scroller, NULL);

  gtk_widget_set_focusable (scroller, TRUE);
  gtk_window_set_focus (dialog, scroller);
  gtk_window_set_modal (dialog, FALSE);
  gs_dialog_show (dialog, width);
}
