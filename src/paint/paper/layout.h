/* Where a subject lands on sheets of paper, or in one picture. Lengths are pixels of 1/96 in.
 *
 *    +-------------+-------------+     The drawing is seen through a window on each sheet.
 *    | +---------+ | +---------+ |     From one sheet to the next it moves by a step, which is
 *    | | A1     :| | |:   B1   | |     less than the window by the overlap.
 *    | +---------+ | +---------+ |
 *    |  footer     |  footer     |
 */
#pragma once

#include "paint/base/viewport.h"
#include "paint/paper/legend.h"
#include "paint/paper/table-sheet.h"

#define GS_PIXELS_PER_INCH 96.0
#define GS_PIXELS_PER_MM (GS_PIXELS_PER_INCH / 25.4)
#define GS_POINTS_PER_PIXEL (72 / GS_PIXELS_PER_INCH)
#define GS_FOOTER_HEIGHT (12 * GS_PIXELS_PER_MM)
#define GS_FOOTER_TEXT_SIZE 9.5

typedef enum
{
  GS_OUTPUT_PNG,
  GS_OUTPUT_SVG,
  GS_OUTPUT_PDF,
  GS_OUTPUT_PRINTER,
} GsOutput;

/* A plain value. */
typedef struct
{
  GsOutput output;
  GsPaperOptions options;

  GsViewport drawing; /* all of it */
  GsPoint sheet;      /* the size of the paper, as it is turned, or of the picture */
  double margin;
  GsPoint origin; /* of the window on a sheet */
  GsPoint window;
  GsPoint step;
  int across; /* sheets */
  int down;

  int n_pages; /* those sheets in reading order, then any that hold only the legend */
  gboolean has_verdict_in_footer; /* of the first page, and so not in the legend */
  GsLegendCut legend;
  int legend_per_page; /* in rows; 0 when the legend goes under the drawing, on its last sheet */
  double legend_top;   /* on that sheet */
  GsTableCut table;    /* its parts are the last of the pages; a picture has it at its foot */
} GsLayout;

gboolean gs_output_has_pages (GsOutput output);

/* Refuses what would pass the limit on pages or on pixels, or cannot be drawn. */
gboolean gs_layout_init (GsLayout *self, const GsSubject *subject, const GsPaperOptions *options,
                         GsOutput output, GError **error);

/* The block that the options ask for: so many columns and rows, or a mat. Without either it is a
 * page of cells for blank paper, and empty for a map. */
gboolean gs_layout_choose_block (const GsScenario *scenario, gboolean is_blank,
                                 const GsPaperOptions *options, GsOutput output, GsBox *block,
                                 GError **error);

/* Of a page's footer: the millimetres on its ruler, and the width beside that. */
int gs_layout_get_ruler_length (const GsLayout *self);
double gs_layout_get_footer_room (const GsLayout *self);

/* From centre to centre in millimetres, before any correction. */
double gs_layout_get_cell_size (const GsLayout *self);

/* The width and height of a PNG. */
GsPoint gs_layout_count_pixels (const GsLayout *self);

/* For a pattern: how many times smaller than its true size it is drawn. */
double gs_layout_get_reduction (const GsLayout *self, const GsPattern *pattern);

/* Whether a margin up to 5 mm smaller, and no less than printers need, takes fewer pages. If so,
 * @better is the layout that has the fewest, with the widest margin that will do. */
gboolean gs_layout_find_thriftier (const GsLayout *self, const GsSubject *subject,
                                   GsLayout *better);
