/* Range bands and the minimum range: their outlines, and the pills that name them. */
#include "config.h"

#include "paint/map/layers.h"

#include "paint/base/shapes.h"
#include "paint/map/obstacles.h"
#include "paint/map/outline.h"
#include "paint/map/pill.h"

#include <glib/gi18n.h>
#include <math.h>

/* From afar every band is the same polygon, whose corners lie at multiples of 15 degrees. */
#define N_CORNERS 24
#define PROBE_DISTANCE 1e11

#define LEAST_OUTLINE_GAP 6
#define MAX_PILLS 24

typedef struct
{
  GsPoint centre;
  double girth;             /* how far a large piece reaches beyond one cell, in steps */
  GsPoint reach[N_CORNERS]; /* in pixels, for a distance of 1 */
} Shape;

static Shape
find_shape (const GsPass *pass)
{
  const GsPlace *piece = gs_map_find_piece (pass->map, gs_pass_get_start (pass));
  const GsFootprint start = gs_map_get_footprint (pass->map, gs_pass_get_start (pass));
  Shape shape = { .girth = start.count > 1 ? (piece->size - 1) / 2.0 : 0 };

  for (guint i = 0; i < start.count; i++)
    shape.centre =
        gs_point_between (shape.centre, gs_pass_centre (pass, start.cells[i]), 1.0 / (i + 1));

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
  GsPoint min;
  GsPoint max;

  gs_pass_measure_map (pass, &min, &max);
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
draw_rings (const GsPass *pass, const GsBand *bands, guint n_bands, GsSideShape shape,
            GsColour colour, double width)
{
  const GsRings rings = gs_rings_new (pass->map, gs_pass_get_start (pass), bands, n_bands);

  if (pass->is_far)
    {
      trace_from_afar (pass, &rings);
      gs_pass_stroke (pass, colour, gs_outline_get_width (pass, width));
      return;
    }

  g_auto (GsSides) sides =
      gs_outline_find (pass, gs_pass_get_bounded_box (pass), read_rings, &rings);

  gs_outline_stroke (&sides, pass, shape, colour, width);
}

void
gs_draw_band_outlines (const GsPass *pass)
{
  const GArray *bands = pass->map->bands;
  const GsBand too_close = { pass->map->minimum_range };

  if (!pass->scene->show_bands)
    return;
  draw_rings (pass, (const GsBand *) bands->data, bands->len, gs_trace_side, pass->theme->band, 2);
  if (too_close.limit > 0)
    draw_rings (pass, &too_close, 1, gs_trace_side_dash, pass->theme->target, 2.2);
}

/* Pills line up in one direction from the start: upward, but away from the line to the target. */
static double
choose_angle (const GsPass *pass, const Shape *shape)
{
  const GsPoint target = gs_pass_centre (pass, gs_pass_get_target (pass));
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

  gs_pass_measure_map (pass, &min, &max);
  min.x = fmax (min.x, pass->rim.x) + half.x;
  min.y = fmax (min.y, pass->rim.y) + half.y;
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
  const double height = gs_pill_get_height (pass);
  const double inset = fmin (width / 2, 0.25 + height * 0.65 / scale);

  if (width * scale < height * 0.75)
    return;

  GsPatch pill = gs_pill_set_text (pass, name);

  if (!place_pill (pass, shape, (double) outer + 0.5 - inset, obstacles, &pill))
    return;
  g_array_append_val (obstacles, pill);
  gs_pill_draw (pass, pill, colour);
}

/* Whether the outline at @limit can pass through the viewport. */
static gboolean
may_be_in_view (const GsPass *pass, gint64 limit)
{
  const GsPoint middle = { pass->viewport.width / 2, pass->viewport.height / 2 };
  const GsCell cell = gs_tiling_pick (pass->tiling, pass->viewport.centre);
  const gint64 distance =
      gs_distance_ceil (pass->tiling, pass->map->diagonals, gs_pass_get_start (pass), cell);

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

      draw_pill (pass, &shape, name, i > 0 ? band[-1].limit : 0, band->limit, pass->theme->band,
                 obstacles);
    }
  if (map->minimum_range > 0)
    draw_pill (pass, &shape, gs_text_translate (N_ ("Too close"), pass->is_for_file), 0,
               map->minimum_range, pass->theme->target, obstacles);
}
