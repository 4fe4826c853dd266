#include "brute-ends.h"

static gboolean
meets_terrain (const GsScenario *scenario, const GsFootprint *cells, gboolean or_avoided)
{
  for (guint i = 0; i < cells->count && brute_is_per_turn (scenario); i++)
    {
      const GsTerrain *terrain = gs_map_get_terrain (scenario->map, cells->cells[i]);

      if (terrain->no_halt
          || (or_avoided && scenario->mover->turn_rule == GS_TURN_RULE_PER_TURN
              && g_strv_contains ((const char *const *) scenario->mover->avoided, terrain->name)))
        return TRUE;
    }
  return FALSE;
}

gboolean
brute_meets_piece (const GsScenario *scenario, GsCell cell)
{
  const GsFootprint cells = brute_place_mover (scenario, cell);

  return (brute_meet_pieces (scenario, &cells, 0)
          & (BRUTE_FOE | (scenario->map->allies == GS_ALLIES_CROSS ? BRUTE_ALLY : 0)))
         != 0;
}

gboolean
brute_may_halt (const GsScenario *scenario, GsCell cell)
{
  const GsFootprint cells = brute_place_mover (scenario, cell);

  return !meets_terrain (scenario, &cells, TRUE) && !brute_meets_piece (scenario, cell);
}

static gboolean
has_room (const GsScenario *scenario, const GsFootprint *cells, int rise)
{
  return !(brute_meet_pieces (scenario, cells, rise)
           & (BRUTE_FOE | (scenario->map->allies == GS_ALLIES_STACK ? 0 : BRUTE_ALLY)));
}

gboolean
brute_may_stay (const GsScenario *scenario, GsCell cell)
{
  const GsFootprint cells = brute_place_mover (scenario, cell);

  return !meets_terrain (scenario, &cells, FALSE) && has_room (scenario, &cells, 0);
}

const GsPlace *
brute_find_target (const GsScenario *scenario)
{
  const GsMap *map = scenario->map;
  const GsPlace *piece = brute_find_mover (scenario);
  const GsPlace *other = gs_map_find_target (map, gs_stops_get_start (scenario->stops),
                                             gs_stops_get_target (scenario->stops));

  if (piece == NULL || other == piece || scenario->mover->is_carried
      || (map->allies == GS_ALLIES_STACK && gs_places_are_allies (piece, other)))
    return NULL;
  return other;
}

gboolean
brute_changes_height (const GsScenario *scenario)
{
  const GsPace *pace = brute_get_pace (scenario);

  return pace->flies && !pace->leaps && brute_find_target (scenario) != NULL
         && scenario->map->height_distance != GS_HEIGHT_DISTANCE_IGNORED;
}

int
brute_get_lift (const GsScenario *scenario, GsCell cell, int rise)
{
  const GsMap *map = scenario->map;

  if (!brute_changes_height (scenario))
    return 0;
  return rise
         - (int) ((gs_map_get_level (map, cell)
                   - gs_map_get_level (map, brute_find_mover (scenario)->cell))
                  * gs_amount_to_double (gs_map_get_level_size (map))
                  / gs_amount_to_double (map->cell_size));
}

gboolean
brute_ends_route (const GsScenario *scenario, GsCell cell, int rise)
{
  const GsCell target = gs_stops_get_target (scenario->stops);
  const GsPlace *own = brute_find_mover (scenario);
  const GsPlace *other = brute_find_target (scenario);
  const gboolean stays_put = own != NULL && rise == 0 && gs_cell_equal (cell, own->cell);
  const GsFootprint cells = stays_put ? gs_map_get_piece_footprint (scenario->map, own, cell)
                                      : brute_place_mover (scenario, cell);
  const int lift = brute_get_lift (scenario, cell, rise);
  GsPlace piece = brute_move_piece (scenario, cell);

  if (other == NULL)
    return (scenario->mover->is_carried ? gs_cell_equal (cell, target)
                                        : gs_footprint_contains (&cells, target))
           && (stays_put || has_room (scenario, &cells, 0));

  for (int part = lift; part != 0; part += lift > 0 ? -1 : 1)
    if (brute_meet_pieces (scenario, &cells, part) & BRUTE_BARRING_FOE)
      return FALSE;
  piece.altitude += lift;
  piece.reach = gs_places_are_allies (own, other) ? 1 : piece.reach;
  return piece.altitude >= 0 && brute_reaches (scenario->map, &piece, other)
         && (stays_put
             || (!meets_terrain (scenario, &cells, FALSE) && has_room (scenario, &cells, lift)));
}
