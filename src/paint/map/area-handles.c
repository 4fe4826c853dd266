/* Where an area starts, and on screen the grips by which it is moved and aimed. */
#include "paint/base/shapes.h"
#include "paint/map/layers.h"
#include "paint/map/painter.h"

#define ORIGIN_RADIUS 4

static void
draw_disc (const GsPass *pass, GsPoint at, double radius, GsColour fill, GsColour rim)
{
  if (!gs_pass_is_near (pass, at, radius + 2))
    return;
  gs_trace_circle (pass->cr, at, radius);
  gs_set_source_colour (pass->cr, fill);
  cairo_fill_preserve (pass->cr);
  gs_pass_stroke (pass, rim, 2);
}

/* Such a piece marks the place itself, and a dot would hide its initials. */
static gboolean
is_centred_on_piece (const GsPass *pass, const GsAreaPose *pose)
{
  const GsLatticePoint centre = pass->tiling->centre (pass->tiling, pose->cell);
  const gboolean is_all_of_it =
      gs_map_get_footprint (pass->map, pose->cell).count == pose->source.count;

  return pose->point.x == centre.x && pose->point.y == centre.y && is_all_of_it
         && gs_map_find_piece (pass->map, pose->cell) != NULL;
}

void
gs_draw_area_origin (const GsPass *pass)
{
  const GsAreaPose *pose = pass->scene->area_pose;

  if (pose != NULL && !pass->is_far && !is_centred_on_piece (pass, pose))
    draw_disc (pass, gs_pass_to_pixel (pass, pose->origin),
               MIN (ORIGIN_RADIUS, pass->viewport.scale / 5) + 1, pass->theme->area,
               pass->theme->paper);
}

void
gs_paint_area_grip (cairo_t *cr, const GsTiling *tiling, const GsViewport *viewport,
                    const GsTheme *theme, GsPoint point, gboolean is_filled)
{
  g_return_if_fail (cr != NULL && tiling != NULL && viewport != NULL && theme != NULL);

  const GsPass pass = gs_pass_for_shapes (cr, tiling, viewport, theme);

  cairo_save (cr);
  cairo_new_path (cr);
  draw_disc (&pass, gs_pass_to_pixel (&pass, point), GS_GRIP_RADIUS,
             is_filled ? theme->area : theme->paper, is_filled ? theme->paper : theme->area);
  cairo_restore (cr);
}

void
gs_draw_area_axis (const GsPass *pass)
{
  const GsAreaPose *pose = pass->scene->area_pose;

  if (pose == NULL || !pose->is_aimed || pass->is_far)
    return;
  gs_pass_trace_line (pass, gs_pass_to_pixel (pass, pose->origin),
                      gs_pass_to_pixel (pass, pose->aim));
  gs_pass_stroke (pass, gs_colour_with_alpha (pass->theme->area, 0.8), 1.5);
}
