#include "config.h"

#include "core/search/prices.h"

#include "core/map/facing.h"

#include <glib/gi18n.h>

/* In ticks, so that a step's price fits 64 bits. */
#define MAX_EXTRA (G_MAXINT64 / 2)

static void
set_lengths (GsPrices *self, GsDiagonals rule)
{
  const GsAmount first = self->has_diagonals ? gs_diagonals_length (rule, 1) : GS_WHOLE (1);
  const GsAmount second =
      self->has_diagonals ? gs_amount_subtract (gs_diagonals_length (rule, 2), first) : first;

  self->is_rounded = first.is_rounded;
  self->alternates = !gs_amount_equal (first, second);
  self->length_scale = (gint64) first.denominator;
  self->lengths[GS_STEP_STRAIGHT] = self->length_scale;
  self->lengths[GS_STEP_DIAGONAL] = gs_amount_scale_up (first, self->length_scale);
  self->lengths[GS_STEP_SECOND_DIAGONAL] = gs_amount_scale_up (second, self->length_scale);
}

static gint64
include_cost (GsPrices *self, GsAmount amount)
{
  const gint64 cost = gs_amount_scale_up (amount, self->cost_scale);

  self->least_cost = MIN (self->least_cost, cost);
  self->greatest_cost = MAX (self->greatest_cost, cost);
  return cost;
}

static GsStanding
find_standing (const GsPrices *self, const GsMover *mover, const GsTerrain *terrain)
{
  if (self->is_per_turn && terrain->no_halt)
    return GS_STANDING_PASSING;
  return mover->turn_rule == GS_TURN_RULE_PER_TURN && gs_mover_avoids (mover, terrain)
             ? GS_STANDING_NO_HALT
             : 0;
}

static void
set_terrains (GsPrices *self, const GsMover *mover)
{
  const GsMap *map = self->map;
  const guint n_ids = gs_palette_count (map->terrains) + 1U;

  self->terrain_costs = g_new0 (gint64, n_ids);
  self->terrain_standings = g_new0 (guint8, n_ids);
  self->has_corner = g_new0 (bool, n_ids);
  self->has_corner[0] = true;
  for (guint16 id = 1; id < n_ids; id++)
    if (gs_map_uses_terrain (map, id))
      {
        const GsTerrain *terrain = gs_palette_get (map->terrains, id);

        if (!terrain->blocks_movement)
          self->terrain_costs[id] = include_cost (self, terrain->cost);
        self->terrain_standings[id] = (guint8) find_standing (self, mover, terrain);
        self->has_corner[id] = mover->corners == GS_CORNERS_SOLID ? gs_terrain_is_solid (terrain)
                                                                  : terrain->blocks_movement;
        self->restricts_halts |= self->terrain_standings[id] != 0;
        self->has_stops |= self->is_per_turn && terrain->ends_move;
      }
  self->ground_cost = self->terrain_costs[map->ground];
}

/* On what the pace alone is barred from: rock stays rock. */
static void
set_landings (GsPrices *self, const GsMap *world, const GsPace *pace)
{
  self->is_landing = g_new0 (bool, gs_palette_count (world->terrains) + 1U);
  for (guint16 id = 1; pace->lands && !pace->leaps && id <= gs_palette_count (world->terrains);
       id++)
    if (gs_map_uses_terrain (world, id) && self->terrain_costs[id] == 0
        && !gs_palette_get (world->terrains, id)->blocks_movement)
      {
        self->is_landing[id] = true;
        self->state_parts |= GS_STATE_LANDED;
      }
  if (self->state_parts & GS_STATE_LANDED)
    self->landing_cost = include_cost (self, gs_map_find_least_cost (self->map));
}

static void
set_depths (GsPrices *self, const GsMap *map)
{
  const guint n_ids = gs_palette_count (map->terrains) + 1U;
  int deepest = 0;
  int shallowest = 0;

  self->depths = g_new0 (gint16, n_ids);
  self->clearances = g_new0 (gint16, n_ids);
  for (guint16 id = 1; id < n_ids; id++)
    if (gs_map_uses_terrain (map, id))
      {
        const GsTerrain *terrain = gs_palette_get (map->terrains, id);
        const int clearance = self->leaps ? 0 : gs_terrain_get_clearance (terrain);

        self->depths[id] = (gint16) terrain->depth;
        self->clearances[id] = (gint16) clearance;
        self->has_depths |= terrain->depth != 0;
        self->has_decks |= clearance > 0;
        if (clearance > 0)
          include_cost (self, GS_WHOLE (1));
        deepest = MAX (deepest, terrain->depth + clearance);
        shallowest = MIN (shallowest, terrain->depth);
      }
  self->level_span = deepest - shallowest;
  self->state_parts |= self->has_decks ? GS_STATE_UNDER : 0;
}

static void
set_features (GsPrices *self, const GsMap *map)
{
  const guint n_ids = gs_palette_count (map->features) + 1U;

  self->edge_costs = g_new0 (gint64, n_ids);
  self->way_costs = g_new0 (gint64, n_ids);
  for (guint16 id = 1; id < n_ids; id++)
    {
      const GsTerrain *feature = gs_palette_get (map->features, id);

      if (feature->blocks_movement || gs_map_count_edges (map, id) == 0)
        self->edge_costs[id] = GS_EDGE_BLOCKS;
      else if (feature->is_way)
        self->way_costs[id] = include_cost (self, feature->cost);
      else
        self->edge_costs[id] = gs_amount_scale_up (feature->cost, self->cost_scale);
      self->has_stops |=
          self->is_per_turn && feature->ends_move && gs_map_count_edges (map, id) > 0;
      self->has_ways = self->has_ways || self->way_costs[id] != 0;
      self->greatest_extra =
          MAX (self->greatest_extra, (1 + self->has_diagonals) * self->edge_costs[id]);
    }
}

static void
set_climbing (GsPrices *self, const GsMap *map, const GsMover *mover)
{
  int lowest = 0;
  int highest = 0;

  for (int level = -GS_MAX_LEVEL; level <= GS_MAX_LEVEL && gs_layer_count (map->levels) > 0;
       level++)
    if (level != 0 && gs_layer_count_value (map->levels, gs_level_to_value (level)) > 0)
      {
        lowest = MIN (lowest, level);
        highest = MAX (highest, level);
      }
  self->level_span += highest - lowest;
  self->max_climb = self->level_span;
  if (self->leaps)
    {
      self->heeds_levels = TRUE;
      return;
    }
  if (mover->max_climb >= 0)
    self->max_climb = MIN (mover->max_climb, self->level_span);
  self->climb_cost = gs_amount_scale_up (mover->climb_cost, self->cost_scale);
  self->descent_cost = gs_amount_scale_up (mover->descent_cost, self->cost_scale);

  const gint64 dearest = self->max_climb * MAX (self->climb_cost, self->descent_cost);

  self->heeds_levels = dearest > 0 || self->max_climb < self->level_span || self->has_decks
                       || (self->steps_backward && self->level_span > 0);
  self->greatest_extra += dearest;
}

static void
set_effects (GsPrices *self, const GsMap *map)
{
  const gint64 ground = self->ground_cost;

  self->terrain_effects = g_new0 (guint8, gs_palette_count (map->terrains) + 1U);
  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    {
      const gint64 cost = self->terrain_costs[id];

      if (cost != 0 && cost < ground)
        self->terrain_effects[id] = GS_EFFECT_HELPS;
      else if (cost != ground || self->terrain_standings[id] != 0
               || (self->has_stops && gs_palette_get (map->terrains, id)->ends_move)
               || (self->heeds_levels && self->depths[id] != self->depths[map->ground]))
        self->terrain_effects[id] = GS_EFFECT_HINDERS;
    }

  self->edge_effects = g_new0 (guint8, gs_palette_count (map->features) + 1U);
  for (guint16 id = 1; id <= gs_palette_count (map->features); id++)
    if (self->way_costs[id] != 0 && self->way_costs[id] < ground)
      self->edge_effects[id] = GS_EFFECT_HELPS;
    else if (self->edge_costs[id] != 0
             || (self->has_stops && gs_palette_get (map->features, id)->ends_move))
      self->edge_effects[id] = GS_EFFECT_HINDERS;
}

static void
set_facing (GsPrices *self, const GsMover *mover, const GsPace *pace)
{
  const GsMap *map = self->map;
  const int given = gs_facing_to_direction (map, mover->facing);

  self->n_facings = 1;
  if (gs_mover_has_facing (mover, map) && !gs_mover_is_airborne (mover))
    {
      self->n_facings = gs_map_count_facings (map);
      self->state_parts |= GS_STATE_FACING;
      self->turning =
          gs_amount_scale_up (mover->facing_cost, self->cost_scale) * self->length_scale;
      self->steps_backward = pace->steps_backward;
    }
  for (int direction = 0; direction < self->n_facings; direction++)
    if (self->n_facings == 1 || given < 0 || given == direction)
      gs_arrivals_insert (&self->starts, &(GsArrival){ .state = gs_state_face (0, direction) });

  for (int direction = 0; direction < self->n_facings && self->n_facings > 1; direction++)
    {
      const GsFacing facing = gs_facing_from_direction (map, direction);
      const int turns[] = { 1, -1, self->n_facings / 2 };
      guint8 ends[G_N_ELEMENTS (turns)];

      for (gsize i = 0; i < G_N_ELEMENTS (turns); i++)
        ends[i] = (guint8) gs_facing_to_direction (map, gs_facing_turn (map, facing, turns[i]));
      self->headings[direction] = (GsHeading){ facing, { ends[0], ends[1] }, ends[2] };
    }
}

static void
set_body (GsPrices *self, const GsMap *world, const GsMover *mover, GsCell start)
{
  const GsBody *body = self->body =
      gs_body_new (world, mover, start, self->restricts_halts ? self->terrain_standings : NULL);

  if (body == NULL)
    return;
  self->restricts_halts |= self->is_per_turn
                           && (body->met & GS_STANDING_NO_HALT
                               || (body->met & GS_STANDING_FOE && body->squeezed != NULL));
  if (self->leaps || body->control == NULL || gs_layer_count (body->control) == 0)
    return;

  self->heeds_control = TRUE;
  self->control_stops = self->is_per_turn && mover->control_stops;
  self->control_locks = mover->control_locks;
  self->control_enter = gs_amount_scale_up (mover->control_enter, self->cost_scale);
  self->control_leave = gs_amount_scale_up (mover->control_leave, self->cost_scale);
  self->has_stops |= self->control_stops;
  self->greatest_extra += self->control_enter + self->control_leave;
}

/* Counts the most that squeezing and foes add to a step as one more extra. TRUE if there is any. */
static gboolean
set_surcharges (GsPrices *self)
{
  const GsBody *body = self->body;
  const GsStepKind longest =
      self->lengths[GS_STEP_SECOND_DIAGONAL] > self->lengths[GS_STEP_DIAGONAL]
          ? GS_STEP_SECOND_DIAGONAL
          : GS_STEP_DIAGONAL;
  GsWide surcharge = 0;

  self->squeeze_cost =
      body != NULL && body->squeezed != NULL ? self->map->squeeze_cost : GS_WHOLE (1);
  if (body != NULL && body->met & GS_STANDING_AMID_FOE && !self->leaps)
    surcharge = gs_prices_amid_foe (self, longest);
  surcharge += (gs_prices_of_step (self, longest, self->greatest_cost, 0)
                + (GsWide) self->greatest_extra * self->length_scale)
               / self->squeeze_cost.denominator
               * MAX (self->squeeze_cost.numerator - self->squeeze_cost.denominator, 0);
  self->greatest_extra = (gint64) MIN (
      self->greatest_extra + (surcharge + self->length_scale - 1) / self->length_scale, G_MAXINT64);
  return surcharge > 0;
}

static void
set_turn (GsPrices *self, const GsMover *mover)
{
  const GsMap *map = self->map;
  const GsWide across = gs_map_is_bounded (map)
                            ? 2 * (gs_box_columns (map->bounds) + gs_box_rows (map->bounds))
                            : GS_MAX_STEPS;

  self->points = gs_mover_get_points (mover);
  self->tick = gs_amount_divide (mover->action_cost,
                                 GS_WHOLE ((GsWide) self->cost_scale * self->length_scale));
  self->turn = gs_amount_divide (self->points, self->tick);
  self->allowance = gs_amount_floor (self->turn);
  self->turn_span = self->allowance + 1;
  if (self->leaps)
    self->leap_length =
        (gint64) MIN (self->allowance / self->cost_scale / self->length_scale, across);
}

static gboolean
check_limits (const GsPrices *self, const GsMover *mover, GError **error)
{
  if (self->greatest_extra > MAX_EXTRA / self->length_scale)
    return gs_fail (
        error, GS_ERROR_LIMIT,
        self->squeeze_cost.numerator > 1
            ? _ ("Squeezing costs too much to be counted exactly: use simpler fractions")
            : _ ("A climb costs too much to be counted exactly: use simpler fractions"));
  if (self->leap_length > GS_MAX_LEAP)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("A leap can be at most 500 cells long"));
  return self->n_facings == 1 || gs_facing_check (self->map, mover->facing, error);
}

GsPrices *
gs_prices_new (const GsMap *world, const GsMover *mover, const GsCell *start, GError **error)
{
  g_autoptr (GsPrices) self = g_new0 (GsPrices, 1);
  const GsMap *map = self->map = gs_mover_derive_map (mover, world);
  const GsPace *pace = mover->paces->len > 0 ? gs_mover_get_pace (mover) : &gs_blank_pace;

  self->cost_scale = gs_mover_find_cost_scale (mover, map, error);
  if (self->cost_scale == 0)
    return NULL;

  /* Without points there is nothing to pool, no minimum move and no dive. */
  const gboolean is_still = gs_mover_get_points (mover).numerator == 0;

  self->leaps = pace->leaps && !is_still;
  self->flies = gs_mover_flies (mover) && !self->leaps && !is_still;
  self->is_per_turn = mover->turn_rule == GS_TURN_RULE_PER_TURN || self->leaps || is_still;
  self->adds_terrain = mover->terrain_rule == GS_TERRAIN_RULE_ADD;
  self->has_minimum_move = mover->minimum_move && !self->leaps && !is_still;
  self->halts_at_waypoints = mover->turn_rule == GS_TURN_RULE_PER_TURN && mover->halts_at_waypoints;
  self->cuts_corners = mover->corners == GS_CORNERS_LOOSE;
  self->has_diagonals = gs_map_count_directions (map) > gs_map_get_tiling (map)->n_sides;
  set_lengths (self, map->diagonals);
  self->state_parts = self->alternates && !self->leaps ? GS_STATE_ODD : 0;
  self->fleeting_parts = self->is_per_turn && !mover->carries_diagonals ? self->state_parts : 0;
  self->least_cost = GS_MAX_COST * self->cost_scale;
  set_facing (self, mover, pace);
  set_terrains (self, mover);
  set_landings (self, world, pace);
  set_depths (self, map);
  set_features (self, map);
  set_climbing (self, map, mover);
  set_effects (self, map);
  if (start != NULL)
    set_body (self, world, mover, *start);
  set_turn (self, mover);

  const gboolean has_surcharges = set_surcharges (self);

  /* Where a long diagonal costs the same extra everywhere, a fresh turn is never the worse. */
  self->rewards_lateness =
      self->fleeting_parts != 0
      && (has_surcharges || (!self->adds_terrain && self->greatest_cost > self->least_cost));
  return check_limits (self, mover, error) ? g_steal_pointer (&self) : NULL;
}

void
gs_prices_free (GsPrices *self)
{
  g_clear_pointer (&self->body, gs_body_free);
  gs_map_free (self->map);
  gs_arrivals_clear (&self->starts);
  g_free (self->terrain_costs);
  g_free (self->edge_costs);
  g_free (self->way_costs);
  g_free (self->terrain_standings);
  g_free (self->has_corner);
  g_free (self->is_landing);
  g_free (self->depths);
  g_free (self->clearances);
  g_free (self->terrain_effects);
  g_free (self->edge_effects);
  g_free (self);
}

static GsAmount
get_turn_length (const GsPrices *self)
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
gs_prices_count_turns (const GsPrices *self, GsWide time)
{
  const GsAmount turn = get_turn_length (self);

  return rescale (time, turn.denominator, turn.numerator, turn.numerator - 1);
}

GsWide
gs_prices_get_turn_end (const GsPrices *self, GsWide turns)
{
  const GsAmount turn = get_turn_length (self);

  return rescale (turns, turn.numerator, turn.denominator, 0);
}

/* Only a diagonal leaves a sum that the length scale does not divide. */
static GsAmount
mark_if_rounded (const GsPrices *self, GsAmount amount, GsWide sum)
{
  amount.is_rounded = amount.is_rounded || (self->is_rounded && sum % self->length_scale != 0);
  return amount;
}

GsAmount
gs_prices_to_points (const GsPrices *self, GsWide ticks)
{
  GsWide numerator = 0;

  if (__builtin_mul_overflow (ticks, self->tick.numerator, &numerator))
    return mark_if_rounded (self, gs_amount_multiply (GS_WHOLE (ticks), self->tick), ticks);
  return mark_if_rounded (self, gs_amount_new (numerator, self->tick.denominator), ticks);
}

GsAmount
gs_prices_to_cells (const GsPrices *self, GsWide length)
{
  if (self->length_scale == 1)
    return GS_WHOLE (length);
  return mark_if_rounded (self, gs_amount_new (length, self->length_scale), length);
}

gboolean
gs_prices_may_afford (const GsPrices *self, const GsStep *step)
{
  const GsStepKind kind = step->is_diagonal ? GS_STEP_DIAGONAL : GS_STEP_STRAIGHT;

  if (!self->is_per_turn || self->has_minimum_move
      || gs_prices_of_whole_step (self, kind, step) <= self->allowance)
    return TRUE;

  /* A second diagonal may be the shorter, but needs a first one in the same count. */
  const gint64 first = self->alternates && self->fleeting_parts == 0
                           ? 0
                           : gs_prices_of_step (self, GS_STEP_DIAGONAL, self->least_cost, 0);

  return step->is_diagonal
         && first + gs_prices_of_whole_step (self, GS_STEP_SECOND_DIAGONAL, step)
                <= self->allowance;
}

gboolean
gs_prices_has_equal_steps (const GsPrices *self)
{
  return self->lengths[GS_STEP_DIAGONAL] == self->length_scale && !self->alternates;
}

gboolean
gs_prices_is_uniform (const GsPrices *self)
{
  return gs_prices_has_equal_steps (self) && self->least_cost == self->greatest_cost
         && self->greatest_extra == 0 && !self->restricts_halts && !self->has_stops
         && self->state_parts == 0;
}

const GsArrival *
gs_prices_choose_arrival (const GsPrices *self, const GsArrivals *arrivals)
{
  const GsArrival *best = &arrivals->items[0];
  const GsWide turn_end = gs_prices_get_turn_start (self, best->time) + self->turn_span;

  for (guint i = 1; i < arrivals->count && arrivals->items[i].time <= turn_end; i++)
    if (arrivals->items[i].total < best->total)
      best = &arrivals->items[i];
  return best;
}

int
gs_prices_compare_ends (const GsPrices *self, const GsArrival *a, const GsArrival *b)
{
  /* Pooled, the turns follow from the cost. */
  const GsWide later = self->is_per_turn ? gs_prices_get_turn_start (self, a->time)
                                               - gs_prices_get_turn_start (self, b->time)
                                         : 0;
  const GsWide worse = later != 0 ? later : a->total - b->total;

  return (worse > 0) - (worse < 0);
}
