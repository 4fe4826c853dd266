#include "config.h"

#include "ui/coordinates/plot.h"

#include "core/points/point-text.h"
#include "paint/plot/plot-painter.h"
#include "ui/widgets/controls.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARGIN 44
#define MARGINS_ACROSS 14 /* at least, in a small view */
#define MOST_FITTED_CELL_PIXELS 200
#define MOST_CELL_PIXELS 1000
#define LEAST_GRID_PIXELS 40
#define CLICK_PIXELS 24
#define PAN_PIXELS 48

struct _GsPlot
{
  GsCanvas parent_instance;

  GsPattern *pattern; /* NULL until one is set */
  GsPoint min, max;   /* of its picture */
  gint64 marked;
};

G_DEFINE_FINAL_TYPE (GsPlot, gs_plot, GS_TYPE_CANVAS)

static guint picked_signal;

static PangoLayout *
small_layout_new (GsPlot *self)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_scale_new (PANGO_SCALE_SMALL));
  pango_layout_set_attributes (layout, attributes);
  return layout;
}

static void
gs_plot_draw (GsCanvas *canvas, cairo_t *cr)
{
  GsPlot *self = GS_PLOT (canvas);
  const GsViewport *viewport = gs_canvas_get_viewport (canvas);
  const GsTheme *theme = gs_get_screen_theme ();
  g_autoptr (PangoLayout) layout = small_layout_new (self);

  gs_set_source_colour (cr, theme->paper);
  cairo_paint (cr);
  if (self->pattern == NULL)
    return;
  gs_plot_draw_pattern (cr, self->pattern, viewport, theme);
  gs_plot_draw_marks (cr, layout, self->pattern, self->marked, viewport, theme);
}

static double
get_cell_size (GsPlot *self)
{
  return self->pattern != NULL ? gs_pattern_get_cell_size (self->pattern) : 1;
}

static void
gs_plot_fit (GsCanvas *canvas, GsViewport *viewport)
{
  GsPlot *self = GS_PLOT (canvas);
  GsViewport inside = { .width = viewport->width - GS_AXIS_WIDTH,
                        .height = viewport->height - GS_AXIS_HEIGHT };

  gs_viewport_fit (&inside, self->min, self->max,
                   fmin (MARGIN, fmin (inside.width, inside.height) / MARGINS_ACROSS),
                   MOST_FITTED_CELL_PIXELS / get_cell_size (self));
  viewport->centre = inside.centre;
  viewport->scale = inside.scale;
  gs_viewport_pan (viewport, GS_AXIS_WIDTH / 2.0, -GS_AXIS_HEIGHT / 2.0);
}

static GsPoint
find_in_picture (GsPlot *self, gint64 position)
{
  return gs_plot_to_picture (self->pattern, gs_pattern_get (self->pattern, position).at);
}

static void
gs_plot_click (GsCanvas *canvas, GsPoint point, GdkModifierType modifiers)
{
  GsPlot *self = GS_PLOT (canvas);
  const double reach =
      fmax (CLICK_PIXELS / gs_canvas_get_viewport (canvas)->scale, get_cell_size (self));
  gint64 position = gs_pattern_find (self->pattern, gs_plot_from_picture (self->pattern, point));

  if (position >= 0 && gs_point_distance (find_in_picture (self, position), point) > reach)
    position = -1;
  g_signal_emit (self, picked_signal, 0, position);
}

void
gs_plot_set_pattern (GsPlot *self, GsPattern *pattern)
{
  g_return_if_fail (GS_IS_PLOT (self));
  g_return_if_fail (pattern != NULL);

  g_autoptr (GsPattern) before G_GNUC_UNUSED = self->pattern;
  const GsPoint old_min = self->min;
  const GsPoint old_max = self->max;

  self->pattern = gs_pattern_ref (pattern);
  self->marked = -1;
  gs_plot_measure (pattern, &self->min, &self->max);

  const double extent =
      fmax (fmax (self->max.x - self->min.x, self->max.y - self->min.y), get_cell_size (self));

  gs_canvas_set_scale_limits (GS_CANVAS (self), LEAST_GRID_PIXELS / extent,
                              MOST_CELL_PIXELS / get_cell_size (self));
  if (old_min.x != self->min.x || old_min.y != self->min.y || old_max.x != self->max.x
      || old_max.y != self->max.y || extent == get_cell_size (self))
    gs_canvas_fit (GS_CANVAS (self));
  gs_canvas_invalidate (GS_CANVAS (self));
}

/* Says which point is marked to those who cannot see the ring. */
static void
describe_mark (GsPlot *self)
{
  g_autofree char *text = NULL;

  if (self->marked >= 0)
    {
      const GsPoint at = gs_pattern_get (self->pattern, self->marked).at;
      g_autofree char *x = gs_coordinate_to_display (at.x, self->pattern->grid.decimals);
      g_autofree char *y = gs_coordinate_to_display (at.y, self->pattern->grid.decimals);

      text = g_strdup_printf (_ ("The point at x %s, y %s is marked"), x, y);
    }
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text != NULL ? text : "", -1);
}

void
gs_plot_mark (GsPlot *self, gint64 position)
{
  g_return_if_fail (GS_IS_PLOT (self));
  g_return_if_fail (position >= -1);

  GsViewport viewport = *gs_canvas_get_viewport (GS_CANVAS (self));

  self->marked = position;
  describe_mark (self);
  gs_canvas_invalidate (GS_CANVAS (self));
  if (position < 0)
    return;

  const GsPoint at = find_in_picture (self, position);
  const GsPoint pixel = gs_viewport_point_to_pixel (&viewport, at);

  if (pixel.x < GS_AXIS_WIDTH || pixel.x > viewport.width || pixel.y < GS_AXIS_HEIGHT
      || pixel.y > viewport.height - GS_AXIS_HEIGHT)
    {
      gs_viewport_reveal (&viewport, at, GS_AXIS_WIDTH + MARGIN);
      gs_canvas_set_viewport (GS_CANVAS (self), &viewport);
    }
}

static gboolean
pan_by_key (GtkWidget *widget, GVariant *direction, gpointer user_data)
{
  int dx = 0, dy = 0;

  g_variant_get (direction, "(ii)", &dx, &dy);
  gs_canvas_pan (GS_CANVAS (widget), -dx * PAN_PIXELS, -dy * PAN_PIXELS);
  return TRUE;
}

static void
gs_plot_finalize (GObject *object)
{
  g_clear_pointer (&GS_PLOT (object)->pattern, gs_pattern_unref);
  G_OBJECT_CLASS (gs_plot_parent_class)->finalize (object);
}

static void
gs_plot_class_init (GsPlotClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GsCanvasClass *canvas_class = GS_CANVAS_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_plot_finalize;
  canvas_class->draw = gs_plot_draw;
  canvas_class->fit = gs_plot_fit;
  canvas_class->click = gs_plot_click;
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, pan_by_key, "(ii)", -1, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, pan_by_key, "(ii)", 1, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, pan_by_key, "(ii)", 0, -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, pan_by_key, "(ii)", 0, 1);
  picked_signal = g_signal_new ("picked", GS_TYPE_PLOT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_INT64);
}

static void
gs_plot_init (GsPlot *self)
{
  gs_keep_numbers_in_order (GTK_WIDGET (self));
  self->marked = -1;
  gs_set_accessible_name (GTK_WIDGET (self), _ ("Plot"));
}
