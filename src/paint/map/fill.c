/* Cells are filled as paths, or straight into an image. There everything is in device pixels, and a
 * scanline is cut into spans:
 *
 *     \   /\   /\   /      A line meets one or two cells in each period of the tiling, and
 *    --\-/--\-/--\-/--     then the same again, one period further on.
 *       |    |    |
 */
#include "paint/map/fill.h"

#include "paint/map/layers.h"
#include "paint/map/overlays.h"
#include "paint/map/period.h"

#include <string.h>

#define LEAST_SHAPED_SCALE 3    /* below it a cell's shape does not show */
#define LEAST_SMOOTHED_SCALE 10 /* below it jagged sides do not */
#define STRIP_ROWS 32           /* few enough to stay in the processor's cache */
#define BLOCK 8                 /* pixels are written so many at a time, past the end if need be */
#define MAX_SPANS 2

static GsShader *
shader_new (const GsPass *pass, GsSampler *sampler)
{
  GsShader *shader = gs_shader_new (pass, sampler);

  gs_shade_levels (pass, shader);
  gs_shade_edges (pass, shader);
  gs_overlays_shade (pass, shader);
  return shader;
}

typedef struct
{
  GsPixel pixel;
  guint8 hatches;
  GsCell cell;
} Fill;

static int
compare_fills (gconstpointer a, gconstpointer b)
{
  const Fill *first = a;
  const Fill *second = b;

  return (first->pixel > second->pixel) - (first->pixel < second->pixel);
}

/* The cells that are not just the background, sorted by colour. */
static GArray *
list_fills (const GsPass *pass)
{
  const GsPixel background = pass->is_over_picture ? 0 : gs_colour_to_pixel (pass->theme->paper);
  const GsBox box = pass->box;
  g_autoptr (GsShader) shader = shader_new (pass, gs_sampler_new_for_box (box));
  GArray *fills = g_array_new (FALSE, FALSE, sizeof (Fill));

  for (gint64 row = box.first.row; row <= box.last.row; row++)
    {
      const GsShadedRow *shaded = gs_shader_get_row (shader, row);

      for (gint64 i = 0; i < gs_box_columns (box); i++)
        {
          const Fill fill = { shaded->pixels[i],
                              shaded->hatches != NULL ? shaded->hatches[i] : 0,
                              { box.first.column + i, row } };

          if (fill.pixel != background || fill.hatches != 0)
            g_array_append_val (fills, fill);
        }
    }
  g_array_sort (fills, compare_fills);
  return fills;
}

static void
draw_hatch (const GsPass *pass, const GArray *fills, GsHatchKind kind)
{
  for (guint i = 0; i < fills->len; i++)
    if (g_array_index (fills, Fill, i).hatches & 1 << kind)
      gs_pass_trace_cell (pass, g_array_index (fills, Fill, i).cell, 1);
  if (!cairo_has_current_point (pass->cr))
    return;

  cairo_save (pass->cr);
  cairo_clip (pass->cr);
  gs_hatch_draw (kind, pass);
  cairo_restore (pass->cr);
}

void
gs_fill_cells_plainly (const GsPass *pass)
{
  g_autoptr (GArray) fills = list_fills (pass);

  /* Cells of one colour make one path, so that no seam shows between them. */
  for (guint i = 0; i < fills->len; i++)
    {
      const Fill *fill = &g_array_index (fills, Fill, i);

      gs_pass_trace_cell (pass, fill->cell, 1);
      if (i + 1 == fills->len || fill[1].pixel != fill->pixel)
        gs_fill (pass->cr, gs_pixel_to_colour (fill->pixel));
    }
  for (GsHatchKind kind = 0; kind < GS_N_HATCHES; kind++)
    draw_hatch (pass, fills, kind);
}

typedef struct
{
  const GsPass *pass;
  int width;
  GsPeriod period;
  GsBox box;
  GsShader *shader;
  int *samples; /* for each x, its place in a shaded row; NULL when cells have shapes */
  GsHatch hatches[GS_N_HATCHES];
} Raster;

/* Where a scanline crosses a cell, and those that follow it a period apart. */
typedef struct
{
  double end;            /* the x at which the line leaves the first of them */
  double slope;          /* how far that moves from one line to the next, without its sign */
  const GsPixel *pixels; /* of their row, from the first of them on */
  const guint8 *hatches;
} Span;

typedef struct
{
  Span spans[MAX_SPANS]; /* from left to right */
  int n_spans;
  int n_periods;
  double period_width;
} Scanline;

/* Corners run clockwise, so the line leaves a cell by the side that runs down across it. FALSE if
 * the line misses @cell. */
static gboolean
find_span (const Raster *self, GsCell cell, double lattice_y, Span *span)
{
  const GsTiling *tiling = self->pass->tiling;
  GsLatticePoint from = tiling->corner (tiling, cell, 0);

  for (int side = 0; side < tiling->n_sides; side++)
    {
      const GsLatticePoint to = tiling->corner (tiling, cell, side + 1);

      if ((double) from.y <= lattice_y && lattice_y < (double) to.y)
        {
          const double slope = (double) (to.x - from.x) / (double) (to.y - from.y);
          const double x = (double) from.x + (lattice_y - (double) from.y) * slope;
          const GsPoint point = { x * tiling->lattice_unit.x, 0 };
          const GsShadedRow *row = gs_shader_get_row (self->shader, cell.row);
          const gint64 skipped = cell.column - self->box.first.column;

          *span =
              (Span){ gs_viewport_point_to_pixel (&self->pass->device, point).x,
                      fabs (slope) * tiling->lattice_unit.x / tiling->lattice_unit.y,
                      row->pixels + skipped, row->hatches != NULL ? row->hatches + skipped : NULL };
          return TRUE;
        }
      from = to;
    }
  return FALSE;
}

static Scanline
find_scanline (const Raster *self, int y)
{
  const GsTiling *tiling = self->pass->tiling;
  const double map_y = gs_viewport_pixel_to_point (&self->pass->device, (GsPoint){ 0, y + 0.5 }).y;
  const gint64 nearest_row = llround (map_y / tiling->pitch.y);
  Scanline line = { .n_periods = (int) gs_box_columns (self->box) / self->period.columns,
                    .period_width = self->period.size.x * self->pass->device.scale };

  for (gint64 row = nearest_row - 1; row <= nearest_row + 1; row++)
    for (int i = 0; i < self->period.columns && line.n_spans < MAX_SPANS; i++)
      line.n_spans += find_span (self, (GsCell){ self->box.first.column + i, row },
                                 map_y / tiling->lattice_unit.y, &line.spans[line.n_spans]);

  if (line.n_spans == 2 && line.spans[1].end < line.spans[0].end)
    return (Scanline){ { line.spans[1], line.spans[0] }, 2, line.n_periods, line.period_width };
  return line;
}

/* The first pixel whose middle lies past @x, or the nearest end of the line. */
static inline int
round_within (double x, int width)
{
  const int rounded = (int) (x + 0.5);

  return CLAMP (rounded, 0, width);
}

static inline int
fill_span (GsPixel *out, int x, int end, GsPixel pixel)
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
fill_spans (const Raster *self, const Scanline *line, GsPixel *out)
{
  const Scanline own = *line; /* which writing to @out cannot change, as the compiler now knows */
  const int width = self->width;
  const int stride = self->period.columns;
  double shift = 0;

  for (int n = 0, x = 0; n < own.n_periods * stride; n += stride)
    {
      x = fill_span (out, x, round_within (own.spans[0].end + shift, width),
                     own.spans[0].pixels[n]);
      if (own.n_spans > 1)
        x = fill_span (out, x, round_within (own.spans[1].end + shift, width),
                       own.spans[1].pixels[n]);
      shift += own.period_width;
    }
}

/* Blends across each slanting side that has different colours to its left and right. */
static void
smooth_spans (const Raster *self, const Scanline *line, GsPixel *out)
{
  const gsize stride = self->period.columns;

  for (int i = 0; i < line->n_spans; i++)
    {
      const Span *span = &line->spans[i];
      const GsPixel *next =
          i + 1 < line->n_spans ? line->spans[i + 1].pixels : line->spans[0].pixels + stride;
      const double ramp = MAX (span->slope, 1);

      for (int n = 0; span->slope > 0 && n + 1 < line->n_periods; n++)
        {
          const GsPixel left = span->pixels[n * stride];
          const GsPixel right = next[n * stride];
          const double start = span->end + n * line->period_width - ramp / 2;
          const int end = left != right ? round_within (start + ramp, self->width) : 0;

          for (int x = round_within (start, self->width); x < end; x++)
            out[x] = gs_pixel_mix (left, right, (guint) ((x + 0.5 - start) / ramp * 255));
        }
    }
}

static void
hatch_span (const GsHatch *hatch, int x, int end, int y, GsPixel *out)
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
hatch_spans (const Raster *self, const Scanline *line, int y, GsPixel *out)
{
  const gsize stride = self->period.columns;

  for (int n = 0, x = 0; n < line->n_periods; n++)
    for (int i = 0; i < line->n_spans; i++)
      {
        const int end = round_within (line->spans[i].end + n * line->period_width, self->width);
        const guint kinds = line->spans[i].hatches[n * stride];

        for (int kind = 0; kinds != 0 && kind < GS_N_HATCHES; kind++)
          if (kinds & 1U << kind)
            hatch_span (&self->hatches[kind], x, end, y, out);
        x = end;
      }
}

static void
draw_shaped_line (const Raster *self, int y, GsPixel *out)
{
  const Scanline line = find_scanline (self, y);

  g_assert (line.n_spans > 0);

  fill_spans (self, &line, out);
  if (self->pass->device.scale >= LEAST_SMOOTHED_SCALE)
    smooth_spans (self, &line, out);
  if (line.spans[0].hatches != NULL)
    hatch_spans (self, &line, y, out);
}

/* The cell under a pixel, if cells were rectangles. */
static GsCell
find_sample (const Raster *self, int x, int y)
{
  const GsTiling *tiling = self->pass->tiling;
  const GsPoint point =
      gs_viewport_pixel_to_point (&self->pass->device, (GsPoint){ x + 0.5, y + 0.5 });
  const GsPoint middle = gs_point_between (gs_tiling_centre_point (tiling, (GsCell){ 0, 0 }),
                                           gs_tiling_centre_point (tiling, (GsCell){ 1, 1 }), 0.5);
  const double column = (point.x - middle.x) / tiling->pitch.x + 0.5;
  const double row = (point.y - middle.y) / tiling->pitch.y + 0.5;
  const GsBox box = self->box;

  return (GsCell){ llround (CLAMP (column, (double) box.first.column, (double) box.last.column)),
                   llround (CLAMP (row, (double) box.first.row, (double) box.last.row)) };
}

static void
draw_sampled_line (const Raster *self, int y, GsPixel *out)
{
  const GsPixel *pixels = gs_shader_get_row (self->shader, find_sample (self, 0, y).row)->pixels;
  const int *samples = self->samples;
  const int width = self->width;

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
  GsHatch hatch = gs_hatch_get (kind, pass);

  hatch.phase = (hatch.phase - pass->part.min.x - hatch.slant * pass->part.min.y) * pass->density;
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
      draw_sampled_line (self, top + i, buffer + i * stride);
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
  const int height = MAX ((int) ceil (pass->device.height - 0.01), 1);
  Raster self = {
    .pass = pass,
    .width = MAX ((int) ceil (pass->device.width - 0.01), 1),
    .period = gs_tiling_get_period (pass->tiling),
    .box = gs_box_grow (pass->box, 2),
  };
  /* In a file, seams would show between strips. */
  const int strip_rows = pass->is_vector ? height : STRIP_ROWS;
  g_autofree GsPixel *buffer = g_new0 (GsPixel, (gsize) (self.width + BLOCK) * strip_rows);

  self.shader = shader_new (pass, pass->device.scale < LEAST_SHAPED_SCALE
                                      ? sample_each_pixel (&self)
                                      : gs_sampler_new_for_box (self.box));
  for (GsHatchKind kind = 0; kind < GS_N_HATCHES; kind++)
    self.hatches[kind] = get_device_hatch (pass, kind);

  gs_pass_enter_device (pass);
  for (int top = 0; top < height; top += strip_rows)
    draw_strip (&self, top, MIN (strip_rows, height - top), buffer);
  cairo_restore (pass->cr);

  gs_shader_free (self.shader);
  g_free (self.samples);
}

void
gs_fill_cells (const GsPass *pass)
{
  /* Paths for cells too small to see would only make a file huge. */
  if ((pass->is_vector && !pass->is_far) || pass->is_transparent)
    gs_fill_cells_plainly (pass);
  else
    gs_fill_cells_by_spans (pass);
}
