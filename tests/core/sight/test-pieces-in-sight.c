#include "core/answer/caught-text.h"
#include "core/answer/result-text.h"
#include "core/map/pieces.h"
#include "maps.h"
#include "plain-cover.h"
#include "plain-sight.h"

static void
put_piece (GsMap *map, const char *name, const char *team, GsCell cell, int size, int altitude)
{
  g_assert_true (
      gs_map_put_place (map, &(GsPlace){ cell, name, team, NULL, size, altitude }, NULL));
}

static GsMap *
make_fight (const char *grid, GRand *rand, GsBox box)
{
  GsMap *map = map_new (grid);
  const GsTerrain others[] = {
    { "Fog", .cost = GS_WHOLE (1), .blocks_sight = TRUE, .hides_inside = TRUE, .height = 2 },
    { "Pit", .cost = GS_WHOLE (1), .blocks_movement = TRUE },
    { "Lake", .cost = GS_WHOLE (1), .depth = 3 },
  };
  const guint16 terrains[] = { BLOCKED, BLOCKED, gs_palette_add (map->terrains, &others[0], NULL),
                               gs_palette_add (map->terrains, &others[1], NULL),
                               gs_palette_add (map->terrains, &others[2], NULL) };
  const int rarity = g_rand_int_range (rand, 3, 14);
  const gboolean has_hills = g_rand_boolean (rand);

  map->bounds = g_rand_boolean (rand) ? box : GS_BOX_EMPTY;
  map->grazing_is_seen = g_rand_boolean (rand);
  map->height_rule = g_rand_boolean (rand) ? GS_HEIGHT_RULE_LINE : GS_HEIGHT_RULE_STEPS;
  for (gint64 i = 0; i < gs_box_count (box); i++)
    {
      const GsCell cell = box_get_cell (box, i);

      if (g_rand_int_range (rand, 0, rarity) == 0)
        gs_layer_set (map->cells, cell, terrains[g_rand_int_range (rand, 0, has_hills ? 5 : 2)]);
      if (g_rand_int_range (rand, 0, 2 * rarity) == 0)
        gs_map_set_edge (map, cell, g_rand_int_range (rand, 0, 3),
                         (guint16) g_rand_int_range (rand, WALL, RIVER + 1));
      if (has_hills && g_rand_int_range (rand, 0, rarity) == 0)
        gs_map_set_level (map, cell, g_rand_int_range (rand, -1, 4));
    }

  /* Those that do not fit are refused. */
  for (int i = 0; i < 9; i++)
    {
      const char name[] = { (char) ('A' + i), '\0' };
      GsPlace piece = { random_cell (rand, box), name, "Team" };

      piece.size = g_rand_int_range (rand, 1, i < 2 ? GS_MAX_PIECE_SIZE + 1 : 3);
      piece.altitude = g_rand_int_range (rand, 0, 4);
      gs_map_put_place (map, &piece, NULL);
    }
  return map;
}

static GsBox
make_field (GRand *rand)
{
  const GsCell first = random_cell_within (rand, 40);

  return (GsBox){ first, { first.column + 10, first.row + 8 } };
}

/* Tables, statues, low walls and arrow slits; and pieces over or under others. */
static void
furnish (GsMap *map, GRand *rand, GsBox box)
{
  const GsTerrain givers[] = {
    { "Low", .cost = GS_WHOLE (1), .gives_cover = GS_GIVES_HALF_COVER },
    { "Tall", .cost = GS_WHOLE (1), .blocks_movement = TRUE,
      .gives_cover = GS_GIVES_THREE_QUARTERS_COVER },
  };

  map->height_distance = g_rand_int_range (rand, 0, GS_HEIGHT_DISTANCE_DIAGONAL + 1);
  for (gsize i = 0; i < G_N_ELEMENTS (givers); i++)
    {
      const guint16 terrain = gs_palette_add (map->terrains, &givers[i], NULL);
      const guint16 feature = gs_palette_add (map->features, &givers[i], NULL);

      for (int j = 0; j < 5; j++)
        {
          const char name[] = { (char) ('a' + 5 * i + j), '\0' };

          gs_layer_set (map->cells, random_cell (rand, box), terrain);
          gs_map_set_edge (map, random_cell (rand, box), j % 3, feature);
          gs_map_add_place (map, &(GsPlace){ random_cell (rand, box), name, "Team", NULL, 1, j },
                            NULL);
        }
    }
}

/* Returns a bit for each grade that came up. */
static guint
compare_cover (const char *grid, GsCoverRule rule)
{
  guint grades = 0;

  for (guint32 seed = 0; seed < count_cases (12); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      const GsBox box = make_field (rand);
      g_autoptr (GsMap) map = make_fight (grid, rand, box);

      map->cover_rule = rule;
      if (seed % 4 != 0)
        furnish (map, rand, box);
      for (int i = 0; i < 10; i++)
        {
          const GsCell from = random_cell (rand, box);
          const GsCell to = i == 0 ? from : random_cell (rand, box);
          g_autoptr (GsCover) cover = gs_cover_new (map, from, to, NULL, NULL);

          g_assert_cmpint (cover->grade, ==, find_cover_plainly (map, from, to));
          grades |= 1U << cover->grade;
        }
    }
  return grades;
}

static void
test_cover_is_plain (gconstpointer grid)
{
  g_assert_cmphex (compare_cover (grid, GS_COVER_RULE_CORNERS), ==,
                   1 << GS_COVER_NONE | 1 << GS_COVER_HALF | 1 << GS_COVER_THREE_QUARTERS
                       | 1 << GS_COVER_TOTAL);
}

static void
test_cover_by_centres_is_plain (gconstpointer grid)
{
  g_assert_cmphex (compare_cover (grid, GS_COVER_RULE_CENTRE), ==,
                   1 << GS_COVER_NONE | 1 << GS_COVER_LESSER | 1 << GS_COVER_STANDARD
                       | 1 << GS_COVER_TOTAL);
}

/* The best verdict between the cells of the two, each taken as a piece of its own. */
static GsSightVerdict
judge_cell_by_cell (const GsMap *map, GsCell from, GsCell to)
{
  const GsCell ends[] = { from, to };
  const GsFootprint bodies[] = { gs_map_get_footprint (map, from), gs_map_get_footprint (map, to) };
  g_autoptr (GsMap) split = gs_map_copy (map);
  GsSightVerdict best = GS_SIGHT_BLOCKED;

  for (int end = 0; end < 2; end++)
    for (guint i = 0; i < bodies[end].count && bodies[end].count > 1; i++)
      gs_places_put (split->places, &(GsPlace){ bodies[end].cells[i], "Part", "Team", NULL, 1,
                                                gs_map_find_piece (map, ends[end])->altitude });
  for (guint i = 0; i < bodies[0].count; i++)
    for (guint j = 0; j < bodies[1].count; j++)
      {
        g_autoptr (GsSight) sight =
            gs_sight_new (split, bodies[0].cells[i], bodies[1].cells[j], NULL, NULL);

        best = MIN (best, sight->verdict);
      }
  return best;
}

static void
test_shading_agrees (gconstpointer grid)
{
  for (guint32 seed = 0; seed < count_cases (10); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      const GsBox box = make_field (rand);
      const GsBox view = gs_box_grow (box, -(gint64) (seed % 3)); /* which cuts some pieces */
      g_autoptr (GsMap) map = make_fight (grid, rand, box);
      g_autoptr (GArray) pieces = gs_places_list_pieces (map->places);

      for (int i = 0; i < 2; i++)
        {
          const GsCell from = i == 0 ? random_cell (rand, box)
                                     : g_array_index (pieces, GsPlace, seed % pieces->len).cell;
          g_autoptr (GsLayer) hidden = gs_sight_find_hidden (map, from, view, NULL, NULL);

          for (gint64 j = 0; j < gs_box_count (view); j++)
            {
              const GsCell to = box_get_cell (view, j);
              g_autoptr (GsSight) sight = gs_sight_new (map, from, to, NULL, NULL);
              const GsSightVerdict back = judge_sight (map, to, from);

              g_assert_cmpint (sight->verdict, ==, back);
              g_assert_cmpint (sight->verdict, ==, judge_cell_by_cell (map, from, to));
              g_assert_cmpint (gs_layer_get (hidden, to), ==, !gs_sight_counts_as_seen (map, back));
            }
        }
    }
}

static GsSightVerdict
judge (const GsMap *map, GsCell from, GsCell to)
{
  g_autoptr (GsSight) sight = gs_sight_new (map, from, to, NULL, NULL);

  return sight->verdict;
}

/* Half way, the line from an eye at 1 is at level 2 when the other eye is at 3. */
static void
test_altitude (void)
{
  g_autoptr (GsMap) map = map_new ("grid=square size=5ft level-size=15ft");
  const GsTerrain mist = { "Mist", .cost = GS_WHOLE (1), .hides_inside = TRUE, .height = 3 };

  gs_map_set_level (map, CELL (2, 0), 2);
  put_piece (map, "Owl", "Birds", CELL (4, 0), 1, 5);
  g_assert_cmpint (judge (map, CELL (0, 0), CELL (4, 0)), ==, GS_SIGHT_BLOCKED);
  put_piece (map, "Owl", "Birds", CELL (4, 0), 1, 6);
  g_assert_cmpint (judge (map, CELL (0, 0), CELL (4, 0)), ==, GS_SIGHT_CLEAR);

  gs_layer_set (map->cells, CELL (4, 0), gs_palette_add (map->terrains, &mist, NULL));
  g_assert_cmpint (judge (map, CELL (0, 0), CELL (4, 0)), ==, GS_SIGHT_BLOCKED);
  put_piece (map, "Owl", "Birds", CELL (4, 0), 1, 9);
  g_assert_cmpint (judge (map, CELL (0, 0), CELL (4, 0)), ==, GS_SIGHT_CLEAR);
}

static void
assert_card (const GsScenario *scenario, const char *value, const char *working, const char *remark)
{
  const GsQuestion question = gs_question_for_results (scenario);
  g_autoptr (GsAnswer) answer = gs_answer_new (scenario, &question, NULL, NULL);
  g_auto (GsResultText) text = gs_result_describe (GS_RESULT_SIGHT, scenario, answer);

  g_assert_true (gs_result_applies (GS_RESULT_SIGHT, scenario));
  g_assert_cmpstr (text.value, ==, value);
  g_assert_cmpstr (text.working, ==, working);
  g_assert_cmpstr (text.remark, ==, remark);
}

static void
test_card (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("grid=square cover-rule=corners");
  GsMap *map = scenario->map;
  const GsTerrain fog = { "Fog", .cost = GS_WHOLE (1), .blocks_sight = TRUE };
  const int east = gs_tiling_side_toward (gs_map_get_tiling (map), CELL (1, 1), CELL (2, 1));

  scenario_set_stops (scenario, CELL (0, 1), CELL (4, 1));
  put_piece (map, "Goblin", "Foes", CELL (2, 1), 1, 0);
  assert_card (scenario, "Half cover", "Behind Goblin", "In sight");
  gs_map_set_level (map, CELL (4, 1), 3);
  assert_card (scenario, "Half cover", "Behind Goblin", "In sight · Cover ignores height");
  gs_map_set_level (map, CELL (4, 1), 0);
  gs_places_set (map->places, CELL (2, 1), "");

  gs_map_set_edge (map, CELL (1, 1), east, WINDOW);
  assert_card (scenario, "Total cover", "4 of 4 lines stopped (Window)", "In sight");
  gs_map_set_edge (map, CELL (1, 1), east, 0);

  gs_layer_set (map->cells, CELL (1, 1), gs_palette_add (map->terrains, &fog, NULL));
  assert_card (scenario, "Blocked", "Fog at 1,1", "");
  gs_layer_set (map->cells, CELL (1, 1), BLOCKED);
  assert_card (scenario, "Blocked", "Blocked at 1,1", "Total cover");
  scenario_set_stops (scenario, CELL (0, 1), CELL (4, 0));
  assert_card (scenario, "Half cover", "2 of 4 lines stopped (Blocked)", "Seen only from a corner");
  gs_layer_set (map->cells, CELL (3, 0), gs_palette_count (map->terrains));
  assert_card (scenario, "Blocked", "Blocked at 1,1", "Half cover");

  /* Round the corner of a wall, and diagonally next to the attacker. */
  scenario_set_stops (scenario, CELL (0, 1), CELL (1, 0));
  assert_card (scenario, "Barely visible", "Grazes Blocked at 1,1", "No cover");
}

static void
test_card_by_levels (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("grid=square cover-rule=levels eye-height=2");
  GsMap *map = scenario->map;
  const GsTerrain shed = { "Shed", .cost = GS_WHOLE (1), .blocks_sight = TRUE, .height = 1 };
  const GsTerrain ford = { "Ford", .cost = GS_WHOLE (1), .depth = 1 };
  const GsTerrain lake = { "Lake", .cost = GS_WHOLE (1), .depth = 2 };

  scenario_set_stops (scenario, CELL (0, 0), CELL (4, 0));
  gs_map_set_level (map, CELL (3, 0), 1);
  assert_card (scenario, "Partial cover", "Behind Level 1 ground at 3,0", "");
  gs_map_set_level (map, CELL (3, 0), 0);
  gs_layer_set (map->cells, CELL (3, 0), gs_palette_add (map->terrains, &shed, NULL));
  assert_card (scenario, "Partial cover", "Behind Shed at 3,0", "");
  gs_map_set_level (map, CELL (0, 0), 1);
  assert_card (scenario, "Clear", "Nothing is in the way", "No cover");

  gs_layer_set (map->cells, CELL (3, 0), 0);
  gs_layer_set (map->cells, CELL (4, 0), gs_palette_add (map->terrains, &ford, NULL));
  assert_card (scenario, "Partial cover", "Stands in Ford", "");
  gs_layer_set (map->cells, CELL (4, 0), gs_palette_add (map->terrains, &lake, NULL));
  assert_card (scenario, "Blocked", "4,0 is under water", "");
}

/* A level is a cell high, so the piece rises from the bed until it is clear of the water. */
static void
test_altitude_over_water (void)
{
  static const GsCoverGrade grades[] = { GS_COVER_TOTAL, GS_COVER_TOTAL, GS_COVER_PARTIAL,
                                         GS_COVER_NONE };
  g_autoptr (GsMap) map =
      map_new ("grid=square size=5ft level-size=5ft cover-rule=levels eye-height=2");
  const GsTerrain lake = { "Lake", .cost = GS_WHOLE (1), .depth = 3 };

  gs_layer_set (map->cells, CELL (4, 0), gs_palette_add (map->terrains, &lake, NULL));
  for (int altitude = 0; altitude < (int) G_N_ELEMENTS (grades); altitude++)
    {
      put_piece (map, "Duck", "Birds", CELL (4, 0), 1, altitude);

      g_autoptr (GsCover) cover = gs_cover_new (map, CELL (0, 0), CELL (4, 0), NULL, NULL);

      g_assert_cmpint (cover->grade, ==, grades[altitude]);
    }
}

static void
test_too_many_lines (void)
{
  g_autoptr (GsMap) map = map_new ("grid=square");
  g_autoptr (GError) error = NULL;

  put_piece (map, "Giant", "Foes", CELL (0, 0), 4, 0);
  g_assert_null (gs_cover_new (map, CELL (0, 0), CELL (4000000, 0), NULL, &error));
  g_assert_error (error, GS_ERROR, GS_ERROR_LIMIT);
}

/* It is all that the emanations from each of its cells hold. */
static void
test_emanation (gconstpointer grid)
{
  for (guint32 seed = 0; seed < count_cases (20); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      const GsBox box = make_field (rand);
      const GsBox view = gs_box_grow (box, 20);
      g_autoptr (GsMap) map = make_fight (grid, rand, box);
      g_autoptr (GArray) pieces = gs_places_list_pieces (map->places);
      const GsCell own = g_array_index (pieces, GsPlace, seed % pieces->len).cell;
      const GsFootprint body = gs_map_get_footprint (map, own);
      GsArea area = { GS_AREA_EMANATION, gs_amount_new (g_rand_int_range (rand, 0, 30), 2) };
      g_autoptr (GArray) stops = gs_stops_new (own, own);
      g_autoptr (GsLayer) all = gs_layer_new ();

      map->diagonals = seed % 4;

      g_autoptr (GsLayer) cells = gs_area_find_cells (map, stops, &area, NULL, NULL);

      area.shape = GS_AREA_BURST;
      for (guint i = 0; i < body.count; i++)
        {
          gs_stops_set_start (stops, body.cells[i]);

          g_autoptr (GsLayer) burst = gs_area_find_cells (map, stops, &area, NULL, NULL);

          for (gint64 j = 0; j < gs_box_count (view); j++)
            if (gs_layer_get (burst, box_get_cell (view, j)) != 0)
              gs_layer_set (all, box_get_cell (view, j), 1);
        }
      g_assert_true (gs_layer_equal (cells, all));
    }
}

static GsCaughtText
describe_caught (const GsScenario *scenario, guint most)
{
  g_autoptr (GsAnswer) answer =
      gs_answer_new (scenario, &(GsQuestion){ GS_SHOW (GS_OVERLAY_AREA) }, NULL, NULL);

  return gs_caught_describe (&answer->scene, most);
}

static void
test_caught (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("grid=square cut-by-walls=true");
  GsMap *map = scenario->map;

  scenario->overlays.area = (GsArea){ GS_AREA_EMANATION, GS_WHOLE (2), .place = GS_AREA_ON_TARGET };
  scenario->overlays.area_size = "2";

  /* The rock hides Mira from the ogre's own cell, but not from the one below it. */
  gs_layer_set (map->cells, CELL (2, 0), BLOCKED);
  put_piece (map, "Ogre", "Foes", CELL (0, 0), 2, 0);
  put_piece (map, "Troll", "foes", CELL (-4, -4), 3, 0);
  put_piece (map, "Mira", "Party", CELL (3, 1), 1, 0);
  put_piece (map, "Tom", "Party", CELL (4, 1), 1, 0);
  gs_places_set (map->places, CELL (0, 2), "Well");

  scenario_set_stops (scenario, CELL (1, 1), CELL (0, 0));

  g_auto (GsCaughtText) all = describe_caught (scenario, 9);

  gs_stops_set_start (scenario->stops, CELL (0, 2));

  g_auto (GsCaughtText) few = describe_caught (scenario, 1);

  g_assert_cmpstr (all.caught, ==, "Caught: Troll, Ogre, Mira");
  g_assert_cmpstr (all.allies, ==, "Own team: Troll, Ogre");
  g_assert_cmpstr (few.caught, ==, "Caught: Troll and 2 more");
  g_assert_null (few.allies);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_on_every_grid ("/cover/is-plain", test_cover_is_plain);
  add_on_every_grid ("/cover/by-centres-is-plain", test_cover_by_centres_is_plain);
  g_test_add_func ("/cover/card", test_card);
  g_test_add_func ("/cover/card-by-levels", test_card_by_levels);
  g_test_add_func ("/cover/altitude-over-water", test_altitude_over_water);
  g_test_add_func ("/cover/too-many-lines", test_too_many_lines);
  add_on_every_grid ("/sight/shading-agrees", test_shading_agrees);
  g_test_add_func ("/sight/altitude", test_altitude);
  add_on_every_grid ("/area/emanation", test_emanation);
  g_test_add_func ("/area/caught", test_caught);
  return g_test_run ();
}
