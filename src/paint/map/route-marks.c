#include "config.h"

#include "paint/map/route-marks.h"

#include "core/base/amount-text.h"
#include "core/map/facing.h"
#include "paint/map/arrows.h"
#include "paint/map/tokens.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEAST_PIVOT_SCALE 14
#define LEAST_WORDED_SCALE 22
#define MARGIN 200 /* nothing further from the viewport reaches into it */

static gboolean
is_in_view (const GsPass *pass, GsPoint at)
{
  return gs_rect_contains (gs_rect_grow (pass->inside, MARGIN, MARGIN), at);
}

static void
add (GArray *marks, GsRouteMarkKind kind, guint position, GsPatch patch)
{
  g_array_append_vals (marks, &(GsRouteMark){ kind, position, patch }, 1);
}

static GsPoint
go_toward (GsPoint from, double angle, double distance)
{
  return (GsPoint){ from.x + cos (angle) * distance, from.y + sin (angle) * distance };
}

static double
get_angle (const GsPass *pass, GsFacing facing)
{
  const GsPoint vector = gs_facing_to_vector (pass->map, facing);

  return atan2 (vector.y, vector.x);
}

/* A fan of one blade for each side, from the old facing to the new. Angles run clockwise. */
typedef struct
{
  GsDisc disc;
  double inner; /* the radius of what it turns round */
  double from;
  double sweep;
  int n_sides;
} Pivot;

static Pivot
make_pivot (const GsPass *pass, guint position)
{
  const GsRoute *route = pass->scene->route;
  const GsStride *stride = &g_array_index (route->strides, GsStride, position);
  const double sweep = 2 * G_PI * stride->sides_turned / gs_map_count_facings (pass->map);
  const double scale = pass->viewport.scale;
  const double inner = position == 0
                           ? gs_stop_locate (pass, gs_stops_get_start (pass->stops)).radius
                           : pass->marker_radius * 0.8;

  return (Pivot){ { gs_step_locate (pass, position), fmax (scale * 0.58, inner + scale * 0.3) },
                  inner,
                  get_angle (pass, stride->facing) - sweep,
                  sweep,
                  ABS (stride->sides_turned) };
}

static void
add_pivot (const GsPass *pass, GArray *marks, guint position)
{
  const Pivot pivot = make_pivot (pass, position);
  const double half = pivot.disc.radius * (pivot.n_sides > 1 ? 0.7 : 0.45);
  const GsPoint middle =
      go_toward (pivot.disc.centre, pivot.from + pivot.sweep / 2, pivot.disc.radius * 0.6);

  add (marks, GS_ROUTE_MARK_PIVOT, position, (GsPatch){ middle, { half, half } });
}

static void
trace_arc (cairo_t *cr, GsDisc disc, double one_end, double other_end)
{
  cairo_arc (cr, disc.centre.x, disc.centre.y, disc.radius, fmin (one_end, other_end),
             fmax (one_end, other_end));
}

/* They start clear of what is in the middle of the cell. */
static void
draw_blades (const GsPass *pass, Pivot pivot)
{
  const GsDisc disc = pivot.disc;
  const double blade = pivot.sweep / pivot.n_sides;
  const double gap = 1.2 / disc.radius;

  for (int side = 0; side < pivot.n_sides; side++)
    {
      const double from = pivot.from + blade * side;
      const double least = fmin (from, from + blade) + gap;
      const double most = fmax (from, from + blade) - gap;

      cairo_new_sub_path (pass->cr);
      trace_arc (pass->cr, disc, least, most);
      cairo_arc_negative (pass->cr, disc.centre.x, disc.centre.y, pivot.inner, most, least);
      cairo_close_path (pass->cr);
    }
  gs_stroke_preserve (pass->cr, gs_colour_with_alpha (pass->theme->paper, 0.9), 1.5);
  gs_fill (pass->cr, gs_colour_with_alpha (
                         gs_colour_mix (pass->theme->paper, pass->theme->accent, 0.3), 0.9));
}

static void
draw_pivot (const GsPass *pass, guint position)
{
  const Pivot pivot = make_pivot (pass, position);
  const GsDisc disc = pivot.disc;
  const double sign = copysign (1, pivot.sweep);
  const double head = CLAMP (pass->viewport.scale * 0.13, 3, 10);
  /* The head stops short of the route's line. */
  const double end = pivot.from + pivot.sweep - sign * 1.65 * head / disc.radius;
  const GsArrow arrow = { .head = { go_toward (disc.centre, end, disc.radius), head },
                          .direction = go_toward ((GsPoint){ 0, 0 }, end + sign * G_PI_2, 1) };

  draw_blades (pass, pivot);
  trace_arc (pass->cr, disc, pivot.from, end);
  gs_pass_stroke_with_halo (pass, pass->theme->accent,
                            CLAMP (pass->viewport.scale * 0.05, 1.4, 3.5));
  gs_arrow_trace (pass->cr, arrow);
  gs_fill_preserve (pass->cr, pass->theme->accent);
  gs_stroke (pass->cr, pass->theme->accent, 0.8);
}

/* Returns half the size of its label. */
static GsPoint
set_word (const GsPass *pass, GsRouteMarkKind kind)
{
  /* Translators: written on the map beside a step backward, and one beneath a bridge. */
  const char *word = kind == GS_ROUTE_MARK_BACK ? N_ ("backs") : N_ ("under");
  const double size = CLAMP (pass->viewport.scale * 0.22, 9.5, 14) * pass->text_scale;
  const double width = gs_text_set (pass->layout, gs_text_translate (word, pass->is_for_file), size,
                                    PANGO_WEIGHT_BOLD)
                           .x;

  return (GsPoint){ width / 2 + size * 0.4, size * 0.7 };
}

/* Beside the step: its middle, or where it ends under a deck. */
static void
add_word (const GsPass *pass, GArray *marks, GsRouteMarkKind kind, guint position)
{
  const GsPoint from = gs_step_locate (pass, position);
  const GsPoint to = gs_step_locate (pass, position + 1);
  const GsPoint half = set_word (pass, kind);
  const double across =
      atan2 (to.y - from.y, to.x - from.x) + (kind == GS_ROUTE_MARK_BACK ? G_PI_2 : -G_PI_2);
  const double gap =
      fabs (cos (across)) * half.x + fabs (sin (across)) * half.y + pass->marker_radius * 0.45;
  const GsPoint beside = kind == GS_ROUTE_MARK_BACK ? gs_point_between (from, to, 0.5) : to;

  add (marks, kind, position, (GsPatch){ go_toward (beside, across, gap), half });
}

static void
add_strides (const GsPass *pass, GArray *marks)
{
  const GArray *strides = pass->scene->route->strides;
  const gboolean has_words = pass->viewport.scale >= LEAST_WORDED_SCALE;
  GsStride before = { 0 };

  for (guint i = 0; i < strides->len; i++)
    {
      const GsStride stride = g_array_index (strides, GsStride, i);

      if ((stride.sides_turned != 0 || stride.is_backward || stride.is_under)
          && is_in_view (pass, gs_step_locate (pass, i)))
        {
          if (stride.sides_turned != 0)
            add_pivot (pass, marks, i);
          if (has_words && stride.is_backward && !before.is_backward)
            add_word (pass, marks, GS_ROUTE_MARK_BACK, i);
          if (has_words && stride.is_under && !before.is_under)
            add_word (pass, marks, GS_ROUTE_MARK_UNDER, i);
        }
      before = stride;
    }
}

static gboolean
touches_marker (const GsPoint *markers, guint count, GsPoint at, double reach)
{
  for (guint i = 0; i < count; i++)
    if (gs_point_distance (at, markers[i]) < reach)
      return TRUE;
  return FALSE;
}

/* Turns that are spent on turning end where the one before did, and share its badge. */
static guint
find_first_on_spot (const GArray *itinerary, guint position)
{
  const gint64 step = g_array_index (itinerary, GsTurn, position).last_step;

  while (position > 0 && g_array_index (itinerary, GsTurn, position - 1).last_step == step)
    position--;
  return position;
}

/* Across from the fan of its pivot. */
static GsPoint
perch_on_start (const GsPass *pass, double radius)
{
  const Pivot pivot = make_pivot (pass, 0);
  const GsDisc start = gs_stop_locate (pass, gs_stops_get_start (pass->stops));

  return go_toward (start.centre, pivot.from + pivot.sweep / 2 + G_PI, start.radius + radius + 2);
}

static void
add_turn_ends (const GsPass *pass, GArray *marks)
{
  const GsRoute *route = pass->scene->route;
  const double marker = pass->marker_radius;
  const double radius = fmax (marker * 0.64, 7 * pass->text_scale);
  const double pitch = (double) route->steps * pass->viewport.scale / route->itinerary->len;
  /* Where not every turn has room for a number, those that get one lie well apart. */
  const gint64 interval = fmax (pitch, pass->viewport.scale) >= radius * 3.5
                              ? 1
                              : gs_text_choose_interval (pitch, radius * 7);
  const guint n_stops = pass->scene->shown & GS_SHOW_MARKERS ? pass->stops->len : 0;
  g_autofree GsPoint *stops = g_new (GsPoint, n_stops);

  for (guint i = 0; i < n_stops; i++)
    stops[i] = gs_stop_locate (pass, g_array_index (pass->stops, GsCell, i)).centre;

  /* The last turn ends on the target. */
  for (guint i = 0; i + 1 < route->itinerary->len; i++)
    {
      const GsTurn *turn = &g_array_index (route->itinerary, GsTurn, i);
      GsPoint at = gs_step_locate (pass, (guint) turn->last_step);

      if ((i + 1) % interval != 0 || !is_in_view (pass, at)
          || (i + 2 < route->itinerary->len && turn[1].last_step == turn->last_step))
        continue;
      if (turn->last_step == 0 && route->first_facing != GS_FACING_ANY)
        at = perch_on_start (pass, radius);
      /* One that ends on a waypoint perches on its marker. */
      else if (touches_marker (stops, n_stops, at, pass->viewport.scale / 4))
        at = (GsPoint){ at.x + marker * 1.15, at.y - marker * 1.15 };
      else if (touches_marker (stops, n_stops, at, marker + radius))
        continue;
      add (marks, GS_ROUTE_MARK_TURN_END, i, (GsPatch){ at, { radius, radius } });
    }
}

static void
trace_stop_sign (cairo_t *cr, GsDisc disc)
{
  cairo_new_sub_path (cr);
  for (int corner = 0; corner < 8; corner++)
    {
      const GsPoint at = go_toward (disc.centre, (corner + 0.5) * G_PI_4, disc.radius);

      cairo_line_to (cr, at.x, at.y);
    }
  cairo_close_path (cr);
}

/* A turn that was cut short has its number on a stop sign. */
static void
draw_turn_end (const GsPass *pass, const GsRouteMark *mark)
{
  const GArray *itinerary = pass->scene->route->itinerary;
  const GsTurn *first =
      &g_array_index (itinerary, GsTurn, find_first_on_spot (itinerary, mark->position));
  const GsTurn *last = &g_array_index (itinerary, GsTurn, mark->position);
  const GsDisc disc = { mark->patch.centre, mark->patch.half_size.y };
  g_autofree char *from = gs_amount_to_text (GS_WHOLE (first->number));
  g_autofree char *to = gs_amount_to_text (GS_WHOLE (last->number));
  g_autofree char *text = g_strjoin ("–", from, first != last ? to : NULL, NULL);
  const GsTheme *theme = pass->theme;

  if (first->halt.kind == GS_HALT_FREE)
    {
      gs_pass_draw_badge (pass, text, disc, 1, theme->paper, theme->accent);
      return;
    }

  const double width = gs_text_set (pass->layout, text, disc.radius * 1.3, PANGO_WEIGHT_BOLD).x;

  trace_stop_sign (pass->cr, (GsDisc){ disc.centre, fmax (disc.radius * 1.3, width * 0.7) });
  gs_stroke_preserve (pass->cr, theme->ink, 5.5);
  gs_stroke_preserve (pass->cr, theme->paper, 3);
  gs_fill (pass->cr, theme->ink);
  gs_text_show (pass->cr, pass->layout, disc.centre, 0.5, theme->paper);
}

static GsArrow
make_last_arrow (const GsPass *pass)
{
  const GsRoute *route = pass->scene->route;
  const GsDisc end = route->ends_beside || route->size > 1
                         ? (GsDisc){ gs_step_locate (pass, (guint) route->steps),
                                     pass->marker_radius * (route->ends_beside ? 0.6 : 1) }
                         : gs_stop_locate (pass, gs_stops_get_target (pass->stops));

  return gs_arrow_make (pass, end, route->facing);
}

GArray *
gs_route_marks_list (const GsPass *pass)
{
  const GsRoute *route = pass->scene->route;
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (GsRouteMark));

  if (route == NULL || route->itinerary == NULL || route->steps == 0)
    return marks;
  if (pass->viewport.scale >= LEAST_PIVOT_SCALE)
    add_strides (pass, marks);
  if (route->itinerary->len > 1)
    add_turn_ends (pass, marks);
  if (route->facing != GS_FACING_ANY)
    {
      const GsDisc head = make_last_arrow (pass).head;

      add (marks, GS_ROUTE_MARK_FACING, 0, (GsPatch){ head.centre, { head.radius, head.radius } });
    }
  return marks;
}

static void
draw_mark (const GsPass *pass, const GsRouteMark *mark)
{
  const GsTheme *theme = pass->theme;

  switch (mark->kind)
    {
    case GS_ROUTE_MARK_PIVOT:
      draw_pivot (pass, mark->position);
      break;
    case GS_ROUTE_MARK_BACK:
    case GS_ROUTE_MARK_UNDER:
      set_word (pass, mark->kind);
      gs_pass_draw_label (pass, mark->patch, mark->patch.half_size.y, theme->paper, theme->accent,
                          theme->accent);
      break;
    case GS_ROUTE_MARK_TURN_END:
      draw_turn_end (pass, mark);
      break;
    case GS_ROUTE_MARK_FACING:
      gs_arrow_draw (pass, make_last_arrow (pass), theme->accent, FALSE);
      break;
    }
}

void
gs_route_marks_draw (const GsPass *pass, const GArray *marks, gboolean is_under_line)
{
  for (guint i = 0; i < marks->len; i++)
    {
      const GsRouteMark *mark = &g_array_index (marks, GsRouteMark, i);

      if ((mark->kind == GS_ROUTE_MARK_PIVOT) == is_under_line
          && gs_pass_is_near (pass, mark->patch.centre, 6 * mark->patch.half_size.x))
        draw_mark (pass, mark);
    }
}
