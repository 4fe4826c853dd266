/* A cell is the ground that lies nearer its centre than any other, so along a line from one centre
 * the centres of the cells entered get ever farther away. A blocker therefore stops the line to a
 * cell exactly when it covers the line's direction and its centre is the nearer of the two.
 */
#include "config.h"

#include "core/sight/shadows.h"

#include "core/search/survey.h"
#include "core/sight/skyline.h"

#include <glib/gi18n.h>

/* In cells: how far a line between two cells can stray from the box around them. */
#define MARGIN 3

#define RUN_LENGTH 1024

struct _GsShadows
{
  const GsMap *map;
  const GsTiling *tiling;
  const GsStopFlag *stop;
  GsCell from;
  GsLatticePoint eye;
  gboolean ground_blocks;
  GsSkyline *skyline; /* NULL when nothing is hidden */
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
  return gs_lattice_subtract (self->tiling->centre (self->tiling, cell), self->eye);
}

static GsLatticePoint
look_at_corner (const GsShadows *self, GsCell cell, int corner)
{
  return gs_lattice_subtract (self->tiling->corner (self->tiling, cell, corner), self->eye);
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
  if (!gs_cell_equal (cell, self->from) && gs_map_contains (self->map, cell))
    add_outline (self, cell, 0, self->tiling->n_sides,
                 measure_depth (self, look_at_centre (self, cell)));
}

static void
add_edge (GsShadows *self, GsCell cell, int side)
{
  const GsCell other = self->tiling->neighbour (self->tiling, cell, side);
  const GsWide depth = measure_depth (self, look_at_centre (self, cell));
  const GsWide other_depth = measure_depth (self, look_at_centre (self, other));

  if (gs_map_contains (self->map, cell) || gs_map_contains (self->map, other))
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

static void
add_patch (GsShadows *self, const Patch *patch, GsBox within)
{
  const GsPalette *palette = patch->side >= 0 ? self->map->features : self->map->terrains;
  const GsBox box = gs_box_intersect (within, gs_chunk_get_box (patch->chunk));

  for (GsCell cell = box.first; cell.row <= box.last.row; cell.row++)
    for (cell.column = box.first.column; cell.column <= box.last.column; cell.column++)
      {
        const guint16 id = gs_chunk_get (patch->chunk, cell);
        const gboolean blocks = id != 0 && gs_palette_get (palette, id)->blocks_sight;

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
  const gint64 columns =
      MAX (box.first.column - self->from.column, self->from.column - box.last.column);
  const gint64 rows = MAX (box.first.row - self->from.row, self->from.row - box.last.row);
  const gint64 gap = MAX (columns, rows);
  const GsWide clear_gap = MAX (gap - MARGIN, 0);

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
          gs_survey_list_chunks (side >= 0 ? self->map->edges[side] : self->map->cells, box);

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

GsShadows *
gs_shadows_new_empty (const GsMap *map, const GsStopFlag *stop)
{
  GsShadows *self = g_new (GsShadows, 1);

  *self = (GsShadows){ .map = map, .tiling = gs_map_get_tiling (map), .stop = stop };
  return self;
}

GsShadows *
gs_shadows_new (const GsMap *map, GsCell from, GsBox box, const GsStopFlag *stop, GError **error)
{
  const GsBox within = gs_box_grow (gs_box_include (box, from), MARGIN);
  g_autoptr (GsShadows) self = gs_shadows_new_empty (map, stop);

  self->from = from;
  self->eye = self->tiling->centre (self->tiling, from);
  self->ground_blocks = gs_palette_get (map->terrains, map->ground)->blocks_sight;
  self->skyline = gs_skyline_new ();
  add_ground_around (self, from);
  self->deepest = gs_skyline_get_deepest (self->skyline);

  g_autoptr (GArray) patches = list_patches (self, within);

  for (guint i = 0;
       i < patches->len && g_array_index (patches, Patch, i).least_depth <= self->deepest; i++)
    {
      if (gs_stop_flag_is_raised (stop, error))
        return NULL;
      add_patch (self, &g_array_index (patches, Patch, i), within);
      self->deepest = gs_skyline_get_deepest (self->skyline);
    }
  return g_steal_pointer (&self);
}

void
gs_shadows_free (GsShadows *self)
{
  g_clear_pointer (&self->skyline, gs_skyline_free);
  g_free (self);
}

static gboolean
is_inland (const GsShadows *self, GsCell cell)
{
  if (gs_map_is_bounded (self->map))
    return gs_box_contains (gs_box_grow (self->map->bounds, -MARGIN), cell);
  return gs_tiling_moves_between (self->tiling, (GsCell){ 0, 0 }, cell) < GS_MAX_STEPS - 4 * MARGIN;
}

static gboolean
is_hidden (const GsShadows *self, GsCell cell)
{
  const GsLatticePoint offset = look_at_centre (self, cell);
  const GsWide depth = measure_depth (self, offset);
  GsWide depths[2];

  if (depth == 0 || depth > self->deepest)
    return depth != 0;

  gs_skyline_look (self->skyline, offset, depths);

  const int n_stopped = (depths[0] < depth) + (depths[1] < depth);
  GsSightVerdict verdict = n_stopped == 0 ? GS_SIGHT_CLEAR : GS_SIGHT_GRAZING;

  if (n_stopped == 2)
    return TRUE;

  /* Near the border a line may leave the map, which the skyline knows nothing of. */
  if ((n_stopped == 1 || self->ground_blocks)
      && !(is_inland (self, self->from) && is_inland (self, cell)))
    gs_sight_judge (self->map, self->from, cell, &verdict, self->stop, NULL);
  return !gs_sight_counts_as_seen (self->map, verdict);
}

void
gs_shadows_mark (const GsShadows *self, GsBox box, gboolean marks_hidden, GsLayer *layer)
{
  for (GsCell first = box.first; first.row <= box.last.row; first.row++)
    for (first.column = box.first.column; first.column <= box.last.column;
         first.column += RUN_LENGTH)
      {
        const gint64 count = MIN (RUN_LENGTH, box.last.column - first.column + 1);
        guint16 values[RUN_LENGTH];

        if (gs_stop_flag_is_raised (self->stop, NULL))
          return;
        for (gint64 i = 0; i < count; i++)
          {
            const GsCell cell = { first.column + i, first.row };

            values[i] = gs_map_contains (self->map, cell)
                        && (self->skyline != NULL && is_hidden (self, cell)) == marks_hidden;
          }
        gs_layer_set_run (layer, first, (gsize) count, values);
      }
}

GsLayer *
gs_sight_find_hidden (const GsMap *map, GsCell from, GsBox box, const GsStopFlag *stop,
                      GError **error)
{
  box = gs_survey_clip (map, box);
  if (!gs_map_blocks_sight (map))
    return gs_layer_new ();
  if (gs_box_count (box) > GS_MAX_CELLS)
    {
      gs_fail (error, GS_ERROR_LIMIT, _ ("The cells to shade are past the limit of 16,777,216"));
      return NULL;
    }

  g_autoptr (GsShadows) shadows = gs_shadows_new (map, from, box, stop, error);
  g_autoptr (GsLayer) hidden = gs_layer_new ();

  if (shadows == NULL)
    return NULL;
  gs_shadows_mark (shadows, box, TRUE, hidden);
  return gs_stop_flag_is_raised (stop, error) ? NULL : g_steal_pointer (&hidden);
}
