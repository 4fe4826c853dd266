/* Checks each row of known-answers.tsv. */
#include "maps.h"

#include <math.h>

static double
number_of (const char *text)
{
  return g_ascii_strtod (text, NULL);
}

static int
count_between (const GsMap *map, GsCell centre, int least, int most)
{
  const GsBox box = gs_box_grow ((GsBox){ centre, centre }, most);
  int count = 0;

  for (GsCell cell = box.first; cell.row <= box.last.row; cell.row++)
    for (cell.column = box.first.column; cell.column <= box.last.column; cell.column++)
      {
        const GsWide distance = gs_map_distance (map, centre, cell).numerator;

        count += distance >= least && distance <= most;
      }
  return count;
}

static void
check_ring (const GsMap *map, GsCell centre, int radius, const char *expected)
{
  g_auto (GStrv) cells = g_strsplit (expected, " ", -1);

  g_assert_cmpint (count_between (map, centre, radius, radius), ==, g_strv_length (cells));
  for (char **cell = cells; *cell != NULL; cell++)
    g_assert_true (gs_map_distance (map, centre, cell_of (map, *cell)).numerator == radius);
}

static void
check_rounding (const GsMap *map, const char *input, const char *expected)
{
  g_auto (GStrv) axial = g_strsplit (input, ",", 2);
  const double q = number_of (axial[0]), r = number_of (axial[1]);
  const GsPoint point = { q + r / 2, r * sqrt (3) / 2 };

  assert_cell (gs_tiling_pick (gs_map_get_tiling (map), point), cell_of (map, expected));
}

static void
check_row (const char *check, GsScenario *scenario, char **inputs, const char *expected)
{
  GsMap *map = scenario->map;

  if (g_str_equal (check, "distance"))
    g_assert_cmpfloat_with_epsilon (gs_amount_to_double (gs_map_distance (
                                        map, cell_of (map, inputs[0]), cell_of (map, inputs[1]))),
                                    number_of (expected), 1e-8);
  else if (g_str_equal (check, "axial"))
    {
      const GsCell cell = cell_of (map, inputs[0]);

      assert_text (gs_map_cell_to_text (map, cell), inputs[0]);
      scenario_set (scenario, "coords=axial");
      assert_text (gs_map_cell_to_text (map, cell), expected);
    }
  else if (g_str_equal (check, "column"))
    {
      const GsCell cell = { (gint64) number_of (inputs[0]), 1 };

      assert_text (gs_map_cell_to_text (map, cell), expected);
      assert_cell (cell_of (map, expected), cell);
    }
  else if (g_str_equal (check, "within"))
    g_assert_cmpint (count_between (map, (GsCell){ 0 }, 0, (int) number_of (inputs[0])), ==,
                     number_of (expected));
  else if (g_str_equal (check, "ring"))
    check_ring (map, cell_of (map, inputs[0]), (int) number_of (inputs[1]), expected);
  else
    {
      g_assert_cmpstr (check, ==, "round");
      check_rounding (map, inputs[0], expected);
    }
}

static void
test_known_answers (void)
{
  g_autofree char *text = NULL;
  int checked = 0;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "core", "answer", "known-answers.tsv", NULL), &text, NULL,
      NULL));

  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    if (**line != '#')
      {
        g_auto (GStrv) fields = g_strsplit (*line, "\t", 4);
        g_auto (GStrv) inputs = g_strsplit (fields[2], " ", -1);
        g_autoptr (GsScenario) scenario = scenario_new (fields[1]);

        g_test_message ("%s", *line);
        check_row (fields[0], scenario, inputs, fields[3]);
        checked++;
      }
  g_assert_cmpint (checked, >, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/known-answers", test_known_answers);
  return g_test_run ();
}
