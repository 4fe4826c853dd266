#include "paint/base/shapes.h"

/* Narrows the shares of a line, from @enter to @leave, to where one coordinate is in range. */
static void
clip_axis (double from, double to, double min, double max, double *enter, double *leave)
{
  if (from == to)
    {
      if (from < min || from > max)
        *leave = -1;
      return;
    }

  const double at_min = (min - from) / (to - from);
  const double at_max = (max - from) / (to - from);

  *enter = MAX (*enter, MIN (at_min, at_max));
  *leave = MIN (*leave, MAX (at_min, at_max));
}

gboolean
gs_clip_line (GsPoint *from, GsPoint *to, GsPoint min, GsPoint max)
{
  const GsPoint start = *from;
  double enter = 0;
  double leave = 1;

  clip_axis (from->x, to->x, min.x, max.x, &enter, &leave);
  clip_axis (from->y, to->y, min.y, max.y, &enter, &leave);
  if (enter > leave)
    return FALSE;
  *from = gs_point_between (start, *to, enter);
  *to = gs_point_between (start, *to, leave);
  return TRUE;
}

void
gs_trace_circle (cairo_t *cr, GsPoint centre, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
gs_trace_rounded_box (cairo_t *cr, GsPoint min, GsPoint max, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, max.x - radius, min.y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, max.x - radius, max.y - radius, radius, 0, G_PI_2);
  cairo_arc (cr, min.x + radius, max.y - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, min.x + radius, min.y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}
