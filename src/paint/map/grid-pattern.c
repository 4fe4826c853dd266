/* A period is not a whole number of pixels, and scaling a tile would blur it. So the tile is drawn
 * at several offsets within a pixel, and each copy takes the one that fits its place.
 * Everything in here is in device pixels.
 */
#include "paint/map/grid.h"

#include "paint/map/period.h"

#include <math.h>
#include <string.h>

#define N_PHASES 4
#define MAX_SCALE 160 /* larger cells are so few that tiles would not repay drawing them */

struct _GsGridPattern
{
  const GsTiling *tiling;
  double scale;
  double line_width;
  cairo_surface_t *tiles[N_PHASES][N_PHASES]; /* by phase down, then across; drawn when needed */
};

/* The pixels, along one axis, that one copy of the tile covers. */
typedef struct
{
  int first;
  int end;
  int skipped; /* of the tile, before the first */
  int phase;
} Copy;

GsGridPattern *
gs_grid_pattern_new (void)
{
  return g_new0 (GsGridPattern, 1);
}

static void
drop_tiles (GsGridPattern *self)
{
  for (int y = 0; y < N_PHASES; y++)
    for (int x = 0; x < N_PHASES; x++)
      g_clear_pointer (&self->tiles[y][x], cairo_surface_destroy);
}

void
gs_grid_pattern_free (GsGridPattern *self)
{
  drop_tiles (self);
  g_free (self);
}

gboolean
gs_grid_pattern_suits (const GsPass *pass)
{
  const double scale = pass->viewport.scale * pass->density;

  /* Only a box can be cut out of the pattern, and its rim is then left to the border's line. */
  const gboolean can_cut = gs_map_is_bounded (pass->map) && !pass->theme->is_for_print;

  return !pass->is_vector && scale <= MAX_SCALE && (!pass->shows_border || can_cut);
}

/* A tile starts some whole pixels before a corner. So each line of a square grid lies in one copy,
 * on the very pixels that the plain way gives it. */
static GsPoint
get_tile_origin (const GsGridPattern *self)
{
  const GsPoint corner = gs_tiling_corner_point (self->tiling, (GsCell){ 0, 0 }, 0);
  const double lead = (ceil (self->line_width / 2) + 1) / self->scale;

  return (GsPoint){ corner.x - lead, corner.y - lead };
}

static cairo_surface_t *
draw_tile (const GsGridPattern *self, int phase_x, int phase_y)
{
  const GsPoint period = gs_tiling_get_period (self->tiling).size;
  const GsPoint origin = get_tile_origin (self);
  const double width = ceil (period.x * self->scale) + 1;
  const double height = ceil (period.y * self->scale) + 1;
  const GsViewport viewport = {
    .centre = { origin.x + (width / 2 - (phase_x + 0.5) / N_PHASES) / self->scale,
                origin.y + (height / 2 - (phase_y + 0.5) / N_PHASES) / self->scale },
    .scale = self->scale,
    .width = width,
    .height = height,
  };
  cairo_surface_t *tile = cairo_image_surface_create (CAIRO_FORMAT_A8, (int) width, (int) height);
  cairo_t *cr = cairo_create (tile);
  const GsPass pass = gs_pass_for_shapes (cr, self->tiling, &viewport, NULL);

  gs_draw_grid_plainly (&pass, (GsGridLine){ { 0, 0, 0, 1 }, self->line_width });
  cairo_destroy (cr);
  cairo_surface_flush (tile);
  return tile;
}

/* The copies that cover @length pixels, when one of them starts at @origin. */
static GArray *
list_copies (double origin, double period, int length)
{
  GArray *copies = g_array_new (FALSE, FALSE, sizeof (Copy));
  const double first = fmod (origin, period) - (origin > 0 ? period : 0);

  for (int n = 0; first + n * period < length; n++)
    {
      const double start = first + n * period;
      const int pixel = (int) floor (start);
      const int end = (int) floor (first + (n + 1) * period);
      const Copy copy = { MAX (pixel, 0), CLAMP (end, 0, length), MAX (-pixel, 0),
                          MIN ((int) ((start - pixel) * N_PHASES), N_PHASES - 1) };

      if (copy.end > copy.first)
        g_array_append_val (copies, copy);
    }
  return copies;
}

/* A whole row of copies, for one phase down. */
static guchar *
build_strip (GsGridPattern *self, const GArray *across, int phase_y, gsize stride)
{
  const gsize height = (gsize) ceil (gs_tiling_get_period (self->tiling).size.y * self->scale) + 1;
  guchar *strip = g_malloc0_n (height, stride);

  for (guint i = 0; i < across->len; i++)
    {
      const Copy *copy = &g_array_index (across, Copy, i);
      cairo_surface_t **tile = &self->tiles[phase_y][copy->phase];

      if (*tile == NULL)
        *tile = draw_tile (self, copy->phase, phase_y);

      const guchar *data = cairo_image_surface_get_data (*tile) + copy->skipped;
      const gsize tile_stride = cairo_image_surface_get_stride (*tile);

      for (gsize y = 0; y < height; y++)
        memcpy (strip + y * stride + copy->first, data + y * tile_stride, copy->end - copy->first);
    }
  return strip;
}

static cairo_surface_t *
build_mask (GsGridPattern *self, const GsViewport *viewport)
{
  const int width = (int) lround (viewport->width);
  const int height = (int) lround (viewport->height);
  const GsPoint period = gs_tiling_get_period (self->tiling).size;
  const GsPoint origin = gs_viewport_point_to_pixel (viewport, get_tile_origin (self));
  g_autoptr (GArray) across = list_copies (origin.x, period.x * self->scale, width);
  g_autoptr (GArray) down = list_copies (origin.y, period.y * self->scale, height);
  cairo_surface_t *mask = cairo_image_surface_create (CAIRO_FORMAT_A8, width, height);
  const gsize stride = cairo_image_surface_get_stride (mask);
  guchar *data = cairo_image_surface_get_data (mask);

  for (int phase = 0; data != NULL && phase < N_PHASES; phase++)
    {
      g_autofree guchar *strip = build_strip (self, across, phase, stride);

      for (guint i = 0; i < down->len; i++)
        {
          const Copy *copy = &g_array_index (down, Copy, i);

          if (copy->phase == phase)
            memcpy (data + copy->first * stride, strip + copy->skipped * stride,
                    (copy->end - copy->first) * stride);
        }
    }
  cairo_surface_mark_dirty (mask);
  return mask;
}

/* Wipes the cells that lie just outside @box, and so fill the notches of its rim. */
static void
wipe_notches (cairo_surface_t *mask, const GsTiling *tiling, const GsViewport *viewport, GsBox box)
{
  cairo_t *cr = cairo_create (mask);
  const GsPass pass = gs_pass_for_shapes (cr, tiling, viewport, NULL);
  const GsBox around = gs_box_grow (box, 1);

  for (gint64 row = around.first.row; row <= around.last.row; row++)
    {
      const gboolean is_beside = row >= box.first.row && row <= box.last.row;
      const gint64 step = is_beside ? gs_box_columns (around) - 1 : 1;

      for (gint64 column = around.first.column; column <= around.last.column; column += step)
        if (gs_box_contains (pass.box, (GsCell){ column, row }))
          gs_pass_trace_cell (&pass, (GsCell){ column, row }, 1);
    }
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  cairo_fill (cr);
  cairo_destroy (cr);
}

static void
clip_to_box (cairo_t *cr, const GsTiling *tiling, const GsViewport *viewport, GsBox box)
{
  GsPoint min;
  GsPoint max;

  gs_tiling_measure_box (tiling, box, &min, &max);
  min = gs_viewport_point_to_pixel (viewport, min);
  max = gs_viewport_point_to_pixel (viewport, max);
  cairo_rectangle (cr, round (min.x), round (min.y), round (max.x) - round (min.x),
                   round (max.y) - round (min.y));
  cairo_clip (cr);
}

void
gs_grid_pattern_draw (GsGridPattern *self, const GsPass *pass, GsGridLine line)
{
  const GsViewport viewport = gs_pass_get_part (pass, pass->density);
  const double line_width = line.width * pass->density;
  const GsBox box = gs_pass_get_bounded_box (pass);
  cairo_t *cr = pass->cr;

  if (gs_box_is_empty (box))
    return;
  if (self->tiling != pass->tiling || self->scale != viewport.scale
      || self->line_width != line_width)
    {
      drop_tiles (self);
      *self = (GsGridPattern){ pass->tiling, viewport.scale, line_width };
    }

  cairo_surface_t *mask = build_mask (self, &viewport);

  cairo_save (cr);
  gs_pass_use_device_pixels (pass);
  if (pass->shows_border)
    {
      wipe_notches (mask, pass->tiling, &viewport, box);
      clip_to_box (cr, pass->tiling, &viewport, box);
    }
  gs_set_source_colour (cr, line.colour);
  cairo_mask_surface (cr, mask, 0, 0);
  cairo_restore (cr);
  cairo_surface_destroy (mask);
}
