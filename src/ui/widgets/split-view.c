#include "ui/widgets/split-view.h"

#include "ui/widgets/adaptive-bin.h"
#include "ui/widgets/column.h"
#include "ui/widgets/scroller.h"

#define SIDEBAR_EMS 21
#define LEAST_UNFOLDED_EMS 56

typedef struct
{
  GsAdaptiveBin *bin;
  AdwFlap *flap;
  AdwBin *sidebar;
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

/* It scrolls only on a small screen with large text, where it would not fit otherwise. */
static GtkWidget *
scroll_content (GtkWidget *content)
{
  GtkWidget *scroller = gs_scroller_new (content);

  gtk_widget_set_hexpand (scroller, TRUE);
  return scroller;
}

static void
gs_split_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  const GsSplitViewPrivate *priv = gs_split_view_get_instance_private (GS_SPLIT_VIEW (object));

  if (id == PROP_SHOW_SIDEBAR)
    adw_flap_set_reveal_flap (priv->flap, g_value_get_boolean (value));
  else if (id == PROP_SIDEBAR)
    adw_bin_set_child (priv->sidebar, g_value_get_object (value));
  else
    adw_flap_set_content (priv->flap, scroll_content (g_value_get_object (value)));
}

static void
gs_split_view_class_init (GsSplitViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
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
}

static void
on_narrow_changed (GsSplitView *self)
{
  const GsSplitViewPrivate *priv = gs_split_view_get_instance_private (self);
  const gboolean is_narrow = gs_adaptive_bin_is_narrow (priv->bin);

  gs_bin_set_width (ADW_BIN (adw_flap_get_flap (priv->flap)), SIDEBAR_EMS, !is_narrow);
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
gs_split_view_init (GsSplitView *self)
{
  GsSplitViewPrivate *priv = gs_split_view_get_instance_private (self);

  priv->sidebar = ADW_BIN (adw_bin_new ());

  GtkWidget *scroller = gs_scroller_new (GTK_WIDGET (priv->sidebar));
  GtkWidget *column = g_object_new (ADW_TYPE_BIN, "child", scroller, "hexpand", FALSE, NULL);

  gs_bin_set_width (ADW_BIN (column), SIDEBAR_EMS, TRUE);
  gtk_widget_add_css_class (scroller, "inputs");
  priv->flap = g_object_new (ADW_TYPE_FLAP, "flap", column, "separator",
                             gtk_separator_new (GTK_ORIENTATION_VERTICAL), "fold-policy",
                             ADW_FLAP_FOLD_POLICY_NEVER, "swipe-to-open", FALSE, "swipe-to-close",
                             FALSE, NULL);
  priv->bin = g_object_new (GS_TYPE_ADAPTIVE_BIN, "child", priv->flap, NULL);
  gs_split_view_set_extra_width (self, 0);
  g_signal_connect_object (priv->bin, "notify::narrow", G_CALLBACK (on_narrow_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (priv->flap, "notify::reveal-flap", G_CALLBACK (on_revealed), self,
                           G_CONNECT_SWAPPED);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (priv->bin));
}
