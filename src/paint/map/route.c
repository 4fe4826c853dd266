/* The markers, and the lines between them: the straight one and the route with its turns. */
#include "config.h"

#include "paint/map/layers.h"

#include "core/base/amount-text.h"
#include "paint/base/shapes.h"
#include "paint/map/tokens.h"

#include <glib/gi18n.h>
#include <math.h>

static GsPoint
get_stop (const GsPass *pass, guint position)
{
  const GsCell cell = g_array_index (pass->stops, GsCell, position);
  const GsPlace *piece = gs_map_find_piece (pass->map, cell);

  return piece != NULL ? gs_token_locate (pass, piece).centre : gs_pass_centre (pass, cell);
}

static GsDisc
get_marker (const GsPass *pass, guint position)
{
  return gs_marker_locate (pass, g_array_index (pass->stops, GsCell, position));
}

/* A large piece's route lists its own cell, but is drawn from its middle. */
static GsPoint
get_step (const GsPass *pass, const GArray *cells, guint position)
{
  return gs_footprint_locate (pass, g_array_index (cells, GsCell, position),
                              pass->scene->route->size);
}

static void
trace_cells (const GsPass *pass, const GArray *cells)
{
  /* Steps much shorter than the line is wide would only fray it. */
  const double least_step = pass->is_far ? 3 : 0;
  GsPoint pen = get_step (pass, cells, 0);

  for (guint i = 1; i < cells->len; i++)
    {
      const GsPoint next = get_step (pass, cells, i);

      if (fabs (next.x - pen.x) + fabs (next.y - pen.y) < least_step && i + 1 < cells->len)
        continue;
      gs_pass_trace_line (pass, pen, next);
      pen = next;
    }
}

GHashTable *
gs_find_route_cells (const GsPass *pass)
{
  const GArray *route = pass->scene->route != NULL ? pass->scene->route->cells : NULL;
  GHashTable *cells = g_hash_table_new (gs_cell_key_hash, gs_cell_key_equal);

  for (guint i = 0; route != NULL && i < route->len; i++)
    if (gs_box_contains (pass->box, g_array_index (route, GsCell, i)))
      g_hash_table_add (cells, &g_array_index (route, GsCell, i));
  return cells;
}

void
gs_draw_route (const GsPass *pass)
{
  const GsRoute *route = pass->scene->route;
  const GsTheme *theme = pass->theme;

  if (pass->scene->show_markers && pass->scene->sight == NULL)
    {
      const GsPoint start = get_stop (pass, 0);
      const GsPoint target = get_stop (pass, pass->stops->len - 1);

      if (pass->is_over_picture)
        {
          gs_pass_trace_line (pass, start, target);
          gs_pass_stroke (pass, gs_colour_with_alpha (theme->paper, 0.7), 3.5);
        }
      gs_set_source_colour (pass->cr,
                            gs_colour_with_alpha (theme->ink, theme->is_high_contrast ? 1 : 0.45));
      cairo_set_line_width (pass->cr, 1.3);
      gs_pass_draw_dashes (pass, start, target, 3.5, 8.5);
    }
  if (route == NULL || route->outcome != GS_ROUTE_FOUND)
    return;

  const GArray *cells = route->cells != NULL ? route->cells : pass->stops;
  const GsPoint end = get_step (pass, cells, cells->len - 1);
  const double width = CLAMP (1.8 + pass->viewport.scale * 0.045, 2.5, 8);

  /* No marker shows where it halts beside a piece. */
  trace_cells (pass, cells);
  if (route->ends_beside && gs_pass_is_near (pass, end, 4 * width))
    gs_trace_circle (pass->cr, end, width * 0.9);
  gs_pass_stroke_with_halo (pass, theme->accent, width);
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

/* GsPoint: where the markers that show are. */
static GArray *
locate_stops (const GsPass *pass)
{
  GArray *stops = g_array_new (FALSE, FALSE, sizeof (GsPoint));

  for (guint i = 0; pass->scene->show_markers && i < pass->stops->len; i++)
    {
      const GsPoint stop = get_stop (pass, i);

      g_array_append_val (stops, stop);
    }
  return stops;
}

static gboolean
touches_marker (const GArray *stops, GsPoint at, double reach)
{
  for (guint i = 0; i < stops->len; i++)
    if (gs_point_distance (at, g_array_index (stops, GsPoint, i)) < reach)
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

  const double marker = pass->marker_radius;
  const double radius = fmax (marker * 0.64, 7 * pass->text_scale);
  const GsWide interval = choose_interval (
      (double) route->steps * pass->viewport.scale / route->itinerary->len, radius * 3.5);
  g_autoptr (GArray) stops = locate_stops (pass);

  /* The last turn ends on the target. */
  for (guint i = 0; i + 1 < route->itinerary->len; i++)
    {
      const GsTurn *turn = &g_array_index (route->itinerary, GsTurn, i);
      GsPoint at = get_step (pass, route->cells, (guint) turn->last_step);

      if ((i + 1) % interval != 0 || !gs_pass_is_near (pass, at, 8 * marker))
        continue;
      /* One that ends on a waypoint perches on its marker. */
      if (touches_marker (stops, at, pass->viewport.scale / 4))
        at = (GsPoint){ at.x + marker * 1.15, at.y - marker * 1.15 };
      else if (touches_marker (stops, at, marker + radius))
        continue;

      g_autofree char *number = gs_amount_to_text (GS_WHOLE (turn->number));

      trace_badge (pass, number, at, radius, 1);
      finish_badge (pass, at, pass->theme->paper, pass->theme->accent, pass->theme->accent);
    }
}

static void
draw_marker (const GsPass *pass, const char *text, GsDisc at, GsColour colour, gboolean is_round)
{
  if (!gs_pass_is_near (pass, at.centre, 3 * at.radius))
    return;
  trace_badge (pass, text, at.centre, at.radius * (is_round ? 1 : 0.8), is_round ? 1 : 0.4);
  finish_badge (pass, at.centre, colour, pass->theme->paper, pass->theme->paper);
}

static void
draw_end_marker (const GsPass *pass, GsDisc at, gboolean is_start)
{
  if (is_start)
    /* Translators: the letter on the start's marker. */
    draw_marker (pass, pass->is_for_file ? "S" : C_ ("marker", "S"), at, pass->theme->start, TRUE);
  else
    /* Translators: the letter on the target's marker. */
    draw_marker (pass, pass->is_for_file ? "T" : C_ ("marker", "T"), at, pass->theme->target, TRUE);
}

void
gs_draw_end_marker (const GsPass *pass, GsPoint at, gboolean is_start)
{
  draw_end_marker (pass, (GsDisc){ at, pass->marker_radius }, is_start);
}

void
gs_draw_markers (const GsPass *pass)
{
  const guint last = pass->stops->len - 1;
  GsDisc start = get_marker (pass, 0);
  GsDisc target = get_marker (pass, last);

  if (!pass->scene->show_markers)
    return;
  for (guint i = 1; i < last; i++)
    {
      g_autofree char *letters = gs_waypoint_to_display (i - 1);

      draw_marker (pass, letters, get_marker (pass, i), pass->theme->accent, FALSE);
    }

  /* Neither may hide the other. */
  if (gs_point_distance (start.centre, target.centre) < start.radius / 2)
    {
      const double nudge = start.radius * (start.centre.x <= target.centre.x ? 0.75 : -0.75);

      start.centre.x -= nudge;
      target.centre.x += nudge;
    }
  draw_end_marker (pass, start, TRUE);
  draw_end_marker (pass, target, FALSE);
}
