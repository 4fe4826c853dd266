/* Pieces and doors: what they show, and what they keep secret. */
#include "maps.h"
#include "shot.h"

#include "core/map/doors.h"
#include "core/map/handout.h"
#include "core/map/pieces.h"
#include "paint/map/key.h"
#include "paint/map/teams.h"
#include "paint/map/tokens.h"

static const GsCell origin = { 0, 0 };

static guint
style_of (const GsMap *map, const char *team)
{
  g_autoptr (GArray) teams = gs_teams_list (map);

  return gs_teams_choose_style (teams, team);
}

static void
test_initials (void)
{
  static const char *const cases[][2] = {
    { "Ogre", "Og" },
    { "black knight", "BK" },
    { "Goblin 12", "G12" },
    { "orc7", "O7" },
    { "7", "7" },
    { "Ann of the Vale ", "AV" },
    { "e\u0301lf", "E\u0301l" },
    { "Wolf (old)", "WO" },
    { " ", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_text (gs_name_to_initials (cases[i][0]), cases[i][1]);
}

static void
test_teams_keep_their_own_style (void)
{
  g_autoptr (GsMap) map = map_new ("grid=square");
  guint64 seen = 0;

  gs_places_put (map->places, &(GsPlace){ origin, "Ogre", "Foes" });

  const guint foes = style_of (map, "Foes");

  for (int i = 1; i < 40; i++)
    {
      g_autofree char *team = g_strdup_printf ("Clan %d", i);

      gs_places_put (map->places, &(GsPlace){ CELL (0, -i), "Chief", team });
    }

  g_autoptr (GArray) teams = gs_teams_list (map);

  for (guint i = 0; i < teams->len; i++)
    seen |= G_GUINT64_CONSTANT (1) << g_array_index (teams, GsTeam, i).style;
  g_assert_cmpint (__builtin_popcountll (seen), ==, 40);
  g_assert_cmpuint (style_of (map, "FOES"), ==, foes);
}

/* In grey, too, so it must be the shapes that differ. None points up or down. */
static void
test_teams_differ_in_shape (void)
{
  const GsColour white = { 1, 1, 1, 1 };
  Image *images[GS_N_PLAIN_TEAM_STYLES];

  for (guint style = 0; style < G_N_ELEMENTS (images); style++)
    {
      images[style] = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 40, 40);

      cairo_t *cr = cairo_create (images[style]);

      gs_team_trace_shape (cr, style, (GsPoint){ 20, 20 }, 16);
      cairo_set_source_rgb (cr, 1, 1, 1);
      cairo_fill (cr);
      cairo_destroy (cr);
      g_assert_cmpint (ABS (image_count_near (images[style], (GsPoint){ 20, 8 }, 8, white)
                            - image_count_near (images[style], (GsPoint){ 19, 31 }, 8, white)),
                       <, 16);
      for (guint other = 0; other < style; other++)
        g_assert_cmpfloat (image_compare (images[style], images[other], 60), >, 0.02);
    }
  for (guint style = 0; style < G_N_ELEMENTS (images); style++)
    cairo_surface_destroy (images[style]);
}

static void
test_a_piece_covers_its_cells_beside_its_marker (void)
{
  for (int n = 0; n < N_TILINGS * GS_MAX_PIECE_SIZE; n++)
    {
      g_autoptr (GsScenario) scenario = scenario_new_on (n % N_TILINGS);
      Shot shot = shot_new (scenario, origin, 36);

      scenario_set_stops (scenario, origin, CELL (-90, 0));
      shot.scene.shown |= GS_SHOW_MARKERS;

      g_autoptr (Image) bare = shot_take (&shot);

      gs_places_put (scenario->map->places,
                     &(GsPlace){ origin, "Ogre", "Foes", .size = n / N_TILINGS + 1 });

      g_autoptr (Image) image = shot_take (&shot);
      const GsFootprint footprint = gs_map_get_footprint (scenario->map, origin);
      const GsPass pass = gs_pass_for_scene (NULL, &shot.scene, &shot.viewport, NULL);
      const GsDisc marker = gs_marker_locate (&pass, 0);
      const GsColour colour = gs_team_get_colour (style_of (scenario->map, "Foes"), shot.theme);

      g_assert_cmpint (image_count_near (image, shot_locate (&shot, origin), 20, colour), >, 20);
      g_assert_cmpint (image_count_near (image, marker.centre, 7, shot.theme->start), >, 50);
      for (guint i = 1; i < footprint.count; i++)
        {
          const GsPoint at = shot_locate (&shot, footprint.cells[i]);

          g_assert_cmpint (image_count_near (image, at, 4, image_get (bare, at)), <, 60);
        }
    }
}

static void
test_a_label_buries_no_token (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("grid=square");
  g_autoptr (GsPainter) painter = gs_painter_new ();
  const Shot shot = shot_new (scenario, origin, 30);
  const GsCell cells[] = { origin, { 0, -1 }, { 1, -1 }, { 1, 0 }, { -1, 1 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
    gs_places_put (scenario->map->places, &(GsPlace){ cells[i], "Orc", "Foes" });

  g_autoptr (Image) image = shot_new_image (&shot);
  g_autoptr (Image) empty = shot_new_image (&shot);
  cairo_t *cr = cairo_create (image);

  gs_painter_draw_tag (painter, cr, &shot.scene, &shot.viewport, shot.theme, origin,
                       "40 ft · Dash");
  cairo_destroy (cr);
  g_assert_cmpfloat (image_compare (image, empty, 0), >, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
    {
      const GsPoint at = shot_locate (&shot, cells[i]);

      g_assert_cmpint (image_count_near (image, at, 12, image_get (empty, at)), ==,
                       image_count_near (empty, at, 12, image_get (empty, at)));
    }
}

static void
test_hidden_names_hide_pieces (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("grid=square");
  Shot shot = shot_new (scenario, origin, 60);

  shot.scene.shown |= GS_SHOW_MARKERS | GS_SHOW_LABELS;
  shot.scene.shown |= GS_SHOW (GS_OVERLAY_BANDS) | GS_SHOW_RIM;

  g_autoptr (Image) bare = shot_take (&shot);

  gs_places_put (scenario->map->places, &(GsPlace){ origin, "Ogre", "Foes", NULL, 2, 3 });

  g_autoptr (GArray) key = gs_key_list (scenario->map, scenario->mover);

  gs_map_hide (scenario->map, GS_HIDE_NAMES);

  g_autoptr (Image) hidden = shot_take (&shot);
  g_autoptr (GArray) secret_key = gs_key_list (scenario->map, scenario->mover);

  g_assert_cmpfloat (image_compare (bare, hidden, 0), ==, 0);
  g_assert_cmpuint (secret_key->len, ==, 0);
  g_assert_cmpuint (key->len, ==, 1);
}

static void
test_the_key_has_the_costs_of_the_pace (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("grid=square");
  const GsTerrain sea = { "Sea", 0x7fb0dc, GS_WHOLE (1), .blocks_movement = TRUE };
  const char *const effects[][2] = { { "× 1", "no entry" }, { "no entry (Boat)", "× 2 (Boat)" } };

  gs_layer_set (scenario->map->cells, origin, gs_palette_add (scenario->map->terrains, &sea, NULL));
  gs_paces_append (scenario->mover->paces, "Walk", GS_WHOLE (4), NULL);

  GsPace *boat = gs_paces_append (scenario->mover->paces, "Boat", GS_WHOLE (4), NULL);

  gs_pace_set_cost (boat, "Clear", GS_WHOLE (1), TRUE);
  gs_pace_set_cost (boat, "Sea", GS_WHOLE (2), FALSE);
  for (guint pace = 0; pace < 2; pace++)
    {
      scenario->mover->pace = pace;

      g_autoptr (GArray) key = gs_key_list (scenario->map, scenario->mover);

      for (guint i = 0; i < 2; i++)
        assert_text (gs_key_describe_effect (&g_array_index (key, GsKeyEntry, i), TRUE),
                     effects[pace][i]);
    }
}

static void
test_an_open_door_leaves_a_gap (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("grid=square");
  GsMap *map = scenario->map;
  const GsTerrain door = { "Gate", 0xb5835a, GS_WHOLE (0), TRUE, TRUE, .is_door = TRUE };
  const Shot shot = shot_new (scenario, origin, 60);
  const GsColour colour = gs_theme_adapt_feature (shot.theme, door.colour);
  const GsPoint middle = shot_locate_side (&shot, origin, 0);

  gs_map_set_edge (map, origin, 0, gs_palette_add (map->features, &door, NULL));

  g_autoptr (Image) shut = shot_take (&shot);

  g_assert_true (gs_map_toggle_door (map, origin, 0, NULL));

  g_autoptr (Image) open = shot_take (&shot);

  g_assert_cmpint (image_count_near (shut, middle, 3, colour), >, 20);
  g_assert_cmpint (image_count_near (open, middle, 3, colour), ==, 0);
  g_assert_cmpint (image_count_near (open, middle, 35, colour), >, 50);
}

static void
test_a_marker_keeps_to_its_own_token (void)
{
  for (int count = 2; count <= 4; count++)
    {
      g_autoptr (GsScenario) scenario = scenario_new_on (GS_GRID_SQUARE);
      const GsPlace pieces[] = { { origin, "A", "Red", .size = 1 },
                                 { origin, "B", "Red", .size = 1 },
                                 { origin, "C", "Red", .size = 1 },
                                 { origin, "D", "Red", .size = 1 } };
      const Shot shot = shot_new (scenario, origin, 60);

      for (int i = 0; i < count; i++)
        gs_places_add (scenario->map->places, &pieces[i]);
      for (int own = 0; own < count; own++)
        {
          gs_scenario_choose (scenario, 0, &pieces[own]);

          const GsPass pass = gs_pass_for_scene (NULL, &shot.scene, &shot.viewport, NULL);
          const GsDisc marker = gs_marker_locate (&pass, 0);

          for (int other = 0; other < count; other++)
            {
              const GsDisc token = gs_token_locate (&pass, &pieces[other]);

              g_assert_cmpint (gs_point_distance (marker.centre, token.centre)
                                   < marker.radius + token.radius,
                               ==, other == own);
            }
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pieces/initials", test_initials);
  g_test_add_func ("/pieces/teams-keep-their-own-style", test_teams_keep_their_own_style);
  g_test_add_func ("/pieces/teams-differ-in-shape", test_teams_differ_in_shape);
  g_test_add_func ("/pieces/cover-their-cells", test_a_piece_covers_its_cells_beside_its_marker);
  g_test_add_func ("/pieces/no-label-buries-one", test_a_label_buries_no_token);
  g_test_add_func ("/pieces/hidden-with-names", test_hidden_names_hide_pieces);
  g_test_add_func ("/key/costs-of-the-pace", test_the_key_has_the_costs_of_the_pace);
  g_test_add_func ("/doors/open-leaves-a-gap", test_an_open_door_leaves_a_gap);
  g_test_add_func ("/pieces/markers-keep-to-their-own", test_a_marker_keeps_to_its_own_token);
  return g_test_run ();
}
