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

typedef struct
{
  const GsTiling *tiling;
  GCancellable *cancellable;
  GsSpot spot;
  GsBox box;
  GsWide own_depth; /* of the centre of its cell, and of any other that it touches */
  GTree *skyline;
  GsWide deepest;
} Eye;

enum
{
  NO_PIECE,
  PIECE_SEEN,
  PIECE_HIDDEN,
};

struct _GsShadows
{
  GsTracer tracer;
  GCancellable *cancellable;
  gboolean has_relief;
  GArray *eyes;
  GsLayer *pieces; /* one of the above; NULL where pieces play no part */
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
look_at (const Eye *eye, GsLatticePoint point)
{
  return gs_lattice_subtract (point, eye->spot.point);
}

/* Even, which leaves room for a wall just in front of a cell. */
static GsWide
measure_depth (const Eye *eye, GsLatticePoint point)
{
  return 2 * gs_lattice_dot (eye->tiling, look_at (eye, point), look_at (eye, point));
}

static void
add_obstacle (const GsObstacle *obstacle, gpointer user_data)
{
  const Eye *eye = user_data;
  const gboolean is_wall = obstacle->n_corners == 2;
  const GsWide first = measure_depth (eye, obstacle->limits[0]);
  const GsWide second = is_wall ? measure_depth (eye, obstacle->limits[1]) : first;
  GsLatticePoint left = look_at (eye, obstacle->corners[0]);
  GsLatticePoint right = left;

  if (MAX (first, second) <= eye->own_depth)
    return;
  for (int i = 1; i < obstacle->n_corners; i++)
    {
      const GsLatticePoint corner = look_at (eye, obstacle->corners[i]);

      if (gs_lattice_cross (left, corner) < 0)
        left = corner;
      if (gs_lattice_cross (right, corner) > 0)
        right = corner;
    }

  /* A cell that blocks is itself seen, but the cell behind a wall is not. */
  skyline_add (eye->skyline, left, right, MAX (first, second) - is_wall);
}

/* Whether anything is left in sight @gap columns or rows away. */
static gboolean
sees_as_far (gint64 gap, gpointer user_data)
{
  const Eye *eye = user_data;
  const GsWide clear_gap = (GsWide) MAX (gap - GS_LINE_MARGIN, 0) * GS_SPOT_SCALE;

  /* Columns and rows are more than 1 / sqrt 2 steps apart. */
  return GS_DOT_SCALE * clear_gap * clear_gap <= skyline_get_deepest (eye->skyline)
         && !g_cancellable_is_cancelled (eye->cancellable);
}

GsShadows *
gs_shadows_new (const GsMap *map, GsObstacleKind kind, GCancellable *cancellable)
{
  g_return_val_if_fail (map != NULL, NULL);

  const GsTerrain *ground = gs_palette_get (map->terrains, map->ground);
  GsShadows *self = g_new0 (GsShadows, 1);

  gs_tracer_init (&self->tracer, map, kind);
  self->cancellable = cancellable;
  self->eyes = g_array_new (FALSE, FALSE, sizeof (Eye));
  self->has_relief = gs_obstacles_have_relief (&self->tracer.obstacles);
  if (self->has_relief && !ground->blocks_sight && ground->obscures == 0 && !ground->hides_inside
      && !gs_map_submerges (map, ground) && !gs_map_is_bounded (map))
    self->tracer.paint = gs_map_get_extent (map);
  return self;
}

void
gs_shadows_free (GsShadows *self)
{
  for (guint i = 0; i < self->eyes->len; i++)
    g_tree_unref (g_array_index (self->eyes, Eye, i).skyline);
  g_array_unref (self->eyes);
  g_clear_pointer (&self->pieces, gs_layer_free);
  g_free (self);
}

void
gs_shadows_add_eye (GsShadows *self, GsSpot from, GsBox box)
{
  const GsBox within = gs_box_grow (gs_box_include (box, from.cell), GS_LINE_MARGIN);
  Eye eye = { self->tracer.tiling, self->cancellable, from, box };

  eye.own_depth = measure_depth (&eye, gs_spot_at_centre (eye.tiling, from.cell).point);
  eye.skyline = g_tree_new_full (compare_directions, NULL, g_free, NULL);
  insert_sector (eye.skyline, EAST, OPEN);
  gs_obstacles_foreach (&self->tracer.obstacles, within, from.cell,
                        &(GsObstacleVisitor){ sees_as_far, add_obstacle }, &eye);
  eye.deepest = skyline_get_deepest (eye.skyline);
  g_array_append_val (self->eyes, eye);
}

static gboolean
sees (GsShadows *self, const Eye *eye, const GsSpot *spot)
{
  const GsWide depth = measure_depth (eye, spot->point);

  if (depth <= eye->own_depth || depth > eye->deepest)
    return depth <= eye->own_depth;

  /* The hair lines pass through two sectors where one starts exactly in this direction. */
  const GsLatticePoint direction = look_at (eye, spot->point);
  GTreeNode *right = find_sector (eye->skyline, direction);
  GTreeNode *left = starts_at (right, direction) ? get_previous (eye->skyline, right) : right;
  const int n_stopped = (get_sector (left)->depth < depth) + (get_sector (right)->depth < depth);
  GsSightVerdict verdict = n_stopped == 0 ? GS_SIGHT_CLEAR : GS_SIGHT_GRAZING;

  if (n_stopped == 2)
    return FALSE;

  /* Near the border a line may leave the map, which the skyline knows nothing of. */
  if (self->has_relief
      || ((n_stopped == 1 || self->tracer.obstacles.ground_stops)
          && !gs_tracer_stays_on_map (&self->tracer, eye->spot.cell, spot->cell)))
    verdict = gs_tracer_judge (&self->tracer, eye->spot, *spot, self->cancellable);
  if (self->tracer.obstacles.kind == GS_OBSTACLES_SOLID)
    return verdict != GS_SIGHT_BLOCKED;
  return gs_sight_counts_as_seen (self->tracer.map, verdict);
}

static gboolean
hides_spot (GsShadows *self, GsSpot spot)
{
  for (guint i = 0; i < self->eyes->len; i++)
    {
      const Eye *eye = &g_array_index (self->eyes, Eye, i);

      if (gs_box_contains (eye->box, spot.cell) && sees (self, eye, &spot))
        return FALSE;
    }
  return TRUE;
}

gboolean
gs_shadows_hide (GsShadows *self, GsCell cell)
{
  const guint16 piece = self->pieces != NULL ? gs_layer_get (self->pieces, cell) : NO_PIECE;

  if (piece != NO_PIECE)
    return piece == PIECE_HIDDEN;

  GsSpot spot = gs_spot_at_centre (self->tracer.tiling, cell);

  if (self->tracer.obstacles.kind == GS_OBSTACLES_SOLID && self->has_relief)
    spot.altitude = gs_piece_get_top (gs_map_find_piece (self->tracer.map, cell));
  return hides_spot (self, spot);
}

/* A cell that several cover goes by the one that a stop there stands for. */
static void
judge_piece (GsShadows *self, const GsPlace *place)
{
  const GsMap *map = self->tracer.map;
  const GsSightEnd piece = gs_sight_end_find (map, place, place->cell);
  gboolean is_hidden = TRUE;

  for (guint i = 0; i < piece.count && is_hidden; i++)
    is_hidden = hides_spot (self, piece.spots[i]);
  for (guint i = 0; i < piece.count; i++)
    if (gs_place_is (gs_map_find_piece (map, piece.spots[i].cell), place))
      gs_layer_set (self->pieces, piece.spots[i].cell, is_hidden ? PIECE_HIDDEN : PIECE_SEEN);
}

gboolean
gs_shadows_check_work (const GsShadows *self, GsCell from, GsBox box, GError **error)
{
  const GsBox paint = self->tracer.paint;
  GsBox way = gs_box_include (box, from);

  if (!gs_box_is_empty (paint))
    way = gs_box_intersect (way, gs_box_include (paint, from));
  return !self->has_relief
         || (GsWide) gs_box_count (box) * MAX (gs_box_columns (way), gs_box_rows (way)) <= MAX_WORK
         || gs_fail (error, GS_ERROR_LIMIT,
                     _ ("With heights or obscuring terrain, the cells to shade times their span "
                        "can be at most 2,000,000,000"));
}

GsShadows *
gs_shadows_new_for_sight (const GsMap *map, const GsPlace *piece, GsCell from, GsBox box,
                          GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (map != NULL, NULL);

  const GsSightEnd looker = gs_sight_end_find (map, piece, from);
  const GsBox near = gs_box_grow (box, GS_MAX_PIECE_SIZE);
  g_autoptr (GArray) pieces = gs_places_list_pieces (map->places);
  g_autoptr (GsShadows) self = gs_shadows_new (map, GS_OBSTACLES_TO_SIGHT, cancellable);

  /* A piece in the box may be seen by a cell of it that is outside. */
  if (pieces->len > 0)
    {
      box = gs_box_grow (near, GS_MAX_PIECE_SIZE);
      self->pieces = gs_layer_new ();
    }
  for (guint i = 0; i < looker.count; i++)
    {
      if (!gs_shadows_check_work (self, looker.spots[i].cell, box, error))
        return NULL;
      gs_shadows_add_eye (self, looker.spots[i], box);
    }
  for (guint i = 0; i < pieces->len; i++)
    if (gs_box_contains (near, g_array_index (pieces, GsPlace, i).cell))
      judge_piece (self, &g_array_index (pieces, GsPlace, i));
  return g_steal_pointer (&self);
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

static gboolean
is_hidden_on_map (GsCell cell, gpointer user_data)
{
  GsShadows *self = user_data;

  return gs_map_contains (self->tracer.map, cell) && gs_shadows_hide (self, cell);
}

GsLayer *
gs_sight_find_hidden (const GsMap *map, GsCell from, GsBox box, GCancellable *cancellable,
                      GError **error)
{
  box = gs_map_clip (map, box);
  if (!gs_map_blocks_sight (map))
    return gs_layer_new ();
  if (gs_box_count (box) > GS_MAX_CELLS)
    {
      gs_fail (error, GS_ERROR_LIMIT, _ ("The cells to shade are past the limit of 16,777,216"));
      return NULL;
    }

  g_autoptr (GsShadows) shadows =
      gs_shadows_new_for_sight (map, gs_map_find_piece (map, from), from, box, cancellable, error);
  g_autoptr (GsLayer) hidden = gs_layer_new ();

  if (shadows == NULL)
    return NULL;
  gs_mark_cells (hidden, box, is_hidden_on_map, shadows, cancellable);
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL
                                                                   : g_steal_pointer (&hidden);
}
