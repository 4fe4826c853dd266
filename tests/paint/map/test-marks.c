/* Terrains can be told apart: in grey, in the dark, and from what is drawn over them. */
#include "shot.h"

static const GsCell origin = { 0, 0 };

static void
test_names_suggest_marks (void)
{
  static const struct
  {
    const char *name;
    GsTerrainMark mark;
  } cases[] = {
    { "Forest", GS_MARK_TREES },
    { "Heavy woods", GS_MARK_TREES },
    { "Light woods", GS_MARK_TREE },
    { "HILLS", GS_MARK_HILLS },
    { "forest-road", GS_MARK_PAVING },
    { "Water, depth 2 or more", GS_MARK_WAVES },
    { "Forêt", GS_MARK_TREES },
    { "Hügel", GS_MARK_HILLS },
    { "Clear", GS_MARK_NONE },
    { "Searing floor", GS_MARK_NONE },
    { "× 2", GS_MARK_NONE },
    { "", GS_MARK_NONE },
    { "s", GS_MARK_NONE },
    { "森", GS_MARK_NONE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (gs_mark_for_name (cases[i].name), ==, cases[i].mark);
  g_assert_cmpint (gs_terrain_get_mark (&(GsTerrain){ "Forest", .mark = GS_MARK_NONE }), ==,
                   GS_MARK_NONE);
}

/* All in one grey, as pixels and as paths, on pale and on dark ground. */
static void
test_marks_differ_without_colour (void)
{
  for (int n = 0; n < 4; n++)
    {
      g_autoptr (GPtrArray) images =
          g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);

      for (GsTerrainMark mark = GS_MARK_NONE; mark < GS_N_MARKS; mark++)
        {
          g_autoptr (GsScenario) scenario = scenario_new_on (n);
          const GsTerrain terrain = { "Any", n & 1 ? 0x303030 : 0xc0c0c0, GS_WHOLE (2),
                                      .mark = mark };
          Shot shot = shot_new (scenario, origin, 48);

          gs_layer_set (scenario->map->cells, origin,
                        gs_palette_add (scenario->map->terrains, &terrain, NULL));
          shot.viewport.width = shot.viewport.height = 30;
          shot.theme = gs_theme_get_for_print ();
          shot.medium.is_vector = n >= 2;
          g_ptr_array_add (images, shot_take (&shot));
        }
      for (guint i = 0; i < images->len; i++)
        for (guint j = 0; j < i; j++)
          g_assert_cmpfloat (image_compare (images->pdata[i], images->pdata[j], 32), >, 0.015);
    }
}

static void
test_standard_terrains_have_their_own_marks (void)
{
  g_autoptr (GsPalette) palette = gs_palette_new_standard_terrains ();

  for (guint16 i = 1; i <= gs_palette_count (palette); i++)
    for (guint16 j = 1; j < i; j++)
      {
        const GsTerrain *a = gs_palette_get (palette, i);
        const GsTerrain *b = gs_palette_get (palette, j);

        g_assert_true (gs_terrain_get_mark (a) != gs_terrain_get_mark (b)
                       || a->blocks_movement != b->blocks_movement);
      }
}

static double
grey_of (GsColour colour)
{
  return 0.299 * colour.red + 0.587 * colour.green + 0.114 * colour.blue;
}

static void
test_clear_is_no_hole_in_the_dark (void)
{
  g_autoptr (GsPalette) palette = gs_palette_new_standard_terrains ();
  const GsTerrain *clear = gs_palette_get (palette, gs_palette_find_name (palette, "Clear"));
  const GsTerrain *difficult =
      gs_palette_get (palette, gs_palette_find_name (palette, "Difficult"));

  for (gboolean is_high_contrast = FALSE; is_high_contrast <= TRUE; is_high_contrast++)
    {
      const GsTheme *theme = gs_theme_get (TRUE, is_high_contrast);
      const double ground = grey_of (gs_theme_get_ground_colour (theme, clear));

      g_assert_cmpfloat (ground - grey_of (theme->off_map), >, 0.15);
      g_assert_cmpfloat_with_epsilon (
          ground, grey_of (gs_theme_get_terrain_colour (theme, difficult)), 0.07);
    }
}

static void
test_blue_is_left_to_water (void)
{
  for (int n = 0; n <= 4; n++)
    {
      const GsTheme *theme = n < 4 ? gs_theme_get (n & 1, n >> 1) : gs_theme_get_for_print ();
      const GsColour colours[] = { theme->accent, theme->band, theme->reach, theme->sight,
                                   theme->area };

      for (gsize i = 0; i < G_N_ELEMENTS (colours); i++)
        g_assert_cmpfloat (colours[i].red, >, colours[i].green);
      g_assert_cmpfloat (colour_gap (theme->accent, theme->band), >, 80);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/marks/names-suggest-marks", test_names_suggest_marks);
  g_test_add_func ("/marks/differ-without-colour", test_marks_differ_without_colour);
  g_test_add_func ("/marks/standard-terrains", test_standard_terrains_have_their_own_marks);
  g_test_add_func ("/marks/clear-is-no-hole-in-the-dark", test_clear_is_no_hole_in_the_dark);
  g_test_add_func ("/marks/blue-is-left-to-water", test_blue_is_left_to_water);
  return g_test_run ();
}
