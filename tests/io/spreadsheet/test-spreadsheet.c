#include "random-map.h"

#include "core/base/amount-text.h"
#include "core/map/map-compare.h"
#include "io/map-file.h"
#include "io/spreadsheet/csv.h"
#include "io/spreadsheet/spreadsheet.h"

#include <string.h>

#define CLEAN "1,0.5,#\nForêt,,1/3\n1.5,road,\n"

static GsOpenedMap *
read_encoded (const char *text, const char *encoding, GError **error)
{
  g_autoptr (GsScenario) base = gs_scenario_new ();
  gsize length = 0;
  char *encoded = g_convert (text, -1, encoding, "UTF-8", NULL, &length, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (encoded, length);

  return gs_map_read (&(GsMapSource){ bytes, NULL, base }, error);
}

static void
assert_reads_like (const GsMap *expected, const char *text, const char *encoding)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GsOpenedMap) opened = read_encoded (text, encoding, &error);

  if (opened == NULL || !gs_map_equal (opened->scenario->map, expected))
    g_test_fail_printf ("%s in %s: %s", text, encoding, error != NULL ? error->message : "differs");
}

/* The costs row by row, such as "1 # / 2 1", with a dot for an unpainted cell. */
static char *
describe (const GsMap *map)
{
  GString *text = g_string_new (NULL);

  for (GsCell cell = { 0, 0 }; gs_map_contains (map, cell); cell = (GsCell){ 0, cell.row + 1 })
    for (g_string_append (text, cell.row > 0 ? "/ " : ""); gs_map_contains (map, cell);
         cell.column++)
      {
        const GsTerrain *terrain = gs_map_get_terrain (map, cell);
        g_autofree char *cost = gs_amount_to_text (terrain->cost);
        const char *painted = terrain->blocks_movement ? "#" : cost;

        g_string_append_printf (text, "%s ", gs_layer_get (map->cells, cell) != 0 ? painted : ".");
      }
  return g_strchomp (g_string_free (text, FALSE));
}

static void
test_fields (void)
{
  /* The file, its costs, and a part of the first warning. */
  static const char *const cases[][3] = {
    { CLEAN, "1 0.5 # / 1 . 1/3 / 1.5 0.5 .", "“Forêt” (line 2)" },
    { "X,x,LIGHT  ROUGH,blocked\n", "# # 1.5 #" },
    { "2\n2,2,2\n,\n", "2 . . / 2 2 2 / . . ." },
    { "2,2\n\n3,3\n\n\n", "2 2 / . . / 3 3", "Line 2 is empty" },
    { "2,2,\n3,3,\n", "2 2 . / 3 3 .", "taken for ground" },
    { ",,\n,2,\n", ". . . / . 2 ." },
    { "\t\t\n\t\t2\n", ". . . / . . 2" },
    { "\t1,5\n\t2,5\n", ". 1.5 / . 2.5" },
    { "2\n0.5\n", "2 / 0.5" },
    { "0.333333333333333,2.5E+00,½,'1/3,1 1/2\n", "1/3 2.5 0.5 1/3 1.5" },
    { "'lava,,\n1,1,1\n", "# . . / 1 1 1", "“lava” (line 1)" },
    { "Lava\n2,Lava,2\n", "# . . / 2 # 2", "“Lava” (line 1)" },
    { "Hot lava,Cold ice\n2,2\n", "# 2 / 2 2", "“Hot lava” (line 1)" },
    { "My map\n2,2\n", "2 2", "Line 1: “My map” was taken for a title" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GsOpenedMap) opened = read_encoded (cases[i][0], "UTF-8", &error);

      g_assert_no_error (error);

      g_autofree char *costs = describe (opened->scenario->map);

      g_assert_cmpstr (costs, ==, cases[i][1]);
      g_assert_true (opened->layout_is_guessed);
      g_assert_cmpint (opened->scenario->map->notation, ==, GS_NOTATION_OFFSET);
      g_assert_cmpint (opened->warnings->len > 0, ==, cases[i][2] != NULL);
      if (cases[i][2] != NULL)
        g_assert_nonnull (strstr (g_ptr_array_index (opened->warnings, 0), cases[i][2]));
    }
}

static void
test_as_people_save_it (void)
{
  static const char *const variants[] = {
    "1;0,5;#\nForêt;;1/3\n1,5;road;\n",
    "1\t0,5\t#\nForêt\t\t1/3\n1,5\troad\t\n",
    "1|0.5|#\nForêt||1/3\n1.5|road|",
    "sep=;\n1;0,5;#\nForêt;;1/3\n1,5;road;\n",
    "1,0.5,#\r\nForêt,,1/3\r\n1.5,road,\r\n",
    "1,0.5,#\r\r\nForêt,,1/3\r\r\n1.5,road,\r\r\n",
    "1,0.5,#\rForêt,,1/3\r1.5,road,\r",
    "\"1\",\"0,5\",\"#\"\n\"Forêt\",\"\",\"1/3\"\n\"1,5\",\"road\",\"\"\n",
    " 1 ,\t0.5 , x\t\n \"Forêt\" , \u00a0, 1 / 3\n1.50, ROAD , \n\n",
    "1,0.5,#\nForêt,,1/3\n1.5,road\n",
    "Valley\n" CLEAN,
    "\n# The valley; 2nd draft\n\n" CLEAN,
    "The valley,,\n" CLEAN,
    "The valley, by day\n" CLEAN,
    "The valley, by day, in spring\n1;0,5;#\nForêt;;1/3\n1,5;road;\n",
  };
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE", "WINDOWS-1252" };
  g_autoptr (GsOpenedMap) clean = read_encoded (CLEAN, "UTF-8", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (variants); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (encodings); j++)
      {
        g_autofree char *marked = g_strconcat ("\xef\xbb\xbf", variants[i], NULL);

        if (!g_str_has_prefix (encodings[j], "UTF-16"))
          assert_reads_like (clean->scenario->map, variants[i], encodings[j]);
        if (g_str_has_prefix (encodings[j], "UTF"))
          assert_reads_like (clean->scenario->map, marked, encodings[j]);
      }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "1;2\n1;1,000\n", "Line 2, field 2: “1,000” is ambiguous" },
    { "1,2.5\n0,1\n", "Line 2, field 1: “0” cannot be a cost" },
    { "1.5,-2\n", "Line 1, field 2: “-2” cannot be a cost" },
    { "1,10001\n", "at most 10,000" },
    { "1,1 2 3\n", "“1 2 3” is not a number" },
    { "1,3-Jan\n", "“3-Jan” is a date" },
    { "1;01. Mär\n", "“01. Mär” is a date" },
    { "1,1/3/2025\n", "“1/3/2025” is a date" },
    { "1,2\n1,\"road\n1,2\n", "Line 2: A quote" },
    { "Valley,,\n1,2,3\n", "Line 1: “Valley” could be a title" },
    { "The valley,,\n,,\n1,2,3\n", "Line 2: An empty row" },
    { "\n\n", "no cells" },
    { "Dear reader,\nthis is a letter\nand no map\nat all, sadly, friend\n", "not a kind of file" },
    { "gridstep=2,x=y\n1\n", "newer version" },
    { "gridstep=1,grid=round\n1\n", "Line 1: grid: “round”" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GsOpenedMap) opened = read_encoded (cases[i][0], "UTF-8", &error);

      if (opened != NULL || strstr (error->message, cases[i][1]) == NULL)
        g_test_fail_printf ("%s gave: %s", cases[i][0], error != NULL ? error->message : "a map");
    }
}

static char *
write_text (const GsScenario *scenario)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();

  g_assert_true (gs_spreadsheet_write (scenario, ',', stream, NULL, NULL));
  g_assert_true (g_output_stream_write_all (stream, "", 1, NULL, NULL, NULL));
  return g_strdup (g_memory_output_stream_get_data (G_MEMORY_OUTPUT_STREAM (stream)));
}

/* Saves as a European spreadsheet would: with semicolons, and every row padded. */
static char *
pass_through_spreadsheet (const char *text)
{
  GsCsvCursor cursor = { text, ',', 1 };
  g_autoptr (GString) field = g_string_new (NULL);
  GString *saved = g_string_new (NULL);

  while (gs_csv_next_row (&cursor))
    {
      while (gs_csv_next_field (&cursor, field))
        {
          g_assert_null (strchr ("=+-@", field->str[0]));
          gs_csv_append_field (saved, field->str);
          g_string_append_c (saved, ';');
        }
      g_string_append (saved, ";;\r\n");
    }
  return g_string_free (g_string_append (saved, ";;;\r\n"), FALSE);
}

static void
assert_same_cells (const GsScenario *scenario, const char *text)
{
  const GsMap *map = scenario->map;
  g_autoptr (GError) error = NULL;
  g_autoptr (GsOpenedMap) opened = read_encoded (text, "UTF-8", &error);
  const GsBox box = gs_scenario_get_extent (scenario);

  g_assert_no_error (error);
  g_assert_false (opened->layout_is_guessed);
  g_assert_cmpuint (opened->warnings->len, ==, 0);
  g_assert_true (gs_box_equal (opened->scenario->map->bounds, box));

  g_autofree char *label = gs_map_cell_to_text (map, box.last);
  g_autofree char *label_again = gs_map_cell_to_text (opened->scenario->map, box.last);

  g_assert_cmpstr (label, ==, label_again);
  g_assert_true (gs_amount_equal (gs_map_distance (map, box.first, box.last),
                                  gs_map_distance (opened->scenario->map, box.first, box.last)));
  for (GsCell cell = box.first; cell.row <= box.last.row; cell.row++)
    for (cell.column = box.first.column; cell.column <= box.last.column; cell.column++)
      {
        const GsTerrain *a = gs_map_get_terrain (map, cell);
        const GsTerrain *b = gs_map_get_terrain (opened->scenario->map, cell);

        g_assert_true (gs_amount_equal (a->cost, b->cost) && a->colour == b->colour
                       && a->blocks_movement == b->blocks_movement
                       && a->blocks_sight == b->blocks_sight);
      }
}

static void
test_round_trip (void)
{
  for (int i = 0; i < 60; i++)
    {
      g_autoptr (GsScenario) scenario = gs_test_random_scenario ();
      g_autofree char *text = write_text (scenario);
      g_autofree char *resaved = pass_through_spreadsheet (text);

      assert_same_cells (scenario, text);
      assert_same_cells (scenario, resaved);
    }
}

static void
test_names_stay_text (void)
{
  static const char *const names[] = { "=1+1", "a,\"b\"", "<b>&", "x", "2", "'s", "Höhle" };
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  GsMap *map = scenario->map;

  g_assert_true (gs_map_set_bounds (map, (GsBox){ { 0, 0 }, { 6, 0 } }, NULL));
  for (GsCell cell = { 0, 0 }; gs_map_contains (map, cell); cell.column++)
    gs_layer_set (
        map->cells, cell,
        gs_palette_add (map->terrains, &(GsTerrain){ names[cell.column], 0, GS_WHOLE (4) }, NULL));

  g_autofree char *text = write_text (scenario);
  g_autoptr (GsOpenedMap) opened = read_encoded (text, "UTF-8", NULL);

  g_assert_true (g_str_has_prefix (text, "\xef\xbb\xbfgridstep=1,grid=hex-pointy,stagger=odd,"));
  g_assert_true (g_str_has_suffix (text, "\n'=1+1,\"a,\"\"b\"\"\",'<b>&,'x,'2,''s,Höhle\n"));
  g_assert_true (gs_palette_equal (map->terrains, opened->scenario->map->terrains));
  g_assert_true (gs_map_same_artwork (map, opened->scenario->map));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/spreadsheet/fields", test_fields);
  g_test_add_func ("/spreadsheet/as-people-save-it", test_as_people_save_it);
  g_test_add_func ("/spreadsheet/refusals", test_refusals);
  g_test_add_func ("/spreadsheet/round-trip", test_round_trip);
  g_test_add_func ("/spreadsheet/names-stay-text", test_names_stay_text);
  return g_test_run ();
}
