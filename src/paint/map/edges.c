/* Edge features. The line tells what one does, whatever its colour:
 *
 *    solid   blocks movement and sight, like a wall
 *    hollow  blocks movement only, like a window
 *    dotted  blocks sight only, like a curtain
 *    thin    can be crossed and gives cover, like a low wall
 *    wavy    can be crossed, like a river
 *
 * A door is a thick leaf between two posts, which swings aside when it is open.
 *
 * A way runs across its edge instead, from centre to centre: as a ribbon, with ties if it is a
 * railway, or wavy if it is water. Ways that share an edge lie side by side, and where they cross
 * another feature they have a bridge.
 */
#include "paint/map/layers.h"

#include "paint/map/sides.h"

#include <math.h>

#define LEAST_SHAPED_WIDTH 2
#define LANE_PITCH 2.66 /* from one way to the next, in widths of a wall */
#define DOOR_POST 0.1   /* of a side's length */

/* @along runs from 0 to 1 over the side, and @aside at right angles to it in the same measure. */
static GsPoint
locate_on_side (const GsSide *side, double along, double aside)
{
  const GsPoint at = gs_point_between (side->from, side->to, along);

  return (GsPoint){ at.x + (side->from.y - side->to.y) * aside,
                    at.y + (side->to.x - side->from.x) * aside };
}

/* They swing to each side in turn, by @swing times the side's length. */
static void
trace_bends (cairo_t *cr, const GsSide *side, int count, double swing)
{
  cairo_move_to (cr, side->from.x, side->from.y);
  for (int i = 0; i < count; i++)
    {
      const double aside = i % 2 == 0 ? swing : -swing;
      const GsPoint first = locate_on_side (side, (i + 0.36) / count, aside);
      const GsPoint second = locate_on_side (side, (i + 0.64) / count, aside);
      const GsPoint end = locate_on_side (side, (i + 1.0) / count, 0);

      cairo_curve_to (cr, first.x, first.y, second.x, second.y, end.x, end.y);
    }
}

static void
trace_line (cairo_t *cr, const GsSide *side, double width)
{
  gs_trace_segment (cr, side->from, side->to);
}

static void
trace_wave (cairo_t *cr, const GsSide *side, double width)
{
  const double length = gs_point_distance (side->from, side->to);

  trace_bends (cr, side, 2 * (int) fmax (round (length / (width * 6)), 1),
               fmin (width, length / 8) / length);
}

static void
trace_dots (cairo_t *cr, const GsSide *side, double width)
{
  const int n_gaps =
      (int) fmax (round (gs_point_distance (side->from, side->to) / (width * 1.7)), 1);

  for (int i = 0; i <= n_gaps; i++)
    {
      const GsPoint at = gs_point_between (side->from, side->to, (double) i / n_gaps);

      cairo_move_to (cr, at.x, at.y);
      cairo_rel_line_to (cr, 0.02, 0);
    }
}

static void
trace_door_posts (cairo_t *cr, const GsSide *side, double width)
{
  gs_trace_segment (cr, side->from, locate_on_side (side, DOOR_POST, 0));
  gs_trace_segment (cr, side->to, locate_on_side (side, 1 - DOOR_POST, 0));
}

static void
trace_shut_door (cairo_t *cr, const GsSide *side, double width)
{
  const double half = width * 0.45 / gs_point_distance (side->from, side->to);

  trace_door_posts (cr, side, width);
  cairo_new_sub_path (cr);
  for (int corner = 0; corner < 4; corner++)
    {
      const GsPoint at = locate_on_side (side, corner < 2 ? 2 * DOOR_POST : 1 - 2 * DOOR_POST,
                                         corner % 3 == 0 ? half : -half);

      cairo_line_to (cr, at.x, at.y);
    }
  cairo_close_path (cr);
}

static void
trace_open_door (cairo_t *cr, const GsSide *side, double width)
{
  trace_door_posts (cr, side, width);
  gs_trace_segment (cr, locate_on_side (side, DOOR_POST, 0), locate_on_side (side, 0.34, 0.48));
}

/* Each cell draws its half of a way, which so ends at the map's border. */
static void
trace_road (cairo_t *cr, const GsSide *side, double width)
{
  gs_trace_segment (cr, (GsPoint){ 0, 0 }, (GsPoint){ side->beyond.x / 2, side->beyond.y / 2 });
}

/* One bend, which the other half continues to the other side. */
static void
trace_waterway (cairo_t *cr, const GsSide *side, double width)
{
  trace_bends (cr, &(GsSide){ .to = { side->beyond.x / 2, side->beyond.y / 2 } }, 1, 0.22);
}

static void
trace_railway (cairo_t *cr, const GsSide *side, double width)
{
  const GsSide half = { .to = { side->beyond.x / 2, side->beyond.y / 2 } };
  const double length = gs_point_distance (half.from, half.to);
  const int n_ties = (int) fmax (round (length / (width * 1.8)), 1);

  trace_line (cr, &half, width);
  for (int i = 0; i < n_ties; i++)
    gs_trace_segment (cr, locate_on_side (&half, (i + 0.5) / n_ties, 0.7 * width / length),
                      locate_on_side (&half, (i + 0.5) / n_ties, -0.7 * width / length));
}

/* The near half of each parapet, which flares at its end. */
static void
trace_bridge (cairo_t *cr, const GsSide *side, double width)
{
  const GsSide way = { .to = side->beyond };
  const double unit = width / gs_point_distance (way.from, way.to);

  for (int sign = -1; sign <= 1; sign += 2)
    {
      const GsPoint end = locate_on_side (&way, 0.5 - 1.3 * unit, sign * 1.15 * unit);
      const GsPoint flare = locate_on_side (&way, 0.5 - 1.9 * unit, sign * 1.7 * unit);

      gs_trace_segment (cr, locate_on_side (&way, 0.5, sign * 1.15 * unit), end);
      cairo_line_to (cr, flare.x, flare.y);
    }
}

/* From the bottom up. */
typedef enum
{
  STYLE_ALONG, /* all that lies along its edge, and is no way */
  STYLE_WATERWAY,
  STYLE_ROAD,
  STYLE_RAILWAY,
} Style;

static Style
get_style (const GsTerrain *feature)
{
  if (!feature->is_way)
    return STYLE_ALONG;

  const GsTerrainMark mark = gs_terrain_get_mark (feature);

  return mark == GS_MARK_WAVES   ? STYLE_WATERWAY
         : mark == GS_MARK_RAILS ? STYLE_RAILWAY
                                 : STYLE_ROAD;
}

static GsSideShape
choose_shape (const GsTerrain *feature, double width)
{
  if (feature->is_way && (width < LEAST_SHAPED_WIDTH || get_style (feature) == STYLE_ROAD))
    return trace_road;
  if (feature->is_way)
    return get_style (feature) == STYLE_WATERWAY ? trace_waterway : trace_railway;
  if (feature->is_open)
    return trace_open_door;
  if (feature->is_door && width >= LEAST_SHAPED_WIDTH)
    return trace_shut_door;
  if (width < LEAST_SHAPED_WIDTH || feature->blocks_movement)
    return trace_line;
  if (feature->blocks_sight)
    return trace_dots;
  return feature->gives_cover != GS_GIVES_NO_COVER ? trace_line : trace_wave;
}

static void
stroke_feature (const GsPass *pass, const GsTerrain *feature, const GsSides *sides, double width)
{
  const GsColour colour = gs_theme_adapt_feature (pass->theme, feature->colour);
  const GsColour shade = pass->theme->is_dark ? pass->theme->paper : pass->theme->ink;
  const Style style = get_style (feature);

  if (pass->is_over_picture && !feature->is_way)
    gs_sides_stroke (sides, pass, gs_colour_with_alpha (pass->theme->paper, 0.7), width * 1.2 + 2);

  /* A way is wide enough to show on both sides of a route. */
  if (style == STYLE_WATERWAY)
    gs_sides_stroke (sides, pass, colour, width * 1.2);
  else if (style == STYLE_RAILWAY)
    gs_sides_stroke (sides, pass, colour, fmax (width * 0.4, 1));
  else if (style == STYLE_ROAD)
    {
      gs_sides_stroke (sides, pass, gs_colour_mix (colour, shade, 0.45),
                       width * 1.5 + fmin (width * 0.45, 2));
      gs_sides_stroke (sides, pass, colour, width * 1.5);
    }
  else if (feature->blocks_sight || (feature->blocks_movement && width < LEAST_SHAPED_WIDTH))
    gs_sides_stroke (sides, pass, colour, width);
  else if (!feature->blocks_movement)
    gs_sides_stroke (sides, pass, colour, width * 0.75);
  else
    {
      gs_sides_stroke (sides, pass, colour, width * 1.2);
      gs_sides_stroke (sides, pass, pass->theme->paper, width * 0.5);
    }
}

void
gs_draw_feature_sample (const GsPass *pass, const GsTerrain *feature, double size)
{
  const GsPoint across = { size * 0.6, size * -0.6 };
  const double width = size * 0.19;
  g_auto (GsSides) sides = { 0 };

  gs_motif_add (sides.motifs, (GsPoint){ size * 0.2, size * 0.8 });
  choose_shape (feature, width) (
      pass->cr, &(GsSide){ .to = across, .beyond = { 2 * across.x, 2 * across.y } }, width);
  gs_motif_take_path (sides.motifs, pass->cr);
  stroke_feature (pass, feature, &sides, width);
}

/* The edges in view. */
typedef struct
{
  GsSides *by_feature;
  const gboolean *are_ways; /* by feature too */
  GsSides bridges;
  double lane_pitch;
} Edges;

static gboolean
is_on_map (const GsPass *pass, GsCell cell)
{
  return !pass->shows_border || gs_map_contains (pass->map, cell);
}

/* The most ways that lie beside @way on a side of @cell, before it and after it in the palette. */
static void
count_companions (const GsMap *map, guint16 way, GsCell cell, int most[2])
{
  for (int side = 0; side < gs_map_get_tiling (map)->n_sides; side++)
    {
      int counts[2] = { 0 };
      gboolean has_way = FALSE;
      guint16 id = 0;

      for (guint tier = 0; (id = gs_map_get_edge_at (map, cell, side, tier)) != 0; tier++)
        if (id == way)
          has_way = TRUE;
        else if (gs_palette_get (map->features, id)->is_way)
          counts[has_way]++;
      for (int i = 0; i < 2 && has_way; i++)
        most[i] = MAX (most[i], counts[i]);
    }
}

/* How far from its centre @way passes through @cell, in pixels. The lanes lie along a slant that
 * no side has, so they stay apart whichever way they lead. */
static GsPoint
find_lane (const GsPass *pass, guint16 way, GsCell cell, double lane_pitch)
{
  const GsGrid grid = pass->map->grid;
  const double slant = grid == GS_GRID_SQUARE       ? G_PI / 4
                       : grid == GS_GRID_HEX_POINTY ? G_PI / 2
                                                    : 0;
  int most[2] = { 0 };

  count_companions (pass->map, way, cell, most);

  const double pitch = fmin (lane_pitch, 0.7 * pass->viewport.scale / MAX (most[0] + most[1], 1));
  const double shift = pitch * (most[0] - most[1]) / 2;

  return (GsPoint){ shift * cos (slant), shift * sin (slant) * pass->aspect };
}

/* The half of a way that lies in @cell. */
static void
add_half_way (const GsPass *pass, Edges *edges, guint16 way, GsCell cell, int side)
{
  const GsMap *map = pass->map;
  GsSides *sides = &edges->by_feature[way];

  if (!is_on_map (pass, cell))
    return;
  if (map->n_edge_layers == GS_MAX_SIDES)
    {
      gs_sides_add (sides, pass, cell, side);
      return;
    }

  const GsCell beyond = pass->tiling->neighbour (pass->tiling, cell, side);
  const GsPoint here = find_lane (pass, way, cell, edges->lane_pitch);
  const GsPoint there = find_lane (pass, way, beyond, edges->lane_pitch);

  gs_sides_add_shifted (sides, pass, cell, side, here, there);
  if (!gs_palette_get (map->features, gs_map_get_edge (map, cell, side))->is_way)
    gs_sides_add_shifted (&edges->bridges, pass, cell, side, here, there);
}

static void
add_edge (const GsPass *pass, Edges *edges, guint16 feature, GsCell cell, int side, GsPoint centre)
{
  const gboolean is_way = edges->are_ways[feature];

  if (!is_way && is_on_map (pass, cell))
    {
      gs_sides_add_at (&edges->by_feature[feature], pass, cell, side, centre);
      return;
    }

  const GsEdge back = gs_edge_reverse (pass->tiling, (GsEdge){ cell, side });

  if (is_way)
    {
      add_half_way (pass, edges, feature, cell, side);
      add_half_way (pass, edges, feature, back.cell, back.side);
    }
  else if (is_on_map (pass, back.cell))
    gs_sides_add (&edges->by_feature[feature], pass, back.cell, back.side);
}

/* Adds what @layer has on one side of the cells in view. */
static void
collect_layer (const GsPass *pass, const GsLayer *layer, int side, Edges *edges)
{
  const GsBox box = gs_box_grow (pass->box, 1);
  const int count = (int) gs_box_columns (box);
  const double pitch = pass->tiling->pitch.x * pass->viewport.scale;
  g_autofree guint16 *features = g_new (guint16, count);

  for (GsCell first = box.first; first.row <= box.last.row; first.row++)
    {
      /* Every second cell of a row lies at the same height. */
      const GsPoint centres[] = { gs_pass_centre (pass, first),
                                  gs_pass_centre (pass, (GsCell){ first.column + 1, first.row }) };

      gs_layer_get_run (layer, first, count, features);
      for (int i = 0; i < count; i++)
        if (features[i] != 0)
          add_edge (pass, edges, features[i], (GsCell){ first.column + i, first.row }, side,
                    (GsPoint){ centres[0].x + i * pitch, centres[i % 2].y });
    }
}

/* Far out, an edge feature colours the cell that it is stored with. */
void
gs_shade_edges (const GsPass *pass, GsShader *shader)
{
  const GsMap *map = pass->map;
  const guint16 count = gs_palette_count (map->features);
  g_autofree GsPixel *tints = g_new (GsPixel, count);

  for (guint16 id = 1; id <= count; id++)
    tints[id - 1] = gs_colour_to_pixel (gs_colour_with_alpha (
        gs_theme_adapt_feature (pass->theme, gs_palette_get (map->features, id)->colour), 0.7));
  for (int side = 0; pass->is_far && side < pass->tiling->n_sides; side++)
    if (gs_layer_count (map->edges[side]) > 0)
      gs_shader_add (shader, (GsShade){ gs_sampler_read_layer, map->edges[side], tints, count });
}

/* The palette's first, which is the wall, ends up on top. */
static void
draw_features (const GsPass *pass, Edges *edges, Style style, double width)
{
  for (guint16 id = gs_palette_count (pass->map->features); id > 0; id--)
    {
      const GsTerrain *feature = gs_palette_get (pass->map->features, id);
      GsSides *sides = &edges->by_feature[id];

      if (gs_map_count_edges (pass->map, id) == 0 || get_style (feature) != style)
        continue;
      gs_sides_shape (sides, pass, choose_shape (feature, width), width);
      stroke_feature (pass, feature, sides, width);
      gs_sides_clear (sides);
    }
}

void
gs_draw_edges (const GsPass *pass)
{
  const GsMap *map = pass->map;

  if (pass->is_far || gs_map_count_edges (map, 0) == 0)
    return;

  const double scale = pass->viewport.scale;
  const double width = fmin (fmin (scale * 0.2, 1.8 + scale * 0.06), 14);
  g_autofree GsSides *by_feature = g_new0 (GsSides, gs_palette_count (map->features) + 1);
  g_autofree gboolean *are_ways = g_new0 (gboolean, gs_palette_count (map->features) + 1);
  Edges edges = { by_feature, are_ways, .lane_pitch = width * LANE_PITCH };

  for (guint16 id = gs_palette_count (map->features); id > 0; id--)
    are_ways[id] = gs_palette_get (map->features, id)->is_way;
  for (guint i = 0; i < map->n_edge_layers; i++)
    if (gs_layer_count (map->edges[i]) > 0)
      collect_layer (pass, map->edges[i], (int) (i % GS_MAX_SIDES), &edges);

  draw_features (pass, &edges, STYLE_ALONG, width);
  if (width >= LEAST_SHAPED_WIDTH)
    {
      gs_sides_shape (&edges.bridges, pass, trace_bridge, width);
      gs_sides_stroke (&edges.bridges, pass, pass->theme->ink, fmax (width * 0.25, 1));
    }
  gs_sides_clear (&edges.bridges);
  for (Style style = STYLE_WATERWAY; style <= STYLE_RAILWAY; style++)
    draw_features (pass, &edges, style, width);
}
