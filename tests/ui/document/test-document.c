/* Undo, the modified flag and background answers. None of it needs a display. */
#include "core/map/brush.h"
#include "core/map/map-compare.h"
#include "io/native/map-json.h"
#include "maps.h"
#include "ui/document/answers.h"
#include "ui/document/history.h"

static void
edit_at_random (GsScenario *scenario, GRand *random)
{
  GsMap *map = scenario->map;
  static const char *const options[] = { "grid=square",   "grid=triangle",      "grid=hex-flat",
                                         "stagger=even",  "rows-up=true",       "coords=label",
                                         "terrain=2.25",  "bounds=30x30@-9,-9", "bands=2x3",
                                         "bounds=endless" };
  const GsCell cell = gs_map_clamp (map, random_cell_within (random, 12));
  const guint16 terrain = g_rand_int_range (random, 1, gs_palette_count (map->terrains) + 1);

  switch (g_rand_int_range (random, 0, 8))
    {
    case 0:
      scenario_set (scenario, options[g_rand_int_range (random, 0, G_N_ELEMENTS (options))]);
      break;
    case 1:
      gs_brush_fill (map, cell, terrain, NULL);
      break;
    case 2:
      gs_brush_set_edge (map, cell, g_rand_int_range (random, 0, 3), 1 + terrain % 3);
      break;
    case 3:
      gs_places_set (map->places, cell, terrain % 2 ? "Inn" : "=1+1 \"<b>&\"");
      break;
    case 4:
      gs_stops_add_waypoint (scenario->stops, cell, NULL);
      break;
    case 5:
      if (terrain != map->ground && gs_palette_count (map->terrains) > 4)
        gs_map_remove_terrain (map, terrain);
      break;
    default:
      gs_brush_stroke (map, cell, random_cell_within (random, 12), 2, terrain - 1);
    }
}

static void
test_random_edits (void)
{
  for (guint seed = 0; seed < 10; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (GsScenario) first = gs_scenario_new ();
      g_autoptr (GsScenario) scenario = gs_scenario_copy (first);
      GsMap *map = scenario->map;
      g_autoptr (GsDocument) document = gs_document_new (first);

      for (int i = 0; i < 100; i++)
        {
          edit_at_random (scenario, random);
          gs_document_commit_map (document, map, i % 5 < 2 ? "drag" : NULL);
        }

      g_autoptr (GBytes) json = gs_scenario_to_json (scenario);
      g_autoptr (GsScenario) reopened = gs_scenario_from_json (json, NULL);

      g_assert_true (gs_map_equal (reopened->map, map));
      g_assert_true (gs_document_is_modified (document));
      while (gs_document_can_undo (document))
        gs_document_undo (document);
      g_assert_true (gs_map_equal (gs_document_get_map (document), first->map));
      g_assert_false (gs_document_is_modified (document));
      while (gs_document_can_redo (document))
        gs_document_redo (document);
      g_assert_true (gs_map_equal (gs_document_get_map (document), map));
    }
}

static void
test_a_drag_is_one_step (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  g_autoptr (GsDocument) document = gs_document_new (scenario);

  for (int i = 0; i < 6; i++)
    {
      gs_layer_set (scenario->map->cells, (GsCell){ i, 0 }, 1);
      gs_document_commit (document, scenario, "stroke");
      if (i == 1)
        gs_document_end_gesture (document);
    }
  gs_document_undo (document);
  g_assert_cmpint (gs_layer_count (gs_document_get_map (document)->cells), ==, 2);
}

static void
test_measuring_is_not_work (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  GsMap *map = scenario->map;
  g_autoptr (GsDocument) document = gs_document_new (scenario);

  scenario_set (scenario, "grid=square terrain=2.5 bounds=9x9");
  gs_document_commit_map (document, map, NULL);
  g_assert_false (gs_document_is_modified (document));

  gs_layer_set (map->cells, (GsCell){ 1, 1 }, 1);
  gs_document_load (document, scenario, NULL, "Example");
  gs_stops_set_target (scenario->stops, (GsCell){ 5, 5 });
  gs_document_commit_map (document, map, NULL);
  g_assert_false (gs_document_is_modified (document));
}

static void
test_history_has_a_budget (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("grid=square bounds=256x256");
  const gsize bytes_per_fill = sizeof (guint16) * 256 * 256;
  g_autoptr (GsHistory) history = gs_history_new (scenario, 5 * bytes_per_fill);
  int steps = 0;

  for (int i = 0; i < 20; i++)
    {
      gs_brush_fill (scenario->map, (GsCell){ 0, 0 }, 3 + i % 2, NULL);
      gs_history_record (history, scenario, FALSE);
    }
  for (; gs_history_can_move (history, -1); steps++)
    gs_history_move (history, -1);
  g_assert_cmpint (steps, ==, 4);
}

static void
assert_report_is_current (GsAnswers *answers, guint *n_waiting)
{
  const GsScenario *scenario = gs_document_get_scenario (gs_answers_get_document (answers));
  const GsAnswer *answer = gs_answers_get_results (answers);

  if (answer == NULL)
    ++*n_waiting;
  else
    assert_cell (g_array_index (answer->route->cells, GsCell, answer->route->cells->len - 1),
                 gs_stops_get_target (scenario->stops));
}

static void
test_no_answer_is_stale (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GsScenario) scenario = scenario_new ("bounds=1001x1001@-500,-500");
  g_autoptr (GsDocument) document = gs_document_new (scenario);
  g_autoptr (GsAnswers) answers = gs_answers_new (document);
  guint n_waiting = 0;

  g_signal_connect (answers, "changed", G_CALLBACK (assert_report_is_current), &n_waiting);
  for (int i = 0; i < 50000; i++)
    gs_layer_set (scenario->map->cells, random_cell_within (random, 500), 1 + i % 6);
  for (int i = 0; i < 10; i++)
    {
      gs_stops_set_start (scenario->stops, (GsCell){ -490, -490 + i });
      gs_stops_set_target (scenario->stops, (GsCell){ 490, 490 - i });
      gs_document_commit (document, scenario, NULL);
    }
  while (gs_answers_get_results (answers) == NULL)
    g_main_context_iteration (NULL, TRUE);
  assert_report_is_current (answers, &n_waiting);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document/random-edits", test_random_edits);
  g_test_add_func ("/document/drag", test_a_drag_is_one_step);
  g_test_add_func ("/document/measuring", test_measuring_is_not_work);
  g_test_add_func ("/document/budget", test_history_has_a_budget);
  g_test_add_func ("/document/no-stale-answer", test_no_answer_is_stale);
  return g_test_run ();
}
