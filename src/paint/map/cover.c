/* The lines that decided cover: whole with a dot where they arrive, dashed from a ring where they
 * meet a piece, and dotted from a cross where they are blocked. */
#include "paint/base/shapes.h"
#include "paint/map/layers.h"

#define LEAST_SCALE 8
#define LINE_WIDTH 1.6
#define MARK_SIZE 0.7 /* beside the cross on the line of sight */

static void
draw_dot (const GsPass *pass, GsPoint at, double radius, GsColour fill, GsColour rim)
{
  if (!gs_pass_is_near (pass, at, 2 * radius))
    return;
  gs_trace_circle (pass->cr, at, radius);
  gs_set_source_colour (pass->cr, fill);
  cairo_fill_preserve (pass->cr);
  gs_pass_stroke (pass, rim, LINE_WIDTH);
}

static void
draw_line (const GsPass *pass, GsPoint from, const GsCoverLine *line)
{
  const GsPoint to = gs_pass_to_pixel (pass, line->to);
  const GsPoint stop =
      line->fate == GS_COVER_LINE_CLEAR ? to : gs_pass_to_pixel (pass, line->stop.at);
  const gboolean is_blocked = line->fate == GS_COVER_LINE_BLOCKED;
  const GsColour colour = is_blocked ? pass->theme->target : pass->theme->ink;

  gs_pass_trace_line (pass, from, stop);
  gs_pass_stroke_with_halo (pass, colour, LINE_WIDTH);
  if (line->fate == GS_COVER_LINE_CLEAR)
    return;
  gs_set_source_colour (pass->cr, colour);
  cairo_set_line_width (pass->cr, is_blocked ? 2 : LINE_WIDTH);
  gs_pass_draw_dashes (pass, stop, to, is_blocked ? 0.1 : 5, is_blocked ? 5 : 9);
}

static void
draw_mark (const GsPass *pass, const GsCoverLine *line)
{
  const GsTheme *theme = pass->theme;
  GsPass small = *pass;

  small.marker_radius *= MARK_SIZE;
  if (line->fate == GS_COVER_LINE_BLOCKED)
    gs_draw_cross (&small, gs_pass_to_pixel (pass, line->stop.at));
  else if (line->fate == GS_COVER_LINE_SCREENED)
    draw_dot (pass, gs_pass_to_pixel (pass, line->stop.at), 4, theme->paper, theme->ink);
  else
    draw_dot (pass, gs_pass_to_pixel (pass, line->to), 3.5, theme->ink, theme->paper);
}

gboolean
gs_pass_shows_cover (const GsPass *pass)
{
  return pass->scene->cover != NULL && pass->viewport.scale >= LEAST_SCALE;
}

void
gs_draw_cover (const GsPass *pass)
{
  const GsCover *cover = pass->scene->cover;

  if (!gs_pass_shows_cover (pass))
    return;

  const GsPoint from = gs_pass_to_pixel (pass, cover->from);

  for (int i = 0; i < cover->n_lines; i++)
    draw_line (pass, from, &cover->lines[i]);
  for (int i = 0; i < cover->n_lines; i++)
    draw_mark (pass, &cover->lines[i]);
  draw_dot (pass, from, 4.5, pass->theme->start, pass->theme->paper);
}
