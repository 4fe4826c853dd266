/* The contract that every tiling keeps. */
#include "core/base/error.h"
#include "maps.h"
#include "paint/base/viewport.h"

#include <math.h>

#define SEED 20
#define ROUNDS 500

static GsCell
near_or_far_cell (const GsMap *map, GRand *random)
{
  return gs_map_clamp (map,
                       random_cell_within (random, g_rand_boolean (random) ? 20 : GS_MAX_STEPS));
}

static void
test_neighbours (gconstpointer options)
{
  g_autoptr (GsMap) map = map_new (options);
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  const GsTiling *tiling = gs_map_get_tiling (map);

  for (int i = 0; i < ROUNDS; i++)
    {
      const GsCell cell = near_or_far_cell (map, random);
      const int side = i % tiling->n_sides;
      const GsCell other = tiling->neighbour (tiling, cell, side);
      const int back = gs_tiling_side_toward (tiling, other, cell);

      g_assert_cmpint (back, >=, 0);
      g_assert_cmpfloat_with_epsilon (
          gs_amount_to_double (gs_straight_distance (tiling, cell, other)), 1, 1e-12);
      for (int end = 0; end < 2; end++)
        {
          const GsLatticePoint ours = tiling->corner (tiling, cell, side + end);
          const GsLatticePoint theirs = tiling->corner (tiling, other, back + 1 - end);

          g_assert_cmpmem (&ours, sizeof ours, &theirs, sizeof theirs);
        }
    }
}

static void
test_distance_is_breadth_first (gconstpointer options)
{
  g_autoptr (GsMap) map = map_new (options);
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  const GsTiling *tiling = gs_map_get_tiling (map);

  for (int round = 0; round < 8; round++)
    {
      const GsCell origin = near_or_far_cell (map, random);
      g_autoptr (GsLayer) depths = gs_layer_new ();
      g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (GsCell));

      g_array_append_val (queue, origin);
      gs_layer_set (depths, origin, 1);
      for (guint i = 0; i < ROUNDS; i++)
        {
          const GsCell cell = g_array_index (queue, GsCell, i);
          const guint16 depth = gs_layer_get (depths, cell);

          g_assert_cmpint (tiling->sides_between (tiling, origin, cell), ==, depth - 1);
          for (int side = 0; side < tiling->n_sides; side++)
            {
              const GsCell next = tiling->neighbour (tiling, cell, side);

              if (gs_layer_get (depths, next) != 0)
                continue;
              gs_layer_set (depths, next, depth + 1);
              g_array_append_val (queue, next);
            }
        }
    }
}

/* A pixel just inside each corner picks the cell, at any zoom and any distance from the origin. */
static void
test_picking (gconstpointer options)
{
  g_autoptr (GsMap) map = map_new (options);
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  const GsTiling *tiling = gs_map_get_tiling (map);

  for (int i = 0; i < ROUNDS; i++)
    {
      const GsCell cell = near_or_far_cell (map, random);
      const GsPoint centre = gs_tiling_centre_point (tiling, cell);
      const GsPoint corner = gs_tiling_corner_point (tiling, cell, i);
      const GsPoint inside = { corner.x + (centre.x - corner.x) * 0.001,
                               corner.y + (centre.y - corner.y) * 0.001 };
      const GsViewport viewport = { corner, pow (10, g_rand_double_range (random, -2, 2.6)), 801,
                                    600 };
      const GsPoint pixel = gs_viewport_point_to_pixel (&viewport, inside);

      assert_cell (gs_tiling_pick (tiling, centre), cell);
      assert_cell (gs_tiling_pick (tiling, gs_viewport_pixel_to_point (&viewport, pixel)), cell);
      g_assert_true (gs_box_contains (gs_viewport_cover (&viewport, tiling), cell));
    }
}

static void
test_notations_round_trip (gconstpointer options)
{
  g_autoptr (GsMap) map = map_new (options);
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (int i = 0; i < 10 * ROUNDS; i++)
    {
      const GsCell cell = i % 3 ? near_or_far_cell (map, random) : random_cell_within (random, 400);

      map->notation = g_rand_int_range (random, 0, GS_N_NOTATIONS);
      map->labels = g_rand_int_range (random, 0, 3);
      map->row_first = g_rand_boolean (random);
      map->rows_up = g_rand_boolean (random);

      g_autofree char *plain = gs_map_cell_to_text (map, cell);
      g_autofree char *shown = gs_map_cell_to_display (map, cell);

      assert_cell (cell_of (map, plain), cell);
      assert_cell (cell_of (map, shown), cell);
    }
}

static void
test_distance_ceil (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  const GsTiling *tiling = gs_tiling_get (GS_GRID_SQUARE, GS_STAGGER_ODD);

  for (int i = 0; i < ROUNDS; i++)
    {
      const GsDiagonals rule = i % (GS_DIAGONALS_NONE + 1);
      const GsCell a = random_cell_within (random, i % 2 ? 9 : GS_MAX_STEPS);
      const GsCell b = random_cell_within (random, 9);

      g_assert_cmpint (gs_distance_ceil (tiling, rule, a, b), ==,
                       (gint64) gs_amount_ceil (gs_distance (tiling, rule, a, b)));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_on_every_grid ("/tiling/neighbours", test_neighbours);
  add_on_every_grid ("/tiling/breadth-first", test_distance_is_breadth_first);
  add_on_every_grid ("/tiling/picking", test_picking);
  add_on_every_grid ("/tiling/notations", test_notations_round_trip);
  g_test_add_func ("/tiling/distance-ceil", test_distance_ceil);
  return g_test_run ();
}
