#include "paint/map/grid.h"

#include "core/points/edge-paths.h"
#include "paint/map/period.h"
#include "paint/map/sides.h"

#include <math.h>
#include <string.h>

#define N_PHASES 4
#define MAX_PATTERN_SCALE                                                                          \
  160 /* larger cells are so few that tiles would not repay drawing them                           \
       */

typedef struct
{
  GsColour colour;
  double width;
} Line;

/* One period of the lines, in device pixels. That is not a whole number of them, and scaling a tile
 * would blur it. So the tile is drawn at several offsets within a pixel, and each copy takes the
 * one that fits its place. */
typedef struct
{
  const GsTiling *tiling;
  double scale;
  double line_width;
  cairo_surface_t *tiles[N_PHASES][N_PHASES]; /* by phase down, then across; drawn when needed */
} Pattern;

struct _GsGridPainter
{
  Pattern lines;
  Pattern halos;
};

/* The pixels, along one axis, that one copy of the tile covers. */
typedef struct
{
  int first;
  int end;
  int skipped; /* of the tile, before the first */
  int phase;
} Copy;

/* It fades as the cells get small. */
static Line
get_line (const GsPass *pass)
{
  const GsTheme *theme = pass->theme;
  const double scale = pass->viewport.scale;
  const double ideal = theme->is_for_print ? CLAMP (scale / 40, 0.3, 1) : 1;
  const double width =
      pass->is_vector ? ideal : fmax (round (ideal * pass->density), 1) / pass->density;
  /* In print a line fades only to make up for a coarse picture, which draws it too wide. */
  const double presence = theme->is_for_print ? ideal / width : (scale - 3.5) / 14;
  /* A picture is busier than paper. */
  const double alpha = pass->is_over_picture ? 0.5 : theme->grid.alpha;

  return (Line){ gs_colour_with_alpha (theme->grid, alpha * sqrt (CLAMP (presence, 0, 1))), width };
}

static gboolean
has_lines (gconstpointer data, GsCell cell)
{
  const GsPass *pass = data;

  return gs_box_contains (pass->box, cell)
         && (!pass->shows_border || gs_map_contains (pass->map, cell));
}

/* Of the two cells beside a line, the earlier draws it. */
static void
trace_sides (const GsPass *pass, GsCell cell)
{
  gboolean is_joined = FALSE;

  for (int side = 0; side < pass->tiling->n_sides; side++)
    {
      const GsCell beyond = pass->tiling->neighbour (pass->tiling, cell, side);
      const gboolean is_own = gs_cell_compare (cell, beyond) < 0 || !has_lines (pass, beyond);

      for (int corner = side + is_joined; is_own && corner <= side + 1; corner++)
        {
          const GsPoint at = gs_pass_corner (pass, cell, corner);

          if (corner == side)
            cairo_move_to (pass->cr, at.x, at.y);
          else
            cairo_line_to (pass->cr, at.x, at.y);
        }
      is_joined = is_own;
    }
}

/* As one path, along the sides of the cells on the map, or of all if the pass has no map. */
static void
draw_path (const GsPass *pass, Line line)
{
  const GsBox box = pass->box;
  const GsPeriod period = gs_tiling_get_period (pass->tiling);

  for (gint64 row = box.first.row; row <= box.last.row; row++)
    for (GsCell cell = { box.first.column, row }; cell.column <= box.last.column; cell.column++)
      if (has_lines (pass, cell))
        trace_sides (pass, cell);

  cairo_save (pass->cr);
  cairo_set_line_cap (pass->cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join (pass->cr, CAIRO_LINE_JOIN_MITER);
  /* Where all lines are level or upright, whole pixels keep them equally sharp. */
  if (period.columns * period.rows == 1 && !pass->is_vector && line.width * pass->density > 0.99)
    cairo_set_antialias (pass->cr, CAIRO_ANTIALIAS_NONE);
  gs_stroke (pass->cr, line.colour, line.width);
  cairo_restore (pass->cr);
}

static void
draw_dots (const GsPass *pass, Line dot)
{
  const GsCellSet cells = { pass->tiling, pass->box, .test = has_lines, .test_data = pass };
  const GsBox box = pass->box;

  gs_set_source_colour (pass->cr, dot.colour);
  for (gint64 row = box.first.row; row <= box.last.row; row++)
    {
      for (GsCell cell = { box.first.column, row }; cell.column <= box.last.column; cell.column++)
        for (int corner = 0; corner < pass->tiling->n_sides && has_lines (pass, cell); corner++)
          if (gs_cell_set_owns_corner (&cells, cell, corner))
            gs_trace_circle (pass->cr, gs_pass_corner (pass, cell, corner), dot.width / 2);
      cairo_fill (pass->cr);
    }
}

static void
drop_tiles (Pattern *self)
{
  for (int y = 0; y < N_PHASES; y++)
    for (int x = 0; x < N_PHASES; x++)
      g_clear_pointer (&self->tiles[y][x], cairo_surface_destroy);
}

gboolean
gs_grid_pattern_suits (const GsPass *pass)
{
  const double scale = pass->viewport.scale * pass->density;

  /* Only a box can be cut out of the pattern, and its rim is then left to the border's line. */
  const gboolean can_cut = gs_map_is_bounded (pass->map) && !pass->theme->is_for_print;

  return !pass->is_vector && scale <= MAX_PATTERN_SCALE && (!pass->shows_border || can_cut);
}

/* A tile starts some whole pixels before a corner. So each line of a square grid lies in one copy,
 * on the very pixels that the plain way gives it. */
static GsPoint
get_tile_origin (const Pattern *self)
{
  const GsPoint corner = gs_tiling_corner_point (self->tiling, (GsCell){ 0, 0 }, 0);
  const double lead = (ceil (self->line_width / 2) + 1) / self->scale;

  return (GsPoint){ corner.x - lead, corner.y - lead };
}

static cairo_surface_t *
draw_tile (const Pattern *self, int phase_x, int phase_y)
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

  draw_path (&pass, (Line){ { 0, 0, 0, 1 }, self->line_width });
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
build_strip (Pattern *self, const GArray *across, int phase_y, gsize stride)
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
build_mask (Pattern *self, const GsViewport *viewport)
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

static void
draw_pattern (Pattern *self, const GsPass *pass, Line line)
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
      *self = (Pattern){ pass->tiling, viewport.scale, line_width };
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

GsGridPainter *
gs_grid_painter_new (void)
{
  return g_new0 (GsGridPainter, 1);
}

void
gs_grid_painter_free (GsGridPainter *self)
{
  drop_tiles (&self->lines);
  drop_tiles (&self->halos);
  g_free (self);
}

static void
draw_lines (Pattern *pattern, const GsPass *pass, Line line)
{
  if (gs_grid_pattern_suits (pass))
    draw_pattern (pattern, pass, line);
  else
    draw_path (pass, line);
}

static void
draw_in_style (const GsPass *pass, Line line, GsGridStyle style)
{
  if (style.has_dots)
    line = (Line){ pass->theme->dim_ink, CLAMP (pass->viewport.scale / 10, 1, 3) };
  if (style.colour.alpha > 0)
    line.colour = style.colour;
  if (style.width > 0)
    line.width = style.width;
  (style.has_dots ? draw_dots : draw_path) (pass, line);
}

void
gs_grid_painter_draw (GsGridPainter *self, const GsPass *pass, GsGridStyle style)
{
  const Line line = get_line (pass);
  const double halo_alpha = 0.7 * line.colour.alpha * CLAMP (pass->viewport.scale / 30, 0, 1);

  if (pass->is_far)
    return;
  if (style.has_dots || style.colour.alpha > 0 || style.width > 0)
    {
      draw_in_style (pass, line, style);
      return;
    }
  /* On a picture a halo goes under the line, so that one of the two shows on any colour. */
  if (pass->is_over_picture)
    draw_lines (&self->halos, pass,
                (Line){ gs_colour_with_alpha (pass->theme->paper, halo_alpha), 3 * line.width });
  draw_lines (&self->lines, pass, line);
}

static void
trace_bounds (const GsPass *pass)
{
  GsPoint min;
  GsPoint max;

  gs_pass_measure_map (pass, &min, &max);

  const GsPoint corners[] = { min, { max.x, min.y }, max, { min.x, max.y } };

  for (int i = 0; i < 4; i++)
    gs_pass_trace_line (pass, corners[i], corners[(i + 1) % 4]);
}

void
gs_draw_border (const GsPass *pass)
{
  const GsTheme *theme = pass->theme;
  const GsColour colour = gs_colour_with_alpha (theme->ink, theme->is_high_contrast ? 1 : 0.3);

  /* In print, the grid's own lines end the map. */
  if (!pass->shows_border || (theme->is_for_print && !pass->is_far))
    return;
  if (!pass->is_far)
    {
      g_auto (GsSides) sides =
          gs_outline_find (pass, pass->box, gs_sampler_read_off_map, pass->map);

      gs_outline_stroke (&sides, pass, gs_trace_side, colour, 1.2);
    }
  else if (gs_map_is_bounded (pass->map))
    {
      trace_bounds (pass);
      gs_stroke (pass->cr, colour, 1);
    }
}
