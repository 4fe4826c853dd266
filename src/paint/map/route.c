/* The markers, and the lines between them: the straight one and the route with its turns. */
#include "config.h"

#include "paint/map/layers.h"

#include "core/base/amount-text.h"
#include "paint/map/tokens.h"

#include <glib/gi18n.h>
#include <math.h>

static GsPoint
get_stop (const GsPass *pass, guint position)
{
  const GsCell cell = g_array_index (pass->stops, GsCell, position);
  const GsPlace *piece = gs_map_find_piece (pass->map, cell);

  return piece != NULL ? gs_footprint_locate (pass, piece->cell, piece->size)
                       : gs_pass_centre (pass, cell);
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

/* An edge is stored with one of its two cells, which may lie just outside the pass. */
static void
add_ways (const GsPass *pass, int side, GsLayer *crossed)
{
  const GsBox box = gs_box_grow (pass->box, 1);
  const int count = (int) gs_box_columns (box);
  g_autofree guint16 *ids = g_new (guint16, count);

  for (GsCell first = box.first; first.row <= box.last.row; first.row++)
    {
      gs_layer_get_run (pass->map->edges[side], first, count, ids);
      for (int i = 0; i < count; i++)
        if (ids[i] != 0 && gs_palette_get (pass->map->features, ids[i])->is_way)
          {
            const GsCell cell = { first.column + i, first.row };

            gs_layer_set (crossed, cell, 1);
            gs_layer_set (crossed, pass->tiling->neighbour (pass->tiling, cell, side), 1);
          }
    }
}

GsLayer *
gs_find_crossed_cells (const GsPass *pass)
{
  const GArray *route = pass->scene->route != NULL ? pass->scene->route->cells : NULL;
  GsLayer *crossed = gs_layer_new ();

  for (guint i = 0; route != NULL && i < route->len; i++)
    if (gs_box_contains (pass->box, g_array_index (route, GsCell, i)))
      gs_layer_set (crossed, g_array_index (route, GsCell, i), 1);
  for (int side = 0; side < pass->tiling->n_sides; side++)
    add_ways (pass, side, crossed);
  return crossed;
}

void
gs_draw_route (const GsPass *pass)
{
  const GsRoute *route = pass->scene->route;
  const GsTheme *theme = pass->theme;

  if (pass->scene->shown & GS_SHOW_MARKERS && pass->scene->sight == NULL)
    {
      const GsPoint start = get_stop (pass, 0);
      const GsPoint target = get_stop (pass, pass->stops->len - 1);
      const GsColour ink = gs_colour_with_alpha (theme->ink, theme->is_high_contrast ? 1 : 0.45);

      if (pass->is_over_picture)
        {
          gs_pass_trace_line (pass, start, target);
          gs_stroke (pass->cr, gs_colour_with_alpha (theme->paper, 0.7), 3.5);
        }
      gs_pass_draw_dashes (pass, start, target, (GsDashes){ ink, 1.3, 3.5, 8.5 });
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

/* It grows longer than @disc where @text needs that. Its corners' @rounding is 1 for a circle. */
static void
draw_badge (const GsPass *pass, const char *text, GsDisc disc, double rounding, GsColour fill,
            GsColour ink)
{
  if (!gs_pass_is_near (pass, disc.centre, 6 * disc.radius))
    return;

  const double width = gs_text_set (pass->layout, text, disc.radius * 1.2, PANGO_WEIGHT_BOLD).x;
  const GsPoint half = { fmax (disc.radius, width / 2 + disc.radius * 0.3), disc.radius };

  gs_trace_rounded_box (pass->cr, (GsPatch){ disc.centre, half }, disc.radius * rounding);
  gs_stroke_preserve (pass->cr, ink, 4);
  gs_fill (pass->cr, fill);
  gs_text_show (pass->cr, pass->layout, disc.centre, 0.5, ink);
}

static gboolean
touches_marker (const GsPoint *markers, guint count, GsPoint at, double reach)
{
  for (guint i = 0; i < count; i++)
    if (gs_point_distance (at, markers[i]) < reach)
      return TRUE;
  return FALSE;
}

void
gs_draw_turn_ends (const GsPass *pass)
{
  const GsRoute *route = pass->scene->route;

  if (route == NULL || route->itinerary == NULL || route->itinerary->len < 2)
    return;

  const double marker = pass->marker_radius;
  const double radius = fmax (marker * 0.64, 7 * pass->text_scale);
  const double pitch = (double) route->steps * pass->viewport.scale / route->itinerary->len;
  /* Where not every turn has room for a number, those that get one lie well apart. */
  const gint64 interval = pitch >= radius * 3.5 ? 1 : gs_text_choose_interval (pitch, radius * 7);
  const guint n_stops = pass->scene->shown & GS_SHOW_MARKERS ? pass->stops->len : 0;
  g_autofree GsPoint *stops = g_new (GsPoint, n_stops);

  for (guint i = 0; i < n_stops; i++)
    stops[i] = get_stop (pass, i);

  /* The last turn ends on the target. */
  for (guint i = 0; i + 1 < route->itinerary->len; i++)
    {
      const GsTurn *turn = &g_array_index (route->itinerary, GsTurn, i);
      GsPoint at = get_step (pass, route->cells, (guint) turn->last_step);

      if ((i + 1) % interval != 0 || !gs_pass_is_near (pass, at, 8 * marker))
        continue;
      /* One that ends on a waypoint perches on its marker. */
      if (touches_marker (stops, n_stops, at, pass->viewport.scale / 4))
        at = (GsPoint){ at.x + marker * 1.15, at.y - marker * 1.15 };
      else if (touches_marker (stops, n_stops, at, marker + radius))
        continue;

      g_autofree char *number = gs_amount_to_text (GS_WHOLE (turn->number));

      draw_badge (pass, number, (GsDisc){ at, radius }, 1, pass->theme->paper, pass->theme->accent);
    }
}

void
gs_draw_end_marker (const GsPass *pass, GsDisc at, gboolean is_start)
{
  const GsTheme *theme = pass->theme;

  if (is_start)
    /* Translators: the letter on the start's marker. */
    draw_badge (pass, pass->is_for_file ? "S" : C_ ("marker", "S"), at, 1, theme->start,
                theme->paper);
  else
    /* Translators: the letter on the target's marker. */
    draw_badge (pass, pass->is_for_file ? "T" : C_ ("marker", "T"), at, 1, theme->target,
                theme->paper);
}

void
gs_draw_markers (const GsPass *pass)
{
  GsDisc start = gs_marker_locate (pass, gs_stops_get_start (pass->stops));
  GsDisc target = gs_marker_locate (pass, gs_stops_get_target (pass->stops));

  if (!(pass->scene->shown & GS_SHOW_MARKERS))
    return;
  for (guint i = 1; i + 1 < pass->stops->len; i++)
    {
      g_autofree char *letters = gs_waypoint_to_display (i - 1);
      const GsDisc at = gs_marker_locate (pass, g_array_index (pass->stops, GsCell, i));

      draw_badge (pass, letters, (GsDisc){ at.centre, at.radius * 0.8 }, 0.4, pass->theme->accent,
                  pass->theme->paper);
    }

  /* Neither may hide the other. */
  if (gs_point_distance (start.centre, target.centre) < start.radius / 2)
    {
      const double nudge = start.radius * (start.centre.x <= target.centre.x ? 0.75 : -0.75);

      start.centre.x -= nudge;
      target.centre.x += nudge;
    }
  gs_draw_end_marker (pass, start, TRUE);
  gs_draw_end_marker (pass, target, FALSE);
}
