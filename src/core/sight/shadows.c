/* A cell is the ground that lies nearer its centre than any other, so along a line from any point
 * the centres of the cells entered get ever farther away. What always stops a line therefore stops
 * the one to a cell exactly when it covers the line's direction and its centre is the nearer of the
 * two. Heights and obscuring depend on both ends, so with them each line left open is followed.
 */
#include "config.h"

#include "core/sight/shadows.h"

#include <glib/gi18n.h>

/* On a map with relief: the cells to shade, times the most cells that a line passes over paint. */
#define MAX_WORK ((GsWide) 2000000000)

#define RUN_LENGTH 1024

#define OPEN ((GsWide) 1 << 120) /* the depth where nothing is in the way */

/* Where directions are counted from. A sector always starts here, so that none wraps round. */
#define EAST ((GsLatticePoint){ 1, 0 })

/* The skyline is a tree of these: for every direction, the depth of the nearest thing in the way.
 * Each runs clockwise up to the start of the next. */
typedef struct
{
  GsLatticePoint start; /* first, so that a sector is its own key */
  GsWide depth;
} Sector;

struct _GsShadows
{
  const GsTiling *tiling;
  GCancellable *cancellable;
  GsTracer tracer;
  GsSpot from;
  GsWide own_depth; /* of the centre of its cell, and of any other that it touches */
  gboolean has_relief;
  GTree *skyline;
  GsWide deepest;
};

static gboolean
is_in_second_half (const GsLatticePoint *direction)
{
  return direction->y < 0 || (direction->y == 0 && direction->x < 0);
}

static int
compare_directions (gconstpointer a, gconstpointer b, gpointer unused)
{
  const GsLatticePoint *first = a;
  const GsLatticePoint *second = b;
  const int halves = is_in_second_half (first) - is_in_second_half (second);
  const GsWide turn = gs_lattice_cross (*first, *second);

  return halves != 0 ? halves : (turn < 0) - (turn > 0);
}

static Sector *
get_sector (GTreeNode *node)
{
  return g_tree_node_key (node);
}

static GTreeNode *
insert_sector (GTree *skyline, GsLatticePoint start, GsWide depth)
{
  Sector *sector = g_new (Sector, 1);

  *sector = (Sector){ start, depth };
  return g_tree_insert_node (skyline, sector, NULL);
}

/* The sector before @node, round and round. NULL stands for the end. */
static GTreeNode *
get_previous (GTree *skyline, GTreeNode *node)
{
  GTreeNode *previous = node != NULL ? g_tree_node_previous (node) : NULL;

  return previous != NULL ? previous : g_tree_node_last (skyline);
}

static GTreeNode *
find_sector (GTree *skyline, GsLatticePoint direction)
{
  return get_previous (skyline, g_tree_upper_bound (skyline, &direction));
}

static gboolean
starts_at (GTreeNode *node, GsLatticePoint direction)
{
  return compare_directions (get_sector (node), &direction, NULL) == 0;
}

static gboolean
starts_before (GTreeNode *node, const GsLatticePoint *end)
{
  return node != NULL && (end == NULL || compare_directions (get_sector (node), end, NULL) < 0);
}

static GTreeNode *
split_at (GTree *skyline, GsLatticePoint direction)
{
  GTreeNode *node = find_sector (skyline, direction);

  return starts_at (node, direction) ? node
                                     : insert_sector (skyline, direction, get_sector (node)->depth);
}

/* @end is NULL for all the way round to east. */
static void
lower (GTree *skyline, GsLatticePoint start, const GsLatticePoint *end, GsWide depth)
{
  GTreeNode *node = find_sector (skyline, start);

  while (starts_before (node, end) && get_sector (node)->depth <= depth)
    node = g_tree_node_next (node);
  if (!starts_before (node, end))
    return;

  if (end != NULL)
    split_at (skyline, *end);
  node = split_at (skyline, start);
  for (gboolean was_lowered = FALSE; starts_before (node, end);)
    {
      Sector *sector = get_sector (node);
      const gboolean is_lowered = sector->depth >= depth;

      sector->depth = MIN (sector->depth, depth);
      if (is_lowered && was_lowered)
        {
          const GsLatticePoint gone = sector->start;

          g_tree_remove (skyline, &gone);
          node = g_tree_upper_bound (skyline, &gone);
        }
      else
        node = g_tree_node_next (node);
      was_lowered = is_lowered;
    }
}

/* Puts something at @depth in all directions between @left and, clockwise, @right. */
static void
skyline_add (GTree *skyline, GsLatticePoint left, GsLatticePoint right, GsWide depth)
{
  const int order = compare_directions (&left, &right, NULL);

  if (order < 0)
    lower (skyline, left, &right, depth);
  else if (order > 0)
    {
      lower (skyline, left, NULL, depth);
      lower (skyline, EAST, &right, depth);
    }
}

/* The depths a hair to either side of @direction, by GsShift. */
static void
skyline_look (GTree *skyline, GsLatticePoint direction, GsWide depths[2])
{
  GTreeNode *node = find_sector (skyline, direction);

  depths[GS_SHIFT_RIGHT] = get_sector (node)->depth;
  depths[GS_SHIFT_LEFT] =
      get_sector (starts_at (node, direction) ? get_previous (skyline, node) : node)->depth;
}

static GsWide
skyline_get_deepest (GTree *skyline)
{
  GsWide deepest = 0;

  for (GTreeNode *node = g_tree_node_first (skyline); node != NULL && deepest != OPEN;
       node = g_tree_node_next (node))
    deepest = MAX (deepest, get_sector (node)->depth);
  return deepest;
}

static GsLatticePoint
look_at_centre (const GsShadows *self, GsCell cell)
{
  return gs_lattice_subtract (gs_lattice_refine (self->tiling->centre (self->tiling, cell)),
                              self->from.point);
}

/* Even, which leaves room for a wall just in front of a cell. */
static GsWide
measure_depth (const GsShadows *self, GsLatticePoint offset)
{
  return 2 * gs_lattice_dot (self->tiling, offset, offset);
}

static void
add_obstacle (const GsObstacle *obstacle, gpointer user_data)
{
  GsShadows *self = user_data;
  const GsLatticePoint eye = self->from.point;
  const gboolean is_wall = obstacle->n_corners == 2;
  const GsWide first = measure_depth (self, gs_lattice_subtract (obstacle->limits[0], eye));
  const GsWide second =
      is_wall ? measure_depth (self, gs_lattice_subtract (obstacle->limits[1], eye)) : first;
  GsLatticePoint left = gs_lattice_subtract (obstacle->corners[0], eye);
  GsLatticePoint right = left;

  if (MAX (first, second) <= self->own_depth)
    return;
  for (int i = 1; i < obstacle->n_corners; i++)
    {
      const GsLatticePoint corner = gs_lattice_subtract (obstacle->corners[i], eye);

      if (gs_lattice_cross (left, corner) < 0)
        left = corner;
      if (gs_lattice_cross (right, corner) > 0)
        right = corner;
    }

  /* A cell that blocks is itself seen, but the cell behind a wall is not. */
  skyline_add (self->skyline, left, right, MAX (first, second) - is_wall);
}

/* Whether anything is left in sight @gap columns or rows away. */
static gboolean
sees_as_far (gint64 gap, gpointer user_data)
{
  const GsShadows *self = user_data;
  const GsWide clear_gap = (GsWide) MAX (gap - GS_LINE_MARGIN, 0) * GS_SPOT_SCALE;

  /* Columns and rows are more than 1 / sqrt 2 steps apart. */
  return GS_DOT_SCALE * clear_gap * clear_gap <= skyline_get_deepest (self->skyline)
         && !g_cancellable_is_cancelled (self->cancellable);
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
gs_shadows_new (const GsMap *map, GsSpot from, GsObstacleKind kind, GsBox box,
                GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (map != NULL, NULL);

  const GsBox within = gs_box_grow (gs_box_include (box, from.cell), GS_LINE_MARGIN);
  g_autoptr (GsShadows) self = g_new (GsShadows, 1);

  *self = (GsShadows){
    .tiling = gs_map_get_tiling (map),
    .cancellable = cancellable,
    .from = from,
    .skyline = g_tree_new_full (compare_directions, NULL, g_free, NULL),
  };
  gs_tracer_init (&self->tracer, map, kind);
  self->has_relief = gs_obstacles_have_relief (&self->tracer.obstacles);
  if (self->has_relief)
    {
      gs_tracer_find_paint (&self->tracer);
      if (!check_work (self, box, error))
        return NULL;
    }

  self->own_depth = measure_depth (self, look_at_centre (self, from.cell));
  insert_sector (self->skyline, EAST, OPEN);
  gs_obstacles_foreach (&self->tracer.obstacles, within, from.cell,
                        &(GsObstacleVisitor){ sees_as_far, add_obstacle }, self);
  self->deepest = skyline_get_deepest (self->skyline);
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&self);
}

void
gs_shadows_free (GsShadows *self)
{
  g_tree_unref (self->skyline);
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

  skyline_look (self->skyline, offset, depths);

  const int n_stopped = (depths[0] < depth) + (depths[1] < depth);
  GsSightVerdict verdict = n_stopped == 0 ? GS_SIGHT_CLEAR : GS_SIGHT_GRAZING;

  if (n_stopped == 2)
    return TRUE;

  /* Near the border a line may leave the map, which the skyline knows nothing of. */
  if (self->has_relief
      || ((n_stopped == 1 || self->tracer.obstacles.ground_stops)
          && !gs_tracer_stays_on_map (&self->tracer, self->from.cell, cell)))
    gs_tracer_judge (&self->tracer, self->from,
                     (GsSpot){ cell, gs_spot_at_centre (self->tiling, cell).point, altitude },
                     &verdict, self->cancellable);
  if (self->tracer.obstacles.kind == GS_OBSTACLES_SOLID)
    return verdict == GS_SIGHT_BLOCKED;
  return !gs_sight_counts_as_seen (self->tracer.map, verdict);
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
