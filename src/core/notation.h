/* The ways of writing a cell. */
#pragma once

#include "core/tiling.h"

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

/* Plain ASCII in every locale, and parses back. */
char *gs_cell_to_text (const GsNumbering *numbering, GsCell cell);

/* The same with typographic minus signs, which parses back too. */
char *gs_cell_to_display (const GsNumbering *numbering, GsCell cell);

/* Reads generously: "4,-2", "(4; −2)", "c12". Refuses a cell past the limit. */
gboolean gs_cell_parse (const GsNumbering *numbering, const char *text, GsCell *cell,
                        GError **error);
