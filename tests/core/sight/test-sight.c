#include "maps.h"
#include "plain-sight.h"

#include <math.h>

static GsMap *
make_scenery (GRand *rand, GsBox box)
{
  g_autoptr (GsScenario) scenario = scenario_new_random (rand);
  GsMap *map = gs_map_copy (scenario->map);

  if (g_rand_int_range (rand, 0, 3) > 0)
    map->bounds = box;
  if (g_rand_int_range (rand, 0, 5) == 0)
    {
      map->ground = BLOCKED;
      for (gint64 i = 0; i < gs_box_count (box); i++)
        gs_layer_set (map->cells, box_get_cell (box, i),
                      g_rand_int_range (rand, 0, 5) > 0 ? CLEAR : 0);
    }
  map_paint_random (map, rand, gs_box_grow (box, 1));
  return map;
}

static void
test_every_pair (void)
{
  for (guint32 seed = 0; seed < count_cases (80); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      const GsBox box = random_box (rand, 8);
      g_autoptr (GsMap) map = make_scenery (rand, box);

      assert_every_pair (map, box);
    }
}

/* Across several chunks, and with the eye outside the view. */
static void
test_wide_shading (void)
{
  for (guint32 seed = 0; seed < count_cases (60); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      const GsBox box = random_box (rand, 90);
      const GsBox view = random_box (rand, 60);
      const GsCell from = random_cell (rand, box);
      g_autoptr (GsMap) map = make_scenery (rand, box);
      g_autoptr (GsLayer) hidden = gs_sight_find_hidden (map, from, view, NULL, NULL);

      for (gint64 i = 0; i < gs_box_count (view); i++)
        {
          const GsCell to = box_get_cell (view, i);

          g_assert_cmpint (gs_layer_get (hidden, to), ==,
                           gs_map_contains (map, to)
                               && !gs_sight_counts_as_seen (map, judge_sight (map, from, to)));
        }
    }
}

static void
test_crossed_cells (void)
{
  const GsCell expected[] = {
    { 0, 0 }, { 1, 0 }, { 0, 1 }, { 1, 1 }, { 2, 2 }, { 1, 2 }, { 2, 3 }
  };
  g_autoptr (GsMap) flat = map_new ("grid=hex-flat stagger=odd");
  g_autoptr (GsSight) along_edges = gs_sight_new (flat, CELL (0, 0), CELL (2, 3), NULL, NULL);

  g_assert_cmpmem (along_edges->crossed->data, along_edges->crossed->len * sizeof (GsCell),
                   expected, sizeof expected);

  g_autoptr (GsMap) pointy = gs_map_new ();
  const GsCell to = gs_axial_to_cell (gs_map_get_tiling (pointy), (GsAxial){ 3, 1 });
  g_autoptr (GsSight) across = gs_sight_new (pointy, CELL (0, 0), to, NULL, NULL);

  g_assert_cmpuint (across->crossed->len, ==, 6);
}

static void
test_border (void)
{
  g_autoptr (GsMap) map = map_new ("grid=hex-flat stagger=odd");

  gs_layer_set (map->cells, CELL (1, 0), BLOCKED);
  g_assert_cmpint (judge_sight (map, CELL (0, 0), CELL (2, 0)), ==, GS_SIGHT_GRAZING);

  map->bounds = (GsBox){ { 0, 0 }, { 4, 4 } };
  g_assert_cmpint (judge_sight (map, CELL (0, 0), CELL (2, 0)), ==, GS_SIGHT_BLOCKED);

  gs_layer_set (map->cells, CELL (1, 0), 0);
  gs_layer_set (map->cells, CELL (1, -1), BLOCKED);
  g_assert_cmpint (judge_sight (map, CELL (0, 0), CELL (2, 0)), ==, GS_SIGHT_CLEAR);
  g_assert_false (gs_map_blocks_sight (map));
}

static void
test_first_blocker (void)
{
  g_autoptr (GsMap) map = map_new ("grid=square");

  gs_map_set_edge (map, CELL (0, 0), 0, WINDOW);
  g_assert_false (gs_map_blocks_sight (map));
  gs_layer_set (map->cells, CELL (2, 1), BLOCKED);
  gs_layer_set (map->cells, CELL (3, 3), BLOCKED);
  gs_map_set_edge (map, CELL (2, 2), 1, WALL);
  g_assert_true (gs_map_blocks_sight (map));

  g_autoptr (GsSight) sight = gs_sight_new (map, CELL (0, 0), CELL (5, 5), NULL, NULL);

  assert_cell (sight->rays[0].cell, CELL (2, 1));
  g_assert_cmpint (sight->rays[0].side, ==, -1);
  g_assert_cmpfloat_with_epsilon (hypot (sight->rays[0].at.x - 1.5, sight->rays[0].at.y - 1.5), 0,
                                  1e-9);
  assert_cell (sight->rays[1].cell, CELL (2, 2));
  g_assert_cmpint (sight->rays[1].side, ==, 1);
  g_assert_cmpfloat_with_epsilon (hypot (sight->rays[1].at.x - 2.5, sight->rays[1].at.y - 2.5), 0,
                                  1e-9);
}

static void
test_far_eye (void)
{
  g_autoptr (GsMap) map = map_new ("grid=square");
  const GsCell eye = { -GS_MAX_STEPS / 2, 0 };

  gs_layer_set (map->cells, CELL (GS_MAX_STEPS / 2, 0), BLOCKED);

  const GsBox view = { { GS_MAX_STEPS / 2 - 9, -9 }, { GS_MAX_STEPS / 2 + 9, 9 } };
  g_autoptr (GsLayer) hidden = gs_sight_find_hidden (map, eye, view, NULL, NULL);

  g_assert_true (
      gs_box_equal (gs_layer_get_extent (hidden),
                    (GsBox){ { GS_MAX_STEPS / 2 + 1, 0 }, { GS_MAX_STEPS / 2 + 9, 0 } }));
}

static void
test_refusals (void)
{
  g_autoptr (GsMap) map = map_new ("grid=square");
  g_autoptr (GError) error = NULL;
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  gs_layer_set (map->cells, CELL (1, 0), BLOCKED);
  g_assert_null (gs_sight_new (map, CELL (0, 0), CELL (GS_MAX_CELLS, 0), NULL, &error));
  g_assert_error (error, GS_ERROR, GS_ERROR_LIMIT);
  g_clear_error (&error);
  g_assert_null (
      gs_sight_find_hidden (map, CELL (0, 0), (GsBox){ { 0, 0 }, { 4096, 4095 } }, NULL, &error));
  g_assert_error (error, GS_ERROR, GS_ERROR_LIMIT);
  g_clear_error (&error);

  g_cancellable_cancel (cancellable);
  g_assert_null (gs_sight_new (map, CELL (0, 0), CELL (9, 0), cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_clear_error (&error);
  g_assert_null (
      gs_sight_find_hidden (map, CELL (0, 0), (GsBox){ { 0, 0 }, { 9, 9 } }, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sight/every-pair", test_every_pair);
  g_test_add_func ("/sight/wide-shading", test_wide_shading);
  g_test_add_func ("/sight/crossed-cells", test_crossed_cells);
  g_test_add_func ("/sight/border", test_border);
  g_test_add_func ("/sight/first-blocker", test_first_blocker);
  g_test_add_func ("/sight/far-eye", test_far_eye);
  g_test_add_func ("/sight/refusals", test_refusals);
  return g_test_run ();
}
