/* Range bands and the minimum range: their tints and outlines, and the pills that name them. */
#include "config.h"

#include "paint/map/overlays.h"
#include "paint/map/pills.h"
#include "paint/map/sides.h"
#include "paint/map/tokens.h"

#include <glib/gi18n.h>
#include <math.h>

/* From afar every band is the same polygon, whose corners lie at multiples of 15 degrees. */
#define N_CORNERS 24
#define PROBE_DISTANCE 1e11

#define LEAST_OUTLINE_GAP 6
#define MAX_PILLS 24
#define MAX_TINTS 12 /* no more can be told apart, so with more bands several share a tint */

typedef struct
{
  GsPoint centre;
  double girth;             /* how far a large piece reaches beyond one cell, in steps */
  GsPoint reach[N_CORNERS]; /* in pixels, for a distance of 1 */
} Shape;

/* The start may have its own. */
static GArray *
dup_bands (const GsPass *pass)
{
  return gs_map_dup_bands (pass->map, gs_stops_get_start (pass->stops));
}

/* The tint is deepest in the nearest band, and gone beyond the last. */
static void
shade (const GsPass *pass, GsShader *shader)
{
  const GsTheme *theme = pass->theme;
  /* Amber over dark grey is mud, so there the nearer bands are only lighter. */
  const GsColour full = theme->is_dark ? gs_colour_with_alpha (theme->ink, 0.06)
                                       : gs_colour_with_alpha (theme->band, 0.11);
  g_autoptr (GArray) bands = dup_bands (pass);
  const guint count = MIN (bands->len, MAX_TINTS);
  GsBand last_with_tint[MAX_TINTS];
  GsPixel tints[MAX_TINTS];

  /* Among levels it would pass for height. */
  if (!(pass->scene->shown & GS_SHOW (GS_OVERLAY_BANDS)) || pass->is_over_picture
      || gs_layer_count (pass->map->levels) > 0)
    return;
  for (guint i = 0; i < count; i++)
    {
      const double nearness = 1 - (double) i / count;

      last_with_tint[i] = g_array_index (bands, GsBand, (i + 1) * bands->len / count - 1);
      tints[i] = gs_colour_to_pixel (
          gs_colour_with_alpha (full, full.alpha * nearness * (0.2 + 0.8 * nearness)));
    }

  const GsRings rings =
      gs_rings_new (pass->map, gs_stops_get_start (pass->stops),
                    gs_shader_keep_copy (shader, last_with_tint, count * sizeof (GsBand)), count);

  gs_shader_tint_ground (shader, (GsShade){ gs_sampler_read_rings,
                                            gs_shader_keep_copy (shader, &rings, sizeof rings),
                                            tints, count });
}

static Shape
find_shape (const GsPass *pass)
{
  const GsFootprint start = gs_map_get_footprint (pass->map, gs_stops_get_start (pass->stops));
  const int size = start.count > 1 ? gs_map_fit_piece (
                       pass->map, gs_map_find_piece (pass->map, gs_stops_get_start (pass->stops)))
                                   : 1;
  Shape shape = { gs_footprint_locate (pass, start.cells[0], size), (size - 1) / 2.0 };

  for (int i = 0; i < N_CORNERS; i++)
    {
      const double angle = 2 * G_PI * i / N_CORNERS;
      const GsPoint probe = { PROBE_DISTANCE * cos (angle), PROBE_DISTANCE * sin (angle) };
      const gint64 distance =
          gs_distance_ceil (pass->tiling, pass->map->diagonals, (GsCell){ 0, 0 },
                            gs_tiling_pick (pass->tiling, probe));
      const double scale = pass->viewport.scale / (double) distance;

      shape.reach[i] = (GsPoint){ probe.x * scale, probe.y * scale };
    }
  return shape;
}

static GsPoint
get_corner (const Shape *shape, int corner, double distance)
{
  const GsPoint reach = shape->reach[corner % N_CORNERS];

  distance += shape->girth;
  return (GsPoint){ shape->centre.x + reach.x * distance, shape->centre.y + reach.y * distance };
}

static void
trace_from_afar (const GsPass *pass, const GsRings *rings)
{
  const Shape shape = find_shape (pass);
  double last = 0;

  for (guint band = 0; band < rings->n_bands; band++)
    {
      const double distance = (double) rings->bands[band].limit + 0.5;

      if ((distance - last) * pass->viewport.scale < LEAST_OUTLINE_GAP)
        continue;
      last = distance;
      for (int i = 0; i < N_CORNERS; i++)
        {
          GsPoint from = get_corner (&shape, i, distance);
          GsPoint to = get_corner (&shape, i + 1, distance);

          if (gs_clip_line (&from, &to, pass->map_rect))
            gs_pass_trace_line (pass, from, to);
        }
    }
}

static void
draw_rings (const GsPass *pass, const GsBand *bands, guint n_bands, double share, GsColour colour,
            double width)
{
  const GsRings rings = gs_rings_new (pass->map, gs_stops_get_start (pass->stops), bands, n_bands);

  if (pass->is_far)
    {
      trace_from_afar (pass, &rings);
      gs_stroke (pass->cr, colour, gs_outline_get_width (pass, width));
      return;
    }

  g_auto (GsSides) sides = gs_outline_find (pass, pass->bounded_box, gs_sampler_read_rings, &rings);

  gs_outline_stroke (&sides, pass, share, colour, width);
}

static void
draw_outlines (const GsPass *pass)
{
  g_autoptr (GArray) bands = dup_bands (pass);
  const GsBand too_close = { pass->map->minimum_range };

  if (!(pass->scene->shown & GS_SHOW (GS_OVERLAY_BANDS)))
    return;
  draw_rings (pass, (const GsBand *) bands->data, bands->len, GS_OUTLINE_SOLID, pass->theme->band,
              2);
  if (too_close.limit > 0)
    draw_rings (pass, &too_close, 1, GS_OUTLINE_DASHED, pass->theme->target, 2.2);
}

/* Offers the places in view along the shape at @distance. Pills line up in one direction from the
 * start: upward, but away from the line to the target. */
static void
offer_places (GsPills *pills, const Shape *shape, double distance)
{
  const GsPass *pass = pills->pass;
  const GsPoint half = { pills->pill.half_size.x + 6, pills->pill.half_size.y + 6 };
  const GsPoint target = gs_pass_centre (pass, gs_stops_get_target (pass->stops));
  const double aim = atan2 (target.y - shape->centre.y, target.x - shape->centre.x);
  const double wanted = fabs (aim + G_PI_2) < G_PI / 6 ? G_PI_2 : -G_PI_2;
  const GsRect room =
      gs_rect_grow (gs_rect_intersect (pass->map_rect, pass->inside), -half.x, -half.y);

  for (int i = 0; i < N_CORNERS && !gs_rect_is_empty (room); i++)
    {
      GsPoint from = get_corner (shape, i, distance);
      GsPoint to = get_corner (shape, i + 1, distance);
      const gboolean is_in_view = gs_clip_line (&from, &to, room);

      for (int step = 0; is_in_view && step <= 8; step++)
        {
          const GsPoint at = gs_point_between (from, to, step / 8.0);
          const double angle = atan2 (at.y - shape->centre.y, at.x - shape->centre.x);

          /* The nudge settles ties between left and right the same way in every frame. */
          gs_pills_offer (pills, at, fabs (remainder (angle - wanted - 0.01, 2 * G_PI)));
        }
    }
}

/* Names the ring from @inner to @outer, just inside its outer line. FALSE if there is no room. */
static gboolean
draw_pill (GsPills *pills, const Shape *shape, const char *name, gint64 inner, gint64 outer,
           GsColour colour)
{
  const double scale = pills->pass->viewport.scale;
  const double width = (double) (outer - inner);
  const double inset = fmin (width / 2, 0.25 + pills->height * 0.65 / scale);

  if (width * scale < pills->height * 0.75)
    return FALSE;
  gs_pills_set_text (pills, name);
  offer_places (pills, shape, (double) outer + 0.5 - inset);
  return gs_pills_draw (pills, colour);
}

/* Whether the outline at @limit can pass through the viewport. */
static gboolean
may_be_in_view (const GsPass *pass, gint64 limit)
{
  const GsPoint middle = { pass->viewport.width / 2, pass->viewport.height / 2 };
  const GsCell cell = gs_tiling_pick (pass->tiling, pass->viewport.centre);
  const gint64 distance =
      gs_distance_ceil (pass->tiling, pass->map->diagonals, gs_stops_get_start (pass->stops), cell);

  return (double) ABS (limit - distance)
         < 1.5 * hypot (middle.x, middle.y) / pass->viewport.scale + 3;
}

static void
draw_names (const GsPass *pass)
{
  if (!(pass->scene->shown & GS_SHOW (GS_OVERLAY_BANDS)))
    return;

  const GsMap *map = pass->map;
  const Shape shape = find_shape (pass);
  g_autoptr (GArray) bands = dup_bands (pass);
  g_auto (GsPills) pills = gs_pills_begin (pass);
  int n_pills = 0;

  for (guint i = 0; i < bands->len && n_pills < MAX_PILLS; i++)
    {
      const GsBand *band = &g_array_index (bands, GsBand, i);

      if (!may_be_in_view (pass, band->limit))
        continue;

      g_autofree char *name =
          pass->is_for_file ? g_strdup (band->name) : gs_band_name_to_display (band->name);

      n_pills += draw_pill (&pills, &shape, name, i > 0 ? band[-1].limit : 0, band->limit,
                            pass->theme->band);
    }
  if (map->minimum_range > 0)
    draw_pill (&pills, &shape, gs_text_translate (N_ ("Too close"), pass->is_for_file), 0,
               map->minimum_range, pass->theme->target);
}

const GsOverlayPainter gs_bands_painter = {
  .shade = shade,
  .draw = { [GS_STAGE_OUTLINES] = draw_outlines, [GS_STAGE_PILLS] = draw_names },
};
