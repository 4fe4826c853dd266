#include "paint/map/painter.h"

#include "paint/map/fills.h"
#include "paint/map/grid.h"
#include "paint/map/layers.h"
#include "paint/map/relief.h"

struct _GsPainter
{
  GsMedium medium;
  GsPicturePainter *picture;
  GsGridPattern *lines;
  GsGridPattern *halos;
};

GsPainter *
gs_painter_new (void)
{
  GsPainter *self = g_new0 (GsPainter, 1);

  self->picture = gs_picture_painter_new ();
  self->lines = gs_grid_pattern_new ();
  self->halos = gs_grid_pattern_new ();
  return self;
}

void
gs_painter_free (GsPainter *self)
{
  g_return_if_fail (self != NULL);

  gs_picture_painter_free (self->picture);
  gs_grid_pattern_free (self->lines);
  gs_grid_pattern_free (self->halos);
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

static void
draw_grid (GsGridPattern *pattern, const GsPass *pass, GsGridLine line)
{
  if (gs_grid_pattern_suits (pass))
    gs_grid_pattern_draw (pattern, pass, line);
  else
    gs_draw_grid_plainly (pass, line);
}

static void
draw_cells (GsPainter *self, const GsPass *pass)
{
  const GsGridStyle style = self->medium.grid;

  /* Paths for cells too small to see would only make a file huge. */
  if ((pass->is_vector && !pass->is_far) || pass->is_transparent)
    gs_fill_cells_plainly (pass);
  else
    gs_fill_cells_by_spans (pass);

  if (pass->is_far)
    return;
  if (style.has_dots || style.colour.alpha > 0 || style.width > 0)
    {
      gs_draw_grid_in_style (pass, style);
      return;
    }
  if (pass->is_over_picture)
    draw_grid (self->halos, pass, gs_grid_get_halo (pass));
  draw_grid (self->lines, pass, gs_grid_get_line (pass));
}

void
gs_painter_draw (GsPainter *self, cairo_t *cr, const GsScene *scene, const GsViewport *viewport,
                 const GsTheme *theme)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (cr != NULL);
  g_return_if_fail (scene != NULL && scene->map != NULL);
  g_return_if_fail (viewport != NULL);
  g_return_if_fail (theme != NULL);

  g_auto (GsPass) pass = { 0 };

  if (!gs_pass_begin (&pass, cr, scene, viewport, theme, self->medium))
    return;

  draw_picture (self, &pass);
  draw_cells (self, &pass);
  gs_draw_marks (&pass);
  gs_draw_contours (&pass);
  gs_draw_border (&pass);
  gs_draw_territory (&pass);
  gs_draw_band_outlines (&pass);
  gs_draw_reach_outlines (&pass);
  gs_draw_area_outline (&pass);
  gs_draw_area_axis (&pass);
  gs_draw_footprints (&pass);
  gs_draw_edges (&pass);
  gs_draw_coordinates (&pass);
  gs_draw_levels (&pass);
  gs_draw_sight (&pass);
  gs_draw_cover (&pass);
  gs_draw_route (&pass);
  gs_draw_reach_costs (&pass);
  gs_draw_tokens (&pass);
  gs_draw_names (&pass);
  gs_draw_band_names (&pass);
  gs_draw_pace_names (&pass);
  gs_draw_turn_ends (&pass);
  gs_draw_area_origin (&pass);
  gs_draw_markers (&pass);
  gs_draw_rim (&pass);
}

void
gs_painter_draw_picture (GsPainter *self, cairo_t *cr, const GsMap *map, const GsViewport *viewport,
                         const GsTheme *theme)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (cr != NULL);
  g_return_if_fail (map != NULL);
  g_return_if_fail (viewport != NULL);
  g_return_if_fail (theme != NULL);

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
  g_return_if_fail (cr != NULL);
  g_return_if_fail (scene != NULL && scene->map != NULL);
  g_return_if_fail (viewport != NULL);
  g_return_if_fail (theme != NULL);

  g_auto (GsPass) pass = { 0 };

  if (gs_pass_begin (&pass, cr, scene, viewport, theme, self->medium))
    gs_draw_tag (&pass, cell);
}
