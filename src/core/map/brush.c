#include "config.h"

#include "core/map/brush.h"

#include "core/base/error.h"

#include <glib/gi18n.h>
#include <math.h>

/* The pointer must be this much nearer to the next corner before a trace goes there, as a share of
 * the edge's length, so that a shaky hand leaves no spurs. */
#define TRACE_RELUCTANCE 0.3

GArray *
gs_brush_list_cells (const GsMap *map, GsCell centre, int size)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsBox box = gs_box_grow ((GsBox){ centre, centre }, size - 1);
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (GsCell));

  for (GsCell cell = box.first; cell.row <= box.last.row; cell.row++)
    for (cell.column = box.first.column; cell.column <= box.last.column; cell.column++)
      if (gs_tiling_moves_between (tiling, centre, cell) < size && gs_map_contains (map, cell))
        g_array_append_val (cells, cell);
  return cells;
}

/* The neighbour of @cell that is nearer to @to, and nearest to the line from @from. */
static GsCell
step_along (const GsTiling *tiling, GsCell cell, GsCell from, GsCell to)
{
  const GsPoint a = gs_tiling_centre_point (tiling, from);
  const GsPoint b = gs_tiling_centre_point (tiling, to);
  const gint64 left = tiling->sides_between (tiling, cell, to);
  double least = INFINITY;
  GsCell best = to;

  for (int side = 0; side < tiling->n_sides; side++)
    {
      const GsCell next = tiling->neighbour (tiling, cell, side);
      const GsPoint p = gs_tiling_centre_point (tiling, next);
      const double stray = fabs ((b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x));

      if (tiling->sides_between (tiling, next, to) < left && stray < least)
        {
          least = stray;
          best = next;
        }
    }
  return best;
}

/* The GsCell under a brush all along its way; most come more than once. */
static GArray *
list_stroke (const GsMap *map, GsCell from, GsCell to, int size)
{
  GArray *stroke = g_array_new (FALSE, FALSE, sizeof (GsCell));

  for (GsCell cell = from;; cell = step_along (gs_map_get_tiling (map), cell, from, to))
    {
      g_autoptr (GArray) cells = gs_brush_list_cells (map, cell, size);

      g_array_append_vals (stroke, cells->data, cells->len);
      if (gs_cell_equal (cell, to))
        return stroke;
    }
}

void
gs_brush_stroke (GsMap *map, GsCell from, GsCell to, int size, guint16 terrain)
{
  g_autoptr (GArray) cells = list_stroke (map, from, to, size);

  for (guint i = 0; i < cells->len; i++)
    gs_layer_set (map->cells, g_array_index (cells, GsCell, i), terrain);
}

void
gs_brush_stroke_levels (GsMap *map, GsCell from, GsCell to, int size, const GsMap *base, int rise)
{
  g_autoptr (GArray) cells = list_stroke (map, from, to, size);

  for (guint i = 0; i < cells->len; i++)
    {
      const GsCell cell = g_array_index (cells, GsCell, i);
      const int level = (base != NULL ? gs_map_get_level (base, cell) : 0) + rise;

      gs_map_set_level (map, cell, CLAMP (level, -GS_MAX_LEVEL, GS_MAX_LEVEL));
    }
}

static gboolean
touches_map (const GsMap *map, GsCell cell, int side)
{
  const GsTiling *tiling = gs_map_get_tiling (map);

  return gs_map_contains (map, cell)
         || gs_map_contains (map, tiling->neighbour (tiling, cell, side));
}

void
gs_brush_lay_way (GsMap *map, GsCell from, GsCell to, guint16 way, gboolean erases)
{
  const GsTiling *tiling = gs_map_get_tiling (map);

  for (GsCell cell = from, next; !gs_cell_equal (cell, to); cell = next)
    {
      next = step_along (tiling, cell, from, to);

      const int side = gs_tiling_side_toward (tiling, cell, next);

      if (!erases)
        gs_brush_set_edge (map, cell, side, way);
      else if (touches_map (map, cell, side))
        gs_map_erase_edge (map, cell, side, way);
    }
}

static GsPoint
corner_to_point (const GsTiling *tiling, GsCorner corner)
{
  return gs_tiling_corner_point (tiling, corner.cell, corner.corner);
}

GsCorner
gs_corner_find_nearest (const GsTiling *tiling, GsPoint point)
{
  GsCorner nearest = { gs_tiling_pick (tiling, point), 0 };

  for (GsCorner other = nearest; other.corner < tiling->n_sides; other.corner++)
    if (gs_point_distance (corner_to_point (tiling, other), point)
        < gs_point_distance (corner_to_point (tiling, nearest), point))
      nearest = other;
  return nearest;
}

void
gs_brush_set_edge (GsMap *map, GsCell cell, int side, guint16 feature)
{
  const guint16 first = gs_map_get_edge (map, cell, side);

  if (!touches_map (map, cell, side))
    return;
  if (feature != 0)
    gs_map_set_edge (map, cell, side, feature);
  else if (first != 0 && !gs_palette_get (map->features, first)->is_way)
    gs_map_erase_edge (map, cell, side, first);
}

void
gs_brush_erase_one (GsMap *map, GsCell cell, int side, guint16 preferred)
{
  if (touches_map (map, cell, side) && !gs_map_erase_edge (map, cell, side, preferred))
    gs_map_erase_edge (map, cell, side, gs_map_get_edge (map, cell, side));
}

static GsPoint
find_far_end (const GsTiling *tiling, GsEdge edge)
{
  return gs_tiling_corner_point (tiling, edge.cell, edge.side + 1);
}

/* Of the sides that start at @corner, the one that ends nearest to @point. */
static GsEdge
choose_side (const GsTiling *tiling, GsCorner corner, GsPoint point)
{
  GsEdge best = { corner.cell, corner.corner };

  for (GsEdge other = gs_edge_pivot (tiling, best, 1); !gs_cell_equal (other.cell, corner.cell);
       other = gs_edge_pivot (tiling, other, 1))
    if (gs_point_distance (find_far_end (tiling, other), point)
        < gs_point_distance (find_far_end (tiling, best), point))
      best = other;
  return best;
}

int
gs_brush_trace_edges (GsMap *map, GsCorner *corner, GsPoint point, guint16 feature)
{
  const GsTiling *tiling = gs_map_get_tiling (map);

  for (int walked = 0;; walked++)
    {
      const GsEdge edge = choose_side (tiling, *corner, point);
      const GsPoint here = corner_to_point (tiling, *corner);
      const GsPoint there = find_far_end (tiling, edge);

      if (gs_point_distance (here, point) - gs_point_distance (there, point)
          < TRACE_RELUCTANCE * gs_point_distance (here, there))
        return walked;
      gs_brush_set_edge (map, edge.cell, edge.side, feature);
      *corner = (GsCorner){ edge.cell, gs_edge_turn (tiling, edge, 1).side };
    }
}

/* Flood fill, a run of cells at a time: on every tiling, cells side by side in a row touch. */
typedef struct
{
  const GsMap *map;
  const GsTiling *tiling;
  GsLayer *cells; /* the map's, as filled so far */
  GsBox limit;    /* on an endless map, a region that gets to the rim of this has no end */
  gboolean has_edges;
  guint16 replaced;
  guint16 terrain;
  gint64 count;
  GArray *seeds;
} Fill;

static gboolean
is_replaced (const Fill *fill, guint16 painted)
{
  return (painted != 0 ? painted : fill->map->ground) == fill->replaced;
}

static inline gboolean
is_open (const Fill *fill, GsCell from, GsCell to)
{
  if (!gs_box_contains (fill->limit, to))
    return FALSE;
  return !fill->has_edges
         || !gs_map_get_feature (fill->map, from, gs_tiling_side_toward (fill->tiling, from, to))
                 ->blocks_movement;
}

static GsCell
find_run_end (const Fill *fill, GsCell cell, int direction)
{
  const GsChunk *chunk = gs_layer_peek_chunk (fill->cells, cell);

  for (gint64 count = fill->count; count <= GS_MAX_CELLS; count++)
    {
      const GsCell next = { cell.column + direction, cell.row };

      if (MAX (cell.column, next.column) % GS_CHUNK_SIZE == 0)
        chunk = gs_layer_peek_chunk (fill->cells, next);
      if (!is_open (fill, cell, next)
          || !is_replaced (fill, chunk != NULL ? gs_chunk_get (chunk, next) : 0))
        break;
      cell = next;
    }
  return cell;
}

static gboolean
opens_onto (const Fill *fill, GsCell cell, GsBox run)
{
  for (int side = 0; side < fill->tiling->n_sides; side++)
    {
      const GsCell next = fill->tiling->neighbour (fill->tiling, cell, side);

      if (gs_box_contains (run, next) && is_open (fill, next, cell))
        return TRUE;
    }
  return FALSE;
}

/* Puts one seed into each run of @row that touches @run. */
static void
seed_row (Fill *fill, GsBox run, gint64 row)
{
  const gsize width = (gsize) gs_box_columns (run) + 2;
  g_autofree guint16 *painted = g_new (guint16, width);
  GsCell cell = { run.first.column - 1, row };
  gboolean is_seeded = FALSE;

  gs_layer_get_run (fill->cells, cell, width, painted);
  for (gsize i = 0; i < width; i++, cell.column++)
    if (!is_replaced (fill, painted[i]))
      is_seeded = FALSE;
    else if (!is_seeded || !is_open (fill, (GsCell){ cell.column - 1, row }, cell))
      {
        is_seeded = opens_onto (fill, cell, run);
        if (is_seeded)
          g_array_append_val (fill->seeds, cell);
      }
}

static gboolean
fill_run (Fill *fill, GsCell seed)
{
  const GsBox run = { find_run_end (fill, seed, -1), find_run_end (fill, seed, 1) };
  const GsBox inside = gs_box_grow (fill->limit, gs_map_is_bounded (fill->map) ? 0 : -1);
  const gsize width = (gsize) gs_box_columns (run);

  fill->count += gs_box_columns (run);
  if (fill->count > GS_MAX_CELLS || !gs_box_contains (inside, run.first)
      || !gs_box_contains (inside, run.last))
    return FALSE;

  g_autofree guint16 *values = g_new (guint16, width);

  for (gsize i = 0; i < width; i++)
    values[i] = fill->terrain;
  gs_layer_set_run (fill->cells, run.first, width, values);
  seed_row (fill, run, seed.row - 1);
  seed_row (fill, run, seed.row + 1);
  return TRUE;
}

gboolean
gs_brush_fill (GsMap *map, GsCell seed, guint16 terrain, GError **error)
{
  g_autoptr (GsLayer) cells = gs_layer_copy (map->cells);
  g_autoptr (GArray) seeds = g_array_new (FALSE, FALSE, sizeof (GsCell));
  Fill fill = {
    .map = map,
    .tiling = gs_map_get_tiling (map),
    .cells = cells,
    .limit = gs_map_is_bounded (map)
                 ? map->bounds
                 : gs_box_grow (gs_box_include (gs_map_get_extent (map), seed), 2),
    .has_edges = gs_map_count_edges (map, 0) > 0,
    .replaced = gs_map_get_terrain_id (map, seed),
    .terrain = terrain,
    .seeds = seeds,
  };

  if (!gs_map_contains (map, seed) || is_replaced (&fill, terrain))
    return TRUE;

  g_array_append_val (seeds, seed);
  while (seeds->len > 0)
    {
      const GsCell next = g_array_index (seeds, GsCell, seeds->len - 1);

      g_array_set_size (seeds, seeds->len - 1);
      if (is_replaced (&fill, gs_layer_get (cells, next)) && !fill_run (&fill, next))
        return gs_fail (error, GS_ERROR_LIMIT,
                        _ ("This area is too open to fill: enclose it, give the map bounds, or "
                           "change the ground"));
    }
  gs_layer_free (map->cells);
  map->cells = g_steal_pointer (&cells);
  return TRUE;
}
