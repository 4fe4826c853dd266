/* Undo, the modified flag and background answers. None of it needs a display. */
#include "core/brush.h"
#include "core/map-compare.h"
#include "io/store/map-json.h"
#include "maps.h"
#include "ui/document/answers.h"
#include "ui/document/history.h"

static void
edit_at_random (GsMap *map, GRand *random)
{
  static const char *const options[] = { "grid=square",   "grid=triangle",      "grid=hex-flat",
                                         "stagger=even",  "rows-up=true",       "coords=label",
                                         "terrain=2.25",  "bounds=30x30@-9,-9", "bands=2x3",
                                         "bounds=endless" };
  const GsCell cell = gs_map_clamp (map, random_cell_within (random, 12));
  const guint16 terrain = g_rand_int_range (random, 1, gs_palette_count (map->terrains) + 1);

  switch (g_rand_int_range (random, 0, 8))
    {
    case 0:
      map_set (map, options[g_rand_int_range (random, 0, G_N_ELEMENTS (options))]);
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
      gs_map_add_waypoint (map, cell, NULL);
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
      g_autoptr (GsMap) first = gs_map_new ();
      g_autoptr (GsMap) map = gs_map_copy (first);
      g_autoptr (GsDocument) document = gs_document_new (first);

      for (int i = 0; i < 100; i++)
        {
          edit_at_random (map, random);
          gs_document_commit (document, map, i % 5 < 2 ? "drag" : NULL);
        }

      g_autoptr (GBytes) json = gs_map_to_json (map);
      g_autoptr (GsMap) reopened = gs_map_from_json (json, NULL);

      g_assert_true (gs_map_equal (reopened, map));
      g_assert_true (gs_document_is_modified (document));
      while (gs_document_can_undo (document))
        gs_document_undo (document);
      g_assert_true (gs_map_equal (gs_document_get_map (document), first));
      g_assert_false (gs_document_is_modified (document));
      while (gs_document_can_redo (document))
        gs_document_redo (document);
      g_assert_true (gs_map_equal (gs_document_get_map (document), map));
    }
}

static void
test_a_drag_is_one_step (void)
{
  g_autoptr (GsMap) map = gs_map_new ();
  g_autoptr (GsDocument) document = gs_document_new (map);

  for (int i = 0; i < 6; i++)
    {
      gs_layer_set (map->cells, (GsCell){ i, 0 }, 1);
      gs_document_commit (document, map, "stroke");
      if (i == 1)
        gs_document_end_gesture (document);
    }
  gs_document_undo (document);
  g_assert_cmpint (gs_layer_count (gs_document_get_map (document)->cells), ==, 2);
}

static void
test_measuring_is_not_work (void)
{
  g_autoptr (GsMap) map = gs_map_new ();
  g_autoptr (GsDocument) document = gs_document_new (map);

  map_set (map, "grid=square terrain=2.5 bounds=9x9");
  gs_document_commit (document, map, NULL);
  g_assert_false (gs_document_is_modified (document));

  gs_layer_set (map->cells, (GsCell){ 1, 1 }, 1);
  gs_document_load (document, map, NULL, "Example");
  gs_map_set_target (map, (GsCell){ 5, 5 });
  gs_document_commit (document, map, NULL);
  g_assert_false (gs_document_is_modified (document));
}

static void
test_history_has_a_budget (void)
{
  g_autoptr (GsMap) map = map_new ("grid=square bounds=256x256");
  const gsize bytes_per_fill = sizeof (guint16) * 256 * 256;
  g_autoptr (GsHistory) history = gs_history_new (map, 5 * bytes_per_fill);
  int steps = 0;

  for (int i = 0; i < 20; i++)
    {
      gs_brush_fill (map, (GsCell){ 0, 0 }, 3 + i % 2, NULL);
      gs_history_record (history, map, FALSE);
    }
  for (; gs_history_can_move (history, -1); steps++)
    gs_history_move (history, -1);
  g_assert_cmpint (steps, ==, 4);
}

static void
assert_report_is_current (GsAnswers *answers, guint *n_waiting)
{
  const GsMap *map = gs_document_get_map (gs_answers_get_document (answers));
  const GsReport *report = gs_answers_get_report (answers);

  if (report == NULL)
    ++*n_waiting;
  else
    assert_cell (g_array_index (report->route->cells, GsCell, report->route->cells->len - 1),
                 gs_map_get_target (map));
}

static void
test_no_answer_is_stale (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GsMap) map = map_new ("bounds=1001x1001@-500,-500");
  g_autoptr (GsDocument) document = gs_document_new (map);
  g_autoptr (GsAnswers) answers = gs_answers_new (document);
  guint n_waiting = 0;

  g_signal_connect (answers, "changed", G_CALLBACK (assert_report_is_current), &n_waiting);
  for (int i = 0; i < 50000; i++)
    gs_layer_set (map->cells, random_cell_within (random, 500), 1 + i % 6);
  for (int i = 0; i < 10; i++)
    {
      gs_map_set_start (map, (GsCell){ -490, -490 + i });
      gs_map_set_target (map, (GsCell){ 490, 490 - i });
      gs_document_commit (document, map, NULL);
    }
  while (gs_answers_get_report (answers) == NULL)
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
