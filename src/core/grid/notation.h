/* The ways of writing a cell. */
#pragma once

#include "core/base/amount.h"
#include "core/grid/tiling.h"

typedef enum
{
  GS_NOTATION_AXIAL,   /* q,r */
  GS_NOTATION_CUBE,    /* x,y,z with x = q and z = r */
  GS_NOTATION_OFFSET,  /* column,row */
  GS_NOTATION_DOUBLED, /* column,row in half steps along the staggered axis */
  GS_NOTATION_LABEL,   /* the offset numbers, as a printed map spells them */
} GsNotation;

#define GS_N_NOTATIONS (GS_NOTATION_LABEL + 1)

typedef enum
{
  GS_LABELS_XXYY,             /* 0312 */
  GS_LABELS_LETTERS,          /* C12, with AA, AB after Z */
  GS_LABELS_LETTERS_REPEATED, /* C12, with AA, BB after Z */
} GsLabels;

typedef struct
{
  const GsTiling *tiling;
  GsNotation notation;
  GsLabels labels;
  gboolean row_first; /* labels give the row and then the column */
  gboolean rows_up;   /* offset numbers and labels count rows upward, so theirs is -GsCell.row */
} GsNumbering;

gboolean gs_notation_applies (GsNotation notation, const GsTiling *tiling);

/* Turns a cell into the column and row that users see, and those back into the cell. */
GsCell gs_numbering_flip (const GsNumbering *numbering, GsCell cell);

/* The box that starts at @first and runs the way the numbers rise. */
GsBox gs_numbering_span_box (const GsNumbering *numbering, GsCell first, gint64 columns,
                             gint64 rows);

/* The numbers that make up @cell's coordinates. Returns how many: 3 for cube, otherwise 2. */
int gs_cell_to_numbers (const GsNumbering *numbering, GsCell cell, gint64 numbers[3]);

typedef enum
{
  GS_AXIS_ACROSS, /* the first of those numbers: the column, q or x */
  GS_AXIS_DOWN,   /* the last: the row, r or z */
} GsAxis;

gint64 gs_cell_get_axis_number (const GsNumbering *numbering, GsAxis axis, GsCell cell);

/* One such number as it stands in a cell's coordinates: "−3", "07" or "C". */
char *gs_axis_number_to_display (const GsNumbering *numbering, GsAxis axis, gint64 number);

/* Plain ASCII in every locale, and parses back. */
char *gs_cell_to_text (const GsNumbering *numbering, GsCell cell);

/* The same with typographic minus signs, which parses back too. */
char *gs_cell_to_display (const GsNumbering *numbering, GsCell cell);

/* Reads generously: "4,-2", "(4; −2)", "c12". Refuses a cell past the limit. */
gboolean gs_cell_parse (const GsNumbering *numbering, const char *text, GsCell *cell,
                        GError **error);

/* "4 hexes", with @number standing for the figure if it is given: "7–12 hexes". */
char *gs_cells_to_display (const GsTiling *tiling, GsAmount count, const char *number);
