/* The rows of the print form: what each is called, holds and remembers. */
#pragma once

#include "core/option.h"

#include <adwaita.h>

typedef enum
{
  GS_ROW_CONTENT,
  GS_ROW_FORMAT,
  GS_ROW_GRID,
  GS_ROW_NUMBERING,
  GS_ROW_EXTENT,
  GS_ROW_COLUMNS,
  GS_ROW_ROWS,
  GS_ROW_MAT,
  GS_ROW_FIT,
  GS_ROW_CELL,
  GS_ROW_WIDTH,
  GS_ROW_HEIGHT,
  GS_ROW_DPI,
  GS_ROW_PICTURE_MARGIN,
  GS_ROW_PAPER,
  GS_ROW_ORIENTATION,
  GS_ROW_LABELS, /* from here to sight, in the order of GsShown */
  GS_ROW_LEGEND,
  GS_ROW_MARKERS,
  GS_ROW_ROUTE,
  GS_ROW_BANDS,
  GS_ROW_REACH,
  GS_ROW_SIGHT,
  GS_ROW_AREA,
  GS_ROW_TURNS,
  GS_ROW_MARGIN,
  GS_ROW_OVERLAP,
  GS_ROW_CORRECTION,
} GsPrintRow;

#define GS_N_PRINT_ROWS (GS_ROW_CORRECTION + 1)

typedef enum
{
  GS_CONTENT_MAP,
  GS_CONTENT_VIEW,
  GS_CONTENT_BLANK,
} GsPrintContent;

/* The grid row lists every GsGrid, and then this. */
#define GS_PRINT_RECTANGLES (GS_GRID_TRIANGLE + 1)

typedef enum
{
  GS_NUMBERING_NONE,
  GS_NUMBERING_XXYY,
  GS_NUMBERING_LETTERS,
  GS_NUMBERING_OFFSET,
  GS_NUMBERING_AXIAL,
} GsPrintNumbering;

typedef enum
{
  GS_EXTENT_PAGE,
  GS_EXTENT_CELLS,
  GS_EXTENT_MAT,
} GsPrintExtent;

/* Holds what was last remembered. @changed is called with @user_data on each edit. */
GtkWidget *gs_print_row_new (GsPrintRow row, GCallback changed, GObject *user_data);

/* The position of a choice, or whether a switch is on. */
guint gs_print_row_get (GtkWidget *widget);
void gs_print_row_set (GtkWidget *widget, guint value);

/* The key among the paper options that the row's text sets, or NULL for a row without text. */
const char *gs_print_row_get_option (GsPrintRow row);

void gs_print_row_remember (GsPrintRow row, GtkWidget *widget);
