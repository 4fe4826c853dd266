#include "paint/map/grid.h"

#include "core/points/edge-paths.h"
#include "paint/map/period.h"
#include "paint/map/sides.h"

#include <math.h>
#include <string.h>

#define N_PHASES 4
#define MAX_PATTERN_SCALE 160 /* larger cells are too few to repay drawing the tiles */

typedef struct
{
  GsColour colour;
  double width;
} Line;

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

gboolean
gs_grid_pattern_suits (const GsPass *pass)
{
  /* Only a box can be cut out of the pattern, and its rim is then left to the border's line. */
  const gboolean can_cut = gs_map_is_bounded (pass->map) && !pass->theme->is_for_print;

  return !pass->is_vector && pass->device.scale <= MAX_PATTERN_SCALE
         && (!pass->shows_border || can_cut);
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

static void
draw_tiles (GsGridPattern *self)
{
  const GsPoint period = gs_tiling_get_period (self->tiling).size;
  const GsPoint origin = get_tile_origin (self);
  const int width = (int) ceil (period.x * self->scale) + 1;
  const int height = (int) ceil (period.y * self->scale) + 1;

  self->tiles = cairo_image_surface_create (CAIRO_FORMAT_A8, N_PHASES * width, N_PHASES * height);
  for (int y = 0; y < N_PHASES; y++)
    for (int x = 0; x < N_PHASES; x++)
      {
        const GsPoint centre = { origin.x + (width / 2.0 - (x + 0.5) / N_PHASES) / self->scale,
                                 origin.y + (height / 2.0 - (y + 0.5) / N_PHASES) / self->scale };
        const GsViewport viewport = { centre, self->scale, width, height };
        cairo_t *cr = cairo_create (self->tiles);
        const GsPass pass = gs_pass_for_shapes (cr, self->tiling, &viewport, NULL);

        cairo_translate (cr, x * width, y * height);
        gs_trace_rect (cr, pass.part);
        cairo_clip (cr);
        draw_path (&pass, (Line){ { 0, 0, 0, 1 }, self->line_width });
        cairo_destroy (cr);
      }
  cairo_surface_flush (self->tiles);
}

/* For each of @count pixels along one axis, the pixel of the tiles that it shows. A copy starts at
 * @origin. */
static int *
locate_in_tiles (double origin, double period, int count)
{
  const int tile_size = (int) ceil (period) + 1;
  double start = fmod (origin, period) - period;
  int *sources = g_new (int, count);

  for (int i = 0; i < count; i++)
    {
      while (start + period < i + 1)
        start += period;

      const int pixel = (int) floor (start);
      const int phase = MIN ((int) ((start - pixel) * N_PHASES), N_PHASES - 1);

      sources[i] = phase * tile_size + i - pixel;
    }
  return sources;
}

/* Rows that show the same row of the tiles are put together once, and then copied. */
static cairo_surface_t *
build_mask (const GsGridPattern *self, const GsViewport *viewport)
{
  const int width = (int) lround (viewport->width);
  const int height = (int) lround (viewport->height);
  const GsPoint period = gs_tiling_get_period (self->tiling).size;
  const GsPoint origin = gs_viewport_point_to_pixel (viewport, get_tile_origin (self));
  g_autofree int *across = locate_in_tiles (origin.x, period.x * self->scale, width);
  g_autofree int *down = locate_in_tiles (origin.y, period.y * self->scale, height);
  g_autofree guchar **built = g_new0 (guchar *, cairo_image_surface_get_height (self->tiles));
  cairo_surface_t *mask = cairo_image_surface_create (CAIRO_FORMAT_A8, width, height);
  guchar *row = cairo_image_surface_get_data (mask);

  for (int y = 0; row != NULL && y < height; y++, row += cairo_image_surface_get_stride (mask))
    {
      const guchar *source = cairo_image_surface_get_data (self->tiles)
                             + (gsize) down[y] * cairo_image_surface_get_stride (self->tiles);

      if (built[down[y]] != NULL)
        memcpy (row, built[down[y]], width);
      else
        for (int x = 0; x < width; x++)
          row[x] = source[across[x]];
      built[down[y]] = row;
    }
  cairo_surface_mark_dirty (mask);
  return mask;
}

/* Wipes the cells that lie just outside @box, and so fill the notches of its rim. Returns the
 * rectangle around the box, in whole pixels. */
static GsRect
wipe_notches (cairo_surface_t *mask, const GsTiling *tiling, const GsViewport *viewport, GsBox box)
{
  cairo_t *cr = cairo_create (mask);
  const GsPass pass = gs_pass_for_shapes (cr, tiling, viewport, NULL);
  const GsBox around = gs_box_grow (box, 1);
  GsPoint min;
  GsPoint max;

  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  for (gint64 row = around.first.row; row <= around.last.row; row++)
    {
      const gboolean is_beside = row >= box.first.row && row <= box.last.row;
      const gint64 step = is_beside ? gs_box_columns (around) - 1 : 1;

      for (gint64 column = around.first.column; column <= around.last.column; column += step)
        gs_pass_trace_cells (&pass, &(GsCell){ column, row }, 1, 1);
    }
  cairo_fill (cr);
  cairo_destroy (cr);

  gs_tiling_measure_box (tiling, box, &min, &max);
  min = gs_pass_to_pixel (&pass, min);
  max = gs_pass_to_pixel (&pass, max);
  return (GsRect){ { round (min.x), round (min.y) }, { round (max.x), round (max.y) } };
}

static void
draw_pattern (GsGridPattern *self, const GsPass *pass, Line line)
{
  const double line_width = line.width * pass->density;

  if (gs_box_is_empty (pass->bounded_box))
    return;
  if (self->tiling != pass->tiling || self->scale != pass->device.scale
      || self->line_width != line_width)
    {
      cairo_surface_destroy (self->tiles);
      *self = (GsGridPattern){ pass->tiling, pass->device.scale, line_width };
      draw_tiles (self);
    }

  cairo_surface_t *mask = build_mask (self, &pass->device);

  gs_pass_enter_device (pass);
  if (pass->shows_border)
    {
      gs_trace_rect (pass->cr, wipe_notches (mask, pass->tiling, &pass->device, pass->bounded_box));
      cairo_clip (pass->cr);
    }
  gs_set_source_colour (pass->cr, line.colour);
  cairo_mask_surface (pass->cr, mask, 0, 0);
  cairo_restore (pass->cr);
  cairo_surface_destroy (mask);
}

void
gs_grid_painter_clear (GsGridPainter *self)
{
  cairo_surface_destroy (self->lines.tiles);
  cairo_surface_destroy (self->halos.tiles);
}

static void
draw_lines (GsGridPattern *pattern, const GsPass *pass, Line line)
{
  if (gs_grid_pattern_suits (pass))
    draw_pattern (pattern, pass, line);
  else
    draw_path (pass, line);
}

void
gs_grid_painter_draw (GsGridPainter *self, const GsPass *pass, GsGridStyle style)
{
  const Line dot = { pass->theme->dim_ink, CLAMP (pass->viewport.scale / 10, 1, 3) };
  const Line usual = style.has_dots ? dot : get_line (pass);
  const Line line = { style.colour.alpha > 0 ? style.colour : usual.colour,
                      style.width > 0 ? style.width : usual.width };
  const double halo_alpha = 0.7 * line.colour.alpha * CLAMP (pass->viewport.scale / 30, 0, 1);

  if (pass->is_far)
    return;
  if (style.has_dots)
    draw_dots (pass, line);
  else if (style.colour.alpha > 0 || style.width > 0)
    draw_path (pass, line);
  else
    {
      /* On a picture a halo goes under the line, so that one of the two shows on any colour. */
      if (pass->is_over_picture)
        draw_lines (
            &self->halos, pass,
            (Line){ gs_colour_with_alpha (pass->theme->paper, halo_alpha), 3 * line.width });
      draw_lines (&self->lines, pass, line);
    }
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

      gs_outline_stroke (&sides, pass, GS_OUTLINE_SOLID, colour, 1.2);
    }
  else if (gs_map_is_bounded (pass->map))
    {
      /* Far sides are moved to just out of sight, where cairo can hold them. */
      const GsRect near = gs_rect_intersect (pass->map_rect, gs_rect_grow (pass->part, 2, 2));

      if (!gs_rect_is_empty (near))
        gs_trace_rect (pass->cr, near);
      gs_stroke (pass->cr, colour, 1);
    }
}
