/* Numbers as text, several times faster than printf and the same in every locale. */
#pragma once

#include <glib.h>

/* Room for any double with up to 15 decimals. */
#define GS_NUMBER_BYTES 336

/* Both write at @out without a terminator, and return the end of what they wrote. */

char *gs_format_whole (char *out, gint64 value);

/* The bytes of "%.*f" in the C locale, with @mark for the point, and without the sign of a zero.
 * @decimals runs from 0 to 15. */
char *gs_format_fixed (char *out, double value, int decimals, char mark);

/* The same through printf: for huge values, and to test the other against. */
char *gs_format_fixed_plainly (char *out, double value, int decimals, char mark);
