#include "shot.h"

#include "paint/base/pixel.h"

GsScenario *
scenario_new_on (int tiling)
{
  GsScenario *scenario = gs_scenario_new ();

  scenario->map->grid = tiling % 4;
  scenario->map->stagger = tiling < 4 ? GS_STAGGER_ODD : GS_STAGGER_EVEN;
  return scenario;
}

void
map_scatter (GsMap *map, GsBox box, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  const gsize count = gs_box_columns (box);
  g_autofree guint16 *ids = g_new (guint16, count);

  for (gint64 row = box.first.row; row <= box.last.row; row++)
    {
      for (gsize i = 0; i < count; i++)
        ids[i] = (guint16) g_rand_int_range (random, 1, gs_palette_count (map->terrains) + 1);
      gs_layer_set_run (map->cells, (GsCell){ box.first.column, row }, count, ids);
    }
}

Shot
shot_new (const GsScenario *scenario, GsCell cell, double scale)
{
  const GsPoint centre = gs_tiling_centre_point (gs_map_get_tiling (scenario->map), cell);

  return (Shot){
    .scene = { scenario->map, scenario },
    .viewport = { { centre.x + 0.13 / scale, centre.y + 0.29 / scale }, scale, 320, 240 },
    .theme = gs_theme_get (FALSE, FALSE),
    .density = 1,
  };
}

Image *
shot_new_image (const Shot *shot)
{
  Image *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) shot->viewport.width * shot->density,
                                  (int) shot->viewport.height * shot->density);

  cairo_surface_set_device_scale (image, shot->density, shot->density);
  return image;
}

Image *
shot_take (const Shot *shot)
{
  g_autoptr (GsPainter) painter = gs_painter_new ();
  Image *image = shot_new_image (shot);
  cairo_t *cr = cairo_create (image);

  gs_painter_set_medium (painter, shot->medium);
  gs_painter_draw (painter, cr, &shot->scene, &shot->viewport, shot->theme);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

GsPoint
shot_locate (const Shot *shot, GsCell cell)
{
  return gs_viewport_point_to_pixel (
      &shot->viewport, gs_tiling_centre_point (gs_map_get_tiling (shot->scene.map), cell));
}

GsPoint
shot_locate_side (const Shot *shot, GsCell cell, int side)
{
  const GsTiling *tiling = gs_map_get_tiling (shot->scene.map);
  const GsPoint a = shot_locate (shot, cell);
  const GsPoint b = shot_locate (shot, tiling->neighbour (tiling, cell, side));

  return gs_point_between (a, b, 0.5);
}

static const GsPixel *
get_row (Image *image, int y)
{
  g_assert_true (y >= 0 && y < cairo_image_surface_get_height (image));
  return (const GsPixel *) (cairo_image_surface_get_data (image)
                            + y * cairo_image_surface_get_stride (image));
}

GsColour
image_get (Image *image, GsPoint pixel)
{
  GsPoint density;

  cairo_surface_get_device_scale (image, &density.x, &density.y);
  g_assert_true (pixel.x >= 0 && pixel.x * density.x < cairo_image_surface_get_width (image));
  return gs_pixel_to_colour (
      get_row (image, (int) (pixel.y * density.y))[(int) (pixel.x * density.x)]);
}

double
colour_gap (GsColour a, GsColour b)
{
  return 255 * MAX (MAX (fabs (a.red - b.red), fabs (a.green - b.green)), fabs (a.blue - b.blue));
}

int
image_count_near (Image *image, GsPoint pixel, int radius, GsColour colour)
{
  int count = 0;

  for (int y = -radius; y <= radius; y++)
    for (int x = -radius; x <= radius; x++)
      count += colour_gap (image_get (image, (GsPoint){ pixel.x + x, pixel.y + y }), colour) < 24;
  return count;
}

double
image_compare (Image *a, Image *b, double tolerance)
{
  const int width = cairo_image_surface_get_width (a);
  const int height = cairo_image_surface_get_height (a);
  int count = 0;

  for (int y = 0; y < height; y++)
    {
      const GsPixel *first = get_row (a, y);
      const GsPixel *second = get_row (b, y);

      for (int x = 0; x < width; x++)
        count += first[x] != second[x]
                 && colour_gap (gs_pixel_to_colour (first[x]), gs_pixel_to_colour (second[x]))
                        > tolerance;
    }
  return (double) count / (width * height);
}
