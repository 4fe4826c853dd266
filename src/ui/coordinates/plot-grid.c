#include "core/points/edge-paths.h"
#include "ui/coordinates/plot-painter.h"

#include <math.h>

#define MOST_DRAWN_ONE_BY_ONE 3000
#define LEAST_PATTERN_PIXELS 6 /* of two cells; finer ones blur into a tint */
#define SAMPLE_CELLS 24

/* cairo's coordinates overflow at 2^23. Only a rectangle's straight sides can get that long. */
#define FARTHEST_PIXEL 100000

typedef struct
{
  cairo_t *cr;
  const GsPointGrid *grid;
  GsFrame frame;
  const GsViewport *viewport;
  const GsTheme *theme;
  gboolean is_pen_down;
  gboolean is_border;
  GsLatticePoint first;
} Plot;

GsPointGrid
gs_point_grid_get_picture (const GsPointGrid *grid)
{
  GsPointGrid picture = *grid;

  picture.origin = (GsPoint){ 0, 0 };
  picture.y_axis = GS_Y_DOWN;
  return picture;
}

/* From the picture to coordinates about an origin of 0, 0, and back. */
static GsPoint
flip (const GsPointGrid *grid, GsPoint point)
{
  return (GsPoint){ point.x, grid->y_axis == GS_Y_UP ? -point.y : point.y };
}

GsPoint
gs_plot_position_to_point (const GsPointGrid *grid, gint64 position)
{
  GsPointGrid anchored = *grid;

  anchored.origin = (GsPoint){ 0, 0 };
  return flip (grid, gs_point_grid_get (&anchored, position).at);
}

gint64
gs_plot_point_to_position (const GsPointGrid *grid, GsPoint point)
{
  GsPointGrid anchored = *grid;

  anchored.origin = (GsPoint){ 0, 0 };
  return gs_point_grid_find (&anchored, flip (grid, point));
}

static GsPoint
to_pixel (const Plot *plot, GsPoint point)
{
  const GsPoint pixel = gs_viewport_point_to_pixel (plot->viewport, point);

  return (GsPoint){ CLAMP (pixel.x, -FARTHEST_PIXEL, FARTHEST_PIXEL),
                    CLAMP (pixel.y, -FARTHEST_PIXEL, FARTHEST_PIXEL) };
}

/* The size of two columns and two rows of cells, after which the picture repeats. */
static GsPoint
measure_period (const Plot *plot)
{
  const GsTiling *tiling = gs_point_grid_get_tiling (plot->grid);
  const GsPoint near = gs_frame_place (&plot->frame, tiling->centre (tiling, (GsCell){ 0, 0 }));
  const GsPoint far = gs_frame_place (&plot->frame, tiling->centre (tiling, (GsCell){ 2, 2 }));

  return (GsPoint){ far.x - near.x, near.y - far.y };
}

static gboolean
is_listed (const Plot *plot, GsLatticePoint corner)
{
  const GsBox indices = { { 0, 0 }, { plot->grid->columns - 1, plot->grid->rows - 1 } };

  return plot->grid->list != GS_LIST_VERTICES
         || gs_box_contains (indices, gs_point_grid_vertex_to_index (plot->grid, corner));
}

/* An edge is drawn when both of its ends belong to the grid. */
static void
add_corner (GsLatticePoint corner, gpointer user_data)
{
  Plot *plot = user_data;
  const GsPoint pixel = to_pixel (plot, gs_frame_place (&plot->frame, corner));
  const gboolean was_down = plot->is_pen_down;

  plot->is_pen_down = is_listed (plot, corner);
  if (plot->is_pen_down)
    (was_down ? cairo_line_to : cairo_move_to) (plot->cr, pixel.x, pixel.y);
}

static void
begin_path (GsLatticePoint corner, gboolean is_border, gpointer user_data)
{
  Plot *plot = user_data;

  plot->is_pen_down = FALSE;
  plot->is_border = is_border;
  plot->first = corner;
  add_corner (corner, plot);
}

static void
end_path (gpointer user_data)
{
  Plot *plot = user_data;

  if (plot->is_border)
    add_corner (plot->first, plot);
}

static gboolean
keep_going (double fraction, gpointer user_data)
{
  return TRUE;
}

static GsBox
find_cells (const GsPointGrid *grid, GsBox indices)
{
  const GsTiling *tiling = gs_point_grid_get_tiling (grid);
  const GsCell first = gs_point_grid_get_cells (grid).first;

  if (grid->list != GS_LIST_VERTICES)
    return (GsBox){ { first.column + indices.first.column, first.row + indices.first.row },
                    { first.column + indices.last.column, first.row + indices.last.row } };

  const GsLatticePoint min = gs_point_grid_index_to_vertex (grid, indices.first);
  const GsLatticePoint max = gs_point_grid_index_to_vertex (grid, indices.last);

  return gs_box_grow (gs_tiling_cover (tiling, gs_tiling_lattice_to_point (tiling, min),
                                       gs_tiling_lattice_to_point (tiling, max)),
                      1);
}

static void
draw_one_by_one (Plot *plot, GsBox indices)
{
  static const GsPen pen = { begin_path, add_corner, end_path, keep_going };
  const GsCellSet cells = { gs_point_grid_get_tiling (plot->grid),
                            find_cells (plot->grid, indices) };
  const GsPoint period = measure_period (plot);
  const double pitch = fmin (period.x, period.y) / 2 * plot->viewport->scale;
  const double radius = fmin (pitch / 9, 3.5);
  cairo_t *cr = plot->cr;

  gs_cell_set_trace (&cells, &pen, plot);
  gs_set_source_colour (
      cr, gs_colour_with_alpha (plot->theme->ink, plot->theme->is_high_contrast ? 0.7 : 0.28));
  cairo_set_line_width (cr, CLAMP (pitch / 12, 0.4, 1));
  cairo_stroke (cr);

  gs_set_source_colour (cr, plot->theme->accent);
  for (gint64 row = indices.first.row; row <= indices.last.row; row++)
    {
      for (gint64 column = indices.first.column; column <= indices.last.column; column++)
        {
          GsPoint points[GS_MAX_SIDES];
          const int count =
              gs_point_grid_place (plot->grid, &plot->frame, (GsCell){ column, row }, points);

          for (int i = 0; i < count; i++)
            {
              const GsPoint pixel = to_pixel (plot, points[i]);

              cairo_new_sub_path (cr);
              cairo_arc (cr, pixel.x, pixel.y, fmax (radius, 0.6), 0, 2 * G_PI);
            }
        }
      cairo_fill (cr);
    }
}

static GsBox
find_indices_in_view (const GsPointGrid *grid, const GsViewport *viewport)
{
  return gs_point_grid_cover (
      grid, gs_viewport_pixel_to_point (viewport, (GsPoint){ 0, 0 }),
      gs_viewport_pixel_to_point (viewport, (GsPoint){ viewport->width, viewport->height }));
}

/* One period from the middle of a small grid of the same kind, stretched to whole pixels. */
static void
set_pattern (const Plot *plot, GsPoint period)
{
  const double scale = plot->viewport->scale;
  const GsViewport view = {
    { 2.5 * period.x, -2.5 * period.y }, scale, period.x * scale, period.y * scale
  };
  const GsPoint size = { ceil (view.width), ceil (view.height) };
  const GsPoint anchor = gs_viewport_point_to_pixel (plot->viewport, (GsPoint){ 0, 0 });
  cairo_surface_t *tile = cairo_surface_create_similar (
      cairo_get_target (plot->cr), CAIRO_CONTENT_COLOR_ALPHA, (int) size.x, (int) size.y);
  GsPointGrid sample = *plot->grid;
  Plot tile_plot = { cairo_create (tile), &sample, plot->frame, &view, plot->theme };
  cairo_matrix_t matrix;

  sample.columns = sample.rows = SAMPLE_CELLS;
  cairo_matrix_init_scale (&matrix, size.x / view.width, size.y / view.height);
  cairo_transform (tile_plot.cr, &matrix);
  draw_one_by_one (&tile_plot, find_indices_in_view (&sample, &view));
  cairo_destroy (tile_plot.cr);

  cairo_matrix_translate (&matrix, -fmod (anchor.x, view.width), -fmod (anchor.y, view.height));
  cairo_set_source_surface (plot->cr, tile, 0, 0);
  cairo_pattern_set_matrix (cairo_get_source (plot->cr), &matrix);
  cairo_pattern_set_extend (cairo_get_source (plot->cr), CAIRO_EXTEND_REPEAT);
  cairo_pattern_set_filter (cairo_get_source (plot->cr), CAIRO_FILTER_BILINEAR);
  cairo_surface_destroy (tile);
}

static void
draw_as_a_whole (const Plot *plot, GsPoint period, gboolean is_blurred)
{
  GsPoint min, max;

  gs_point_grid_measure (plot->grid, &min, &max);
  min = to_pixel (plot, min);
  max = to_pixel (plot, max);
  cairo_rectangle (plot->cr, min.x, min.y, max.x - min.x, max.y - min.y);
  if (is_blurred)
    gs_set_source_colour (plot->cr, gs_colour_with_alpha (plot->theme->accent, 0.2));
  else
    set_pattern (plot, period);
  cairo_fill_preserve (plot->cr);
  gs_set_source_colour (plot->cr, gs_colour_with_alpha (plot->theme->accent, 0.6));
  cairo_set_line_width (plot->cr, 1);
  cairo_stroke (plot->cr);
}

void
gs_plot_draw_grid (cairo_t *cr, const GsPointGrid *picture, const GsViewport *viewport,
                   const GsTheme *theme)
{
  Plot plot = { cr, picture, gs_point_grid_get_frame (picture), viewport, theme };
  const GsBox indices = find_indices_in_view (picture, viewport);
  const GsPoint period = measure_period (&plot);

  if (gs_box_is_empty (indices))
    return;
  if (gs_box_count (indices) <= MOST_DRAWN_ONE_BY_ONE)
    draw_one_by_one (&plot, indices);
  else
    draw_as_a_whole (&plot, period,
                     fmin (period.x, period.y) * viewport->scale < LEAST_PATTERN_PIXELS);
}
