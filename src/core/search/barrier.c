#include "core/search/barrier.h"

#include "core/search/steps.h"

#define POLL_INTERVAL 1024

typedef struct
{
  guint8 mark;
  gboolean is_backward;
  gboolean has_escaped;
  GsCell origin;
  GsCell goal;
  GArray *stack; /* GsSlot */
} Fill;

typedef struct
{
  GsBoard *board;
  GsSlot start;
  GsSlot end;
  gboolean heeds_prices;
  gint64 escape_radius; /* no wall can close round a fill that gets this far from its origin */
  guint8 *marks;        /* by slot */
} Probe;

static gint64
find_escape_radius (const GsMap *map, const GsBody *body)
{
  gint64 n_chunks = gs_layer_count_chunks (map->cells);

  if (gs_map_is_bounded (map))
    return G_MAXINT64;
  for (int side = 0; side < GS_MAX_SIDES; side++)
    n_chunks += gs_layer_count_chunks (map->edges[side]);
  if (body != NULL)
    n_chunks += gs_layer_count_chunks (body->standings);
  return (n_chunks + 1) * 4 * GS_CHUNK_SIZE;
}

/* A deck and the ground beneath count as one cell here, so a way that seems open may be closed. */
static gboolean
can_step (const Probe *probe, GsSlot from, int direction, GsSlot to)
{
  const GsPrices *prices = probe->board->prices;
  GsStep step;

  for (int is_under = 0; is_under <= (prices->clearances[probe->board->terrains[from]] > 0);
       is_under++)
    if (gs_board_get_step (probe->board, from, is_under ? GS_STATE_UNDER : 0, direction, to, &step)
        && (to == probe->end || !(step.flags & GS_STATE_LANDED))
        && (!probe->heeds_prices || gs_prices_may_afford (prices, &step)))
      return TRUE;
  return FALSE;
}

static gboolean
can_cross (const Probe *probe, const Fill *fill, GsSlot slot, int direction, GsSlot next)
{
  if (!fill->is_backward)
    return can_step (probe, slot, direction, next);
  return gs_board_may_hold (probe->board, next, probe->start)
         && can_step (probe, next, gs_board_get_directions (probe->board, slot)[direction].opposite,
                      slot);
}

static double
measure_gap (const GsBoard *board, GsSlot slot, GsCell goal)
{
  const GsPoint here = gs_tiling_centre_point (board->tiling, gs_board_get_cell (board, slot));
  const GsPoint gap = gs_point_subtract (here, gs_tiling_centre_point (board->tiling, goal));

  return gs_point_dot (gap, gap);
}

/* Puts the slot nearest the goal, of those from position @first on, on top of the stack. */
static void
raise_nearest (const GsBoard *board, const Fill *fill, guint first)
{
  double least = G_MAXDOUBLE;

  for (guint i = fill->stack->len; i > first; i--)
    {
      GsSlot *slots = &g_array_index (fill->stack, GsSlot, 0);
      const GsSlot slot = slots[i - 1];
      const double gap = measure_gap (board, slot, fill->goal);

      if (gap < least)
        {
          least = gap;
          slots[i - 1] = slots[fill->stack->len - 1];
          slots[fill->stack->len - 1] = slot;
        }
    }
}

static GsPassage
spread (Probe *probe, Fill *fill)
{
  GsBoard *board = probe->board;

  if (fill->has_escaped)
    return GS_PASSAGE_UNKNOWN;
  if (fill->stack->len == 0)
    return GS_PASSAGE_CLOSED;

  const guint top = fill->stack->len - 1;
  const GsSlot slot = g_array_index (fill->stack, GsSlot, top);

  g_array_set_size (fill->stack, top);
  for (int direction = 0; direction < board->n_directions; direction++)
    {
      const GsSlot next = gs_board_neighbour (board, slot, direction);

      if (probe->marks[next] == fill->mark || !can_cross (probe, fill, slot, direction, next))
        continue;
      if (probe->marks[next] != 0)
        return GS_PASSAGE_OPEN;
      probe->marks[next] = fill->mark;
      g_array_append_val (fill->stack, next);
    }
  raise_nearest (board, fill, top);
  fill->has_escaped =
      gs_tiling_moves_between (board->tiling, fill->origin, gs_board_get_cell (board, slot))
      > probe->escape_radius;
  return GS_PASSAGE_UNKNOWN;
}

GsPassage
gs_barrier_probe (const GsPrices *prices, GsCell from, GsCell to, gboolean heeds_prices,
                  gint64 quota, GCancellable *cancellable)
{
  g_autoptr (GsBoard) board = gs_board_new (prices, NULL);
  g_autoptr (GArray) forward_stack = g_array_new (FALSE, FALSE, sizeof (GsSlot));
  g_autoptr (GArray) backward_stack = g_array_new (FALSE, FALSE, sizeof (GsSlot));
  Fill fills[] = {
    { .mark = 1, .origin = from, .goal = to, .stack = forward_stack },
    { .mark = 2, .origin = to, .goal = from, .stack = backward_stack, .is_backward = TRUE },
  };
  const GsSlot start = gs_board_load (board, from);
  Probe probe = { board, start, gs_board_load (board, to), heeds_prices,
                  find_escape_radius (prices->map, prices->body) };
  GsPassage passage = gs_cell_equal (from, to) ? GS_PASSAGE_OPEN : GS_PASSAGE_UNKNOWN;

  gs_board_attach (board, &probe.marks, sizeof (guint8));
  for (gsize i = 0; i < G_N_ELEMENTS (fills); i++)
    {
      const GsSlot slot = gs_board_load (board, fills[i].origin);

      probe.marks[slot] = fills[i].mark;
      g_array_append_val (fills[i].stack, slot);
    }
  for (gint64 i = 0; i < 2 * quota && passage == GS_PASSAGE_UNKNOWN; i++)
    {
      if (i % POLL_INTERVAL == 0
          && (g_cancellable_is_cancelled (cancellable) || gs_board_is_past_limit (board, 0)))
        break;
      passage = fills[0].has_escaped && fills[1].has_escaped ? GS_PASSAGE_OPEN
                                                             : spread (&probe, &fills[i % 2]);
    }
  gs_board_detach (board, &probe.marks);
  return passage;
}
