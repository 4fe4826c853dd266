/* A move as the map shows it: facing, the route's marks, leaps, zones of control and names. */
#include "maps.h"
#include "shot.h"

#include "core/answer/answer.h"
#include "core/map/facing.h"
#include "core/map/handout.h"
#include "paint/map/layers.h"
#include "paint/map/overlays.h"

#define SQUARES "grid=square diagonals=none turn-rule=per-turn"

static const GsCell origin = { 0, 0 };

static GsAnswer *
answer (const GsScenario *scenario, GsShown shown, Shot *shot)
{
  GsAnswer *self = gs_answer_new (scenario, &(GsQuestion){ shown }, NULL, NULL);

  g_assert_true (gs_answer_check (self, NULL));
  shot->scene = self->scene;
  return self;
}

static GsPoint
shift (GsPoint from, GsPoint direction, double distance)
{
  return (GsPoint){ from.x + direction.x * distance, from.y + direction.y * distance };
}

/* How many pixels round @at have @colour. */
static int
count_at (const Shot *shot, GsPoint at, int radius, GsColour colour)
{
  g_autoptr (Image) image = shot_take (shot);

  return image_count_near (image, at, radius, colour);
}

/* The middle of the first of the route's marks, of which there must be @count. */
static GsPoint
find_mark (const Shot *shot, guint count)
{
  g_autoptr (Image) image = shot_new_image (shot);
  cairo_t *cr = cairo_create (image);
  GsPass pass = { 0 };

  g_assert_true (
      gs_pass_begin (&pass, cr, &shot->scene, &shot->viewport, shot->theme, shot->medium));

  g_autoptr (GArray) marks = gs_draw_route_marks (&pass);

  gs_pass_clear (&pass);
  cairo_destroy (cr);
  g_assert_cmpuint (marks->len, ==, count);
  return g_array_index (marks, GsPatch, 0).centre;
}

static void
test_the_arrow_points_at_the_faced_cell (gconstpointer options)
{
  g_autoptr (GsScenario) scenario = scenario_new (options);
  Shot shot = shot_new (scenario, origin, 60);
  const GsPoint centre = shot_locate (&shot, origin);

  scenario_set_stops (scenario, origin, CELL (90, 0));
  shot.scene.shown = GS_SHOW_MARKERS;
  for (int direction = 0; direction < gs_map_count_facings (scenario->map); direction++)
    {
      const GsCell faced = gs_take_step (gs_map_get_tiling (scenario->map), origin, direction);
      const GsPoint toward = shot_locate (&shot, faced);
      const GsPoint at = gs_point_between (centre, toward, 23 / gs_point_distance (centre, toward));

      scenario->mover->facing = gs_facing_from_direction (scenario->map, direction);
      scenario_set (scenario, "facing-cost=0");
      g_assert_cmpint (count_at (&shot, at, 2, shot.theme->start), ==, 0);
      scenario_set (scenario, "facing-cost=1");
      g_assert_cmpint (count_at (&shot, at, 2, shot.theme->start), >, 10);
    }
}

static void
test_the_best_way_is_hollow (void)
{
  g_autoptr (GsScenario) scenario = scenario_new (SQUARES " facing-cost=1");
  Shot shot = shot_new (scenario, origin, 80);

  /* The target lies east, but the only way out is north. */
  scenario_set_stops (scenario, origin, CELL (3, 0));
  map_fill (scenario->map, (GsBox){ { -1, 0 }, { 1, 1 } }, BLOCKED);
  map_fill (scenario->map, (GsBox){ origin, origin }, CLEAR);

  g_autoptr (GsAnswer) found = answer (scenario, GS_SHOW_ROUTE | GS_SHOW_MARKERS, &shot);
  const GsPoint at = shift (shot_locate (&shot, origin), (GsPoint){ 0, -1 }, 31);

  g_assert_cmpint (count_at (&shot, at, 1, shot.theme->paper), >, 4);
  g_assert_cmpint (count_at (&shot, at, 8, shot.theme->start), >, 10);
}

static void
test_a_pivot_sweeps_the_way_that_it_turns (void)
{
  for (int east = -1; east <= 1; east += 2)
    {
      g_autoptr (GsScenario) scenario = scenario_new (SQUARES " facing-cost=1 facing=n");
      Shot shot = shot_new (scenario, origin, 60);

      scenario_set_stops (scenario, origin, CELL (east, 0));

      g_autoptr (GsAnswer) found = answer (scenario, GS_SHOW_ROUTE | GS_SHOW_MARKERS, &shot);
      const GsPoint centre = shot_locate (&shot, origin);
      const GsPoint last = find_mark (&shot, 1);
      const GsColour accent = shot.theme->accent;

      g_assert_cmpint (count_at (&shot, shift (centre, (GsPoint){ east, -1 }, 23), 4, accent), >,
                       5);
      g_assert_cmpint (count_at (&shot, shift (centre, (GsPoint){ -east, -1 }, 23), 4, accent), ==,
                       0);
      g_assert_cmpfloat ((last.x - centre.x) * east, >, 75);
      g_assert_cmpint (count_at (&shot, last, 2, accent), >, 10);
    }
}

static void
test_a_step_backward_is_hollow_and_named (void)
{
  g_autoptr (GsScenario) scenario = scenario_new (SQUARES " facing-cost=1 facing=w");
  Shot shot = shot_new (scenario, CELL (1, 0), 80);

  gs_paces_append (scenario->mover->paces, "Walk", GS_WHOLE (4), NULL)->steps_backward = TRUE;
  scenario_set_stops (scenario, origin, CELL (2, 0));

  g_autoptr (GsAnswer) found = answer (scenario, GS_SHOW_ROUTE, &shot);
  const GsPoint middle = shift (shot_locate (&shot, origin), (GsPoint){ 1, 0 }, 100);

  g_assert_cmpfloat_with_epsilon (find_mark (&shot, 2).x, shot_locate (&shot, origin).x + 40, 1);
  g_assert_cmpint (count_at (&shot, middle, 1, shot.theme->paper), >=, 3);
  g_assert_cmpint (count_at (&shot, middle, 4, shot.theme->accent), >, 10);
}

static void
test_the_way_under_a_deck_is_named (void)
{
  g_autoptr (GsScenario) scenario = scenario_new (SQUARES);
  Shot shot = shot_new (scenario, CELL (1, 0), 60);

  scenario_set_stops (scenario, origin, CELL (2, 0));

  g_autoptr (GsAnswer) found = answer (scenario, GS_SHOW_ROUTE, &shot);
  const GsPoint deck = shot_locate (&shot, CELL (1, 0));
  const int solid = count_at (&shot, deck, 12, shot.theme->accent);

  g_array_index (found->route->strides, GsStride, 0).is_under = TRUE;
  g_assert_cmpfloat (gs_point_distance (find_mark (&shot, 1), deck), <, 30);
  g_assert_cmpint (count_at (&shot, deck, 3, shot.theme->accent), <, solid * 7 / 25 - 4);
}

static void
test_turns_on_one_spot_share_a_badge (void)
{
  g_autoptr (GsScenario) scenario = scenario_new (SQUARES " facing-cost=1 facing=w movement=1");
  Shot shot = shot_new (scenario, origin, 60);

  scenario_set_stops (scenario, origin, CELL (1, 0));

  g_autoptr (GsAnswer) found = answer (scenario, GS_SHOW_ROUTE | GS_SHOW_MARKERS, &shot);

  /* The other mark is the last facing. */
  g_assert_cmpfloat (gs_point_distance (find_mark (&shot, 2), shot_locate (&shot, origin)), >, 25);
}

static void
test_a_halt_has_a_stop_sign (void)
{
  for (int ends_move = FALSE; ends_move <= TRUE; ends_move++)
    {
      g_autoptr (GsScenario) scenario = scenario_new (SQUARES " bounds=4x1@0,0 movement=2");
      const GsTerrain marsh = { "Bog", 0xffffff, GS_WHOLE (1), .ends_move = ends_move };
      Shot shot = shot_new (scenario, CELL (1, 0), 60);
      const GsCell end = CELL (ends_move ? 1 : 2, 0);

      gs_layer_set (scenario->map->cells, CELL (1, 0),
                    gs_palette_add (scenario->map->terrains, &marsh, NULL));
      scenario_set_stops (scenario, origin, CELL (3, 0));

      g_autoptr (GsAnswer) found = answer (scenario, GS_SHOW_ROUTE, &shot);

      g_assert_cmpint (count_at (&shot, shot_locate (&shot, end), 9, shot.theme->ink) > 150, ==,
                       ends_move);
    }
}

static void
test_a_leap_is_an_arc (void)
{
  for (int leaps = FALSE; leaps <= TRUE; leaps++)
    {
      g_autoptr (GsScenario) scenario = scenario_new (SQUARES);
      Shot shot = shot_new (scenario, CELL (2, 0), 50);

      gs_paces_append (scenario->mover->paces, "Jump", GS_WHOLE (4), NULL)->leaps = leaps;
      scenario_set_stops (scenario, origin, CELL (4, 0));

      g_autoptr (GsAnswer) found = answer (scenario, GS_SHOW_ROUTE, &shot);
      const GsPoint middle = shot_locate (&shot, CELL (2, 0));
      const GsPoint top = shift (middle, (GsPoint){ 0, -1 }, 34);

      g_assert_cmpint (count_at (&shot, top, 4, shot.theme->accent) > 0, ==, leaps);
      g_assert_cmpint (count_at (&shot, middle, 4, shot.theme->accent) > 0, ==, !leaps);
    }
}

static guint
count_zone_entries (const GsScene *scene)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (GsKeyEntry));

  gs_overlays_add_to_key (scene, entries);
  return entries->len;
}

static void
test_reach_shows_zones_but_no_secret (void)
{
  g_autoptr (GsScenario) scenario = scenario_new (SQUARES " control-stops=true movement=1");
  Shot shot = shot_new (scenario, CELL (6, 0), 50);
  const GsPoint rim = shift (shot_locate (&shot, CELL (6, 0)), (GsPoint){ -1, 0 }, 73);
  const GsShown reach = GS_SHOW (GS_OVERLAY_REACH);

  scenario_set_stops (scenario, origin, origin);
  gs_places_put (scenario->map->places, &(GsPlace){ origin, "Guards", "Blue" });
  gs_places_put (scenario->map->places,
                 &(GsPlace){ CELL (6, 0), "Ambush", "Red", .is_secret = TRUE });

  g_autoptr (GsAnswer) known = answer (scenario, reach, &shot);

  g_assert_cmpint (count_at (&shot, rim, 8, shot.theme->ink), >, 3);
  g_assert_cmpuint (count_zone_entries (&shot.scene), ==, 1);
  gs_map_hide (scenario->map, GS_HIDE_SECRETS);

  g_autoptr (GsAnswer) handout = answer (scenario, reach, &shot);

  g_assert_cmpint (count_at (&shot, rim, 8, shot.theme->ink), ==, 0);
  g_assert_cmpuint (count_zone_entries (&shot.scene), ==, 0);
}

static Image *
draw_reach (const GsScenario *scenario, GsShown shown)
{
  Shot shot = shot_new (scenario, origin, 40);
  g_autoptr (GsAnswer) found = answer (scenario, GS_SHOW (GS_OVERLAY_REACH) | shown, &shot);

  return shot_take (&shot);
}

/* Twice the points at twice the cost change the figures, unless those are turns. */
static void
test_reach_is_labelled_as_the_answer_is (void)
{
  for (int in_turns = FALSE; in_turns <= TRUE; in_turns++)
    {
      g_autoptr (GsScenario) scenario = scenario_new (SQUARES " movement=2");

      scenario_set (scenario, in_turns ? "movement-shown=turns" : "movement-shown=points");

      g_autoptr (Image) before = draw_reach (scenario, 0);

      scenario_set (scenario, "movement=4 action-cost=2");

      g_autoptr (Image) after = draw_reach (scenario, 0);

      g_assert_cmpint (image_compare (before, after, 30) == 0, ==, in_turns);
    }
}

static void
test_paces_differ_in_colour (void)
{
  g_autoptr (GsScenario) scenario = scenario_new (SQUARES);
  const Shot shot = shot_new (scenario, origin, 40);

  gs_paces_append (scenario->mover->paces, "Walk", GS_WHOLE (1), NULL);
  gs_paces_append (scenario->mover->paces, "Run", GS_WHOLE (2), NULL);
  scenario->overlays.reach_turns = 1;
  scenario_set_stops (scenario, origin, origin);

  g_autoptr (Image) image = draw_reach (scenario, GS_SHOW_PACES);
  const GsPoint centre = shot_locate (&shot, origin);

  g_assert_cmpint (
      image_count_near (image, shift (centre, (GsPoint){ 0, 1 }, 60), 4, shot.theme->reach), >, 5);
  g_assert_cmpint (
      image_count_near (image, shift (centre, (GsPoint){ 0, 1 }, 100), 4, shot.theme->area), >, 5);
}

static Image *
draw_route (const GsScenario *scenario, double scale)
{
  Shot shot = shot_new (scenario, CELL (6, 6), scale);
  g_autoptr (GsAnswer) found = answer (scenario, GS_SHOW_ROUTE | GS_SHOW_MARKERS, &shot);

  return shot_take (&shot);
}

/* A name shows if another in its place changes the picture. */
static void
test_stops_are_named_in_any_crowd (void)
{
  for (int scale = 6; scale <= 18; scale += 6)
    {
      g_autoptr (GsScenario) scenario = scenario_new (SQUARES " movement=4");
      const GsBox box = { origin, { 12, 12 } };

      for (gint64 i = 0; i < gs_box_count (box); i++)
        gs_places_set (scenario->map->places, box_get_cell (box, i), "Elsewhere");
      scenario_set_stops (scenario, CELL (6, 0), CELL (6, 12));
      for (GsCell stop = { 6, 0 }; stop.row <= 12; stop.row += 4)
        {
          g_autoptr (Image) before = draw_route (scenario, scale);

          gs_places_set (scenario->map->places, stop, "Port");

          g_autoptr (Image) after = draw_route (scenario, scale);

          g_assert_cmpfloat (image_compare (before, after, 30), >, 0);
        }
    }
}

static void
test_a_stop_is_named_clear_of_the_rim (void)
{
  g_autoptr (GsScenario) scenario = scenario_new (SQUARES " bounds=5x5@0,0 movement=4");
  Shot shot = shot_new (scenario, CELL (1, 2), 30);

  scenario_set_stops (scenario, CELL (0, 2), CELL (4, 2));
  shot.scene.shown = GS_SHOW_MARKERS | GS_SHOW_RIM;

  const GsPoint rim = shift (shot_locate (&shot, CELL (0, 2)), (GsPoint){ -1, 0 }, 47);
  const int bare = count_at (&shot, rim, 25, shot.theme->off_map);
  g_autoptr (Image) before = shot_take (&shot);

  gs_places_set (scenario->map->places, CELL (0, 2), "Westernmost Port");

  g_autoptr (Image) after = shot_take (&shot);

  g_assert_cmpfloat (image_compare (before, after, 30), >, 0);
  g_assert_cmpint (count_at (&shot, rim, 25, shot.theme->off_map), ==, bare);
}

/* The voyage sets out east, so the start's plate goes west, over the number of its row. */
static void
test_no_rim_number_lies_on_a_plate (void)
{
  g_autoptr (GsScenario) scenario = scenario_new (SQUARES " bounds=5x5@0,0 movement=4");
  Shot shot = shot_new (scenario, CELL (0, 2), 30);
  const GsPoint number = shift (shot_locate (&shot, CELL (0, 2)), (GsPoint){ -1, 0 }, 25);

  gs_palette_set (scenario->map->terrains, scenario->map->ground,
                  &(GsTerrain){ "Void", 0xffffff, GS_WHOLE (1), .no_halt = TRUE });
  gs_places_set (scenario->map->places, CELL (0, 2), "Westernmost");
  scenario_set_stops (scenario, CELL (0, 2), CELL (4, 2));

  g_autoptr (GsAnswer) found = answer (scenario, GS_SHOW_ROUTE | GS_SHOW_MARKERS, &shot);
  const int plate = count_at (&shot, number, 6, shot.theme->accent);

  g_assert_cmpint (plate, >, 20);
  shot.scene.shown |= GS_SHOW_RIM;
  g_assert_cmpint (count_at (&shot, number, 6, shot.theme->accent), ==, plate);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_on_every_grid ("/facing/arrow", test_the_arrow_points_at_the_faced_cell);
  g_test_add_func ("/facing/best-way", test_the_best_way_is_hollow);
  g_test_add_func ("/route/pivot", test_a_pivot_sweeps_the_way_that_it_turns);
  g_test_add_func ("/route/backward", test_a_step_backward_is_hollow_and_named);
  g_test_add_func ("/route/under", test_the_way_under_a_deck_is_named);
  g_test_add_func ("/route/shared-badge", test_turns_on_one_spot_share_a_badge);
  g_test_add_func ("/route/halt", test_a_halt_has_a_stop_sign);
  g_test_add_func ("/route/leap", test_a_leap_is_an_arc);
  g_test_add_func ("/route/names", test_stops_are_named_in_any_crowd);
  g_test_add_func ("/route/names-and-rim", test_a_stop_is_named_clear_of_the_rim);
  g_test_add_func ("/route/plates-and-rim", test_no_rim_number_lies_on_a_plate);
  g_test_add_func ("/reach/zones", test_reach_shows_zones_but_no_secret);
  g_test_add_func ("/reach/labels", test_reach_is_labelled_as_the_answer_is);
  g_test_add_func ("/reach/paces", test_paces_differ_in_colour);
  return g_test_run ();
}
