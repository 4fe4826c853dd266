#include "core/search/trail.h"

#include "core/search/route.h"

#include <math.h>

#define POLL_INTERVAL 1024

static void
free_trail (gpointer trail)
{
  gs_trail_free (trail);
}

GPtrArray *
gs_trails_new (void)
{
  return g_ptr_array_new_with_free_func (free_trail);
}

GsTrail *
gs_trail_new (const GsArrival *arrival)
{
  GsTrail *self = g_new0 (GsTrail, 1);

  self->arrival = *arrival;
  self->tallies = g_array_new (FALSE, FALSE, sizeof (GsTally));
  self->footsteps = g_array_new (FALSE, FALSE, sizeof (GsFootstep));
  return self;
}

void
gs_trail_free (GsTrail *self)
{
  g_array_unref (self->tallies);
  g_clear_pointer (&self->footsteps, g_array_unref);
  g_free (self);
}

void
gs_tallies_add (GArray *tallies, gint64 price, gint64 count)
{
  guint low = 0;

  for (guint high = tallies->len; low < high;)
    {
      const guint middle = (low + high) / 2;

      if (g_array_index (tallies, GsTally, middle).price < price)
        low = middle + 1;
      else
        high = middle;
    }
  if (low < tallies->len && g_array_index (tallies, GsTally, low).price == price)
    g_array_index (tallies, GsTally, low).count += count;
  else if (count > 0)
    g_array_insert_vals (tallies, low, &(GsTally){ price, count }, 1);
}

void
gs_trail_count_steps (GsTrail *self, gint64 price, gint64 length, gint64 count)
{
  gs_tallies_add (self->tallies, price, count);
  self->length += (GsWide) length * count;
  self->n_steps += count;
}

void
gs_trail_join (GsTrail *self, const GsTrail *previous)
{
  const gboolean is_whole = self->footsteps != NULL && self->footsteps->len == self->n_steps;

  self->previous = previous;
  self->n_steps += previous->n_steps;
  self->length += previous->length;
  self->straying += previous->straying;
  if (!is_whole || previous->footsteps == NULL || self->n_steps > GS_MAX_LISTED_STEPS)
    g_clear_pointer (&self->footsteps, g_array_unref);
}

typedef struct
{
  GsBoard *board;
  GsArrivalsFunc get_arrivals;
  gconstpointer source;
  GsLatticePoint start;
  GsLatticePoint span;
} Tracer;

/* A cell on the way back, and the step that leads on from it. */
typedef struct
{
  GsSlot slot;
  GsArrival arrival;
  GsStride stride;
  GsWide straying; /* in a unit that is the same throughout a leg */
} Place;

/* How far off the line a step from @from to @to leads. On triangles it settles the step after it
 * too, and so is judged by where a second one like it would end. */
static GsWide
measure_straying (const Tracer *tracer, GsSlot from, GsSlot to)
{
  const GsTiling *tiling = tracer->board->tiling;
  GsLatticePoint end = tiling->centre (tiling, gs_board_get_cell (tracer->board, to));

  if (tiling->grid == GS_GRID_TRIANGLE)
    {
      const GsLatticePoint here = tiling->centre (tiling, gs_board_get_cell (tracer->board, from));

      end = (GsLatticePoint){ 2 * end.x - here.x, 2 * end.y - here.y };
    }

  const GsWide aside = (GsWide) tracer->span.x * (end.y - tracer->start.y)
                       - (GsWide) tracer->span.y * (end.x - tracer->start.x);

  if (!tiling->has_diagonals)
    return ABS (aside);

  /* A diagonal can swing out past a stop for free, so the line must end there. */
  const GsLatticePoint span = tracer->span;
  const GsWide along =
      (GsWide) span.x * (end.x - tracer->start.x) + (GsWide) span.y * (end.y - tracer->start.y);
  const GsWide whole = (GsWide) span.x * span.x + (GsWide) span.y * span.y;

  return ABS (aside) + MAX (-along, 0) + MAX (along - whole, 0);
}

/* The one of @arrivals from which @step gives @wanted, or NULL. */
static const GsArrival *
find_cause (const GsTariff *tariff, const GsArrivals *arrivals, const GsStep *step,
            const GsArrival *wanted, GsStride *stride)
{
  for (int i = 0; i < arrivals->count; i++)
    {
      const GsArrival *arrival = &arrivals->items[i];
      const GsWide spent = gs_tariff_get_spent (tariff, arrival->time);
      GsArrival next;

      *stride = gs_step_get_stride (step, arrival->is_odd);
      if (gs_tariff_walk_on (tariff, arrival, spent, step, &next)
          && gs_arrival_equal (&next, wanted))
        return arrival;

      *stride = gs_step_get_stride (step, FALSE);
      if (tariff->is_per_turn && gs_arrival_compare (arrival, &arrivals->items[0]) == 0
          && gs_tariff_start_turn (tariff, arrival, spent, step, &next)
          && gs_arrival_equal (&next, wanted))
        return arrival;
    }
  return NULL;
}

static gboolean
step_back (const Tracer *tracer, const Place *here, GsSlot origin, Place *best)
{
  GsBoard *board = tracer->board;

  best->straying = GS_NEVER;
  for (int direction = 0; direction < board->n_directions; direction++)
    {
      const GsSlot slot = gs_board_neighbour (board, here->slot, direction);
      const int forward = gs_board_get_directions (board, here->slot)[direction].opposite;
      GsArrivals arrivals;
      GsStride stride = GS_STRIDE_STRAIGHT;
      GsStep step;

      if (board->terrains[slot] == 0 && slot != origin)
        continue;
      tracer->get_arrivals (tracer->source, slot, &arrivals);
      if (arrivals.count == 0 || arrivals.items[0].time >= here->arrival.time
          || !gs_board_get_step (board, slot, forward, here->slot, &step))
        continue;

      const GsArrival *cause =
          find_cause (board->tariff, &arrivals, &step, &here->arrival, &stride);
      const GsWide straying =
          cause != NULL ? measure_straying (tracer, here->slot, slot) : GS_NEVER;

      /* Between two that are as near the line, the longer step wins. */
      if (cause != NULL
          && (straying < best->straying
              || (straying == best->straying && cause->time < best->arrival.time)))
        *best = (Place){ slot, *cause, stride, straying };
    }
  return best->straying != GS_NEVER;
}

static void
record_step (GsTrail *trail, const GsBoard *board, const Place *from, const Place *to)
{
  const GsFootstep footstep = {
    .cell = gs_board_get_cell (board, to->slot),
    .time = to->arrival.time,
    .price = (gint64) (to->arrival.total - from->arrival.total),
    .length = board->tariff->lengths[from->stride],
  };

  gs_trail_count_steps (trail, footstep.price, footstep.length, 1);
  if (trail->footsteps->len < GS_MAX_LISTED_STEPS)
    g_array_append_val (trail->footsteps, footstep);
}

GsTrail *
gs_trail_trace (const GsLeg *leg, GsBoard *board, const GsArrival *arrival,
                GsArrivalsFunc get_arrivals, gconstpointer source, const GsStopFlag *stop)
{
  const GsLatticePoint start = board->tiling->centre (board->tiling, leg->from);
  const GsLatticePoint end = board->tiling->centre (board->tiling, leg->to);
  const Tracer tracer = {
    board, get_arrivals, source, start, { end.x - start.x, end.y - start.y }
  };
  const GsSlot origin = gs_board_load (board, leg->from);
  g_autoptr (GsTrail) trail = gs_trail_new (arrival);
  Place here = { .slot = gs_board_load (board, leg->to), .arrival = *arrival };
  GsWide straying = 0;

  while (here.slot != origin || gs_arrivals_find (&leg->seeds, &here.arrival) < 0)
    {
      Place before = { 0 };

      if ((trail->n_steps % POLL_INTERVAL == 0 && gs_stop_flag_is_raised (stop, NULL))
          || !step_back (&tracer, &here, origin, &before))
        return NULL;
      record_step (trail, board, &before, &here);
      straying += before.straying;
      here = before;
    }
  trail->straying = (double) straying / hypot ((double) tracer.span.x, (double) tracer.span.y);
  gs_trail_join (trail, leg->before->pdata[gs_arrivals_find (&leg->seeds, &here.arrival)]);
  return g_steal_pointer (&trail);
}
