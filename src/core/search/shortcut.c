#include "core/search/shortcut.h"

/* Whether, turn by turn, a diagonal on open ground never gains on the two steps round it. */
static gboolean
has_idle_diagonals (const GsPrices *prices)
{
  const GsWide straight = gs_prices_of_ground (prices, GS_STEP_STRAIGHT);
  const gint64 diagonal = gs_prices_of_ground (prices, GS_STEP_DIAGONAL);

  if (!prices->has_minimum_move && diagonal > prices->allowance)
    return TRUE;
  return !prices->alternates && diagonal >= 2 * straight && prices->allowance >= 2 * straight;
}

gboolean
gs_shortcut_applies (GsShortcut shortcut, const GsPrices *prices)
{
  const GsMap *map = prices->map;
  const GsStep on_ground = { .cost = prices->ground_cost };
  /* A single column of triangles falls apart into pairs. */
  const gboolean has_open_ground =
      prices->body == NULL && on_ground.cost != 0 && gs_prices_may_afford (prices, &on_ground)
      && prices->n_facings == 1 && prices->terrain_standings[map->ground] == 0
      && !(prices->has_stops && gs_palette_get (map->terrains, map->ground)->ends_move)
      && !(map->grid == GS_GRID_TRIANGLE && gs_box_columns (map->bounds) == 1);

  /* The others go by a table of steps, and keep either a diagonal count or a facing. */
  const gboolean has_table = !prices->heeds_control && !prices->has_stops
                             && (prices->n_facings == 1 || !prices->alternates);

  /* None leaps, or knows any other part of a state. */
  if (prices->leaps || (prices->state_parts & ~(GS_STATE_ODD | GS_STATE_FACING)) != 0)
    return FALSE;
  switch (shortcut)
    {
    case GS_SHORTCUT_FORMULA:
      return has_open_ground
             && (!prices->is_per_turn || gs_prices_has_equal_steps (prices)
                 || has_idle_diagonals (prices));
    case GS_SHORTCUT_STRAIGHT_FORMULA:
    case GS_SHORTCUT_CORRIDOR:
      return has_open_ground;
    case GS_SHORTCUT_KINDS:
      return has_table;
    case GS_SHORTCUT_FLOOD:
      return has_table && !prices->is_per_turn && !prices->alternates
             && gs_prices_of_step (prices, GS_STEP_DIAGONAL, prices->greatest_cost,
                                   prices->greatest_extra)
                        + (GsWide) prices->turning * (prices->n_facings / 2)
                    < GS_SMALL_PRICE;
    case GS_SHORTCUT_TURNS:
      return has_table && prices->is_per_turn
             && (!prices->alternates || prices->fleeting_parts != 0) && prices->allowance > 0
             && prices->allowance < GS_SMALL_PRICE && prices->turning <= prices->allowance
             && !gs_prices_is_uniform (prices)
             && !(prices->halts_at_waypoints && prices->restricts_halts);
    }
  g_return_val_if_reached (FALSE);
}
