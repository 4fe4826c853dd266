/* The one painter, for screen, pictures and paper. It draws what it is given.
 *
 * All drawing is in the viewport's pixels, at whatever device scale @cr has.
 */
#pragma once

#include "core/answer/scene.h"
#include "paint/base/theme.h"
#include "paint/base/viewport.h"
#include "paint/map/key.h"
#include "paint/map/medium.h"
#include "paint/picture/picture-painter.h"

#include <cairo.h>

/* Holds what is worth keeping from frame to frame. One thread at a time. */
typedef struct _GsPainter GsPainter;

GsPainter *gs_painter_new (void);
void gs_painter_free (GsPainter *self);

/* For a window: see GsPicturePainter. */
void gs_painter_set_picture_ready_func (GsPainter *self, GsPictureReadyFunc ready,
                                        gpointer user_data);

/* For the frames that follow. */
void gs_painter_set_medium (GsPainter *self, GsMedium medium);

/* Fills as much of the viewport as @cr's clip leaves, so parts drawn one by one fit together.
 * Its time depends on those pixels, not on the size of the map. */
void gs_painter_draw (GsPainter *self, cairo_t *cr, const GsScene *scene,
                      const GsViewport *viewport, const GsTheme *theme);

/* Draws the picture that @map must have, and nothing over it. */
void gs_painter_draw_picture (GsPainter *self, cairo_t *cr, const GsMap *map,
                              const GsViewport *viewport, const GsTheme *theme);

/* On top of a finished frame: @label, or without one the coordinates and the name of the cell that
 * is pointed at. It keeps clear of tokens. */
void gs_painter_draw_tag (GsPainter *self, cairo_t *cr, const GsScene *scene,
                          const GsViewport *viewport, const GsTheme *theme, GsCell cell,
                          const char *label);

typedef enum
{
  GS_HIGHLIGHT_HOVER,
  GS_HIGHLIGHT_CURSOR, /* of the keyboard */
  GS_HIGHLIGHT_SELECTED,
} GsHighlight;

/* These go on top of a finished frame, so that hovering repaints no terrain. */
void gs_paint_cell_highlight (cairo_t *cr, const GsTiling *tiling, const GsViewport *viewport,
                              const GsTheme *theme, const GsCell *cells, gsize n_cells,
                              GsHighlight kind);
void gs_paint_edge_highlight (cairo_t *cr, const GsTiling *tiling, const GsViewport *viewport,
                              const GsTheme *theme, GsCell cell, int side, GsHighlight kind);

#define GS_GRIP_RADIUS 6 /* in pixels */

/* Filled for the origin of an area, and a ring for its aim. */
void gs_paint_area_grip (cairo_t *cr, const GsTiling *tiling, const GsViewport *viewport,
                         const GsTheme *theme, GsPoint point, gboolean is_filled);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsPainter, gs_painter_free)
