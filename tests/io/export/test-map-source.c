#include "core/sight/area.h"
#include "io/export/export.h"
#include "io/export/map-source.h"
#include "maps.h"

#include <glib/gstdio.h>
#include <jansson.h>

#define HEX_COLUMNS "q,r,cube_x,cube_y,cube_z,column,row,doubled_column,doubled_row,label,"
#define FACTS "distance,map_distance,band,terrain,cost,name"

static const GsMapRequest whole_map = { GS_PART_MAP, GS_LIST_CENTRES, GS_Y_DOWN, 2, "ft" };

static GsScenario *
squares_new (gint64 columns, gint64 rows)
{
  GsScenario *scenario = gs_scenario_new ();

  scenario_set (scenario, "grid=square");
  g_assert_true (
      gs_map_set_bounds (scenario->map, (GsBox){ { 0, 0 }, { columns - 1, rows - 1 } }, NULL));
  return scenario;
}

typedef struct
{
  const GsScenario *scenario;
  GsQuestion question;
} Asking;

static GsExportSource *
source_new (Asking asking, GsMapRequest request, GError **error)
{
  g_autoptr (GsAnswer) answer = gs_answer_new (asking.scenario, &asking.question, NULL, NULL);

  request.view =
      gs_map_find_view (asking.scenario->map, (GsPoint){ -1.4, -0.4 }, (GsPoint){ 0.6, 0.6 });
  return gs_export_source_new_for_map (answer, &request, error);
}

static char *
export_as (Asking asking, GsMapRequest request, GsFormat format, gboolean has_decimal_comma)
{
  g_autoptr (GsExportSource) source = source_new (asking, request, NULL);

  return gs_export_to_text (&(GsExport){ source, format, has_decimal_comma }, NULL);
}

static GStrv
export_lines (Asking asking, GsMapRequest request)
{
  g_autofree char *text = export_as (asking, request, GS_FORMAT_CSV, FALSE);

  return g_strsplit (g_strchomp (text), "\n", -1);
}

static void
test_hex_columns (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  g_auto (GStrv) lines = export_lines ((Asking){ scenario }, whole_map);
  g_auto (GStrv) flipped = export_lines (
      (Asking){ scenario }, (GsMapRequest){ GS_PART_MAP, GS_LIST_CENTRES, GS_Y_UP, 0, "in" });

  g_assert_cmpuint (g_strv_length (lines), ==, 13);
  g_assert_cmpstr (lines[0], ==, HEX_COLUMNS "x,y," FACTS);
  g_assert_cmpstr (lines[4], ==,
                   "4,-2,4,-2,-2,3,-2,6,-2,\"03.-02\",15.00,-8.66,4,20,Short,Clear,1,");
  g_assert_cmpstr (lines[9], ==, "0,0,0,0,0,0,0,0,0,\"0000\",0.00,0.00,0,0,Same cell,Clear,1,");
  g_assert_true (g_str_has_suffix (flipped[4], ",180,104,4,240,Short,Clear,1,"));
}

/* A route over hexes, with a level and a secret piece on a place, has all the fields there are. */
static void
test_every_column (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  GsMapRequest request = whole_map;

  request.part = GS_PART_OF (GS_OVERLAY_ROUTE);
  gs_map_set_level (scenario->map, CELL (9, 9), 1);
  gs_places_set (scenario->map->places, CELL (0, 0), "Gate");
  gs_places_add (scenario->map->places,
                 &(GsPlace){ CELL (0, 0), "Spy", "Foes", .size = 1, .is_secret = TRUE });

  g_auto (GStrv) lines = export_lines ((Asking){ scenario, { GS_SHOW_ROUTE } }, request);

  g_assert_true (g_str_has_suffix (lines[0], ",stands_on,secret"));
  g_assert_true (g_str_has_suffix (lines[1], ",Gate,true"));
}

static void
test_pieces_in_one_cell (void)
{
  g_autoptr (GsScenario) scenario = squares_new (1, 1);
  GsPlaces *places = scenario->map->places;
  g_autofree char *bare = export_as ((Asking){ scenario }, whole_map, GS_FORMAT_DXF, FALSE);

  gs_places_set (places, CELL (0, 0), "Gate");
  gs_places_add (places, &(GsPlace){ CELL (0, 0), "Mira", "Party" });
  gs_places_add (places, &(GsPlace){ CELL (0, 0), "Bat", "Foes", .altitude = 3 });

  g_auto (GStrv) lines = export_lines ((Asking){ scenario }, whole_map);
  g_autofree char *drawing = export_as ((Asking){ scenario }, whole_map, GS_FORMAT_DXF, FALSE);

  g_assert_cmpuint (g_strv_length (lines), ==, 3);
  g_assert_true (g_str_has_suffix (lines[1], ",Mira,Party,1,0,,Gate"));
  g_assert_true (g_str_has_suffix (lines[2], ",Bat,Foes,1,3,,"));
  g_assert_cmpstr (drawing, ==, bare);
}

static void
test_view (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  GsMap *map = scenario->map;
  GsMapRequest request = whole_map;

  scenario_set (scenario, "grid=square");
  request.part = GS_PART_VIEW;

  g_auto (GStrv) lines = export_lines ((Asking){ scenario }, request);

  g_assert_cmpuint (g_strv_length (lines), ==, 1 + 3 * 2);
  g_assert_cmpstr (lines[0], ==, "column,row,label,x,y," FACTS);
  g_assert_cmpstr (lines[1], ==, "-1,0,\"-01.00\",-5.00,0.00,1,5,Short,Clear,1,");
  g_assert_true (g_str_has_prefix (lines[6], "1,1,"));

  g_autoptr (GError) error = NULL;

  gs_map_set_bounds (map, (GsBox){ { 5, 5 }, { 6, 6 } }, NULL);
  g_assert_null (source_new ((Asking){ scenario }, request, &error));
  g_assert_error (error, GS_ERROR, GS_ERROR_VALUE);
}

static void
test_route_and_reach (void)
{
  g_autoptr (GsScenario) scenario = squares_new (6, 1);
  GsMapRequest request = whole_map;

  scenario_set (scenario, "movement=3");
  scenario_set (scenario, "terrain=1.5");
  gs_stops_set_start (scenario->stops, (GsCell){ 4, 0 });
  gs_stops_set_target (scenario->stops, (GsCell){ 1, 0 });
  scenario->overlays.reach_turns = 1;

  const Asking asking = { scenario, { GS_SHOW_ROUTE | GS_SHOW (GS_OVERLAY_REACH) } };

  request.part = GS_PART_OF (GS_OVERLAY_ROUTE);
  g_auto (GStrv) steps = export_lines (asking, request);
  request.part = GS_PART_OF (GS_OVERLAY_REACH);
  g_auto (GStrv) cells = export_lines (asking, request);

  g_assert_cmpuint (g_strv_length (steps), ==, 5);
  g_assert_true (g_str_has_suffix (steps[0], "cost,name,step,turns"));
  g_assert_true (g_pattern_match_simple ("4,0,*,1.5,,0,0", steps[1]));
  g_assert_true (g_pattern_match_simple ("2,0,*,1.5,,2,1", steps[3]));
  g_assert_true (g_pattern_match_simple ("1,0,*,1.5,,3,2", steps[4]));
  g_assert_cmpuint (g_strv_length (cells), ==, 5);
  g_assert_true (g_str_has_suffix (cells[0], "cost,name,total_cost,turns"));
  g_assert_true (g_pattern_match_simple ("2,0,*,,3,1", cells[1]));
  g_assert_true (g_pattern_match_simple ("5,0,*,,1.5,1", cells[4]));
}

static void
test_area (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  const Asking asking = { scenario, { GS_SHOW (GS_OVERLAY_AREA) } };
  const guint counts[] = {
    [GS_LIST_VERTICES] = 24, [GS_LIST_CENTRES] = 7, [GS_LIST_OUTLINES] = 42
  };

  g_assert_true (gs_settings_set (gs_area_settings, scenario, "size", "1", NULL));
  for (GsListKind list = 0; list < G_N_ELEMENTS (counts); list++)
    {
      g_auto (GStrv) lines = export_lines (
          asking, (GsMapRequest){ GS_PART_OF (GS_OVERLAY_AREA), list, GS_Y_UP, 3, "m" });

      g_assert_cmpuint (g_strv_length (lines), ==, 1 + counts[list]);
    }
}

static GsScenario *
scenario_of_terrain (const char *name)
{
  GsScenario *scenario = squares_new (1, 1);
  const GsTerrain terrain = { name, 0, gs_amount_new (1, 2) };

  gs_layer_set (scenario->map->cells, (GsCell){ 0, 0 },
                gs_palette_add (scenario->map->terrains, &terrain, NULL));
  return scenario;
}

static void
assert_has (const GsScenario *scenario, GsFormat format, gboolean has_decimal_comma,
            const char *before, const char *text, const char *after)
{
  g_autofree char *all = export_as ((Asking){ scenario }, whole_map, format, has_decimal_comma);
  g_autofree char *part = g_strconcat (before, text, after, NULL);

  if (strstr (all, part) == NULL)
    g_test_fail_printf ("No %s in %s", part, all);
}

static void
assert_json_name (const GsScenario *scenario, GsFormat format, const char *name)
{
  g_autofree char *text = export_as ((Asking){ scenario }, whole_map, format, FALSE);
  json_t *root = json_loads (text, 0, NULL);
  const char *found = NULL;

  if (format == GS_FORMAT_JSON)
    json_unpack (root, "{s:[{s:s}]}", "points", "terrain", &found);
  else
    json_unpack (root, "{s:[{s:{s:s}}]}", "features", "properties", "terrain", &found);
  g_assert_cmpstr (found, ==, name);
  json_decref (root);
}

static void
test_text_stays_text (void)
{
  static const struct
  {
    const char *name, *csv, *tsv, *svg;
  } cases[] = {
    { "=1+1", "'=1+1", "'=1+1", "=1+1" },
    { "a,\"b\"", "\"a,\"\"b\"\"\"", "\"a,\"\"b\"\"\"", "a,&quot;b&quot;" },
    { "<b>&", "<b>&", "<b>&", "&lt;b&gt;&amp;" },
    { "-2", "-2", "-2", "-2" },
    { "-2+3", "'-2+3", "'-2+3", "-2+3" },
    { " @A1", "' @A1", "' @A1", " @A1" },
    { "+1", "'+1", "'+1", "+1" },
    { "a;=1", "\"a;=1\"", "a;=1", "a;=1" },
    { "a\tb\n\\\001", "\"a\tb\n\\\001\"", "\"a\tb\n\\\001\"", "a b \\ " },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GsScenario) scenario = scenario_of_terrain (cases[i].name);

      assert_has (scenario, GS_FORMAT_CSV, FALSE, "cell,", cases[i].csv, ",0.5,\n");
      assert_has (scenario, GS_FORMAT_CSV, TRUE, "0,00;0;0;Same cell;", cases[i].csv, ";0,5;\n");
      assert_has (scenario, GS_FORMAT_TSV, FALSE, "cell\t", cases[i].tsv, "\t0.5\t\n");
      assert_has (scenario, GS_FORMAT_SVG, TRUE, "<title>", cases[i].svg, "</title>");
      assert_json_name (scenario, GS_FORMAT_JSON, cases[i].name);
      assert_json_name (scenario, GS_FORMAT_GEOJSON, cases[i].name);
    }
}

static void
test_blocked_and_named (void)
{
  g_autoptr (GsScenario) scenario = squares_new (1, 1);
  GsMap *map = scenario->map;

  gs_layer_set (map->cells, (GsCell){ 0, 0 }, gs_palette_find_name (map->terrains, "Blocked"));
  gs_places_set (map->places, (GsCell){ 0, 0 }, "Keep");
  assert_has (scenario, GS_FORMAT_CSV, FALSE, "Blocked,,", "Keep", "\n");
  assert_has (scenario, GS_FORMAT_JSON, FALSE, "\"cost\": null, \"name\": \"", "Keep", "\"");
}

static void
test_limit (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  g_autoptr (GError) error = NULL;

  gs_stops_set_target (scenario->stops, (GsCell){ 9999, 9999 });
  gs_export_source_free (source_new ((Asking){ scenario }, whole_map, NULL));
  gs_stops_set_target (scenario->stops, (GsCell){ 16, 5882352 });
  g_assert_null (source_new ((Asking){ scenario }, whole_map, &error));
  g_assert_error (error, GS_ERROR, GS_ERROR_LIMIT);
}

static void
cancel_midway (double fraction, gpointer cancellable)
{
  if (fraction > 0.01)
    g_cancellable_cancel (cancellable);
}

static void
assert_file_starts (GFile *file, const char *start)
{
  g_autofree char *contents = NULL;

  g_assert_true (g_file_load_contents (file, NULL, &contents, NULL, NULL, NULL));
  g_assert_true (g_str_has_prefix (contents, start));
}

static void
test_files (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "a.csv", NULL);
  g_autoptr (GsScenario) small = scenario_of_terrain ("Düne");
  g_autoptr (GsScenario) large = squares_new (200, 200);
  g_autoptr (GsExportSource) dunes = source_new ((Asking){ small }, whole_map, NULL);
  g_autoptr (GsExportSource) outlines = source_new (
      (Asking){ large }, (GsMapRequest){ GS_PART_MAP, GS_LIST_OUTLINES, GS_Y_UP, 6, "ft" }, NULL);

  g_assert_true (gs_export_to_file (&(GsExport){ dunes, GS_FORMAT_CSV }, file, NULL));
  assert_file_starts (file, "column,row");
  g_assert_true (gs_export_to_file (&(GsExport){ dunes, GS_FORMAT_CSV, TRUE }, file, NULL));
  for (GsFormat format = 0; format <= GS_FORMAT_DXF; format++)
    {
      g_autoptr (GCancellable) stop = g_cancellable_new ();
      g_autoptr (GError) error = NULL;

      gs_export_to_file (&(GsExport){ outlines, format, FALSE, stop, cancel_midway, stop }, file,
                         &error);
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
      assert_file_starts (file, "\ufeffcolumn;row");
    }
  g_assert_true (g_file_delete (file, NULL, NULL));
  g_assert_cmpint (g_rmdir (folder), ==, 0);
}

static void
test_pieces_add_their_columns (void)
{
  g_autoptr (GsScenario) scenario = squares_new (2, 1);

  gs_places_put (scenario->map->places, &(GsPlace){ CELL (0, 0), "Owl", "=Party", "Fly", 1, 2 });
  gs_places_set (scenario->map->places, CELL (1, 0), "Inn");

  g_auto (GStrv) lines = export_lines ((Asking){ scenario }, whole_map);

  g_assert_true (g_str_has_suffix (lines[0], FACTS ",team,size,altitude,pace"));
  g_assert_true (g_str_has_suffix (lines[1], ",Owl,'=Party,1,2,Fly"));
  g_assert_true (g_str_has_suffix (lines[2], ",Inn,,,,"));
}

/* Facing north, it turns right to go east, and the mud at 2,0 ends its first turn. */
static void
test_route_columns (void)
{
  g_autoptr (GsScenario) scenario = squares_new (4, 1);
  const GsTerrain mud = { .name = (char *) "Mud", .cost = GS_WHOLE (1), .ends_move = TRUE };
  GsMapRequest request = whole_map;

  request.part = GS_PART_OF (GS_OVERLAY_ROUTE);
  scenario_set (scenario, "diagonals=none turn-rule=per-turn facing-cost=1 facing=n");
  gs_stops_set_target (scenario->stops, CELL (3, 0));
  gs_layer_set (scenario->map->cells, CELL (2, 0),
                gs_palette_add (scenario->map->terrains, &mud, NULL));

  g_auto (GStrv) lines = export_lines ((Asking){ scenario, { GS_SHOW_ROUTE } }, request);

  g_assert_true (
      g_str_has_suffix (lines[0], ",step,turns,route_facing,sides_turned,backward,stopped_by"));
  g_assert_true (g_str_has_suffix (lines[1], ",0,0,n,0,,"));
  g_assert_true (g_str_has_suffix (lines[2], ",1,1,e,1,,"));
  g_assert_true (g_str_has_suffix (lines[3], ",2,1,e,0,,Mud"));
  g_assert_true (g_str_has_suffix (lines[4], ",3,2,e,0,,"));
}

static void
test_route_under_a_deck (void)
{
  g_autoptr (GsScenario) scenario = squares_new (3, 1);
  const GsTerrain deck = { .name = "Bridge", .cost = GS_WHOLE (1), .depth = -2 };
  GsMapRequest request = whole_map;

  request.part = GS_PART_OF (GS_OVERLAY_ROUTE);
  gs_stops_set_target (scenario->stops, CELL (2, 0));
  gs_layer_set (scenario->map->cells, CELL (1, 0),
                gs_palette_add (scenario->map->terrains, &deck, NULL));

  g_auto (GStrv) lines = export_lines ((Asking){ scenario, { GS_SHOW_ROUTE } }, request);

  g_assert_true (g_str_has_suffix (lines[0], ",step,turns,under"));
  g_assert_true (g_str_has_suffix (lines[1], ",0,0,"));
  g_assert_true (g_str_has_suffix (lines[2], ",1,1,true"));
  g_assert_true (g_str_has_suffix (lines[3], ",2,1,"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/map-source/hex-columns", test_hex_columns);
  g_test_add_func ("/map-source/every-column", test_every_column);
  g_test_add_func ("/map-source/view", test_view);
  g_test_add_func ("/map-source/route-and-reach", test_route_and_reach);
  g_test_add_func ("/map-source/route-columns", test_route_columns);
  g_test_add_func ("/map-source/route-under-a-deck", test_route_under_a_deck);
  g_test_add_func ("/map-source/area", test_area);
  g_test_add_func ("/map-source/text-stays-text", test_text_stays_text);
  g_test_add_func ("/map-source/blocked-and-named", test_blocked_and_named);
  g_test_add_func ("/map-source/limit", test_limit);
  g_test_add_func ("/map-source/files", test_files);
  g_test_add_func ("/map-source/pieces", test_pieces_add_their_columns);
  g_test_add_func ("/map-source/pieces-in-one-cell", test_pieces_in_one_cell);
  return g_test_run ();
}
