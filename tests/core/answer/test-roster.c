/* The roster, against the answer for each pair alone. */
#include "cases.h"
#include "core/answer/answer.h"
#include "core/answer/roster.h"
#include "core/map/doors.h"
#include "core/map/pieces.h"
#include "maps.h"

static guint16
add_door (GsMap *map)
{
  const GsTerrain door = {
    "Door", 0, GS_WHOLE (0), .blocks_movement = TRUE, .blocks_sight = TRUE, .is_door = TRUE
  };

  return gs_palette_add (map->features, &door, NULL);
}

static void
paint (GsMap *map, GRand *rand, GsBox box)
{
  const guint16 door = add_door (map);

  for (int i = g_rand_int_range (rand, 1, 10); i > 0; i--)
    {
      const GsCell cell = random_cell (rand, box);

      paint_case (map, rand, (GsBox){ cell, { cell.column + 1, cell.row + 1 } });
    }
  for (int i = g_rand_int_range (rand, -20, 40); i > 0; i--)
    gs_map_set_edge (map, random_cell (rand, box),
                     g_rand_int_range (rand, 0, gs_map_get_tiling (map)->n_sides), door);
}

/* Some come to share a cell, where the rules let them. */
static void
scatter_pieces (GsMap *map, GRand *rand, GsBox box)
{
  static const char *const teams[] = { "Red", "Blue", "Green" };
  static const char *const speeds[] = { NULL, NULL, NULL, "3", "0", "2, Fly 5", "Fly 4" };
  GsCell cell = random_cell (rand, box);

  for (int i = 0; i < 8; i++)
    {
      g_autofree char *name = g_strdup_printf ("Piece %d", i);
      GsPlace piece = { cell, name, teams[g_rand_int_range (rand, 0, G_N_ELEMENTS (teams))] };

      piece.pace = g_rand_int_range (rand, 0, 4) == 0 ? "Trot" : NULL;
      piece.speed = speeds[g_rand_int_range (rand, 0, G_N_ELEMENTS (speeds))];
      piece.size = MAX (g_rand_int_range (rand, -3, 4), 1);
      piece.reach = MAX (g_rand_int_range (rand, -2, 4), 1);
      piece.altitude = MAX (g_rand_int_range (rand, -4, 4), 0);
      gs_map_add_place (map, &piece, NULL);
      if (g_rand_int_range (rand, 0, 4) > 0)
        cell = random_cell (rand, box);
    }
}

/* The pace that makes the move in one turn, or -1. Where the one in force has no route at all, the
 * answer has only the figures of the others. */
static int
find_quick_pace (const GsAnswer *answer)
{
  const GsMover mover = gs_answer_get_mover (answer);

  if (answer->scene.route != NULL)
    return answer->scene.route->turns <= 1 ? (int) mover.pace : -1;
  for (GsStandIn rank = GS_STAND_IN_FIRST; rank >= GS_STAND_IN_ALWAYS; rank--)
    for (guint i = 0; i < answer->paces->len; i++)
      if (g_array_index (answer->paces, GsJourney, i).is_found
          && g_array_index (answer->paces, GsJourney, i).turns <= 1
          && gs_mover_judge_stand_in (&mover, i) == rank)
        return (int) i;
  return -1;
}

static GsAnswer *
ask (const GsScenario *pair)
{
  const GsQuestion question = { GS_SHOW_ROUTE | GS_SHOW_JOURNEYS | GS_SHOW_LINE };
  GsAnswer *answer = gs_answer_new (pair, &question, NULL, NULL);

  g_assert_true (gs_answer_check (answer, NULL));
  return answer;
}

static GsNearness
expect_nearness (const GsAnswer *answer)
{
  /* A route goes right onto an ally that it can stack with. */
  if (answer->route->in_reach
      || (answer->scene.route != NULL && answer->route->steps == 0 && !answer->route->ends_beside))
    return GS_NEARNESS_IN_REACH;
  if (find_quick_pace (answer) >= 0)
    return answer->scene.route == answer->route ? GS_NEARNESS_ONE_TURN : GS_NEARNESS_OTHER_PACE;

  g_autoptr (GsScenario) pair = gs_scenario_copy (answer->scenario);
  g_autoptr (GsMap) opened = gs_map_open_doors (pair->map, NULL);

  if (opened == NULL)
    return GS_NEARNESS_FARTHER;
  gs_map_swap (pair->map, opened);

  g_autoptr (GsAnswer) otherwise = ask (pair);

  return find_quick_pace (otherwise) >= 0 ? GS_NEARNESS_SHUT_OUT : GS_NEARNESS_FARTHER;
}

static void
check_line (const GsScenario *scenario, const GsRosterLine *line)
{
  g_autoptr (GsScenario) pair = gs_scenario_copy (scenario);

  gs_stops_clear_waypoints (pair->stops);
  gs_scenario_choose (pair, 1, &line->piece);

  g_autoptr (GsAnswer) answer = ask (pair);
  const GsRange range = gs_scenario_measure_range (pair);

  g_assert_true (gs_amount_equal (line->range.distance, range.distance));
  g_assert_cmpint (line->range.band, ==, range.band);
  if (line->cover == NULL || line->cover->grade != GS_COVER_TOTAL)
    g_assert_cmpint (line->sight != NULL ? line->sight->verdict : GS_SIGHT_CLEAR, ==,
                     answer->sight->verdict);
  g_assert_cmpint (line->cover != NULL ? line->cover->grade : GS_COVER_NONE, ==,
                   answer->cover != NULL ? answer->cover->grade : GS_COVER_NONE);
  g_assert_cmpint (line->nearness, ==, expect_nearness (answer));
  if (line->nearness == GS_NEARNESS_OTHER_PACE)
    g_assert_cmpint (line->pace, ==, find_quick_pace (answer));
}

static void
check_roster (const GsScenario *scenario, guint n_others)
{
  g_autoptr (GsRoster) roster = gs_roster_new (scenario, NULL);

  g_assert_cmpuint (roster->lines->len, ==, n_others);
  for (guint i = 0; i < n_others; i++)
    {
      const GsRosterLine *line = &g_array_index (roster->lines, GsRosterLine, i);

      check_line (scenario, line);
      g_assert_cmpint (line->is_foe, ==, !g_str_equal (line->piece.team, roster->start->team));
      if (i > 0 && line[-1].is_foe == line->is_foe)
        g_assert_cmpint (gs_amount_compare (line[-1].range.distance, line->range.distance), <=, 0);
      else if (i > 0)
        g_assert_false (line->is_foe);
    }
}

static void
add_paces (GsMover *mover, GRand *rand)
{
  if (mover->paces->len == 0)
    return;
  if (g_rand_boolean (rand))
    gs_paces_append (mover->paces, "Run", GS_WHOLE (1), NULL)->times = gs_amount_new (3, 2);
  if (g_rand_int_range (rand, 0, 3) == 0)
    gs_paces_append (mover->paces, "Jump", GS_WHOLE (4), NULL)->leaps = TRUE;
  if (g_rand_boolean (rand))
    gs_paces_append (mover->paces, "Fly", GS_WHOLE (6), NULL)->flies = TRUE;
}

static void
check_lines (GsScenario *scenario, GRand *rand)
{
  GsMap *map = scenario->map;
  const GsCell first = random_cell_within (rand, 40);
  const GsBox box = { first, { first.column + 9, first.row + 8 } };

  if (g_rand_int_range (rand, 0, 8) > 0)
    map->bounds = box;
  map->height_distance = (GsHeightDistance) g_rand_int_range (rand, 0, 4);
  map->cover_rule = (GsCoverRule) g_rand_int_range (rand, 0, GS_COVER_RULE_CENTRE + 1);
  scenario->map->squeeze_cost = GS_WHOLE (2 * g_rand_int_range (rand, 0, 2));
  scenario->mover->pass_foes = g_rand_int_range (rand, 0, 3);
  map->allies = (GsAllies) g_rand_int_range (rand, 0, GS_ALLIES_STACK + 1);
  add_paces (scenario->mover, rand);
  paint (map, rand, box);
  scatter_pieces (map, rand, box);
  scenario_set_stops (scenario, box.first, box.last);
  gs_stops_add_waypoint (scenario->stops, random_cell (rand, box), NULL);

  g_autoptr (GsPlaces) places = gs_places_copy (map->places);
  g_autoptr (GArray) pieces = gs_places_list_pieces (places);

  for (guint i = 0; i < pieces->len; i += 3)
    {
      gs_scenario_choose (scenario, 0, &g_array_index (pieces, GsPlace, i));
      check_roster (scenario, pieces->len - 1);
    }
}

static void
add_piece (GsMap *map, GsPlace piece)
{
  g_assert_true (gs_map_add_place (map, &piece, NULL));
}

/* A corridor, with a door behind the knight. */
static GsScenario *
corridor_new (void)
{
  GsScenario *scenario =
      scenario_new ("grid=square coords=offset bounds=30x1@0,0 size=5ft turn-rule=per-turn "
                    "movement-shown=length height-distance=longer bands=6,12");
  GsMap *map = scenario->map;

  gs_paces_append (scenario->mover->paces, "Walk", GS_WHOLE (6), NULL);
  gs_paces_append (scenario->mover->paces, "Dash", GS_WHOLE (12), NULL)->times = GS_WHOLE (2);
  gs_map_set_edge (map, CELL (1, 0),
                   gs_tiling_side_toward (gs_map_get_tiling (map), CELL (1, 0), CELL (2, 0)),
                   add_door (map));
  add_piece (map, (GsPlace){ CELL (3, 0), "Knight", "Party" });
  scenario_set_stops (scenario, CELL (3, 0), CELL (4, 0));
  return scenario;
}

static void
test_words (void)
{
  static const struct
  {
    GsPlace piece;
    const char *distance, *band, *remark, *brief;
  } cases[] = {
    { { { 4, 0 }, "Orc", "Foes" }, "5 ft", "", "In reach · In sight", "In reach · In sight" },
    { { { 10, 0 }, "Orc", "Foes" },
      "35 ft",
      "Medium",
      "Reach it in 1 turn · In sight",
      "Reach it in 1 turn · In sight" },
    { { { 11, 0 }, "Orc", "Foes" },
      "40 ft",
      "Medium",
      "Needs Dash to reach · In sight",
      "Needs Dash to reach · In sight" },
    { { { 17, 0 }, "Orc", "Foes" },
      "70 ft",
      "Out of range",
      "Not reached in 1 turn · In sight",
      "Not reached in 1 turn · In sight" },
    { { { 0, 0 }, "Orc", "Foes" }, "15 ft", "", "Behind a shut door", "Behind a shut door" },
    { { { 3, 0 }, "Owl", "Party", .altitude = 1 }, "5 ft", "", "5 ft up · In reach", "5 ft up" },
    { { { 11, 0 }, "Cleric", "Party" }, "40 ft", "", "Needs Dash to reach", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GsScenario) scenario = corridor_new ();

      add_piece (scenario->map, cases[i].piece);

      g_autoptr (GsRoster) roster = gs_roster_new (scenario, NULL);
      g_auto (GsResultText) text =
          gs_roster_describe (roster, &g_array_index (roster->lines, GsRosterLine, 0));

      g_assert_cmpstr (text.value, ==, cases[i].distance);
      g_assert_cmpstr (text.working, ==, cases[i].band);
      g_assert_cmpstr (text.remark, ==, cases[i].remark);
      assert_text (
          gs_roster_remark_briefly (roster, &g_array_index (roster->lines, GsRosterLine, 0)),
          cases[i].brief);
    }
}

static void
test_a_table_groups_the_teams (void)
{
  g_autoptr (GsScenario) scenario = corridor_new ();

  add_piece (scenario->map, (GsPlace){ CELL (1, 0), "Orc", "Foes" });
  add_piece (scenario->map, (GsPlace){ CELL (5, 0), "Rat", "foes" });

  g_autoptr (GsAnswer) answer =
      gs_answer_new (scenario, &(GsQuestion){ GS_SHOW_TABLE, .groups_teams = TRUE }, NULL, NULL);

  g_assert_cmpstr (answer->table->places[0].name, ==, "Orc");
  g_assert_cmpstr (answer->table->places[1].name, ==, "Rat");
  g_assert_cmpstr (answer->table->places[2].name, ==, "Knight");
}

static void
test_none (void)
{
  g_autoptr (GsScenario) scenario = corridor_new ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  g_assert_null (gs_roster_new (scenario, cancellable));
  gs_stops_reverse (scenario->stops);
  g_assert_null (gs_roster_new (scenario, NULL));
}

int
main (int argc, char **argv)
{
  static const Property properties[] = { { "/roster/equals-each-pair", check_lines, 150 } };

  g_test_init (&argc, &argv, NULL);
  add_properties (properties, G_N_ELEMENTS (properties));
  g_test_add_func ("/roster/words", test_words);
  g_test_add_func ("/roster/none", test_none);
  g_test_add_func ("/roster/table-by-teams", test_a_table_groups_the_teams);
  return g_test_run ();
}
