/* Layers, brushes, and changes of grid. */
#include "core/brush.h"
#include "core/map-compare.h"
#include "core/regrid.h"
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
      g_autoptr (GsMap) map = map_new (options);
      const GsCell seed = random_cell_within (random, 7);

      map_set (map, "bounds=15x15@-7,-7");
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
assert_trip (const GsMap *map, const char *target, const int distance)
{
  assert_text (gs_map_cell_to_text (map, gs_map_get_target (map)), target);
  g_assert_cmpint (
      (int) gs_map_distance (map, gs_map_get_start (map), gs_map_get_target (map)).numerator, ==,
      distance);
}

static void
test_correcting_a_sheet_keeps_labels (void)
{
  g_autoptr (GsMap) map = map_new ("grid=hex-flat coords=label");

  gs_map_set_start (map, cell_of (map, "0101"));
  gs_map_set_target (map, cell_of (map, "0202"));
  assert_trip (map, "0202", 1);
  map_set (map, "stagger=even");
  assert_trip (map, "0202", 2);
  map_set (map, "rows-up=true");
  assert_trip (map, "0202", 1);
}

static void
test_axial_is_kept (void)
{
  g_autoptr (GsMap) map = gs_map_new ();

  gs_layer_set (map->cells, gs_map_get_target (map), ROAD);
  gs_places_set (map->places, gs_map_get_target (map), "Inn");
  gs_map_set_edge (map, gs_map_get_target (map), 2, WALL);
  map_set (map, "grid=hex-flat stagger=even");
  assert_trip (map, "4,-2", 4);
  assert_cell (cell_of (map, "Inn"), gs_map_get_target (map));
  g_assert_cmpint (gs_layer_get (map->cells, gs_map_get_target (map)), ==, ROAD);
  g_assert_cmpint (gs_map_get_edge (map, gs_map_get_target (map), 2), ==, WALL);
}

static void
test_resizing_renumbers_nothing (void)
{
  g_autoptr (GsMap) map = map_new ("grid=square bounds=10x10");
  const GsCell corner = { 9, 9 };

  gs_layer_set (map->cells, corner, ROAD);
  gs_map_set_target (map, corner);
  map_set (map, "bounds=5x5@2,2");
  assert_trip (map, "6,6", 4);
  map_set (map, "bounds=20x20@-5,-5");
  g_assert_cmpint (gs_layer_get (map->cells, corner), ==, ROAD);
}

static void
test_a_preset_keeps_the_paint (void)
{
  g_autoptr (GsMap) map = map_new ("grid=hex-flat bounds=9x9");
  g_autoptr (GsMap) preset = map_new ("movement=9");

  gs_layer_set (map->cells, (GsCell){ 1, 1 }, ROAD);
  gs_layer_set (map->cells, (GsCell){ 2, 2 }, DIFFICULT);
  gs_palette_set (preset->terrains, DIFFICULT, &(GsTerrain){ "Difficult", 0, GS_WHOLE (7) });
  gs_map_remove_terrain (preset, ROAD);

  g_autoptr (GsMap) adopted = gs_map_adopt_rules (map, preset, NULL);

  g_assert_cmpstr (gs_map_get_terrain (adopted, (GsCell){ 1, 1 })->name, ==, "Road");
  g_assert_true (gs_map_get_terrain (adopted, (GsCell){ 2, 2 })->cost.numerator == 7);
  g_assert_true (gs_map_same_movement (adopted, preset));
  g_assert_true (gs_map_get_tiling (adopted) == gs_map_get_tiling (map));
  g_assert_true (gs_box_equal (adopted->bounds, map->bounds));
}

static void
test_rows_up_moves_every_cell (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  g_autoptr (GsMap) map = map_new ("grid=square");
  g_autoptr (GsLayer) mirrored = gs_layer_new ();

  for (GsCell cell = { 0, -2 }; cell.row <= 2; cell.row++)
    for (cell.column = -70; cell.column <= 70; cell.column++)
      {
        const guint16 terrain = (guint16) g_rand_int_range (random, cell.row > 0, 5);

        gs_layer_set (map->cells, cell, terrain);
        gs_layer_set (mirrored, (GsCell){ cell.column, -cell.row }, terrain);
      }
  map_set (map, "rows-up=true");
  g_assert_true (gs_layer_equal (map->cells, mirrored));
}

static void
test_a_drawing_follows_its_preset (void)
{
  g_autoptr (GsMap) preset = gs_map_new ();
  g_autoptr (GsMap) map = map_new ("bounds=9x9");

  g_assert_false (gs_map_follows_rules (map, preset));

  gs_layer_set (map->cells, (GsCell){ 1, 1 }, ROAD);
  map_set (map, "coords=label");
  gs_palette_add (map->terrains, &(GsTerrain){ "Lava", 0, GS_WHOLE (9) }, NULL);
  g_assert_true (gs_map_follows_rules (map, preset));

  map_set (map, "movement=7");
  g_assert_false (gs_map_follows_rules (map, preset));

  map_set (map, "movement=6");
  gs_palette_set (map->terrains, ROAD, &(GsTerrain){ "Road", 0, GS_WHOLE (1) });
  g_assert_false (gs_map_follows_rules (map, preset));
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
  g_test_add_func ("/editing/rows-up", test_rows_up_moves_every_cell);
  g_test_add_func ("/editing/following-a-preset", test_a_drawing_follows_its_preset);
  return g_test_run ();
}
