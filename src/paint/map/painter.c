#include "paint/map/painter.h"

#include "paint/map/fill.h"
#include "paint/map/grid.h"
#include "paint/map/layers.h"
#include "paint/map/overlays.h"

struct _GsPainter
{
  GsMedium medium;
  GsPicturePainter *picture;
  GsGridPainter *grid;
};

GsPainter *
gs_painter_new (void)
{
  GsPainter *self = g_new0 (GsPainter, 1);

  self->picture = gs_picture_painter_new ();
  self->grid = gs_grid_painter_new ();
  return self;
}

void
gs_painter_free (GsPainter *self)
{
  g_return_if_fail (self != NULL);

  gs_picture_painter_free (self->picture);
  gs_grid_painter_free (self->grid);
  g_free (self);
}

void
gs_painter_set_picture_ready_func (GsPainter *self, GsPictureReadyFunc ready, gpointer user_data)
{
  g_return_if_fail (self != NULL);

  gs_picture_painter_set_ready_func (self->picture, ready, user_data);
}

void
gs_painter_set_medium (GsPainter *self, GsMedium medium)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (medium.cell_aspect >= 0 && medium.text_scale >= 0);

  self->medium = medium;
}

static void
draw_picture (GsPainter *self, const GsPass *pass)
{
  const GsViewport part = gs_pass_get_part (pass, 1);

  cairo_save (pass->cr);
  if (pass->is_over_picture && !pass->is_transparent)
    {
      gs_set_source_colour (pass->cr, pass->theme->paper);
      cairo_paint (pass->cr);
    }
  cairo_translate (pass->cr, pass->min.x, pass->min.y);
  gs_picture_painter_draw (self->picture, pass->cr, &pass->map->picture, &part);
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

  draw_picture (self, &pass);
  gs_fill_cells (&pass);
  gs_grid_painter_draw (self->grid, &pass, self->medium.grid);
  gs_draw_marks (&pass);
  gs_draw_contours (&pass);
  gs_draw_border (&pass);
  gs_overlays_draw (&pass, GS_STAGE_OUTLINES);
  gs_draw_footprints (&pass);
  gs_draw_edges (&pass);
  gs_draw_coordinates (&pass);
  gs_draw_levels (&pass);
  gs_overlays_draw (&pass, GS_STAGE_LINES);
  gs_draw_route (&pass);
  gs_overlays_draw (&pass, GS_STAGE_NUMBERS);
  gs_draw_tokens (&pass);
  gs_draw_names (&pass);
  gs_overlays_draw (&pass, GS_STAGE_PILLS);
  gs_draw_turn_ends (&pass);
  gs_overlays_draw (&pass, GS_STAGE_ORIGINS);
  gs_draw_markers (&pass);
  gs_draw_rim (&pass);
}

void
gs_painter_draw_picture (GsPainter *self, cairo_t *cr, const GsMap *map, const GsViewport *viewport,
                         const GsTheme *theme)
{
  g_return_if_fail (self != NULL);

  const GsScene scene = { map };
  g_auto (GsPass) pass = { 0 };

  if (gs_pass_begin (&pass, cr, &scene, viewport, theme, self->medium))
    draw_picture (self, &pass);
}

void
gs_painter_draw_tag (GsPainter *self, cairo_t *cr, const GsScene *scene, const GsViewport *viewport,
                     const GsTheme *theme, GsCell cell)
{
  g_return_if_fail (self != NULL);

  g_auto (GsPass) pass = { 0 };

  if (gs_pass_begin (&pass, cr, scene, viewport, theme, self->medium))
    gs_draw_tag (&pass, cell);
}
