#include "paint/painter.h"

struct _GsPainter
{
  int frames;
};

GsPainter *
gs_painter_new (void)
{
  return g_new0 (GsPainter, 1);
}

void
gs_painter_free (GsPainter *self)
{
  g_free (self);
}

static void
trace_cell (cairo_t *cr, const GsTiling *tiling, const GsViewport *viewport, GsCell cell)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < tiling->n_sides; i++)
    {
      const GsPoint at =
          gs_viewport_point_to_pixel (viewport, gs_tiling_corner_point (tiling, cell, i));

      cairo_line_to (cr, at.x, at.y);
    }
  cairo_close_path (cr);
}

void
gs_painter_draw (GsPainter *self, cairo_t *cr, const GsScene *scene, const GsViewport *viewport,
                 const GsTheme *theme)
{
  const GsMap *map = scene->map;
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsBox box = gs_viewport_cover (viewport, tiling);

  gs_set_source_colour (cr, theme->paper);
  cairo_paint (cr);
  cairo_set_line_width (cr, 1);
  for (gint64 row = box.first.row; viewport->scale > 8 && row <= box.last.row; row++)
    for (GsCell cell = { box.first.column, row }; cell.column <= box.last.column; cell.column++)
      {
        trace_cell (cr, tiling, viewport, cell);
        gs_set_source_colour (
            cr, gs_theme_adapt_terrain (theme, gs_map_get_terrain (map, cell)->colour));
        cairo_fill_preserve (cr);
        gs_set_source_colour (cr, theme->grid);
        cairo_stroke (cr);
      }
  for (guint i = 0; scene->show_markers && i < map->stops->len; i++)
    {
      trace_cell (cr, tiling, viewport, g_array_index (map->stops, GsCell, i));
      gs_set_source_colour (cr, i == 0 ? theme->start : theme->target);
      cairo_fill (cr);
    }
}

double
gs_painter_get_marker_radius (const GsViewport *viewport)
{
  return CLAMP (viewport->scale * 0.28, 9, 20);
}

void
gs_paint_cell_highlight (cairo_t *cr, const GsTiling *tiling, const GsViewport *viewport,
                         const GsTheme *theme, const GsCell *cells, gsize n_cells, GsHighlight kind)
{
  for (gsize i = 0; i < n_cells; i++)
    trace_cell (cr, tiling, viewport, cells[i]);
  gs_set_source_colour (cr, theme->accent);
  cairo_stroke (cr);
}

void
gs_paint_edge_highlight (cairo_t *cr, const GsTiling *tiling, const GsViewport *viewport,
                         const GsTheme *theme, GsCell cell, int side, GsHighlight kind)
{
  for (int i = side; i <= side + 1; i++)
    {
      const GsPoint at =
          gs_viewport_point_to_pixel (viewport, gs_tiling_corner_point (tiling, cell, i));

      cairo_line_to (cr, at.x, at.y);
    }
  gs_set_source_colour (cr, theme->accent);
  cairo_stroke (cr);
}

void
gs_paint_swatch (cairo_t *cr, const GsTerrain *entry, gboolean is_edge, const GsTheme *theme,
                 double size)
{
  gs_set_source_colour (cr, gs_theme_adapt_terrain (theme, entry->colour));
  cairo_rectangle (cr, 0, 0, size, size);
  cairo_fill (cr);
}
