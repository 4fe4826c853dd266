/* Edges that hold several features. */
#include "maps.h"

#include "core/map/adopt.h"
#include "core/map/brush.h"
#include "core/map/doors.h"
#include "core/map/handout.h"
#include "core/map/map-compare.h"
#include "core/map/regrid.h"
#include "io/native/map-json.h"

#include <string.h>

#define SPAN 3 /* columns and rows of the random maps */

/* After the standard Wall, Window and River. */
enum
{
  STONE_WALL = 1,
  STREAM = 3,
  HIGHWAY,
  RAIL,
  DOOR,
  CANAL,
};

#define BIT(feature) (1U << (feature))
#define WAYS (BIT (HIGHWAY) | BIT (RAIL) | BIT (CANAL))

static const GsCell origin = { 0, 0 };
static const GsCell east = { 1, 0 };

static GsScenario *
scenario_new_with_ways (const char *options)
{
  static const GsTerrain features[] = {
    { "Highway", 0, { 1, 2 }, .is_way = TRUE },
    { "Rail", 0, { 1, 3 }, .is_way = TRUE },
    { "Door", 0, { 0, 1 }, TRUE, TRUE, .is_door = TRUE },
    { "Canal", 0, { 1, 1 }, .is_way = TRUE },
  };
  GsScenario *scenario = scenario_new (options);

  for (gsize i = 0; i < G_N_ELEMENTS (features); i++)
    gs_palette_add (scenario->map->features, &features[i], NULL);
  return scenario;
}

/* The east side of the origin has @features, which end with 0. */
static GsScenario *
scenario_new_with_edge (const guint16 *features)
{
  GsScenario *scenario = scenario_new_with_ways ("grid=square");

  for (; *features != 0; features++)
    gs_map_set_edge (scenario->map, origin, 0, *features);
  return scenario;
}

#define EDGE_WITH(...) scenario_new_with_edge ((const guint16[]){ __VA_ARGS__, 0 })

static void
assert_edge (const GsMap *map, const char *expected)
{
  g_autoptr (GString) names = g_string_new (NULL);
  guint16 id = 0;

  for (guint tier = 0; (id = gs_map_get_edge_at (map, origin, 0, tier)) != 0; tier++)
    g_string_append_printf (names, "%s%s", tier > 0 ? ", " : "",
                            gs_palette_get (map->features, id)->name);
  g_assert_cmpstr (names->str, ==, expected);
}

static guint
get_set (const GsMap *map, GsEdge edge)
{
  guint set = 0;
  guint16 id = 0;

  for (guint tier = 0; (id = gs_map_get_edge_at (map, edge.cell, edge.side, tier)) != 0; tier++)
    set |= BIT (id);
  return set;
}

static void
edit_at_random (GsMap *map, GRand *random)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsEdge edge = { { g_rand_int_range (random, 0, SPAN), g_rand_int_range (random, 0, SPAN) },
                        g_rand_int_range (random, 0, tiling->n_sides) };
  const guint16 id = (guint16) g_rand_int_range (random, 0, CANAL + 1);
  const guint before = get_set (map, edge);
  guint expected = id == 0 ? 0 : (BIT (id) & WAYS ? before : before & WAYS) | BIT (id);

  if (g_rand_int_range (random, 0, 3) > 0)
    gs_map_set_edge (map, edge.cell, edge.side, id);
  else
    {
      g_assert_cmpint (gs_map_erase_edge (map, edge.cell, edge.side, id), ==,
                       (before & BIT (id)) != 0);
      expected = before & ~BIT (id);
    }
  g_assert_cmpuint (get_set (map, gs_edge_reverse (tiling, edge)), ==, expected);
}

/* The same features, laid once each from the last to the first. */
static GsMap *
lay_afresh (const GsMap *map)
{
  GsMap *fresh = gs_map_copy_with_artwork (map, NULL);

  for (guint16 id = gs_palette_count (map->features); id > 0; id--)
    for (int i = 0; i < SPAN * SPAN; i++)
      for (GsEdge edge = { { i % SPAN, i / SPAN }, 0 };
           edge.side < gs_map_get_tiling (map)->n_sides; edge.side++)
        if (get_set (map, edge) & BIT (id))
          gs_map_set_edge (fresh, edge.cell, edge.side, id);
  return fresh;
}

static void
assert_is_in_order_and_survives_a_file (const GsScenario *scenario)
{
  g_autoptr (GsMap) fresh = lay_afresh (scenario->map);
  g_autoptr (GBytes) file = gs_scenario_to_json (scenario);
  g_autoptr (GsScenario) opened = gs_scenario_from_json (file, NULL);

  g_assert_true (gs_map_equal (fresh, scenario->map));
  g_assert_true (gs_scenario_equal (opened, scenario));
}

static void
test_any_order_gives_the_same_map (void)
{
  static const char *const grids[] = { "grid=hex-pointy", "grid=hex-flat", "grid=square",
                                       "grid=triangle" };

  for (guint32 seed = 0; seed < 200; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (GsScenario) scenario = scenario_new_with_ways (grids[seed % G_N_ELEMENTS (grids)]);
      GsMap *map = scenario->map;
      const guint16 changed = (guint16) g_rand_int_range (random, 1, CANAL + 1);
      GsTerrain entry = { "Changed", 0, GS_WHOLE (1), .is_way = (BIT (changed) & WAYS) == 0 };

      for (guint32 i = 0; i < 2 * seed; i++)
        edit_at_random (map, random);
      assert_is_in_order_and_survives_a_file (scenario);
      gs_map_set_feature (map, changed, &entry);
      assert_is_in_order_and_survives_a_file (scenario);
      gs_map_remove_feature (map, (guint16) g_rand_int_range (random, 1, CANAL + 1));
      assert_is_in_order_and_survives_a_file (scenario);
    }
}

static void
test_counts_and_copies (void)
{
  g_autoptr (GsScenario) scenario = EDGE_WITH (RAIL, STONE_WALL, HIGHWAY, STREAM);
  g_autoptr (GsMap) copy = gs_map_copy (scenario->map);

  assert_edge (copy, "River, Highway, Rail");
  g_assert_cmpint (gs_map_count_edges (copy, 0), ==, 1);
  g_assert_cmpint (gs_map_count_edges (copy, RAIL), ==, 1);
  gs_map_erase_edge (copy, origin, 0, RAIL);
  g_assert_false (gs_map_equal (copy, scenario->map));
  g_assert_cmpuint (gs_map_count_own_bytes (scenario->map, copy), >,
                    gs_map_count_own_bytes (copy, scenario->map));
  gs_map_erase_edge (copy, origin, 0, STREAM);
  g_assert_cmpuint (copy->n_edge_layers, ==, GS_MAX_SIDES);
  assert_edge (scenario->map, "River, Highway, Rail");
}

static void
test_a_way_that_stops_being_one_gives_place (void)
{
  g_autoptr (GsScenario) crossed = EDGE_WITH (STREAM, HIGHWAY, RAIL);
  g_autoptr (GsScenario) open = EDGE_WITH (HIGHWAY, RAIL);
  const GsTerrain fence = { "Fence", 0, GS_WHOLE (0), TRUE };

  gs_map_set_feature (crossed->map, RAIL, &fence);
  assert_edge (crossed->map, "River, Highway");
  gs_map_set_feature (open->map, RAIL, &fence);
  assert_edge (open->map, "Fence, Highway");
}

static void
test_the_eraser_takes_only_what_it_is_aimed_at (void)
{
  g_autoptr (GsScenario) scenario = EDGE_WITH (STREAM, HIGHWAY, CANAL);
  GsMap *map = scenario->map;

  gs_brush_lay_way (map, origin, east, RAIL, FALSE);
  gs_brush_lay_way (map, east, origin, HIGHWAY, TRUE);
  gs_brush_lay_way (map, east, origin, HIGHWAY, TRUE);
  assert_edge (map, "River, Rail, Canal");
  gs_brush_set_edge (map, origin, 0, 0);
  gs_brush_set_edge (map, origin, 0, 0);
  assert_edge (map, "Rail, Canal");
  gs_brush_erase_one (map, origin, 0, CANAL);
  assert_edge (map, "Rail");
  gs_brush_erase_one (map, origin, 0, CANAL);
  assert_edge (map, "");
}

static void
make_secret (GsMap *map, guint16 feature)
{
  GsTerrain entry = *gs_palette_get (map->features, feature);

  entry.is_secret = TRUE;
  gs_map_set_feature (map, feature, &entry);
}

static void
test_doors_and_secrets_leave_the_ways (void)
{
  g_autoptr (GsScenario) scenario = EDGE_WITH (HIGHWAY, DOOR, RAIL);
  GsMap *map = scenario->map;

  g_assert_true (gs_map_toggle_door (map, origin, 0, NULL));
  assert_edge (map, "Door (open), Highway, Rail");
  g_assert_true (gs_map_toggle_door (map, origin, 0, NULL));
  assert_edge (map, "Door, Highway, Rail");

  make_secret (map, HIGHWAY);
  make_secret (map, DOOR);
  gs_map_hide (map, GS_HIDE_SECRETS);
  assert_edge (map, "Wall, Rail");
}

static void
test_another_grid_or_preset_keeps_them_all (void)
{
  g_autoptr (GsScenario) scenario = EDGE_WITH (STREAM, HIGHWAY, RAIL);
  g_autoptr (GsScenario) preset = scenario_new ("grid=square");
  g_autoptr (GsMap) hexes =
      gs_map_regrid (scenario->map, GS_GRID_HEX_POINTY, GS_STAGGER_ODD, FALSE, NULL);

  assert_edge (hexes, "River, Highway, Rail");
  gs_palette_add (preset->map->features, gs_palette_get (scenario->map->features, RAIL), NULL);

  g_autoptr (GsScenario) adopted = gs_scenario_adopt_rules (scenario, NULL, preset, NULL);

  assert_edge (adopted->map, "River, Rail, Highway");
}

static GsScenario *
open_with_edges (const char *edges, GError **error)
{
  g_autofree char *text = g_strdup_printf (
      "{\"format\": \"gridstep\", \"version\": 3, \"options\": {\"grid\": \"square\"}, "
      "\"features\": ["
      "{\"name\": \"River\"}, {\"name\": \"Road\", \"way\": true, \"cost\": \"1\"},"
      "{\"name\": \"Rail\", \"way\": true, \"cost\": \"1\"}], \"edges\": {%s}}",
      edges);
  g_autoptr (GBytes) file = g_bytes_new (text, strlen (text));

  return gs_scenario_from_json (file, error);
}

static void
test_files_written_by_hand (void)
{
  static const char *const faults[][2] = {
    { "\"shared\": [{\"east\": [\"0,0: 1\"]}]", "“River” cannot share an edge" },
    { "\"shared\": [{\"west\": []}]", "“west” is not one of" },
    { "\"shared\": [{\"east\": [\"0,0: 9\"]}]", "shared, entry 1" },
    { "\"shared\": [[]]", "Must be an object" },
    { "\"shared\": [{}, {}, {}, {}]", "more entries" },
  };
  g_autoptr (GsScenario) unsorted = open_with_edges (
      "\"east\": [\"0,0: 3\"], \"shared\": [{\"east\": [\"0,0: 3\"]}, {\"east\": [\"0,0: 2\"]}]",
      NULL);

  assert_edge (unsorted->map, "Road, Rail");
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (open_with_edges (faults[i][0], &error));
      g_assert_nonnull (strstr (error->message, faults[i][1]));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edges/any-order", test_any_order_gives_the_same_map);
  g_test_add_func ("/edges/counts-and-copies", test_counts_and_copies);
  g_test_add_func ("/edges/no-longer-a-way", test_a_way_that_stops_being_one_gives_place);
  g_test_add_func ("/edges/eraser", test_the_eraser_takes_only_what_it_is_aimed_at);
  g_test_add_func ("/edges/doors-and-secrets", test_doors_and_secrets_leave_the_ways);
  g_test_add_func ("/edges/grid-and-preset", test_another_grid_or_preset_keeps_them_all);
  g_test_add_func ("/edges/files", test_files_written_by_hand);
  return g_test_run ();
}
