#include "core/search/step-kinds.h"

/* How many kinds are kept, of steps across a side and of diagonals that pass features. */
#define MAX_SIDE_KINDS (1 << 24)
#define MAX_CORNER_KINDS (1 << 18)

/* Each of the two ways round a corner is open or not. */
#define N_PLAIN_CORNERS 4

void
gs_step_kinds_init (GsStepKinds *self, GsBoard *board, gboolean heeds_foes)
{
  const GsMap *map = board->map;
  const guint n_terrains = gs_palette_count (map->terrains) + 1U;
  const guint n_standings = heeds_foes ? 3 : 1;
  const guint n_rises = board->levels != NULL ? 2 * board->prices->level_span + 1 : 1;
  const guint n_ids = gs_palette_count (map->features) + 1U;

  *self = (GsStepKinds){ .board = board, .heeds_foes = heeds_foes, .n_features = 1 };
  self->feature_digits = g_new0 (guint16, n_ids);
  for (guint16 id = 1; id < n_ids; id++)
    if (gs_map_count_edges (map, id) > 0)
      self->feature_digits[id] = (guint16) self->n_features++;

  /* With too many kinds, the units stay 0 and none is kept. */
  if ((gsize) n_terrains * n_standings * n_rises * (n_ids + N_PLAIN_CORNERS) <= MAX_SIDE_KINDS)
    {
      const gsize n_pairs = board->prices->has_diagonals ? self->n_features * self->n_features : 1;

      self->foe_unit = n_terrains;
      self->rise_unit = self->foe_unit * n_standings;
      self->between_unit = self->rise_unit * n_rises;
      self->first_corner = self->between_unit * n_ids;
      self->n_corners = (guint32) MIN (N_PLAIN_CORNERS * n_pairs * n_pairs,
                                       N_PLAIN_CORNERS + MAX_CORNER_KINDS / self->between_unit);
      self->n_kept = self->first_corner + self->between_unit * self->n_corners;
    }

  self->count = self->n_kept + MAX (self->between_unit, n_terrains);
}

void
gs_step_kinds_clear (GsStepKinds *self)
{
  g_free (self->feature_digits);
}

/* As gs_board_list_neighbours() for each, but with no branch for whether it is on a rim. */
void
gs_step_rows_list_neighbours (GsBoard *board, const GsSlot *slots, gsize count,
                              GsStepRow *restrict rows)
{
  guint16 on_rim[GS_BATCH] = { 0 };
  gsize n_on_rim = 0;

  for (gsize i = 0; i < count; i++)
    {
      const GsSlot slot = slots[i];

      on_rim[n_on_rim] = (guint16) i;
      n_on_rim += gs_board_is_on_rim (board, slot);
      gs_board_list_inner_moves (board, slot, rows[i].to);
    }
  for (gsize i = 0; i < n_on_rim; i++)
    gs_board_list_rim_moves (board, slots[on_rim[i]], rows[on_rim[i]].to);
}

/* None, one that bars the way, or one that can be crossed. */
static inline guint32
describe_foe (GsStanding standing)
{
  return standing & GS_STANDING_FOE ? 1 : 2 * ((standing & GS_STANDING_AMID_FOE) != 0);
}

/* Adds the digits for the cells entered. */
G_ALWAYS_INLINE static inline void
describe_entered (const GsStepKinds *self, int n_directions, const GsSlot *slots, gsize count,
                  GsStepRow *restrict rows)
{
  const GsBoard *board = self->board;

  for (gsize n = 0; n < count; n++)
    for (int i = 0; i < n_directions; i++)
      rows[n].kinds[i] = board->terrains[rows[n].to[i]];
  for (gsize n = 0; n < count && self->heeds_foes; n++)
    for (int i = 0; i < n_directions; i++)
      rows[n].kinds[i] += self->foe_unit * describe_foe (board->standings[rows[n].to[i]]);
  for (gsize n = 0; n < count && board->levels != NULL; n++)
    {
      const int lowest = board->levels[slots[n]] - board->prices->level_span;

      for (int i = 0; i < n_directions; i++)
        rows[n].kinds[i] += self->rise_unit * (board->levels[rows[n].to[i]] - lowest);
    }
}

/* Across a side lies an edge. */
G_ALWAYS_INLINE static inline void
describe_sides (const GsStepKinds *self, int n_sides, const GsSlot *slots, gsize count,
                GsStepRow *restrict rows)
{
  const GsBoard *board = self->board;

  for (gsize n = 0; n < count && board->has_edges; n++)
    {
      const GsDirection *ways = gs_board_get_directions (board, slots[n]);

      for (int i = 0; i < n_sides; i++)
        rows[n].kinds[i] +=
            self->between_unit * gs_board_get_crossing (board, &ways[i], slots[n], rows[n].to[i]);
    }
}

static inline gsize
describe_edge (const GsStepKinds *self, int side, GsSlot from, GsSlot to)
{
  const GsDirection *way = &self->board->directions[0][side]; /* all squares are alike */

  return self->feature_digits[gs_board_get_edge (self->board, way, from, to)];
}

/* A diagonal has two ways round, each of a cell and two edges. */
static inline void
describe_corners (const GsStepKinds *self, GsSlot from, GsStepRow *restrict row)
{
  const GsBoard *board = self->board;
  const GsSlot *to = row->to;
  const gsize n = self->n_features;

#pragma GCC unroll 4
  for (int one = 0; one < GS_N_DIAGONALS; one++)
    {
      const int other = (one + 1) % GS_N_DIAGONALS;
      const GsSlot end = to[GS_N_DIAGONALS + one];
      gsize corner =
          2 * gs_board_has_corner (board, to[one]) + gs_board_has_corner (board, to[other]);

      if (board->has_edges)
        {
          gsize edges = describe_edge (self, one, from, to[one]);

          edges = edges * n + describe_edge (self, other, from, to[other]);
          edges = edges * n + describe_edge (self, other, to[one], end);
          edges = edges * n + describe_edge (self, one, to[other], end);
          corner = MIN (corner + N_PLAIN_CORNERS * edges, self->n_corners);
        }
      row->kinds[GS_N_DIAGONALS + one] +=
          self->first_corner + self->between_unit * (guint32) corner;
    }
}

void
gs_step_kinds_get_rows (const GsStepKinds *self, const GsSlot *slots, gsize count,
                        GsStepRow *restrict rows)
{
  gs_step_rows_list_neighbours (self->board, slots, count, rows);

  /* Hexes, and squares with diagonals, get unrolled loops of their own. */
  if (self->board->n_directions == GS_MAX_SIDES)
    {
      describe_entered (self, GS_MAX_SIDES, slots, count, rows);
      describe_sides (self, GS_MAX_SIDES, slots, count, rows);
    }
  else if (self->board->n_directions == GS_MAX_DIRECTIONS)
    {
      describe_entered (self, GS_MAX_DIRECTIONS, slots, count, rows);
      describe_sides (self, GS_N_DIAGONALS, slots, count, rows);
      for (gsize i = 0; i < count; i++)
        describe_corners (self, slots[i], &rows[i]);
    }
  else
    {
      describe_entered (self, self->board->n_directions, slots, count, rows);
      describe_sides (self, self->board->n_directions, slots, count, rows);
    }
}
