#include "core/map/adopt.h"
#include "core/map/map-compare.h"
#include "core/map/pieces.h"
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
test_a_preset_leaves_no_pace_that_it_lacks (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  g_autoptr (GsScenario) preset = gs_scenario_new ();
  const GsPlace owl = { { 0, 0 }, "Owl", "Party", "Fly" },
                elf = { { 1, 0 }, "Elf", "Party", "Run" };

  gs_paces_append (preset->mover->paces, "Run", GS_WHOLE (9), NULL);
  gs_places_put (scenario->map->places, &owl);
  gs_places_put (scenario->map->places, &elf);

  g_autoptr (GsScenario) adopted = gs_scenario_adopt_rules (scenario, NULL, preset, NULL);

  g_assert_null (gs_places_lookup (adopted->map->places, owl.cell)->pace);
  g_assert_cmpstr (gs_places_lookup (adopted->map->places, elf.cell)->pace, ==, "Run");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pieces/footprints", test_footprints);
  g_test_add_func ("/pieces/refusals", test_refusals);
  g_test_add_func ("/pieces/copies-and-files", test_copies_and_files);
  g_test_add_func ("/pieces/presets", test_a_preset_leaves_no_pace_that_it_lacks);
  return g_test_run ();
}
