/* Draws a pattern and its axes.
 *
 * The viewport looks at the pattern's picture: lengths in its unit, y down, and 0,0 at its origin.
 */
#pragma once

#include "core/points/pattern.h"
#include "paint/base/theme.h"
#include "paint/base/viewport.h"

#include <pango/pangocairo.h>

/* The room that the numbers of the axes take, at the left and at the bottom. */
#define GS_AXIS_WIDTH 48
#define GS_AXIS_HEIGHT 26

/* From the pattern's coordinates to its picture, and back. */
GsPoint gs_plot_to_picture (const GsPattern *pattern, GsPoint point);
GsPoint gs_plot_from_picture (const GsPattern *pattern, GsPoint point);

/* The rectangle around its picture. */
void gs_plot_measure (const GsPattern *pattern, GsPoint *min, GsPoint *max);

/* Takes no longer for a hundred million points than for a few thousand. */
void gs_plot_draw_pattern (cairo_t *cr, const GsPattern *pattern, const GsViewport *viewport,
                           const GsTheme *theme);

/* For paper: every line in view, in the pattern's own colours and at least @least_width wide, with
 * a cross in each hole to punch. */
void gs_plot_draw_template (cairo_t *cr, const GsPattern *pattern, const GsViewport *viewport,
                            double least_width);

/* The lines through 0, the scales and the origin's mark; and a ring around the point at position
 * @selected, with its coordinates, unless that is -1. */
void gs_plot_draw_marks (cairo_t *cr, PangoLayout *layout, const GsPattern *pattern,
                         gint64 selected, const GsViewport *viewport, const GsTheme *theme);
