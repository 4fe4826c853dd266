/* Dragging a piece and clicking on pieces, while measuring. */
#include "maps.h"
#include "scratch-home.h"

#include "core/map/map-compare.h"
#include "core/map/pieces.h"
#include "io/native/presets.h"
#include "paint/map/tokens.h"
#include "ui/tools/measure-tool.h"

static const GsViewport viewport = { { 0, 0 }, 40, 800, 600 };

typedef struct
{
  GsScenario *first;
  GsDocument *document;
  GsAnswers *answers;
  GsTool *tool;
  const GsToolClass *klass;
} Fixture;

static void
open_scenario (Fixture *fixture, GsScenario *scenario)
{
  fixture->first = scenario;
  fixture->document = gs_document_new (scenario);
  fixture->answers = gs_answers_new (fixture->document);
  fixture->tool = gs_measure_tool_new (fixture->answers);
  fixture->klass = GS_TOOL_GET_CLASS (fixture->tool);
}

static void
set_up (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (GPtrArray) presets = gs_presets_load (NULL);
  GsScenario *scenario = gs_scenario_copy (gs_presets_find (presets, "dnd5e", NULL)->scenario);
  GsPlaces *places = scenario->map->places;

  gs_places_add (places, &(GsPlace){ CELL (0, 0), "Knight", "Party" });
  gs_places_add (places, &(GsPlace){ CELL (0, 5), "Goblin", "Foes" });
  gs_places_add (places, &(GsPlace){ CELL (10, 10), "Ogre", "Foes", .size = 2 });
  gs_places_add (places, &(GsPlace){ CELL (-3, 5), "Owl", "Party", "Fly", .altitude = 4 });
  scenario_set_stops (scenario, CELL (20, 0), CELL (0, 5));
  open_scenario (fixture, scenario);
}

static void
set_up_facing (Fixture *fixture, gconstpointer unused)
{
  GsScenario *scenario = scenario_new ("grid=square diagonals=none facing-cost=1 movement=9");

  gs_places_add (scenario->map->places,
                 &(GsPlace){ CELL (0, 0), "Atlas", "Blue", .facing = GS_FACING_N });
  open_scenario (fixture, scenario);
}

static void
tear_down (Fixture *fixture, gconstpointer unused)
{
  g_object_unref (fixture->tool);
  g_object_unref (fixture->answers);
  g_object_unref (fixture->document);
  gs_scenario_free (fixture->first);
}

static const GsScenario *
now (const Fixture *fixture)
{
  return gs_document_get_scenario (fixture->document);
}

static GsToolInput
at (const Fixture *fixture, double x, double y)
{
  return gs_tool_input_at (now (fixture)->map, &viewport, (GsPoint){ x, y }, FALSE);
}

static void
hold_over (const Fixture *fixture, double x, double y)
{
  const GsToolInput input = at (fixture, x, y);

  fixture->klass->drag (fixture->tool, &input);
}

static void
take_up (const Fixture *fixture, double x, double y)
{
  const GsToolInput input = at (fixture, x, y);

  g_assert_true (fixture->klass->press (fixture->tool, &input));
}

static void
let_go (const Fixture *fixture)
{
  fixture->klass->release (fixture->tool);
  while (gs_document_is_moving (fixture->document))
    g_main_context_iteration (NULL, TRUE);
}

static void
click (const Fixture *fixture, GsToolInput input)
{
  if (!input.is_keyboard && fixture->klass->press (fixture->tool, &input))
    fixture->klass->release (fixture->tool);
  else
    fixture->klass->click (fixture->tool, &input);
}

/* Waits for any search. */
static char *
read_label (const Fixture *fixture, GsToolInput input)
{
  for (;; g_main_context_iteration (NULL, TRUE))
    {
      g_autofree char *label = fixture->klass->get_label (fixture->tool, &input, &(GsCell){ 0 });

      if (g_strcmp0 (label, "…") != 0)
        return label != NULL ? g_steal_pointer (&label) : g_strdup ("");
    }
}

#define assert_label(fixture, text) assert_text (read_label (fixture, at (fixture, 0, 0)), text)

static const char *
name_stop (const Fixture *fixture, guint position)
{
  const GsPlace *place = gs_scenario_find_place (now (fixture), position);

  return place != NULL ? place->name : "";
}

/* Waits for any search. */
static char *
read_card (const Fixture *fixture, GsResult result)
{
  while (gs_answers_get_results (fixture->answers) == NULL
         || gs_answers_get_answer_for (fixture->answers, result) == NULL)
    g_main_context_iteration (NULL, TRUE);

  g_auto (GsResultText) text =
      gs_result_describe (result, gs_answers_get_scenario_for (fixture->answers, result),
                          gs_answers_get_answer_for (fixture->answers, result));

  return g_steal_pointer (&text.value);
}

static void
drag (const Fixture *fixture, GsCell from, GsCell to)
{
  take_up (fixture, from.column, from.row);
  hold_over (fixture, to.column, to.row);
  let_go (fixture);
}

static void
assert_untouched (const Fixture *fixture)
{
  g_assert_true (gs_scenario_equal (now (fixture), fixture->first));
  g_assert_false (gs_document_can_undo (fixture->document));
  g_assert_null (gs_answers_get_scene (fixture->answers).ghost);
}

static void
test_a_drag_is_measured_and_is_one_step (Fixture *fixture, gconstpointer unused)
{
  take_up (fixture, 0, 0);
  hold_over (fixture, 3, 0);
  assert_label (fixture, "15 ft");
  hold_over (fixture, 8, 0);
  assert_label (fixture, "40 ft · Dash");
  while (gs_answers_get_scene (fixture->answers).reach == NULL)
    g_main_context_iteration (NULL, TRUE);

  const GsScene scene = gs_answers_get_scene (fixture->answers);

  g_assert_cmpuint (scene.n_paces, ==, 2);
  g_assert_cmpint (gs_layer_get (gs_reach_get_cells (scene.reach), CELL (6, 0)), >, 0);
  g_assert_cmpint (gs_layer_get (gs_reach_get_cells (scene.reach), CELL (7, 0)), ==, 0);
  assert_cell (scene.ghost->cell, CELL (0, 0));
  g_assert_cmpstr (gs_map_find_piece (scene.map, CELL (8, 0))->name, ==, "Knight");

  let_go (fixture);
  assert_cell (gs_stops_get_start (now (fixture)->stops), CELL (8, 0));
  g_assert_cmpstr (name_stop (fixture, 0), ==, "Knight");
  g_assert_cmpstr (name_stop (fixture, 1), ==, "Goblin");
  assert_label (fixture, "40 ft · Dash");
  gs_document_undo (fixture->document);
  assert_untouched (fixture);
}

static void
test_escape_leaves_nothing_behind (Fixture *fixture, gconstpointer unused)
{
  drag (fixture, CELL (0, 0), CELL (1, 0));
  gs_document_undo (fixture->document);
  take_up (fixture, 0, 0);
  hold_over (fixture, 3, 0);
  g_assert_true (fixture->klass->cancel (fixture->tool));
  hold_over (fixture, 4, 0);
  let_go (fixture);
  assert_untouched (fixture);
  g_assert_true (gs_document_can_redo (fixture->document));

  /* Nor does a drag that comes home, or one that an undo cuts short. */
  take_up (fixture, 0, 0);
  hold_over (fixture, 3, 0);
  hold_over (fixture, 0, 0);
  let_go (fixture);
  assert_untouched (fixture);
  take_up (fixture, 0, 0);
  hold_over (fixture, 3, 0);
  gs_document_undo (fixture->document);
  hold_over (fixture, 4, 0);
  let_go (fixture);
  assert_untouched (fixture);
}

static void
test_escape_brings_back_the_answer (Fixture *fixture, gconstpointer unused)
{
  click (fixture, at (fixture, 0, 0));
  assert_text (read_card (fixture, GS_RESULT_MOVEMENT), "20 ft");
  take_up (fixture, 0, 0);
  hold_over (fixture, 0, 3);
  assert_label (fixture, "15 ft");
  g_assert_true (fixture->klass->cancel (fixture->tool));
  let_go (fixture);
  assert_text (read_card (fixture, GS_RESULT_MOVEMENT), "20 ft");
}

static void
test_a_large_piece_stays_on_the_side_of_the_pointer (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("grid=square squeeze-cost=2");
  GsMap *map = scenario->map;
  const GsPlace ogre = { CELL (0, 1), "Ogre", "Foes", .size = 2 };
  const int north = gs_tiling_side_toward (gs_map_get_tiling (map), CELL (0, 1), CELL (0, 0));

  for (int column = 0; column < 6; column++)
    gs_map_set_edge (map, CELL (column, 1), north, gs_palette_find_name (map->features, "Wall"));
  g_assert_true (gs_cell_equal (gs_drag_place (map, &ogre, CELL (1, 2), CELL (3, 2)), CELL (2, 1)));
  g_assert_true (gs_cell_equal (gs_drag_place (map, &ogre, CELL (1, 2), CELL (3, 1)), CELL (3, 1)));
}

static void
test_a_large_piece_is_held_by_its_cell (Fixture *fixture, gconstpointer unused)
{
  take_up (fixture, 11, 11);
  hold_over (fixture, 12, 11);
  assert_label (fixture, "5 ft");
  hold_over (fixture, 15, 11);
  assert_label (fixture, "20 ft");
  let_go (fixture);
  assert_cell (gs_scenario_find_place (now (fixture), 0)->cell, CELL (14, 10));
}

static void
test_a_piece_stops_short_of_another (Fixture *fixture, gconstpointer unused)
{
  take_up (fixture, 0, 0);
  hold_over (fixture, 0, 5);
  assert_label (fixture, "20 ft to reach Goblin");
  let_go (fixture);
  assert_cell (gs_scenario_find_place (now (fixture), 0)->cell, CELL (0, 4));
}

static void
test_a_waypoint_bends_the_move (Fixture *fixture, gconstpointer unused)
{
  take_up (fixture, 0, 0);
  hold_over (fixture, 0, -3);
  fixture->klass->click (fixture->tool, &(GsToolInput){ .is_shifted = TRUE });
  hold_over (fixture, 2, 0);
  assert_label (fixture, "30 ft");
  let_go (fixture);
  g_assert_cmpuint (now (fixture)->stops->len, ==, 2);
}

static void
test_a_piece_keeps_its_last_facing (Fixture *fixture, gconstpointer unused)
{
  take_up (fixture, 0, 0);
  hold_over (fixture, 3, 0);
  assert_label (fixture, "4 MP");
  let_go (fixture);
  g_assert_cmpint (gs_scenario_get_facing (now (fixture), CELL (3, 0)), ==, GS_FACING_E);
}

static void
test_clicks_go_from_piece_to_piece (Fixture *fixture, gconstpointer unused)
{
  GsToolInput shifted = at (fixture, 11, 10);

  click (fixture, at (fixture, 0, 0));
  g_assert_cmpstr (name_stop (fixture, 0), ==, "Knight");
  assert_text (read_label (fixture, at (fixture, 7, 0)), "35 ft · Dash");
  click (fixture, at (fixture, 0, 5));
  g_assert_cmpstr (name_stop (fixture, 0), ==, "Goblin");
  g_assert_cmpstr (name_stop (fixture, 1), ==, "Knight");
  shifted.is_shifted = TRUE;
  click (fixture, shifted);
  g_assert_cmpstr (name_stop (fixture, 0), ==, "Goblin");
  g_assert_cmpstr (name_stop (fixture, 1), ==, "Ogre");
  assert_text (read_label (fixture, at (fixture, 7, 0)), "");

  /* From a bare cell, the second click may be on a piece. */
  click (fixture, at (fixture, 5, 5));
  click (fixture, at (fixture, 0, 0));
  assert_cell (gs_stops_get_start (now (fixture)->stops), CELL (5, 5));
  g_assert_cmpstr (name_stop (fixture, 1), ==, "Knight");
}

static void
test_pieces_share_a_cell (Fixture *fixture, gconstpointer unused)
{
  GsToolInput shifted = at (fixture, -3, 5);

  shifted.is_shifted = TRUE;
  fixture->klass->press (fixture->tool, &shifted);
  hold_over (fixture, 0, 5);
  assert_label (fixture, "15 ft");
  let_go (fixture);

  const GsScene scene = gs_answers_get_scene (fixture->answers);
  const GsPass pass = gs_pass_for_scene (NULL, &scene, &viewport, NULL);
  const GsDisc owl = gs_token_locate (&pass, gs_scenario_find_place (now (fixture), 0));
  const GsDisc goblin = gs_token_locate (&pass, gs_scenario_find_place (now (fixture), 1));
  const GsPoint point = gs_viewport_pixel_to_point (&viewport, goblin.centre);

  gs_document_set_saved (fixture->document, now (fixture), NULL, NULL);

  /* Their rims overlap, but not as far as the other's initials. */
  g_assert_cmpfloat (gs_point_distance (owl.centre, goblin.centre), >,
                     owl.radius + 0.7 * goblin.radius);
  for (int i = 0; i < 4; i++)
    {
      click (fixture, at (fixture, point.x, point.y));
      g_assert_cmpstr (name_stop (fixture, 0), ==, i % 2 == 0 ? "Goblin" : "Owl");
      g_assert_false (gs_document_differs_from_saved (fixture->document));
    }
}

static void
test_the_cards_measure_to_the_target (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (GsMap) map = gs_map_copy (now (fixture)->map);

  gs_places_add (map->places, &(GsPlace){ CELL (0, 3), "Guard", "Foes" });
  gs_document_commit_map (fixture->document, map, NULL);
  take_up (fixture, 0, 0);
  hold_over (fixture, 0, -2);
  g_assert_cmpstr (name_stop (fixture, 1), ==, "Goblin");
  assert_text (read_card (fixture, GS_RESULT_DISTANCE), "35 ft");
  assert_text (read_card (fixture, GS_RESULT_SIGHT), "Half cover, +2");
  g_assert_true (
      gs_stops_equal (gs_document_get_committed (fixture->document)->stops, fixture->first->stops));
  hold_over (fixture, 3, 4);
  for (int i = 0; i < 2; i++)
    {
      assert_text (read_card (fixture, GS_RESULT_MOVEMENT), "20 ft");
      assert_text (read_card (fixture, GS_RESULT_DISTANCE), "15 ft");
      assert_text (read_card (fixture, GS_RESULT_SIGHT), "Clear");
      if (i == 0)
        let_go (fixture);
    }

  /* The cost is not spoken with other cells. */
  GsToolInput cursor = at (fixture, 3, 4);

  cursor.is_keyboard = TRUE;
  assert_text (read_label (fixture, cursor), "20 ft");
  cursor.cell = CELL (6, 6);
  assert_text (read_label (fixture, cursor), "");
}

static void
test_no_ally_is_inherited_as_the_target (Fixture *fixture, gconstpointer unused)
{
  drag (fixture, CELL (10, 10), CELL (9, 10));
  g_assert_cmpstr (name_stop (fixture, 1), ==, "Knight");
  assert_text (read_card (fixture, GS_RESULT_DISTANCE), "50 ft");
  drag (fixture, CELL (0, 0), CELL (1, 0));
  g_assert_cmpstr (name_stop (fixture, 1), ==, "Ogre");
}

static void
test_a_drop_on_a_foe_measures_the_two (Fixture *fixture, gconstpointer unused)
{
  drag (fixture, CELL (0, 0), CELL (9, 9));
  click (fixture, at (fixture, 0, 5));
  drag (fixture, CELL (9, 9), CELL (11, 11));
  g_assert_cmpstr (name_stop (fixture, 0), ==, "Knight");
  g_assert_cmpstr (name_stop (fixture, 1), ==, "Ogre");
  assert_text (read_card (fixture, GS_RESULT_MOVEMENT), "In reach");

  /* Neither that nor the click was a step. */
  gs_document_undo (fixture->document);
  assert_untouched (fixture);
}

static void
test_a_flier_swoops (Fixture *fixture, gconstpointer unused)
{
  drag (fixture, CELL (-3, 5), CELL (-4, 5));
  g_assert_cmpint (gs_scenario_find_start_piece (now (fixture))->altitude, ==, 4);
  drag (fixture, CELL (-4, 5), CELL (0, 5));
  assert_label (fixture, "15 ft to reach Goblin");
  g_assert_cmpint (gs_scenario_find_start_piece (now (fixture))->altitude, ==, 1);
  assert_text (read_card (fixture, GS_RESULT_DISTANCE), "5 ft");
}

static void
test_a_piece_is_taken_before_its_marker (Fixture *fixture, gconstpointer unused)
{
  click (fixture, at (fixture, 0, 0));
  take_up (fixture, 0.3, -0.3);
  hold_over (fixture, 0, -3);
  let_go (fixture);
  g_assert_cmpstr (gs_map_find_piece (now (fixture)->map, CELL (0, -3))->name, ==, "Knight");
}

int
main (int argc, char **argv)
{
  g_autofree char *home = gs_scratch_home_new ("XDG_DATA_HOME");

  g_test_init (&argc, &argv, NULL);
  g_test_add ("/moving/one-step", Fixture, NULL, set_up, test_a_drag_is_measured_and_is_one_step,
              tear_down);
  g_test_add ("/moving/escape", Fixture, NULL, set_up, test_escape_leaves_nothing_behind,
              tear_down);
  g_test_add ("/moving/large", Fixture, NULL, set_up, test_a_large_piece_is_held_by_its_cell,
              tear_down);
  g_test_add ("/moving/stops-short", Fixture, NULL, set_up, test_a_piece_stops_short_of_another,
              tear_down);
  g_test_add ("/moving/waypoint", Fixture, NULL, set_up, test_a_waypoint_bends_the_move, tear_down);
  g_test_add ("/moving/facing", Fixture, NULL, set_up_facing, test_a_piece_keeps_its_last_facing,
              tear_down);
  g_test_add ("/moving/clicks", Fixture, NULL, set_up, test_clicks_go_from_piece_to_piece,
              tear_down);
  g_test_add ("/moving/shared-cell", Fixture, NULL, set_up, test_pieces_share_a_cell, tear_down);
  g_test_add ("/moving/cards", Fixture, NULL, set_up, test_the_cards_measure_to_the_target,
              tear_down);
  g_test_add ("/moving/no-ally", Fixture, NULL, set_up, test_no_ally_is_inherited_as_the_target,
              tear_down);
  g_test_add ("/moving/drop-on-foe", Fixture, NULL, set_up, test_a_drop_on_a_foe_measures_the_two,
              tear_down);
  g_test_add ("/moving/swoop", Fixture, NULL, set_up, test_a_flier_swoops, tear_down);
  g_test_add ("/moving/marker", Fixture, NULL, set_up, test_a_piece_is_taken_before_its_marker,
              tear_down);
  g_test_add ("/moving/escape-answer", Fixture, NULL, set_up, test_escape_brings_back_the_answer,
              tear_down);
  g_test_add_func ("/moving/wall", test_a_large_piece_stays_on_the_side_of_the_pointer);
  return gs_scratch_home_run_tests (home, "presets");
}
