/* Draws a point grid and its axes.
 *
 * The viewport looks at the grid's picture: lengths in the grid's unit, y down, and 0,0 at the
 * anchor. Neither the origin nor the direction of y changes it, only the numbers on the axes.
 */
#pragma once

#include "core/points/point-grid.h"
#include "paint/theme.h"
#include "paint/viewport.h"

#include <pango/pangocairo.h>

/* The room that the numbers of the axes take, at the left and at the bottom. */
#define GS_AXIS_WIDTH 48
#define GS_AXIS_HEIGHT 26

/* The same grid, with its picture's coordinates. Its outlines may list their corners the other way
 * round, so a position in @grid's own list goes through the next two. */
GsPointGrid gs_point_grid_get_picture (const GsPointGrid *grid);
GsPoint gs_plot_position_to_point (const GsPointGrid *grid, gint64 position);
gint64 gs_plot_point_to_position (const GsPointGrid *grid, GsPoint point); /* or -1 */

/* Takes no longer for a hundred million points than for a few thousand. */
void gs_plot_draw_grid (cairo_t *cr, const GsPointGrid *picture, const GsViewport *viewport,
                        const GsTheme *theme);

/* The lines through 0, the scales, and the origin's mark. */
void gs_plot_draw_axes (cairo_t *cr, PangoLayout *layout, const GsPointGrid *grid,
                        const GsViewport *viewport, const GsTheme *theme);

/* A ring around the point at @position, with its coordinates. */
void gs_plot_draw_selection (cairo_t *cr, PangoLayout *layout, const GsPointGrid *grid,
                             gint64 position, const GsViewport *viewport, const GsTheme *theme);
