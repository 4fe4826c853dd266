/* Sight: the shadow on what cannot be seen, the line with what stops it, and the lines of cover. */
#include "paint/map/layers.h"
#include "paint/map/overlays.h"
#include "paint/map/sides.h"

#include <math.h>

#define LEAST_MARKED_SCALE 8
#define LEAST_SHADOW_ON_PICTURE 0.58
#define COVER_LINE_WIDTH 1.6

static void
shade (const GsPass *pass, GsShader *shader)
{
  GsColour shadow = pass->theme->shadow;

  if (pass->is_over_picture)
    shadow.alpha = fmax (shadow.alpha, LEAST_SHADOW_ON_PICTURE);
  gs_shader_tint (shader, pass->scene->cells[GS_OVERLAY_SIGHT], shadow);
}

/* A picture has shadows of its own. */
static void
draw_outline (const GsPass *pass)
{
  const GsLayer *unseen = pass->scene->cells[GS_OVERLAY_SIGHT];

  if (unseen == NULL || !pass->is_over_picture || pass->is_far)
    return;

  g_auto (GsSides) sides = gs_outline_find (pass, pass->bounded_box, gs_sampler_read_layer, unseen);

  gs_outline_stroke (&sides, pass, GS_OUTLINE_DASHED, pass->theme->ink, 1.6);
}

static void
draw_crossed (const GsPass *pass, const GArray *crossed)
{
  if (crossed == NULL)
    return;
  gs_pass_trace_cells (pass, (const GsCell *) crossed->data, crossed->len,
                       1 - fmin (5 / pass->viewport.scale, 0.25));
  gs_fill_preserve (pass->cr, gs_colour_with_alpha (pass->theme->sight, 0.16));
  gs_stroke (pass->cr, gs_colour_with_alpha (pass->theme->sight, 0.8), 1.2);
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
    gs_pass_trace_side (pass, ray->cell, ray->side);
  gs_pass_stroke_with_halo (pass, pass->theme->target, ray->side < 0 ? width : 2 * width);
}

static GsPoint
shift (GsPoint point, GsPoint by)
{
  return (GsPoint){ point.x + by.x, point.y + by.y };
}

void
gs_draw_cross (const GsPass *pass, GsPoint at, double size)
{
  const double radius = pass->marker_radius * size * 0.62;
  const double arm = radius * 0.36;

  gs_pass_draw_disc (pass, (GsDisc){ at, radius }, pass->theme->paper, pass->theme->target, 1.5);
  gs_pass_trace_line (pass, shift (at, (GsPoint){ -arm, -arm }), shift (at, (GsPoint){ arm, arm }));
  gs_pass_trace_line (pass, shift (at, (GsPoint){ arm, -arm }), shift (at, (GsPoint){ -arm, arm }));
  gs_stroke (pass->cr, pass->theme->target, radius * 0.26);
}

void
gs_draw_shelter_mark (const GsPass *pass, GsPoint at)
{
  const double radius = pass->marker_radius * 0.62;

  if (!gs_pass_is_near (pass, at, 2 * radius))
    return;
  gs_pass_draw_disc (pass, (GsDisc){ at, radius }, pass->theme->paper, pass->theme->ink, 1.5);
  cairo_arc (pass->cr, at.x, at.y, radius, 0, G_PI);
  gs_fill (pass->cr, pass->theme->ink);
}

void
gs_draw_ray (const GsPass *pass, GsPoint from, GsPoint end, GsPoint to)
{
  gs_pass_trace_line (pass, from, end);
  gs_pass_stroke_with_halo (pass, pass->theme->sight, 2.4);
  if (gs_point_distance (end, to) > 0)
    gs_pass_draw_dashes (pass, end, to, (GsDashes){ pass->theme->target, 2.4, 0.1, 6 });
}

static void
draw_sight (const GsPass *pass, const GsSight *sight)
{
  const GsPoint from = gs_pass_centre (pass, sight->ends[0]);
  const GsPoint to = gs_pass_centre (pass, sight->ends[1]);
  const double length = gs_point_distance (from, to);
  const GsSightRay *rays = sight->rays;
  const GsPoint ends[] = { rays[0].is_stopped ? gs_pass_to_pixel (pass, rays[0].at) : to,
                           rays[1].is_stopped ? gs_pass_to_pixel (pass, rays[1].at) : to };
  /* Both sides are shown, a little apart, when they fare differently. */
  const gboolean is_split =
      rays[0].is_stopped != rays[1].is_stopped || gs_point_distance (ends[0], ends[1]) > 1;
  const double gap = is_split && length > 0 ? 2.6 / length : 0;
  const GsPoint left = { (to.y - from.y) * gap, (from.x - to.x) * gap };
  const GsPoint asides[] = { left, { -left.x, -left.y } };

  if (pass->viewport.scale >= LEAST_MARKED_SCALE)
    {
      draw_crossed (pass, sight->crossed);
      draw_blocker (pass, &rays[0]);
      draw_blocker (pass, &rays[1]);
    }
  for (int i = 0; i <= is_split; i++)
    gs_draw_ray (pass, shift (from, asides[i]), shift (ends[i], asides[i]), shift (to, asides[i]));
  for (int i = 0; i <= is_split; i++)
    if (rays[i].is_stopped)
      gs_draw_cross (pass, shift (ends[i], (GsPoint){ asides[i].x * 3, asides[i].y * 3 }), 1);
}

/* Outlines the cell that gives partial cover, and marks the line just short of the target. */
static void
draw_shelter (const GsPass *pass, const GsSight *sight)
{
  const GsPoint from = gs_pass_centre (pass, sight->ends[0]);
  const GsPoint to = gs_pass_centre (pass, sight->ends[1]);
  const double before = fmax (pass->viewport.scale / 2, 2 * pass->marker_radius);

  gs_pass_trace_cells (pass, &sight->shelter.cell, 1, 1);
  gs_pass_stroke_with_halo (pass, pass->theme->ink, COVER_LINE_WIDTH);
  gs_draw_shelter_mark (
      pass, gs_point_between (to, from, fmin (before / gs_point_distance (from, to), 0.5)));
}

/* Whole as far as it is clear; then dashed past a piece, and dotted past what blocks it. */
static void
draw_cover_line (const GsPass *pass, GsPoint from, const GsCoverLine *line)
{
  const GsTheme *theme = pass->theme;
  const GsPoint to = gs_pass_to_pixel (pass, line->to);
  const GsPoint stop =
      line->fate == GS_COVER_LINE_CLEAR ? to : gs_pass_to_pixel (pass, line->stop.at);
  const GsDashes rest = line->fate == GS_COVER_LINE_BLOCKED
                            ? (GsDashes){ theme->target, 2, 0.1, 5 }
                            : (GsDashes){ theme->ink, COVER_LINE_WIDTH, 5, 9 };

  gs_pass_trace_line (pass, from, stop);
  gs_pass_stroke_with_halo (pass, rest.colour, COVER_LINE_WIDTH);
  if (line->fate != GS_COVER_LINE_CLEAR)
    gs_pass_draw_dashes (pass, stop, to, rest);
}

static void
draw_cover_dot (const GsPass *pass, GsPoint at, double radius, GsColour fill, GsColour rim)
{
  gs_pass_draw_disc (pass, (GsDisc){ gs_pass_to_pixel (pass, at), radius }, fill, rim,
                     COVER_LINE_WIDTH);
}

/* Each line has a cross where it is blocked, a ring where it meets a piece, or a dot where it
 * arrives. */
static void
draw_cover (const GsPass *pass, const GsCover *cover)
{
  const GsTheme *theme = pass->theme;

  for (int i = 0; i < cover->n_lines; i++)
    draw_cover_line (pass, gs_pass_to_pixel (pass, cover->from), &cover->lines[i]);
  for (const GsCoverLine *line = cover->lines; line < cover->lines + cover->n_lines; line++)
    if (line->fate == GS_COVER_LINE_BLOCKED)
      gs_draw_cross (pass, gs_pass_to_pixel (pass, line->stop.at), 0.7);
    else if (line->fate == GS_COVER_LINE_SCREENED)
      draw_cover_dot (pass, line->stop.at, 4, theme->paper, theme->ink);
    else
      draw_cover_dot (pass, line->to, 3.5, theme->ink, theme->paper);
  draw_cover_dot (pass, cover->from, 4.5, theme->start, theme->paper);
}

static void
draw_lines (const GsPass *pass)
{
  const GsSight *sight = pass->scene->sight;
  const gboolean is_marked = pass->viewport.scale >= LEAST_MARKED_SCALE;
  const GsCover *cover =
      is_marked && pass->map->cover_rule != GS_COVER_RULE_LEVELS ? pass->scene->cover : NULL;

  /* Where cover is the answer, its own lines tell it. */
  if (sight != NULL && (cover == NULL || !gs_cover_outranks_sight (pass->map, cover, sight)))
    draw_sight (pass, sight);
  if (sight != NULL && sight->shelter.is_stopped && is_marked)
    draw_shelter (pass, sight);
  if (cover != NULL)
    draw_cover (pass, cover);
}

const GsOverlayPainter gs_sight_painter = {
  .shade = shade,
  .draw = { [GS_STAGE_OUTLINES] = draw_outline, [GS_STAGE_LINES] = draw_lines },
};
