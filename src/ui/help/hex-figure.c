#include "config.h"

#include "ui/help/hex-figure.h"

#include "core/grid/tiling.h"
#include "ui/widgets/controls.h"

#include <glib/gi18n.h>
#include <math.h>

/* Lengths are in sides, from the centre of the first hexagon, with y down. */
#define H 0.8660254037844386
#define TICK 0.07

static const GsPoint centres[] = { { 0, 0 }, { 2 * H, 0 }, { H, 1.5 } };
static const GsPoint corner = { -1.75, -1.2 };
static const GsPoint size = { 5.4, 3.9 };

static const struct
{
  const char *text;
  GsPoint from, to, label;
} spans[] = {
  { "2s", { -H - 0.25, -1 }, { -H - 0.25, 1 }, { -H - 0.55, 0 } },
  { "2h = s √3", { 0, 0 }, { 2 * H, 0 }, { 0, -0.3 } },
  { "1.5 s", { 3 * H + 0.25, 0 }, { 3 * H + 0.25, 1.5 }, { 3 * H + 0.68, 0.75 } },
  { "h", { H, 1.5 }, { 2 * H, 1.5 }, { 1.5 * H, 1.27 } },
  { "s", { -0.25, 1 }, { -0.25, 2 }, { -0.48, 1.5 } },
};

static void
trace_hexagon (cairo_t *cr, GsPoint centre)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 6; i++)
    cairo_line_to (cr, centre.x + sin (i * G_PI / 3), centre.y + cos (i * G_PI / 3));
  cairo_close_path (cr);
}

static void
trace_span (cairo_t *cr, GsPoint from, GsPoint to)
{
  const GsPoint tick = from.x == to.x ? (GsPoint){ TICK, 0 } : (GsPoint){ 0, TICK };
  const GsPoint ends[] = { from, to };

  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    {
      cairo_move_to (cr, ends[i].x - tick.x, ends[i].y - tick.y);
      cairo_rel_line_to (cr, 2 * tick.x, 2 * tick.y);
    }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const double side = fmin (width / size.x, height / size.y);
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &ink);
  cairo_translate (cr, (width - size.x * side) / 2 - corner.x * side,
                   (height - size.y * side) / 2 - corner.y * side);
  cairo_save (cr);
  cairo_scale (cr, side, side);
  cairo_set_line_width (cr, 1.5 / side);
  for (gsize i = 0; i < G_N_ELEMENTS (centres); i++)
    trace_hexagon (cr, centres[i]);
  cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, 0.05);
  cairo_fill_preserve (cr);
  cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, 0.3);
  cairo_stroke (cr);
  for (gsize i = 0; i < G_N_ELEMENTS (spans); i++)
    trace_span (cr, spans[i].from, spans[i].to);
  gdk_cairo_set_source_rgba (cr, &ink);
  cairo_stroke (cr);
  cairo_restore (cr);

  gdk_cairo_set_source_rgba (cr, &ink);
  for (gsize i = 0; i < G_N_ELEMENTS (spans); i++)
    {
      g_autoptr (PangoLayout) text =
          gtk_widget_create_pango_layout (GTK_WIDGET (area), spans[i].text);
      int text_width, text_height;

      pango_layout_get_pixel_size (text, &text_width, &text_height);
      cairo_move_to (cr, round (spans[i].label.x * side - text_width / 2.0),
                     round (spans[i].label.y * side - text_height / 2.0));
      pango_cairo_show_layout (cr, text);
    }
}

GtkWidget *
gs_hex_figure_new (void)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", 250, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_IMG, NULL);

  gs_set_accessible_name (area, _ ("Three hexagons with their spacings"));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, NULL, NULL);
  return area;
}
