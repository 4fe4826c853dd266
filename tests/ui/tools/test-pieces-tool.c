/* Pieces and doors under the pointer, in the Pieces tool and while measuring. */
#include "maps.h"

#include "core/map/doors.h"
#include "core/map/map-compare.h"
#include "core/map/option.h"
#include "core/map/pieces.h"
#include "paint/map/tokens.h"
#include "ui/tools/measure-tool.h"
#include "ui/tools/pieces-tool.h"

static const GsViewport viewport = { { 0, 0 }, 40, 800, 600 };

typedef struct
{
  GsDocument *document;
  GsPlaceForm *form;
  GsTool *pieces;
  GsTool *measure;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (GsScenario) scenario = scenario_new ("grid=square bounds=12x12@0,0");
  GsMap *map = scenario->map;
  const GsTerrain door = { "Gate", 0, GS_WHOLE (0), TRUE, TRUE, .is_door = TRUE };

  gs_places_put (map->places, &(GsPlace){ CELL (0, 0), "Scout", "Party" });
  gs_places_put (map->places, &(GsPlace){ CELL (4, 4), "Ogre", "Foes", .size = 2 });
  gs_map_set_edge (map, CELL (8, 8), 0, gs_palette_add (map->features, &door, NULL));
  scenario_set_stops (scenario, CELL (9, 1), CELL (5, 5));
  fixture->document = gs_document_new (scenario);
  fixture->form = gs_place_form_new (fixture->document);
  fixture->pieces = gs_pieces_tool_new (fixture->form);

  g_autoptr (GsAnswers) answers = gs_answers_new (fixture->document);

  fixture->measure = gs_measure_tool_new (answers);
}

static void
tear_down (Fixture *fixture, gconstpointer unused)
{
  g_object_unref (fixture->measure);
  g_object_unref (fixture->pieces);
  g_object_unref (fixture->form);
  g_object_unref (fixture->document);
}

/* Presses at the first point, and lets go at the last, as the canvas would tell it. */
static void
sweep (GsTool *tool, const GsPoint *points, gsize count)
{
  const GsToolClass *klass = GS_TOOL_GET_CLASS (tool);
  GsToolInput input = gs_tool_input_at (gs_tool_get_map (tool), &viewport, points[0], FALSE);

  if (!klass->press (tool, &input))
    {
      klass->click (tool, &input);
      return;
    }
  for (gsize i = 0; i < count; i++)
    {
      input = gs_tool_input_at (gs_tool_get_map (tool), &viewport, points[i], FALSE);
      klass->drag (tool, &input);
    }
  klass->release (tool);
}

#define SWEEP(tool, ...)                                                                           \
  sweep (tool, (GsPoint[]){ __VA_ARGS__ }, sizeof (GsPoint[]){ __VA_ARGS__ } / sizeof (GsPoint))

static GsCell
find (const Fixture *fixture, const char *name)
{
  GsCell cell = { 0 };

  g_assert_cmpuint (gs_places_find (gs_document_get_map (fixture->document)->places, name, &cell),
                    ==, 1);
  return cell;
}

static const GArray *
stops_of (const Fixture *fixture)
{
  return gs_document_get_scenario (fixture->document)->stops;
}

static void
test_a_drag_carries_its_own_marker_only (Fixture *fixture, gconstpointer unused)
{
  /* By its lower right cell: over the start, then to where the scout and the border refuse. */
  SWEEP (fixture->pieces, { 5, 5 }, { 10, 2 }, { 3, 2 }, { 1, 1 }, { 0, 5 });
  assert_cell (find (fixture, "Ogre"), CELL (2, 1));
  assert_cell (find (fixture, "Scout"), CELL (0, 0));
  assert_cell (gs_stops_get_target (stops_of (fixture)), CELL (2, 1));
  assert_cell (gs_stops_get_start (stops_of (fixture)), CELL (9, 1));
  gs_document_undo (fixture->document);
  g_assert_false (gs_document_can_undo (fixture->document));
  g_assert_cmpstr (gs_place_form_get_place (fixture->form)->name, ==, "Ogre");
}

static void
add_owl (const Fixture *fixture, GsCell cell)
{
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_document_get_scenario (fixture->document));

  g_assert_true (gs_settings_set (gs_scenario_settings, scenario, "allies", "stack", NULL));
  gs_places_add (scenario->map->places, &(GsPlace){ cell, "Owl", "Party" });
  gs_document_commit (fixture->document, scenario, NULL);
}

static void
test_a_drag_goes_on_past_a_shared_cell (Fixture *fixture, gconstpointer unused)
{
  add_owl (fixture, CELL (0, 2));
  SWEEP (fixture->pieces, { 0, 2 }, { 0, 0 }, { 2, 0 });
  assert_cell (find (fixture, "Owl"), CELL (2, 0));
  assert_cell (find (fixture, "Scout"), CELL (0, 0));
  SWEEP (fixture->pieces, { 2, 0 }, { 0, 0 });
  g_assert_cmpstr (gs_place_form_get_place (fixture->form)->name, ==, "Owl");
}

static void
test_the_token_under_the_pointer_is_dragged (Fixture *fixture, gconstpointer unused)
{
  add_owl (fixture, CELL (0, 0));

  const GsScene scene = { gs_document_get_map (fixture->document) };
  const GsPass pass = gs_pass_for_scene (NULL, &scene, &viewport, NULL);
  const GsPlace *lower = gs_places_lookup_at (scene.map->places, CELL (0, 0), 1);

  g_assert_cmpstr (lower->name, ==, "Owl");
  SWEEP (fixture->pieces,
         gs_viewport_pixel_to_point (&viewport, gs_token_locate (&pass, lower).centre), { 2, 0 });
  assert_cell (find (fixture, "Owl"), CELL (2, 0));
  assert_cell (find (fixture, "Scout"), CELL (0, 0));
}

static void
test_a_piece_is_dragged_by_its_marker (Fixture *fixture, gconstpointer unused)
{
  SWEEP (fixture->measure, { 4, 5 });
  assert_cell (gs_stops_get_start (stops_of (fixture)), CELL (4, 4));

  const GsScene scene = { gs_document_get_map (fixture->document),
                          gs_document_get_scenario (fixture->document) };
  const GsPass pass = gs_pass_for_scene (NULL, &scene, &viewport, NULL);
  const GsDisc marker = gs_marker_locate (&pass, 0);

  SWEEP (fixture->measure, gs_viewport_pixel_to_point (&viewport, marker.centre), { 7, 2 });
  while (gs_document_is_moving (fixture->document))
    g_main_context_iteration (NULL, TRUE);
  assert_cell (gs_stops_get_start (stops_of (fixture)), CELL (6, 2));
  assert_cell (find (fixture, "Ogre"), CELL (6, 2));
}

static void
test_a_click_on_a_door_moves_no_marker (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (GsScenario) before = gs_scenario_copy (gs_document_get_scenario (fixture->document));

  SWEEP (fixture->measure, { 8.42, 8.1 });

  const GsMap *map = gs_document_get_map (fixture->document);

  g_assert_true (gs_palette_get (map->features, gs_map_get_edge (map, CELL (8, 8), 0))->is_open);
  SWEEP (fixture->pieces, { 8.6, 8 });
  g_assert_true (gs_scenario_equal (gs_document_get_scenario (fixture->document), before));
  SWEEP (fixture->measure, { 8.2, 8 });
  assert_cell (gs_stops_get_start (stops_of (fixture)), CELL (8, 8));
}

static gboolean
type (const Fixture *fixture, const char *key, const char *text)
{
  return gs_form_model_type (GS_FORM_MODEL (fixture->form), key,
                             gs_settings_find (gs_place_edit_get_settings (), key), text, NULL);
}

static void
test_typing_edits_the_selected_one (Fixture *fixture, gconstpointer unused)
{
  g_assert_false (type (fixture, "cell", "1,1"));
  g_assert_false (type (fixture, "size", "2"));
  SWEEP (fixture->pieces, { 5, 4 });

  /* Retyping the team goes through a moment without one. */
  g_assert_true (type (fixture, "team", ""));
  g_assert_true (type (fixture, "team", "party "));
  g_assert_cmpstr (gs_place_form_get_place (fixture->form)->team, ==, "Party");
  g_assert_cmpint (gs_place_form_get_place (fixture->form)->size, ==, 2);

  g_assert_true (type (fixture, "cell", "10,1"));
  g_assert_false (type (fixture, "cell", "10,11"));
  assert_cell (find (fixture, "Ogre"), CELL (4, 4));
  g_assert_true (type (fixture, "cell", "10,10"));
  g_assert_false (type (fixture, "size", "3"));
  g_assert_false (type (fixture, "name", " "));
  assert_cell (gs_stops_get_target (stops_of (fixture)), find (fixture, "Ogre"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/pieces-tool/drag", Fixture, NULL, set_up, test_a_drag_carries_its_own_marker_only,
              tear_down);
  g_test_add ("/pieces-tool/past-shared-cell", Fixture, NULL, set_up,
              test_a_drag_goes_on_past_a_shared_cell, tear_down);
  g_test_add ("/pieces-tool/lower-token", Fixture, NULL, set_up,
              test_the_token_under_the_pointer_is_dragged, tear_down);
  g_test_add ("/pieces-tool/measure", Fixture, NULL, set_up, test_a_piece_is_dragged_by_its_marker,
              tear_down);
  g_test_add ("/pieces-tool/door", Fixture, NULL, set_up, test_a_click_on_a_door_moves_no_marker,
              tear_down);
  g_test_add ("/pieces-tool/typing", Fixture, NULL, set_up, test_typing_edits_the_selected_one,
              tear_down);
  return g_test_run ();
}
