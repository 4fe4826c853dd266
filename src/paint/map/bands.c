/* Range bands and the minimum range: their outlines, and the pills that name them. */
#include "config.h"

#include "paint/map/layers.h"

#include "paint/map/obstacles.h"
#include "paint/map/outline.h"
#include "paint/map/shapes.h"

#include <glib/gi18n.h>
#include <math.h>

/* From afar every band is the same polygon, whose corners lie at multiples of 15 degrees. */
#define N_CORNERS 24
#define PROBE_DISTANCE 1e11

#define LEAST_OUTLINE_GAP 6
#define PILL_HEIGHT 22
#define PILL_TEXT_SIZE 11.5
#define MAX_PILL_TEXT_WIDTH 160
#define MAX_PILLS 24

typedef struct
{
  GsPoint centre;
  GsPoint reach[N_CORNERS]; /* in pixels, for a distance of 1 */
} Shape;

static Shape
find_shape (const GsPass *pass)
{
  Shape shape = { .centre = gs_pass_centre (pass, gs_map_get_start (pass->map)) };

  for (int i = 0; i < N_CORNERS; i++)
    {
      const double angle = 2 * G_PI * i / N_CORNERS;
      const GsPoint probe = { PROBE_DISTANCE * cos (angle), PROBE_DISTANCE * sin (angle) };
      const gint64 distance =
          gs_distance_ceil (pass->tiling, pass->map->movement.diagonals, (GsCell){ 0, 0 },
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

  return (GsPoint){ shape->centre.x + reach.x * distance, shape->centre.y + reach.y * distance };
}

/* The rectangle around the map, in pixels. */
static void
measure_map (const GsPass *pass, GsPoint *min, GsPoint *max)
{
  *min = (GsPoint){ -INFINITY, -INFINITY };
  *max = (GsPoint){ INFINITY, INFINITY };
  if (!gs_map_is_bounded (pass->map))
    return;
  gs_tiling_measure_box (pass->tiling, pass->map->bounds, min, max);
  *min = gs_pass_to_pixel (pass, *min);
  *max = gs_pass_to_pixel (pass, *max);
}

static void
trace_from_afar (const GsPass *pass, const GsRings *rings)
{
  const Shape shape = find_shape (pass);
  double last = 0;
  GsPoint min;
  GsPoint max;

  measure_map (pass, &min, &max);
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

          if (gs_clip_line (&from, &to, min, max))
            gs_pass_trace_line (pass, from, to);
        }
    }
}

static void
read_rings (GsSampler *sampler, gconstpointer rings, gint64 row, guint16 *values)
{
  gs_sampler_read_rings (sampler, rings, row, values);
}

static void
trace_rings (const GsPass *pass, const GsBand *bands, guint n_bands, double share)
{
  const GsRings rings = gs_rings_new (pass->map, bands, n_bands);

  if (pass->is_far)
    trace_from_afar (pass, &rings);
  else
    gs_trace_outlines (pass, gs_pass_get_bounded_box (pass), read_rings, &rings, share);
}

void
gs_draw_band_outlines (const GsPass *pass)
{
  const GArray *bands = pass->map->bands;
  const GsBand too_close = { pass->map->minimum_range };

  if (!pass->scene->show_bands)
    return;
  trace_rings (pass, (const GsBand *) bands->data, bands->len, 1);
  gs_stroke_outlines (pass, pass->theme->band, 2);
  if (too_close.limit > 0)
    {
      trace_rings (pass, &too_close, 1, 0.45);
      gs_stroke_outlines (pass, pass->theme->target, 2.2);
    }
}

/* Pills line up in one direction from the start: upward, but away from the line to the target. */
static double
choose_angle (const GsPass *pass, const Shape *shape)
{
  const GsPoint target = gs_pass_centre (pass, gs_map_get_target (pass->map));
  const double aim = atan2 (target.y - shape->centre.y, target.x - shape->centre.x);

  return fabs (aim + G_PI_2) < G_PI / 6 ? G_PI_2 : -G_PI_2;
}

/* Looks along the shape at @distance for the free place in view that is nearest to the angle. */
static gboolean
place_pill (const GsPass *pass, const Shape *shape, double distance, const GArray *obstacles,
            GsPatch *pill)
{
  const GsPoint half = { pill->half_size.x + 6, pill->half_size.y + 6 };
  const double wanted = choose_angle (pass, shape);
  double least = INFINITY;
  GsPoint min;
  GsPoint max;

  measure_map (pass, &min, &max);
  min.x = fmax (min.x, 0) + half.x;
  min.y = fmax (min.y, pass->theme->is_for_print ? 0 : GS_TOOLBAR_HEIGHT) + half.y;
  max.x = fmin (max.x, pass->viewport.width) - half.x;
  max.y = fmin (max.y, pass->viewport.height) - half.y;
  for (int i = 0; i < N_CORNERS && min.x < max.x && min.y < max.y; i++)
    {
      GsPoint from = get_corner (shape, i, distance);
      GsPoint to = get_corner (shape, i + 1, distance);
      const gboolean is_in_view = gs_clip_line (&from, &to, min, max);

      for (int step = 0; is_in_view && step <= 8; step++)
        {
          const GsPatch tried = { gs_point_between (from, to, step / 8.0), pill->half_size };
          const double angle =
              atan2 (tried.centre.y - shape->centre.y, tried.centre.x - shape->centre.x);
          /* The nudge settles ties between left and right the same way in every frame. */
          const double miss = fabs (remainder (angle - wanted - 0.01, 2 * G_PI));

          if (miss < least && gs_obstacles_leave_free (obstacles, tried))
            {
              least = miss;
              *pill = tried;
            }
        }
    }
  return isfinite (least);
}

/* Names the ring from @inner to @outer, just inside its outer line. */
static void
draw_pill (const GsPass *pass, const Shape *shape, const char *name, gint64 inner, gint64 outer,
           GsColour colour, GArray *obstacles)
{
  const double scale = pass->viewport.scale;
  const double width = (double) (outer - inner);
  const double inset = fmin (width / 2, 0.25 + PILL_HEIGHT * 0.65 / scale);

  if (width * scale < PILL_HEIGHT * 0.75)
    return;
  gs_text_set (pass->layout, name, PILL_TEXT_SIZE, PANGO_WEIGHT_BOLD);

  const double text_width = gs_text_limit (pass->layout, MAX_PILL_TEXT_WIDTH).x;
  GsPatch pill = { .half_size = { fmax (text_width + 20, PILL_HEIGHT) / 2, PILL_HEIGHT / 2.0 } };

  if (!place_pill (pass, shape, (double) outer + 0.5 - inset, obstacles, &pill))
    return;
  g_array_append_val (obstacles, pill);
  if (!gs_pass_is_near (pass, pill.centre, pill.half_size.x + 1))
    return;

  const GsPoint min = { round (pill.centre.x - pill.half_size.x) + 0.5,
                        round (pill.centre.y - pill.half_size.y) + 0.5 };
  const GsPoint max = { min.x + round (2 * pill.half_size.x), min.y + PILL_HEIGHT };

  gs_trace_rounded_box (pass->cr, min, max, PILL_HEIGHT / 2.0);
  gs_set_source_colour (pass->cr, pass->theme->paper);
  cairo_fill_preserve (pass->cr);
  gs_pass_stroke (pass, colour, 1);
  gs_text_show (pass->cr, pass->layout, gs_point_between (min, max, 0.5), 0.5, colour);
}

/* Whether the outline at @limit can pass through the viewport. */
static gboolean
may_be_in_view (const GsPass *pass, gint64 limit)
{
  const GsPoint middle = { pass->viewport.width / 2, pass->viewport.height / 2 };
  const GsCell cell = gs_tiling_pick (pass->tiling, pass->viewport.centre);
  const gint64 distance = gs_distance_ceil (pass->tiling, pass->map->movement.diagonals,
                                            gs_map_get_start (pass->map), cell);

  return (double) ABS (limit - distance)
         < 1.5 * hypot (middle.x, middle.y) / pass->viewport.scale + 3;
}

void
gs_draw_band_names (const GsPass *pass)
{
  if (!pass->scene->show_bands)
    return;

  const GsMap *map = pass->map;
  const Shape shape = find_shape (pass);
  g_autoptr (GArray) obstacles = gs_obstacles_list (pass);
  const guint most = obstacles->len + MAX_PILLS;

  for (guint i = 0; i < map->bands->len && obstacles->len < most; i++)
    {
      const GsBand *band = &g_array_index (map->bands, GsBand, i);

      if (!may_be_in_view (pass, band->limit))
        continue;

      g_autofree char *name =
          pass->is_for_file ? g_strdup (band->name) : gs_band_name_to_display (band->name);

      draw_pill (pass, &shape, name, i > 0 ? band[-1].limit : 0, band->limit, pass->theme->accent,
                 obstacles);
    }
  if (map->minimum_range > 0)
    draw_pill (pass, &shape, gs_text_translate (N_ ("Too close"), pass->is_for_file), 0,
               map->minimum_range, pass->theme->target, obstacles);
}
