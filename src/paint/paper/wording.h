/* What a picture or print says in words, beside the map. */
#pragma once

#include "core/answer/answer.h"

typedef struct
{
  char *move;        /* on one line; NULL unless the route was asked for */
  char *verdict;     /* a line each for the area, cover and who is first; may be "" */
  char *table_title; /* see gs_figure_describe() */
} GsWording;

/* In the user's locale; or, as a file is the same in every locale, with @is_for_file in English.
 * The route is that of @move, which may be @answer again. */
GsWording gs_wording_make (const GsAnswer *answer, const GsAnswer *move, gboolean is_for_file);
void gs_wording_clear (GsWording *self);
