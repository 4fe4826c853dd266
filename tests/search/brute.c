#include "brute.h"

#include "maps.h"

#include <math.h>

#define CLOSED (-1.0)

static gboolean
can_enter (const GsMap *map, GsCell cell)
{
  return gs_map_contains (map, cell) && !gs_map_get_terrain (map, cell)->blocks_movement;
}

static double
price_edge (const GsMap *map, GsCell from, GsCell to)
{
  const int side = gs_tiling_side_toward (gs_map_get_tiling (map), from, to);
  const guint16 feature = side >= 0 ? gs_map_get_edge (map, from, side) : 0;

  if (side < 0 || (feature != 0 && gs_palette_get (map->features, feature)->blocks_movement))
    return CLOSED;
  return feature != 0 ? gs_amount_to_double (gs_palette_get (map->features, feature)->cost) : 0;
}

static double
price_corner (const GsMap *map, GsCell from, GsCell to)
{
  const GsCell corners[] = { { from.column, to.row }, { to.column, from.row } };
  double least = INFINITY;
  int n_free = 0;

  for (int i = 0; i < 2; i++)
    {
      const double first = price_edge (map, from, corners[i]);
      const double second = price_edge (map, corners[i], to);

      if (can_enter (map, corners[i]) && first >= 0 && second >= 0)
        {
          least = fmin (least, first + second);
          n_free++;
        }
    }
  return n_free >= (map->movement.corners == GS_CORNERS_STRICT ? 2 : 1) ? least : CLOSED;
}

static gboolean
is_diagonal (const GsMap *map, GsCell from, GsCell to)
{
  return map->grid == GS_GRID_SQUARE && ABS (from.column - to.column) == 1
         && ABS (from.row - to.row) == 1;
}

double
brute_price (const GsMap *map, GsCell from, GsCell to, int count)
{
  const double lengths[] = { 1, 1 + count % 2, 2 - count % 2, 1.5, sqrt (2), 2, CLOSED };
  const double length = is_diagonal (map, from, to) ? lengths[map->movement.diagonals] : 1;
  const double extra = (is_diagonal (map, from, to) ? price_corner : price_edge) (map, from, to);
  const double cost = gs_amount_to_double (gs_map_get_terrain (map, to)->cost);

  if (length < 0 || extra < 0 || !can_enter (map, to))
    return CLOSED;
  return gs_amount_to_double (map->movement.action_cost)
         * (extra
            + (map->movement.terrain_rule == GS_TERRAIN_RULE_ADD ? length + cost - 1
                                                                 : length * cost));
}

/* A state is a cell, how many stops have been passed, and the parity of the diagonal count. */
typedef struct
{
  gint64 from;
  gint64 to;
  double price;
} Arc;

static gint64
get_state (const GsMap *map, GsBox box, GsCell cell, guint n_passed, int count)
{
  while (n_passed < map->stops->len
         && gs_cell_equal (cell, g_array_index (map->stops, GsCell, n_passed)))
    n_passed++;
  return ((n_passed - 1) * gs_box_count (box) + box_get_index (box, cell)) * 2 + count % 2;
}

static GArray *
list_arcs (const GsMap *map, GsBox box)
{
  GArray *arcs = g_array_new (FALSE, FALSE, sizeof (Arc));

  for (gint64 i = 0; i < gs_box_count (box) * 18; i++)
    {
      const GsCell from = box_get_cell (box, i / 18);
      const GsCell to = { from.column + i % 3 - 1, from.row + i / 3 % 3 - 1 };
      const int count = i / 9 % 2 != 0;
      const double price = gs_box_contains (box, to) ? brute_price (map, from, to, count) : CLOSED;

      for (guint n_passed = 1; n_passed < map->stops->len && price >= 0; n_passed++)
        {
          const Arc arc = { get_state (map, box, from, n_passed, count),
                            get_state (map, box, to, n_passed, count + is_diagonal (map, from, to)),
                            price };

          g_array_append_val (arcs, arc);
        }
    }
  return arcs;
}

/* Lowers @spent along all arcs, as long as any can be lowered within @budget. */
static void
relax (const GArray *arcs, double *spent, double budget)
{
  for (gboolean has_changed = TRUE; has_changed;)
    {
      has_changed = FALSE;
      for (guint i = 0; i < 2 * arcs->len; i++)
        {
          const Arc *arc = &g_array_index (arcs, Arc, i < arcs->len ? i : 2 * arcs->len - 1 - i);
          const double sum = spent[arc->from] + arc->price;

          if (sum < spent[arc->to] - BRUTE_EPSILON && sum < budget + BRUTE_EPSILON)
            {
              spent[arc->to] = sum;
              has_changed = TRUE;
            }
        }
    }
}

/* Plays one turn from every place that earlier turns could end in. */
static void
play_turn (const GsMap *map, const GArray *arcs, const gboolean *can_rest, double *spent,
           gint64 n_states)
{
  const gboolean is_pooled = map->movement.turn_rule == GS_TURN_RULE_POOLED;
  const double points = gs_amount_to_double (map->movement.points);

  for (gint64 state = 0; state < n_states; state++)
    spent[state] = state % 2 == 0 && can_rest[state / 2] ? 0 : HUGE_VAL;
  relax (arcs, spent, is_pooled ? HUGE_VAL : points);

  for (guint i = 0; i < arcs->len && map->movement.minimum_move; i++)
    {
      const Arc *arc = &g_array_index (arcs, Arc, i);

      if (arc->from % 2 == 0 && can_rest[arc->from / 2])
        spent[arc->to] = fmin (spent[arc->to], arc->price);
    }
}

BruteAnswer
brute_route (const GsMap *map, GsBox box)
{
  const gint64 n_states = 2 * gs_box_count (box) * map->stops->len;
  const gint64 start = get_state (map, box, gs_map_get_start (map), 1, 0);
  const gint64 goal = get_state (map, box, gs_map_get_target (map), map->stops->len, 0);
  g_autoptr (GArray) arcs = list_arcs (map, box);
  g_autofree double *spent = g_new0 (double, n_states);
  g_autofree gboolean *can_rest = g_new0 (gboolean, n_states / 2);
  BruteAnswer answer = { .is_found = start == goal };

  can_rest[start / 2] = TRUE;
  for (gboolean has_grown = TRUE; has_grown && !answer.is_found;)
    {
      play_turn (map, arcs, can_rest, spent, n_states);
      has_grown = FALSE;
      for (gint64 state = 0; state < n_states; state++)
        if (isfinite (spent[state]) && !can_rest[state / 2])
          has_grown = can_rest[state / 2] = TRUE;
      answer.turns++;
      answer.is_found = can_rest[goal / 2];
      answer.cost = answer.spent = fmin (spent[goal], spent[goal + 1]);
    }
  if (answer.is_found && map->movement.turn_rule == GS_TURN_RULE_POOLED)
    answer.turns =
        (gint64) ceil (answer.cost / gs_amount_to_double (map->movement.points) - BRUTE_EPSILON);
  return answer;
}
