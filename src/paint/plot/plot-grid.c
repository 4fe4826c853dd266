#include "core/points/edge-paths.h"
#include "core/points/pattern-figures.h"
#include "paint/base/shapes.h"
#include "paint/plot/plot-painter.h"

#include <math.h>

#define MOST_DRAWN_ONE_BY_ONE 4000
#define LEAST_TILE_PIXELS 6 /* of two cells; finer ones blur into a tint */
#define TILE_REACH 8        /* the sites within so many of 0, 0 cover a tile */
#define MOST_RIM_ROWS 200
#define BEYOND_VIEW 20

/* cairo's coordinates overflow at 2^23. Only a border's straight sides can get that long. */
#define FARTHEST_PIXEL 100000

typedef struct
{
  GsColour marks;   /* outlines, holes and dots */
  GsColour lattice; /* behind dots; clear for none */
  GsColour border;
  GsColour ground; /* inside the border; clear for none */
  double line_width;
  double border_width;
  double dot_radius;
  double cross_reach; /* in a hole; 0 for none */
} Style;

typedef struct
{
  cairo_t *cr;
  const GsPattern *pattern;
  cairo_matrix_t matrix; /* from the flat pattern to pixels */
  double scale;
  Style style;

  gboolean is_pen_down;
  gboolean is_closed;
  GsLatticePoint first;
} Plot;

static double
get_y_sign (const GsPattern *pattern)
{
  return pattern->grid.y_axis == GS_Y_UP ? -1 : 1;
}

GsPoint
gs_plot_to_picture (const GsPattern *pattern, GsPoint point)
{
  return (GsPoint){ point.x - pattern->grid.origin.x,
                    (point.y - pattern->grid.origin.y) * get_y_sign (pattern) };
}

GsPoint
gs_plot_from_picture (const GsPattern *pattern, GsPoint point)
{
  return (GsPoint){ point.x + pattern->grid.origin.x,
                    point.y * get_y_sign (pattern) + pattern->grid.origin.y };
}

void
gs_plot_measure (const GsPattern *pattern, GsPoint *min, GsPoint *max)
{
  GsPoint least, most;

  gs_pattern_measure_drawing (pattern, &least, &most);
  *min = *max = gs_plot_to_picture (pattern, least);
  gs_bounds_include (min, max, gs_plot_to_picture (pattern, most));
}

static Plot
begin_plot (cairo_t *cr, const GsPattern *pattern, const GsViewport *viewport)
{
  const GsPose *pose = &pattern->pose;
  const double across = viewport->scale, down = across * get_y_sign (pattern);
  const GsPoint zero = gs_viewport_point_to_pixel (
      viewport, gs_plot_to_picture (pattern, gs_pose_apply (pose, (GsPoint){ 0, 0 })));

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  return (Plot){ cr,
                 pattern,
                 { pose->x_axis.x * across, pose->x_axis.y * down, pose->y_axis.x * across,
                   pose->y_axis.y * down, zero.x, zero.y },
                 viewport->scale };
}

static GsPoint
to_pixel (const Plot *plot, GsPoint flat)
{
  cairo_matrix_transform_point (&plot->matrix, &flat.x, &flat.y);
  return (GsPoint){ CLAMP (flat.x, -FARTHEST_PIXEL, FARTHEST_PIXEL),
                    CLAMP (flat.y, -FARTHEST_PIXEL, FARTHEST_PIXEL) };
}

static GsPoint
pixel_to_coordinates (const GsPattern *pattern, const GsViewport *viewport, double x, double y)
{
  return gs_plot_from_picture (pattern, gs_viewport_pixel_to_point (viewport, (GsPoint){ x, y }));
}

static GsBox
find_sites_in_view (const GsPattern *pattern, const GsViewport *viewport)
{
  return gs_pattern_cover (
      pattern, pixel_to_coordinates (pattern, viewport, 0, 0),
      pixel_to_coordinates (pattern, viewport, viewport->width, viewport->height));
}

static void
add_point (const Plot *plot, GsPoint flat)
{
  const GsPoint pixel = to_pixel (plot, flat);

  cairo_line_to (plot->cr, pixel.x, pixel.y);
}

static void
add_outline (const Plot *plot, const GsPoint *points, int count)
{
  cairo_new_sub_path (plot->cr);
  for (int i = 0; i < count; i++)
    add_point (plot, points[i]);
  cairo_close_path (plot->cr);
}

/* Only as much as is in view, since the whole may be too large for cairo. */
static void
add_region (const Plot *plot, const GsRegion *region, const GsViewport *viewport)
{
  const GsPattern *pattern = plot->pattern;
  const gboolean is_mirrored = pattern->grid.y_axis != GS_Y_SCREEN;
  GsPoint points[GS_MAX_OUTLINE];

  for (int i = 0; i < 4; i++)
    {
      const double x = i == 1 || i == 2 ? viewport->width + BEYOND_VIEW : -BEYOND_VIEW;
      const double y = (i >= 2) != is_mirrored ? viewport->height + BEYOND_VIEW : -BEYOND_VIEW;

      points[i] = gs_pose_undo (&pattern->pose, pixel_to_coordinates (pattern, viewport, x, y));
    }
  add_outline (plot, points, gs_region_clip (region, points, 4));
}

/* Between vertices, an edge is drawn when the pattern holds both of its ends. */
static void
add_corner (GsLatticePoint corner, gpointer user_data)
{
  Plot *plot = user_data;
  const GsPattern *pattern = plot->pattern;

  if (!plot->is_pen_down)
    cairo_new_sub_path (plot->cr);
  plot->is_pen_down =
      pattern->grid.list != GS_LIST_VERTICES
      || gs_pattern_holds (pattern, gs_point_grid_vertex_to_index (&pattern->grid, corner));
  if (plot->is_pen_down)
    add_point (plot, gs_frame_place (&pattern->frame, corner));
}

static void
begin_path (GsLatticePoint corner, gboolean is_closed, gpointer user_data)
{
  Plot *plot = user_data;

  plot->is_pen_down = FALSE;
  plot->is_closed = is_closed;
  plot->first = corner;
  add_corner (corner, plot);
}

static void
end_path (gpointer user_data)
{
  Plot *plot = user_data;

  if (plot->is_closed)
    add_corner (plot->first, plot);
}

static void
add_edges (Plot *plot, GsBox sites, gboolean only_borders)
{
  const GsPen pen = { begin_path, add_corner, end_path, NULL, only_borders };
  const GsPattern *pattern = plot->pattern;
  const GsTiling *tiling = pattern->tiling;
  GsCellSet cells = gs_pattern_get_cells (pattern);

  cells.box = sites;
  if (pattern->grid.list == GS_LIST_VERTICES)
    {
      const GsLatticePoint min = gs_point_grid_index_to_vertex (&pattern->grid, sites.first);
      const GsLatticePoint max = gs_point_grid_index_to_vertex (&pattern->grid, sites.last);

      cells = (GsCellSet){
        tiling, gs_box_grow (gs_tiling_cover (tiling, gs_tiling_lattice_to_point (tiling, min),
                                              gs_tiling_lattice_to_point (tiling, max)),
                             1)
      };
    }
  gs_cell_set_trace (&cells, &pen, plot);
}

static void
add_site (const Plot *plot, GsCell site)
{
  GsPoint points[GS_MAX_OUTLINE];
  const int count = gs_pattern_lay_flat (plot->pattern, site, points);
  const GsPoint at = to_pixel (plot, points[0]);
  const double hole = plot->pattern->grid.hole * plot->scale / 2;
  const double reach = fmin (plot->style.cross_reach, hole);

  if (count > 1)
    {
      add_outline (plot, points, count);
      return;
    }
  cairo_new_sub_path (plot->cr);
  cairo_arc (plot->cr, at.x, at.y, hole > 0 ? hole : plot->style.dot_radius, 0, 2 * G_PI);
  if (reach > 0)
    {
      gs_trace_segment (plot->cr, (GsPoint){ at.x - reach, at.y }, (GsPoint){ at.x + reach, at.y });
      gs_trace_segment (plot->cr, (GsPoint){ at.x, at.y - reach }, (GsPoint){ at.x, at.y + reach });
    }
}

static void
draw_one_by_one (Plot *plot, GsBox sites)
{
  const GsPattern *pattern = plot->pattern;
  const Style *style = &plot->style;
  const gboolean has_outlines = pattern->grid.list == GS_LIST_OUTLINES;
  const gboolean has_dots = !has_outlines && pattern->grid.hole == 0;

  if (has_outlines && !gs_pattern_has_loose_outlines (pattern))
    {
      add_edges (plot, sites, FALSE);
      gs_stroke (plot->cr, style->marks, style->line_width);
      return;
    }
  if (has_dots && style->lattice.alpha > 0)
    {
      add_edges (plot, sites, FALSE);
      gs_stroke (plot->cr, style->lattice, style->line_width);
    }
  gs_set_source_colour (plot->cr, style->marks);
  cairo_set_line_width (plot->cr, style->line_width);
  for (GsCell site = sites.first; site.row <= sites.last.row; site.row++)
    {
      for (site.column = sites.first.column; site.column <= sites.last.column; site.column++)
        if (gs_pattern_holds (pattern, site))
          add_site (plot, site);
      (has_dots ? cairo_fill : cairo_stroke) (plot->cr);
    }
}

/* The size of two columns and two rows of cells, after which the picture repeats. */
static GsPoint
measure_period (const GsPattern *pattern)
{
  const GsTiling *tiling = pattern->tiling;
  const GsPoint near = gs_frame_place (&pattern->frame, tiling->centre (tiling, (GsCell){ 0, 0 }));
  const GsPoint far = gs_frame_place (&pattern->frame, tiling->centre (tiling, (GsCell){ 2, 2 }));

  return (GsPoint){ far.x - near.x, far.y - near.y };
}

/* One period of the endless grid, stretched to whole pixels, and then laid as the pattern lies. */
static void
set_tile (const Plot *plot, GsPoint period)
{
  const GsPoint size = { ceil (period.x * plot->scale), ceil (period.y * plot->scale) };
  cairo_surface_t *tile = cairo_surface_create_similar (
      cairo_get_target (plot->cr), CAIRO_CONTENT_COLOR_ALPHA, (int) size.x, (int) size.y);
  GsPattern endless = *plot->pattern;
  Plot sample = { cairo_create (tile),
                  &endless,
                  { size.x / period.x, 0, 0, size.y / period.y },
                  plot->scale,
                  plot->style };
  cairo_matrix_t matrix = plot->matrix;

  endless.sites = gs_box_grow ((GsBox){ 0 }, TILE_REACH);
  endless.runs = NULL;
  endless.grid.rim = GS_RIM_WHOLE;
  draw_one_by_one (&sample, endless.sites);
  cairo_destroy (sample.cr);

  cairo_matrix_invert (&matrix);
  cairo_matrix_multiply (&matrix, &matrix, &sample.matrix);
  matrix.x0 = fmod (matrix.x0, size.x);
  matrix.y0 = fmod (matrix.y0, size.y);
  cairo_set_source_surface (plot->cr, tile, 0, 0);
  cairo_pattern_set_matrix (cairo_get_source (plot->cr), &matrix);
  cairo_pattern_set_extend (cairo_get_source (plot->cr), CAIRO_EXTEND_REPEAT);
  cairo_pattern_set_filter (cairo_get_source (plot->cr), CAIRO_FILTER_BILINEAR);
  cairo_surface_destroy (tile);
}

static void
add_row_end (const Plot *plot, GsBox sites, gint64 row, gboolean is_last)
{
  const GsBox held = gs_box_intersect (gs_pattern_cover_row (plot->pattern, row), sites);
  GsPoint points[GS_MAX_OUTLINE];

  if (!gs_box_is_empty (held)
      && gs_pattern_lay_flat (plot->pattern, is_last ? held.last : held.first, points) > 0)
    add_point (plot, points[0]);
}

/* Up the first sites of some of the rows, and down their last. */
static void
add_rim (const Plot *plot, GsBox sites)
{
  const gint64 span = gs_box_rows (sites) - 1, steps = CLAMP (span, 1, MOST_RIM_ROWS);

  for (gint64 i = 0; i <= steps; i++)
    add_row_end (plot, sites, sites.first.row + span * i / steps, FALSE);
  for (gint64 i = steps; i >= 0; i--)
    add_row_end (plot, sites, sites.first.row + span * i / steps, TRUE);
  cairo_close_path (plot->cr);
}

static void
draw_as_a_whole (const Plot *plot, GsBox sites, const GsViewport *viewport)
{
  const GsPoint period = measure_period (plot->pattern);

  if (plot->pattern->inside.n_rings > 0)
    add_region (plot, &plot->pattern->inside, viewport);
  else
    add_rim (plot, sites);
  if (fmin (period.x, period.y) * plot->scale < LEAST_TILE_PIXELS)
    gs_set_source_colour (plot->cr, gs_colour_with_alpha (plot->style.marks, 0.2));
  else
    set_tile (plot, period);
  cairo_fill_preserve (plot->cr);
  gs_stroke (plot->cr, gs_colour_with_alpha (plot->style.marks, 0.6), 1);
}

/* As an export has it: the rings of its border, or else the outer edge of the cells. */
static void
draw_border (Plot *plot, GsBox sites, const GsViewport *viewport)
{
  const GsPattern *pattern = plot->pattern;

  if (pattern->border.n_rings > 0)
    {
      add_region (plot, &pattern->border, viewport);
      gs_fill_preserve (plot->cr, plot->style.ground);
    }
  else if (gs_point_grid_ends_with_cells (&pattern->grid) && !gs_box_is_empty (sites))
    add_edges (plot, sites, TRUE);
  gs_stroke (plot->cr, plot->style.border, plot->style.border_width);
}

void
gs_plot_draw_pattern (cairo_t *cr, const GsPattern *pattern, const GsViewport *viewport,
                      const GsTheme *theme)
{
  g_return_if_fail (cr != NULL && pattern != NULL && viewport != NULL && theme != NULL);

  Plot plot = begin_plot (cr, pattern, viewport);
  const GsBox sites = find_sites_in_view (pattern, viewport);
  const gboolean are_few = gs_box_count (sites) <= MOST_DRAWN_ONE_BY_ONE;
  const GsPoint period = measure_period (pattern);
  const double pitch = fmin (period.x, period.y) / 2 * viewport->scale;

  plot.style = (Style){
    .marks = theme->accent,
    .lattice = gs_colour_with_alpha (theme->ink, theme->is_high_contrast ? 0.7 : 0.28),
    .border = theme->ink,
    .ground = gs_colour_with_alpha (theme->accent, 0.06),
    .line_width = CLAMP (pitch / 12, 0.4, 1.2),
    .border_width = 1.5,
    .dot_radius = CLAMP (pitch / 9, 0.6, 3.5),
  };
  if (!are_few)
    draw_as_a_whole (&plot, sites, viewport);
  else if (!gs_box_is_empty (sites))
    draw_one_by_one (&plot, sites);
  draw_border (&plot, are_few ? sites : GS_BOX_EMPTY, viewport);
}

void
gs_plot_draw_template (cairo_t *cr, const GsPattern *pattern, const GsViewport *viewport,
                       double least_width)
{
  g_return_if_fail (cr != NULL && pattern != NULL && viewport != NULL);

  const GsPointGrid *grid = &pattern->grid;
  const double width = fmax (gs_point_grid_get_line_width (grid) * viewport->scale, least_width);
  const GsBox sites = find_sites_in_view (pattern, viewport);
  Plot plot = begin_plot (cr, pattern, viewport);

  plot.style = (Style){
    .marks = gs_colour_from_rgb (grid->line_colour),
    .border = gs_colour_from_rgb (grid->border_colour != GS_USUAL_COLOUR ? grid->border_colour
                                                                         : grid->line_colour),
    .line_width = width,
    .border_width = width,
    .dot_radius = 2.5 * width,
    .cross_reach = 10 * least_width,
  };
  if (!gs_box_is_empty (sites))
    draw_one_by_one (&plot, sites);
  draw_border (&plot, sites, viewport);
}
