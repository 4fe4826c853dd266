/* An area of effect: its cells, the way that it is aimed, where it starts, and whom it catches. */
#include "paint/map/overlays.h"
#include "paint/map/sides.h"
#include "paint/map/teams.h"
#include "paint/map/tokens.h"

#define ORIGIN_RADIUS 5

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

/* A ring shows round each token that is caught. */
static void
draw_caught (const GsPass *pass)
{
  const GsScene *scene = pass->scene;

  if (scene->cells[GS_OVERLAY_AREA] == NULL || scene->area_pose == NULL || pass->is_far)
    return;

  g_autoptr (GArray) teams = gs_teams_list (pass->map);
  g_autoptr (GArray) caught = gs_area_list_pieces (pass->map, scene->area_shape, scene->area_pose,
                                                   scene->cells[GS_OVERLAY_AREA], GS_AREA_CAUGHT);

  for (guint i = 0; i < caught->len; i++)
    {
      const GsPlace *piece = &g_array_index (caught, GsPlace, i);
      const GsDisc token = gs_token_locate (pass, piece);
      const double width = CLAMP (token.radius * 0.2, 2.5, 5);

      if (!gs_pass_is_near (pass, token.centre, 2 * (token.radius + width)))
        continue;
      gs_team_trace_shape (pass->cr, gs_teams_choose_style (teams, piece->team), token.centre,
                           token.radius + width);
      gs_stroke_preserve (pass->cr, pass->theme->paper, width + 3);
      gs_stroke (pass->cr, pass->theme->area, width);
    }
}

static void
draw_origin (const GsPass *pass)
{
  const GsAreaPose *pose = pass->scene->area_pose;
  const double radius = CLAMP (pass->viewport.scale / 8, 2, ORIGIN_RADIUS);

  if (pose != NULL && !pass->is_far && !gs_token_is_centred_on (pass, pose->origin))
    gs_pass_draw_disc (pass, (GsDisc){ gs_pass_to_pixel (pass, pose->origin), radius },
                       pass->theme->area, pass->theme->paper, 2);
}

const GsOverlayPainter gs_area_painter = {
  .shade = shade,
  .draw = { [GS_STAGE_OUTLINES] = draw_outline,
            [GS_STAGE_NUMBERS] = draw_caught,
            [GS_STAGE_ORIGINS] = draw_origin },
};
