#include "config.h"

#include "ui/widgets/split-view.h"

#include "ui/widgets/adaptive-bin.h"
#include "ui/widgets/column.h"

#define SIDEBAR_EMS 21
#define LEAST_UNFOLDED_EMS 56

typedef struct
{
  GsAdaptiveBin *bin;
  AdwFlap *flap;
  AdwBin *column;
} GsSplitViewPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (GsSplitView, gs_split_view, ADW_TYPE_BIN)

enum
{
  PROP_SIDEBAR = 1,
  PROP_CONTENT,
  PROP_SHOW_SIDEBAR,
  PROP_FOLDED,
};

void
gs_split_view_set_extra_width (GsSplitView *self, double ems)
{
  g_return_if_fail (GS_IS_SPLIT_VIEW (self) && ems >= 0);

  const GsSplitViewPrivate *priv = gs_split_view_get_instance_private (self);

  g_object_set (priv->bin, "least-width", LEAST_UNFOLDED_EMS + ems, NULL);
}

static void
gs_split_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const GsSplitViewPrivate *priv = gs_split_view_get_instance_private (GS_SPLIT_VIEW (object));

  g_value_set_boolean (value, id == PROP_FOLDED ? adw_flap_get_folded (priv->flap)
                                                : adw_flap_get_reveal_flap (priv->flap));
}

static void
gs_split_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  const GsSplitViewPrivate *priv = gs_split_view_get_instance_private (GS_SPLIT_VIEW (object));

  if (id == PROP_SHOW_SIDEBAR)
    adw_flap_set_reveal_flap (priv->flap, g_value_get_boolean (value));
  else if (id == PROP_SIDEBAR)
    {
      adw_bin_set_child (priv->column, gs_scroller_new (g_value_get_object (value)));
      gtk_widget_add_css_class (adw_bin_get_child (priv->column), "inputs");
    }
  else
    {
      /* It scrolls only on a small screen with large text, where it would not fit otherwise. */
      adw_flap_set_content (priv->flap, gs_scroller_new (g_value_get_object (value)));
      gtk_widget_set_hexpand (adw_flap_get_content (priv->flap), TRUE);
    }
}

static void
on_narrow_changed (GsSplitView *self)
{
  const GsSplitViewPrivate *priv = gs_split_view_get_instance_private (self);
  const gboolean is_narrow = gs_adaptive_bin_is_narrow (priv->bin);

  gs_bin_set_width (priv->column, SIDEBAR_EMS, !is_narrow);
  adw_flap_set_fold_policy (priv->flap,
                            is_narrow ? ADW_FLAP_FOLD_POLICY_ALWAYS : ADW_FLAP_FOLD_POLICY_NEVER);
  g_object_notify (G_OBJECT (self), "folded");
}

static void
on_revealed (GObject *self)
{
  g_object_notify (self, "show-sidebar");
}

static void
gs_split_view_class_init (GsSplitViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamSpec *specs[] = {
    [PROP_SIDEBAR] = g_param_spec_object ("sidebar", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE),
    [PROP_CONTENT] = g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE),
    [PROP_SHOW_SIDEBAR] = g_param_spec_boolean ("show-sidebar", NULL, NULL, TRUE,
                                                G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY),
    [PROP_FOLDED] = g_param_spec_boolean ("folded", NULL, NULL, FALSE, G_PARAM_READABLE),
  };

  object_class->get_property = gs_split_view_get_property;
  object_class->set_property = gs_split_view_set_property;
  g_object_class_install_properties (object_class, G_N_ELEMENTS (specs), specs);

  g_type_ensure (GS_TYPE_ADAPTIVE_BIN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/widgets/split-view.ui");
  gtk_widget_class_bind_template_child_private (widget_class, GsSplitView, bin);
  gtk_widget_class_bind_template_child_private (widget_class, GsSplitView, flap);
  gtk_widget_class_bind_template_child_private (widget_class, GsSplitView, column);
  gtk_widget_class_bind_template_callback (widget_class, on_narrow_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_revealed);
}

static void
gs_split_view_init (GsSplitView *self)
{
  GsSplitViewPrivate *priv = gs_split_view_get_instance_private (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  gs_bin_set_width (priv->column, SIDEBAR_EMS, TRUE);
  gs_split_view_set_extra_width (self, 0);
}
