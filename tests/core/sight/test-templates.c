#include "core/sight/area.h"
#include "core/sight/tracer.h"
#include "maps.h"

#include <math.h>

#define CORNERS "grid=square diagonals=alternating area-rule=corners"
#define COVERAGE "grid=square area-rule=coverage"

/* Straight and diagonal by turns. */
static const GsCell directions[] = { { 1, 0 },  { 1, 1 },   { 0, 1 },  { -1, 1 },
                                     { -1, 0 }, { -1, -1 }, { 0, -1 }, { 1, -1 } };

static GsLayer *
find_cells (const GsScenario *scenario, GsArea area)
{
  g_autoptr (GError) error = NULL;
  GsLayer *cells = gs_area_find_cells (scenario->map, scenario->stops, &area, NULL, &error);

  g_assert_no_error (error);
  return cells;
}

static gint64
count_cells (const GsScenario *scenario, GsAreaShape shape, int size)
{
  g_autoptr (GsLayer) cells = find_cells (scenario, (GsArea){ shape, GS_WHOLE (size) });

  return gs_layer_count (cells);
}

static void
assert_extent (const GsScenario *scenario, GsArea area, GsBox expected)
{
  g_autoptr (GsLayer) cells = find_cells (scenario, area);

  g_assert_true (gs_box_equal (gs_layer_get_extent (cells), expected));
}

static void
test_games_counts (void)
{
  static const int sizes[] = { 1, 2, 3, 4, 6, 12 };
  static const struct
  {
    const char *options;
    GsAreaShape shape;
    int first_direction;
    int counts[G_N_ELEMENTS (sizes)]; /* 0 where the game gives none */
  } rows[] = {
    { CORNERS, GS_AREA_BURST, 0, { 4, 12, 24, 44, 96, 384 } },
    { CORNERS, GS_AREA_CONE, 1, { 0, 0, 6, 0, 24, 96 } },
    { CORNERS, GS_AREA_CONE, 0, { 0, 0, 7, 0, 28, 104 } },
    { CORNERS, GS_AREA_EMANATION, 0, { 9, 21 } },
    { COVERAGE, GS_AREA_BURST, 0, { 4, 12, 32, 52, 112 } },
    { COVERAGE, GS_AREA_CONE, 0, { 0, 0, 5, 0, 18 } },
    { COVERAGE, GS_AREA_EMANATION, 0, { 9, 25 } },
    { COVERAGE, GS_AREA_BLOCK, 0, { 1, 4, 9, 16, 36, 144 } },
    { "grid=triangle area-rule=corners", GS_AREA_BLOCK, 0, { 1, 4, 9, 16 } },
    { "grid=hex-flat area-rule=coverage", GS_AREA_BURST, 0, { 7, 19, 37 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    for (int way = rows[i].first_direction; way < 8; way += 2)
      for (int far = 1; far <= 9; far += 8)
        {
          g_autoptr (GsScenario) scenario = scenario_new (rows[i].options);

          scenario_set_stops (
              scenario, CELL (-3, 2),
              CELL (-3 + far * directions[way].column, 2 + far * directions[way].row));
          for (gsize j = 0; j < G_N_ELEMENTS (sizes); j++)
            if (rows[i].counts[j] > 0)
              g_assert_cmpint (count_cells (scenario, rows[i].shape, sizes[j]), ==,
                               rows[i].counts[j]);
        }
}

static void
assert_cone_rows (const GsScenario *scenario, int size, const int *widths)
{
  g_autoptr (GsLayer) cells = find_cells (scenario, (GsArea){ GS_AREA_CONE, GS_WHOLE (size) });

  for (int column = 1; column <= size; column++)
    {
      int width = 0;

      for (int row = -size; row <= size; row++)
        width += gs_layer_get (cells, CELL (column, row));
      g_assert_cmpint (width, ==, widths[column - 1]);
    }
}

static void
test_placing (void)
{
  g_autoptr (GsScenario) scenario = scenario_new (CORNERS);
  GsArea burst = { GS_AREA_BURST, GS_WHOLE (1) };
  GsArea block = { GS_AREA_BLOCK, GS_WHOLE (3) };
  GsArea cone = { GS_AREA_CONE, GS_WHOLE (6), 60 };

  scenario_set_stops (scenario, CELL (0, 0), CELL (9, 0));
  assert_cone_rows (scenario, 3, (int[]){ 1, 3, 3 });
  assert_cone_rows (scenario, 6, (int[]){ 2, 4, 6, 8, 6, 2 });
  assert_extent (scenario, burst, (GsBox){ { -1, -1 }, { 0, 0 } });
  assert_extent (scenario, block, (GsBox){ { -1, -1 }, { 1, 1 } });
  assert_extent (scenario, cone, (GsBox){ { 1, -4 }, { 6, 3 } });

  /* A straight cone takes the corner on the side of its target. */
  scenario_set_stops (scenario, CELL (0, 0), CELL (9, 1));
  assert_extent (scenario, cone, (GsBox){ { 1, -3 }, { 6, 4 } });

  burst.place = block.place = cone.place = GS_AREA_ON_CELL;
  burst.own = block.own = cone.own =
      (GsAreaPlacement){ TRUE, { 20, 30 }, 0, GS_CORNER_TOP_RIGHT, TRUE, { 15, 25 } };
  block.size = GS_WHOLE (4);
  assert_extent (scenario, burst, (GsBox){ { 20, 29 }, { 21, 30 } });
  assert_extent (scenario, block, (GsBox){ { 19, 28 }, { 22, 31 } });
  assert_extent (scenario, cone, (GsBox){ { 14, 24 }, { 19, 29 } });

  const GsAreaPose pose = gs_area_get_pose (&burst, scenario->map, scenario->stops);

  g_assert_cmpfloat (gs_point_distance (pose.origin, (GsPoint){ 20.5, 29.5 }), ==, 0);
}

/* The plain reading of coverage: tries a raster of points in the square. */
static double
sample_coverage (const GsArea *area, const GsAreaPose *pose, GsCell cell)
{
  const double size = gs_amount_to_double (area->size);
  const double angle = atan2 ((double) pose->heading.y, (double) pose->heading.x);
  const GsPoint way = { cos (angle), sin (angle) };
  int inside = 0;

  for (int row = 0; row < 20; row++)
    for (int column = 0; column < 20; column++)
      {
        const double x = (double) cell.column - pose->origin.x + (column - 9.5) / 20;
        const double y = (double) cell.row - pose->origin.y + (row - 9.5) / 20;
        const double ahead = x * way.x + y * way.y;

        inside += area->shape == GS_AREA_BURST
                      ? x * x + y * y <= size * size
                      : ahead <= size && 2 * fabs (y * way.x - x * way.y) <= ahead;
      }
  return inside / 400.0;
}

static void
test_coverage_by_sampling (void)
{
  for (guint32 seed = 0; seed < count_cases (20); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (GsScenario) scenario = scenario_new (COVERAGE);
      const GsArea area = { seed % 3 == 0 ? GS_AREA_BURST : GS_AREA_CONE,
                            gs_amount_new (g_rand_int_range (rand, 0, 100), 4), 60 };
      const GsBox around = { { -30, -30 }, { 30, 30 } };

      scenario_set_stops (scenario, CELL (0, 0), random_cell_within (rand, 99));

      g_autoptr (GsLayer) cells = find_cells (scenario, area);
      const GsAreaPose pose = gs_area_get_pose (&area, scenario->map, scenario->stops);

      for (gint64 i = 0; i < gs_box_count (around); i++)
        {
          const double share = sample_coverage (&area, &pose, box_get_cell (around, i));

          if (fabs (share - 0.5) > 0.05)
            g_assert_cmpint (gs_layer_get (cells, box_get_cell (around, i)), ==, share > 0.5);
        }
    }
}

static guint16
add_terrain (GsMap *map, GsTerrain terrain)
{
  terrain.cost = GS_WHOLE (1);
  return gs_palette_add (map->terrains, &terrain, NULL);
}

static void
test_what_is_solid (void)
{
  g_autoptr (GsScenario) scenario = scenario_new (CORNERS " cut-by-walls=true");
  GsMap *map = scenario->map;
  const GsBox column = { { 1, -9 }, { 1, 9 } };

  scenario_set_stops (scenario, CELL (0, 0), CELL (5, 5));
  map_fill (map, column, add_terrain (map, (GsTerrain){ "Fog", .blocks_sight = TRUE }));
  g_assert_cmpint (count_cells (scenario, GS_AREA_BURST, 4), ==, 44);
  map_fill (map, column, add_terrain (map, (GsTerrain){ "Pit", .blocks_movement = TRUE }));
  g_assert_cmpint (count_cells (scenario, GS_AREA_BURST, 4), ==, 44);

  /* A pillar that only touches the origin takes nothing from a cone that leads past it. */
  map_fill (map, column, CLEAR);
  gs_layer_set (map->cells, CELL (1, 0), BLOCKED);
  g_assert_cmpint (count_cells (scenario, GS_AREA_CONE, 6), ==, 24);

  /* A wall through the origin leaves the half on the side of the area's own cell. */
  gs_layer_set (map->cells, CELL (1, 0), CLEAR);
  for (int row = -9; row <= 9; row++)
    gs_map_set_edge (map, CELL (-1, row), 0, WINDOW);
  g_assert_cmpint (count_cells (scenario, GS_AREA_BURST, 4), ==, 22);
  assert_extent (scenario, (GsArea){ GS_AREA_BURST, GS_WHOLE (4) }, (GsBox){ { 0, -4 }, { 3, 3 } });
  scenario_set_stops (scenario, CELL (0, 0), CELL (-5, 0));
  g_assert_cmpint (count_cells (scenario, GS_AREA_CONE, 3), ==, 0);
}

static gboolean
is_cut_off (GsTracer *tracer, GsSpot from, GsCell to)
{
  return gs_tracer_judge (tracer, from, gs_spot_at_centre (tracer->tiling, to), NULL)
         == GS_SIGHT_BLOCKED;
}

/* One line for each cell, which starts into the cell that lies a hair from the origin. */
static gboolean
is_behind_solid (const GsMap *map, const GsAreaPose *pose, GsCell cell)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsCell first = gs_tiling_pick (
      tiling, gs_point_between (pose->origin, gs_tiling_centre_point (tiling, cell), 1e-6));
  GsTracer tracer;

  gs_tracer_init (&tracer, map, GS_OBSTACLES_SOLID);
  return is_cut_off (&tracer, gs_spot_at_centre (tiling, pose->cell), first)
         || is_cut_off (&tracer, (GsSpot){ first, gs_lattice_refine (pose->point) }, cell)
         || (!gs_cell_equal (first, pose->cell) && !gs_cell_equal (first, cell)
             && gs_terrain_is_solid (gs_map_get_terrain (map, first)));
}

static void
test_walls_cell_by_cell (void)
{
  for (guint32 seed = 0; seed < count_cases (300); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (GsScenario) scenario = scenario_new_random (rand);
      GsMap *map = scenario->map;
      const GsBox box = random_box (rand, 24);
      const GsArea area = { seed % (GS_AREA_BLOCK + 1), GS_WHOLE (g_rand_int_range (rand, 0, 14)),
                            90,
                            .own = { .corner = g_rand_int_range (rand, 0, 4), TRUE, { 999, 0 } } };

      map->area_rule = g_rand_int_range (rand, 0, GS_AREA_RULE_COVERAGE + 1);
      map->bounds = g_rand_boolean (rand) ? box : GS_BOX_EMPTY;
      map_paint_random (map, rand, gs_box_grow (box, 1));
      gs_stops_set_start (scenario->stops, random_cell (rand, box));

      const GsAreaPose pose = gs_area_get_pose (&area, map, scenario->stops);
      const GsBox around = gs_box_grow ((GsBox){ pose.cell, pose.cell }, 16);
      g_autoptr (GsLayer) whole = find_cells (scenario, area);

      map->walls_cut_areas = TRUE;

      g_autoptr (GsLayer) cut = find_cells (scenario, area);

      for (gint64 i = 0; i < gs_box_count (around); i++)
        {
          const GsCell cell = box_get_cell (around, i);

          g_assert_cmpint (gs_layer_get (cut, cell), ==,
                           gs_layer_get (whole, cell) && !is_behind_solid (map, &pose, cell));
        }
    }
}

/* From corner to corner along a wall, each moved a thousandth into its own square. */
static void
test_line_between_corners (void)
{
  g_autoptr (GsMap) map = map_new ("grid=square");
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsSpot from = gs_spot_at_corner (tiling, CELL (0, 0), 1);
  const GsSpot above = gs_spot_at_corner (tiling, CELL (4, 0), 2);
  const GsSpot below = gs_spot_at_corner (tiling, CELL (4, 1), 3);
  GsTracer tracer;

  for (int column = 0; column <= 4; column++)
    gs_map_set_edge (map, CELL (column, 0), 1, WALL);
  gs_tracer_init (&tracer, map, GS_OBSTACLES_SOLID);
  g_assert_cmpint (gs_tracer_judge (&tracer, from, above, NULL), ==, GS_SIGHT_CLEAR);
  g_assert_cmpint (gs_tracer_judge (&tracer, from, below, NULL), ==, GS_SIGHT_BLOCKED);
}

static void
test_huge_sizes (void)
{
  for (int i = 0; i < 2; i++)
    for (GsAreaShape shape = GS_AREA_BURST; shape <= GS_AREA_BLOCK; shape++)
      {
        g_autoptr (GsScenario) scenario = scenario_new (i == 0 ? CORNERS : COVERAGE);
        const GsArea area = { shape, GS_WHOLE (GS_MAX_STEPS), 60 };
        g_autoptr (GError) error = NULL;

        g_assert_null (gs_area_find_cells (scenario->map, scenario->stops, &area, NULL, &error));
        g_assert_error (error, GS_ERROR, GS_ERROR_LIMIT);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/templates/games-counts", test_games_counts);
  g_test_add_func ("/templates/placing", test_placing);
  g_test_add_func ("/templates/coverage-by-sampling", test_coverage_by_sampling);
  g_test_add_func ("/templates/what-is-solid", test_what_is_solid);
  g_test_add_func ("/templates/walls-cell-by-cell", test_walls_cell_by_cell);
  g_test_add_func ("/templates/line-between-corners", test_line_between_corners);
  g_test_add_func ("/templates/huge-sizes", test_huge_sizes);
  return g_test_run ();
}
