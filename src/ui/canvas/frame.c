#include "config.h"

#include "ui/canvas/frame.h"

#include "ui/widgets/adaptive-bin.h"
#include "ui/widgets/controls.h"

#define MOST_HINT_LINES 3

struct _GsCanvasFrame
{
  GtkBox parent_instance;

  AdwBin *holder;
  GsAdaptiveBin *bottom;
  GtkBox *bar;
  GtkLabel *hint;
  GtkLabel *status;

  GtkWidget *canvas; /* borrowed: it is the child, or lies in it */
  gboolean has_status;
};

G_DEFINE_FINAL_TYPE (GsCanvasFrame, gs_canvas_frame, GTK_TYPE_BOX)

enum
{
  PROP_TOP_BAR = 1,
  PROP_CHILD,
  PROP_CANVAS,
  PROP_ACTION,
  PROP_HINT,
  N_PROPS,
};

/* In a narrow bar the hint needs all the lines. */
static void
show_status (GsCanvasFrame *self)
{
  const gboolean is_narrow = gs_adaptive_bin_is_narrow (self->bottom);

  gtk_label_set_lines (self->hint, is_narrow ? MOST_HINT_LINES : 1);
  gtk_widget_set_visible (GTK_WIDGET (self->status), self->has_status && !is_narrow);
}

void
gs_canvas_frame_set_status (GsCanvasFrame *self, const char *hint, const char *status)
{
  g_return_if_fail (GS_IS_CANVAS_FRAME (self));

  gtk_label_set_text (self->hint, hint);
  gtk_label_set_text (self->status, status);
  self->has_status = TRUE;
  show_status (self);
}

/* The buttons lie beside the canvas, out of reach of its actions, so each carries one's name. */
static void
on_zoom_clicked (GsCanvasFrame *self, GtkWidget *button)
{
  gtk_widget_activate_action (self->canvas, gtk_widget_get_name (button), NULL);
}

static void
gs_canvas_frame_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GsCanvasFrame *self = GS_CANVAS_FRAME (object);

  switch (id)
    {
    case PROP_TOP_BAR:
      gtk_box_prepend (GTK_BOX (self), g_value_get_object (value));
      break;
    case PROP_CHILD:
      adw_bin_set_child (self->holder, g_value_get_object (value));
      break;
    case PROP_CANVAS:
      self->canvas = g_value_get_object (value);
      break;
    case PROP_ACTION:
      gtk_box_append (self->bar, g_value_get_object (value));
      break;
    case PROP_HINT:
      gtk_label_set_text (self->hint, g_value_get_string (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
}

static void
gs_canvas_frame_class_init (GsCanvasFrameClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GParamSpec *specs[N_PROPS] = {
    [PROP_TOP_BAR] = g_param_spec_object ("top-bar", NULL, NULL, GTK_TYPE_WIDGET, flags),
    [PROP_CHILD] = g_param_spec_object ("child", NULL, NULL, GTK_TYPE_WIDGET, flags),
    [PROP_CANVAS] = g_param_spec_object ("canvas", NULL, NULL, GS_TYPE_CANVAS, flags),
    [PROP_ACTION] = g_param_spec_object ("action", NULL, NULL, GTK_TYPE_WIDGET, flags),
    [PROP_HINT] = g_param_spec_string ("hint", NULL, NULL, "", flags),
  };

  G_OBJECT_CLASS (klass)->set_property = gs_canvas_frame_set_property;
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, specs);

  g_type_ensure (GS_TYPE_ADAPTIVE_BIN);
  gtk_widget_class_set_template_from_resource (widget_class, GS_RESOURCE_PATH "/canvas/frame.ui");
  gtk_widget_class_bind_template_child (widget_class, GsCanvasFrame, holder);
  gtk_widget_class_bind_template_child (widget_class, GsCanvasFrame, bottom);
  gtk_widget_class_bind_template_child (widget_class, GsCanvasFrame, bar);
  gtk_widget_class_bind_template_child (widget_class, GsCanvasFrame, hint);
  gtk_widget_class_bind_template_child (widget_class, GsCanvasFrame, status);
  gtk_widget_class_bind_template_callback (widget_class, show_status);
  gtk_widget_class_bind_template_callback (widget_class, on_zoom_clicked);
}

static void
gs_canvas_frame_init (GsCanvasFrame *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gs_keep_numbers_in_order (GTK_WIDGET (self->status));
}
