/* The markers, and the lines between them: the straight one and the route. */
#include "config.h"

#include "paint/map/layers.h"

#include "paint/map/tokens.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEAP_BOW 0.17 /* its height, as a share of its length */
#define LEAP_SEGMENT 5
#define MAX_LEAP_SEGMENTS 64

/* A parabola from the last of @points, which bows upward. */
static void
add_leap (const GsPass *pass, GArray *points, GsPoint to)
{
  const GsPoint from = g_array_index (points, GsPoint, points->len - 1);
  const GsPoint chord = gs_point_subtract (to, from);
  const double length = hypot (chord.x, chord.y);
  const double bow = copysign (4 * LEAP_BOW, chord.x + 0.01);
  const int count = gs_rect_contains (gs_rect_grow (pass->inside, length, length), to)
                        ? (int) fmin (length / LEAP_SEGMENT + 1, MAX_LEAP_SEGMENTS)
                        : 1;

  for (int i = 1; i <= count; i++)
    {
      const double share = (double) i / count;
      const double rise = bow * share * (1 - share);
      const GsPoint at = { from.x + chord.x * share + chord.y * rise,
                           from.y + chord.y * share - chord.x * rise };

      g_array_append_val (points, at);
    }
}

/* It touches each waypoint, even in the middle of a turn. */
static void
add_leaps (const GsPass *pass, const GArray *cells, GArray *points)
{
  const GsTurn *turn = &g_array_index (pass->scene->route->itinerary, GsTurn, 0);
  guint stop = 1;

  for (guint i = 1; i < cells->len; i++)
    {
      const gboolean is_stop = stop < pass->stops->len
                               && gs_cell_equal (g_array_index (cells, GsCell, i),
                                                 g_array_index (pass->stops, GsCell, stop));

      while (turn->last_step < i)
        turn++;
      if (is_stop || turn->last_step == i)
        add_leap (pass, points, gs_step_locate (pass, i));
      stop += is_stop;
    }
}

/* Through the cells that the route lists, or else the stops. A large piece's is from its middle. */
GArray *
gs_list_route_points (const GsPass *pass)
{
  const GsRoute *route = pass->scene->route;
  GArray *points = g_array_new (FALSE, FALSE, sizeof (GsPoint));

  if (route == NULL || route->outcome != GS_ROUTE_FOUND)
    return points;

  const GArray *cells = route->cells != NULL ? route->cells : pass->stops;
  const gboolean leaps = gs_scene_leaps (pass->scene) && !pass->is_far;
  /* Steps much shorter than the line is wide would only fray it. */
  const double least_step = pass->is_far ? 3 : 0;
  GsPoint pen = { INFINITY, INFINITY };

  for (guint i = 0; i < (leaps ? 1 : cells->len); i++)
    {
      const GsCell cell = g_array_index (cells, GsCell, i);
      const GsPoint next =
          gs_footprint_locate (pass, cell, gs_route_get_size_at (route, pass->map, cell));

      if (fabs (next.x - pen.x) + fabs (next.y - pen.y) < least_step && i + 1 < cells->len)
        continue;
      g_array_append_val (points, next);
      pen = next;
    }
  if (leaps)
    add_leaps (pass, cells, points);
  return points;
}

/* A step backward is hollow, and the way under a deck is dotted. */
static void
draw_strides (const GsPass *pass, double width)
{
  const GArray *strides = pass->scene->route->strides;
  const GsDashes dots = { pass->theme->paper, width * 0.7, 0.1, width * 1.5 };

  for (guint i = 0; i < strides->len; i++)
    {
      const GsStride *stride = &g_array_index (strides, GsStride, i);
      const gboolean was_under = i > 0 && stride[-1].is_under;

      if (!stride->is_backward && !stride->is_under && !was_under)
        continue;

      const GsPoint from = gs_step_locate (pass, i);
      const GsPoint to = gs_step_locate (pass, i + 1);
      const GsPoint middle = gs_point_between (from, to, 0.5);

      if (stride->is_backward)
        {
          gs_pass_trace_line (pass, from, to);
          gs_stroke_preserve (pass->cr, pass->theme->accent, width * 1.4);
          gs_stroke (pass->cr, pass->theme->paper, width * 0.55);
        }
      else
        gs_pass_draw_dashes (pass, was_under ? from : middle, stride->is_under ? to : middle, dots);
    }
}

/* An edge is stored with one of its two cells, which may lie just outside the pass. */
static void
add_ways (const GsPass *pass, guint layer, GsLayer *crossed)
{
  const int side = (int) (layer % GS_MAX_SIDES);
  const GsBox box = gs_box_grow (pass->box, 1);
  const int count = (int) gs_box_columns (box);
  g_autofree guint16 *ids = g_new (guint16, count);

  for (GsCell first = box.first; first.row <= box.last.row; first.row++)
    {
      gs_layer_get_run (pass->map->edges[layer], first, count, ids);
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
  const GsScene *scene = pass->scene;
  const GArray *route =
      scene->route != NULL && !gs_scene_leaps (scene) ? scene->route->cells : NULL;
  GsLayer *crossed = gs_layer_new ();

  for (guint i = 0; route != NULL && i < route->len; i++)
    if (gs_box_contains (pass->box, g_array_index (route, GsCell, i)))
      gs_layer_set (crossed, g_array_index (route, GsCell, i), 1);
  for (guint layer = 0; layer < pass->map->n_edge_layers; layer++)
    if (gs_layer_count (pass->map->edges[layer]) > 0)
      add_ways (pass, layer, crossed);
  return crossed;
}

void
gs_draw_route (const GsPass *pass)
{
  const GsRoute *route = pass->scene->route;
  const GsTheme *theme = pass->theme;
  g_autoptr (GArray) points = gs_list_route_points (pass);

  if (pass->scene->shown & GS_SHOW_MARKERS && pass->scene->sight == NULL)
    {
      const GsPoint start = gs_stop_locate (pass, gs_stops_get_start (pass->stops)).centre;
      const GsPoint target = gs_stop_locate (pass, gs_stops_get_target (pass->stops)).centre;
      const GsColour ink = gs_colour_with_alpha (theme->ink, theme->is_high_contrast ? 1 : 0.45);

      if (pass->is_over_picture)
        {
          gs_pass_trace_line (pass, start, target);
          gs_stroke (pass->cr, gs_colour_with_alpha (theme->paper, 0.7), 3.5);
        }
      gs_pass_draw_dashes (pass, start, target, (GsDashes){ ink, 1.3, 3.5, 8.5 });
    }
  if (points->len == 0)
    return;

  const GsPoint end = g_array_index (points, GsPoint, points->len - 1);
  const double width = CLAMP (1.8 + pass->viewport.scale * 0.045, 2.5, 8);

  for (guint i = 1; i < points->len; i++)
    gs_pass_trace_line (pass, g_array_index (points, GsPoint, i - 1),
                        g_array_index (points, GsPoint, i));

  /* No marker shows where it halts beside a piece. */
  if (route->ends_beside && gs_pass_is_near (pass, end, 4 * width))
    gs_trace_circle (pass->cr, end, width * 0.9);
  gs_pass_stroke_with_halo (pass, theme->accent, width);
  if (route->strides != NULL && !pass->is_far)
    draw_strides (pass, width);
}

void
gs_draw_end_marker (const GsPass *pass, GsDisc at, gboolean is_start)
{
  const GsTheme *theme = pass->theme;

  if (is_start)
    /* Translators: the letter on the start's marker. */
    gs_pass_draw_badge (pass, pass->is_for_file ? "S" : C_ ("marker", "S"), at, 1, theme->start,
                        theme->paper);
  else
    /* Translators: the letter on the target's marker. */
    gs_pass_draw_badge (pass, pass->is_for_file ? "T" : C_ ("marker", "T"), at, 1, theme->target,
                        theme->paper);
}

void
gs_draw_markers (const GsPass *pass)
{
  GsDisc start = gs_marker_locate (pass, 0);
  GsDisc target = gs_marker_locate (pass, pass->stops->len - 1);

  if (!(pass->scene->shown & GS_SHOW_MARKERS))
    return;
  for (guint i = 1; i + 1 < pass->stops->len; i++)
    {
      g_autofree char *letters = gs_waypoint_to_display (i - 1);
      const GsDisc at = gs_marker_locate (pass, i);

      gs_pass_draw_badge (pass, letters, (GsDisc){ at.centre, at.radius * 0.8 }, 0.4,
                          pass->theme->accent, pass->theme->paper);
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
