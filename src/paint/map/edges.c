/* Edge features. The line tells what one does, whatever its colour:
 *
 *    solid   blocks movement and sight, like a wall
 *    hollow  blocks movement only, like a window
 *    dotted  blocks sight only, like a curtain
 *    wavy    can be crossed, like a river
 */
#include "paint/map/layers.h"

#include "paint/map/stroke.h"

#include <math.h>

#define LEAST_SHAPED_WIDTH 2

static void
trace_wave (cairo_t *cr, GsPoint from, GsPoint to, double width)
{
  const double length = gs_point_distance (from, to);
  const int n_bends = 2 * (int) fmax (round (length / (width * 6)), 1);
  const double swing = fmin (width, length / 8) / length;

  cairo_move_to (cr, from.x, from.y);
  for (int i = 0; i < n_bends; i++)
    {
      const double side = i % 2 == 0 ? swing : -swing;
      const GsPoint out = { (from.y - to.y) * side, (to.x - from.x) * side };
      const GsPoint first = gs_point_between (from, to, (i + 0.36) / n_bends);
      const GsPoint second = gs_point_between (from, to, (i + 0.64) / n_bends);
      const GsPoint end = gs_point_between (from, to, (i + 1.0) / n_bends);

      cairo_curve_to (cr, first.x + out.x, first.y + out.y, second.x + out.x, second.y + out.y,
                      end.x, end.y);
    }
}

static void
trace_dots (cairo_t *cr, GsPoint from, GsPoint to, double width)
{
  const int n_gaps = (int) fmax (round (gs_point_distance (from, to) / (width * 1.7)), 1);

  for (int i = 0; i <= n_gaps; i++)
    {
      const GsPoint at = gs_point_between (from, to, (double) i / n_gaps);

      cairo_move_to (cr, at.x, at.y);
      cairo_rel_line_to (cr, 0.02, 0);
    }
}

void
gs_draw_feature (const GsPass *pass, const GsTerrain *feature, const GsPoint *ends, gsize count,
                 double width)
{
  cairo_t *cr = pass->cr;
  const GsColour colour = gs_theme_adapt_feature (pass->theme, feature->colour);
  const gboolean is_shaped = width >= LEAST_SHAPED_WIDTH;
  const gboolean is_open = !feature->blocks_movement;
  const gboolean is_hollow = is_shaped && !is_open && !feature->blocks_sight;

  for (const GsPoint *end = ends; end < ends + 2 * count; end += 2)
    if (is_shaped && is_open)
      (feature->blocks_sight ? trace_dots : trace_wave) (cr, end[0], end[1], width);
    else
      {
        cairo_move_to (cr, end[0].x, end[0].y);
        cairo_line_to (cr, end[1].x, end[1].y);
      }

  if (pass->map != NULL && pass->map->picture.file != NULL)
    gs_stroke_many (pass, gs_colour_with_alpha (pass->theme->paper, 0.7), width * 1.2 + 2);
  if (is_hollow)
    {
      gs_stroke_many (pass, colour, width * 1.2);
      gs_stroke_many (pass, pass->theme->paper, width * 0.5);
    }
  else
    gs_stroke_many (pass, colour, is_open && !feature->blocks_sight ? width * 0.75 : width);
  cairo_new_path (cr);
}

static void
free_ends (gpointer ends)
{
  if (ends != NULL)
    g_array_unref (ends);
}

/* Adds the ends of the edges on one side of the cells in view to @by_feature. */
static void
collect_side (const GsPass *pass, int side, GPtrArray *by_feature)
{
  const GsBox box = pass->box;
  const gsize count = gs_box_columns (box);
  g_autofree guint16 *features = g_new (guint16, count);

  for (gint64 row = box.first.row; row <= box.last.row; row++)
    {
      gs_layer_get_run (pass->map->edges[side], (GsCell){ box.first.column, row }, count, features);
      for (gsize i = 0; i < count; i++)
        {
          const GsCell cell = { box.first.column + (gint64) i, row };

          if (features[i] == 0
              || !(gs_map_contains (pass->map, cell)
                   || gs_map_contains (pass->map,
                                       pass->tiling->neighbour (pass->tiling, cell, side))))
            continue;

          const GsPoint ends[] = { gs_pass_corner (pass, cell, side),
                                   gs_pass_corner (pass, cell, side + 1) };

          if (by_feature->pdata[features[i]] == NULL)
            by_feature->pdata[features[i]] = g_array_new (FALSE, FALSE, sizeof (GsPoint));
          g_array_append_vals (by_feature->pdata[features[i]], ends, 2);
        }
    }
}

void
gs_draw_edges (const GsPass *pass)
{
  if (pass->is_far || gs_map_count_edges (pass->map, 0) == 0)
    return;

  const guint16 n_features = gs_palette_count (pass->map->features);
  const double scale = pass->viewport.scale;
  const double width = fmin (fmin (scale * 0.2, 1.8 + scale * 0.06), 14);
  g_autoptr (GPtrArray) by_feature = g_ptr_array_new_with_free_func (free_ends);

  g_ptr_array_set_size (by_feature, n_features + 1);
  for (int side = 0; side < pass->tiling->n_sides; side++)
    if (gs_layer_count (pass->map->edges[side]) > 0)
      collect_side (pass, side, by_feature);

  /* The palette's first, which is the wall, ends up on top. */
  for (guint16 id = n_features; id > 0; id--)
    {
      const GArray *ends = by_feature->pdata[id];

      if (ends != NULL)
        gs_draw_feature (pass, gs_palette_get (pass->map->features, id),
                         (const GsPoint *) ends->data, ends->len / 2, width);
    }
}
