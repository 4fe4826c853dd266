#include "paint/map/arrows.h"

#include "core/map/facing.h"
#include "core/map/pieces.h"
#include "paint/map/teams.h"
#include "paint/map/tokens.h"

#define LEAST_RADIUS 5.5
#define MAX_RADIUS 13

GsArrow
gs_arrow_make (const GsPass *pass, GsDisc owner, GsFacing facing)
{
  const GsPoint direction = gs_facing_to_vector (pass->map, facing);
  const double radius =
      CLAMP (pass->viewport.scale * 0.15, fmin (LEAST_RADIUS, owner.radius * 0.7), MAX_RADIUS);
  const double distance = owner.radius + radius * 0.9;

  return (GsArrow){ { { owner.centre.x + direction.x * distance,
                        owner.centre.y + direction.y * distance },
                      radius },
                    direction };
}

GsArrow
gs_arrow_locate (const GsPass *pass, GsCell cell)
{
  return gs_arrow_make (pass, gs_stop_locate (pass, cell), gs_scene_get_facing (pass->scene, cell));
}

gboolean
gs_arrow_is_shown (const GsPass *pass, GsCell cell)
{
  if (!gs_scene_has_facing (pass->scene) || !gs_map_contains (pass->map, cell))
    return FALSE;

  const GsPlace *piece = gs_map_find_piece (pass->map, cell);
  const GsFootprint body = gs_map_get_footprint (pass->map, cell);

  return (piece != NULL && piece->facing != GS_FACING_ANY)
         || (pass->scene->shown & GS_SHOW_MARKERS
             && gs_footprint_contains (&body, gs_stops_get_start (pass->stops)));
}

void
gs_arrow_trace (cairo_t *cr, GsArrow arrow)
{
  /* Along the direction, and across it. */
  static const GsPoint corners[] = { { 1.15, 0 }, { -0.75, 0.75 }, { -0.3, 0 }, { -0.75, -0.75 } };
  const GsPoint along = { arrow.direction.x * arrow.head.radius,
                          arrow.direction.y * arrow.head.radius };

  cairo_new_sub_path (cr);
  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    cairo_line_to (cr, arrow.head.centre.x + corners[i].x * along.x - corners[i].y * along.y,
                   arrow.head.centre.y + corners[i].x * along.y + corners[i].y * along.x);
  cairo_close_path (cr);
}

void
gs_arrow_draw (const GsPass *pass, GsArrow arrow, GsColour colour, gboolean is_hollow)
{
  const double width = CLAMP (arrow.head.radius * 0.2, 1, 2);

  if (!gs_pass_is_near (pass, arrow.head.centre, 2 * MAX_RADIUS))
    return;
  gs_arrow_trace (pass->cr, arrow);
  gs_stroke_preserve (pass->cr, pass->theme->paper, width * 2.8);
  gs_fill_preserve (pass->cr, is_hollow ? pass->theme->paper : colour);
  gs_stroke (pass->cr, colour, width);
}

/* @piece is NULL for a start that is none. */
static GsColour
get_colour (const GsPass *pass, const GArray *teams, const GsPlace *piece)
{
  return piece != NULL
             ? gs_team_get_colour (gs_teams_choose_style (teams, piece->team), pass->theme)
             : pass->theme->start;
}

static void
draw_arrow (const GsPass *pass, const GArray *teams, GsCell cell)
{
  gs_arrow_draw (pass, gs_arrow_locate (pass, cell),
                 get_colour (pass, teams, gs_map_find_piece (pass->map, cell)),
                 gs_scene_get_given_facing (pass->scene, cell) == GS_FACING_ANY);
}

void
gs_draw_arrow_of (const GsPass *pass, GsCell cell)
{
  g_autoptr (GArray) teams = gs_teams_list (pass->map);

  draw_arrow (pass, teams, cell);
}

void
gs_draw_arrows (const GsPass *pass)
{
  if (!gs_scene_has_facing (pass->scene))
    return;

  const GsCell start = gs_stops_get_start (pass->stops);
  const GsPlace *mover = gs_map_find_piece (pass->map, start);
  g_autoptr (GArray) pieces = gs_places_list_pieces (pass->map->places);
  g_autoptr (GArray) teams = gs_teams_list (pass->map);

  for (guint i = 0; i < pieces->len; i++)
    {
      const GsPlace *piece = &g_array_index (pieces, GsPlace, i);

      if (piece->facing != GS_FACING_ANY && gs_map_contains (pass->map, piece->cell)
          && gs_box_contains (gs_box_grow (pass->box, 2 * GS_MAX_PIECE_SIZE), piece->cell))
        gs_arrow_draw (pass, gs_arrow_make (pass, gs_token_locate (pass, piece), piece->facing),
                       get_colour (pass, teams, piece), FALSE);
    }

  /* Only the start has an arrow without a piece, or without a facing of its own. */
  if ((mover == NULL || mover->facing == GS_FACING_ANY) && gs_arrow_is_shown (pass, start))
    draw_arrow (pass, teams, start);
}
