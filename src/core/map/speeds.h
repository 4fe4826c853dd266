/* A piece's own speeds, as the list "30 ft, Fly 60 ft": a GArray of GsSpeed. */
#pragma once

#include "core/base/amount.h"

typedef struct
{
  char *pace; /* "" for the piece's own */
  GsAmount amount;
  char *unit; /* "" for none, as in what a piece stores: points */
} GsSpeed;

/* Also reads the line of a stat block: "20 ft., fly 40 ft. (hover)". */
GArray *gs_speeds_parse (const char *text, GError **error);

/* Adds an entry to such a list. */
void gs_speeds_append (GString *text, const char *pace, const char *amount);

/* The stored list @text, with the entry for the pace @from under the name @to; or with NULL,
 * without it. */
char *gs_speeds_rename (const char *text, const char *from, const char *to);

/* The first pace in the stored list @text that @paces lacks, or NULL. */
char *gs_speeds_find_missing_pace (const char *text, const GArray *paces);
