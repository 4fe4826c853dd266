/* The live plot of the Coordinates page.
 *
 * The signal "picked" has the position of the point that was clicked, or -1, as a gint64.
 */
#pragma once

#include "core/points/pattern.h"
#include "ui/canvas/canvas.h"

#define GS_TYPE_PLOT (gs_plot_get_type ())
G_DECLARE_FINAL_TYPE (GsPlot, gs_plot, GS, PLOT, GsCanvas)

/* Needed before it is shown. It fits the view to a grid whose extent has changed. */
void gs_plot_set_pattern (GsPlot *self, GsPattern *pattern);

/* Rings the point at @position and brings it into view; -1 for none. */
void gs_plot_mark (GsPlot *self, gint64 position);
