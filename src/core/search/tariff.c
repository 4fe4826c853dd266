#include "core/search/tariff.h"

static gint64
include_denominator (gint64 common, GsAmount amount)
{
  return (gint64) (common / gs_wide_gcd (common, amount.denominator) * amount.denominator);
}

static gint64
scale_up (GsAmount amount, gint64 scale)
{
  return (gint64) (amount.numerator * (scale / amount.denominator));
}

static void
set_lengths (GsTariff *self, GsDiagonals rule)
{
  const GsAmount first = self->has_diagonals ? gs_diagonals_length (rule, 1) : GS_WHOLE (1);
  const GsAmount second =
      self->has_diagonals ? gs_amount_subtract (gs_diagonals_length (rule, 2), first) : first;

  self->is_rounded = first.is_rounded;
  self->alternates = !gs_amount_equal (first, second);
  self->length_scale = (gint64) first.denominator;
  self->lengths[GS_STRIDE_STRAIGHT] = self->length_scale;
  self->lengths[GS_STRIDE_DIAGONAL] = scale_up (first, self->length_scale);
  self->lengths[GS_STRIDE_SECOND_DIAGONAL] = scale_up (second, self->length_scale);
}

static gboolean
charges_for_terrain (const GsMap *map, guint16 id)
{
  return gs_map_uses_terrain (map, id) && !gs_palette_get (map->terrains, id)->blocks_movement;
}

static gboolean
charges_for_feature (const GsMap *map, guint16 id)
{
  return gs_map_count_edges (map, id) > 0 && !gs_palette_get (map->features, id)->blocks_movement;
}

static gint64
find_cost_scale (const GsMap *map)
{
  gint64 scale = 1;

  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    if (charges_for_terrain (map, id))
      scale = include_denominator (scale, gs_palette_get (map->terrains, id)->cost);
  for (guint16 id = 1; id <= gs_palette_count (map->features); id++)
    if (charges_for_feature (map, id))
      scale = include_denominator (scale, gs_palette_get (map->features, id)->cost);
  return scale;
}

static void
set_costs (GsTariff *self, const GsMap *map)
{
  gint64 greatest_cost = 0;

  self->cost_scale = find_cost_scale (map);
  self->least_cost = GS_MAX_COST * self->cost_scale;
  self->terrain_costs = g_new0 (gint64, gs_palette_count (map->terrains) + 1U);
  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    if (charges_for_terrain (map, id))
      {
        const gint64 cost = scale_up (gs_palette_get (map->terrains, id)->cost, self->cost_scale);

        self->terrain_costs[id] = cost;
        self->least_cost = MIN (self->least_cost, cost);
        greatest_cost = MAX (greatest_cost, cost);
      }
  self->terrain_costs[0] = self->terrain_costs[map->ground];

  self->edge_costs = g_new0 (gint64, gs_palette_count (map->features) + 1U);
  for (guint16 id = 1; id <= gs_palette_count (map->features); id++)
    self->edge_costs[id] =
        charges_for_feature (map, id)
            ? scale_up (gs_palette_get (map->features, id)->cost, self->cost_scale)
            : GS_EDGE_BLOCKS;

  /* Where a long diagonal costs the same extra everywhere, a fresh turn is never the worse. */
  self->rewards_lateness = self->is_per_turn && self->alternates && !self->adds_terrain
                           && greatest_cost > self->least_cost;
}

GsTariff *
gs_tariff_new (const GsMap *map, GError **error)
{
  const GsMovement *rules = &map->movement;

  if (!gs_map_check_costs (map, error))
    return NULL;

  GsTariff *self = g_new0 (GsTariff, 1);

  self->is_per_turn = rules->turn_rule == GS_TURN_RULE_PER_TURN;
  self->adds_terrain = rules->terrain_rule == GS_TERRAIN_RULE_ADD;
  self->has_minimum_move = rules->minimum_move;
  self->has_diagonals =
      gs_map_get_tiling (map)->has_diagonals && rules->diagonals != GS_DIAGONALS_NONE;
  set_lengths (self, rules->diagonals);
  set_costs (self, map);
  self->tick = gs_amount_divide (rules->action_cost,
                                 GS_WHOLE ((GsWide) self->cost_scale * self->length_scale));
  self->turn = gs_amount_divide (rules->points, self->tick);
  self->allowance = gs_amount_floor (self->turn);
  self->turn_span = self->allowance + 1;
  return self;
}

void
gs_tariff_free (GsTariff *self)
{
  g_free (self->terrain_costs);
  g_free (self->edge_costs);
  g_free (self);
}

static GsAmount
get_turn_length (const GsTariff *self)
{
  return self->is_per_turn ? GS_WHOLE (self->turn_span) : self->turn;
}

/* @value x @factor / @divisor, rounded down after adding @bias, without the long product. */
static GsWide
rescale (GsWide value, GsWide factor, GsWide divisor, GsWide bias)
{
  GsWide whole = 0;

  if (__builtin_mul_overflow (value / divisor, factor, &whole) || whole >= GS_NEVER / 2)
    return GS_NEVER / 2;
  return whole + (value % divisor * factor + bias) / divisor;
}

GsWide
gs_tariff_count_turns (const GsTariff *self, GsWide time)
{
  const GsAmount turn = get_turn_length (self);

  return rescale (time, turn.denominator, turn.numerator, turn.numerator - 1);
}

GsWide
gs_tariff_get_turn_end (const GsTariff *self, GsWide turns)
{
  const GsAmount turn = get_turn_length (self);

  return rescale (turns, turn.numerator, turn.denominator, 0);
}

/* Only a diagonal leaves a sum that the length scale does not divide. */
static GsAmount
mark_if_rounded (const GsTariff *self, GsAmount amount, GsWide sum)
{
  amount.is_rounded = amount.is_rounded || (self->is_rounded && sum % self->length_scale != 0);
  return amount;
}

GsAmount
gs_tariff_to_points (const GsTariff *self, GsWide ticks)
{
  GsWide numerator = 0;

  if (__builtin_mul_overflow (ticks, self->tick.numerator, &numerator))
    return mark_if_rounded (self, gs_amount_multiply (GS_WHOLE (ticks), self->tick), ticks);
  return mark_if_rounded (self, gs_amount_new (numerator, self->tick.denominator), ticks);
}

GsAmount
gs_tariff_to_cells (const GsTariff *self, GsWide length)
{
  if (self->length_scale == 1)
    return GS_WHOLE (length);
  return mark_if_rounded (self, gs_amount_new (length, self->length_scale), length);
}

gboolean
gs_tariff_may_afford (const GsTariff *self, const GsStep *step)
{
  if (!self->is_per_turn || self->has_minimum_move
      || gs_tariff_price (self, gs_step_get_stride (step, FALSE), step->cost, step->extra)
             <= self->allowance)
    return TRUE;

  /* A second diagonal may be the shorter, but needs a first one in the same turn. */
  return step->is_diagonal
         && gs_tariff_price (self, GS_STRIDE_DIAGONAL, self->least_cost, 0)
                    + gs_tariff_price (self, GS_STRIDE_SECOND_DIAGONAL, step->cost, step->extra)
                <= self->allowance;
}

gboolean
gs_tariff_allows_ground (const GsTariff *self)
{
  const GsStep step = { .cost = self->terrain_costs[0] };

  return step.cost != 0 && gs_tariff_may_afford (self, &step);
}

void
gs_arrivals_insert (GsArrivals *self, const GsArrival *arrival)
{
  int place = self->count;

  for (; place > 0; place--)
    {
      const int order = gs_arrival_compare (&self->items[place - 1], arrival);

      if (order < 0 || (order == 0 && arrival->is_odd))
        break;
      if (place < GS_MAX_ARRIVALS)
        self->items[place] = self->items[place - 1];
    }
  if (place < GS_MAX_ARRIVALS)
    self->items[place] = *arrival;
  self->count = MIN (self->count + 1, GS_MAX_ARRIVALS);
}

int
gs_arrivals_find (const GsArrivals *self, const GsArrival *arrival)
{
  for (int i = 0; i < self->count; i++)
    if (gs_arrival_equal (&self->items[i], arrival))
      return i;
  return -1;
}
