/* What a line of a table promises, on a table made for it and on each of the real ones. */
#include "core/answer/overlay-table.h"
#include "core/base/error.h"
#include "core/map/option.h"
#include "core/points/point-input.h"
#include "io/export/export.h"
#include "paint/paper/options.h"

typedef struct
{
  int legs;
  GsAmount toll;
} Rider;

typedef struct
{
  gboolean is_wet;
  int colour;
  int marks;
  gint64 width;
  Rider *rider;
} Sample;

static const GsChoice colours[] = { { "red" }, { "green" }, { "blue" }, { NULL } };

static gpointer
get_rider (gconstpointer owner)
{
  const Sample *sample = owner;

  return sample->rider;
}

static gboolean
check_legs (gconstpointer holder, GError **error)
{
  const Rider *rider = holder;

  return rider->legs % 2 == 0 || gs_fail (error, GS_ERROR_VALUE, "odd");
}

static const GsSetting settings[] = {
  { "wet", GS_FIELD (Sample, is_wet), GS_AS_FLAG, .fallback = "true" },
  { "colour", GS_FIELD (Sample, colour), GS_AS_CHOICE (colours), .fallback = "green" },
  { "marks", GS_FIELD (Sample, marks), GS_AS_SET (colours), .fallback = "none" },
  { "width", GS_FIELD (Sample, width), GS_AS_COUNT (-1, G_MAXUINT32), .fallback = "-1" },
  { "legs", GS_FIELD (Rider, legs), .get_holder = get_rider, GS_AS_COUNT (0, 8), .fallback = "2",
    .check = check_legs },
  { "toll", GS_FIELD (Rider, toll), .get_holder = get_rider, GS_AS_COST, .allows_zero = TRUE,
    .fallback = "0" },
  { NULL },
};

static Sample
make_sample (Rider *rider)
{
  Sample sample = { .rider = rider };

  *rider = (Rider){ 0 };
  gs_settings_reset (settings, &sample);
  return sample;
}

static void
test_each_kind (void)
{
  static const struct
  {
    const char *key, *typed, *spelt, *refused;
  } cases[] = {
    { "wet", "False", "false", "maybe" },
    { "colour", " BLUE ", "blue", "pink" },
    { "marks", "blue, Red", "red,blue", "red,pink" },
    { "width", "4000000000", "4000000000", "-2" },
    { "legs", "4", "4", "3" },
    { "toll", "1 1/2", "1.5", "-1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Rider riders[2];
      Sample sample = make_sample (&riders[0]);
      Sample other = make_sample (&riders[1]);
      g_autoptr (GError) error = NULL;

      g_assert_true (gs_settings_set (settings, &sample, cases[i].key, cases[i].typed, NULL));
      g_assert_false (gs_settings_set (settings, &sample, cases[i].key, cases[i].refused, &error));
      g_assert_nonnull (error);

      g_autofree char *text = gs_settings_get (settings, &sample, cases[i].key);

      g_assert_cmpstr (text, ==, cases[i].spelt);
      g_assert_false (gs_settings_equal (settings, &sample, &other));
      g_assert_true (gs_settings_set (settings, &other, cases[i].key, text, NULL));
      g_assert_true (gs_settings_equal (settings, &sample, &other));
    }
}

/* @owner is as its constructor makes it. */
static void
assert_table_is_sound (const GsSetting *table, gconstpointer owner)
{
  for (const GsSetting *setting = table; setting->key != NULL; setting++)
    {
      g_autofree char *text = gs_setting_get (setting, owner);

      g_assert_true (gs_settings_find (table, setting->key) == setting);
      g_assert_nonnull (setting->title);
      g_assert_cmpuint (setting->size, >, 0);
      if (setting->fallback != NULL)
        g_assert_cmpstr (text, ==, setting->fallback);
    }
}

static void
test_real_tables (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  const GsPaperOptions paper = gs_paper_options_default ();
  GsExport export = { 0 };
  GsPointGrid grid;

  gs_point_grid_init (&grid);
  gs_settings_reset (gs_export_settings, &export);
  assert_table_is_sound (gs_scenario_settings, scenario);
  assert_table_is_sound (gs_place_fields, &gs_blank_place);
  assert_table_is_sound (gs_pace_fields, &gs_blank_pace);
  assert_table_is_sound (gs_point_settings, &grid);
  assert_table_is_sound (gs_paper_settings, &paper);
  assert_table_is_sound (gs_area_settings, scenario);
  assert_table_is_sound (gs_overlay_settings, scenario);
  assert_table_is_sound (gs_overlay_table[GS_OVERLAY_REACH].settings, scenario);
  assert_table_is_sound (gs_place_table_settings, scenario);
  assert_table_is_sound (gs_export_settings, &export);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/setting/each-kind", test_each_kind);
  g_test_add_func ("/setting/real-tables", test_real_tables);
  return g_test_run ();
}
