#include "paint/base/shapes.h"

#define CLEARANCE 2

gboolean
gs_patch_touches (GsPatch self, const GArray *others, guint first)
{
  for (guint i = first; i < others->len; i++)
    {
      const GsPatch other = g_array_index (others, GsPatch, i);

      if (fabs (self.centre.x - other.centre.x) < self.half_size.x + other.half_size.x + CLEARANCE
          && fabs (self.centre.y - other.centre.y)
                 < self.half_size.y + other.half_size.y + CLEARANCE)
        return TRUE;
    }
  return FALSE;
}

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
gs_clip_line (GsPoint *from, GsPoint *to, GsRect rect)
{
  const GsPoint start = *from;
  double enter = 0;
  double leave = 1;

  clip_axis (from->x, to->x, rect.min.x, rect.max.x, &enter, &leave);
  clip_axis (from->y, to->y, rect.min.y, rect.max.y, &enter, &leave);
  if (enter > leave)
    return FALSE;
  *from = gs_point_between (start, *to, enter);
  *to = gs_point_between (start, *to, leave);
  return TRUE;
}

GsRect
gs_get_clip_extents (cairo_t *cr)
{
  GsRect clip;

  cairo_clip_extents (cr, &clip.min.x, &clip.min.y, &clip.max.x, &clip.max.y);
  return clip;
}

void
gs_begin_drawing (cairo_t *cr)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

void
gs_trace_segment (cairo_t *cr, GsPoint from, GsPoint to)
{
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
}

void
gs_trace_circle (cairo_t *cr, GsPoint centre, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
gs_trace_rect (cairo_t *cr, GsRect rect)
{
  cairo_rectangle (cr, rect.min.x, rect.min.y, rect.max.x - rect.min.x, rect.max.y - rect.min.y);
}

void
gs_trace_rounded_box (cairo_t *cr, GsPatch box, double radius)
{
  const GsPoint min = { box.centre.x - box.half_size.x, box.centre.y - box.half_size.y };
  const GsPoint max = { box.centre.x + box.half_size.x, box.centre.y + box.half_size.y };

  cairo_new_sub_path (cr);
  cairo_arc (cr, max.x - radius, min.y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, max.x - radius, max.y - radius, radius, 0, G_PI_2);
  cairo_arc (cr, min.x + radius, max.y - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, min.x + radius, min.y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
gs_fill (cairo_t *cr, GsColour colour)
{
  gs_fill_preserve (cr, colour);
  cairo_new_path (cr);
}

void
gs_stroke (cairo_t *cr, GsColour colour, double width)
{
  gs_stroke_preserve (cr, colour, width);
  cairo_new_path (cr);
}

void
gs_fill_preserve (cairo_t *cr, GsColour colour)
{
  gs_set_source_colour (cr, colour);
  cairo_fill_preserve (cr);
}

void
gs_stroke_preserve (cairo_t *cr, GsColour colour, double width)
{
  gs_set_source_colour (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_stroke_preserve (cr);
}
