#include "core/sight/skyline.h"

/* Where directions are counted from. A sector always starts here, so that none wraps round. */
#define EAST ((GsLatticePoint){ 1, 0 })

/* It runs clockwise up to the start of the next. */
typedef struct
{
  GsLatticePoint start; /* first, so that a sector is its own key */
  GsWide depth;
} Sector;

struct _GsSkyline
{
  GTree *sectors;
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
insert_sector (GsSkyline *self, GsLatticePoint start, GsWide depth)
{
  Sector *sector = g_new (Sector, 1);

  *sector = (Sector){ start, depth };
  return g_tree_insert_node (self->sectors, sector, NULL);
}

GsSkyline *
gs_skyline_new (void)
{
  GsSkyline *self = g_new (GsSkyline, 1);

  self->sectors = g_tree_new_full (compare_directions, NULL, g_free, NULL);
  insert_sector (self, EAST, GS_DEPTH_OPEN);
  return self;
}

void
gs_skyline_free (GsSkyline *self)
{
  g_tree_unref (self->sectors);
  g_free (self);
}

/* The sector before @node, round and round. NULL stands for the end. */
static GTreeNode *
get_previous (const GsSkyline *self, GTreeNode *node)
{
  GTreeNode *previous = node != NULL ? g_tree_node_previous (node) : NULL;

  return previous != NULL ? previous : g_tree_node_last (self->sectors);
}

static GTreeNode *
find_sector (const GsSkyline *self, GsLatticePoint direction)
{
  return get_previous (self, g_tree_upper_bound (self->sectors, &direction));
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
split_at (GsSkyline *self, GsLatticePoint direction)
{
  GTreeNode *node = find_sector (self, direction);

  return starts_at (node, direction) ? node
                                     : insert_sector (self, direction, get_sector (node)->depth);
}

/* @end is NULL for all the way round to east. */
static void
lower (GsSkyline *self, GsLatticePoint start, const GsLatticePoint *end, GsWide depth)
{
  GTreeNode *node = find_sector (self, start);

  while (starts_before (node, end) && get_sector (node)->depth <= depth)
    node = g_tree_node_next (node);
  if (!starts_before (node, end))
    return;

  if (end != NULL)
    split_at (self, *end);
  node = split_at (self, start);
  for (gboolean was_lowered = FALSE; starts_before (node, end);)
    {
      Sector *sector = get_sector (node);
      const gboolean is_lowered = sector->depth >= depth;

      sector->depth = MIN (sector->depth, depth);
      if (is_lowered && was_lowered)
        {
          const GsLatticePoint gone = sector->start;

          g_tree_remove (self->sectors, &gone);
          node = g_tree_upper_bound (self->sectors, &gone);
        }
      else
        node = g_tree_node_next (node);
      was_lowered = is_lowered;
    }
}

void
gs_skyline_add (GsSkyline *self, GsLatticePoint left, GsLatticePoint right, GsWide depth)
{
  const int order = compare_directions (&left, &right, NULL);

  if (order < 0)
    lower (self, left, &right, depth);
  else if (order > 0)
    {
      lower (self, left, NULL, depth);
      lower (self, EAST, &right, depth);
    }
}

void
gs_skyline_look (const GsSkyline *self, GsLatticePoint direction, GsWide depths[2])
{
  GTreeNode *node = find_sector (self, direction);

  depths[GS_SHIFT_RIGHT] = get_sector (node)->depth;
  depths[GS_SHIFT_LEFT] =
      get_sector (starts_at (node, direction) ? get_previous (self, node) : node)->depth;
}

GsWide
gs_skyline_get_deepest (const GsSkyline *self)
{
  GsWide deepest = 0;

  for (GTreeNode *node = g_tree_node_first (self->sectors);
       node != NULL && deepest != GS_DEPTH_OPEN; node = g_tree_node_next (node))
    deepest = MAX (deepest, get_sector (node)->depth);
  return deepest;
}
