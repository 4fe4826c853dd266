#include "config.h"

#include "core/answer/no-route-text.h"

#include "core/answer/range.h"
#include "core/answer/working-text.h"
#include "core/base/words.h"
#include "core/map/pieces.h"

#include <glib/gi18n.h>

static const char *
explain_no_leap (const GsAnswer *answer, const GsMover *mover)
{
  const GsScenario *scenario = answer->scenario;
  g_autoptr (GsMap) map = gs_mover_derive_map (mover, scenario->map);
  const GsCell start = gs_stops_get_start (scenario->stops);
  const GsCell target = gs_stops_get_target (scenario->stops);
  const gboolean has_one_landing =
      !answer->route->ends_beside && gs_map_get_footprint (map, start).count == 1;
  const GsAmount price =
      gs_amount_multiply (gs_map_distance (map, start, target), mover->action_cost);

  if (gs_map_submerges (map, gs_map_get_terrain (map, start)))
    return _ ("No leap begins under water");
  if (has_one_landing && gs_map_get_terrain (map, target)->no_halt)
    return _ ("There is nowhere to land on the target");
  if (has_one_landing && scenario->stops->len == 2
      && gs_amount_compare (price, gs_mover_get_points (mover)) <= 0)
    return _ ("Something on the way is too high to leap");
  return _ ("Every leap is too high, or has nowhere to land");
}

static gboolean
is_turning_too_dear (const GsMover *mover, const GsMap *map)
{
  const GsAmount price = gs_amount_multiply (mover->facing_cost, mover->action_cost);

  return gs_mover_has_facing (mover, map) && !gs_mover_is_airborne (mover)
         && gs_amount_compare (price, gs_mover_get_points (mover)) > 0;
}

static gboolean
has_way (const GsMap *map, GsCell cell)
{
  for (int side = 0; side < gs_map_get_tiling (map)->n_sides; side++)
    for (guint16 tier = 0, id; (id = gs_map_get_edge_at (map, cell, side, tier)) != 0; tier++)
      if (gs_palette_get (map->features, id)->is_way)
        return TRUE;
  return FALSE;
}

/* "Run cannot enter Water", where that is what the target lies on; otherwise NULL. */
static char *
explain_closed_target (const GsAnswer *answer, const GsMover *mover)
{
  const GsPace *pace = gs_mover_get_pace (mover);
  const GsCell target = gs_stops_get_target (answer->scenario->stops);
  const GsTerrain *terrain = gs_map_get_terrain (answer->scenario->map, target);
  const char *name = gs_name_to_display (terrain->name);
  g_autoptr (GsMap) map = gs_mover_derive_map (mover, answer->scenario->map);

  if (answer->route->ends_beside || !gs_map_get_terrain (map, target)->blocks_movement
      || has_way (map, target) || (pace != NULL && pace->lands && !terrain->blocks_movement))
    return NULL;
  if (pace == NULL)
    return g_strdup_printf (_ ("The target’s terrain, %s, is impassable"), name);
  /* Translators: a pace and a terrain. */
  return g_strdup_printf (_ ("%s cannot enter %s"), gs_name_to_display (pace->name), name);
}

/* "Harpy is 30 ft up, out of reach" */
static char *
explain_height (const GsMap *map, const GsPlace *piece, const GsPlace *foe)
{
  const GsAmount rise = gs_amount_subtract (gs_map_get_heights (map, foe, foe->cell).bottom,
                                            gs_map_get_heights (map, piece, piece->cell).bottom);
  g_autofree char *length =
      gs_map_length_to_display (map, gs_amount_new (ABS (rise.numerator), rise.denominator));

  /* Translators: a piece, and how far it is above or below the one that moves. */
  return g_strdup_printf (rise.numerator >= 0 ? _ ("%s is %s up, out of reach")
                                              : _ ("%s is %s below, out of reach"),
                          gs_name_shorten (foe->name), length);
}

static char *
explain_doors (const GsAnswer *answer)
{
  if (answer->doors == NULL)
    return g_strdup (_ ("Behind shut doors"));

  g_autofree char *doors = gs_doors_to_display (answer->scenario->map, answer->doors);

  /* Translators: such as "the shut Door at 4,4" or "2 shut doors". */
  return g_strdup_printf (C_ ("doors", "Behind %s"), doors);
}

static char *
explain_blocked (const GsAnswer *answer)
{
  const GsMap *map = answer->scenario->map;
  const GsCell start = gs_stops_get_start (answer->scenario->stops);
  const GsPlace *foe = gs_scenario_find_target_piece (answer->scenario);

  if (answer->route->outcome == GS_ROUTE_TOO_HIGH)
    return explain_height (map, gs_map_find_piece (map, start), foe);
  if (gs_map_get_footprint (map, start).count > 1)
    return g_strdup (_ ("Every way is blocked, or too narrow"));
  if (answer->route->ends_beside)
    return g_strdup_printf (_ ("No way leads next to %s"), gs_name_shorten (foe->name));
  return g_strdup (_ ("Every way is blocked"));
}

/* Where the piece itself is the cause; otherwise NULL. */
static char *
explain_speed (const GsAnswer *answer, const GsMover *mover)
{
  const GsPlace *piece = gs_scenario_find_start_piece (answer->scenario);

  if (piece == NULL)
    return NULL;
  if (gs_mover_get_points (mover).numerator == 0)
    return g_strdup_printf (_ ("%s cannot move: its speed is 0"), gs_name_shorten (piece->name));
  if (piece->altitude == 0 || gs_mover_flies (mover))
    return NULL;
  for (guint i = 0; answer->paces != NULL && i < answer->paces->len; i++)
    if (g_array_index (mover->paces, GsPace, i).flies && mover->own_points[i].numerator == 0
        && g_array_index (answer->paces, GsJourney, i).is_found)
      return g_strdup_printf (_ ("%s is in the air, but has no fly speed"),
                              gs_name_shorten (piece->name));
  return NULL;
}

char *
gs_no_route_explain (const GsAnswer *answer)
{
  g_return_val_if_fail (answer != NULL && answer->route != NULL, NULL);

  const GsScenario *scenario = answer->scenario;
  const GsRouteOutcome outcome = answer->route->outcome;
  const GsMover mover = gs_answer_get_mover (answer);
  const GsPace *pace = gs_mover_get_pace (&mover);
  char *cause = explain_speed (answer, &mover);

  if (cause == NULL)
    cause = explain_closed_target (answer, &mover);
  if (cause != NULL)
    return cause;
  if (answer->opened != NULL)
    return explain_doors (answer);
  if (answer->is_locked_out)
    return g_strdup (_ ("Locked zones of control bar every way"));
  if (answer->unavoided_route != NULL)
    return g_strdup (_ ("Every way has a stop that is avoided"));
  if (pace != NULL && pace->leaps && outcome != GS_ROUTE_TOO_HIGH)
    return g_strdup (explain_no_leap (answer, &mover));
  if (outcome == GS_ROUTE_NO_HALT)
    return g_strdup (_ ("It is too far between the places to halt"));
  if (outcome == GS_ROUTE_STEP_TOO_DEAR)
    return g_strdup (is_turning_too_dear (&mover, scenario->map)
                         ? _ ("Turning costs more than a whole turn’s points")
                         : _ ("A step costs more than a whole turn’s points"));
  return explain_blocked (answer);
}
