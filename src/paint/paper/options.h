/* The choices for pictures and paper, shared by the dialog, its memory and the command line.
 * Lengths are millimetres on paper.
 */
#pragma once

#include "core/answer/overlay-table.h"

typedef enum
{
  GS_ORIENTATION_AUTO, /* whichever takes fewer sheets, or gives larger cells */
  GS_ORIENTATION_PORTRAIT,
  GS_ORIENTATION_LANDSCAPE,
} GsOrientation;

typedef enum
{
  GS_STYLE_LINES,
  GS_STYLE_DOTS,
} GsLineStyle;

typedef struct
{
  gboolean fits_page; /* then the cell gives only the proportions */
  double cell;        /* centre to centre; the width of a rectangle */
  double cell_height; /* of a rectangle; otherwise 0 */

  /* How many cells there are, if the map is not to decide. 0 where it is not given. */
  gint64 columns;
  gint64 rows;
  GsPoint mat; /* as many as fit in this width and height */

  /* Either fixes the size of the drawing, and so cuts the cells at its edge. */
  GsPoint pixels; /* 0 where it is not given */
  gboolean fills_page;

  GsPoint paper; /* upright */
  GsOrientation orientation;
  double margin; /* below 0 for the usual one */
  double overlap;
  double correction; /* every length on a sheet is multiplied by it */
  int dpi;

  gboolean is_transparent;
  GsLineStyle style;
  int line_colour;   /* 0xRRGGBB, or below 0 for the usual one */
  double line_width; /* 0 for the usual one */

  GsShown shown;
  gboolean hides_names;
  gint64 turns; /* of reach */
} GsPaperOptions;

/* Each is ended by a NULL word. */
extern const GsChoice gs_paper_choices[];
extern const GsChoice gs_orientation_choices[];

/* Every GsGrid, and then rectangles: squares, stretched on paper. */
extern const GsChoice gs_paper_grid_choices[];
#define GS_PAPER_RECTANGLES (GS_GRID_TRIANGLE + 1)

/* Their owner is a GsPaperOptions. */
extern const GsSetting gs_paper_settings[];

/* Cells of 1 in on A4, with nothing shown. */
GsPaperOptions gs_paper_options_default (void);

/* What is to be taken off the map. */
GsHidden gs_paper_options_get_hidden (const GsPaperOptions *self);

/* A cell's height over its width: 1 for all but rectangles. */
double gs_paper_options_get_aspect (const GsPaperOptions *self);
