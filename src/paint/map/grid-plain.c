#include "paint/map/grid.h"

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
  const double alpha = pass->map->picture.file != NULL ? 0.5 : theme->grid.alpha;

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
  if (period.columns * period.rows == 1 && !pass->is_vector)
    cairo_set_antialias (pass->cr, CAIRO_ANTIALIAS_NONE);
  gs_pass_stroke (pass, line.colour, line.width);
  cairo_restore (pass->cr);
}
