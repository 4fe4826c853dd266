#include "maps.h"
#include "random-map.h"

#include "core/error.h"
#include "core/map-compare.h"
#include "core/option.h"
#include "io/store/map-json.h"

#include <string.h>

#define HEAD "{\"format\": \"gridstep\", \"version\": 1, "

static GsMap *
read_text (const char *text, gsize length, GError **error)
{
  g_autoptr (GBytes) json = g_bytes_new (text, length);

  return gs_map_from_json (json, error);
}

static char *
write_text (const GsMap *map)
{
  g_autoptr (GBytes) json = gs_map_to_json (map);

  return g_strndup (g_bytes_get_data (json, NULL), g_bytes_get_size (json));
}

static void
assert_round_trip (const GsMap *map)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = write_text (map);
  g_autoptr (GsMap) again = read_text (text, strlen (text), &error);

  g_assert_no_error (error);
  g_assert_true (gs_map_equal (map, again));
  g_assert_cmpint (map->picture.width, ==, again->picture.width);
  g_assert_cmpint (map->picture.height, ==, again->picture.height);
}

static char *
load_fixture (void)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "files", "fixtures", "version-1.gridstep", NULL), &text,
      NULL, NULL));
  return text;
}

static void
test_round_trip (void)
{
  for (int i = 0; i < 200; i++)
    {
      g_autoptr (GsMap) map = gs_test_random_map ();

      assert_round_trip (map);
    }
}

static guint16
edge_between (const GsMap *map, const char *a, const char *b)
{
  const int side =
      gs_tiling_side_toward (gs_map_get_tiling (map), cell_of (map, a), cell_of (map, b));

  g_assert_cmpint (side, >=, 0);
  return gs_map_get_edge (map, cell_of (map, a), side);
}

/* The fixture must never change: it stands for the files that users already have. */
static void
test_version_1 (void)
{
  g_autofree char *text = load_fixture ();
  g_autoptr (GsMap) map = read_text (text, strlen (text), NULL);
  g_autofree char *written = write_text (map);
  const GsTerrain *forest = gs_map_get_terrain (map, cell_of (map, "D4"));

  g_assert_cmpint (map->grid, ==, GS_GRID_HEX_FLAT);
  g_assert_cmpint (map->movement.turn_rule, ==, GS_TURN_RULE_PER_TURN);
  g_assert_true (gs_amount_equal (map->movement.action_cost, gs_amount_new (2, 3)));
  g_assert_cmpstr (map->unit, ==, "leagues");
  g_assert_true (gs_box_equal (map->bounds, (GsBox){ { 1, -4 }, { 6, -1 } }));
  g_assert_cmpstr (g_array_index (map->bands, GsBand, 0).note, ==, "A \"shout\" away");
  g_assert_cmpstr (forest->name, ==, "Forêt");
  g_assert_cmphex (forest->colour, ==, 0xa5cf98);
  g_assert_true (forest->blocks_sight && !forest->blocks_movement);
  g_assert_cmpstr (gs_map_get_terrain (map, cell_of (map, "F2"))->name, ==, "Lake");
  g_assert_cmpstr (gs_map_get_terrain (map, cell_of (map, "E2"))->name, ==, "Clear");
  g_assert_cmpint (gs_layer_count (map->cells), ==, 7);
  g_assert_cmpuint (edge_between (map, "A3", "B3"), ==, 2);
  g_assert_cmpuint (edge_between (map, "C3", "C2"), ==, 1);
  g_assert_cmpuint (edge_between (map, "D2", "C1"), ==, 2);
  g_assert_cmpuint (edge_between (map, "D2", "E2"), ==, 1);
  g_assert_true (gs_cell_equal (cell_of (map, "Inn"), cell_of (map, "E3")));
  g_assert_true (gs_cell_equal (g_array_index (map->stops, GsCell, 1), cell_of (map, "C2")));
  g_assert_cmpfloat (map->picture.placement.xy, ==, 0.25);
  g_assert_cmpmem (g_bytes_get_data (map->picture.file, NULL), 4, "\x89PNG", 4);
  g_assert_cmpstr (written, ==, text);
}

static void
test_one_cell_changes_one_line (void)
{
  g_autofree char *before = load_fixture ();
  g_autoptr (GsMap) map = read_text (before, strlen (before), NULL);
  g_autoptr (GString) expected = g_string_new (before);

  gs_layer_set (map->cells, cell_of (map, "C4"), 1);
  g_string_replace (expected, "2,4: 3*3", "2,4: 3 1 3", 0);

  g_autofree char *after = write_text (map);

  g_assert_cmpstr (after, ==, expected->str);
}

static void
test_far_apart (void)
{
  g_autoptr (GsMap) map = gs_map_new ();

  gs_layer_set (map->cells, (GsCell){ -GS_MAX_STEPS, 0 }, 1);
  gs_layer_set (map->cells, (GsCell){ GS_MAX_STEPS, 0 }, 7);

  g_autofree char *text = write_text (map);

  g_assert_nonnull (strstr (text, "\"-1000000000,0: 1 0*1999999999 7\""));
  assert_round_trip (map);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "{\"format\": \"gridstep\", \"version\": 2, \"cells\": 5}", "newer version" },
    { "{\"format\": \"gridstep\"}", "“version” is missing" },
    { "{\"type\": \"FeatureCollection\"}", "another kind" },
    { "[]", "another kind" },
    { "null", "another kind" },
    { HEAD "\n\n\"cells\": [,]}", "Line 3" },
    { HEAD "\"preset\": \"\\ud800\"}", "not valid JSON" },
    { HEAD "\"preset\": 'x'}", "not valid JSON" },
    { HEAD "\"options\": {\"gird\": \"square\"}}", "“gird” is not one of" },
    { HEAD "\"options\": {\"movement\": 0}}", "options: movement: Must be above 0" },
    { HEAD "\"options\": []}", "options: Must be an object" },
    { HEAD "\"bands\": [{\"limit\": 4}, {\"limit\": 4}]}", "bands, entry 2" },
    { HEAD "\"terrains\": []}", "at least one terrain" },
    { HEAD "\"terrains\": [null]}", "terrains, entry 1" },
    { HEAD "\"terrains\": [{\"name\": \"a\", \"colour\": \"red\"}]}", "not a colour" },
    { HEAD "\"terrains\": [{\"name\": \"a\", \"blocks_sight\": true}]}", "blocks_sight" },
    { HEAD "\"ground\": 8}", "ground" },
    { HEAD "\"cells\": [\"0,0: 1 8\"]}", "no entry 8" },
    { HEAD "\"cells\": [\"0,0: 1*0\"]}", "numbers and repeats" },
    { HEAD "\"cells\": [\"99999999999999999999,0: 1\"]}", "1,000,000,000" },
    { HEAD "\"cells\": [\"0,0: 0*99999999999999999999 1\"]}", "1,000,000,000" },
    { HEAD "\"cells\": [null]}", "Must be text" },
    { HEAD "\"edges\": {\"north\": []}}", "“north” is not one of" },
    { HEAD "\"options\": {\"grid\": \"triangle\"}, \"edges\": {\"south\": [\"0,0: 1 1\"]}}",
      "first of its two cells" },
    { HEAD "\"options\": {\"bounds\": \"2x2\"}, \"start\": \"2,0\"}", "start: “2,0” is off" },
    { HEAD "\"picture\": {\"width\": 1, \"height\": 1, \"xx\": 0, \"xy\": 0, \"x0\": 0, \"yx\": 0, "
           "\"yy\": 1, \"y0\": 0, \"opacity\": 1}}",
      "no width or height" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_text (cases[i][0], strlen (cases[i][0]), &error));
      if (strstr (error->message, cases[i][1]) == NULL)
        g_test_fail_printf ("%s gave: %s", cases[i][0], error->message);
    }
}

static void
test_cut_short (void)
{
  g_autofree char *text = load_fixture ();

  for (gsize length = 0; length < strlen (text) - 1; length++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_text (text, length, &error));
      g_assert_true (g_str_has_prefix (error->message, "Line "));
    }
}

static void
test_saved_by_an_editor (void)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE" };
  g_autofree char *clean = load_fixture ();
  g_autoptr (GsMap) expected = read_text (clean, strlen (clean), NULL);
  g_autoptr (GString) text = g_string_prepend (g_string_new (clean), "\xef\xbb\xbf");

  g_string_replace (text, "\n", "\r\n", 0);
  g_string_replace (text, "\"1.5\"", "1.5", 0);
  g_string_replace (text, "\"true\"", "true", 0);
  g_string_replace (text, "ê", "\\u00ea", 0);
  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      gsize length = 0;
      g_autofree char *bytes =
          g_convert (text->str, -1, encodings[i], "UTF-8", NULL, &length, NULL);
      g_autoptr (GsMap) map = read_text (bytes, length, NULL);

      g_assert_true (gs_map_equal (map, expected));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/map-json/round-trip", test_round_trip);
  g_test_add_func ("/map-json/version-1", test_version_1);
  g_test_add_func ("/map-json/one-cell-changes-one-line", test_one_cell_changes_one_line);
  g_test_add_func ("/map-json/far-apart", test_far_apart);
  g_test_add_func ("/map-json/refusals", test_refusals);
  g_test_add_func ("/map-json/cut-short", test_cut_short);
  g_test_add_func ("/map-json/saved-by-an-editor", test_saved_by_an_editor);
  return g_test_run ();
}
