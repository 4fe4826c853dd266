/* What stands on and beside the route's line. */
#include "config.h"

#include "paint/map/layers.h"

#include "core/base/amount-text.h"
#include "core/map/facing.h"
#include "paint/map/arrows.h"
#include "paint/map/tokens.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEAST_PIVOT_SCALE 14
#define LEAST_WORDED_SCALE 22
#define MARGIN 200       /* nothing further from the viewport reaches into it */
#define MAX_PATCHES 2000 /* past this many, there is no room left for names anyway */

/* Whether a mark at @at matters, even if only to the names in another part of the viewport. */
static gboolean
is_in_view (const GsPass *pass, GsPoint at)
{
  return gs_rect_contains (gs_rect_grow (pass->inside, MARGIN, MARGIN), at);
}

/* Returns whether it may reach into the part that is being drawn. */
static gboolean
take_room (const GsPass *pass, GArray *patches, GsPatch patch)
{
  if (patches->len < MAX_PATCHES)
    g_array_append_val (patches, patch);
  return gs_pass_is_near (pass, patch.centre, 6 * patch.half_size.x);
}

/* Those of the route, or none below @least_scale. */
static guint
count_strides (const GsPass *pass, double least_scale)
{
  const GsRoute *route = pass->scene->route;

  return route != NULL && route->strides != NULL && pass->viewport.scale >= least_scale
             ? route->strides->len
             : 0;
}

static GsPoint
go_toward (GsPoint from, double angle, double distance)
{
  return (GsPoint){ from.x + cos (angle) * distance, from.y + sin (angle) * distance };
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
  const GsPoint facing = gs_facing_to_vector (pass->map, stride->facing);
  const double sweep = 2 * G_PI * stride->sides_turned / gs_map_count_facings (pass->map);
  const double scale = pass->viewport.scale;
  const double inner = position == 0
                           ? gs_stop_locate (pass, gs_stops_get_start (pass->stops)).radius
                           : pass->marker_radius * 0.8;

  return (Pivot){ { gs_step_locate (pass, position), fmax (scale * 0.58, inner + scale * 0.3) },
                  inner,
                  atan2 (facing.y, facing.x) - sweep,
                  sweep,
                  ABS (stride->sides_turned) };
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
draw_pivot (const GsPass *pass, Pivot pivot, GArray *patches)
{
  const GsDisc disc = pivot.disc;
  const double half = disc.radius * (pivot.n_sides > 1 ? 0.7 : 0.45);
  const GsPoint middle = go_toward (disc.centre, pivot.from + pivot.sweep / 2, disc.radius * 0.6);
  const double sign = copysign (1, pivot.sweep);
  const double head = CLAMP (pass->viewport.scale * 0.13, 3, 10);
  /* The head stops short of the route's line. */
  const double end = pivot.from + pivot.sweep - sign * 1.65 * head / disc.radius;
  const GsArrow arrow = { .head = { go_toward (disc.centre, end, disc.radius), head },
                          .direction = go_toward ((GsPoint){ 0, 0 }, end + sign * G_PI_2, 1) };

  if (!take_room (pass, patches, (GsPatch){ middle, { half, half } }))
    return;
  draw_blades (pass, pivot);
  trace_arc (pass->cr, disc, pivot.from, end);
  gs_pass_stroke_with_halo (pass, pass->theme->accent,
                            CLAMP (pass->viewport.scale * 0.05, 1.4, 3.5));
  gs_arrow_trace (pass->cr, arrow);
  gs_fill_preserve (pass->cr, pass->theme->accent);
  gs_stroke (pass->cr, pass->theme->accent, 0.8);
}

GArray *
gs_draw_pivots (const GsPass *pass)
{
  GArray *patches = g_array_new (FALSE, FALSE, sizeof (GsPatch));

  for (guint i = 0; i < count_strides (pass, LEAST_PIVOT_SCALE); i++)
    if (g_array_index (pass->scene->route->strides, GsStride, i).sides_turned != 0
        && is_in_view (pass, gs_step_locate (pass, i)))
      draw_pivot (pass, make_pivot (pass, i), patches);
  return patches;
}

/* Beside the point @along the step at @position, toward the angle @aside from its direction. */
static void
draw_word (const GsPass *pass, const char *word, guint position, double along, double aside,
           GArray *patches)
{
  const GsPoint from = gs_step_locate (pass, position);
  const GsPoint to = gs_step_locate (pass, position + 1);
  const GsTheme *theme = pass->theme;

  if (!is_in_view (pass, from))
    return;

  const double size = CLAMP (pass->viewport.scale * 0.22, 9.5, 14) * pass->text_scale;
  const char *text = gs_text_translate (word, pass->is_for_file);
  const double width = gs_text_set (pass->layout, text, size, PANGO_WEIGHT_BOLD).x;
  const GsPoint half = { width / 2 + size * 0.4, size * 0.7 };
  const double angle = atan2 (to.y - from.y, to.x - from.x) + aside;
  const double gap =
      fabs (cos (angle)) * half.x + fabs (sin (angle)) * half.y + pass->marker_radius * 0.45;
  const GsPatch patch = { go_toward (gs_point_between (from, to, along), angle, gap), half };

  if (take_room (pass, patches, patch))
    gs_pass_draw_label (pass, patch, half.y, theme->paper, theme->accent, theme->accent);
}

/* One word serves for a run of like steps. */
static void
draw_words (const GsPass *pass, GArray *patches)
{
  GsStride before = { 0 };

  for (guint i = 0; i < count_strides (pass, LEAST_WORDED_SCALE); i++)
    {
      const GsStride stride = g_array_index (pass->scene->route->strides, GsStride, i);

      if (stride.is_backward && !before.is_backward)
        /* Translators: written on the map beside a step backward. */
        draw_word (pass, N_ ("backs"), i, 0.5, G_PI_2, patches);
      if (stride.is_under && !before.is_under)
        /* Translators: written on the map beside a step beneath a bridge. */
        draw_word (pass, N_ ("under"), i, 1, -G_PI_2, patches);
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

/* Across from the fan of its pivot. */
static GsPoint
perch_on_start (const GsPass *pass, double radius)
{
  const Pivot pivot = make_pivot (pass, 0);
  const GsDisc start = gs_stop_locate (pass, gs_stops_get_start (pass->stops));

  return go_toward (start.centre, pivot.from + pivot.sweep / 2 + G_PI, start.radius + radius + 2);
}

static void
draw_stop_sign (const GsPass *pass, const char *text, GsDisc disc)
{
  const double width = gs_text_set (pass->layout, text, disc.radius, PANGO_WEIGHT_BOLD).x;

  cairo_new_sub_path (pass->cr);
  for (int corner = 0; corner < 8; corner++)
    {
      const GsPoint at =
          go_toward (disc.centre, (corner + 0.5) * G_PI_4, fmax (disc.radius, width * 0.7));

      cairo_line_to (pass->cr, at.x, at.y);
    }
  cairo_close_path (pass->cr);
  gs_stroke_preserve (pass->cr, pass->theme->ink, 5.5);
  gs_stroke_preserve (pass->cr, pass->theme->paper, 3);
  gs_fill (pass->cr, pass->theme->ink);
  gs_text_show (pass->cr, pass->layout, disc.centre, 0.5, pass->theme->paper);
}

/* Turns that are spent on turning end where the one before did, and share its badge. That of a turn
 * that was cut short is a stop sign. */
static void
draw_turn_end (const GsPass *pass, const GsTurn *last, GsDisc disc, GArray *patches)
{
  const GsTurn *turns = &g_array_index (pass->scene->route->itinerary, GsTurn, 0);
  const GsTurn *first = last;

  while (first > turns && first[-1].last_step == last->last_step)
    first--;
  if (first->halt.kind != GS_HALT_FREE)
    disc.radius *= 1.3;
  if (!take_room (pass, patches, gs_disc_to_patch (disc)))
    return;

  g_autofree char *from = gs_amount_to_text (GS_WHOLE (first->number));
  g_autofree char *to = gs_amount_to_text (GS_WHOLE (last->number));
  g_autofree char *text = g_strjoin ("–", from, first != last ? to : NULL, NULL);

  if (first->halt.kind != GS_HALT_FREE)
    draw_stop_sign (pass, text, disc);
  else
    gs_pass_draw_badge (pass, text, disc, 1, pass->theme->paper, pass->theme->accent);
}

static void
draw_turn_ends (const GsPass *pass, GArray *patches)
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
      GsPoint at = gs_step_locate (pass, turn->last_step);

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
      draw_turn_end (pass, turn, (GsDisc){ at, radius }, patches);
    }
}

static void
draw_last_facing (const GsPass *pass, GArray *patches)
{
  const GsRoute *route = pass->scene->route;
  const GsDisc end = route->ends_beside || route->size > 1
                         ? (GsDisc){ gs_step_locate (pass, (guint) route->steps),
                                     pass->marker_radius * (route->ends_beside ? 0.6 : 1) }
                         : gs_stop_locate (pass, gs_stops_get_target (pass->stops));
  const GsArrow arrow = gs_arrow_make (pass, end, route->facing);

  if (take_room (pass, patches, gs_disc_to_patch (arrow.head)))
    gs_arrow_draw (pass, arrow, pass->theme->accent, FALSE);
}

GArray *
gs_draw_route_marks (const GsPass *pass)
{
  const GsRoute *route = pass->scene->route;
  GArray *patches = g_array_new (FALSE, FALSE, sizeof (GsPatch));

  if (route == NULL || route->itinerary == NULL || route->steps == 0)
    return patches;
  draw_words (pass, patches);
  if (route->itinerary->len > 1)
    draw_turn_ends (pass, patches);
  if (route->facing != GS_FACING_ANY)
    draw_last_facing (pass, patches);
  return patches;
}
