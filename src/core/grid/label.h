/* The labels of printed maps, as two numbers in the order in which they are printed. */
#pragma once

#include "core/grid/notation.h"

/* Where letters cannot spell @first, the result is the two numbers with a comma between. */
char *gs_label_format (GsLabels style, gint64 first, gint64 second);

/* One of the two by itself. */
char *gs_label_format_part (GsLabels style, gboolean is_first, gint64 number);

gboolean gs_label_parse (GsLabels style, const char *text, gint64 *first, gint64 *second);
