/* An area of effect: its cells, the way that it is aimed, and where it starts. */
#include "paint/map/overlays.h"
#include "paint/map/sides.h"

#define ORIGIN_RADIUS 4

static void
shade (const GsPass *pass, GsShader *shader)
{
  const GsLayer *cells = pass->scene->cells[GS_OVERLAY_AREA];
  const GsColour colour = pass->theme->area;
  const GsPixel tint = gs_colour_to_pixel (gs_colour_with_alpha (colour, 0.18));

  if (cells != NULL)
    gs_shader_add (shader, (GsShade){ gs_sampler_read_layer, cells, &tint, 1,
                                      .hatches = 1 << GS_HATCH_AREA, .outline = colour });
}

static void
draw_outline (const GsPass *pass)
{
  const GsLayer *cells = pass->scene->cells[GS_OVERLAY_AREA];
  const GsAreaPose *pose = pass->scene->area_pose;

  if (pass->is_far)
    return;
  if (cells != NULL)
    {
      g_auto (GsSides) sides = gs_outline_find (pass, pass->box, gs_sampler_read_layer, cells);

      gs_outline_stroke (&sides, pass, GS_OUTLINE_SOLID, pass->theme->area, 3);
    }
  if (pose != NULL && pose->is_aimed)
    {
      gs_pass_trace_line (pass, gs_pass_to_pixel (pass, pose->origin),
                          gs_pass_to_pixel (pass, pose->aim));
      gs_stroke (pass->cr, gs_colour_with_alpha (pass->theme->area, 0.8), 1.5);
    }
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

static void
draw_origin (const GsPass *pass)
{
  const GsAreaPose *pose = pass->scene->area_pose;
  const double radius = MIN (ORIGIN_RADIUS, pass->viewport.scale / 5) + 1;

  if (pose != NULL && !pass->is_far && !is_centred_on_piece (pass, pose))
    gs_pass_draw_disc (pass, (GsDisc){ gs_pass_to_pixel (pass, pose->origin), radius },
                       pass->theme->area, pass->theme->paper, 2);
}

const GsOverlayPainter gs_area_painter = {
  .shade = shade,
  .draw = { [GS_STAGE_OUTLINES] = draw_outline, [GS_STAGE_ORIGINS] = draw_origin },
};
