/* The one painter, for screen, pictures and paper. It draws what it is given.
 *
 * All drawing is in the viewport's pixels, at whatever device scale @cr has.
 */
#pragma once

#include "core/scene.h"
#include "paint/theme.h"
#include "paint/viewport.h"

#include <cairo.h>

/* Holds what is worth keeping from frame to frame. One thread at a time. */
typedef struct _GsPainter GsPainter;

GsPainter *gs_painter_new (void);
void gs_painter_free (GsPainter *self);

/* Fills the whole viewport. Its time depends on the pixels, not on the size of the map. */
void gs_painter_draw (GsPainter *self, cairo_t *cr, const GsScene *scene,
                      const GsViewport *viewport, const GsTheme *theme);

/* The radius in pixels of a marker, for telling whether the pointer is on one. */
double gs_painter_get_marker_radius (const GsViewport *viewport);

typedef enum
{
  GS_HIGHLIGHT_HOVER,
  GS_HIGHLIGHT_CURSOR, /* of the keyboard */
} GsHighlight;

/* These go on top of a finished frame, so that hovering repaints no terrain. */
void gs_paint_cell_highlight (cairo_t *cr, const GsTiling *tiling, const GsViewport *viewport,
                              const GsTheme *theme, const GsCell *cells, gsize n_cells,
                              GsHighlight kind);
void gs_paint_edge_highlight (cairo_t *cr, const GsTiling *tiling, const GsViewport *viewport,
                              const GsTheme *theme, GsCell cell, int side, GsHighlight kind);

/* A sample of a terrain or an edge feature as the map shows it, @size pixels square. */
void gs_paint_swatch (cairo_t *cr, const GsTerrain *entry, gboolean is_edge, const GsTheme *theme,
                      double size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsPainter, gs_painter_free)
