/* The grid and the paint, drawn over a picture. */
#include "shot.h"

static const GsCell origin = { 0, 0 };

static cairo_status_t
append_bytes (gpointer array, const guchar *data, guint length)
{
  g_byte_array_append (array, data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* Squares, with a picture of one colour under the nine around the origin. */
static GsScenario *
scenario_new_with_picture (GsColour colour)
{
  GsScenario *scenario = scenario_new_on (GS_GRID_SQUARE);
  g_autoptr (Image) scan = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 30, 30);
  GByteArray *file = g_byte_array_new ();
  cairo_t *cr = cairo_create (scan);

  gs_set_source_colour (cr, colour);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_write_to_png_stream (scan, append_bytes, file);
  scenario->map->picture =
      (GsPicture){ g_byte_array_free_to_bytes (file), 30, 30, { 0.1, 0, 0, 0.1, -1.5, -1.5 }, 1 };
  return scenario;
}

static void
test_lines_show_on_any_picture (void)
{
  for (int n = 0; n < 10; n++)
    {
      const double shade = n % 5 / 4.0;
      const GsColour grey = { shade, shade, shade, 1 };
      g_autoptr (GsScenario) scenario = scenario_new_with_picture (grey);
      Shot shot = shot_new (scenario, origin, 40);

      shot.theme = gs_theme_get (n >= 5, FALSE);

      g_autoptr (Image) image = shot_take (&shot);

      g_assert_cmpint (image_count_near (image, shot_locate_side (&shot, origin, 0), 2, grey), <=,
                       20);
    }
}

/* The one that is lost on the picture leaves the other. */
static void
test_outlines_are_light_and_dark (void)
{
  for (int n = 0; n < 4; n++)
    {
      const double shade = n % 2;
      g_autoptr (GsScenario) scenario =
          scenario_new_with_picture ((GsColour){ shade, shade, shade, 1 });
      g_autoptr (GsLayer) cells = gs_layer_new ();
      Shot shot = shot_new (scenario, origin, 40);
      double least = 1;
      double most = 0;

      gs_layer_set (cells, origin, 1);
      shot.theme = gs_theme_get (n >= 2, FALSE);
      shot.scene.cells[GS_OVERLAY_AREA] = cells;

      g_autoptr (Image) image = shot_take (&shot);
      const GsPoint side = shot_locate_side (&shot, origin, 0);

      for (int across = -2; across < 2; across++)
        {
          const GsColour seen = image_get (image, (GsPoint){ side.x + across, side.y + across });

          least = fmin (least, seen.green);
          most = fmax (most, seen.green);
        }
      g_assert_cmpfloat (most - least, >, 0.35);
    }
}

static void
test_terrain_tints_the_picture (void)
{
  const GsColour red = { 1, 0, 0, 1 };
  g_autoptr (GsScenario) scenario = scenario_new_with_picture (red);
  GsMap *map = scenario->map;
  Shot shot = shot_new (scenario, origin, 40);

  gs_layer_set (map->cells, origin, gs_palette_find_name (map->terrains, "Severe"));

  for (shot.medium.is_vector = 0; shot.medium.is_vector <= 1; shot.medium.is_vector++)
    {
      g_autoptr (Image) image = shot_take (&shot);
      const GsColour tinted = image_get (image, shot_locate (&shot, origin));
      const GsColour terrain =
          gs_theme_get_terrain_colour (shot.theme, gs_map_get_terrain (map, origin));

      g_assert_cmpfloat (colour_gap (image_get (image, shot_locate (&shot, (GsCell){ 1, 1 })), red),
                         <, 1);
      g_assert_cmpfloat (
          colour_gap (image_get (image, shot_locate (&shot, (GsCell){ 2, 1 })), shot.theme->paper),
          <, 1);
      g_assert_cmpfloat (colour_gap (tinted, red), >, 60);
      g_assert_cmpfloat (colour_gap (tinted, terrain), >, 60);
    }
}

/* The window's usual scene, with cells roomy enough for coordinates. */
static void
test_no_wash_and_no_labels (void)
{
  const GsColour red = { 1, 0, 0, 1 };
  g_autoptr (GsScenario) scenario = scenario_new_with_picture (red);
  Shot shot = shot_new (scenario, origin, 100);

  shot.scene.shown |= GS_SHOW_RIM | GS_SHOW (GS_OVERLAY_BANDS);

  g_autoptr (Image) image = shot_take (&shot);

  g_assert_cmpint (image_count_near (image, shot_locate (&shot, origin), 45, red), ==, 91 * 91);
  g_assert_cmpfloat (colour_gap (image_get (image, shot_locate (&shot, origin)), red), <, 1);
}

static void
test_picture_alone (void)
{
  const GsColour red = { 1, 0, 0, 1 };
  g_autoptr (GsScenario) scenario = scenario_new_with_picture (red);
  GsMap *map = scenario->map;
  g_autoptr (GsPainter) painter = gs_painter_new ();
  const Shot shot = shot_new (scenario, origin, 40);
  g_autoptr (Image) image = shot_new_image (&shot);
  cairo_t *cr = cairo_create (image);

  gs_layer_set (map->cells, origin, gs_palette_find_name (map->terrains, "Severe"));
  gs_painter_draw_picture (painter, cr, map, &shot.viewport, shot.theme);
  cairo_destroy (cr);
  g_assert_cmpint (image_count_near (image, shot_locate (&shot, origin), 30, red), ==, 61 * 61);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/over-picture/terrain-tints-the-picture", test_terrain_tints_the_picture);
  g_test_add_func ("/over-picture/lines-show-on-any-picture", test_lines_show_on_any_picture);
  g_test_add_func ("/over-picture/outlines-are-light-and-dark", test_outlines_are_light_and_dark);
  g_test_add_func ("/over-picture/no-wash-and-no-labels", test_no_wash_and_no_labels);
  g_test_add_func ("/over-picture/picture-alone", test_picture_alone);
  return g_test_run ();
}
