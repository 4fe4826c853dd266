/* The line of sight from the side. */
#include "maps.h"
#include "shot.h"

#include "paint/map/profile.h"

#define WIDTH 440
#define HEIGHT 150

static Image *
draw (const GsMap *map, GsCell from, GsCell to, GsPoint size)
{
  const GsTheme *theme = gs_theme_get (FALSE, FALSE);
  g_autoptr (GsSight) sight = gs_sight_new (map, from, to, NULL, NULL);
  Image *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (image);

  gs_set_source_colour (cr, theme->paper);
  cairo_paint (cr);
  gs_profile_draw (cr, map, sight, size, theme, 1);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  return image;
}

/* How many pixels have @colour, down the middle of one of ten cells. */
static int
measure (Image *image, int cell, GsColour colour)
{
  int count = 0;

  for (int y = 0; y < HEIGHT; y++)
    count += colour_gap (image_get (image, (GsPoint){ 40 + 40 * cell + 20, y }), colour) < 6;
  return count;
}

static void
test_a_hill_stops_the_line (void)
{
  const GsTheme *theme = gs_theme_get (FALSE, FALSE);
  const GsColour earth = gs_colour_mix (theme->clear, theme->high, theme->high.alpha);

  for (gboolean is_high = FALSE; is_high <= TRUE; is_high++)
    {
      g_autoptr (GsMap) map = map_new ("grid=square");

      map->eye_height = 2;
      gs_map_set_level (map, CELL (4, 0), is_high ? 3 : 1);
      gs_map_set_level (map, CELL (6, 0), -1);

      g_autoptr (Image) image = draw (map, CELL (0, 0), CELL (9, 0), (GsPoint){ WIDTH, HEIGHT });
      const int level = measure (image, 2, earth) - measure (image, 6, earth);

      g_assert_cmpint (level, >, 15);
      g_assert_cmpfloat_with_epsilon (measure (image, 4, earth) - measure (image, 2, earth),
                                      level * (is_high ? 3 : 1), 8);
      g_assert_cmpint (measure (image, 2, theme->sight), >, 0);
      g_assert_cmpint (measure (image, 7, theme->sight) > 0, ==, !is_high);
      g_assert_cmpint (measure (image, 4, theme->target) > 0, ==, is_high);
      g_assert_cmpint (measure (image, 0, theme->start), >, 0);
    }
}

/* The earth begins at the bed, also under a deck. */
static void
test_beds_and_decks (void)
{
  const GsTheme *theme = gs_theme_get (FALSE, FALSE);
  const GsColour earth = gs_colour_mix (theme->clear, theme->high, theme->high.alpha);
  const GsTerrain ford = { "Ford", 0x00ff00, GS_WHOLE (1), .depth = 1 };
  const GsTerrain bridge = { "Span", 0x00ff00, GS_WHOLE (1), .depth = -2, .clearance = 3 };
  g_autoptr (GsMap) map = map_new ("grid=square eye-height=2");

  gs_layer_set (map->cells, CELL (2, 0), gs_palette_add (map->terrains, &ford, NULL));
  gs_layer_set (map->cells, CELL (4, 0), gs_palette_add (map->terrains, &bridge, NULL));
  gs_map_set_level (map, CELL (6, 0), -1);
  gs_map_set_level (map, CELL (0, 0), 3);

  g_autoptr (Image) image = draw (map, CELL (0, 0), CELL (9, 0), (GsPoint){ WIDTH, HEIGHT });

  g_assert_cmpint (measure (image, 4, theme->ink), >, 2);
  g_assert_cmpint (measure (image, 2, earth), ==, measure (image, 6, earth));
  g_assert_cmpint (measure (image, 4, earth), ==, measure (image, 6, earth));
  g_assert_cmpint (measure (image, 2, theme->ink), ==, 0);
}

static void
test_partial_cover_is_marked (void)
{
  for (gboolean has_rule = FALSE; has_rule <= TRUE; has_rule++)
    {
      g_autoptr (GsMap) map = map_new ("grid=square eye-height=2");

      map->cover_rule = has_rule ? GS_COVER_RULE_LEVELS : GS_COVER_RULE_NONE;
      gs_map_set_level (map, CELL (8, 0), 1);

      g_autoptr (Image) image = draw (map, CELL (0, 0), CELL (9, 0), (GsPoint){ WIDTH, HEIGHT });

      g_assert_cmpint (measure (image, 9, gs_theme_get (FALSE, FALSE)->ink) > 3, ==, has_rule);
    }
}

/* A thousand cells share each pixel, and the one that blocks is not lost among them. */
static void
test_a_long_line_keeps_its_blocker (void)
{
  g_autoptr (GsMap) map = map_new ("grid=square");
  const GsTerrain tower = { "Tower", 0x00ff00, GS_WHOLE (1), .blocks_sight = TRUE };

  gs_layer_set (map->cells, CELL (200001, 0), gs_palette_add (map->terrains, &tower, NULL));

  g_autoptr (Image) image = draw (map, CELL (0, 0), CELL (400000, 0), (GsPoint){ WIDTH, HEIGHT });

  g_assert_cmpint (image_count_near (image, (GsPoint){ 239, 40 }, 5, (GsColour){ 0, 1, 0, 1 }), >,
                   10);
}

/* Any two cells, the same one too, at the limits of the levels and in any room. */
static void
test_random_lines (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (16);
  const GsBox box = { { -4, -4 }, { 4, 4 } };

  for (int n = 0; n < 120; n++)
    {
      g_autoptr (GsScenario) scenario = scenario_new_on (n % N_TILINGS);
      const int most = n % 4 == 0 ? GS_MAX_LEVEL : 2;
      const GsCell from = random_cell (rand, box);
      const GsCell to = n % 7 == 0 ? from : random_cell (rand, box);
      const GsPoint size = n % 5 == 0 ? (GsPoint){ n, n / 3.0 } : (GsPoint){ WIDTH, HEIGHT };

      map_paint_random (scenario->map, rand, box);
      for (gint64 i = 0; i < gs_box_count (box); i++)
        gs_map_set_level (scenario->map, box_get_cell (box, i),
                          g_rand_int_range (rand, -most, most + 1));

      g_autoptr (Image) image = draw (scenario->map, from, to, size);

      if (size.x == WIDTH)
        g_assert_cmpint (
            image_count_near (image, (GsPoint){ 100, 75 }, 74, gs_theme_get (FALSE, FALSE)->start),
            >, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/profile/a-hill-stops-the-line", test_a_hill_stops_the_line);
  g_test_add_func ("/profile/beds-and-decks", test_beds_and_decks);
  g_test_add_func ("/profile/partial-cover-is-marked", test_partial_cover_is_marked);
  g_test_add_func ("/profile/a-long-line-keeps-its-blocker", test_a_long_line_keeps_its_blocker);
  g_test_add_func ("/profile/random-lines", test_random_lines);
  return g_test_run ();
}
