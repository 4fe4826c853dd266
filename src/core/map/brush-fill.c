/* Flood fill, a run of cells at a time: on every tiling, cells side by side in a row touch. */
#include "config.h"

#include "core/map/brush.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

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
  if (!fill->has_edges)
    return TRUE;

  const guint16 feature =
      gs_map_get_edge (fill->map, from, gs_tiling_side_toward (fill->tiling, from, to));

  return feature == 0 || !gs_palette_get (fill->map->features, feature)->blocks_movement;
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
