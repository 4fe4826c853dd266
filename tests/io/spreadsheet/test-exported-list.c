/* The list of cells that Gridstep exports opens again as the map that it came from. */
#include "random-map.h"

#include "core/map/facing.h"
#include "io/export/export.h"
#include "io/export/map-source.h"
#include "io/map-file.h"

#include <string.h>

static GBytes *
export_cells (const GsScenario *scenario, GsListKind list, GsFormat format, gboolean is_european)
{
  const GsMapRequest request = { GS_PART_MAP, list, is_european ? GS_Y_UP : GS_Y_DOWN, 4,
                                 scenario->map->unit };
  g_autoptr (GsAnswer) answer = gs_answer_new (scenario, &(GsQuestion){ 0 }, NULL, NULL);
  g_autoptr (GsExportSource) source = gs_export_source_new_for_map (answer, &request, NULL);
  char *text = gs_export_to_text (&(GsExport){ source, format, is_european }, NULL);

  return g_bytes_new_take (text, strlen (text));
}

static void
assert_same_cell (const GsScenario *before, const GsMap *after, GsCell cell)
{
  const GsMap *map = before->map;
  const GsCell start = gs_stops_get_start (before->stops);
  const GsTerrain *a = gs_map_get_terrain (map, cell), *b = gs_map_get_terrain (after, cell);

  g_assert_cmpint (a->blocks_movement, ==, b->blocks_movement);
  g_assert_true (a->blocks_movement || gs_amount_equal (a->cost, b->cost));
  g_assert_cmpint (gs_map_get_level (map, cell), ==, gs_map_get_level (after, cell));
  g_assert_true ((gs_places_get (map->places, cell) == NULL)
                 == (gs_places_get (after->places, cell) == NULL));
  g_assert_true (
      gs_amount_equal (gs_map_distance (map, start, cell), gs_map_distance (after, start, cell)));
}

static void
test_round_trip (void)
{
  g_autoptr (GsScenario) base = gs_scenario_new ();

  for (int i = 0; i < 60; i++)
    {
      g_autoptr (GsScenario) scenario = gs_test_random_scenario ();
      const GsCell start = gs_stops_get_start (scenario->stops);
      const GsBox box = gs_box_grow (
          gs_map_is_bounded (scenario->map) ? (GsBox){ start, start } : (GsBox){ 0 }, 6);
      const GsFacing facing =
          gs_facing_find_nearest (scenario->map, (GsPoint){ i % 3 - 1, i % 7 - 3 });

      g_assert_true (gs_scenario_set_bounds (scenario, box, NULL));
      gs_places_add (scenario->map->places, &(GsPlace){ box.first, "Inn" });
      gs_places_add (scenario->map->places,
                     &(GsPlace){ box.first, "=Mira", "Party", "Fly", 1 + i % 4, i % 3, facing,
                                 i % 2 ? "30, Swim 7.5" : NULL, 1 + i % 5,
                                 i % 4 ? "20/60" : NULL });

      g_autoptr (GBytes) bytes =
          export_cells (scenario, i % 5 == 0 ? GS_LIST_OUTLINES : GS_LIST_CENTRES,
                        i % 3 == 0 ? GS_FORMAT_TSV : GS_FORMAT_CSV, i % 2);
      g_autoptr (GError) error = NULL;
      g_autoptr (GsOpenedMap) opened = gs_map_read (&(GsMapSource){ bytes, NULL, base }, &error);

      g_assert_no_error (error);

      const GsMap *map = opened->scenario->map;

      g_assert_false (opened->layout_is_guessed);
      g_assert_true (gs_map_get_tiling (map) == gs_map_get_tiling (scenario->map));
      g_assert_cmpint (map->rows_up, ==, scenario->map->rows_up);
      g_assert_true (gs_box_equal (map->bounds, box));
      g_assert_cmpint (gs_places_find_depth (map->places, &(GsPlace){ box.first, "Inn" }), >, 0);
      g_assert_cmpint (gs_places_lookup (map->places, box.first)->size, ==, 1 + i % 4);
      g_assert_cmpint (gs_places_lookup (map->places, box.first)->altitude, ==, i % 3);
      g_assert_cmpint (gs_places_lookup (map->places, box.first)->facing, ==, facing);
      g_assert_true (gs_settings_equal (gs_place_fields, gs_places_lookup (map->places, box.first),
                                        gs_places_lookup (scenario->map->places, box.first)));
      g_assert_true (gs_cell_equal (gs_stops_get_start (opened->scenario->stops),
                                    gs_stops_get_start (scenario->stops)));
      g_assert_cmpfloat_with_epsilon (
          gs_amount_to_double (gs_amount_divide (map->cell_size, scenario->map->cell_size)), 1,
          0.01);
      for (GsCell cell = box.first; cell.row <= box.last.row; cell.row++)
        for (cell.column = box.first.column; cell.column <= box.last.column; cell.column++)
          assert_same_cell (scenario, map, cell);
    }
}

static void
check_stack (GsGrid grid, GsListKind list)
{
  g_autoptr (GsScenario) base = gs_scenario_new ();
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  const GsCell cell = { 1, 1 };
  const GsPlace stack[] = {
    { cell, "Wizard", "Party", .size = 1, .speed = "5" },
    { cell, "Harpy", "Foes", "Fly", 2, 6, .reach = 2, .range = "4/12", .is_secret = TRUE },
    { cell, "Bat", "Foes", .size = 1, .altitude = 12 },
    { cell, "Gate" },
  };

  g_assert_true (gs_scenario_regrid (scenario, grid, GS_STAGGER_ODD, FALSE, NULL));
  g_assert_true (gs_scenario_set_bounds (scenario, (GsBox){ { 0, 0 }, { 3, 3 } }, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (stack); i++)
    gs_places_add (scenario->map->places, &stack[i]);

  g_autoptr (GBytes) bytes = export_cells (scenario, list, GS_FORMAT_CSV, FALSE);
  g_autoptr (GsOpenedMap) opened = gs_map_read (&(GsMapSource){ bytes, NULL, base }, NULL);

  g_assert_cmpint (opened->scenario->map->grid, ==, grid);
  g_assert_true (gs_places_equal (opened->scenario->map->places, scenario->map->places));
  for (guint i = 0; i < opened->warnings->len; i++)
    g_assert_null (strstr (opened->warnings->pdata[i], "left out"));
}

static void
test_stack (void)
{
  const GsGrid grids[] = { GS_GRID_HEX_POINTY, GS_GRID_SQUARE, GS_GRID_TRIANGLE };

  for (gsize i = 0; i < G_N_ELEMENTS (grids); i++)
    {
      check_stack (grids[i], GS_LIST_CENTRES);
      check_stack (grids[i], GS_LIST_OUTLINES);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/exported-list/round-trip", test_round_trip);
  g_test_add_func ("/exported-list/pieces-in-one-cell", test_stack);
  return g_test_run ();
}
