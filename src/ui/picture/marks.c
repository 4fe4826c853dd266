#include "ui/picture/marks.h"

#include <pango/pangocairo.h>

/* White under red shows on any picture, in either style. */
static void
stroke_with_halo (cairo_t *cr)
{
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 4);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 0.75, 0.11, 0.16);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
}

static void
trace_cross (cairo_t *cr, GsPoint spot)
{
  cairo_new_path (cr);
  for (int arm = 0; arm < 4; arm++)
    {
      const GsPoint way = { cos (arm * G_PI_2), sin (arm * G_PI_2) };

      cairo_move_to (cr, spot.x + 3 * way.x, spot.y + 3 * way.y);
      cairo_rel_line_to (cr, GS_MARK_RADIUS * way.x, GS_MARK_RADIUS * way.y);
    }
}

void
gs_draw_mark (cairo_t *cr, GsPoint spot, int number)
{
  const GsPoint badge = { spot.x + 1.7 * GS_MARK_RADIUS, spot.y + 1.7 * GS_MARK_RADIUS };
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold 12px");
  const char digit = (char) ('0' + number);
  int width;
  int height;

  trace_cross (cr, spot);
  cairo_new_sub_path (cr);
  cairo_arc (cr, spot.x, spot.y, GS_MARK_RADIUS, 0, 2 * G_PI);
  stroke_with_halo (cr);
  cairo_arc (cr, badge.x, badge.y, 9, 0, 2 * G_PI);
  cairo_fill (cr);

  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, &digit, 1);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_move_to (cr, badge.x - width / 2.0, badge.y - height / 2.0);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

void
gs_draw_crosshair (cairo_t *cr, GsPoint spot)
{
  trace_cross (cr, spot);
  stroke_with_halo (cr);
}
