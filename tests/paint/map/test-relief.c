/* Levels, ways, and the reach of several paces. */
#include "shot.h"

static const GsCell origin = { 0, 0 };

static double
grey_at (Image *image, GsPoint pixel)
{
  const GsColour colour = image_get (image, pixel);

  return 255 * (0.299 * colour.red + 0.587 * colour.green + 0.114 * colour.blue);
}

/* Terraces of 100 pixels. The tints follow the map's own range, however high that lies. */
static void
test_each_level_has_its_shade (void)
{
  const double scales[] = { 0.5, 10, 50 };

  for (int n = 0; n < 12; n++)
    {
      g_autoptr (GsScenario) scenario = scenario_new_on (GS_GRID_SQUARE);
      const gint64 width = (gint64) (100 / scales[n % 3]);
      const int first = n < 6 ? 0 : GS_MAX_LEVEL - 3;
      Shot shot = shot_new (scenario, (GsCell){ 2 * width, width / 2 }, scales[n % 3]);

      scenario->map->bounds = (GsBox){ origin, { 4 * width - 1, width - 1 } };
      for (gint64 i = 0; i < 4 * width * width; i++)
        gs_map_set_level (scenario->map, (GsCell){ i / width, i % width },
                          first + (int) (i / width / width));
      shot.viewport.width = 500;
      shot.theme = n / 3 % 2 ? gs_theme_get (TRUE, FALSE) : gs_theme_get_for_print ();

      g_autoptr (Image) image = shot_take (&shot);

      for (int step = 1; step < 4; step++)
        {
          const double gain =
              grey_at (image, shot_locate (&shot, (GsCell){ step * width + width / 2, width / 2 }))
              - grey_at (image,
                         shot_locate (&shot, (GsCell){ step * width - width / 2, width / 2 }));

          g_assert_cmpfloat (shot.theme->is_dark ? gain : -gain, >, 10);
        }
    }
}

/* A side has a line exactly where the level changes, and a heavier one where by more than 1. */
static void
test_contours (void)
{
  for (int tiling = 0; tiling < N_TILINGS; tiling++)
    {
      g_autoptr (GsScenario) scenario = scenario_new_on (tiling);
      g_autoptr (GRand) random = g_rand_new_with_seed (tiling);
      GsMap *map = scenario->map;
      const GsTiling *grid = gs_map_get_tiling (map);
      GsTheme theme = *gs_theme_get (FALSE, FALSE);
      Shot shot = shot_new (scenario, origin, 40);

      for (int i = 0; i < 25; i++)
        gs_map_set_level (map, (GsCell){ i % 5 - 2, i / 5 - 2 }, g_rand_int_range (random, -1, 2));
      theme.high.alpha = theme.low.alpha = theme.shadow.alpha = theme.grid.alpha = 0;
      shot.theme = &theme;
      shot.density = 3;

      g_autoptr (Image) image = shot_take (&shot);

      for (int i = 0; i < 9 * grid->n_sides; i++)
        {
          const GsCell cell = { i % 3 - 1, i / 3 % 3 - 1 };
          const int drop = ABS (gs_map_get_level (map, cell)
                                - gs_map_get_level (map, grid->neighbour (grid, cell, i / 9)));
          const double grey = grey_at (image, shot_locate_side (&shot, cell, i / 9));

          g_assert_cmpint (grey > 240 ? 0 : grey > 110 ? 1 : 2, ==, drop);
        }
    }
}

/* 5 and 6 have the same tint and the same contours here, so only a number tells them apart. */
static void
test_numbers_when_there_is_room (void)
{
  const double scales[] = { 8, 16, 48 };

  for (gsize n = 0; n < G_N_ELEMENTS (scales); n++)
    {
      g_autoptr (GsScenario) scenario = gs_scenario_new ();
      const Shot shot = shot_new (scenario, origin, scales[n]);

      gs_map_set_level (scenario->map, origin, 5);

      g_autoptr (Image) five = shot_take (&shot);

      gs_map_set_level (scenario->map, origin, 6);

      g_autoptr (Image) six = shot_take (&shot);

      g_assert_cmpint (image_compare (five, six, 0) > 0, ==, n > 0);
    }
}

static void
test_ways_run_from_centre_to_centre (void)
{
  for (int n = 0; n < N_TILINGS * GS_MAX_SIDES * 2; n++)
    {
      g_autoptr (GsScenario) scenario = scenario_new_on (n % N_TILINGS);
      GsMap *map = scenario->map;
      const GsTiling *tiling = gs_map_get_tiling (map);
      const int side = n / N_TILINGS % tiling->n_sides;
      const gboolean is_at_border = n >= N_TILINGS * GS_MAX_SIDES;
      const GsTerrain way = { n % 5 == 0 ? "River" : "Road", 0x00ff00, GS_WHOLE (1),
                              .is_way = TRUE };
      const GsColour green = { 0, 1, 0, 1 };
      const Shot shot = shot_new (scenario, origin, 60);
      const GsPoint corner = gs_viewport_point_to_pixel (
          &shot.viewport, gs_tiling_corner_point (tiling, origin, side));

      gs_map_set_edge (map, origin, side, gs_palette_add (map->features, &way, NULL));
      map->bounds = is_at_border ? (GsBox){ origin, origin } : GS_BOX_EMPTY;

      g_autoptr (Image) image = shot_take (&shot);

      g_assert_cmpint (image_count_near (image, shot_locate (&shot, origin), 1, green), ==, 9);
      g_assert_cmpint (image_count_near (image, shot_locate_side (&shot, origin, side), 1, green),
                       ==, 9);
      g_assert_cmpint (
          image_count_near (image, shot_locate (&shot, tiling->neighbour (tiling, origin, side)), 1,
                            green),
          ==, is_at_border ? 0 : 9);
      g_assert_cmpint (image_count_near (image, corner, 4, green), ==, 0);
    }
}

/* On every side of every grid, each of them shows between the two cells. */
static void
test_what_shares_an_edge_is_all_seen (void)
{
  static const GsTerrain features[] = {
    { "Road", 0x00ff00, { 1, 1 }, .is_way = TRUE },
    { "Trail", 0xff00ff, { 1, 1 }, .is_way = TRUE },
    { "Brook", 0x0000ff, { 1, 1 } },
  };
  static const GsColour colours[] = { { 0, 1, 0, 1 }, { 1, 0, 1, 1 }, { 0, 0, 1, 1 } };

  for (int n = 0; n < N_TILINGS * GS_MAX_SIDES; n++)
    {
      g_autoptr (GsScenario) scenario = scenario_new_on (n % N_TILINGS);
      GsMap *map = scenario->map;
      const int side = n / N_TILINGS % gs_map_get_tiling (map)->n_sides;
      const Shot shot = shot_new (scenario, origin, 100);

      for (gsize i = 0; i < G_N_ELEMENTS (features); i++)
        gs_map_set_edge (map, origin, side, gs_palette_add (map->features, &features[i], NULL));

      g_autoptr (Image) image = shot_take (&shot);

      for (gsize i = 0; i < G_N_ELEMENTS (features); i++)
        g_assert_cmpint (
            image_count_near (image, shot_locate_side (&shot, origin, side), 30, colours[i]), >,
            features[i].is_way ? 300 : 20);
    }
}

static GsReach *
reach_with (const GsScenario *scenario, int points)
{
  scenario->mover->points = GS_WHOLE (points);
  return gs_reach_new (scenario->map, scenario->mover, origin, 1, NULL, NULL);
}

static void
test_walk_lies_inside_dash (void)
{
  g_autoptr (GsScenario) scenario = scenario_new_on (GS_GRID_SQUARE);
  g_autoptr (GsReach) walk = reach_with (scenario, 2);
  g_autoptr (GsReach) dash = reach_with (scenario, 4);
  const GsPaceReach paces[] = { { "Walk", walk }, { "Dash", dash } };

  for (int in_force = 0; in_force < 2; in_force++)
    {
      Shot shot = shot_new (scenario, origin, 20);
      GsTheme theme = *shot.theme;
      double greys[3];

      theme.paper = (GsColour){ 0, 1, 0, 1 };
      shot.theme = &theme;
      shot.scene.reach = paces[in_force].reach;
      shot.scene.paces = paces;
      shot.scene.n_paces = 2;
      shot.viewport.height = 300;
      shot.density = 2;

      g_autoptr (Image) image = shot_take (&shot);

      for (int column = 1; column <= 6; column++)
        {
          const GsPoint at = shot_locate (&shot, (GsCell){ -column, 1 });
          const GsPoint side = { at.x - 10, at.y };

          greys[(column - 1) / 2] = grey_at (image, (GsPoint){ at.x + 7, at.y + 7 });
          /* The pace in force has the colour of the reach, and the other one its own. */
          g_assert_cmpint (image_count_near (image, side, 1, theme.reach) > 0, ==,
                           column == (in_force == 0 ? 2 : 4));
          g_assert_cmpint (
              image_count_near (image, side, 1, in_force == 0 ? theme.area : theme.start) > 0, ==,
              column == (in_force == 0 ? 4 : 2));
          /* A name stands on each outline, above the start. */
          g_assert_cmpint (
              image_count_near (image, (GsPoint){ 143, 140 - 20 * column }, 2, shot.theme->paper)
                  > 0,
              ==, column == 2 || column == 4);
        }
      g_assert_cmpfloat (greys[0] + 6, <, greys[1]);
      g_assert_cmpfloat (greys[1] + 6, <, greys[2]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/relief/each-level-has-its-shade", test_each_level_has_its_shade);
  g_test_add_func ("/relief/contours", test_contours);
  g_test_add_func ("/relief/numbers-when-there-is-room", test_numbers_when_there_is_room);
  g_test_add_func ("/relief/ways-run-from-centre-to-centre", test_ways_run_from_centre_to_centre);
  g_test_add_func ("/relief/shared-edges", test_what_shares_an_edge_is_all_seen);
  g_test_add_func ("/relief/walk-lies-inside-dash", test_walk_lies_inside_dash);
  return g_test_run ();
}
