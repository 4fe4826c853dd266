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
  GS_STATE_ODD = 1 << 0, /* the count of alternating diagonals is odd: the next is a second one */
} GsState;

#define GS_STATE_BITS 1
#define GS_N_STATES (1U << GS_STATE_BITS)

/* A bit for each state. */
typedef guint8 GsStateSet;
G_STATIC_ASSERT (GS_N_STATES <= 8 * sizeof (GsStateSet));

/* The start of a route is all zeros. */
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

/* Borrowed: just the start of a route. */
#define GS_ARRIVALS_AT_START (&(const GsArrivals){ .count = 1, .items = &(GsArrival){ 0 } })

/* Earlier first, then cheaper. The state plays no part. */
static inline int
gs_arrival_compare (const GsArrival *a, const GsArrival *b)
{
  if (a->time != b->time)
    return a->time < b->time ? -1 : 1;
  return (a->total > b->total) - (a->total < b->total);
}

static inline gboolean
gs_arrival_equal (const GsArrival *a, const GsArrival *b)
{
  return gs_arrival_compare (a, b) == 0 && a->state == b->state;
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
  for (; place > 0; place--)
    {
      const int order = gs_arrival_compare (&self->items[place - 1], arrival);

      if (order < 0 || (order == 0 && self->items[place - 1].state <= arrival->state))
        break;
      self->items[place] = self->items[place - 1];
    }
  self->items[place] = *arrival;
}

static inline void
gs_arrivals_clear (GsArrivals *self)
{
  g_free (self->items);
  *self = (GsArrivals){ 0 };
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsArrivals, gs_arrivals_clear)
