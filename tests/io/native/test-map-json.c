#include "maps.h"
#include "random-map.h"

#include "core/base/error.h"
#include "core/map/map-compare.h"
#include "core/map/option.h"
#include "core/sight/area.h"
#include "io/base/json-load.h"
#include "io/native/map-json.h"

#include <string.h>

#define HEAD "{\"format\": \"gridstep\", \"version\": 1, "
#define PACE "\"paces\": [{\"name\": \"Walk\", \"points\": 6"

static GsScenario *
read_text (const char *text, gsize length, GError **error)
{
  g_autoptr (GBytes) json = g_bytes_new (text, length);

  return gs_scenario_from_json (json, error);
}

static char *
write_text (const GsScenario *scenario)
{
  g_autoptr (GBytes) json = gs_scenario_to_json (scenario);

  return g_strndup (g_bytes_get_data (json, NULL), g_bytes_get_size (json));
}

static void
assert_round_trip (const GsScenario *scenario)
{
  const GsMap *map = scenario->map;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = write_text (scenario);
  g_autoptr (GsScenario) again = read_text (text, strlen (text), &error);

  g_assert_no_error (error);
  g_assert_true (gs_scenario_equal (scenario, again));
  g_assert_cmpint (map->picture.width, ==, again->map->picture.width);
  g_assert_cmpint (map->picture.height, ==, again->map->picture.height);
}

static char *
load_version (const char *name)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "io", "native", "fixtures", name, NULL), &text, NULL,
      NULL));
  return text;
}

static char *
load_fixture (void)
{
  return load_version ("version-1.gridstep");
}

/* What is written is the file @read letter for letter, but for its version and further options. */
static void
assert_written_back (const char *written, const char *read)
{
  g_autoptr (GRegex) changing = g_regex_new ("\"version\": \\d|\"options\": {[^}]*", 0, 0, NULL);
  g_autofree char *before = g_regex_replace_literal (changing, read, -1, 0, "", 0, NULL);
  g_autofree char *after = g_regex_replace_literal (changing, written, -1, 0, "", 0, NULL);
  g_autoptr (json_t) old_file = json_loads (read, 0, NULL);
  g_autoptr (json_t) new_file = json_loads (written, 0, NULL);
  const json_t *new_options = json_object_get (new_file, "options");
  const char *key;
  json_t *value;

  g_assert_cmpstr (after, ==, before);
  g_assert_cmpint (json_integer_value (json_object_get (new_file, "version")), ==, 3);
  json_object_foreach (json_object_get (old_file, "options"), key, value)
    g_assert_true (json_equal (value, json_object_get (new_options, key)));
}

static void
test_round_trip (void)
{
  for (int i = 0; i < 200; i++)
    {
      g_autoptr (GsScenario) scenario = gs_test_random_scenario ();

      assert_round_trip (scenario);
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
  g_autoptr (GsScenario) scenario = read_text (text, strlen (text), NULL);
  GsMap *map = scenario->map;
  g_autofree char *written = write_text (scenario);
  const GsTerrain *forest = gs_map_get_terrain (map, cell_of (map, "D4"));

  g_assert_cmpint (map->grid, ==, GS_GRID_HEX_FLAT);
  g_assert_cmpint (scenario->mover->turn_rule, ==, GS_TURN_RULE_PER_TURN);
  g_assert_true (gs_amount_equal (scenario->mover->action_cost, gs_amount_new (2, 3)));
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
  g_assert_true (gs_cell_equal (g_array_index (scenario->stops, GsCell, 1), cell_of (map, "C2")));
  g_assert_cmpfloat (map->picture.placement.xy, ==, 0.25);
  g_assert_cmpmem (g_bytes_get_data (map->picture.file, NULL), 4, "\x89PNG", 4);
  assert_written_back (written, text);
}

static void
test_version_2 (void)
{
  g_autofree char *text = load_version ("version-2.gridstep");
  g_autoptr (GsScenario) scenario = read_text (text, strlen (text), NULL);
  g_autofree char *written = write_text (scenario);
  const GsMap *map = scenario->map;
  const GsPace *ride = gs_mover_get_pace (scenario->mover);
  const GsTerrain *copse = gs_map_get_terrain (map, (GsCell){ 1, 0 });
  const GsTerrain *ford = gs_map_get_terrain (map, (GsCell){ 2, 2 });
  const GsTerrain *causeway = gs_palette_get (map->features, edge_between (map, "2,2", "3,2"));

  g_assert_cmpint (gs_map_get_level (map, (GsCell){ 2, 1 }), ==, 1);
  g_assert_cmpint (gs_map_get_level (map, (GsCell){ 3, 1 }), ==, -2);
  g_assert_cmpint (gs_map_get_level (map, (GsCell){ 0, 3 }), ==, -GS_MAX_LEVEL);
  g_assert_true (gs_amount_equal (map->level_size, gs_amount_new (5, 2)));
  g_assert_true (copse->height == 3 && copse->obscures == 2 && copse->mark == GS_MARK_TREES);
  g_assert_true (ford->depth == 1 && ford->no_halt && causeway->is_way);
  g_assert_true (gs_map_get_terrain (map, (GsCell){ 3, 0 })->hides_inside);
  g_assert_cmpstr (ride->name, ==, "Ride");
  g_assert_true (gs_pace_find_cost (ride, copse)->is_barred);
  g_assert_true (gs_amount_equal (gs_pace_find_cost (ride, causeway)->cost, gs_amount_new (1, 3)));
  g_assert_true (g_array_index (scenario->mover->paces, GsPace, 2).flies);
  g_assert_cmpstr (scenario->left_out[GS_TOPIC_SIGHT], ==, "No darkness.");

  const GsPlace *drake = gs_places_lookup (map->places, (GsCell){ 4, 0 });

  g_assert_cmpstr (drake->team, ==, "Foes");
  g_assert_cmpstr (drake->pace, ==, "Fly");
  g_assert_true (drake->size == 2 && drake->altitude == 3);
  g_assert_true (map->height_distance == GS_HEIGHT_DISTANCE_ADDED);
  g_assert_true (map->cover_rule == GS_COVER_RULE_CORNERS);
  g_assert_cmpfloat (scenario->pattern.gap, ==, 2);
  assert_written_back (written, text);
}

static void
test_version_3 (void)
{
  g_autofree char *text = load_version ("version-3.gridstep");
  g_autoptr (GsScenario) scenario = read_text (text, strlen (text), NULL);
  g_autofree char *written = write_text (scenario);
  const GsMap *map = scenario->map;
  const GsOverlays *overlays = &scenario->overlays;
  const GsArea area = gs_scenario_get_area (scenario);

  g_assert_true (overlays->shown == GS_OVERLAY_AREA && overlays->reach_turns == 3);
  g_assert_true (area.shape == GS_AREA_CONE && gs_amount_equal (area.size, GS_WHOLE (4)));
  g_assert_true (gs_cell_equal (area.own.cell, cell_of (map, "2,1")));
  g_assert_true (gs_cell_equal (area.own.aim, cell_of (map, "5,2")));
  g_assert_cmpint (area.own.corner, ==, GS_CORNER_BOTTOM_RIGHT);
  g_assert_cmpstrv (overlays->rivals.names, ((const char *[]){ "Foes", "Gate", NULL }));
  g_assert_cmpstrv (overlays->places.names, ((const char *[]){ "Gate", "Drake", NULL }));
  g_assert_true (gs_palette_get (map->features, edge_between (map, "2,1", "3,1"))->is_secret);
  g_assert_true (gs_places_lookup_at (map->places, cell_of (map, "Gate"), 1)->is_secret);
  g_assert_cmpint (gs_places_lookup (map->places, cell_of (map, "Statue"))->size, ==, 2);
  assert_written_back (written, text);
}

/* A size that the map's unit cannot measure must not make a file that is refused. */
static void
test_an_area_follows_the_scale (void)
{
  g_autofree char *text = load_version ("version-3.gridstep");
  g_autoptr (GsScenario) scenario = read_text (text, strlen (text), NULL);

  g_assert_true (gs_settings_set (gs_scenario_settings, scenario, "size", "10 ft", NULL));
  g_assert_true (gs_amount_equal (gs_scenario_get_area (scenario).size, GS_WHOLE (2)));
  g_assert_true (gs_settings_set (gs_scenario_settings, scenario, "size", "1 leagues", NULL));
  assert_round_trip (scenario);
}

static void
test_each_addition_is_kept (void)
{
  static const char *const members[] = {
    "\"levels\": [\"0,0: -1\"]",
    "\"paces\": [{\"name\": \"Walk\", \"points\": \"30 ft\"}]",
    "\"terrains\": [{\"name\": \"a\", \"no-halt\": true}]",
    "\"features\": [{\"name\": \"a\", \"way\": true}]",
    "\"options\": {\"level-size\": \"2 m\"}",
    "\"left-out\": {\"area\": \"a\"}",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (members); i++)
    {
      g_autofree char *text = g_strconcat (HEAD, members[i], "}", NULL);
      g_autoptr (GsScenario) scenario = read_text (text, strlen (text), NULL);
      g_autofree char *written = write_text (scenario);

      g_assert_nonnull (strstr (written, "\"version\": 3,"));
      assert_round_trip (scenario);
    }
}

static void
test_one_cell_changes_one_line (void)
{
  g_autofree char *text = load_fixture ();
  g_autoptr (GsScenario) scenario = read_text (text, strlen (text), NULL);
  g_autofree char *before = write_text (scenario);
  g_autoptr (GString) expected = g_string_new (before);

  gs_layer_set (scenario->map->cells, cell_of (scenario->map, "C4"), 1);
  g_string_replace (expected, "2,4: 3*3", "2,4: 3 1 3", 0);

  g_autofree char *after = write_text (scenario);

  g_assert_cmpstr (after, ==, expected->str);
}

static void
test_only_an_own_mark_is_stored (void)
{
  static const GsTerrainMark marks[] = { GS_MARK_BY_NAME, GS_MARK_TREES, GS_MARK_NONE,
                                         GS_MARK_HILLS };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      g_autoptr (GsScenario) scenario = gs_scenario_new ();

      gs_palette_add (scenario->map->terrains,
                      &(GsTerrain){ "Forest", 0, GS_WHOLE (2), .mark = marks[i] }, NULL);

      g_autofree char *text = write_text (scenario);

      g_assert_cmpint (strstr (text, "\"mark\"") != NULL, ==, i >= 2);
      assert_round_trip (scenario);
    }
}

static void
test_far_apart (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();

  gs_layer_set (scenario->map->cells, (GsCell){ -GS_MAX_STEPS, 0 }, 1);
  gs_layer_set (scenario->map->cells, (GsCell){ GS_MAX_STEPS, 0 }, 7);

  g_autofree char *text = write_text (scenario);

  g_assert_nonnull (strstr (text, "\"-1000000000,0: 1 0*1999999999 7\""));
  assert_round_trip (scenario);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "{\"format\": \"gridstep\", \"version\": 4, \"cells\": 5}", "newer version" },
    { "{\"format\": \"gridstep\"}", "“version” is missing" },
    { "{\"type\": \"FeatureCollection\"}", "another kind" },
    { "[]", "another kind" },
    { "null", "another kind" },
    { HEAD "\n\n\"cells\": [,]}", "Line 3" },
    { HEAD "\"preset\": \"\\ud800\"}", "not valid JSON" },
    { HEAD "\"preset\": 'x'}", "not valid JSON at “'x'}”" },
    { HEAD "\n\"preset\": größer}", "Line 2: This is not valid JSON at “größer}”" },
    { HEAD "\n\"preset\": \"a\nb\"}", "Line 2: This is not valid JSON at “\"a”" },
    { HEAD "\"preset\": \"\\u0000\"}", "not valid JSON" },
    { HEAD "\"ground\": 1}\n\n{}", "Line 3: This is not valid JSON at “{}”" },
    { HEAD "\n\"cells\": [\n\"0,0", "Line 3: The file ends too early" },
    { HEAD "\"ground\": 99999999999999999999}", "ground: " },
    { HEAD "\"options\": {\"gird\": \"square\"}}", "“gird” is not one of" },
    { HEAD "\"options\": {\"movement\": 0}}", "options: movement: Must be above 0" },
    { HEAD "\"options\": []}", "options: Must be an object" },
    { HEAD "\"bands\": [{\"limit\": 4}, {\"limit\": 4}]}", "bands, entry 2" },
    { HEAD "\"terrains\": []}", "at least one terrain" },
    { HEAD "\"terrains\": [null]}", "terrains, entry 1" },
    { HEAD "\"terrains\": [{\"name\": \"a\", \"colour\": \"red\"}]}", "not a colour" },
    { HEAD "\"terrains\": [{\"name\": \"a\", \"blocks_sight\": true}]}", "blocks_sight" },
    { HEAD "\"terrains\": [{\"name\": \"a\", \"height\": 1001}]}", "height: Must be" },
    { HEAD "\"terrains\": [{\"name\": \"a\", \"way\": true}]}", "“way” is not one of" },
    { HEAD "\"features\": [{\"name\": \"a\", \"way\": true, \"cost\": 0}]}", "of a way" },
    { HEAD "\"levels\": [\"0,0: -1001\"]}", "from -1,000 to 1,000" },
    { HEAD "\"pace\": \"Dash\"}", "no paces" },
    { HEAD PACE "}], \"pace\": \"Dash\"}", "pace: “Dash” is not one of: Walk" },
    { HEAD PACE "}, {\"name\": \"walk\", \"points\": 2}]}", "entry 2: There is a pace named" },
    { HEAD PACE ", \"costs\": {\"Mud\": 0}}]}", "costs: Mud: Must be above 0" },
    { HEAD PACE "}], \"options\": {\"movement\": 3}}", "its own points" },
    { HEAD "\"paces\": [{\"name\": \"a\", \"points\": \"100 mi\"}]}", "10,000" },
    { HEAD "\"options\": {\"movement\": \"3 leagues\"}}", "the map’s unit" },
    { HEAD "\"left-out\": {\"cover\": \"a\"}}", "“cover” is not one of" },
    { HEAD "\"overlays\": {\"shown\": \"fog\"}}", "overlays: shown: “fog” is not one of" },
    { HEAD "\"overlays\": {\"area\": {\"at\": \"2000000000,0\"}}}", "overlays: area: at: " },
    { HEAD "\"overlays\": {\"table\": {\"between\": [1]}}}", "between, entry 1" },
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
  g_autoptr (GsScenario) expected = read_text (clean, strlen (clean), NULL);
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
      g_autoptr (GsScenario) scenario = read_text (bytes, length, NULL);

      g_assert_true (gs_map_equal (scenario->map, expected->map));
    }
}

static void
test_brackets_in_text_are_not_nesting (void)
{
  g_autofree char *brackets = g_strnfill (2 * GS_MAX_NESTING, '[');
  g_autofree char *text =
      g_strconcat (HEAD "\"a\": \"\\\\\", \"preset\": \"\\\"", brackets, "\"}", NULL);
  g_autoptr (GsScenario) scenario = read_text (text, strlen (text), NULL);

  g_assert_nonnull (scenario);
}

/* The check on limits lets through just what Jansson does. Each @ stands for a long run of letters.
 */
static void
test_long_strings (void)
{
  static const char *const cases[] = {
    "\"@\"",
    "[\"@ö\", [{\"a\": \"1@\"}], \"@\\n\", \"@\\\"\"]",
    "{\"@\" : \"@\", \"a\": \"@\", \"b\": \"2@\"}",
    "[\"@\t\"]",
    "[\"@\" \"@\"]",
    "[\"@",
    "\"@\\\"",
    "{\"@\"}",
  };
  g_autofree char *letters = g_strnfill (1000, 'x');

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = g_string_new (cases[i]);

      g_string_replace (text, "@", letters, 0);

      g_autoptr (GError) error = NULL;
      g_autoptr (json_t) ours = gs_json_load_text (text->str, &error);
      g_autoptr (json_t) plain = json_loads (text->str, JSON_DECODE_ANY, NULL);

      g_assert_true (plain != NULL ? json_equal (ours, plain) : ours == NULL && error != NULL);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/map-json/round-trip", test_round_trip);
  g_test_add_func ("/map-json/version-1", test_version_1);
  g_test_add_func ("/map-json/version-2", test_version_2);
  g_test_add_func ("/map-json/version-3", test_version_3);
  g_test_add_func ("/map-json/area-scale", test_an_area_follows_the_scale);
  g_test_add_func ("/map-json/additions", test_each_addition_is_kept);
  g_test_add_func ("/map-json/one-cell-changes-one-line", test_one_cell_changes_one_line);
  g_test_add_func ("/map-json/far-apart", test_far_apart);
  g_test_add_func ("/map-json/own-mark", test_only_an_own_mark_is_stored);
  g_test_add_func ("/map-json/refusals", test_refusals);
  g_test_add_func ("/map-json/cut-short", test_cut_short);
  g_test_add_func ("/map-json/saved-by-an-editor", test_saved_by_an_editor);
  g_test_add_func ("/map-json/brackets-in-text", test_brackets_in_text_are_not_nesting);
  g_test_add_func ("/map-json/long-strings", test_long_strings);
  return g_test_run ();
}
