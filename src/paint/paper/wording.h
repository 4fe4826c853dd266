/* What a picture or print says in words, beside the map. */
#pragma once

#include "core/answer/answer.h"

typedef struct
{
  char *move;        /* on one line; NULL unless the route was asked for */
  char *verdict;     /* a line each for cover, who is caught and who is first; may be "" */
  char *table_title; /* see gs_figure_describe() */
} GsWording;

/* In the user's locale; or, as a file is the same in every locale, with @is_for_file in English. */
GsWording gs_wording_make (const GsAnswer *answer, gboolean is_for_file);
void gs_wording_clear (GsWording *self);
