#include "ui/widgets/split-view.h"

#include "ui/widgets/scroller.h"

#define SIDEBAR_WIDTH 320
#define LEAST_CONTENT_WIDTH 660

typedef struct
{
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
    adw_bin_set_child (priv->sidebar, g_value_get_object (value));
  else
    {
      /* The flap folds when the content would get less than it asks for. */
      gtk_widget_set_size_request (g_value_get_object (value), LEAST_CONTENT_WIDTH, -1);
      gtk_widget_set_hexpand (g_value_get_object (value), TRUE);
      adw_flap_set_content (priv->flap, g_value_get_object (value));
    }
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

static gboolean
notify_on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  g_object_notify (G_OBJECT (widget), "folded");
  g_object_notify (G_OBJECT (widget), "show-sidebar");
  return G_SOURCE_REMOVE;
}

/* The flap folds in the middle of a layout, when listeners must not change other widgets. */
static void
on_flap_notify (GtkWidget *self)
{
  gtk_widget_add_tick_callback (self, notify_on_tick, NULL, NULL);
}

static void
gs_split_view_init (GsSplitView *self)
{
  GsSplitViewPrivate *priv = gs_split_view_get_instance_private (self);

  priv->sidebar = ADW_BIN (adw_bin_new ());

  GtkWidget *scroller = gs_scroller_new (GTK_WIDGET (priv->sidebar));

  g_object_set (scroller, "width-request", SIDEBAR_WIDTH, "hexpand", FALSE, NULL);
  gtk_widget_add_css_class (scroller, "inputs");
  priv->flap = g_object_new (ADW_TYPE_FLAP, "flap", scroller, "separator",
                             gtk_separator_new (GTK_ORIENTATION_VERTICAL), "swipe-to-open", FALSE,
                             "swipe-to-close", FALSE, NULL);
  g_signal_connect_object (priv->flap, "notify::folded", G_CALLBACK (on_flap_notify), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (priv->flap, "notify::reveal-flap", G_CALLBACK (on_flap_notify), self,
                           G_CONNECT_SWAPPED);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (priv->flap));
}
