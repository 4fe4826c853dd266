#include "paint/picture/resample.h"

#include "paint/base/shapes.h"

#define BAND_ROWS 32     /* few enough to stay in the cache until cairo has blended them */
#define ONE 4294967296.0 /* positions have 32 bits after the point */
#define LANES G_GUINT64_CONSTANT (0x00ff00ff00ff00ff)

/* Gives each channel 16 bits, so that one multiplication weighs all four. */
static inline guint64
spread (guint64 pixel)
{
  return (pixel | pixel << 24) & LANES;
}

static inline guint64
mix (guint64 a, guint64 b, guint64 weight)
{
  return ((a << 8) + (b - a) * weight) >> 8 & LANES;
}

static inline guint32
blend (const guint32 *upper, const guint32 *lower, gint64 x, gint64 y)
{
  const guint64 across = (guint64) x >> 24 & 0xff;
  const guint64 down = (guint64) y >> 24 & 0xff;
  const guint64 mixed = mix (mix (spread (upper[0]), spread (upper[1]), across),
                             mix (spread (lower[0]), spread (lower[1]), across), down);

  return (guint32) (mixed | mixed >> 24);
}

/* Beyond its edges the picture is clear. */
static guint32
sample_at_edge (const GsPyramidLevel *level, gint64 x, gint64 y)
{
  const GsBox whole = { { 0, 0 }, { level->width - 1, level->height - 1 } };
  guint32 pixels[4];

  for (int i = 0; i < 4; i++)
    {
      const GsCell at = { (x >> 32) + i % 2, (y >> 32) + i / 2 };

      pixels[i] =
          gs_box_contains (whole, at) ? level->pixels[at.row * level->width + at.column] : 0;
    }
  return blend (pixels, pixels + 2, x, y);
}

static void
sample_row (const GsPyramidLevel *level, GsPoint start, GsPoint step, int count, guint32 *out)
{
  const guint32 *pixels = level->pixels;
  const guint64 width = (guint64) level->width;
  const guint64 height = (guint64) level->height;
  const gint64 dx = llround (step.x * ONE);
  const gint64 dy = llround (step.y * ONE);
  gint64 x = llround (start.x * ONE);
  gint64 y = llround (start.y * ONE);

  for (int i = 0; i < count; i++, x += dx, y += dy)
    {
      /* Unsigned, so that one comparison covers both ends. */
      const guint64 column = (guint64) (x >> 32);
      const guint64 row = (guint64) (y >> 32);

      if (column < width - 1 && row < height - 1)
        out[i] = blend (pixels + row * width + column, pixels + (row + 1) * width + column, x, y);
      else
        out[i] = column + 1 <= width && row + 1 <= height ? sample_at_edge (level, x, y) : 0;
    }
}

/* Makes user space that of the target's own pixels, and returns the way back from there. */
static cairo_matrix_t
enter_target (cairo_t *cr)
{
  cairo_surface_t *target = cairo_get_group_target (cr);
  cairo_matrix_t to_target = { 0 };
  cairo_matrix_t back;

  cairo_surface_get_device_scale (target, &to_target.xx, &to_target.yy);
  cairo_surface_get_device_offset (target, &to_target.x0, &to_target.y0);
  cairo_get_matrix (cr, &back);
  cairo_matrix_multiply (&back, &back, &to_target);
  cairo_matrix_invert (&back);
  cairo_matrix_invert (&to_target);
  cairo_set_matrix (cr, &to_target);
  return back;
}

void
gs_resample_paint (cairo_t *cr, const GsPyramidLevel *level, GsCell first, double opacity)
{
  g_return_if_fail (cairo_surface_get_type (cairo_get_group_target (cr))
                    == CAIRO_SURFACE_TYPE_IMAGE);
  g_return_if_fail (level != NULL);

  const cairo_matrix_t back = enter_target (cr);
  const GsRect clip = gs_get_clip_extents (cr);
  const int left = (int) floor (clip.min.x);
  const int width = (int) ceil (clip.max.x) - left;
  const int bottom = (int) ceil (clip.max.y);
  g_autofree guint32 *pixels = g_new (guint32, (gsize) width * BAND_ROWS);

  for (int top = (int) floor (clip.min.y); width > 0 && top < bottom; top += BAND_ROWS)
    {
      const int n_rows = MIN (BAND_ROWS, bottom - top);

      for (int row = 0; row < n_rows; row++)
        {
          /* From the middle of the target's pixel, counted from the middle of the picture's. */
          GsPoint start = { left + 0.5, top + row + 0.5 };

          cairo_matrix_transform_point (&back, &start.x, &start.y);
          start.x += (double) first.column - 0.5;
          start.y += (double) first.row - 0.5;
          sample_row (level, start, (GsPoint){ back.xx, back.yx }, width,
                      pixels + (gsize) row * width);
        }

      cairo_surface_t *band = cairo_image_surface_create_for_data (
          (guchar *) pixels, CAIRO_FORMAT_ARGB32, width, n_rows, width * 4);

      cairo_set_source_surface (cr, band, left, top);
      cairo_paint_with_alpha (cr, opacity);
      cairo_surface_finish (band);
      cairo_surface_destroy (band);
    }
}
