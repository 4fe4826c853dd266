/* The one painter, for screen, pictures and paper. It draws what it is given.
 *
 * All drawing is in the viewport's pixels, at whatever device scale @cr has.
 */
#pragma once

#include "core/scene.h"
#include "paint/picture/picture-painter.h"
#include "paint/theme.h"
#include "paint/viewport.h"

#include <cairo.h>

/* Even in a vector medium, smaller cells are drawn as pixels, and without lines. */
#define GS_LEAST_VECTOR_SCALE 3

/* Holds what is worth keeping from frame to frame. One thread at a time. */
typedef struct _GsPainter GsPainter;

GsPainter *gs_painter_new (void);
void gs_painter_free (GsPainter *self);

/* For a window: see gs_picture_painter_set_ready_func(). */
void gs_painter_set_picture_ready_func (GsPainter *self, GsPictureReadyFunc ready,
                                        gpointer user_data);

/* How the frames that follow differ from those on screen. All is 0 to begin with. */
typedef struct
{
  gboolean is_vector;   /* draw paths, where the screen gets pixels */
  gboolean is_for_file; /* text is the same in every locale */
  double cell_aspect;   /* for a bare grid of rectangles, their height over their width */
} GsMedium;

void gs_painter_set_medium (GsPainter *self, GsMedium medium);

/* Fills as much of the viewport as @cr's clip leaves, so parts drawn one by one fit together.
 * Its time depends on those pixels, not on the size of the map. */
void gs_painter_draw (GsPainter *self, cairo_t *cr, const GsScene *scene,
                      const GsViewport *viewport, const GsTheme *theme);

/* Draws the picture that @map must have, and nothing over it. */
void gs_painter_draw_picture (GsPainter *self, cairo_t *cr, const GsMap *map,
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
