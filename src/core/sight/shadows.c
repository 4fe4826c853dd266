/* A cell is the ground that lies nearer its centre than any other, so along a line from any point
 * the centres of the cells entered get ever farther away. What always stops a line therefore stops
 * the one to a cell exactly when it covers the line's direction and its centre is the nearer of the
 * two. Heights and obscuring depend on both ends, so with them each line left open is followed.
 */
#include "config.h"

#include "core/sight/shadows.h"

#include "core/sight/skyline.h"

#include <glib/gi18n.h>

/* On a map with relief: the cells to shade, times the most cells that a line passes over paint. */
#define MAX_WORK ((GsWide) 2000000000)

#define RUN_LENGTH 1024

struct _GsShadows
{
  const GsMap *map;
  const GsTiling *tiling;
  GCancellable *cancellable;
  GsTracer tracer;
  GsSpot from;
  GsWide own_depth; /* of the centre of its cell, and of any other that it touches */
  gboolean ground_blocks;
  gboolean has_relief;
  GsSkyline *skyline;
  GsWide deepest;
};

/* A chunk of terrain, or of the edges on one side of the cells. */
typedef struct
{
  const GsChunk *chunk;
  int side; /* -1 for terrain */
  GsWide least_depth;
} Patch;

static GsLatticePoint
look_at_centre (const GsShadows *self, GsCell cell)
{
  return gs_lattice_subtract (gs_lattice_refine (self->tiling->centre (self->tiling, cell)),
                              self->from.point);
}

static GsLatticePoint
look_at_corner (const GsShadows *self, GsCell cell, int corner)
{
  return gs_lattice_subtract (gs_lattice_refine (self->tiling->corner (self->tiling, cell, corner)),
                              self->from.point);
}

/* Even, which leaves room for an edge just in front of a cell. */
static GsWide
measure_depth (const GsShadows *self, GsLatticePoint offset)
{
  return 2 * gs_lattice_dot (self->tiling, offset, offset);
}

static void
add_outline (GsShadows *self, GsCell cell, int first_corner, int n_corners, GsWide depth)
{
  GsLatticePoint left = look_at_corner (self, cell, first_corner);
  GsLatticePoint right = left;

  for (int i = 1; i < n_corners; i++)
    {
      const GsLatticePoint corner = look_at_corner (self, cell, first_corner + i);

      if (gs_lattice_cross (left, corner) < 0)
        left = corner;
      if (gs_lattice_cross (right, corner) > 0)
        right = corner;
    }
  gs_skyline_add (self->skyline, left, right, depth);
}

static void
add_cell (GsShadows *self, GsCell cell)
{
  const GsWide depth = measure_depth (self, look_at_centre (self, cell));

  if (depth > self->own_depth && gs_map_contains (self->map, cell))
    add_outline (self, cell, 0, self->tiling->n_sides, depth);
}

static void
add_edge (GsShadows *self, GsCell cell, int side)
{
  const GsCell other = self->tiling->neighbour (self->tiling, cell, side);
  const GsWide depth = measure_depth (self, look_at_centre (self, cell));
  const GsWide other_depth = measure_depth (self, look_at_centre (self, other));

  if (MAX (depth, other_depth) > self->own_depth
      && (gs_map_contains (self->map, cell) || gs_map_contains (self->map, other)))
    add_outline (self, cell, side, 2, MAX (depth, other_depth) - 1);
}

/* Of all the blocking ground there is, only that beside an open cell can be the first in the way.
 */
static void
add_ground_around (GsShadows *self, GsCell cell)
{
  for (int side = 0; side < self->tiling->n_sides && self->ground_blocks; side++)
    {
      const GsCell next = self->tiling->neighbour (self->tiling, cell, side);

      if (gs_layer_get (self->map->cells, next) == 0)
        add_cell (self, next);
    }
}

static gboolean
always_stops (const GsShadows *self, int side, guint16 id)
{
  if (side >= 0)
    return gs_feature_always_stops (gs_palette_get (self->map->features, id),
                                    self->tracer.obstacles);
  return gs_terrain_always_stops (gs_palette_get (self->map->terrains, id), self->tracer.obstacles);
}

static void
add_patch (GsShadows *self, const Patch *patch, GsBox within)
{
  const GsBox box = gs_box_intersect (within, gs_chunk_get_box (patch->chunk));

  for (GsCell cell = box.first; cell.row <= box.last.row; cell.row++)
    for (cell.column = box.first.column; cell.column <= box.last.column; cell.column++)
      {
        const guint16 id = gs_chunk_get (patch->chunk, cell);
        const gboolean blocks = id != 0 && always_stops (self, patch->side, id);

        if (blocks && patch->side >= 0)
          add_edge (self, cell, patch->side);
        else if (blocks)
          add_cell (self, cell);
        else if (id != 0 && patch->side < 0)
          add_ground_around (self, cell);
      }
}

static GsWide
find_least_depth (const GsShadows *self, GsBox box)
{
  const GsCell from = self->from.cell;
  const gint64 columns = MAX (box.first.column - from.column, from.column - box.last.column);
  const gint64 rows = MAX (box.first.row - from.row, from.row - box.last.row);
  const gint64 gap = MAX (columns, rows);
  const GsWide clear_gap = (GsWide) MAX (gap - GS_LINE_MARGIN, 0) * GS_SPOT_SCALE;

  /* Columns and rows are more than 1 / sqrt 2 steps apart. */
  return GS_DOT_SCALE * clear_gap * clear_gap;
}

static int
compare_patches (gconstpointer a, gconstpointer b)
{
  const Patch *first = a;
  const Patch *second = b;

  return (first->least_depth > second->least_depth) - (first->least_depth < second->least_depth);
}

/* Nearest first, so that what is hidden can be passed over. */
static GArray *
list_patches (const GsShadows *self, GsBox box)
{
  GArray *patches = g_array_new (FALSE, FALSE, sizeof (Patch));

  for (int side = -1; side < self->tiling->n_sides; side++)
    {
      g_autoptr (GPtrArray) chunks =
          gs_layer_list_chunks_in (side >= 0 ? self->map->edges[side] : self->map->cells, box);

      for (guint i = 0; i < chunks->len; i++)
        {
          const Patch patch = { chunks->pdata[i], side,
                                find_least_depth (self, gs_chunk_get_box (chunks->pdata[i])) };

          g_array_append_val (patches, patch);
        }
    }
  g_array_sort (patches, compare_patches);
  return patches;
}

static gboolean
check_work (const GsShadows *self, GsBox box, GError **error)
{
  const GsBox paint = self->tracer.paint;
  GsBox way = gs_box_include (box, self->from.cell);

  if (!gs_box_is_empty (paint))
    way = gs_box_intersect (way, gs_box_include (paint, self->from.cell));
  return (GsWide) gs_box_count (box) * MAX (gs_box_columns (way), gs_box_rows (way)) <= MAX_WORK
         || gs_fail (error, GS_ERROR_LIMIT,
                     _ ("With heights or obscuring terrain, the cells to shade times their span "
                        "can be at most 2,000,000,000"));
}

GsShadows *
gs_shadows_new (const GsMap *map, GsSpot from, GsObstacles obstacles, GsBox box,
                GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (map != NULL, NULL);

  const GsBox within = gs_box_grow (gs_box_include (box, from.cell), GS_LINE_MARGIN);
  g_autoptr (GsShadows) self = g_new (GsShadows, 1);

  *self = (GsShadows){
    .map = map,
    .tiling = gs_map_get_tiling (map),
    .cancellable = cancellable,
    .from = from,
    .has_relief = obstacles == GS_OBSTACLES_TO_SIGHT && gs_map_has_relief (map),
    .skyline = gs_skyline_new (),
  };
  gs_tracer_init (&self->tracer, map, obstacles);
  if (self->has_relief)
    {
      gs_tracer_survey (&self->tracer);
      if (!check_work (self, box, error))
        return NULL;
    }

  self->own_depth = measure_depth (self, look_at_centre (self, from.cell));
  self->ground_blocks = always_stops (self, -1, map->ground);
  add_ground_around (self, from.cell);
  self->deepest = gs_skyline_get_deepest (self->skyline);

  g_autoptr (GArray) patches = list_patches (self, within);

  for (guint i = 0;
       i < patches->len && g_array_index (patches, Patch, i).least_depth <= self->deepest; i++)
    {
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      add_patch (self, &g_array_index (patches, Patch, i), within);
      self->deepest = gs_skyline_get_deepest (self->skyline);
    }
  return g_steal_pointer (&self);
}

void
gs_shadows_free (GsShadows *self)
{
  gs_skyline_free (self->skyline);
  g_free (self);
}

gboolean
gs_shadows_hide (GsShadows *self, GsCell cell, int altitude)
{
  const GsLatticePoint offset = look_at_centre (self, cell);
  const GsWide depth = measure_depth (self, offset);
  GsWide depths[2];

  if (depth <= self->own_depth || depth > self->deepest)
    return depth > self->own_depth;

  gs_skyline_look (self->skyline, offset, depths);

  const int n_stopped = (depths[0] < depth) + (depths[1] < depth);
  GsSightVerdict verdict = n_stopped == 0 ? GS_SIGHT_CLEAR : GS_SIGHT_GRAZING;

  if (n_stopped == 2)
    return TRUE;

  /* Near the border a line may leave the map, which the skyline knows nothing of. */
  if (self->has_relief
      || ((n_stopped == 1 || self->ground_blocks)
          && !gs_tracer_stays_on_map (&self->tracer, self->from.cell, cell)))
    gs_tracer_judge (&self->tracer, self->from,
                     (GsSpot){ cell, gs_spot_at_centre (self->tiling, cell).point, altitude },
                     &verdict, self->cancellable);
  if (self->tracer.obstacles == GS_OBSTACLES_SOLID)
    return verdict == GS_SIGHT_BLOCKED;
  return !gs_sight_counts_as_seen (self->map, verdict);
}

void
gs_mark_cells (GsLayer *layer, GsBox box, GsCellTest test, gpointer user_data,
               GCancellable *cancellable)
{
  for (GsCell first = box.first; first.row <= box.last.row; first.row++)
    for (first.column = box.first.column; first.column <= box.last.column;
         first.column += RUN_LENGTH)
      {
        const gint64 count = MIN (RUN_LENGTH, box.last.column - first.column + 1);
        guint16 values[RUN_LENGTH];

        if (g_cancellable_is_cancelled (cancellable))
          return;
        for (gint64 i = 0; i < count; i++)
          values[i] = (guint16) test ((GsCell){ first.column + i, first.row }, user_data);
        gs_layer_set_run (layer, first, (gsize) count, values);
      }
}
