#include "config.h"

#include "io/import/uvtt/plan.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

#define MAX_PIECES 400000
#define MAX_PIECES_IN_CELL 1000

/* Lengths, in cells. */
#define PIECE_LENGTH 0.5
#define ROOM 0.25          /* also how far around a piece it is listed */
#define WIDEST_CRACK 0.15  /* drawn walls are thicker than this, so they look joined */
#define ON_GRID 0.1        /* from a grid line */
#define OVERHANG 0.75      /* a wall this far past the border of the map still belongs to it */
#define WALL_THICKNESS 0.3 /* a wall this near a portal is the one that it is set in */

static GsCell
get_cell (double x, double y)
{
  return (GsCell){ (gint64) floor (x), (gint64) floor (y) };
}

static GsBox
cover (GsPoint a, GsPoint b, double margin)
{
  return (GsBox){ get_cell (fmin (a.x, b.x) - margin, fmin (a.y, b.y) - margin),
                  get_cell (fmax (a.x, b.x) + margin, fmax (a.y, b.y) + margin) };
}

/* Narrows @shares, of the way from @from to @to, to where that lies between @low and @high. */
static void
clip_axis (double from, double to, double low, double high, double shares[2])
{
  if (from != to)
    {
      shares[0] = fmax (shares[0], ((from < to ? low : high) - from) / (to - from));
      shares[1] = fmin (shares[1], ((from < to ? high : low) - from) / (to - from));
    }
  else if (from < low || from > high)
    shares[1] = -1;
}

/* FALSE if nothing is left. */
static gboolean
clip (const GsFloorPlan *self, GsStroke *stroke, double margin)
{
  const GsStroke whole = *stroke;
  double shares[2] = { 0, 1 };

  clip_axis (whole.from.x, whole.to.x, -margin, self->size.x + margin, shares);
  clip_axis (whole.from.y, whole.to.y, -margin, self->size.y + margin, shares);
  if (shares[0] > 0)
    stroke->from = gs_point_between (whole.from, whole.to, shares[0]);
  if (shares[1] < 1)
    stroke->to = gs_point_between (whole.from, whole.to, shares[1]);
  return shares[0] < shares[1];
}

static gboolean
add_piece (GsFloorPlan *self, const GsStroke *piece, GError **error)
{
  const GsBox box = cover (piece->from, piece->to, ROOM);

  if (++self->n_pieces > MAX_PIECES)
    return gs_fail (error, GS_ERROR_LIMIT,
                    _ ("The walls are past the limit of 400,000 pieces of up to half a cell"));

  for (GsCell cell = box.first; cell.row <= box.last.row; cell.row++)
    for (cell.column = box.first.column; cell.column <= box.last.column; cell.column++)
      {
        GArray *pieces = g_hash_table_lookup (self->cells, &cell);

        if (pieces == NULL)
          {
            pieces = g_array_new (FALSE, FALSE, sizeof (GsStroke));
            g_hash_table_insert (self->cells, g_memdup2 (&cell, sizeof cell), pieces);
          }
        if (pieces->len == MAX_PIECES_IN_CELL)
          return gs_fail (error, GS_ERROR_LIMIT,
                          _ ("One cell has more than the limit of 1,000 pieces of wall"));
        g_array_append_vals (pieces, piece, 1);
      }
  return TRUE;
}

static gboolean
is_on_line (double from, double to)
{
  return fabs (from - round (from)) <= ON_GRID && fabs (to - round (from)) <= ON_GRID;
}

static void
measure_piece (GsFloorPlan *self, GsStroke piece)
{
  if (!clip (self, &piece, ON_GRID))
    return;

  const double length = gs_point_distance (piece.from, piece.to);

  self->length += length;
  if (!is_on_line (piece.from.x, piece.to.x) && !is_on_line (piece.from.y, piece.to.y))
    self->length_off_grid += length;
}

static gboolean
add_stroke (GsFloorPlan *self, GsStroke stroke, GError **error)
{
  GsStroke on_map = stroke;
  const double kept =
      clip (self, &on_map, OVERHANG) ? gs_point_distance (on_map.from, on_map.to) : 0;

  self->length_off_map += gs_point_distance (stroke.from, stroke.to) - kept;
  if (!clip (self, &stroke, 1))
    return TRUE;

  const int count = (int) ceil (gs_point_distance (stroke.from, stroke.to) / PIECE_LENGTH);
  GsStroke piece = { .to = stroke.from, .kind = stroke.kind };

  for (int i = 1; i <= count; i++)
    {
      piece.from = piece.to;
      piece.to =
          i < count ? gs_point_between (stroke.from, stroke.to, (double) i / count) : stroke.to;
      measure_piece (self, piece);
      if (!add_piece (self, &piece, error))
        return FALSE;
    }
  return TRUE;
}

static GsPoint
find_nearest_point (const GsStroke *piece, GsPoint point)
{
  const double dx = piece->to.x - piece->from.x, dy = piece->to.y - piece->from.y;
  const double share =
      ((point.x - piece->from.x) * dx + (point.y - piece->from.y) * dy) / (dx * dx + dy * dy);

  return share >= 1 ? piece->to : gs_point_between (piece->from, piece->to, fmax (share, 0));
}

static const GArray *
get_pieces_near (const GsFloorPlan *self, GsPoint point)
{
  const GsCell cell = get_cell (point.x, point.y);

  return g_hash_table_lookup (self->cells, &cell);
}

/* Joins @end to the nearest wall ahead of it, unless another stroke goes on from there. */
static void
find_crack (const GsFloorPlan *self, GsPoint before, GsPoint end, GsBarrierKind kind, GArray *joins)
{
  const GArray *pieces = get_pieces_near (self, end);
  GsStroke join = { end, end, kind };
  double width = WIDEST_CRACK;
  int n_touching = 0;

  for (guint i = 0; pieces != NULL && i < pieces->len && n_touching < 2; i++)
    {
      const GsStroke *piece = &g_array_index (pieces, GsStroke, i);
      const GsPoint near = find_nearest_point (piece, end);
      const double distance = gs_point_distance (near, end);
      const double ahead =
          (near.x - end.x) * (end.x - before.x) + (near.y - end.y) * (end.y - before.y);

      n_touching += distance == 0;
      if (distance > 0 && distance < width && ahead >= 0)
        {
          width = distance;
          join.to = near;
        }
    }
  if (n_touching < 2 && width < WIDEST_CRACK)
    g_array_append_val (joins, join);
}

GsFloorPlan *
gs_floor_plan_new (const GArray *strokes, GsBox bounds, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (strokes != NULL && !gs_box_is_empty (bounds), NULL);

  g_autoptr (GsFloorPlan) self = g_new0 (GsFloorPlan, 1);
  g_autoptr (GArray) joins = g_array_new (FALSE, FALSE, sizeof (GsStroke));

  self->cells = g_hash_table_new_full (gs_cell_key_hash, gs_cell_key_equal, g_free,
                                       (GDestroyNotify) g_array_unref);
  self->size = (GsPoint){ (double) gs_box_columns (bounds), (double) gs_box_rows (bounds) };
  for (guint i = 0; i < strokes->len; i++)
    if (!add_stroke (self, g_array_index (strokes, GsStroke, i), error))
      return NULL;

  for (guint i = 0; i < strokes->len; i++)
    {
      const GsStroke *stroke = &g_array_index (strokes, GsStroke, i);

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      if (gs_point_distance (stroke->from, stroke->to) == 0)
        continue;
      find_crack (self, stroke->from, stroke->to, stroke->kind, joins);
      find_crack (self, stroke->to, stroke->from, stroke->kind, joins);
    }
  for (guint i = 0; i < joins->len; i++)
    if (!add_piece (self, &g_array_index (joins, GsStroke, i), error))
      return NULL;
  return g_steal_pointer (&self);
}

void
gs_floor_plan_free (GsFloorPlan *self)
{
  g_hash_table_unref (self->cells);
  g_free (self);
}

static int
compare_cells (gconstpointer a, gconstpointer b)
{
  return gs_cell_compare (*(const GsCell *) a, *(const GsCell *) b);
}

GList *
gs_floor_plan_list_cells (const GsFloorPlan *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_list_sort (g_hash_table_get_keys (self->cells), compare_cells);
}

static double
get_side (GsPoint a, GsPoint b, GsPoint point)
{
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

/* How far from @a toward @b @piece crosses, or a negative number. An end that lies on the line
 * counts as being on one side of it, so nothing slips between two pieces that meet there. */
static double
find_crossing (const GsStroke *piece, GsPoint a, GsPoint b)
{
  const double before = get_side (piece->from, piece->to, a);
  const double after = get_side (piece->from, piece->to, b);

  if ((get_side (a, b, piece->from) > 0) == (get_side (a, b, piece->to) > 0)
      || (before > 0) == (after > 0))
    return -1;
  return before / (before - after) * gs_point_distance (a, b);
}

GsBarrierKind
gs_floor_plan_find_barrier (const GsFloorPlan *self, GsPoint a, GsPoint b)
{
  const GsBox box = cover (a, b, 0);
  GsBarrierKind solid = GS_BARRIER_NONE, portal = GS_BARRIER_NONE;
  double first = INFINITY, last = 0;

  for (GsCell cell = box.first; cell.row <= box.last.row; cell.row++)
    for (cell.column = box.first.column; cell.column <= box.last.column; cell.column++)
      {
        const GArray *pieces = g_hash_table_lookup (self->cells, &cell);

        for (guint i = 0; pieces != NULL && i < pieces->len; i++)
          {
            const GsStroke *piece = &g_array_index (pieces, GsStroke, i);
            const double crossing = find_crossing (piece, a, b);
            GsBarrierKind *strongest = gs_barrier_is_portal (piece->kind) ? &portal : &solid;

            if (crossing < 0)
              continue;
            *strongest = MAX (*strongest, piece->kind);
            first = fmin (first, crossing);
            last = fmax (last, crossing);
          }
      }
  if (portal != GS_BARRIER_NONE && last - first <= WALL_THICKNESS)
    return portal;
  return MAX (solid, portal);
}

gboolean
gs_floor_plan_has_room (const GsFloorPlan *self, GsPoint point)
{
  const GArray *pieces = get_pieces_near (self, point);

  for (guint i = 0; pieces != NULL && i < pieces->len; i++)
    if (gs_point_distance (find_nearest_point (&g_array_index (pieces, GsStroke, i), point), point)
        < ROOM)
      return FALSE;
  return TRUE;
}
