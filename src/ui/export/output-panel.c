#include "config.h"

#include "ui/export/output-panel.h"

#include "ui/widgets/column.h"
#include "ui/widgets/controls.h"

#define FORM_WIDTH 350
#define LEAST_PREVIEW_WIDTH 300
#define LEAST_FORM_HEIGHT 120
#define PREVIEW_SHARE 0.4 /* of the height, above the form */

typedef struct
{
  GtkWidget *inputs;
  GtkWidget *side;
  GtkWidget *stage;
  GtkLabel *problem;
  GtkLabel *summary;
} GsOutputPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (GsOutputPanel, gs_output_panel, GTK_TYPE_WIDGET)

enum
{
  PROP_FORM = 1,
  PROP_PREVIEW,
  PROP_SUMMARY,
  PROP_PROBLEM,
  PROP_BUSY,
  PROP_READY,
};

GtkWidget *
gs_output_panel_get_main_window (GsOutputPanel *self)
{
  g_return_val_if_fail (GS_IS_OUTPUT_PANEL (self), NULL);

  return GTK_WIDGET (gtk_window_get_transient_for (gs_get_window (GTK_WIDGET (self))));
}

static gboolean
destroy_window (gpointer window)
{
  gtk_window_destroy (window);
  return G_SOURCE_REMOVE;
}

/* GTK leaves a dangling pointer in a question or file dialog that outlives its parent, and the one
 * that has just been answered is still there. */
void
gs_output_panel_close (GsOutputPanel *self)
{
  g_return_if_fail (GS_IS_OUTPUT_PANEL (self));

  GtkWindow *window = gs_get_window (GTK_WIDGET (self));

  gtk_widget_set_sensitive (GTK_WIDGET (window), FALSE);
  g_idle_add_full (G_PRIORITY_DEFAULT, destroy_window, g_object_ref (window), g_object_unref);
}

static int
measure_least (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int least = 0;

  gtk_widget_measure (widget, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

static void
gs_output_panel_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  const GsOutputPanelPrivate *priv =
      gs_output_panel_get_instance_private (GS_OUTPUT_PANEL (widget));
  const int side = measure_least (priv->side, orientation, -1);
  const int inputs = measure_least (priv->inputs, orientation, -1);

  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? MAX (side, inputs)
                            : side + MAX (inputs, LEAST_FORM_HEIGHT);
}

static void
gs_output_panel_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const GsOutputPanelPrivate *priv =
      gs_output_panel_get_instance_private (GS_OUTPUT_PANEL (widget));
  const int form_width =
      MAX (measure_least (priv->inputs, GTK_ORIENTATION_HORIZONTAL, -1), FORM_WIDTH);
  GtkAllocation inputs = { 0, 0, width, height };
  GtkAllocation side = inputs;

  if (width >= form_width + LEAST_PREVIEW_WIDTH)
    {
      const gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;

      inputs.width = form_width;
      side.width = width - form_width;
      inputs.x = is_mirrored ? side.width : 0;
      side.x = is_mirrored ? 0 : form_width;
    }
  else
    {
      inputs.y = side.height = MAX (measure_least (priv->side, GTK_ORIENTATION_VERTICAL, width),
                                    (int) (height * PREVIEW_SHARE));
      inputs.height = MAX (height - side.height, LEAST_FORM_HEIGHT);
    }
  gtk_widget_size_allocate (priv->inputs, &inputs, -1);
  gtk_widget_size_allocate (priv->side, &side, -1);
}

static void
gs_output_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const GsOutputPanelPrivate *priv =
      gs_output_panel_get_instance_private (GS_OUTPUT_PANEL (object));

  g_value_set_boolean (value, gtk_widget_get_sensitive (priv->inputs)
                                  && !gtk_widget_get_visible (GTK_WIDGET (priv->problem)));
}

static void
gs_output_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GsOutputPanelPrivate *priv = gs_output_panel_get_instance_private (GS_OUTPUT_PANEL (object));

  if (id == PROP_FORM)
    {
      priv->inputs = gs_scroller_new (g_value_get_object (value));
      gtk_widget_add_css_class (priv->inputs, "inputs");
      gtk_widget_insert_after (priv->inputs, GTK_WIDGET (object), NULL);
    }
  else if (id == PROP_PREVIEW)
    adw_bin_set_child (ADW_BIN (priv->stage), g_value_get_object (value));
  else if (id == PROP_SUMMARY)
    g_object_set_property (G_OBJECT (priv->summary), "label", value);
  else if (id == PROP_BUSY)
    gtk_widget_set_sensitive (priv->inputs, !g_value_get_boolean (value));
  else
    {
      const char *problem = g_value_get_string (value);

      gtk_label_set_text (priv->problem, problem);
      gtk_widget_set_visible (GTK_WIDGET (priv->problem), problem != NULL);
      /* It keeps its size, for the preview that comes next. */
      gtk_widget_set_opacity (priv->stage, problem == NULL);
    }
  g_object_notify (object, "ready");
}

static void
gs_output_panel_dispose (GObject *object)
{
  GsOutputPanelPrivate *priv = gs_output_panel_get_instance_private (GS_OUTPUT_PANEL (object));

  g_clear_pointer (&priv->inputs, gtk_widget_unparent);
  g_clear_pointer (&priv->side, gtk_widget_unparent);
  G_OBJECT_CLASS (gs_output_panel_parent_class)->dispose (object);
}

static void
gs_output_panel_class_init (GsOutputPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamSpec *specs[] = {
    [PROP_FORM] = g_param_spec_object ("form", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE),
    [PROP_PREVIEW] = g_param_spec_object ("preview", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE),
    [PROP_SUMMARY] = g_param_spec_string ("summary", NULL, NULL, NULL, G_PARAM_WRITABLE),
    [PROP_PROBLEM] = g_param_spec_string ("problem", NULL, NULL, NULL, G_PARAM_WRITABLE),
    [PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, G_PARAM_WRITABLE),
    [PROP_READY] = g_param_spec_boolean ("ready", NULL, NULL, TRUE, G_PARAM_READABLE),
  };

  object_class->get_property = gs_output_panel_get_property;
  object_class->set_property = gs_output_panel_set_property;
  object_class->dispose = gs_output_panel_dispose;
  g_object_class_install_properties (object_class, G_N_ELEMENTS (specs), specs);
  widget_class->measure = gs_output_panel_measure;
  widget_class->size_allocate = gs_output_panel_size_allocate;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/export/output-panel.ui");
  gtk_widget_class_bind_template_child_private (widget_class, GsOutputPanel, side);
  gtk_widget_class_bind_template_child_private (widget_class, GsOutputPanel, stage);
  gtk_widget_class_bind_template_child_private (widget_class, GsOutputPanel, problem);
  gtk_widget_class_bind_template_child_private (widget_class, GsOutputPanel, summary);
}

static void
gs_output_panel_init (GsOutputPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
