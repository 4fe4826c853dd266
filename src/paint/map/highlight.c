/* The part of painter.h that shows what the pointer or the keyboard is on. */
#include "paint/map/painter.h"

#include "paint/map/pass.h"

#include <math.h>

#define LEAST_VISIBLE_SCALE 6

static void
stroke_highlight (const GsPass *pass, GsHighlight kind, double width)
{
  const GsTheme *theme = pass->theme;

  if (kind == GS_HIGHLIGHT_CURSOR)
    gs_pass_stroke_with_halo (pass, theme->ink, width + 1);
  else if (kind == GS_HIGHLIGHT_SELECTED)
    gs_stroke (pass->cr, gs_colour_with_alpha (theme->accent, 0.7), width);
  else
    gs_stroke (pass->cr, gs_colour_with_alpha (theme->ink, 0.85), width);
}

/* Stands in for cells that are too small to make out. */
static void
trace_ring (const GsPass *pass, const GsCell *cells, gsize n_cells)
{
  GsBox box = GS_BOX_EMPTY;

  for (gsize i = 0; i < n_cells; i++)
    box = gs_box_include (box, cells[i]);

  const GsPoint first = gs_pass_centre (pass, box.first);
  const GsPoint last = gs_pass_centre (pass, box.last);
  const GsPoint middle = gs_point_between (first, last, 0.5);
  const double radius = fmax (last.x - middle.x, 5);

  if (gs_pass_is_near (pass, middle, radius))
    gs_trace_circle (pass->cr, middle, radius);
}

void
gs_paint_cell_highlight (cairo_t *cr, const GsTiling *tiling, const GsViewport *viewport,
                         const GsTheme *theme, const GsCell *cells, gsize n_cells, GsHighlight kind)
{
  g_return_if_fail (cr != NULL);
  g_return_if_fail (tiling != NULL);
  g_return_if_fail (viewport != NULL);
  g_return_if_fail (theme != NULL);
  g_return_if_fail (cells != NULL || n_cells == 0);

  const GsPass pass = gs_pass_for_shapes (cr, tiling, viewport, theme);

  if (n_cells == 0)
    return;

  gs_begin_drawing (cr);
  if (viewport->scale < LEAST_VISIBLE_SCALE)
    trace_ring (&pass, cells, n_cells);
  else
    {
      gs_pass_trace_cells (&pass, cells, n_cells, 1);
      gs_fill (cr, kind == GS_HIGHLIGHT_SELECTED ? gs_colour_with_alpha (theme->accent, 0.2)
                                                 : gs_colour_with_alpha (theme->ink, 0.06));
      gs_pass_trace_outline (&pass, cells, n_cells);
    }
  stroke_highlight (&pass, kind, theme->is_high_contrast ? 3 : 1.8);
  cairo_restore (cr);
}

void
gs_paint_edge_highlight (cairo_t *cr, const GsTiling *tiling, const GsViewport *viewport,
                         const GsTheme *theme, GsCell cell, int side, GsHighlight kind)
{
  g_return_if_fail (cr != NULL);
  g_return_if_fail (tiling != NULL && side >= 0 && side < tiling->n_sides);
  g_return_if_fail (viewport != NULL);
  g_return_if_fail (theme != NULL);

  const GsPass pass = gs_pass_for_shapes (cr, tiling, viewport, theme);

  gs_begin_drawing (cr);
  gs_pass_trace_side (&pass, cell, side);
  stroke_highlight (&pass, kind, CLAMP (viewport->scale * 0.1, 4, 8));
  cairo_restore (cr);
}

void
gs_paint_area_grip (cairo_t *cr, const GsTiling *tiling, const GsViewport *viewport,
                    const GsTheme *theme, GsPoint point, gboolean is_filled)
{
  g_return_if_fail (cr != NULL && tiling != NULL && viewport != NULL && theme != NULL);

  const GsPass pass = gs_pass_for_shapes (cr, tiling, viewport, theme);

  gs_begin_drawing (cr);
  gs_pass_draw_disc (&pass, (GsDisc){ gs_pass_to_pixel (&pass, point), GS_GRIP_RADIUS },
                     is_filled ? theme->area : theme->paper, is_filled ? theme->paper : theme->area,
                     2);
  cairo_restore (cr);
}
