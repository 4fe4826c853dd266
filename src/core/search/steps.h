/* Whether a step between two cells of a board can be taken, and what it pays for. */
#pragma once

#include "core/search/board.h"

/* What the figures of a GsStep come from. */
typedef struct
{
  guint16 terrain;
  guint16 way;      /* the feature whose cost is paid in place of the terrain's, or 0 */
  guint16 edges[2]; /* the features crossed, or 0 */
  int rise;
} GsStepParts;

/* Of a step that can be taken: as a whole, and of one cell. */
GsStepParts gs_board_explain_step (GsBoard *self, GsSlot from, int direction, GsSlot to);
GsStepParts gs_board_explain_cell_step (GsBoard *self, GsSlot from, int direction, GsSlot to);

/* The extra for a diagonal's corner, or GS_EDGE_BLOCKS. The features crossed go to @edges. */
gint64 gs_board_round_corner (GsBoard *self, GsSlot from, int direction, GsSlot to,
                              guint16 edges[2]);

/* The same for one L-shaped way round it. */
gint64 gs_board_go_round (GsBoard *self, GsSlot from, int first_side, int second_side, GsSlot to,
                          guint16 edges[2]);

/* The step of a body of several cells, whose own is at @from. @parts may be NULL. */
gboolean gs_board_get_large_step (GsBoard *self, GsSlot from, int direction, GsStep *step,
                                  GsStepParts *parts);

/* The feature between @from and its neighbour @to across @side, or 0. */
static inline guint16
gs_board_get_edge (const GsBoard *self, GsSlot from, int side, GsSlot to)
{
  const GsDirection *way = &gs_board_get_directions (self, from)[side];
  const GsSlot owner = way->owns_edge ? from : to;

  return gs_board_get_tile (self, owner)
      ->edges[way->owns_edge ? side : way->opposite][owner % GS_TILE_SLOTS];
}

static inline gboolean
gs_board_is_open (const GsBoard *self, GsSlot slot)
{
  return self->prices->terrain_costs[self->terrains[slot]] != 0;
}

static inline gboolean
gs_board_allows_halt (const GsBoard *self, GsSlot slot)
{
  if (G_UNLIKELY (self->standings != NULL))
    return self->standings[slot] == GS_STANDING_FREE;
  return !self->prices->forbids_halt[self->terrains[slot]];
}

/* gs_board_get_step(), for one cell and with no regard to pieces. */
static inline gboolean
gs_board_get_cell_step (GsBoard *self, GsSlot from, int direction, GsSlot to, GsStep *step)
{
  const GsPrices *prices = self->prices;

  *step = (GsStep){ .cost = prices->terrain_costs[self->terrains[to]],
                    .is_diagonal = direction >= self->tiling->n_sides };
  if (step->is_diagonal && step->cost != 0)
    step->extra = gs_board_round_corner (self, from, direction, to, (guint16[2]){ 0 });
  else if (!step->is_diagonal && self->has_edges && self->terrains[to] != 0)
    {
      const guint16 feature = gs_board_get_edge (self, from, direction, to);
      const gint64 way = prices->way_costs[feature];

      step->extra = prices->edge_costs[feature];
      if (way != 0 && (step->cost == 0 || way < step->cost))
        step->cost = way;
    }
  if (step->cost == 0 || step->extra == GS_EDGE_BLOCKS)
    return FALSE;
  if (self->levels == NULL)
    return TRUE;

  const gint64 climb = gs_prices_get_climb (prices, self->levels[to] - self->levels[from]);

  step->extra += climb;
  return climb != GS_EDGE_BLOCKS;
}

/* The step from @from to its neighbour @to in @direction. FALSE if something blocks it. */
static inline gboolean
gs_board_get_step (GsBoard *self, GsSlot from, int direction, GsSlot to, GsStep *step)
{
  if (G_UNLIKELY (self->standings != NULL))
    {
      if (self->standings[to] == GS_STANDING_FOE)
        return FALSE;
      if (self->prices->body->footprint.count > 1)
        return gs_board_get_large_step (self, from, direction, step, NULL);
    }
  return gs_board_get_cell_step (self, from, direction, to, step);
}
