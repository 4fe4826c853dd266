#include "core/map/adopt.h"
#include "core/map/map-compare.h"
#include "core/map/pieces.h"
#include "core/map/place-edit.h"
#include "io/native/map-json.h"

static void
test_footprints (void)
{
  static const guint counts[][4] = { [GS_GRID_HEX_POINTY] = { 1, 3, 7, 12 },
                                     [GS_GRID_HEX_FLAT] = { 1, 3, 7, 12 },
                                     [GS_GRID_SQUARE] = { 1, 4, 9, 16 },
                                     [GS_GRID_TRIANGLE] = { 1, 1, 1, 1 } };

  for (GsGrid grid = 0; grid < G_N_ELEMENTS (counts); grid++)
    for (int variant = 0; variant < 8; variant++)
      for (int size = 1; size <= GS_MAX_PIECE_SIZE; size++)
        {
          g_autoptr (GsMap) map = gs_map_new ();
          const GsPlace ogre = { { variant % 2, variant / 2 % 2 }, "Ogre", "Foes", .size = size };
          guint covered = 0;

          map->grid = grid;
          map->stagger = variant / 4;
          g_assert_true (gs_map_put_place (map, &ogre, NULL));

          const GsTiling *tiling = gs_map_get_tiling (map);
          const GsFootprint footprint = gs_map_get_footprint (map, ogre.cell);

          g_assert_cmpuint (footprint.count, ==, counts[grid][size - 1]);
          for (guint a = 0; a < footprint.count; a++)
            for (guint b = 0; b < a; b++)
              g_assert_cmpint (
                  gs_tiling_moves_between (tiling, footprint.cells[a], footprint.cells[b]), <,
                  size);
          for (int i = 0; i < 400; i++)
            covered += gs_map_find_piece (map, (GsCell){ i % 20 - 10, i / 20 - 10 }) != NULL;
          g_assert_cmpuint (covered, ==, footprint.count);
        }
}

static void
test_refusals (void)
{
  g_autoptr (GsMap) map = gs_map_new ();
  g_autoptr (GError) error = NULL;

  map->grid = GS_GRID_SQUARE;
  map->bounds = (GsBox){ { 0, 0 }, { 99, 99 } };
  g_assert_true (gs_map_put_place (map, &(GsPlace){ { 0, 0 }, "Ogre", "Foes", .size = 2 }, NULL));
  g_assert_true (gs_map_put_place (map, &(GsPlace){ { 0, 0 }, "Ogre", "Foes", .size = 3 }, NULL));
  g_assert_false (gs_map_put_place (map, &(GsPlace){ { 2, 2 }, "Elf", "Party" }, &error));
  g_assert_cmpstr (error->message, ==, "“Ogre” is in the way of “Elf”");
  g_assert_false (
      gs_map_put_place (map, &(GsPlace){ { 99, 5 }, "Horse", "Party", .size = 2 }, NULL));
  g_assert_false (gs_map_put_place (map, &(GsPlace){ { 9, 5 }, "Titan", "Foes", .size = 5 }, NULL));
  for (int i = 1; i <= GS_MAX_PIECES; i++)
    g_assert_cmpint (
        gs_map_put_place (map, &(GsPlace){ { i % 100, 10 + i / 100 }, "Rat", "Foes" }, NULL), ==,
        i < GS_MAX_PIECES);
}

static void
test_pieces_share_a_cell (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  GsMap *map = scenario->map;
  const GsPlace giant = { { 0, 0 }, "Giant", "Foes", .size = 3 };
  const GsPlace bat = { { 0, 0 }, "Bat", "Party", .altitude = 3 };
  const GsPlace imp = { { 0, 0 }, "Imp", "Foes", .altitude = 2 };

  g_assert_true (gs_map_add_place (map, &giant, NULL));
  g_assert_false (gs_map_add_place (map, &bat, NULL));
  map->height_distance = GS_HEIGHT_DISTANCE_LONGER;
  g_assert_true (gs_map_add_place (map, &bat, NULL));
  g_assert_false (gs_map_add_place (map, &imp, NULL));
  map->allies = GS_ALLIES_STACK;
  g_assert_true (gs_map_add_place (map, &imp, NULL));
  g_assert_false (gs_map_add_place (map, &imp, NULL));
  g_assert_cmpuint (gs_places_count_pieces (map->places), ==, 3);
  g_assert_null (gs_map_describe_misplaced_pieces (map));

  const GsPlace *pieces[] = { &giant, &bat, &imp };

  for (int i = 0; i < 9; i++)
    {
      if (i / 3 == i % 3)
        continue;
      gs_scenario_choose (scenario, 0, pieces[i / 3]);
      g_assert_true (gs_scenario_parse_stop (scenario, 1, pieces[i % 3]->name, NULL));
      g_assert_true (gs_place_is (gs_scenario_find_place (scenario, 0), pieces[i / 3]));
      g_assert_true (gs_place_is (gs_scenario_find_place (scenario, 1), pieces[i % 3]));
    }
}

static void
test_copies_and_files (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  const GsPlace eagle = { { 1, 2 }, "Eagle", "Party", "Fly", 2, 3 };

  gs_places_put (scenario->map->places, &eagle);

  g_autoptr (GsScenario) renamed = gs_scenario_copy (scenario);

  gs_places_set (renamed->map->places, eagle.cell, "Roc");
  g_assert_cmpstr (gs_places_get (scenario->map->places, eagle.cell), ==, "Eagle");
  g_assert_cmpint (gs_places_lookup (renamed->map->places, eagle.cell)->altitude, ==, 3);

  g_autoptr (GBytes) file = gs_scenario_to_json (renamed);
  g_autoptr (GsScenario) opened = gs_scenario_from_json (file, NULL);

  g_assert_true (gs_scenario_equal (opened, renamed));
  g_assert_false (gs_scenario_equal (opened, scenario));
  gs_places_set (renamed->map->places, eagle.cell, NULL);
  g_assert_cmpuint (gs_places_count_pieces (renamed->map->places), ==, 0);
}

static void
assert_names (const GsPlaces *places, GsCell cell, const char *expected)
{
  g_autoptr (GString) names = g_string_new (NULL);
  const GsPlace *place = NULL;

  for (guint depth = 0; (place = gs_places_lookup_at (places, cell, depth)) != NULL; depth++)
    g_string_append (names, place->name);
  g_assert_cmpstr (names->str, ==, expected);
  g_assert_cmpuint (gs_places_count (places), ==, strlen (expected));
}

static void
test_a_cell_holds_a_stack (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  GsPlaces *places = scenario->map->places;
  const GsCell cell = { 1, 1 };

  gs_places_add (places, &(GsPlace){ cell, "A" });
  gs_places_add (places, &(GsPlace){ cell, "P", "Foes", "Fly", 2, 3 });
  gs_places_add (places, &(GsPlace){ cell, "B", .is_secret = TRUE });
  gs_places_add (places, &(GsPlace){ cell, "A" });
  assert_names (places, cell, "PAB");

  /* Without its team the piece is a place, with all that it had. */
  g_assert_true (gs_settings_set (gs_place_edit_get_settings (), &(GsPlaceEdit){ scenario, cell },
                                  "team", "", NULL));
  g_assert_cmpuint (gs_places_count_pieces (places), ==, 0);
  g_assert_null (gs_map_find_place (scenario->map, (GsCell){ 2, 1 }));

  g_autoptr (GBytes) file = gs_scenario_to_json (scenario);
  g_autoptr (GsScenario) opened = gs_scenario_from_json (file, NULL);

  assert_names (opened->map->places, cell, "PAB");
  g_assert_true (gs_settings_set (gs_place_edit_get_settings (), &(GsPlaceEdit){ opened, cell },
                                  "team", "Red", NULL));

  const GsPlace *piece = gs_map_find_piece (opened->map, (GsCell){ 2, 1 });

  g_assert_true (piece->size == 2 && piece->altitude == 3);
  g_assert_cmpstr (piece->pace, ==, "Fly");

  gs_places_put_at (places, 1, &(GsPlace){ cell });
  assert_names (places, cell, "PB");
  for (int i = 2; i <= GS_MAX_NAMES_IN_CELL; i++)
    {
      g_autofree char *name = g_strdup_printf ("%d", i);

      g_assert_cmpint (gs_places_add (places, &(GsPlace){ cell, name }), ==,
                       i < GS_MAX_NAMES_IN_CELL);
    }
}

static void
assert_paces (const GsScenario *scenario, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < scenario->mover->paces->len; i++)
    {
      const GsPace *pace = &g_array_index (scenario->mover->paces, GsPace, i);

      g_string_append_printf (text, "%s%s %g", i > 0 ? ", " : "", pace->name,
                              gs_amount_to_double (pace->points));
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_a_preset_keeps_the_users_paces (void)
{
  g_autoptr (GsScenario) origin = gs_scenario_new ();
  g_autoptr (GsScenario) plain = gs_scenario_new ();
  g_autoptr (GsScenario) other = gs_scenario_new ();
  const GsPlace owl = { { 0, 0 }, "Owl", "Party", "Fly" };

  gs_paces_append (origin->mover->paces, "Walk", GS_WHOLE (5), NULL);
  gs_paces_append (origin->mover->paces, "Run", GS_WHOLE (10), NULL);
  gs_paces_append (origin->mover->paces, "Crawl", GS_WHOLE (1), NULL);
  gs_paces_append (origin->mover->paces, "Fly", GS_WHOLE (12), NULL);
  gs_paces_append (other->mover->paces, "Walk", GS_WHOLE (4), NULL);
  gs_paces_append (other->mover->paces, "Run", GS_WHOLE (7), NULL);

  g_autoptr (GsScenario) own = gs_scenario_copy (origin);

  g_array_index (own->mover->paces, GsPace, 1).points = GS_WHOLE (11);
  gs_pace_set_cost (gs_paces_append (own->mover->paces, "Row", GS_WHOLE (3), NULL), "Clear",
                    GS_WHOLE (0), TRUE);
  gs_places_put (own->map->places, &owl);
  gs_palette_add (other->map->terrains, &(GsTerrain){ "Steppe", 0, GS_WHOLE (1) }, NULL);

  g_autoptr (GsScenario) adopted = gs_scenario_adopt_rules (own, origin, other, NULL);
  g_autoptr (GsScenario) reset = gs_scenario_adopt_rules (adopted, NULL, other, NULL);
  g_autoptr (GsScenario) unpaced = gs_scenario_adopt_rules (own, origin, plain, NULL);
  g_autoptr (GsScenario) back = gs_scenario_adopt_rules (unpaced, plain, origin, NULL);
  const GsPace *row = &g_array_index (adopted->mover->paces, GsPace, 3);

  assert_paces (adopted, "Walk 4, Run 11, Fly 12, Row 3");
  assert_paces (reset, "Walk 4, Run 7, Fly 12, Row 3");
  assert_paces (unpaced, "Move 6, Run 11, Fly 12, Row 3");
  assert_paces (back, "Walk 5, Run 11, Crawl 1, Fly 12, Row 3");
  g_array_index (unpaced->mover->paces, GsPace, 0).points = GS_WHOLE (7);
  g_assert_cmpuint (gs_scenario_count_own_paces (unpaced, plain), ==, 4);
  g_assert_cmpstr (gs_places_lookup (unpaced->map->places, owl.cell)->pace, ==, "Fly");
  g_assert_true (gs_pace_find_cost (row, &(GsTerrain){ "Steppe" })->is_barred);
}

static void
test_no_preset_makes_a_secret_public (void)
{
  g_autoptr (GsScenario) preset = gs_scenario_new ();
  g_autoptr (GsScenario) own = gs_scenario_new ();
  GsTerrain wall = *gs_palette_get (own->map->features, 1);

  wall.is_secret = TRUE;
  gs_palette_set (own->map->features, 1, &wall);
  gs_map_set_edge (own->map, (GsCell){ 0, 0 }, 0, 1);

  g_autoptr (GsScenario) reset = gs_scenario_adopt_rules (own, NULL, preset, NULL);

  g_assert_true (gs_palette_get (reset->map->features, 1)->is_secret);
  g_assert_true (gs_scenario_follows_rules (own, preset));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pieces/footprints", test_footprints);
  g_test_add_func ("/pieces/refusals", test_refusals);
  g_test_add_func ("/pieces/copies-and-files", test_copies_and_files);
  g_test_add_func ("/pieces/presets", test_a_preset_keeps_the_users_paces);
  g_test_add_func ("/pieces/secret-features", test_no_preset_makes_a_secret_public);
  g_test_add_func ("/pieces/shared-cell", test_pieces_share_a_cell);
  g_test_add_func ("/pieces/stack", test_a_cell_holds_a_stack);
  return g_test_run ();
}
