#include "core/picture/plane.h"

#include <math.h>

#define LINE_RADIUS 3         /* a line is narrower than twice this */
#define CONTRAST_RADIUS 10    /* of the surroundings whose contrast counts */
#define LEAST_CONTRAST 0.003F /* below it, there is only the noise of compression */
#define MOST_RESPONSE 2.5F

GsPlane
gs_plane_new (int width, int height)
{
  return (GsPlane){ width, height, g_new0 (float, (gsize) width *height) };
}

void
gs_plane_clear (GsPlane *self)
{
  g_clear_pointer (&self->values, g_free);
}

/* From 0 to 255 x 256. */
static guint32
weigh_pixel (guint32 pixel)
{
  return 77 * (pixel >> 16 & 0xff) + 150 * (pixel >> 8 & 0xff) + 29 * (pixel & 0xff)
         + 128 * (0xff - (pixel >> 24));
}

GsPlane
gs_plane_from_pixels (const guint32 *pixels, int width, int height, int shrink)
{
  g_return_val_if_fail (pixels != NULL && shrink > 0, (GsPlane){ 0 });

  const GsPlane self = gs_plane_new (width / shrink, height / shrink);
  const float scale = 1 / (255.0F * 256 * (float) (shrink * shrink));

  for (int y = 0; y < self.height * shrink; y++)
    {
      const guint32 *pixel = pixels + (gsize) y * width;
      float *row = self.values + (gsize) (y / shrink) * self.width;

      for (int x = 0; x < self.width; x++)
        {
          guint32 sum = 0;

          for (int i = 0; i < shrink; i++)
            sum += weigh_pixel (*pixel++);
          row[x] += (float) sum * scale;
        }
    }
  return self;
}

static void
blur_row (const double *sums, int width, int radius, double weight, float *row)
{
  double sum = 0;

  for (int x = -radius; x < radius; x++)
    sum += sums[CLAMP (x, 0, width - 1)];
  for (int x = 0; x < width; x++)
    {
      sum += sums[MIN (x + radius, width - 1)];
      row[x] = (float) (sum * weight);
      sum -= sums[MAX (x - radius, 0)];
    }
}

static void
add_row (const GsPlane *self, int y, double sign, double *sums)
{
  const float *row = self->values + (gsize) CLAMP (y, 0, self->height - 1) * self->width;

  for (int x = 0; x < self->width; x++)
    sums[x] += sign * row[x];
}

GsPlane
gs_plane_blur (const GsPlane *self, int across, int down)
{
  g_return_val_if_fail (self != NULL && across >= 0 && down >= 0, (GsPlane){ 0 });

  const GsPlane blurred = gs_plane_new (self->width, self->height);
  const double weight = 1.0 / ((2 * across + 1) * (2 * down + 1));
  g_autofree double *sums = g_new0 (double, self->width);

  for (int y = -down; y < down; y++)
    add_row (self, y, 1, sums);
  for (int y = 0; y < self->height; y++)
    {
      add_row (self, y + down, 1, sums);
      blur_row (sums, self->width, across, weight, blurred.values + (gsize) y * self->width);
      add_row (self, y - down, -1, sums);
    }
  return blurred;
}

GsPlane
gs_plane_find_lines (const GsPlane *self)
{
  g_return_val_if_fail (self != NULL, (GsPlane){ 0 });

  const gsize count = (gsize) self->width * self->height;
  const GsPlane lines = gs_plane_blur (self, LINE_RADIUS, LINE_RADIUS);
  g_auto (GsPlane) sizes = gs_plane_new (self->width, self->height);

  for (gsize i = 0; i < count; i++)
    {
      lines.values[i] = self->values[i] - lines.values[i];
      sizes.values[i] = fabsf (lines.values[i]);
    }

  g_auto (GsPlane) contrast = gs_plane_blur (&sizes, CONTRAST_RADIUS, CONTRAST_RADIUS);

  for (gsize i = 0; i < count; i++)
    {
      const float response = lines.values[i] / (2 * contrast.values[i] + LEAST_CONTRAST);

      lines.values[i] = CLAMP (response, -MOST_RESPONSE, MOST_RESPONSE);
    }
  return lines;
}
