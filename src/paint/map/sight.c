/* The line of sight, the cells that it crosses, and what stops it. */
#include "paint/base/shapes.h"
#include "paint/map/layers.h"

#include <math.h>

#define LEAST_MARKED_SCALE 8

static void
draw_crossed (const GsPass *pass, const GArray *crossed)
{
  for (guint i = 0; crossed != NULL && i < crossed->len; i++)
    if (gs_box_contains (pass->box, g_array_index (crossed, GsCell, i)))
      gs_pass_trace_cell (pass, g_array_index (crossed, GsCell, i),
                          1 - fmin (5 / pass->viewport.scale, 0.25));
  gs_set_source_colour (pass->cr, gs_colour_with_alpha (pass->theme->sight, 0.16));
  cairo_fill_preserve (pass->cr);
  gs_pass_stroke (pass, gs_colour_with_alpha (pass->theme->sight, 0.8), 1.2);
}

static void
draw_blocker (const GsPass *pass, const GsSightRay *ray)
{
  const double width = CLAMP (pass->viewport.scale * 0.06, 2, 6);

  if (!ray->is_stopped || !gs_box_contains (pass->box, ray->cell))
    return;
  if (ray->side < 0)
    gs_pass_trace_cell (pass, ray->cell, 1);
  else
    gs_pass_trace_line (pass, gs_pass_corner (pass, ray->cell, ray->side),
                        gs_pass_corner (pass, ray->cell, ray->side + 1));
  gs_pass_stroke_with_halo (pass, pass->theme->target, ray->side < 0 ? width : 2 * width);
}

static GsPoint
shift (GsPoint point, GsPoint by)
{
  return (GsPoint){ point.x + by.x, point.y + by.y };
}

void
gs_draw_cross (const GsPass *pass, GsPoint at)
{
  const double radius = pass->marker_radius * 0.62;
  const double arm = radius * 0.36;

  if (!gs_pass_is_near (pass, at, 2 * radius))
    return;
  gs_trace_circle (pass->cr, at, radius);
  gs_set_source_colour (pass->cr, pass->theme->paper);
  cairo_fill_preserve (pass->cr);
  gs_pass_stroke (pass, pass->theme->target, 1.5);
  gs_pass_trace_line (pass, shift (at, (GsPoint){ -arm, -arm }), shift (at, (GsPoint){ arm, arm }));
  gs_pass_trace_line (pass, shift (at, (GsPoint){ arm, -arm }), shift (at, (GsPoint){ -arm, arm }));
  gs_pass_stroke (pass, pass->theme->target, radius * 0.26);
}

/* Solid as far as it gets, and dotted from there on. */
static void
draw_ray (const GsPass *pass, const GsSightRay *ray, GsPoint from, GsPoint to, GsPoint aside)
{
  const GsPoint end = shift (ray->is_stopped ? gs_pass_to_pixel (pass, ray->at) : to, aside);

  gs_pass_trace_line (pass, shift (from, aside), end);
  gs_pass_stroke_with_halo (pass, pass->theme->sight, 2.4);
  if (!ray->is_stopped)
    return;
  gs_set_source_colour (pass->cr, pass->theme->target);
  cairo_set_line_width (pass->cr, 2.4);
  gs_pass_draw_dashes (pass, end, shift (to, aside), 0.1, 6);
}

static double
measure_ray (const GsPass *pass, const GsSightRay *ray, GsPoint from)
{
  return ray->is_stopped ? gs_point_distance (from, gs_pass_to_pixel (pass, ray->at)) : HUGE_VAL;
}

void
gs_draw_sight (const GsPass *pass)
{
  const GsSight *sight = pass->scene->sight;

  /* Where cover is the answer, its own lines tell it. */
  if (sight == NULL
      || (gs_pass_shows_cover (pass)
          && gs_cover_outranks_sight (pass->map, pass->scene->cover, sight)))
    return;

  const GsPoint from = gs_pass_centre (pass, sight->ends[0]);
  const GsPoint to = gs_pass_centre (pass, sight->ends[1]);
  const double length = gs_point_distance (from, to);
  const double reaches[] = { measure_ray (pass, &sight->rays[0], from),
                             measure_ray (pass, &sight->rays[1], from) };
  /* Both sides are shown, a little apart, when they fare differently. */
  const gboolean is_split = reaches[0] != reaches[1] && fabs (reaches[0] - reaches[1]) > 1;
  const double gap = is_split && length > 0 ? 2.6 / length : 0;
  const GsPoint left = { (to.y - from.y) * gap, (from.x - to.x) * gap };
  const GsPoint asides[] = { left, { -left.x, -left.y } };

  if (pass->viewport.scale >= LEAST_MARKED_SCALE)
    {
      draw_crossed (pass, sight->crossed);
      draw_blocker (pass, &sight->rays[0]);
      draw_blocker (pass, &sight->rays[1]);
    }
  for (int i = 0; i <= is_split; i++)
    draw_ray (pass, &sight->rays[i], from, to, asides[i]);
  for (int i = 0; i <= is_split; i++)
    if (sight->rays[i].is_stopped)
      gs_draw_cross (pass, shift (gs_pass_to_pixel (pass, sight->rays[i].at),
                                  (GsPoint){ asides[i].x * 3, asides[i].y * 3 }));
}
