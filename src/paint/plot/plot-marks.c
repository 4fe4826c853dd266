#include "config.h"

#include "core/points/point-input.h"
#include "core/points/point-text.h"
#include "paint/base/shapes.h"
#include "paint/plot/plot-painter.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEAST_TICK_GAP 56
#define TICK_LENGTH 4
#define PADDING 4

typedef struct
{
  cairo_t *cr;
  PangoLayout *layout;
  const GsViewport *viewport;
  const GsTheme *theme;
} Pen;

/* One axis: a coordinate is @at_zero at pixel 0, and grows by @per_pixel. */
typedef struct
{
  double at_zero;
  double per_pixel;
  double from, to; /* the pixels that get numbers */
  gboolean is_upright;
} Axis;

static GsPoint
set_text (const Pen *pen, const char *text)
{
  int width = 0, height = 0;

  pango_layout_set_text (pen->layout, text, -1);
  pango_layout_get_pixel_size (pen->layout, &width, &height);
  return (GsPoint){ width, height };
}

static void
show_text (const Pen *pen, double x, double y, GsColour colour)
{
  gs_set_source_colour (pen->cr, colour);
  cairo_move_to (pen->cr, round (x), round (y));
  pango_cairo_show_layout (pen->cr, pen->layout);
  cairo_new_path (pen->cr);
}

/* A line across the axis at pixel @at, so far in from the left or up from the bottom. */
static void
draw_rule (const Pen *pen, const Axis *axis, double at, double from, double to, double alpha)
{
  if (axis->is_upright)
    cairo_rectangle (pen->cr, from, floor (at), to - from, 1);
  else
    cairo_rectangle (pen->cr, floor (at), pen->viewport->height - to, 1, to - from);
  gs_fill (pen->cr, gs_colour_with_alpha (pen->theme->ink, alpha));
}

/* The least of 1, 2 or 5 times a power of ten that is at least @least. */
static double
round_step (double least)
{
  const double power = pow (10, floor (log10 (least)));

  return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

static GsPoint
set_number (const Pen *pen, double value, double step)
{
  const double decimals = ceil (-log10 (step) - 0.001);
  g_autofree char *text =
      gs_coordinate_to_display (value, (int) CLAMP (decimals, 0, GS_MAX_DECIMALS));

  return set_text (pen, text);
}

static double
measure_widest_number (const Pen *pen, const Axis *axis)
{
  const double step = round_step (LEAST_TICK_GAP * fabs (axis->per_pixel));

  return fmax (set_number (pen, axis->at_zero, step).x,
               set_number (pen, axis->at_zero + axis->to * axis->per_pixel, step).x);
}

/* @depth is the width or height of the strip that holds the numbers. */
static void
draw_scale (const Pen *pen, const Axis *axis, double depth)
{
  const double gap = axis->is_upright ? 0 : measure_widest_number (pen, axis) + 6 * PADDING;
  const double step = round_step (fmax (gap, LEAST_TICK_GAP) * fabs (axis->per_pixel));
  const double least = fmin (axis->at_zero, axis->at_zero + axis->to * axis->per_pixel);
  const double zero = -axis->at_zero / axis->per_pixel;

  if (zero >= axis->from && zero <= axis->to)
    draw_rule (pen, axis, zero, depth,
               axis->is_upright ? pen->viewport->width : pen->viewport->height, 0.45);
  for (int i = 0; i <= axis->to / LEAST_TICK_GAP; i++)
    {
      const double value = (ceil (least / step) + i) * step;
      const double at = (value - axis->at_zero) / axis->per_pixel;
      const GsPoint size = set_number (pen, value, step);
      const double reach = (axis->is_upright ? size.y : size.x) / 2;

      if (at - reach < axis->from || at > axis->to || (!axis->is_upright && at + reach > axis->to))
        continue;
      draw_rule (pen, axis, at, depth - TICK_LENGTH, depth, 0.45);
      if (axis->is_upright)
        show_text (pen, depth - TICK_LENGTH - PADDING - size.x, at - reach, pen->theme->dim_ink);
      else
        show_text (pen, at - reach, pen->viewport->height - depth + TICK_LENGTH + 1,
                   pen->theme->dim_ink);
    }
}

/* A ring around @point of the picture, and a pill with @text above it or below. */
static void
draw_marker (const Pen *pen, GsPoint point, const char *text, GsColour colour, int direction)
{
  const GsPoint at = gs_viewport_point_to_pixel (pen->viewport, point);
  const GsPoint size = set_text (pen, text);
  const double radius = size.y / 2 + 3;
  const double left =
      fmax (fmin (at.x - size.x / 2, pen->viewport->width - size.x - 2 * radius), 2 * radius);
  const double gap = radius + 13;
  const double middle = at.y + (at.y < gap + radius ? 1 : direction) * gap;
  cairo_t *cr = pen->cr;

  if (at.x < 0 || at.x > pen->viewport->width || at.y < 0 || at.y > pen->viewport->height)
    return;
  cairo_arc (cr, at.x, at.y, 8, 0, 2 * G_PI);
  gs_stroke (cr, colour, 2);
  cairo_arc (cr, left, middle, radius, G_PI / 2, 3 * G_PI / 2);
  cairo_arc (cr, left + size.x, middle, radius, -G_PI / 2, G_PI / 2);
  cairo_close_path (cr);
  gs_stroke_preserve (cr, colour, 2);
  gs_fill (cr, pen->theme->paper);
  show_text (pen, left, middle - size.y / 2, pen->theme->ink);
}

static void
draw_selection (const Pen *pen, const GsPattern *pattern, GsPoint at)
{
  g_autofree char *x = gs_coordinate_to_display (at.x, pattern->grid.decimals);
  g_autofree char *y = gs_coordinate_to_display (at.y, pattern->grid.decimals);
  g_autofree char *text = g_strdup_printf ("x %s   y %s", x, y);

  draw_marker (pen, gs_plot_to_picture (pattern, at), text, pen->theme->target, -1);
}

void
gs_plot_draw_marks (cairo_t *cr, PangoLayout *layout, const GsPattern *pattern, gint64 selected,
                    const GsViewport *viewport, const GsTheme *theme)
{
  g_return_if_fail (cr != NULL);
  g_return_if_fail (PANGO_IS_LAYOUT (layout));
  g_return_if_fail (pattern != NULL);
  g_return_if_fail (viewport != NULL);
  g_return_if_fail (theme != NULL);

  const Pen pen = { cr, layout, viewport, theme };
  const GsPointGrid *grid = &pattern->grid;
  const GsPoint corner = gs_viewport_pixel_to_point (viewport, (GsPoint){ 0, 0 });
  const double sign = grid->y_axis == GS_Y_UP ? -1 : 1;
  const double bottom = viewport->height - GS_AXIS_HEIGHT;
  const Axis y_axis = { grid->origin.y + sign * corner.y, sign / viewport->scale, 0, bottom, TRUE };
  const double left = fmax (measure_widest_number (&pen, &y_axis) + 4 * PADDING, GS_AXIS_WIDTH);
  const Axis x_axis = { grid->origin.x + corner.x, 1 / viewport->scale, left, viewport->width };

  cairo_rectangle (cr, 0, 0, left, viewport->height);
  cairo_rectangle (cr, 0, bottom, viewport->width, GS_AXIS_HEIGHT);
  gs_fill (cr, theme->paper);
  draw_rule (&pen, &x_axis, left, GS_AXIS_HEIGHT, viewport->height, 0.15);
  draw_rule (&pen, &y_axis, bottom, left, viewport->width, 0.15);
  draw_scale (&pen, &x_axis, GS_AXIS_HEIGHT);
  draw_scale (&pen, &y_axis, left);
  set_text (&pen, grid->unit);
  show_text (&pen, 2 * PADDING, bottom + TICK_LENGTH + 1, theme->dim_ink);

  /* In the middle of a shape, the mark would hide cells. */
  cairo_save (cr);
  cairo_rectangle (cr, left, 0, viewport->width - left, bottom);
  cairo_clip (cr);
  if (grid->fill != GS_FILL_CIRCLE && grid->fill != GS_FILL_HEXAGON)
    draw_marker (&pen, (GsPoint){ 0, 0 }, _ ("Origin"), theme->start, 1);
  cairo_restore (cr);
  if (selected >= 0)
    draw_selection (&pen, pattern, gs_pattern_get (pattern, selected).at);
}
