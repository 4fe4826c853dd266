#include "paint/map/painter.h"

#include "paint/map/arrows.h"
#include "paint/map/fill.h"
#include "paint/map/grid.h"
#include "paint/map/layers.h"
#include "paint/map/overlays.h"

#define LEAST_HIGHLIGHTED_SCALE 6

struct _GsPainter
{
  GsMedium medium;
  GsPicturePainter picture;
  GsGridPainter grid;
};

GsPainter *
gs_painter_new (void)
{
  return g_new0 (GsPainter, 1);
}

void
gs_painter_free (GsPainter *self)
{
  g_return_if_fail (self != NULL);

  gs_picture_painter_clear (&self->picture);
  gs_grid_painter_clear (&self->grid);
  g_free (self);
}

void
gs_painter_set_picture_ready_func (GsPainter *self, GsPictureReadyFunc ready, gpointer user_data)
{
  g_return_if_fail (self != NULL);

  self->picture.ready = ready;
  self->picture.user_data = user_data;
}

void
gs_painter_set_medium (GsPainter *self, GsMedium medium)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (medium.cell_aspect >= 0 && medium.text_scale >= 0);

  self->medium = medium;
}

/* Any picture, on paper. Cells that are paths need paper too, while spans fill every pixel. */
static void
draw_background (GsPainter *self, const GsPass *pass)
{
  gs_pass_enter_device (pass);
  gs_set_source_colour (pass->cr, pass->theme->paper);
  if ((pass->is_over_picture || pass->is_vector) && !pass->is_transparent)
    cairo_paint (pass->cr);
  gs_picture_painter_draw (&self->picture, pass->cr, &pass->map->picture, &pass->device);
  cairo_restore (pass->cr);
}

void
gs_painter_draw (GsPainter *self, cairo_t *cr, const GsScene *scene, const GsViewport *viewport,
                 const GsTheme *theme)
{
  g_return_if_fail (self != NULL);

  g_auto (GsPass) pass = { 0 };

  if (!gs_pass_begin (&pass, cr, scene, viewport, theme, self->medium))
    return;

  g_autoptr (GArray) pivots = NULL;
  g_autoptr (GArray) plates = NULL;

  draw_background (self, &pass);
  gs_fill_cells (&pass);
  gs_grid_painter_draw (&self->grid, &pass, self->medium.grid);
  gs_draw_marks (&pass);
  gs_draw_contours (&pass);
  gs_draw_border (&pass);
  gs_overlays_draw (&pass, GS_STAGE_OUTLINES);
  gs_draw_footprints (&pass);
  gs_draw_edges (&pass);
  gs_draw_coordinates (&pass);
  gs_draw_levels (&pass);
  gs_overlays_draw (&pass, GS_STAGE_LINES);
  pivots = gs_draw_pivots (&pass);
  gs_draw_route (&pass);
  gs_overlays_draw (&pass, GS_STAGE_NUMBERS);
  gs_draw_tokens (&pass);
  plates = gs_draw_route_marks (&pass);
  gs_draw_names (&pass, pivots, plates);
  gs_overlays_draw (&pass, GS_STAGE_PILLS);
  gs_overlays_draw (&pass, GS_STAGE_ORIGINS);
  gs_draw_arrows (&pass);
  gs_draw_markers (&pass);
  gs_draw_rim (&pass, plates);
}

void
gs_painter_draw_picture (GsPainter *self, cairo_t *cr, const GsMap *map, const GsViewport *viewport,
                         const GsTheme *theme)
{
  g_return_if_fail (self != NULL);

  const GsScene scene = { map };
  g_auto (GsPass) pass = { 0 };

  if (gs_pass_begin (&pass, cr, &scene, viewport, theme, self->medium))
    draw_background (self, &pass);
}

void
gs_painter_draw_tag (GsPainter *self, cairo_t *cr, const GsScene *scene, const GsViewport *viewport,
                     const GsTheme *theme, GsCell cell, const char *label)
{
  g_return_if_fail (self != NULL);

  g_auto (GsPass) pass = { 0 };

  if (gs_pass_begin (&pass, cr, scene, viewport, theme, self->medium))
    gs_draw_tag (&pass, cell, label);
}

static void
stroke_highlight (const GsPass *pass, GsHighlight kind, double width)
{
  const GsTheme *theme = pass->theme;

  if (kind == GS_HIGHLIGHT_CURSOR)
    gs_pass_stroke_with_halo (pass, theme->ink, width + 1);
  else if (kind == GS_HIGHLIGHT_SELECTED)
    gs_stroke (pass->cr, gs_colour_with_alpha (theme->accent, 0.7), width);
  else
    gs_pass_stroke_with_halo (pass, gs_colour_with_alpha (theme->ink, 0.85), width);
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
  if (viewport->scale < LEAST_HIGHLIGHTED_SCALE)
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
  const double radius = CLAMP (viewport->scale / 7, 3.5, GS_GRIP_RADIUS); /* fits between tokens */

  gs_begin_drawing (cr);
  gs_pass_draw_disc (&pass, (GsDisc){ gs_pass_to_pixel (&pass, point), radius },
                     is_filled ? theme->area : theme->paper, is_filled ? theme->paper : theme->area,
                     2);
  cairo_restore (cr);
}
