/* Height in distance and in areas, against every pair of cubes. */
#include "core/answer/range.h"
#include "core/sight/area.h"
#include "maps.h"
#include "plain-cover.h"

static const GsBox field = { { -4, -4 }, { 5, 5 } };

static GsScenario *
make_sky (const char *grid, GRand *rand)
{
  GsScenario *scenario = scenario_new (grid);
  GsMap *map = scenario->map;

  map->diagonals = g_rand_int_range (rand, 0, GS_DIAGONALS_NONE + 1);
  map->height_distance = g_rand_int_range (rand, 0, GS_HEIGHT_DISTANCE_DIAGONAL + 1);
  map->area_rule = g_rand_int_range (rand, 0, GS_AREA_RULE_COVERAGE + 1);
  map->level_size = GS_WHOLE (g_rand_boolean (rand) ? 5 : 10);
  for (int i = 0; i < 20; i++)
    {
      const char name[] = { (char) ('A' + i), '\0' };
      GsPlace piece = { random_cell (rand, field), name, "Team" };

      piece.size = i < 4 ? i + 1 : 1;
      piece.altitude = g_rand_int_range (rand, 0, 8);
      gs_map_add_place (map, &piece, NULL); /* One that does not fit is refused. */
      gs_map_set_level (map, random_cell (rand, field), g_rand_int_range (rand, -1, 3));
    }
  return scenario;
}

typedef struct
{
  GsCell cell;
  double bottom;
} Cube;

/* Of @piece, or without one the cube on the ground of @cell. */
static GArray *
list_cubes (const GsMap *map, const GsPlace *piece, GsCell cell)
{
  const GsPlace own = piece != NULL ? *piece : (GsPlace){ cell, .size = 1 };
  const GsFootprint body = gs_footprint_make (gs_map_get_tiling (map), own.cell, own.size);
  GArray *cubes = g_array_new (FALSE, FALSE, sizeof (Cube));

  for (guint i = 0; i < body.count; i++)
    for (int up = own.altitude; up < own.altitude + own.size; up++)
      {
        const Cube cube = { body.cells[i], find_ground_plainly (map, body.cells[i]) + up };

        g_array_append_val (cubes, cube);
      }
  return cubes;
}

static double
join (const GsMap *map, GsCell from, GsCell to, double upright)
{
  const double flat = gs_amount_to_double (gs_map_distance (map, from, to));
  const double by_rule[] = { flat, fmax (flat, upright), flat + upright,
                             fmax (flat, upright) + floor (fmin (flat, upright) / 2) };

  return by_rule[map->height_distance];
}

static double
measure_to_cube (const GsMap *map, const GArray *from, Cube to)
{
  double least = INFINITY;

  for (guint i = 0; i < from->len; i++)
    {
      const Cube cube = g_array_index (from, Cube, i);

      least = fmin (least, join (map, cube.cell, to.cell, floor (fabs (cube.bottom - to.bottom))));
    }
  return least;
}

static void
test_distance (gconstpointer grid)
{
  for (guint32 seed = 0; seed < count_cases (30); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (GsScenario) scenario = make_sky (grid, rand);
      GsMap *map = scenario->map;

      map->level_size = GS_WHOLE (seed % 2 == 0 ? 5 : 8);
      for (int i = 0; i < 30; i++)
        {
          const GsCell start = random_cell (rand, field);
          const GsCell target = i < 10 ? start : random_cell (rand, field);
          g_autoptr (GArray) from = list_cubes (map, gs_map_find_piece (map, start), start);
          g_autoptr (GArray) to = list_cubes (map, gs_map_find_target (map, start, target), target);
          double least = INFINITY;

          for (guint j = 0; j < to->len; j++)
            least = fmin (least, measure_to_cube (map, from, g_array_index (to, Cube, j)));
          g_assert_cmpfloat_with_epsilon (
              gs_amount_to_double (gs_map_measure_gap (map, start, target).distance), least, 1e-9);
        }
    }
}

/* Whether the point @up above @offset is within @angle of the aim. */
static gboolean
is_in_angle (const GsAreaPose *pose, GsPoint offset, double up, double angle)
{
  const GsPoint aim = gs_point_subtract (pose->aim, pose->origin);

  return gs_point_dot (aim, offset) / hypot (aim.x, aim.y)
         >= cos (angle) * sqrt (gs_point_dot (offset, offset) + up * up) - 1e-9;
}

/* Of a @cube over one of the area's cells. @source has the cubes that it spreads from. */
static gboolean
holds (const GsMap *map, const GsArea *area, const GsAreaPose *pose, const GArray *source,
       Cube cube)
{
  const GsAreaRule rule = gs_map_get_area_rule (map);
  const double size = gs_amount_to_double (area->size);
  const double rise = cube.bottom - g_array_index (source, Cube, 0).bottom;
  const GsPoint offset =
      gs_point_subtract (gs_tiling_centre_point (gs_map_get_tiling (map), cube.cell), pose->origin);
  const gboolean is_cone = area->shape == GS_AREA_CONE;

  if (map->height_distance == GS_HEIGHT_DISTANCE_IGNORED)
    return TRUE;
  if (area->shape == GS_AREA_LINE)
    return rise == 0;
  if (area->shape == GS_AREA_BLOCK)
    return fabs (rise + ((int) size % 2 == 0 ? 0.5 : 0)) < floor (size) / 2;
  if (rule == GS_AREA_RULE_CENTRES || area->shape == GS_AREA_EMANATION)
    return measure_to_cube (map, source, cube) <= size
           && (!is_cone || is_in_angle (pose, offset, rise, area->angle * G_PI / 360));

  const double up = fabs (rise + 0.5);
  const GsCell far = { (gint64) (fabs (offset.x) + 0.5), (gint64) (fabs (offset.y) + 0.5) };

  if (up < 1)
    return TRUE;
  if (rule == GS_AREA_RULE_CORNERS)
    return join (map, CELL (0, 0), far, up + 0.5) <= size
           && (!is_cone || is_in_angle (pose, offset, up, G_PI_4));
  return is_cone ? is_in_angle (pose, offset, up, atan (0.5))
                 : gs_point_dot (offset, offset) + up * up <= size * size;
}

static GArray *
list_source (const GsMap *map, const GsArea *area, GsCell cell)
{
  const GsPlace *piece = area->shape == GS_AREA_EMANATION ? gs_map_find_piece (map, cell) : NULL;
  GsPlace source = piece != NULL ? *piece : (GsPlace){ cell, .size = 1 };

  if (area->altitude > 0)
    source.altitude = area->altitude;
  return list_cubes (map, &source, cell);
}

static void
test_areas (gconstpointer grid)
{
  guint counts[GS_AREA_CAUGHT + 1] = { 0 };

  for (guint32 seed = 0; seed < count_cases (400); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (GsScenario) scenario = make_sky (grid, rand);
      const GsMap *map = scenario->map;
      GsArea area = { seed % (GS_AREA_BLOCK + 1), gs_amount_new (g_rand_int_range (rand, 0, 16), 2),
                      90 };

      area.altitude = MAX (0, (int) (seed % 11) - 5);
      scenario_set_stops (scenario, random_cell (rand, field), CELL (9, seed % 7));

      const GsAreaPose pose = gs_area_get_pose (&area, map, scenario->stops);
      g_autoptr (GArray) source = list_source (map, &area, pose.cell);
      g_autoptr (GsLayer) cells = gs_area_find_cells (map, scenario->stops, &area, NULL, NULL);

      for (GsAreaFate fate = GS_AREA_BESIDE; fate <= GS_AREA_CAUGHT; fate++)
        {
          g_autoptr (GArray) pieces = gs_area_list_pieces (map, &area, &pose, cells, fate);

          for (guint i = 0; i < pieces->len; i++)
            {
              g_autoptr (GArray) cubes =
                  list_cubes (map, &g_array_index (pieces, GsPlace, i), pose.cell);
              gboolean is_caught = FALSE;

              for (const Cube *cube = (Cube *) cubes->data;
                   cube < (Cube *) cubes->data + cubes->len; cube++)
                is_caught |= gs_layer_get (cells, cube->cell) != 0
                             && holds (map, &area, &pose, source, *cube);
              g_assert_cmpint (is_caught, ==, fate == GS_AREA_CAUGHT);
            }
          counts[fate] += pieces->len;
        }
    }
  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    g_assert_cmpuint (counts[i], >, 0);
}

/* A hedge two cells east of a guard, who has a bat high overhead. */
static GsScenario *
make_garden (void)
{
  GsScenario *scenario = scenario_new ("grid=square bounds=6x1@0,0 height-distance=longer");
  GsMap *map = scenario->map;
  const GsTerrain hedge = { "Hedge", 0, { 1, 1 }, .blocks_sight = TRUE, .height = 2 };

  gs_layer_set (map->cells, CELL (2, 0), gs_palette_add (map->terrains, &hedge, NULL));
  g_assert_true (
      gs_map_add_place (map, &(GsPlace){ CELL (0, 0), "Guard", "Red", .size = 1 }, NULL));
  g_assert_true (gs_map_add_place (
      map, &(GsPlace){ CELL (0, 0), "Bat", "Blue", .size = 1, .altitude = 20 }, NULL));
  return scenario;
}

static void
test_cut_by_sight_of_target (void)
{
  g_autoptr (GsScenario) scenario = make_garden ();
  GsArea area = { .shape = GS_AREA_EMANATION, .size = GS_WHOLE (5), .is_cut_by_sight = TRUE };

  scenario_set_stops (scenario, CELL (0, 0), CELL (0, 0));

  g_autoptr (GsLayer) of_guard =
      gs_area_find_cells (scenario->map, scenario->stops, &area, NULL, NULL);

  area.place = GS_AREA_ON_TARGET;

  g_autoptr (GsLayer) of_bat =
      gs_area_find_cells (scenario->map, scenario->stops, &area, NULL, NULL);

  g_assert_cmpuint (gs_layer_get (of_guard, CELL (5, 0)), ==, 0);
  g_assert_cmpuint (gs_layer_get (of_bat, CELL (5, 0)), !=, 0);
}

static void
test_origin_in_the_air_is_seen (void)
{
  g_autoptr (GsScenario) scenario = make_garden ();
  GsMap *map = scenario->map;
  const GsArea area = { .shape = GS_AREA_EMANATION,
                        .size = GS_WHOLE (1),
                        .place = GS_AREA_ON_TARGET };

  g_assert_true (gs_map_add_place (
      map, &(GsPlace){ CELL (5, 0), "Owl", "Blue", .size = 1, .altitude = 20 }, NULL));
  scenario_set_stops (scenario, CELL (0, 0), CELL (5, 0));

  const GsAreaPose pose = gs_area_get_pose (&area, map, scenario->stops);

  g_assert_true (gs_area_is_seen (map, &pose, CELL (0, 0), NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_on_every_grid ("/solids/distance", test_distance);
  add_on_every_grid ("/solids/areas", test_areas);
  g_test_add_func ("/solids/cut-by-sight-of-target", test_cut_by_sight_of_target);
  g_test_add_func ("/solids/origin-in-the-air-is-seen", test_origin_in_the_air_is_seen);
  return g_test_run ();
}
