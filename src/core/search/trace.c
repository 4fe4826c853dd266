/* Depth first, and the most promising step first. On open ground that is a single walk. Where it
 * has to make a detour, the other steps are tried too, as far as they might make a shorter one. */
#include "core/search/trace.h"

#include "core/search/steps.h"
#include "core/search/threats.h"

#include <math.h>

/* Past so many places, a stretch makes do with the best path that it has. */
#define MAX_PLACES 100000

/* In sides: what leaving a foe's reach weighs, which is more than any swerve round it. */
#define LEAVING_WEIGHT 1000

#define NO_WAY G_MAXINT

/* A cell, and how it must be reached: at that total, in that turn, and no later than that time. */
typedef struct
{
  GsArrival due;
  GsSlot slot;
  guint sibling; /* another place in the same slot, or 0 */

  /* The best way here so far. Its detour is in sides, beyond the fewest that the cells are apart.
   */
  int detour;
  guint before; /* 0 where the stretch begins */
  int direction;
  GsStepKind kind;
} Place;

/* A step that may have led to a place. */
typedef struct
{
  GsArrival due; /* where it was taken from */
  GsSlot slot;
  guint to;
  int direction;
  GsStepKind kind;
  int detour;
} Option;

typedef struct
{
  const GsLeg *leg;
  GsBoard *board;
  const GsCostField *field;
  GsThreats *threats; /* NULL without a body */
  GsSlot origin;
  GsLatticePoint start;
  GsLatticePoint span;

  GArray *places;     /* from 1 */
  GPtrArray *by_tile; /* for each of its slots, the last place there or 0; or NULL */
  GArray *options;    /* a stack, with the next to try on top */
  GsArrivals arrivals;
  gboolean has_way;
} Tracer;

static Place *
get_place (const Tracer *tracer, guint number)
{
  return &g_array_index (tracer->places, Place, number);
}

static guint *
get_places_in (Tracer *tracer, GsSlot slot)
{
  const guint tile = slot >> GS_TILE_BITS;

  if (tile >= tracer->by_tile->len)
    g_ptr_array_set_size (tracer->by_tile, (int) tracer->board->tiles->len);
  if (tracer->by_tile->pdata[tile] == NULL)
    tracer->by_tile->pdata[tile] = g_new0 (guint, GS_TILE_SLOTS);
  return (guint *) tracer->by_tile->pdata[tile] + slot % GS_TILE_SLOTS;
}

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

static gboolean
is_in_time (const GsPrices *prices, const GsArrival *arrival, const GsArrival *due)
{
  return arrival->total == due->total && arrival->state == due->state
         && (arrival->time == due->time
             || (arrival->time < due->time
                 && arrival->time > gs_prices_get_turn_start (prices, due->time)));
}

/* The path of the leg before that leads to @place, or NULL. */
static const GsPath *
find_start (const Tracer *tracer, const Place *place)
{
  const GsLeg *leg = tracer->leg;

  for (guint i = 0; i < leg->starts->count && place->slot == tracer->origin; i++)
    if (is_in_time (leg->prices, &leg->starts->items[i], &place->due))
      return leg->before->pdata[i];
  return NULL;
}

/* Whether @move leads from @arrival at the option's slot to @due. Fills in how. */
static gboolean
leads_to (const Tracer *tracer, const GsArrival *arrival, const GsSuccessor *move,
          const GsArrival *due, Option *option)
{
  const GsPrices *prices = tracer->leg->prices;
  const GsWide turn_start = gs_prices_get_turn_start (prices, due->time);
  const GsWide spent = gs_prices_get_spent (prices, arrival->time);
  GsArrival next;

  option->due = *arrival;
  if (prices->is_per_turn && arrival->time <= turn_start)
    {
      option->due.time = turn_start;
      option->kind = move->after_halt.kind;
      return gs_board_allows_new_turn (tracer->board, option->slot, arrival->time, tracer->origin)
             && gs_successor_start_turn (move, prices, arrival, spent, &next)
             && is_in_time (prices, &next, due);
    }

  if (!gs_successor_walk_on (move, prices, arrival, spent, &next)
      || !is_in_time (prices, &next, due))
    return FALSE;
  if (prices->is_per_turn)
    option->due.time = MIN (due->time, turn_start + prices->allowance) - move->onward.price;
  option->kind = move->onward.kind;
  return TRUE;
}

/* Between two that are as straight and as near the line, the longer step wins, and then the halt.
 */
static gboolean
is_better (const Tracer *tracer, const Option *a, const Option *b)
{
  if (a->detour != b->detour)
    return a->detour < b->detour;

  const GsSlot to = get_place (tracer, a->to)->slot;
  const GsWide nearer =
      measure_straying (tracer, to, b->slot) - measure_straying (tracer, to, a->slot);

  if (nearer != 0)
    return nearer > 0;
  if (a->due.total != b->due.total)
    return a->due.total < b->due.total;
  return a->due.time < b->due.time;
}

static gint64
count_sides_to_go (const Tracer *tracer, GsSlot slot)
{
  const GsTiling *tiling = tracer->board->tiling;

  return tiling->sides_between (tiling, tracer->leg->from, gs_board_get_cell (tracer->board, slot));
}

static int
weigh_leaving (const Tracer *tracer, GsSlot from, GsSlot to)
{
  if (tracer->threats == NULL)
    return 0;
  return LEAVING_WEIGHT
         * gs_threats_count_left (tracer->threats, gs_board_get_cell (tracer->board, from),
                                  gs_board_get_cell (tracer->board, to));
}

static void
push_option (Tracer *tracer, const GsSuccessor *move, Option *option)
{
  guint position = tracer->options->len;

  option->detour =
      (move->direction == GS_ON_THE_SPOT ? 0 : gs_weigh_step (option->kind, move->is_awkward))
      + weigh_leaving (tracer, option->slot, move->slot)
      + (int) (count_sides_to_go (tracer, option->slot) - count_sides_to_go (tracer, move->slot));

  for (; position > 0; position--)
    {
      const Option *below = &g_array_index (tracer->options, Option, position - 1);

      if (below->to != option->to || is_better (tracer, option, below))
        break;
    }
  g_array_insert_vals (tracer->options, position, option, 1);
}

/* Finds the arrivals at @slot that have a place among their successors in @direction. */
static void
list_options_from (Tracer *tracer, guint number, GsSlot slot, int direction)
{
  const GsArrival *due = &get_place (tracer, number)->due;
  const GsArrivals *arrivals = &tracer->arrivals;
  GsSuccessor moves[GS_MAX_SUCCESSORS];

  tracer->field->get_arrivals (tracer->field, slot, &tracer->arrivals);
  for (guint i = 0; i < arrivals->count && arrivals->items[i].time < due->time; i++)
    {
      const GsArrival *arrival = &arrivals->items[i];
      const guint n_moves =
          gs_board_list_successors (tracer->board, slot, arrival->state, 1U << direction, moves);
      Option option = { .slot = slot, .to = number, .direction = direction };

      for (guint j = 0; j < n_moves; j++)
        if (leads_to (tracer, arrival, &moves[j], due, &option))
          push_option (tracer, &moves[j], &option);
    }
}

/* Finds the predecessors of a place. */
static void
list_options (Tracer *tracer, guint number)
{
  GsBoard *board = tracer->board;
  const GsSlot slot = get_place (tracer, number)->slot;
  const GsDirection *directions = gs_board_get_directions (board, slot);
  GsSlot neighbours[GS_MAX_DIRECTIONS];

  gs_board_list_neighbours (board, slot, neighbours);
  for (int direction = 0; direction < board->n_directions; direction++)
    if (gs_board_may_hold (board, neighbours[direction], tracer->origin))
      list_options_from (tracer, number, neighbours[direction], directions[direction].opposite);
  if (board->prices->n_facings > 1)
    list_options_from (tracer, number, slot, GS_ON_THE_SPOT);
}

/* FALSE at a dead end on the first walk, which shows that the arrivals are not the map's. */
static gboolean
add_place (Tracer *tracer, GsSlot slot, const GsArrival *due, guint sibling)
{
  const Place place = { .due = *due, .slot = slot, .sibling = sibling, .detour = NO_WAY };
  const guint number = tracer->places->len;
  const guint n_options = tracer->options->len;

  g_array_append_val (tracer->places, place);
  *get_places_in (tracer, slot) = number;
  if (find_start (tracer, &place) != NULL || (number > MAX_PLACES && !tracer->has_way))
    {
      get_place (tracer, number)->detour = 0;
      tracer->has_way = TRUE;
    }
  else
    list_options (tracer, number);
  return tracer->has_way || tracer->options->len > n_options;
}

/* Weighs the option on top, or first opens the place that it comes from. */
static gboolean
try_option (Tracer *tracer)
{
  const Option option = g_array_index (tracer->options, Option, tracer->options->len - 1);
  Place *place = get_place (tracer, option.to);

  if (option.detour < place->detour
      && (place->detour == NO_WAY || tracer->places->len <= MAX_PLACES))
    {
      const guint first = *get_places_in (tracer, option.slot);
      guint before = first;

      while (before != 0 && !gs_arrival_equal (&get_place (tracer, before)->due, &option.due))
        before = get_place (tracer, before)->sibling;
      if (before == 0)
        return add_place (tracer, option.slot, &option.due, first);

      if (get_place (tracer, before)->detour < place->detour - option.detour)
        {
          place->detour = get_place (tracer, before)->detour + option.detour;
          place->before = before;
          place->direction = option.direction;
          place->kind = option.kind;
        }
    }
  g_array_set_size (tracer->options, tracer->options->len - 1);
  return TRUE;
}

static void
record_move (const Tracer *tracer, GsPath *path, const Place *from, const Place *to)
{
  const GsPrices *prices = tracer->leg->prices;
  GsMove move = { .cell = gs_board_get_cell (tracer->board, to->slot),
                  .time = to->due.time,
                  .state = to->due.state };
  GsStep step;

  if (to->direction == GS_ON_THE_SPOT)
    {
      gs_path_add_turning (path, prices, &move);
      return;
    }

  gs_board_get_step (tracer->board, from->slot, from->due.state, to->direction, to->slot, &step);
  if (step.halt.kind == GS_HALT_CONTROL)
    step.halt.id = gs_body_find_controller (gs_board_get_body (tracer->board, to->slot), move.cell);
  move.is_backward = prices->n_facings > 1 && to->direction != gs_state_get_facing (move.state);
  gs_path_add_step (path, prices, to->kind, &step, &move);
  path->weight += weigh_leaving (tracer, from->slot, to->slot);

  /* Only paths that differ in their state are ever compared. */
  if (prices->state_parts != 0)
    path->straying += (double) measure_straying (tracer, to->slot, from->slot);
}

/* Adds steps to @path, back from @end, and moves that to where they began. */
static gboolean
trace_stretch (Tracer *tracer, GsPath *path, Place *end)
{
  g_array_set_size (tracer->places, 1);
  g_ptr_array_set_size (tracer->by_tile, 0);
  tracer->has_way = FALSE;
  if (!add_place (tracer, end->slot, &end->due, 0))
    return FALSE;
  while (tracer->options->len > 0)
    if (!try_option (tracer))
      return FALSE;

  const Place *place = get_place (tracer, 1);

  for (; place->before != 0; place = get_place (tracer, place->before))
    record_move (tracer, path, get_place (tracer, place->before), place);
  *end = *place;
  return TRUE;
}

static void
tracer_clear (Tracer *tracer)
{
  g_clear_pointer (&tracer->threats, gs_threats_free);
  g_array_unref (tracer->places);
  g_ptr_array_unref (tracer->by_tile);
  g_array_unref (tracer->options);
  gs_arrivals_clear (&tracer->arrivals);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Tracer, tracer_clear)

GsPath *
gs_trace (const GsLeg *leg, const GsCostField *field, const GsArrival *arrival,
          GCancellable *cancellable)
{
  GsBoard *board = field->board;
  const GsLatticePoint start = board->tiling->centre (board->tiling, leg->from);
  const GsLatticePoint end = board->tiling->centre (board->tiling, leg->to);
  g_auto (Tracer) tracer = {
    .leg = leg,
    .board = board,
    .field = field,
    .threats = leg->prices->body != NULL ? gs_threats_new (leg->prices->body) : NULL,
    .origin = gs_board_load (board, leg->from),
    .start = start,
    .span = { end.x - start.x, end.y - start.y },
    .places = g_array_new (FALSE, FALSE, sizeof (Place)),
    .by_tile = g_ptr_array_new_with_free_func (g_free),
    .options = g_array_new (FALSE, FALSE, sizeof (Option)),
  };
  g_autoptr (GsPath) path = gs_path_new (arrival);
  Place place = { .due = *arrival, .slot = gs_board_load (board, leg->to) };

  /* What is left of the last turn is of no use to anyone. */
  if (leg->is_last && leg->prices->is_per_turn)
    place.due.time = gs_prices_get_turn_start (leg->prices, arrival->time) + leg->prices->turn_span;

  while (find_start (&tracer, &place) == NULL)
    if (g_cancellable_is_cancelled (cancellable) || !trace_stretch (&tracer, path, &place))
      return NULL;

  path->straying /= MAX (hypot ((double) tracer.span.x, (double) tracer.span.y), 1);
  gs_path_join (path, find_start (&tracer, &place));
  return g_steal_pointer (&path);
}
