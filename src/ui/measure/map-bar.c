#include "config.h"

#include "ui/measure/map-bar.h"

#include "core/answer/overlay-table.h"
#include "ui/widgets/adaptive-bin.h"
#include "ui/widgets/controls.h"

#include <glib/gi18n.h>

struct _GsMapBar
{
  GtkBox parent_instance;

  GsAdaptiveBin *bin;
  GtkBox *tools;
  GtkWidget *overlay_box;
  GtkDropDown *overlays;
};

G_DEFINE_FINAL_TYPE (GsMapBar, gs_map_bar, GTK_TYPE_BOX)

enum
{
  PROP_OVERLAY = 1,
  PROP_OFFERS_OVERLAY,
  PROP_NARROW,
  N_PROPS,
};

static GParamSpec *specs[N_PROPS];

GtkWidget *
gs_map_bar_add_tool (GsMapBar *self, const char *word, const char *icon, const char *title,
                     const char *tooltip)
{
  g_return_val_if_fail (GS_IS_MAP_BAR (self) && word != NULL && title != NULL, NULL);

  GtkBox *content = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *label = gtk_label_new (title);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, "has-frame", FALSE,
                                    "tooltip-text", tooltip, "action-target",
                                    g_variant_new_string (word), "action-name", "win.tool", NULL);

  gtk_box_append (content, g_object_new (GTK_TYPE_IMAGE, "icon-name", icon, "accessible-role",
                                         GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (content, label);
  g_object_bind_property (self, "narrow", label, "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  gs_set_accessible_name (button, title);
  gtk_box_append (self->tools, button);
  return button;
}

static void
notify_narrow (GObject *self)
{
  g_object_notify_by_pspec (self, specs[PROP_NARROW]);
}

static void
notify_overlay (GObject *self)
{
  g_object_notify_by_pspec (self, specs[PROP_OVERLAY]);
}

static void
gs_map_bar_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const GsMapBar *self = GS_MAP_BAR (object);

  if (id == PROP_OVERLAY)
    g_value_set_uint (value, gtk_drop_down_get_selected (self->overlays));
  else
    g_value_set_boolean (value, gs_adaptive_bin_is_narrow (self->bin));
}

static void
gs_map_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  const GsMapBar *self = GS_MAP_BAR (object);

  if (id == PROP_OVERLAY)
    gtk_drop_down_set_selected (self->overlays, g_value_get_uint (value));
  else
    gtk_widget_set_visible (self->overlay_box, g_value_get_boolean (value));
}

/* A drop-down that is taken apart loses its selection, which is no choice. */
static void
gs_map_bar_dispose (GObject *object)
{
  GsMapBar *self = GS_MAP_BAR (object);

  if (self->overlays != NULL)
    g_signal_handlers_disconnect_by_data (self->overlays, self);
  gtk_widget_dispose_template (GTK_WIDGET (self), GS_TYPE_MAP_BAR);
  G_OBJECT_CLASS (gs_map_bar_parent_class)->dispose (object);
}

static void
gs_map_bar_class_init (GsMapBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = gs_map_bar_get_property;
  object_class->set_property = gs_map_bar_set_property;
  object_class->dispose = gs_map_bar_dispose;
  specs[PROP_OVERLAY] =
      g_param_spec_uint ("overlay", NULL, NULL, 0, G_MAXUINT, 0,
                         G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  specs[PROP_OFFERS_OVERLAY] = g_param_spec_boolean ("offers-overlay", NULL, NULL, TRUE,
                                                     G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  specs[PROP_NARROW] =
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, specs);

  g_type_ensure (GS_TYPE_ADAPTIVE_BIN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/measure/map-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, GsMapBar, bin);
  gtk_widget_class_bind_template_child (widget_class, GsMapBar, tools);
  gtk_widget_class_bind_template_child (widget_class, GsMapBar, overlay_box);
  gtk_widget_class_bind_template_child (widget_class, GsMapBar, overlays);
  gtk_widget_class_bind_template_callback (widget_class, notify_narrow);
  gtk_widget_class_bind_template_callback (widget_class, notify_overlay);
}

static void
gs_map_bar_init (GsMapBar *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  for (GsOverlay overlay = 0; overlay < GS_N_OVERLAYS; overlay++)
    gtk_string_list_append (titles, _ (gs_overlay_choices[overlay].title));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drop_down_set_model (self->overlays, G_LIST_MODEL (titles));
  gs_drop_down_use_own_name (self->overlays);
}
