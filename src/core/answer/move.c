#include "config.h"

#include "core/answer/move.h"

#include "core/answer/result-text.h"
#include "core/answer/working-text.h"
#include "core/base/words.h"
#include "core/map/pieces.h"

#include <glib/gi18n.h>

GsScenario *
gs_move_prepare (const GsScenario *move)
{
  g_return_val_if_fail (move != NULL, NULL);

  g_autoptr (GsScenario) after = gs_move_make (move, NULL, NULL);
  GsScenario *copy = gs_scenario_copy (move);

  copy->mover->is_carried = after != NULL;
  return copy;
}

GsScenario *
gs_move_make (const GsScenario *move, const GsRoute *route, GError **error)
{
  g_return_val_if_fail (move != NULL, NULL);

  g_autoptr (GsScenario) after = gs_scenario_copy (move);
  GsPlace piece = *gs_scenario_find_start_piece (move);

  gs_places_put_at (after->map->places, (guint) gs_places_find_depth (after->map->places, &piece),
                    &(GsPlace){ piece.cell });
  piece.cell = gs_stops_get_target (move->stops);
  if (route != NULL && route->cells != NULL)
    {
      piece.cell = g_array_index (route->cells, GsCell, route->cells->len - 1);
      piece.altitude = (int) CLAMP (piece.altitude + route->rise, 0, GS_MAX_LEVEL);
    }
  if (route != NULL && route->steps > 0 && route->facing != GS_FACING_ANY)
    piece.facing = route->facing;
  if (!gs_map_add_place (after->map, &piece, error))
    return NULL;
  after->mover->is_carried = FALSE;
  gs_scenario_choose (after, 0, &piece);
  return g_steal_pointer (&after);
}

void
gs_move_keep_target (GsScenario *after, const GsScenario *before)
{
  g_return_if_fail (after != NULL && before != NULL);

  const GsCell end = gs_stops_get_start (after->stops);
  const GsPlace *target = gs_scenario_find_target_piece (before);

  g_array_unref (after->stops);
  after->stops = g_array_copy (before->stops);
  gs_stops_set_start (after->stops, end);
  if (target != NULL && target != gs_scenario_find_start_piece (before))
    gs_scenario_choose (after, after->stops->len - 1, target);
}

GArray *
gs_move_list_reaches (const GsAnswer *answer)
{
  g_return_val_if_fail (answer != NULL, NULL);

  const GsMover mover = gs_answer_get_mover (answer);
  GArray *reaches = g_array_new (FALSE, FALSE, sizeof (GsPaceReach));

  for (guint i = 0; i < answer->scene.n_paces; i++)
    {
      const GsPace *pace = &g_array_index (mover.paces, GsPace, i);

      if (i == mover.pace || pace->leaps || gs_pace_is_multiple (pace))
        g_array_append_val (reaches, answer->scene.paces[i]);
    }
  return reaches;
}

/* The headline of a route that was found, with any pace that it needs as a part of its own. */
static char *
label_route (const GsAnswer *answer, const char *headline)
{
  const GsMap *map = answer->scenario->map;
  const GsRoute *route = answer->scene.route;
  const GsMover mover = gs_answer_get_mover (answer);
  const GsCell target = gs_stops_get_target (answer->scenario->stops);
  g_autofree char *cost = gs_spending_to_display (answer->scenario, route->cost);
  const char *figure = answer->needed_route != NULL ? cost : headline;
  GString *label = g_string_new (figure);

  if (route->ends_beside && gs_amount_compare (route->cost, GS_WHOLE (0)) > 0)
    /* Translators: what a move takes, and a piece: "25 ft to reach Ogre". */
    g_string_printf (label, _ ("%s to reach %s"), figure,
                     gs_name_shorten (gs_scenario_find_target_piece (answer->scenario)->name));
  if (answer->needed_route != NULL)
    gs_append_part (label, g_strdup (gs_name_to_display (gs_mover_get_pace (&mover)->name)));
  if (!route->ends_beside && route->steps > 0 && mover.turn_rule == GS_TURN_RULE_PER_TURN
      && gs_map_get_terrain (map, target)->no_halt)
    gs_append_part (label, g_strdup (_ ("No place to halt")));
  return g_string_free (label, FALSE);
}

char *
gs_move_to_label (const GsScenario *scenario, const GsAnswer *answer)
{
  g_return_val_if_fail (scenario != NULL, NULL);

  const GsResult result = gs_result_applies (GS_RESULT_MOVEMENT, scenario) ? GS_RESULT_MOVEMENT
                                                                           : GS_RESULT_MAP_DISTANCE;
  g_auto (GsResultText) card = gs_result_describe (result, scenario, answer);

  if (result != GS_RESULT_MOVEMENT || answer == NULL || answer->route == NULL)
    return g_steal_pointer (&card.value);
  if (answer->scene.route == NULL)
    return g_strjoin (" · ", card.value, card.working, NULL);
  return label_route (answer, card.value);
}
