/* Tells a sheet with a row for each cell, and which of its columns gives what. */
#pragma once

#include "io/spreadsheet/sheet.h"

typedef enum
{
  GS_LIST_UNLIKELY,
  GS_LIST_POSSIBLE, /* bare numbers, which are a grid unless the user says otherwise */
  GS_LIST_DOUBTFUL,
  GS_LIST_SURE,
} GsListVerdict;

typedef struct
{
  const GArray *sample;
  const GsGlossary *glossary;
  GsListVerdict verdict;
  gboolean has_header;       /* in the row above the first */
  guint first_row;           /* of the sample */
  guint width;               /* of the widest row from there on, or of the header */
  guint columns[GS_N_ROLES]; /* positions from 1, or 0 */
  gboolean guesses_terrain;  /* no heading says which column has it */
} GsListShape;

/* Keeps both arguments. */
GsListShape gs_list_find_shape (const GArray *sample, const GsGlossary *glossary);

/* Of the header, or else of the first row. */
gsize gs_list_get_first_line (const GsListShape *self);

/* What a column holds: counts of its fields in the sample. */
typedef struct
{
  guint n_filled;
  guint n_different;
  guint n_words;     /* that are neither numbers nor labels */
  guint n_sentences; /* among those */
  guint n_terrains;  /* among the other words: known, or with a word that tells of one */
  guint n_plain;     /* among those: not a phrase that stands once, as Black Forest does */
} GsContents;

GsContents gs_list_get_contents (const GsListShape *self, guint column);

/* Whether most rows have words there. */
gboolean gs_list_is_full_of_words (const GsListShape *self, guint column);
