#include "config.h"

#include "ui/canvas/canvas.h"

#include "ui/canvas/texture.h"
#include "ui/widgets/controls.h"

#include <glib/gi18n.h>

#define ZOOM_STEP 1.5

typedef struct
{
  GsViewport viewport;
  double least_scale;
  double most_scale;
  gboolean is_fitted;
  GdkTexture *frame; /* NULL when it has to be drawn again */
  double frame_text_scale;
} GsCanvasPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (GsCanvas, gs_canvas, GTK_TYPE_WIDGET)

static guint moved_signal;

static GsCanvasPrivate *
private_of (GsCanvas *self)
{
  return gs_canvas_get_instance_private (self);
}

void
gs_canvas_invalidate (GsCanvas *self)
{
  g_return_if_fail (GS_IS_CANVAS (self));

  g_clear_object (&private_of (self)->frame);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const GsViewport *
gs_canvas_get_viewport (GsCanvas *self)
{
  g_return_val_if_fail (GS_IS_CANVAS (self), NULL);

  return &private_of (self)->viewport;
}

static void
store_viewport (GsCanvas *self, const GsViewport *viewport, gboolean is_fitted)
{
  GsCanvasPrivate *priv = private_of (self);

  priv->viewport.centre = viewport->centre;
  priv->viewport.scale = CLAMP (viewport->scale, priv->least_scale, priv->most_scale);
  priv->is_fitted = is_fitted;
  gs_canvas_invalidate (self);
}

static void
store_fitted_viewport (GsCanvas *self)
{
  GsViewport viewport = private_of (self)->viewport;

  GS_CANVAS_GET_CLASS (self)->fit (self, &viewport);
  store_viewport (self, &viewport, TRUE);
}

void
gs_canvas_set_viewport (GsCanvas *self, const GsViewport *viewport)
{
  g_return_if_fail (GS_IS_CANVAS (self));
  g_return_if_fail (viewport != NULL);

  store_viewport (self, viewport, FALSE);
  g_signal_emit (self, moved_signal, 0);
}

void
gs_canvas_set_scale_limits (GsCanvas *self, double least, double most)
{
  g_return_if_fail (GS_IS_CANVAS (self));
  g_return_if_fail (least > 0 && least <= most);

  private_of (self)->least_scale = least;
  private_of (self)->most_scale = most;
}

void
gs_canvas_fit (GsCanvas *self)
{
  g_return_if_fail (GS_IS_CANVAS (self));

  store_fitted_viewport (self);
  g_signal_emit (self, moved_signal, 0);
}

gboolean
gs_canvas_is_fitted (GsCanvas *self)
{
  g_return_val_if_fail (GS_IS_CANVAS (self), FALSE);

  return private_of (self)->is_fitted;
}

void
gs_canvas_hold_still (GsCanvas *self)
{
  g_return_if_fail (GS_IS_CANVAS (self));

  private_of (self)->is_fitted = FALSE;
}

void
gs_canvas_zoom (GsCanvas *self, GsPoint pixel, double factor)
{
  g_return_if_fail (GS_IS_CANVAS (self));
  g_return_if_fail (factor >= 0);

  const GsCanvasPrivate *priv = private_of (self);
  GsViewport viewport = priv->viewport;

  gs_viewport_zoom_about (&viewport, pixel,
                          CLAMP (viewport.scale * factor, priv->least_scale, priv->most_scale));
  gs_canvas_set_viewport (self, &viewport);
}

static void
on_view_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GsCanvas *self = GS_CANVAS (widget);
  const GsViewport *viewport = gs_canvas_get_viewport (self);

  if (g_str_equal (action, "canvas.fit"))
    gs_canvas_fit (self);
  else
    gs_canvas_zoom (self, (GsPoint){ viewport->width / 2, viewport->height / 2 },
                    g_str_equal (action, "canvas.zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP);
}

/* Drawn to an image of our own, which every renderer can reuse without replaying the drawing. */
static GdkTexture *
draw_frame (GsCanvas *self, int width, int height)
{
  const int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * scale, height * scale);

  cairo_surface_set_device_scale (image, scale, scale);

  cairo_t *cr = cairo_create (image);

  GS_CANVAS_GET_CLASS (self)->draw (self, cr);
  cairo_destroy (cr);
  return gs_image_to_texture (image);
}

static void
snapshot_on_top (GsCanvas *self, GtkSnapshot *snapshot, const graphene_rect_t *bounds)
{
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, bounds);

  GS_CANVAS_GET_CLASS (self)->draw_on_top (self, cr);
  cairo_destroy (cr);
}

static void
gs_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GsCanvas *self = GS_CANVAS (widget);
  GsCanvasPrivate *priv = private_of (self);
  const int width = gtk_widget_get_width (widget);
  const int height = gtk_widget_get_height (widget);
  const graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height);

  if (width == 0 || height == 0)
    return;
  if (priv->frame == NULL || priv->frame_text_scale != gs_widget_get_text_scale (widget))
    {
      g_clear_object (&priv->frame);
      priv->frame = draw_frame (self, width, height);
      priv->frame_text_scale = gs_widget_get_text_scale (widget);
    }
  gtk_snapshot_append_texture (snapshot, priv->frame, &bounds);
  if (GS_CANVAS_GET_CLASS (self)->draw_on_top != NULL)
    snapshot_on_top (self, snapshot, &bounds);
}

static gboolean
emit_moved_on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  g_signal_emit (widget, moved_signal, 0);
  return G_SOURCE_REMOVE;
}

static void
gs_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GsCanvas *self = GS_CANVAS (widget);
  GsCanvasPrivate *priv = private_of (self);

  if (priv->viewport.width == width && priv->viewport.height == height)
    return;

  /* The top left corner holds still, so that a legend which appears moves nothing under the hand.
   */
  if (priv->viewport.width > 0)
    gs_viewport_pan (&priv->viewport, (priv->viewport.width - width) / 2,
                     (priv->viewport.height - height) / 2);
  priv->viewport.width = width;
  priv->viewport.height = height;
  if (priv->is_fitted)
    store_fitted_viewport (self);
  gs_canvas_invalidate (self);

  /* Listeners may change other widgets, which must not happen in the middle of a layout. */
  gtk_widget_add_tick_callback (widget, emit_moved_on_tick, NULL, NULL);
}

static void
gs_canvas_dispose (GObject *object)
{
  g_clear_object (&private_of (GS_CANVAS (object))->frame);
  G_OBJECT_CLASS (gs_canvas_parent_class)->dispose (object);
}

static void
gs_canvas_class_init (GsCanvasClass *klass)
{
  static const struct
  {
    const char *action;
    guint keys[3];
  } actions[] = {
    { "canvas.zoom-in", { GDK_KEY_plus, GDK_KEY_KP_Add, GDK_KEY_equal } },
    { "canvas.zoom-out", { GDK_KEY_minus, GDK_KEY_KP_Subtract } },
    { "canvas.fit", { GDK_KEY_0, GDK_KEY_KP_0 } },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gs_canvas_dispose;
  widget_class->snapshot = gs_canvas_snapshot;
  widget_class->size_allocate = gs_canvas_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "canvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      gtk_widget_class_install_action (widget_class, actions[i].action, NULL, on_view_action);
      for (gsize j = 0; j < G_N_ELEMENTS (actions[i].keys) && actions[i].keys[j] != 0; j++)
        gtk_widget_class_add_binding_action (widget_class, actions[i].keys[j], 0, actions[i].action,
                                             NULL);
    }
  moved_signal = g_signal_new ("moved", GS_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
gs_canvas_init (GsCanvas *self)
{
  *private_of (self) = (GsCanvasPrivate){
    .viewport.scale = 1, .least_scale = G_MINDOUBLE, .most_scale = G_MAXDOUBLE, .is_fitted = TRUE
  };
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (gs_canvas_invalidate), NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gs_canvas_invalidate), self, G_CONNECT_SWAPPED);
}

static void
on_view_button_clicked (GtkWidget *button, gpointer canvas)
{
  gtk_widget_activate_action (canvas, gtk_widget_get_name (button), NULL);
}

/* The buttons lie beside the canvas, out of reach of its actions, so each carries one's name. */
static void
add_view_button (GsCanvas *self, GtkWidget *bar, GtkWidget *button, const char *action)
{
  gtk_widget_set_name (button, action);
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_widget_add_css_class (button, "flat");
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_view_button_clicked), self, 0);
  gtk_box_append (GTK_BOX (bar), button);
}

GtkWidget *
gs_canvas_new_zoom_bar (GsCanvas *self)
{
  g_return_val_if_fail (GS_IS_CANVAS (self), NULL);

  GtkWidget *bar = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  add_view_button (self, bar, gs_icon_button_new ("list-remove-symbolic", _ ("Zoom Out"), NULL),
                   "canvas.zoom-out");
  add_view_button (self, bar, gtk_button_new_with_label (_ ("Fit")), "canvas.fit");
  add_view_button (self, bar, gs_icon_button_new ("list-add-symbolic", _ ("Zoom In"), NULL),
                   "canvas.zoom-in");
  return bar;
}
