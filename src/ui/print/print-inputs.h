/* What the print form asks, as settings: those for paper, and a few that only the window has. */
#pragma once

#include "core/answer/answer.h"
#include "paint/paper/layout.h"
#include "ui/forms/form.h"

typedef enum
{
  GS_CONTENT_MAP,
  GS_CONTENT_VIEW,
  GS_CONTENT_PATTERN,
  GS_CONTENT_BLANK,
} GsPrintContent;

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
  GS_EXTENT_PIXELS,
} GsPrintExtent;

typedef struct
{
  GsPaperOptions options; /* first, so that its own settings work on the whole */

  gboolean has_map; /* these two are given, not asked */
  gboolean has_area;

  GsPrintContent content;
  GsOutput output;
  int grid; /* among gs_paper_grid_choices */
  GsPrintNumbering numbering;
  GsPrintExtent extent;
  gboolean has_paces;
  gboolean has_table;
  gboolean has_secrets;
} GsPrintInputs;

/* A form of a GsPrintInputs, which holds what was last remembered. Without an @answer, it offers
 * the pattern and blank paper. */
GsForm *gs_print_inputs_new (const GsAnswer *answer, gboolean offers_table,
                             gboolean is_for_printer);
void gs_print_inputs_remember (GsForm *form);

/* Appends the groups of rows. */
void gs_print_inputs_add_rows (GsForm *form, GtkBox *box);
