/* Fills cells straight into an image. Everything in here is in device pixels. */
#include "paint/map/fills.h"

#include "paint/map/scanline.h"
#include "paint/map/shader.h"

#include <string.h>

#define LEAST_SHAPED_SCALE 3    /* below it a cell's shape does not show */
#define LEAST_SMOOTHED_SCALE 10 /* below it jagged sides do not */
#define STRIP_ROWS 32           /* few enough to stay in the processor's cache */
#define BLOCK 8                 /* pixels are written so many at a time, past the end if need be */

typedef struct
{
  const GsPass *pass;
  GsViewport viewport;
  int width;
  int height;
  GsPeriod period;
  GsBox box;
  GsShader *shader;
  int *samples; /* for each x, its place in a shaded row; NULL when cells have shapes */
  GsHatch hatches[GS_N_HATCHES];
} Raster;

/* A scanline with the colours of its cells. */
typedef struct
{
  GsScanline line;
  const GsPixel *pixels[GS_MAX_SPANS]; /* from each span's first cell on */
  const guint8 *hatches[GS_MAX_SPANS];
  int n_periods;
  double period_width;
} Runs;

static Runs
find_runs (const Raster *self, int y)
{
  const gint64 first = self->box.first.column;
  Runs runs = {
    .line = gs_scanline_find (self->pass->tiling, self->period, &self->viewport, first, y + 0.5),
    .n_periods = (int) gs_box_columns (self->box) / self->period.columns,
    .period_width = self->period.size.x * self->viewport.scale,
  };

  for (int i = 0; i < runs.line.n_spans; i++)
    {
      const GsCell cell = runs.line.spans[i].cell;
      const GsShadedRow *row = gs_shader_get_row (self->shader, cell.row);

      runs.pixels[i] = row->pixels + (cell.column - first);
      runs.hatches[i] = row->hatches != NULL ? row->hatches + (cell.column - first) : NULL;
    }
  return runs;
}

/* The first pixel whose middle lies past @x, or the nearest end of the line. */
static inline int
round_within (double x, int width)
{
  const int rounded = (int) (x + 0.5);

  return CLAMP (rounded, 0, width);
}

static inline int
fill_run (GsPixel *out, int x, int end, GsPixel pixel)
{
  const GsPixel half_block[BLOCK / 2] = { pixel, pixel, pixel, pixel };

  do
    {
      memcpy (out + x, half_block, sizeof half_block);
      memcpy (out + x + BLOCK / 2, half_block, sizeof half_block);
      x += BLOCK;
    }
  while (x < end);
  return end;
}

static void
fill_runs (const Raster *self, const Runs *runs, GsPixel *out)
{
  const Runs own = *runs; /* which writing to @out cannot change, as the compiler now knows */
  const int width = self->width;
  const int stride = self->period.columns;
  double shift = 0;

  for (int n = 0, x = 0; n < own.n_periods * stride; n += stride)
    {
      x = fill_run (out, x, round_within (own.line.spans[0].end + shift, width), own.pixels[0][n]);
      if (own.line.n_spans > 1)
        x = fill_run (out, x, round_within (own.line.spans[1].end + shift, width),
                      own.pixels[1][n]);
      shift += own.period_width;
    }
}

/* Blends across each slanting side that has different colours to its left and right. */
static void
smooth_runs (const Raster *self, const Runs *runs, GsPixel *out)
{
  const gsize stride = self->period.columns;

  for (int i = 0; i < runs->line.n_spans; i++)
    {
      const GsSpan *span = &runs->line.spans[i];
      const GsPixel *next =
          i + 1 < runs->line.n_spans ? runs->pixels[i + 1] : runs->pixels[0] + stride;
      const double ramp = MAX (span->slope, 1);

      for (int n = 0; span->slope > 0 && n + 1 < runs->n_periods; n++)
        {
          const GsPixel left = runs->pixels[i][n * stride];
          const GsPixel right = next[n * stride];
          const double start = span->end + n * runs->period_width - ramp / 2;
          const int end = left != right ? round_within (start + ramp, self->width) : 0;

          for (int x = round_within (start, self->width); x < end; x++)
            out[x] = gs_pixel_mix (left, right, (guint) ((x + 0.5 - start) / ramp * 255));
        }
    }
}

static void
hatch_run (const GsHatch *hatch, int x, int end, int y, GsPixel *out)
{
  const GsPixel ink = gs_colour_to_pixel (hatch->colour);
  const double blur = G_SQRT2;
  double offset = remainder (x + 0.5 + hatch->slant * (y + 0.5) - hatch->phase, hatch->pitch);

  for (; x < end; x++)
    {
      const double cover = (hatch->width / 2 - fabs (offset)) / blur + 0.5;

      if (cover > 0)
        out[x] = gs_pixel_over (gs_pixel_scale (ink, (guint) (MIN (cover, 1) * 255)), out[x]);
      offset += offset + 1 > hatch->pitch / 2 ? 1 - hatch->pitch : 1;
    }
}

static void
hatch_runs (const Raster *self, const Runs *runs, int y, GsPixel *out)
{
  const gsize stride = self->period.columns;

  for (int n = 0, x = 0; n < runs->n_periods; n++)
    for (int i = 0; i < runs->line.n_spans; i++)
      {
        const int end =
            round_within (runs->line.spans[i].end + n * runs->period_width, self->width);
        const guint kinds = runs->hatches[i][n * stride];

        for (int kind = 0; kinds != 0 && kind < GS_N_HATCHES; kind++)
          if (kinds & 1U << kind)
            hatch_run (&self->hatches[kind], x, end, y, out);
        x = end;
      }
}

static void
draw_shaped_line (const Raster *self, int y, GsPixel *out)
{
  const Runs runs = find_runs (self, y);

  g_assert (runs.line.n_spans > 0);

  fill_runs (self, &runs, out);
  if (self->viewport.scale >= LEAST_SMOOTHED_SCALE)
    smooth_runs (self, &runs, out);
  if (runs.hatches[0] != NULL)
    hatch_runs (self, &runs, y, out);
}

/* The cell under a pixel, if cells were rectangles. */
static GsCell
find_sample (const Raster *self, int x, int y)
{
  const GsTiling *tiling = self->pass->tiling;
  const GsPoint point = gs_viewport_pixel_to_point (&self->viewport, (GsPoint){ x + 0.5, y + 0.5 });
  const GsPoint middle = gs_point_between (gs_tiling_centre_point (tiling, (GsCell){ 0, 0 }),
                                           gs_tiling_centre_point (tiling, (GsCell){ 1, 1 }), 0.5);
  const double column = (point.x - middle.x) / tiling->pitch.x + 0.5;
  const double row = (point.y - middle.y) / tiling->pitch.y + 0.5;
  const GsBox box = self->box;

  return (GsCell){ llround (CLAMP (column, (double) box.first.column, (double) box.last.column)),
                   llround (CLAMP (row, (double) box.first.row, (double) box.last.row)) };
}

static void
draw_sampled_line (const Raster *self, int y, const GsPixel *above, GsPixel *out)
{
  const gint64 row = find_sample (self, 0, y).row;
  const int *samples = self->samples;
  const int width = self->width;

  if (above != NULL && row == find_sample (self, 0, y - 1).row)
    {
      memcpy (out, above, width * sizeof *out);
      return;
    }

  const GsPixel *pixels = gs_shader_get_row (self->shader, row)->pixels;

  for (int x = 0; x < width; x++)
    out[x] = pixels[samples[x]];
}

static GsSampler *
sample_each_pixel (Raster *self)
{
  gint64 *columns = g_new (gint64, self->width);
  int count = 0;

  self->samples = g_new (int, self->width);
  for (int x = 0; x < self->width; x++)
    {
      const gint64 column = find_sample (self, x, 0).column;

      if (count == 0 || column != columns[count - 1])
        columns[count++] = column;
      self->samples[x] = count - 1;
    }
  return gs_sampler_new (columns, count);
}

static GsHatch
get_device_hatch (const GsPass *pass, GsHatchKind kind)
{
  GsHatch hatch = gs_hatch_get_for_pass (kind, pass);

  hatch.phase = (hatch.phase - pass->min.x - hatch.slant * pass->min.y) * pass->density;
  hatch.pitch *= pass->density;
  hatch.width *= pass->density;
  return hatch;
}

static void
draw_strip (const Raster *self, int top, int n_rows, GsPixel *buffer)
{
  const gsize stride = self->width + BLOCK;
  const gboolean has_picture = self->pass->is_over_picture;
  cairo_t *cr = self->pass->cr;

  for (int i = 0; i < n_rows; i++)
    if (self->samples != NULL)
      draw_sampled_line (self, top + i, i > 0 ? buffer + (i - 1) * stride : NULL,
                         buffer + i * stride);
    else
      draw_shaped_line (self, top + i, buffer + i * stride);

  cairo_surface_t *strip = cairo_image_surface_create_for_data (
      (guchar *) buffer, has_picture ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, self->width,
      n_rows, (int) (stride * sizeof *buffer));

  cairo_set_source_surface (cr, strip, 0, top);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_rectangle (cr, 0, top, self->width, n_rows);
  cairo_fill (cr);
  cairo_surface_finish (strip);
  cairo_surface_destroy (strip);
}

void
gs_fill_cells_by_spans (const GsPass *pass)
{
  const GsViewport viewport = gs_pass_get_part (pass, pass->density);
  Raster self = {
    .pass = pass,
    .viewport = viewport,
    .width = MAX ((int) ceil (viewport.width - 0.01), 1),
    .height = MAX ((int) ceil (viewport.height - 0.01), 1),
    .period = gs_tiling_get_period (pass->tiling),
    .box = gs_box_grow (pass->box, 2),
  };
  /* In a file, seams would show between strips. */
  const int strip_rows = pass->is_vector ? self.height : STRIP_ROWS;
  g_autofree GsPixel *buffer = g_new0 (GsPixel, (gsize) (self.width + BLOCK) * strip_rows);

  self.shader =
      gs_shader_new (pass, viewport.scale < LEAST_SHAPED_SCALE ? sample_each_pixel (&self)
                                                               : gs_sampler_new_for_box (self.box));
  for (GsHatchKind kind = 0; kind < GS_N_HATCHES; kind++)
    self.hatches[kind] = get_device_hatch (pass, kind);

  cairo_save (pass->cr);
  gs_pass_use_device_pixels (pass);
  for (int top = 0; top < self.height; top += strip_rows)
    draw_strip (&self, top, MIN (strip_rows, self.height - top), buffer);
  cairo_restore (pass->cr);

  gs_shader_free (self.shader);
  g_free (self.samples);
}
