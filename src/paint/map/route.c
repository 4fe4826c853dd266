/* The markers, and the lines between them: the straight one and the route with its turns. */
#include "config.h"

#include "paint/map/layers.h"

#include "core/amount-text.h"
#include "paint/map/shapes.h"

#include <glib/gi18n.h>
#include <math.h>

static GsPoint
get_stop (const GsPass *pass, guint position)
{
  return gs_pass_centre (pass, g_array_index (pass->map->stops, GsCell, position));
}

static void
trace_cells (const GsPass *pass, const GArray *cells)
{
  /* Steps much shorter than the line is wide would only fray it. */
  const double least_step = pass->is_far ? 3 : 0;
  GsPoint pen = gs_pass_centre (pass, g_array_index (cells, GsCell, 0));

  for (guint i = 1; i < cells->len; i++)
    {
      const GsPoint next = gs_pass_centre (pass, g_array_index (cells, GsCell, i));

      if (fabs (next.x - pen.x) + fabs (next.y - pen.y) < least_step && i + 1 < cells->len)
        continue;
      gs_pass_trace_line (pass, pen, next);
      pen = next;
    }
}

void
gs_draw_route (const GsPass *pass)
{
  const GsRoute *route = pass->scene->route;
  const GsTheme *theme = pass->theme;

  if (pass->scene->show_markers && pass->scene->sight == NULL)
    {
      const GsPoint start = get_stop (pass, 0);
      const GsPoint target = get_stop (pass, pass->map->stops->len - 1);

      if (pass->map->picture.file != NULL)
        {
          gs_pass_trace_line (pass, start, target);
          gs_pass_stroke (pass, gs_colour_with_alpha (theme->paper, 0.7), 3.5);
        }
      gs_set_source_colour (pass->cr,
                            gs_colour_with_alpha (theme->ink, theme->is_high_contrast ? 1 : 0.7));
      cairo_set_line_width (pass->cr, 1.3);
      gs_pass_draw_dashes (pass, start, target, 3.5, 8.5);
    }
  if (route == NULL || route->outcome != GS_ROUTE_FOUND)
    return;
  trace_cells (pass, route->cells != NULL ? route->cells : pass->map->stops);
  gs_pass_stroke_with_halo (pass, theme->accent,
                            CLAMP (1.8 + pass->viewport.scale * 0.045, 2.5, 8));
}

/* Fills the path, with a rim, and writes @text on it. */
static void
finish_badge (const GsPass *pass, GsPoint at, GsColour fill, GsColour rim, GsColour ink)
{
  gs_set_source_colour (pass->cr, rim);
  cairo_set_line_width (pass->cr, 4);
  cairo_stroke_preserve (pass->cr);
  gs_set_source_colour (pass->cr, fill);
  cairo_fill (pass->cr);
  gs_text_show (pass->cr, pass->layout, at, 0.5, ink);
}

/* Sets the badge's text, and traces a shape that is long enough for it. */
static void
trace_badge (const GsPass *pass, const char *text, GsPoint at, double radius, double rounding)
{
  const double width = gs_text_set (pass->layout, text, radius * 1.2, PANGO_WEIGHT_BOLD).x;
  const double half = fmax (radius, width / 2 + radius * 0.3);

  gs_trace_rounded_box (pass->cr, (GsPoint){ at.x - half, at.y - radius },
                        (GsPoint){ at.x + half, at.y + radius }, radius * rounding);
}

static gboolean
touches_marker (const GsPass *pass, GsPoint at, double reach)
{
  for (guint i = 0; pass->scene->show_markers && i < pass->map->stops->len; i++)
    if (gs_point_distance (at, get_stop (pass, i)) < reach)
      return TRUE;
  return FALSE;
}

/* Where turns are short on screen, only every 2nd, 5th, 10th and so on is numbered. */
static GsWide
choose_interval (double pixels_per_turn, double least_gap)
{
  static const int factors[] = { 1, 2, 5 };
  GsWide decade = 1;

  for (int i = 0;; i++)
    {
      const GsWide interval = decade * factors[i % 3];

      if ((double) interval * pixels_per_turn >= least_gap * (i == 0 ? 1 : 2) || i > 90)
        return interval;
      decade *= i % 3 == 2 ? 10 : 1;
    }
}

void
gs_draw_turn_ends (const GsPass *pass)
{
  const GsRoute *route = pass->scene->route;

  if (route == NULL || route->itinerary == NULL || route->itinerary->len < 2)
    return;

  const double marker = gs_painter_get_marker_radius (&pass->viewport);
  const double radius = fmax (marker * 0.64, 7);
  const GsWide interval = choose_interval (
      (double) route->steps * pass->viewport.scale / route->itinerary->len, radius * 3.5);

  /* The last turn ends on the target. */
  for (guint i = 0; i + 1 < route->itinerary->len; i++)
    {
      const GsTurn *turn = &g_array_index (route->itinerary, GsTurn, i);
      GsPoint at = gs_pass_centre (pass, g_array_index (route->cells, GsCell, turn->last_step));

      if ((i + 1) % interval != 0 || !gs_pass_is_near (pass, at, 8 * marker))
        continue;
      /* One that ends on a waypoint perches on its marker. */
      if (touches_marker (pass, at, pass->viewport.scale / 4))
        at = (GsPoint){ at.x + marker * 1.15, at.y - marker * 1.15 };
      else if (touches_marker (pass, at, marker + radius))
        continue;

      g_autofree char *number = gs_amount_to_text (GS_WHOLE (turn->number));

      trace_badge (pass, number, at, radius, 1);
      finish_badge (pass, at, pass->theme->paper, pass->theme->accent, pass->theme->accent);
    }
}

static void
draw_marker (const GsPass *pass, const char *text, GsPoint at, GsColour colour, gboolean is_round)
{
  const double radius = gs_painter_get_marker_radius (&pass->viewport);

  if (!gs_pass_is_near (pass, at, 3 * radius))
    return;
  trace_badge (pass, text, at, radius * (is_round ? 1 : 0.8), is_round ? 1 : 0.4);
  finish_badge (pass, at, colour, pass->theme->paper, pass->theme->paper);
}

void
gs_draw_markers (const GsPass *pass)
{
  const guint last = pass->map->stops->len - 1;
  const double radius = gs_painter_get_marker_radius (&pass->viewport);
  GsPoint start = get_stop (pass, 0);
  GsPoint target = get_stop (pass, last);

  if (!pass->scene->show_markers)
    return;
  for (guint i = 1; i < last; i++)
    {
      g_autofree char *letters = gs_waypoint_to_display (i - 1);

      draw_marker (pass, letters, get_stop (pass, i), pass->theme->accent, FALSE);
    }

  /* Neither may hide the other. */
  if (gs_point_distance (start, target) < radius / 2)
    {
      const double nudge = radius * (start.x <= target.x ? 0.75 : -0.75);

      start.x -= nudge;
      target.x += nudge;
    }
  /* Translators: the letter on the start's marker. */
  draw_marker (pass, pass->is_for_file ? "S" : C_ ("marker", "S"), start, pass->theme->start, TRUE);
  /* Translators: the letter on the target's marker. */
  draw_marker (pass, pass->is_for_file ? "T" : C_ ("marker", "T"), target, pass->theme->target,
               TRUE);
}
