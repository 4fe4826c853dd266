/* When each cell is reached from one origin, worked out as far as has been asked for. */
#pragma once

#include "core/search/board.h"

/* Up to so many cells, the general search keeps whole Pareto sets of time and cost. Past that an
 * earlier arrival dominates a later one of its turn, however dear: the turns stay exact, and the
 * search keeps its speed and its memory. */
#define GS_MAX_PARETO_CELLS (512 * 512)

typedef struct _GsCostField GsCostField;

struct _GsCostField
{
  GsBoard *board; /* borrowed */

  /* All that is reached before this time is final, and has been expanded. GS_NEVER once there
   * is nowhere left to go. */
  GsWide frontier;
  gint64 n_visited; /* in cells */
  gint64 n_nodes;

  /* Goes on until the frontier is past @horizon, or for about @quota cells. */
  void (*advance) (GsCostField *self, GsWide horizon, gint64 quota);

  /* Replaces @arrivals with those at @slot of which none dominates another. */
  void (*get_arrivals) (const GsCostField *self, GsSlot slot, GsArrivals *arrivals);

  /* For each of the GS_TILE_SLOTS slots from @first: 1 + the time from the first start to the first
   * arrival, but at most G_MAXUINT32; or 0 for none. NULL in a field that only counts turns. */
  void (*get_times) (const GsCostField *self, GsSlot first, guint32 *times);
  void (*free) (GsCostField *self);
};

/* The general search, which handles every rule. @starts are the ways of having got to @origin.
 * After the start, turns end only at the nodes marked in @halts, which is borrowed, unless that is
 * NULL. */
GsCostField *gs_dijkstra_new (GsBoard *board, GsCell origin, const GsArrivals *starts,
                              const GByteArray *halts);

/* Where GS_SHORTCUT_FLOOD applies. */
GsCostField *gs_flood_new (GsBoard *board, GsCell origin, const GsArrivals *starts);

/* So many nodes as there are facings count as one cell. */
static inline void
gs_cost_field_count_nodes (GsCostField *self, gint64 count)
{
  const int n_facings = self->board->prices->n_facings;

  self->n_nodes += count;
  self->n_visited = n_facings > 1 ? self->n_nodes / n_facings : self->n_nodes;
}

/* Does a share of the work toward @horizon: a millisecond or two at most. */
static inline void
gs_cost_field_advance (GsCostField *self, GsWide horizon)
{
  self->advance (self, horizon, CLAMP (self->n_visited / 8, 64, 2048));
}

static inline void
gs_cost_field_free (GsCostField *self)
{
  self->free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsCostField, gs_cost_field_free)
