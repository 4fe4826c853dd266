/* The ways of having got to a cell. Times and totals are in ticks: see prices.h. */
#pragma once

#include "core/base/amount.h"

/* Later than any time. */
#define GS_NEVER ((GsWide) 1 << 120)

/* What a mover brings to a cell, beside the time, that bears on its next steps. Each part of it has
 * its own bits. gs_board_list_successors() changes it, and GsPrices says which parts are in play.
 */
typedef enum
{
  GS_STATE_ODD = 1 << 0,   /* the count of alternating diagonals is odd: the next is a second one */
  GS_STATE_UNDER = 1 << 1, /* beneath the deck of its cell */
  GS_STATE_LANDED = 1 << 2, /* on a cell that its pace is barred from, where its leg ends */
  GS_STATE_FACING = 7 << 3, /* the direction faced, as for gs_take_step() */
} GsState;

/* The parts before the facing are the state's flags. */
#define GS_FLAG_BITS 3
#define GS_N_FLAG_SETS (1U << GS_FLAG_BITS)
#define GS_FACING_BITS 3

static inline int
gs_state_get_facing (GsState state)
{
  return (int) (state >> GS_FLAG_BITS);
}

static inline GsState
gs_state_face (GsState state, int direction)
{
  return (state & ~GS_STATE_FACING) | (GsState) direction << GS_FLAG_BITS;
}

/* The start of a route is at time and total 0. */
typedef struct
{
  GsWide time;  /* pooled: the total. Per turn: earlier turns x turn_span + spent in this one */
  GsWide total; /* the price of all steps */
  GsState state;
} GsArrival;

/* Earliest first, and as many as there are. Starts as all zeros; set the count to 0 to reuse it. */
typedef struct
{
  guint count;
  guint capacity;
  GsArrival *items;
} GsArrivals;

/* Earlier first, then cheaper. The state plays no part. */
static inline int
gs_arrival_compare (const GsArrival *a, const GsArrival *b)
{
  if (a->time != b->time)
    return a->time < b->time ? -1 : 1;
  return (a->total > b->total) - (a->total < b->total);
}

/* The order of GsArrivals: the same, and then by state. */
static inline int
gs_arrival_compare_fully (const GsArrival *a, const GsArrival *b)
{
  const int order = gs_arrival_compare (a, b);

  return order != 0 ? order : (int) a->state - (int) b->state;
}

static inline gboolean
gs_arrival_equal (const GsArrival *a, const GsArrival *b)
{
  return gs_arrival_compare_fully (a, b) == 0;
}

static inline void
gs_arrivals_insert (GsArrivals *self, const GsArrival *arrival)
{
  guint place = self->count++;

  if (G_UNLIKELY (place == self->capacity))
    {
      self->capacity = MAX (2 * self->capacity, 4);
      self->items = g_renew (GsArrival, self->items, self->capacity);
    }
  for (; place > 0 && gs_arrival_compare_fully (&self->items[place - 1], arrival) > 0; place--)
    self->items[place] = self->items[place - 1];
  self->items[place] = *arrival;
}

static inline void
gs_arrivals_clear (GsArrivals *self)
{
  g_free (self->items);
  *self = (GsArrivals){ 0 };
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsArrivals, gs_arrivals_clear)
