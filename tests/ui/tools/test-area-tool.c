#include "maps.h"
#include "ui/tools/area-tool.h"

static const GsViewport viewport = { { 0, 0 }, 40, 800, 600 };

typedef struct
{
  GsDocument *document;
  GsAnswers *answers;
  GsTool *tool;
} Fixture;

static GsArea
get_area (const Fixture *fixture)
{
  return gs_document_get_overlays (fixture->document)->area;
}

static void
wait_for_area (const Fixture *fixture)
{
  while (gs_answers_is_overlay_pending (fixture->answers)
         || gs_answers_get_results (fixture->answers) == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
show_area (const Fixture *fixture, GsAreaShape shape, GsAreaPlace place)
{
  const GsOverlays overlays = { .shown = GS_OVERLAY_AREA,
                                .area = { shape, GS_WHOLE (6), 60, place },
                                .area_size = "6" };

  gs_document_set_overlays (fixture->document, &overlays);
  wait_for_area (fixture);
}

static void
set_up (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (GsScenario) scenario = scenario_new ("grid=square area-rule=corners");

  scenario_set_stops (scenario, CELL (0, 0), CELL (9, 9));
  fixture->document = gs_document_new (scenario);
  fixture->answers = gs_answers_new (fixture->document);
  fixture->tool = gs_area_tool_new (fixture->answers);
}

static void
tear_down (Fixture *fixture, gconstpointer unused)
{
  wait_for_area (fixture);
  g_object_unref (fixture->tool);
  g_object_unref (fixture->answers);
  g_object_unref (fixture->document);
}

static GsToolInput
input_at (const Fixture *fixture, double x, double y)
{
  return gs_tool_input_at (gs_tool_get_map (fixture->tool), &viewport, (GsPoint){ x, y }, FALSE);
}

static void
drag (const Fixture *fixture, GsPoint from, GsPoint to)
{
  const GsToolClass *klass = GS_TOOL_GET_CLASS (fixture->tool);
  const GsToolInput inputs[] = { input_at (fixture, from.x, from.y),
                                 input_at (fixture, to.x, to.y) };

  g_assert_true (klass->press (fixture->tool, &inputs[0]));
  klass->drag (fixture->tool, &inputs[1]);
  klass->release (fixture->tool);
  wait_for_area (fixture);
}

static void
click (const Fixture *fixture, double x, double y, gboolean is_shifted)
{
  GsToolInput input = input_at (fixture, x, y);

  input.is_shifted = is_shifted;
  GS_TOOL_GET_CLASS (fixture->tool)->click (fixture->tool, &input);
}

static void
assert_no_area (const Fixture *fixture)
{
  wait_for_area (fixture);
  g_assert_null (gs_answers_get_scene (fixture->answers).cells[GS_OVERLAY_AREA]);
}

static void
assert_origin (const Fixture *fixture, double x, double y)
{
  wait_for_area (fixture);

  const GsPoint origin = gs_answers_get_scene (fixture->answers).area_pose->origin;

  g_assert_cmpfloat (origin.x, ==, x);
  g_assert_cmpfloat (origin.y, ==, y);
}

static void
assert_stops (const Fixture *fixture, GsCell start, GsCell target)
{
  const GArray *stops = gs_document_get_scenario (fixture->document)->stops;

  assert_cell (gs_stops_get_start (stops), start);
  assert_cell (gs_stops_get_target (stops), target);
}

static void
test_dragging (Fixture *fixture, gconstpointer unused)
{
  show_area (fixture, GS_AREA_BURST, GS_AREA_ON_CELL);
  assert_no_area (fixture);
  click (fixture, 0.8, -0.2, FALSE);
  assert_origin (fixture, 0.5, -0.5);

  /* By its grip, which also picks the side of a wall; and then by any of its squares. */
  drag (fixture, (GsPoint){ 0.5, -0.5 }, (GsPoint){ 3.4, 2.6 });
  assert_origin (fixture, 3.5, 2.5);
  assert_cell (get_area (fixture).own.cell, CELL (3, 3));
  drag (fixture, (GsPoint){ 5, 5 }, (GsPoint){ 7, 4 });
  assert_origin (fixture, 5.5, 1.5);
  assert_stops (fixture, CELL (0, 0), CELL (9, 9));

  const GsToolInput outside = input_at (fixture, 30, 30);

  g_assert_false (GS_TOOL_GET_CLASS (fixture->tool)->press (fixture->tool, &outside));
  GS_TOOL_GET_CLASS (fixture->tool)->erase (fixture->tool, &outside);
  assert_no_area (fixture);
}

static void
test_aiming (Fixture *fixture, gconstpointer unused)
{
  show_area (fixture, GS_AREA_CONE, GS_AREA_ON_CELL);
  click (fixture, 0, 0, FALSE);
  assert_no_area (fixture);
  click (fixture, 4, -4, FALSE);
  assert_origin (fixture, 0.5, -0.5);
  drag (fixture, gs_answers_get_scene (fixture->answers).area_pose->aim, (GsPoint){ -4, 4 });
  assert_origin (fixture, -0.5, 0.5);
  drag (fixture, (GsPoint){ -2, 2 }, (GsPoint){ -4, -4 });
  assert_origin (fixture, -0.5, -0.5);
  g_assert_cmpint (get_area (fixture).place, ==, GS_AREA_ON_START);

  /* Moved past the cell that it was aimed at, it still points the same way. */
  click (fixture, -10, -10, TRUE);
  assert_origin (fixture, -10.5, -10.5);
  assert_stops (fixture, CELL (0, 0), CELL (9, 9));
}

static void
test_another_shape (void)
{
  GsArea area = { GS_AREA_CONE, .own = { .has_aim = TRUE, .aim = CELL (4, 2) } };

  gs_area_reshape (&area, GS_AREA_BURST);
  g_assert_true (area.place == GS_AREA_ON_CELL && area.own.has_cell && !area.own.has_aim);
  assert_cell (area.own.cell, CELL (4, 2));
  gs_area_reshape (&area, GS_AREA_LINE);
  g_assert_true (area.place == GS_AREA_ON_START && area.own.has_aim && !area.own.has_cell);
  assert_cell (area.own.aim, CELL (4, 2));

  gs_area_lift (&area);
  gs_area_reshape (&area, GS_AREA_BURST);
  g_assert_true (gs_area_is_lifted (&area));
}

static void
test_keyboard (Fixture *fixture, gconstpointer unused)
{
  static const GsPoint corners[] = { { 3.5, 1.5 }, { 4.5, 1.5 }, { 4.5, 2.5 }, { 3.5, 2.5 } };
  GsToolInput input = input_at (fixture, 4, 2);

  input.is_keyboard = TRUE;
  show_area (fixture, GS_AREA_BURST, GS_AREA_ON_CELL);
  for (input.side = 0; input.side < 4; input.side++)
    {
      GS_TOOL_GET_CLASS (fixture->tool)->click (fixture->tool, &input);
      assert_origin (fixture, corners[input.side].x, corners[input.side].y);
    }

  show_area (fixture, GS_AREA_CONE, GS_AREA_ON_CELL);
  input.cell = CELL (-3, 3);
  GS_TOOL_GET_CLASS (fixture->tool)->click (fixture->tool, &input);
  assert_origin (fixture, -0.5, 0.5);
  assert_stops (fixture, CELL (0, 0), CELL (9, 9));
}

static void
assert_answer_is_current (GsAnswers *answers)
{
  const GsAnswer *results = gs_answers_get_results (answers);

  g_assert_true (results == NULL
                 || results->scenario->map->grid == gs_answers_get_scene (answers).map->grid);
}

static void
test_aiming_from_a_flier (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (GsScenario) scenario = scenario_new ("grid=square height-distance=longer");

  gs_places_put (scenario->map->places, &(GsPlace){ CELL (0, 0), "Dragon", "A", .altitude = 4 });
  scenario_set_stops (scenario, CELL (0, 0), CELL (9, 9));
  gs_document_load (fixture->document, scenario, NULL, "Sky");
  show_area (fixture, GS_AREA_CONE, GS_AREA_ON_START);
  click (fixture, 5, 0, FALSE);
  g_assert_cmpint (get_area (fixture).altitude, ==, 4);
  click (fixture, 2, 2, TRUE);
  g_assert_cmpint (get_area (fixture).altitude, ==, 0);

  GsOverlays typed = *gs_document_get_overlays (fixture->document);

  typed.area.place = GS_AREA_ON_START;
  typed.area.altitude = 2;
  gs_document_set_overlays (fixture->document, &typed);
  click (fixture, 5, 1, FALSE);
  g_assert_cmpint (get_area (fixture).altitude, ==, 2);
}

static void
test_another_map (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (GsScenario) hexes = gs_scenario_new ();

  show_area (fixture, GS_AREA_BURST, GS_AREA_ON_START);
  drag (fixture, (GsPoint){ 3, 3 }, (GsPoint){ 9, 3 });
  g_signal_connect (fixture->answers, "changed", G_CALLBACK (assert_answer_is_current), NULL);
  gs_document_load (fixture->document, hexes, NULL, "Hexes");
  assert_no_area (fixture);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/area-tool/dragging", Fixture, NULL, set_up, test_dragging, tear_down);
  g_test_add ("/area-tool/aiming", Fixture, NULL, set_up, test_aiming, tear_down);
  g_test_add ("/area-tool/flier", Fixture, NULL, set_up, test_aiming_from_a_flier, tear_down);
  g_test_add ("/area-tool/keyboard", Fixture, NULL, set_up, test_keyboard, tear_down);
  g_test_add ("/area-tool/another-map", Fixture, NULL, set_up, test_another_map, tear_down);
  g_test_add_func ("/area-tool/another-shape", test_another_shape);
  return g_test_run ();
}
