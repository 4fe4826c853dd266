#include "core/search/steps.h"

/* The extra for one L-shaped way round a corner. */
static inline gint64
go_round (GsBoard *self, GsSlot from, int first_side, int second_side, GsSlot to, guint16 edges[2])
{
  const GsSlot via = gs_board_neighbour (self, from, first_side);

  if (!gs_board_is_open (self, via))
    return GS_EDGE_BLOCKS;
  if (!self->has_edges)
    return 0;

  edges[0] = gs_board_get_edge (self, from, first_side, via);
  edges[1] = gs_board_get_edge (self, via, second_side, to);

  const gint64 first = self->prices->edge_costs[edges[0]];
  const gint64 second = self->prices->edge_costs[edges[1]];

  return first == GS_EDGE_BLOCKS || second == GS_EDGE_BLOCKS ? GS_EDGE_BLOCKS : first + second;
}

gint64
gs_board_go_round (GsBoard *self, GsSlot from, int first_side, int second_side, GsSlot to,
                   guint16 edges[2])
{
  return go_round (self, from, first_side, second_side, to, edges);
}

gint64
gs_board_round_corner (GsBoard *self, GsSlot from, int direction, GsSlot to, guint16 edges[2])
{
  const int side = direction - self->tiling->n_sides;
  const int next_side = side + 1 < self->tiling->n_sides ? side + 1 : 0;
  guint16 other_edges[2] = { 0 };
  const gint64 one = go_round (self, from, side, next_side, to, edges);
  const gint64 other = go_round (self, from, next_side, side, to, other_edges);

  if ((one == GS_EDGE_BLOCKS || other == GS_EDGE_BLOCKS) && !self->prices->cuts_corners)
    return GS_EDGE_BLOCKS;
  if (other == GS_EDGE_BLOCKS || (one != GS_EDGE_BLOCKS && one <= other))
    return one;
  edges[0] = other_edges[0];
  edges[1] = other_edges[1];
  return other;
}

GsStepParts
gs_board_explain_cell_step (GsBoard *self, GsSlot from, int direction, GsSlot to)
{
  GsStepParts parts = { .terrain = self->terrains[to] };
  GsStep step;

  gs_board_get_cell_step (self, from, direction, to, &step);
  if (step.is_diagonal)
    gs_board_round_corner (self, from, direction, to, parts.edges);
  else
    parts.edges[0] = gs_board_get_edge (self, from, direction, to);

  if (step.cost != self->prices->terrain_costs[parts.terrain])
    parts.way = parts.edges[0];
  if (self->levels != NULL)
    parts.rise = self->levels[to] - self->levels[from];
  return parts;
}

GsStepParts
gs_board_explain_step (GsBoard *self, GsSlot from, int direction, GsSlot to)
{
  GsStepParts parts = { 0 };

  if (self->prices->body == NULL || self->prices->body->footprint.count == 1)
    return gs_board_explain_cell_step (self, from, direction, to);
  gs_board_get_large_step (self, from, direction, &(GsStep){ 0 }, &parts);
  return parts;
}
