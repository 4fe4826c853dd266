/* Layers, brushes, and changes of grid. */
#include "core/map/adopt.h"
#include "core/map/brush.h"
#include "core/map/map-compare.h"
#include "maps.h"

#define SEED 4

static void
test_layer_matches_an_array (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  g_autoptr (GsLayer) layer = gs_layer_new ();
  g_autoptr (GsLayer) kept = NULL;
  guint16 plain[101][101] = { 0 };
  GsBox extent = GS_BOX_EMPTY;
  int twos = 0;

  for (int i = 0; i < 600; i++)
    {
      const GsCell cell = random_cell_within (random, 50);

      plain[cell.row + 50][cell.column + 50] = i % 4;
      gs_layer_set (layer, cell, i % 4);
    }
  kept = gs_layer_copy (layer);
  gs_layer_replace (layer, (const guint16[]){ 0, 0, 0, 0 }, 4);
  g_assert_cmpint (gs_layer_count_chunks (layer), ==, 0);

  for (int row = -50; row <= 50; row++)
    {
      guint16 run[101];

      gs_layer_get_run (kept, (GsCell){ -50, row }, 101, run);
      g_assert_cmpmem (run, sizeof run, plain[row + 50], sizeof run);
      gs_layer_set_run (layer, (GsCell){ -50, row }, 101, run);
      for (int i = 0; i < 101; i++)
        {
          twos += run[i] == 2;
          extent = run[i] != 0 ? gs_box_include (extent, (GsCell){ i - 50, row }) : extent;
        }
    }
  g_assert_true (gs_layer_equal (layer, kept));
  g_assert_cmpint (gs_layer_count_value (kept, 2), ==, twos);
  g_assert_true (gs_box_equal (gs_layer_get_extent (kept), extent));
}

/* Fills cell by cell, the obvious way. */
static void
fill_plainly (GsMap *map, GsCell cell, guint16 replaced, guint16 terrain)
{
  const GsTiling *tiling = gs_map_get_tiling (map);

  if (!gs_map_contains (map, cell) || gs_map_get_terrain_id (map, cell) != replaced)
    return;
  gs_layer_set (map->cells, cell, terrain);
  for (int side = 0; side < tiling->n_sides; side++)
    if (gs_map_get_edge (map, cell, side) != WALL)
      fill_plainly (map, tiling->neighbour (tiling, cell, side), replaced, terrain);
}

static void
test_fill (gconstpointer options)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (int round = 0; round < 60; round++)
    {
      g_autoptr (GsScenario) scenario = scenario_new (options);
      GsMap *map = scenario->map;
      const GsCell seed = random_cell_within (random, 7);

      scenario_set (scenario, "bounds=15x15@-7,-7");
      for (int i = 0; i < round * 5; i++)
        if (i % 4 == 0)
          gs_layer_set (map->cells, random_cell_within (random, 7), DIFFICULT);
        else
          gs_map_set_edge (map, random_cell_within (random, 7),
                           g_rand_int_range (random, 0, gs_map_get_tiling (map)->n_sides),
                           i % 7 ? WALL : RIVER);

      g_autoptr (GsMap) expected = gs_map_copy (map);

      fill_plainly (expected, seed, gs_map_get_terrain_id (map, seed), ROAD);
      g_assert_true (gs_brush_fill (map, seed, ROAD, NULL));
      g_assert_true (gs_layer_equal (map->cells, expected->cells));
    }
}

static void
test_open_ground_is_not_filled (gconstpointer options)
{
  g_autoptr (GsMap) map = map_new (options);
  g_autoptr (GError) error = NULL;

  g_assert_false (gs_brush_fill (map, (GsCell){ 1, 1 }, ROAD, &error));
  g_assert_error (error, GS_ERROR, GS_ERROR_LIMIT);
  g_assert_false (gs_map_has_artwork (map));
}

/* A fill from one end of a stroke can only get to the other if there is no gap. */
static void
test_stroke_has_no_gaps (gconstpointer options)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (int i = 0; i < 30; i++)
    {
      g_autoptr (GsMap) map = map_new (options);
      const GsCell from = random_cell_within (random, 40);
      const GsCell to = random_cell_within (random, 40);

      gs_brush_stroke (map, from, to, 1, ROAD);
      g_assert_true (gs_brush_fill (map, from, DIFFICULT, NULL));
      g_assert_cmpint (gs_layer_get (map->cells, to), ==, DIFFICULT);
      g_assert_cmpint (gs_layer_count_value (map->cells, ROAD), ==, 0);
    }
}

static void
test_traced_walls_enclose (gconstpointer options)
{
  g_autoptr (GsMap) map = map_new (options);
  const GsTiling *tiling = gs_map_get_tiling (map);
  GsCorner corner = gs_corner_find_nearest (tiling, (GsPoint){ -5, -5 });
  const GsPoint loop[] = {
    { 5, -5 }, { 5, 5 }, { -5, 5 }, gs_tiling_corner_point (tiling, corner.cell, corner.corner)
  };

  for (gsize i = 0; i < G_N_ELEMENTS (loop); i++)
    g_assert_cmpint (gs_brush_trace_edges (map, &corner, loop[i], WALL), >, 4);
  g_assert_true (gs_brush_fill (map, (GsCell){ 0, 0 }, ROAD, NULL));
  g_assert_cmpint (gs_layer_count (map->cells), >, 30);
}

static void
assert_trip (const GsScenario *scenario, const char *target, const int distance)
{
  assert_text (gs_map_cell_to_text (scenario->map, gs_stops_get_target (scenario->stops)), target);
  g_assert_cmpint ((int) gs_map_distance (scenario->map, gs_stops_get_start (scenario->stops),
                                          gs_stops_get_target (scenario->stops))
                       .numerator,
                   ==, distance);
}

static void
test_correcting_a_sheet_keeps_labels (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("grid=hex-flat coords=label");

  gs_stops_set_start (scenario->stops, cell_of (scenario->map, "0101"));
  gs_stops_set_target (scenario->stops, cell_of (scenario->map, "0202"));
  assert_trip (scenario, "0202", 1);
  scenario_set (scenario, "stagger=even");
  assert_trip (scenario, "0202", 2);
  scenario_set (scenario, "rows-up=true");
  assert_trip (scenario, "0202", 1);
}

static void
test_axial_is_kept (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  GsMap *map = scenario->map;

  gs_layer_set (map->cells, gs_stops_get_target (scenario->stops), ROAD);
  gs_places_set (map->places, gs_stops_get_target (scenario->stops), "Inn");
  gs_map_set_edge (map, gs_stops_get_target (scenario->stops), 2, WALL);
  scenario_set (scenario, "grid=hex-flat stagger=even");
  assert_trip (scenario, "4,-2", 4);
  assert_cell (cell_of (map, "Inn"), gs_stops_get_target (scenario->stops));
  g_assert_cmpint (gs_layer_get (map->cells, gs_stops_get_target (scenario->stops)), ==, ROAD);
  g_assert_cmpint (gs_map_get_edge (map, gs_stops_get_target (scenario->stops), 2), ==, WALL);
}

static void
test_resizing_renumbers_nothing (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("grid=square bounds=10x10");
  const GsCell corner = { 9, 9 };

  gs_layer_set (scenario->map->cells, corner, ROAD);
  gs_stops_set_target (scenario->stops, corner);
  scenario_set (scenario, "bounds=5x5@2,2");
  assert_trip (scenario, "6,6", 4);
  scenario_set (scenario, "bounds=20x20@-5,-5");
  g_assert_cmpint (gs_layer_get (scenario->map->cells, corner), ==, ROAD);
}

static void
test_a_preset_keeps_the_paint (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("grid=hex-flat bounds=9x9");
  GsMap *map = scenario->map;
  g_autoptr (GsScenario) origin = gs_scenario_new ();
  g_autoptr (GsScenario) preset = scenario_new ("movement=9");

  gs_layer_set (map->cells, (GsCell){ 1, 1 }, ROAD);
  gs_layer_set (map->cells, (GsCell){ 2, 2 }, DIFFICULT);
  gs_palette_set (preset->map->terrains, DIFFICULT, &(GsTerrain){ "Difficult", 0, GS_WHOLE (7) });
  gs_map_remove_terrain (preset->map, ROAD);

  g_autoptr (GsScenario) adopted = gs_scenario_adopt_rules (scenario, origin, preset, NULL);

  g_assert_cmpstr (gs_map_get_terrain (adopted->map, (GsCell){ 1, 1 })->name, ==, "Road");
  g_assert_true (gs_map_get_terrain (adopted->map, (GsCell){ 2, 2 })->cost.numerator == 7);
  g_assert_true (gs_mover_equal (adopted->mover, preset->mover));
  g_assert_true (gs_map_get_tiling (adopted->map) == gs_map_get_tiling (map));
  g_assert_true (gs_box_equal (adopted->map->bounds, map->bounds));
}

static const GsTerrain *
terrain_named (const GsScenario *scenario, const char *name)
{
  const GsMap *map = scenario->map;

  return gs_palette_get (map->terrains, gs_palette_find_name (map->terrains, name));
}

static void
test_a_preset_keeps_own_terrains (void)
{
  g_autoptr (GsScenario) origin = gs_scenario_new ();
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  g_autoptr (GsScenario) preset = gs_scenario_new ();
  GsMap *map = scenario->map;
  GsTerrain red = *gs_palette_get (map->terrains, DIFFICULT);

  red.colour = 0xff0000;
  gs_palette_set (map->terrains, DIFFICULT, &red);
  gs_palette_set (map->terrains, ROAD, &(GsTerrain){ "Road", 0, GS_WHOLE (4) });
  gs_palette_add (map->terrains, &(GsTerrain){ "Lava", 0, GS_WHOLE (9) }, NULL);
  gs_palette_set (preset->map->terrains, DIFFICULT, &(GsTerrain){ "Difficult", 0, GS_WHOLE (7) });
  g_assert_cmpuint (gs_map_count_own_entries (map, origin->map), ==, 3);

  g_autoptr (GsScenario) adopted = gs_scenario_adopt_rules (scenario, origin, preset, NULL);
  g_autoptr (GsScenario) reset = gs_scenario_adopt_rules (adopted, NULL, preset, NULL);

  g_assert_cmphex (terrain_named (adopted, "Difficult")->colour, ==, 0xff0000);
  g_assert_true (terrain_named (adopted, "Difficult")->cost.numerator == 7);
  g_assert_true (terrain_named (adopted, "Road")->cost.numerator == 4);
  g_assert_true (terrain_named (adopted, "Lava")->cost.numerator == 9);
  g_assert_false (gs_scenario_follows_rules (adopted, preset));
  g_assert_true (terrain_named (reset, "Lava")->cost.numerator == 9);
  g_assert_true (gs_scenario_follows_rules (reset, preset));
}

static void
test_rows_up_moves_every_cell (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  g_autoptr (GsScenario) scenario = scenario_new ("grid=square");
  g_autoptr (GsLayer) mirrored = gs_layer_new ();

  for (GsCell cell = { 0, -2 }; cell.row <= 2; cell.row++)
    for (cell.column = -70; cell.column <= 70; cell.column++)
      {
        const guint16 terrain = (guint16) g_rand_int_range (random, cell.row > 0, 5);

        gs_layer_set (scenario->map->cells, cell, terrain);
        gs_layer_set (mirrored, (GsCell){ cell.column, -cell.row }, terrain);
      }
  scenario_set (scenario, "rows-up=true");
  g_assert_true (gs_layer_equal (scenario->map->cells, mirrored));
}

static void
test_a_drawing_follows_its_preset (void)
{
  g_autoptr (GsScenario) preset = gs_scenario_new ();
  g_autoptr (GsScenario) scenario = scenario_new ("bounds=9x9");
  GsMap *map = scenario->map;

  g_assert_false (gs_scenario_follows_rules (scenario, preset));

  gs_layer_set (map->cells, (GsCell){ 1, 1 }, ROAD);
  scenario_set (scenario, "coords=label");
  gs_palette_add (map->terrains, &(GsTerrain){ "Lava", 0, GS_WHOLE (9) }, NULL);
  g_assert_true (gs_scenario_follows_rules (scenario, preset));

  scenario_set (scenario, "movement=7");
  g_assert_false (gs_scenario_follows_rules (scenario, preset));

  scenario_set (scenario, "movement=6");
  gs_palette_set (map->terrains, ROAD, &(GsTerrain){ "Road", 0, GS_WHOLE (1) });
  g_assert_false (gs_scenario_follows_rules (scenario, preset));
}

static void
test_rows_up_keeps_a_stack (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("grid=square");
  GsCell ogre, roc;

  gs_places_add (scenario->map->places, &(GsPlace){ CELL (2, 2), "Ogre", "Foes", .size = 2 });
  gs_places_add (scenario->map->places,
                 &(GsPlace){ CELL (2, 2), "Roc", "Foes", .size = 2, .altitude = 6 });
  scenario_set (scenario, "rows-up=true");
  g_assert_cmpuint (gs_places_find (scenario->map->places, "Ogre", &ogre), ==, 1);
  g_assert_cmpuint (gs_places_find (scenario->map->places, "Roc", &roc), ==, 1);
  g_assert_true (gs_cell_equal (ogre, CELL (2, -3)));
  g_assert_true (gs_cell_equal (roc, ogre));
}

static void
test_tick_follows_a_covered_piece (void)
{
  g_autoptr (GsPlaces) before = gs_places_new ();
  GsOverlays overlays = { .places = gs_ticks_make ((const char *[]){ "Bat", NULL }) };

  gs_places_add (before, &(GsPlace){ CELL (0, 0), "Mira", "Party" });
  gs_places_add (before, &(GsPlace){ CELL (0, 0), "Bat", "Foes" });

  g_autoptr (GsPlaces) after = gs_places_copy (before);

  gs_places_put_at (after, 1, &(GsPlace){ CELL (0, 0), "Imp", "Foes" });
  gs_overlays_follow_names (&overlays, before, after);
  g_assert_cmpstr (overlays.places.names[0], ==, "Imp");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/editing/layer", test_layer_matches_an_array);
  add_on_every_grid ("/editing/fill", test_fill);
  add_on_every_grid ("/editing/open-fill", test_open_ground_is_not_filled);
  add_on_every_grid ("/editing/stroke", test_stroke_has_no_gaps);
  add_on_every_grid ("/editing/trace", test_traced_walls_enclose);
  g_test_add_func ("/editing/correcting-a-sheet", test_correcting_a_sheet_keeps_labels);
  g_test_add_func ("/editing/axial-is-kept", test_axial_is_kept);
  g_test_add_func ("/editing/resizing", test_resizing_renumbers_nothing);
  g_test_add_func ("/editing/preset", test_a_preset_keeps_the_paint);
  g_test_add_func ("/editing/own-terrains", test_a_preset_keeps_own_terrains);
  g_test_add_func ("/editing/rows-up", test_rows_up_moves_every_cell);
  g_test_add_func ("/editing/following-a-preset", test_a_drawing_follows_its_preset);
  g_test_add_func ("/editing/rows-up-keeps-a-stack", test_rows_up_keeps_a_stack);
  g_test_add_func ("/editing/tick-follows-a-covered-piece", test_tick_follows_a_covered_piece);
  return g_test_run ();
}
