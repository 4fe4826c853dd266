#include "paint/map/grid.h"

#include "core/points/edge-paths.h"
#include "paint/base/shapes.h"
#include "paint/map/period.h"

#include <math.h>

GsGridLine
gs_grid_get_line (const GsPass *pass)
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

  return (GsGridLine){ gs_colour_with_alpha (theme->grid, alpha * sqrt (CLAMP (presence, 0, 1))),
                       width };
}

GsGridLine
gs_grid_get_halo (const GsPass *pass)
{
  const GsGridLine line = gs_grid_get_line (pass);
  const double presence = CLAMP (pass->viewport.scale / 30, 0, 1);

  return (GsGridLine){
    gs_colour_with_alpha (pass->theme->paper, 0.7 * line.colour.alpha * presence), 3 * line.width
  };
}

static gboolean
has_lines (const GsPass *pass, GsCell cell)
{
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

void
gs_draw_grid_plainly (const GsPass *pass, GsGridLine line)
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
  gs_pass_stroke (pass, line.colour, line.width);
  cairo_restore (pass->cr);
}

static gboolean
is_drawn (gconstpointer pass, GsCell cell)
{
  return has_lines (pass, cell);
}

static void
draw_dots (const GsPass *pass, GsGridLine dot)
{
  const GsCellSet cells = { pass->tiling, pass->box, .test = is_drawn, .test_data = pass };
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

void
gs_draw_grid_in_style (const GsPass *pass, GsGridStyle style)
{
  GsGridLine line = gs_grid_get_line (pass);

  if (style.has_dots)
    line = (GsGridLine){ pass->theme->dim_ink, CLAMP (pass->viewport.scale / 10, 1, 3) };
  if (style.colour.alpha > 0)
    line.colour = style.colour;
  if (style.width > 0)
    line.width = style.width;
  (style.has_dots ? draw_dots : gs_draw_grid_plainly) (pass, line);
}
