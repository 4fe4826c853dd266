#include "paint/map/stroke.h"

#include <math.h>

#define MANY_LINES 1000

/* In device pixels. */
typedef struct
{
  guchar *data;
  int stride;
  int width;
  int height;
  double reach; /* how far from its middle a line leaves any ink */
} Mask;

static int
clamp_pixel (double position, int size)
{
  return (int) CLAMP (position + 0.5, 0, size);
}

/* A pixel takes as much ink as its distance from the line allows, unless it has more already. */
static void
lay_line (const Mask *mask, GsPoint from, GsPoint to)
{
  const double reach = mask->reach;
  const GsPoint along = { to.x - from.x, to.y - from.y };
  const double per_square = 1 / (along.x * along.x + along.y * along.y + 1e-12);
  const gboolean is_level = fabs (along.y) < 1;
  const double slope = is_level ? 0 : along.x / along.y;
  const double spread = is_level ? fabs (along.x) + reach : reach * sqrt (1 + slope * slope);
  const int left = clamp_pixel (MIN (from.x, to.x) - reach, mask->width);
  const int right = clamp_pixel (MAX (from.x, to.x) + reach, mask->width);
  const int bottom = clamp_pixel (MAX (from.y, to.y) + reach, mask->height);

  for (int y = clamp_pixel (MIN (from.y, to.y) - reach, mask->height); y < bottom; y++)
    {
      const double down = y + 0.5 - from.y;
      const double middle = from.x + down * slope;
      const int first = clamp_pixel (middle - spread, right);
      const int end = clamp_pixel (middle + spread, right);
      guchar *row = mask->data + (gsize) y * mask->stride;

      for (int x = MAX (first, left); x < end; x++)
        {
          const double across = x + 0.5 - from.x;
          const double projected = (across * along.x + down * along.y) * per_square;
          const double share = CLAMP (projected, 0, 1);
          const GsPoint gap = { across - share * along.x, down - share * along.y };
          const int ink = (int) (255 * (reach - sqrt (gap.x * gap.x + gap.y * gap.y)));

          row[x] = (guchar) CLAMP (ink, row[x], 255);
        }
    }
}

static void
stroke_path (const GsPass *pass, const cairo_path_t *path, GsColour colour, double width)
{
  const GsViewport part = gs_pass_get_part (pass, pass->density);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_A8, (int) lround (part.width),
                                                       (int) lround (part.height));
  const Mask mask = { cairo_image_surface_get_data (image), cairo_image_surface_get_stride (image),
                      cairo_image_surface_get_width (image), cairo_image_surface_get_height (image),
                      (width * pass->density + 1) / 2 };
  GsPoint start = { 0, 0 };
  GsPoint pen = { 0, 0 };

  for (int i = 0; i < path->num_data; i += path->data[i].header.length)
    {
      const cairo_path_data_t *step = &path->data[i];
      const GsPoint at = step->header.type == CAIRO_PATH_CLOSE_PATH
                             ? start
                             : (GsPoint){ (step[1].point.x - pass->min.x) * pass->density,
                                          (step[1].point.y - pass->min.y) * pass->density };

      if (step->header.type == CAIRO_PATH_MOVE_TO)
        start = at;
      else
        lay_line (&mask, pen, at);
      pen = at;
    }
  cairo_surface_mark_dirty (image);

  cairo_save (pass->cr);
  gs_pass_use_device_pixels (pass);
  gs_set_source_colour (pass->cr, colour);
  cairo_mask_surface (pass->cr, image, 0, 0);
  cairo_restore (pass->cr);
  cairo_surface_destroy (image);
}

void
gs_stroke_by_pixels (const GsPass *pass, GsColour colour, double width)
{
  cairo_path_t *path = cairo_copy_path_flat (pass->cr);

  stroke_path (pass, path, colour, width);
  cairo_path_destroy (path);
}

void
gs_stroke_many (const GsPass *pass, GsColour colour, double width)
{
  cairo_path_t *path = pass->is_vector ? NULL : cairo_copy_path_flat (pass->cr);

  /* A line takes two items of data, or four with a move to its start. */
  if (path != NULL && path->num_data > 3 * MANY_LINES)
    stroke_path (pass, path, colour, width);
  else
    {
      gs_set_source_colour (pass->cr, colour);
      cairo_set_line_width (pass->cr, width);
      cairo_stroke_preserve (pass->cr);
    }
  cairo_path_destroy (path);
}
