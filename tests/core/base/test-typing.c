/* What people type: amounts, lengths, cells and options. */
#include "core/base/amount-text.h"
#include "core/base/unit.h"
#include "core/map/map-compare.h"
#include "core/map/option.h"
#include "maps.h"

#include <string.h>

static void
assert_says (const GError *error, const char *part)
{
  g_assert_nonnull (error);
  if (strstr (error->message, part) == NULL)
    g_error ("“%s” lacks “%s”", error->message, part);
}

static void
test_amounts (void)
{
  static const char *const cases[][3] = {
    { "1.5", "1.5", "1½" },
    { "1,5", "1.5", "1½" },
    { "3/2", "1.5", "1½" },
    { " 1 1/2 ", "1.5", "1½" },
    { "1½", "1.5", "1½" },
    { "8 / 3", "8/3", "2⅔" },
    { "⅓", "1/3", "⅓" },
    { "9/7", "9/7", "1 2/7" },
    { "−.25", "-0.25", "−0.25" },
    { "0,125", "0.125", "0.125" },
    { "010", "10", "10" },
    { "1/301", "1/301", "0.00332" },
    { "-0", "0", "0" },
    { "1.000", "1", "1" },
    { "－１２．５", "-12.5", "−12.5" },
    { "٣/٤", "0.75", "¾" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GsAmount amount = GS_WHOLE (7);

      g_assert_true (gs_amount_parse (cases[i][0], &amount, NULL));
      assert_text (gs_amount_to_text (amount), cases[i][1]);
      assert_text (gs_amount_to_display (amount), cases[i][2]);
    }
  assert_text (gs_amount_to_decimal (gs_amount_new (2, 3)), "0.666666666666667");
  assert_text (gs_amount_to_display (GS_SQRT2), "1.414");
  assert_text (gs_amount_to_display (gs_amount_from_double (1.99996)), "2");
  assert_text (gs_measure_to_display (gs_amount_new (3, 2)), "1.5");
  assert_text (gs_measure_to_display (gs_amount_new (6096, 1000)), "6.096");
  assert_text (gs_measure_to_display (gs_amount_new (28, 3)), "9.33");
  assert_text (gs_measure_to_display (gs_amount_from_double (67.617)), "67.6");
  assert_text (gs_measure_to_display (gs_amount_from_double (1234.56)), "1235");
  assert_text (gs_measure_to_display (gs_amount_from_double (0.0012345)), "0.00123");
}

static void
test_arithmetic (void)
{
  const GsAmount huge = gs_amount_new ((GsWide) 1 << 100, 3);
  const GsAmount too_long =
      gs_amount_multiply (huge, gs_amount_new (((GsWide) 1 << 40) + 1, (GsWide) 7e12));

  g_assert_true (
      gs_amount_equal (gs_amount_multiply (GS_WHOLE (33), gs_amount_new (1, 3)), GS_WHOLE (11)));
  g_assert_true (gs_amount_floor (gs_amount_new (-1, 2)) == -1);
  g_assert_true (gs_amount_ceil (gs_amount_new (-1, 2)) == 0);
  g_assert_cmpfloat_with_epsilon (gs_amount_to_double (too_long) / gs_amount_to_double (huge),
                                  1099511627777.0 / 7e12, 1e-12);
}

static void
test_units (void)
{
  GsAmount length;

  g_assert_true (gs_unit_convert (GS_WHOLE (20), "ft", "m", &length));
  assert_text (gs_amount_to_text (length), "6.096");
  g_assert_true (gs_unit_convert (GS_WHOLE (1), "mi", "yd", &length));
  assert_text (gs_amount_to_text (length), "1760");
  g_assert_false (gs_unit_convert (GS_WHOLE (1), "leagues", "m", &length));
}

static void
test_cells (void)
{
  static const char *const cases[][3] = {
    { "", "4 -2", "4,-2" },
    { "", "(4, −2)", "4,-2" },
    { "", "+4;-2", "4,-2" },
    { "", "（４，－２）", "4,-2" },
    { "", "1000000000,-1000000000", "1000000000,-1000000000" },
    { "coords=label", "0809", "0809" },
    { "coords=label", "8,9", "0809" },
    { "coords=label", "100.5", "100.05" },
    { "coords=label", "-0104", "-01.04" },
    { "coords=label labels=letters", "c12", "C12" },
    { "coords=label labels=letters", "0,5", "0,5" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GsMap) map = map_new (cases[i][0]);

      assert_text (gs_map_cell_to_text (map, cell_of (map, cases[i][1])), cases[i][2]);
    }
}

static void
test_cells_as_offsets (void)
{
  static const struct
  {
    const char *options, *text;
    GsCell cell;
  } cases[] = {
    { "grid=hex-flat", "-1,0", { -1, -1 } },
    { "coords=cube", "1,-3,2", { 2, 2 } },
    { "coords=label labels=letters-repeated", "BB1", { 28, 1 } },
    { "coords=label labels=letters", "BB1", { 54, 1 } },
    { "coords=label row-first=true", "0312", { 12, 3 } },
    { "coords=label rows-up=true", "0312", { 3, -12 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GsMap) map = map_new (cases[i].options);

      assert_cell (cell_of (map, cases[i].text), cases[i].cell);
    }
}

static void
test_bad_cells (void)
{
  static const char *const cases[][3] = {
    { "", "", "A cell is needed" },
    { "", "4", "not a cell" },
    { "", "4,-2,", "not a cell" },
    { "", "4.5,2", "not a cell" },
    { "", "\xff", "not a cell" },
    { "", "1000000000,1", "1,000,000,000" },
    { "", "99999999999999999999999,1", "1,000,000,000" },
    { "coords=cube", "1,1,1", "sum to 3" },
    { "coords=doubled", "1,2", "even sum" },
    { "coords=label", "031", "not a cell" },
    { "coords=label labels=letters-repeated", "AB1", "not a cell" },
    { "coords=label bounds=8x10", "0901", "from 0101 to 0810" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GsMap) map = map_new (cases[i][0]);
      g_autoptr (GError) error = NULL;
      GsCell cell;

      g_assert_false (gs_map_parse_cell (map, cases[i][1], &cell, &error));
      assert_says (error, cases[i][2]);
    }
}

static void
test_named_cells (void)
{
  g_autoptr (GsMap) map = gs_map_new ();
  g_autoptr (GError) error = NULL;
  GsCell cell = { 3, 4 };

  gs_places_set (map->places, cell, "Mühle");
  assert_cell (cell_of (map, " MÜHLE "), cell);
  gs_places_set (map->places, (GsCell){ 0, 0 }, "mühle");
  g_assert_false (gs_map_parse_cell (map, "Mühle", &cell, &error));
  assert_says (error, "More than one");
}

static void
test_bad_options (void)
{
  static const char *const cases[][3] = {
    { "size", "0", "above 0" },
    { "size", "ft", "not a number" },
    { "size", "1e3", "not a number" },
    { "movement", "1,000", "ambiguous" },
    { "movement", "six", "not a number" },
    { "movement", "1/0", "divides by zero" },
    { "size", "600600 1/16606606006006", "too many digits" },
    { "movement", "10001", "10,000" },
    { "terrain", "-1", "above 0" },
    { "action-cost", "1/1000001", "1,000,000" },
    { "grid", "octagon", "hex-pointy, hex-flat" },
    { "bands", "6,3", "farther" },
    { "bands", "6x0", "whole number" },
    { "bounds", "4097x4096", "16,777,216" },
    { "bounds", "9x9@1000000000,0", "1,000,000,000" },
    { "second-unit", "furlong", "mm, cm" },
  };
  g_autoptr (GsMap) untouched = gs_map_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GsScenario) scenario = gs_scenario_new ();
      g_autoptr (GError) error = NULL;

      g_assert_false (gs_scenario_set_option (scenario, cases[i][0], cases[i][1], &error));
      assert_says (error, cases[i][2]);
      g_assert_true (gs_map_equal (scenario->map, untouched));
    }
}

static void
test_options_round_trip (void)
{
  g_autoptr (GsScenario) scenario =
      scenario_new ("grid=hex-flat coords=label stagger=even rows-up=true bounds=7x9@-2,3 "
                    "size=2/3leagues second-unit=m terrain=7/3 turn-name=watch/watches bands=3,7");
  g_autoptr (GsScenario) copy = gs_scenario_new ();

  for (const GsSetting *option = gs_scenario_settings; option->key != NULL; option++)
    {
      g_autofree char *text = gs_scenario_get_option (scenario, option->key);

      g_assert_true (gs_scenario_set_option (copy, option->key, text, NULL));
    }
  g_assert_true (gs_scenario_same_rules (scenario, copy));
  assert_text (gs_scenario_get_option (scenario, "bounds"), "7x9@-2,3");
}

static void
test_typed_grounds_do_not_pile_up (void)
{
  g_autoptr (GsMap) map = map_new ("terrain=7 terrain=7.2 terrain=7.25 terrain=1");
  g_autoptr (GsMap) plain = gs_map_new ();

  g_assert_true (gs_map_equal (map, plain));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/typing/amounts", test_amounts);
  g_test_add_func ("/typing/arithmetic", test_arithmetic);
  g_test_add_func ("/typing/units", test_units);
  g_test_add_func ("/typing/cells", test_cells);
  g_test_add_func ("/typing/cells-as-offsets", test_cells_as_offsets);
  g_test_add_func ("/typing/bad-cells", test_bad_cells);
  g_test_add_func ("/typing/named-cells", test_named_cells);
  g_test_add_func ("/typing/bad-options", test_bad_options);
  g_test_add_func ("/typing/options-round-trip", test_options_round_trip);
  g_test_add_func ("/typing/typed-grounds", test_typed_grounds_do_not_pile_up);
  return g_test_run ();
}
