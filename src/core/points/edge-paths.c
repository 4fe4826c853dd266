#include "core/points/edge-paths.h"

#include <math.h>

#define STEPS_PER_REPORT 4096

typedef struct
{
  const GsCellSet *set;
  const GsTiling *tiling;
  const GsPen *pen;
  gpointer user_data;
  GsLatticePoint pen_at;
  int family; /* of the edges that this pass draws */
  double work_done;
  double work;
  guint steps;
  gboolean is_stopped;
} Tracer;

static int
compare_edges (GsEdge a, GsEdge b)
{
  const int order = gs_cell_compare (a.cell, b.cell);

  return order != 0 ? order : a.side - b.side;
}

static GsLatticePoint
get_tail (const GsTiling *tiling, GsEdge edge)
{
  return tiling->corner (tiling, edge.cell, edge.side);
}

static GsLatticePoint
get_head (const GsTiling *tiling, GsEdge edge)
{
  return tiling->corner (tiling, edge.cell, edge.side + 1);
}

gboolean
gs_cell_set_owns_corner (const GsCellSet *self, GsCell cell, int corner)
{
  GsEdge edge = { cell, corner };

  do
    {
      edge = gs_edge_pivot (self->tiling, edge, 1);
      if (gs_cell_compare (edge.cell, cell) < 0 && gs_cell_set_contains (self, edge.cell))
        return FALSE;
    }
  while (!gs_cell_equal (edge.cell, cell));
  return TRUE;
}

/* Edges of one family never branch: at most two of them meet at a corner. */
static int
get_family (const GsTiling *tiling, GsEdge edge)
{
  const GsLatticePoint tail = get_tail (tiling, edge);
  const GsLatticePoint head = get_head (tiling, edge);
  const gint64 slope = (head.x - tail.x) * (head.y - tail.y);

  if (tiling->is_staggered)
    return slope != 0;
  if (head.y == tail.y)
    return 0;
  return slope >= 0 ? 1 : 2;
}

static gboolean
has_cell_beyond (const Tracer *self, GsEdge edge)
{
  return gs_cell_set_contains (self->set,
                               self->tiling->neighbour (self->tiling, edge.cell, edge.side));
}

static gboolean
keep_going (Tracer *self, int work)
{
  self->work_done += work;
  if (++self->steps % STEPS_PER_REPORT == 0 && !self->is_stopped && self->pen->report != NULL)
    self->is_stopped = !self->pen->report (fmin (self->work_done / self->work, 1), self->user_data);
  return !self->is_stopped;
}

/* Moves @edge on to the shared edge of its family that leaves its head, if there is one. */
static gboolean
follow_line (const Tracer *self, GsEdge *edge)
{
  GsEdge next = gs_edge_turn (self->tiling, *edge, 1);

  while (get_family (self->tiling, next) != self->family)
    next = gs_edge_pivot (self->tiling, next, 1);

  /* Only the way back is left at the end of a rung. */
  if (gs_cell_equal (self->tiling->neighbour (self->tiling, next.cell, next.side), edge->cell))
    return FALSE;
  if (!gs_cell_set_contains (self->set, next.cell) || !has_cell_beyond (self, next))
    return FALSE;
  *edge = next;
  return TRUE;
}

static double
measure_hop (const Tracer *self, GsEdge edge)
{
  const GsLatticePoint tail = get_tail (self->tiling, edge);
  const GsPoint hop = gs_tiling_lattice_to_point (
      self->tiling, (GsLatticePoint){ tail.x - self->pen_at.x, tail.y - self->pen_at.y });

  return hop.x * hop.x + hop.y * hop.y;
}

static void
draw_line (Tracer *self, GsEdge edge)
{
  self->pen->begin (get_tail (self->tiling, edge), FALSE, self->user_data);
  do
    {
      self->pen_at = get_head (self->tiling, edge);
      self->pen->add (self->pen_at, self->user_data);
    }
  while (keep_going (self, 1) && follow_line (self, &edge));
  self->pen->end (self->user_data);
}

/* A line is met from both of its ends, and drawn on the visit to the earlier one. */
static void
draw_line_if_first (Tracer *self, GsEdge edge)
{
  GsEdge before = gs_edge_reverse (self->tiling, edge);
  GsEdge last = edge;

  if (follow_line (self, &before))
    return;
  while (follow_line (self, &last))
    if (!keep_going (self, 0))
      return;
  last = gs_edge_reverse (self->tiling, last);
  if (compare_edges (edge, last) < 0)
    draw_line (self, measure_hop (self, last) < measure_hop (self, edge) ? last : edge);
}

static gboolean
draw_lines_from (GsCell cell, gpointer user_data)
{
  Tracer *self = user_data;

  for (GsEdge edge = { cell, 0 }; edge.side < self->tiling->n_sides; edge.side++)
    if (get_family (self->tiling, edge) == self->family && has_cell_beyond (self, edge))
      draw_line_if_first (self, edge);
  return keep_going (self, 1);
}

static GsEdge
follow_border (const Tracer *self, GsEdge edge, int direction)
{
  edge = gs_edge_turn (self->tiling, edge, direction);
  while (has_cell_beyond (self, edge))
    edge = gs_edge_pivot (self->tiling, edge, direction);
  return edge;
}

/* Looking both ways at once bounds all such searches of a border of n edges by n log n steps. */
static gboolean
is_first_of_border (Tracer *self, GsEdge edge)
{
  GsEdge ahead = edge;
  GsEdge behind = edge;

  do
    {
      ahead = follow_border (self, ahead, 1);
      behind = follow_border (self, behind, -1);
      if (compare_edges (ahead, edge) < 0 || compare_edges (behind, edge) < 0
          || !keep_going (self, 0))
        return FALSE;
    }
  while (compare_edges (ahead, edge) != 0);
  return TRUE;
}

static void
draw_border (Tracer *self, GsEdge first)
{
  self->pen->begin (get_tail (self->tiling, first), TRUE, self->user_data);
  for (GsEdge edge = follow_border (self, first, 1);
       compare_edges (edge, first) != 0 && keep_going (self, 1);
       edge = follow_border (self, edge, 1))
    self->pen->add (get_tail (self->tiling, edge), self->user_data);
  self->pen->end (self->user_data);
}

static gboolean
draw_borders_from (GsCell cell, gpointer user_data)
{
  Tracer *self = user_data;

  for (GsEdge edge = { cell, 0 }; edge.side < self->tiling->n_sides; edge.side++)
    if (!has_cell_beyond (self, edge) && is_first_of_border (self, edge))
      draw_border (self, edge);
  return keep_going (self, 1);
}

gboolean
gs_cell_set_trace (const GsCellSet *self, const GsPen *pen, gpointer user_data)
{
  const int n_families = pen->draws_only_borders ? 0 : self->tiling->n_sides == 3 ? 3 : 2;
  Tracer tracer = {
    .set = self,
    .tiling = self->tiling,
    .pen = pen,
    .user_data = user_data,
    .pen_at = self->tiling->centre (self->tiling, self->box.first),
    .work = (double) gs_cell_set_count (self)
            * (n_families + 1 + (n_families > 0 ? self->tiling->n_sides / 2.0 : 0)),
  };

  for (; tracer.family < n_families; tracer.family++)
    if (!gs_cell_set_foreach (self, GS_ORDER_TO_AND_FRO, draw_lines_from, &tracer))
      return FALSE;
  return gs_cell_set_foreach (self, GS_ORDER_TO_AND_FRO, draw_borders_from, &tracer);
}
