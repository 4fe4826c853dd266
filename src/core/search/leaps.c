#include "core/search/leaps.h"

#include "core/search/steps.h"

/* Above any ceiling. */
#define ENDLESS (G_MAXINT / 2)

/* Toward the limit on a search, so many cells that a leap looks at count as one. */
#define LOOKS_PER_CELL 64

#define MAX_APPROACHES 3

/* One of the cells within a leap, wherever that sets out. */
typedef struct
{
  gint64 length; /* a multiple of 1 / GsPrices.length_scale */
  int n_approaches;
  struct
  {
    guint from; /* an earlier hop */
    int direction;
  } approaches[MAX_APPROACHES]; /* the last steps of its shortest chains, the straightest first */
} Hop;

/* How one leap got to a hop. */
typedef struct
{
  GsSlot slot; /* 0 if it did not */
  guint from;
} Flight;

typedef struct
{
  guint32 turn; /* 1 at the origin; 0 until it is reached */
  gint64 length;
} Landing;

typedef struct
{
  GsCostField field;
  GsArrival start;
  GArray *hops[2]; /* Hop, with the take-off first. Triangles that point down have their own */
  Flight *flights; /* by hop */
  int *rises;      /* by terrain: how far its top is above its floor */
  int height;      /* that a leap clears */
  gboolean may_meet_walls; /* or corners, so that the steps of a chain must be tried too */
  Landing *landings;       /* by slot */

  guint32 turn;    /* of those that now take off */
  GArray *leavers; /* GsSlot: those of them that have yet to */
  GArray *comers;  /* GsSlot: where they have landed */
} Leaps;

/* Grows with how far @cell lies off the line from @from to @to. */
static GsWide
measure_straying (const GsTiling *tiling, GsCell from, GsCell to, GsCell cell)
{
  const GsLatticePoint a = tiling->centre (tiling, from);
  const GsLatticePoint b = tiling->centre (tiling, to);
  const GsLatticePoint c = tiling->centre (tiling, cell);
  const GsWide aside = (GsWide) (b.x - a.x) * (c.y - a.y) - (GsWide) (b.y - a.y) * (c.x - a.x);

  return ABS (aside);
}

static gint64
measure_length (const GsPrices *prices, GsCell from, GsCell to)
{
  return gs_amount_scale_up (gs_map_distance (prices->map, from, to), prices->length_scale);
}

/* Whether the step from @from to @to keeps to a shortest chain from @origin: one of the fewest
 * cells, which zigzags only where diagonals are no longer than other steps. */
static gboolean
leads_on (const GsMap *map, GsCell origin, GsCell from, GsCell to)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const gboolean by_moves =
      gs_tiling_moves_between (tiling, origin, to) > gs_tiling_moves_between (tiling, origin, from);
  const gboolean by_sides =
      tiling->sides_between (tiling, origin, to)
      == tiling->sides_between (tiling, origin, from) + tiling->sides_between (tiling, from, to);

  if (map->diagonals == GS_DIAGONALS_EQUAL)
    return by_moves;
  return by_sides && (by_moves || map->diagonals == GS_DIAGONALS_NONE);
}

static int
compare_nearness (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const GsMap *map = ((gpointer *) user_data)[0];
  const GsCell *origin = ((gpointer *) user_data)[1];

  return gs_amount_compare (gs_map_distance (map, *origin, *(const GsCell *) a),
                            gs_map_distance (map, *origin, *(const GsCell *) b));
}

static Hop
describe_hop (const GsPrices *prices, GsCell origin, GsCell cell, GHashTable *positions)
{
  const GsTiling *tiling = gs_map_get_tiling (prices->map);
  Hop hop = { .length = measure_length (prices, origin, cell) };
  GsWide strayings[MAX_APPROACHES];

  for (int back = 0; back < gs_map_count_directions (prices->map); back++)
    {
      const GsCell from = gs_take_step (tiling, cell, back);
      const GsWide straying = measure_straying (tiling, origin, cell, from);
      int direction = 0;
      int place = hop.n_approaches;

      if (!leads_on (prices->map, origin, from, cell))
        continue;
      while (!gs_cell_equal (gs_take_step (tiling, from, direction), cell))
        direction++;
      for (hop.n_approaches++; place > 0 && strayings[place - 1] > straying; place--)
        {
          hop.approaches[place] = hop.approaches[place - 1];
          strayings[place] = strayings[place - 1];
        }
      hop.approaches[place].from = GPOINTER_TO_UINT (g_hash_table_lookup (positions, &from));
      hop.approaches[place].direction = direction;
      strayings[place] = straying;
    }
  return hop;
}

/* The hops round @origin, nearest first. */
static GArray *
list_hops (const GsPrices *prices, GsCell origin)
{
  const GsBox box = gs_box_grow ((GsBox){ origin, origin }, prices->leap_length);
  const GsWide most = MIN (prices->allowance / prices->cost_scale,
                           (GsWide) prices->leap_length * 2 * prices->length_scale);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (GsCell));
  g_autoptr (GHashTable) positions = g_hash_table_new (gs_cell_key_hash, gs_cell_key_equal);
  GArray *hops = g_array_new (FALSE, FALSE, sizeof (Hop));

  for (GsCell cell = box.first; cell.row <= box.last.row; cell.row++)
    for (cell.column = box.first.column; cell.column <= box.last.column; cell.column++)
      if (measure_length (prices, origin, cell) <= most)
        g_array_append_val (cells, cell);
  g_array_sort_with_data (cells, compare_nearness, (gpointer[]){ prices->map, &origin });
  for (guint i = 0; i < cells->len; i++)
    {
      GsCell *cell = &g_array_index (cells, GsCell, i);
      const Hop hop = describe_hop (prices, origin, *cell, positions);

      g_hash_table_insert (positions, cell, GUINT_TO_POINTER (i));
      g_array_append_val (hops, hop);
    }
  return hops;
}

/* The highest top under the mover, when its own cell is at @slot. */
static inline int
get_top (const Leaps *self, GsSlot slot)
{
  GsBoard *board = self->field.board;
  const GsBody *body = board->prices->body;
  int top = board->levels[slot] + self->rises[board->terrains[slot]];

  if (G_LIKELY (body == NULL || body->footprint.count == 1) || board->terrains[slot] == 0)
    return top;

  const GsFootprint covered =
      gs_footprint_make (board->tiling, gs_board_get_cell (board, slot), body->size);

  for (guint i = 1; i < covered.count; i++)
    {
      const GsSlot limb = gs_board_load (board, covered.cells[i]);

      top = MAX (top, board->levels[limb] + self->rises[board->terrains[limb]]);
    }
  return top;
}

/* Not from under water, nor squeezed against the map's edge. */
static gboolean
can_take_off (const GsBoard *board, GsSlot slot)
{
  const GsBody *body = board->prices->body;
  const GsFootprint covered = gs_footprint_make (board->tiling, gs_board_get_cell (board, slot),
                                                 body != NULL ? body->size : 1);

  for (guint i = 1; i < covered.count; i++)
    if (!gs_map_contains (board->map, covered.cells[i]))
      return FALSE;
  return !gs_map_submerges (board->map,
                            gs_palette_get (board->map->terrains, board->terrains[slot]));
}

/* Fills in the flights from @take_off, and returns their hops; NULL if it cannot leap from there.
 */
static const GArray *
fly (const Leaps *self, GsSlot take_off)
{
  GsBoard *board = self->field.board;
  const GsCell cell = gs_board_get_cell (board, take_off);
  const GArray *hops = self->hops[(cell.column + cell.row) & 1];
  const int ceiling = board->levels[take_off] + self->height;
  Flight *flights = self->flights;
  GsStep step;

  if (!can_take_off (board, take_off))
    return NULL;

  flights[0] = (Flight){ take_off };
  for (guint i = 1; i < hops->len; i++)
    {
      const Hop *hop = &g_array_index (hops, Hop, i);
      Flight flight = { 0 };

      for (int j = 0; j < hop->n_approaches; j++)
        {
          const GsSlot from = flights[hop->approaches[j].from].slot;
          const int direction = hop->approaches[j].direction;

          if (from == 0)
            continue;

          const GsSlot to = gs_board_neighbour (board, from, direction);

          if (self->may_meet_walls && !gs_board_get_step (board, from, 0, direction, to, &step))
            continue;
          flight = (Flight){ get_top (self, to) <= ceiling ? to : 0, hop->approaches[j].from };
          break;
        }
      flights[i] = flight;
    }
  return hops;
}

static void
leap_from (Leaps *self, GsSlot take_off)
{
  const GsBoard *board = self->field.board;
  const GArray *hops = fly (self, take_off);
  const gint64 so_far = self->landings[take_off].length;

  for (guint i = 1; hops != NULL && i < hops->len; i++)
    {
      const GsSlot slot = self->flights[i].slot;
      const gint64 length = so_far + g_array_index (hops, Hop, i).length;
      Landing *landing = &self->landings[slot];
      const gint64 saved = MAX (landing->length - length, 0);

      /* What an earlier turn has reached stays as it is. */
      landing->length -= saved * (landing->turn > self->turn);
      if (G_UNLIKELY (landing->turn == 0) && slot != 0
          && (gs_board_allows_halt (board, slot) || gs_board_allows_stay (board, slot)))
        {
          *landing = (Landing){ self->turn + 1, length };
          if (gs_board_allows_halt (board, slot))
            g_array_append_val (self->comers, slot);
        }
    }
}

static GsWide
get_time (const Leaps *self, guint32 turn)
{
  return self->start.time + (turn - 1) * self->field.board->prices->turn_span;
}

static void
advance (GsCostField *field, GsWide horizon, gint64 quota)
{
  Leaps *self = (Leaps *) field;
  const gint64 enough = field->n_visited + quota;

  while (field->frontier <= horizon && field->frontier != GS_NEVER && field->n_visited < enough)
    {
      GArray *leavers = self->leavers;

      leap_from (self, g_array_index (leavers, GsSlot, leavers->len - 1));
      g_array_set_size (leavers, leavers->len - 1);
      gs_cost_field_count_nodes (field, 1 + self->hops[0]->len / LOOKS_PER_CELL);
      if (leavers->len > 0)
        continue;
      self->leavers = self->comers;
      self->comers = leavers;
      self->turn++;
      field->frontier = self->leavers->len > 0 ? get_time (self, self->turn) + 1 : GS_NEVER;
    }
}

static void
get_arrivals (const GsCostField *field, GsSlot slot, GsArrivals *arrivals)
{
  const Leaps *self = (const Leaps *) field;
  const Landing *landing = &self->landings[slot];
  const GsWide price = (GsWide) landing->length * field->board->prices->cost_scale;

  arrivals->count = 0;
  if (landing->turn != 0)
    gs_arrivals_insert (arrivals,
                        &(GsArrival){ get_time (self, landing->turn), self->start.total + price });
}

static void
get_times (const GsCostField *field, GsSlot first, guint32 *times)
{
  const Leaps *self = (const Leaps *) field;

  for (guint i = 0; i < GS_TILE_SLOTS; i++)
    {
      const guint32 turn = self->landings[first + i].turn;

      times[i] =
          turn == 0 ? 0 : (guint32) MIN (get_time (self, turn) - self->start.time + 1, G_MAXUINT32);
    }
}

static void
leaps_free (GsCostField *field)
{
  Leaps *self = (Leaps *) field;

  for (gsize i = 0; i < G_N_ELEMENTS (self->hops); i++)
    g_array_unref (self->hops[i]);
  g_free (self->flights);
  g_free (self->rises);
  gs_board_detach (field->board, &self->landings);
  g_array_unref (self->leavers);
  g_array_unref (self->comers);
  g_free (self);
}

static int *
list_rises (const GsPalette *terrains)
{
  int *rises = g_new0 (int, gs_palette_count (terrains) + 1U);

  rises[0] = ENDLESS; /* off the map */
  for (guint16 id = 1; id <= gs_palette_count (terrains); id++)
    {
      const GsTerrain *terrain = gs_palette_get (terrains, id);

      if (terrain->blocks_sight)
        rises[id] = terrain->height > 0 ? MAX (terrain->depth + terrain->height, 0) : ENDLESS;
    }
  return rises;
}

static gboolean
has_walls (const GsMap *map)
{
  for (guint16 id = 1; id <= gs_palette_count (map->features); id++)
    if (gs_palette_get (map->features, id)->blocks_movement && gs_map_count_edges (map, id) > 0)
      return TRUE;
  return FALSE;
}

GsCostField *
gs_leaps_new (GsBoard *board, GsCell origin, const GsArrival *start)
{
  g_return_val_if_fail (board->prices->leaps, NULL);

  Leaps *self = g_new0 (Leaps, 1);
  const GsSlot slot = gs_board_load (board, origin);

  self->field = (GsCostField){ .board = board,
                               .frontier = start->time + 1,
                               .advance = advance,
                               .get_arrivals = get_arrivals,
                               .get_times = get_times,
                               .free = leaps_free };
  self->start = *start;
  self->hops[0] = list_hops (board->prices, (GsCell){ 0, 0 });
  self->hops[1] = board->map->grid == GS_GRID_TRIANGLE ? list_hops (board->prices, (GsCell){ 1, 0 })
                                                       : g_array_ref (self->hops[0]);
  self->flights = g_new (Flight, self->hops[0]->len);
  self->rises = list_rises (board->map->terrains);
  self->height = (int) gs_amount_floor (board->prices->points);
  self->may_meet_walls = board->prices->has_diagonals || has_walls (board->map);
  self->leavers = g_array_new (FALSE, FALSE, sizeof (GsSlot));
  self->comers = g_array_new (FALSE, FALSE, sizeof (GsSlot));
  gs_board_attach (board, &self->landings, sizeof (Landing));
  self->turn = self->landings[slot].turn = 1;
  g_array_append_val (self->leavers, slot);
  return &self->field;
}

/* The hop at which a leap from @take_off gets to @end, or 0. */
static guint
find_hop (const Leaps *self, GsSlot take_off, GsSlot end)
{
  const GArray *hops = fly (self, take_off);

  for (guint i = 1; hops != NULL && i < hops->len; i++)
    if (self->flights[i].slot == end)
      return i;
  return 0;
}

/* Where the leap to @end set out: nearest the line, and then with the most behind it. */
static GsSlot
find_take_off (const Leaps *self, const GsLeg *leg, GsSlot end)
{
  const GsBoard *board = self->field.board;
  const GsCell to = gs_board_get_cell (board, end);
  const GsBox box = gs_box_grow ((GsBox){ to, to }, leg->prices->leap_length);
  const Landing landing = self->landings[end];
  GsWide least = GS_NEVER;
  GsSlot best = 0;

  for (GsCell cell = box.first; cell.row <= box.last.row; cell.row++)
    for (cell.column = box.first.column; cell.column <= box.last.column; cell.column++)
      {
        const GsSlot slot = gs_board_find (board, cell);
        const Landing before = self->landings[slot];

        if (before.turn != landing.turn - 1
            || (before.turn > 1 && !gs_board_allows_halt (board, slot))
            || before.length + measure_length (leg->prices, cell, to) != landing.length)
          continue;

        const GsWide straying = measure_straying (board->tiling, leg->from, leg->to, cell);

        if ((straying < least || (straying == least && before.length > self->landings[best].length))
            && find_hop (self, slot, end) != 0)
          {
            least = straying;
            best = slot;
          }
      }
  return best;
}

GsPath *
gs_leaps_trace (const GsLeg *leg, const GsCostField *field, const GsArrival *arrival,
                GCancellable *cancellable)
{
  const Leaps *self = (const Leaps *) field;
  g_autoptr (GsPath) path = gs_path_new (arrival);

  for (GsSlot end = gs_board_find (field->board, leg->to); self->landings[end].turn > 1;)
    {
      if (g_cancellable_is_cancelled (cancellable))
        return NULL;

      const GsSlot take_off = find_take_off (self, leg, end);
      gint64 length = self->landings[end].length - self->landings[take_off].length;

      for (guint hop = find_hop (self, take_off, end); hop != 0; hop = self->flights[hop].from)
        {
          GsMove move = { .cell = gs_board_get_cell (field->board, self->flights[hop].slot),
                          .time = get_time (self, self->landings[end].turn) };

          gs_path_add_leap (path, leg->prices, length, &move);
          length = 0;
        }
      end = take_off;
    }
  gs_path_join (path, leg->before->pdata[0]);
  return g_steal_pointer (&path);
}
