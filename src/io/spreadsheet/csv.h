/* Rows and fields of separated values, read in place so that a large sheet costs no memory. */
#pragma once

#include <glib.h>

/* Before a name, it keeps a spreadsheet and Gridstep from reading it as anything else. */
#define GS_TEXT_MARK '\''

/* A copy is a bookmark. */
typedef struct
{
  const char *next;    /* in text from gs_text_decode() */
  char separator;      /* a space stands for any number of them */
  gsize line;          /* that @next is on */
  gboolean is_in_row;  /* another field follows in this row */
  gsize unclosed_line; /* where a quote opened that never closed, or 0 */
  const char *row_start;
  gboolean has_no_separator; /* the text showed none, so the comma only stands in */
  gboolean is_fenced;    /* its rows begin and end with a bar, and lines of dashes lie between */
  gboolean folds_digits; /* see gs_text_fold_digits() */
} GsCsvCursor;

/* Finds the separator, and passes over Excel's "sep=;" line. */
GsCsvCursor gs_csv_start (const char *text);

/* Moves on to the start of @line, or to the end of the text. */
void gs_csv_skip_to_line (GsCsvCursor *cursor, gsize line);

/* FALSE at the end of the text. All fields of the row before must have been taken. */
gboolean gs_csv_next_row (GsCsvCursor *cursor);

/* Puts the field, without quotes and outer spaces, in @field. At the end of the row, empties
 * it and returns FALSE. */
gboolean gs_csv_next_field (GsCsvCursor *cursor, GString *field);

/* Takes white space of every kind off both ends. */
void gs_csv_trim (GString *field);

/* Quotes @text where any separator could split it. */
void gs_csv_append_field (GString *row, const char *text);
