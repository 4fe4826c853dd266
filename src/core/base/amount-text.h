/* Numbers to and from text. Only the functions that say so follow the user's locale. */
#pragma once

#include "core/base/amount.h"

/* Where @text is a number in full-width digits, or in those of another script, puts it in ASCII.
 * Text with a letter may be a name, and stays as it is. */
void gs_text_fold_digits (GString *text);

/* A copy of @text without outer white space, and with such digits and typographic minus signs,
 * spaces and fractions in plain ASCII. Invalid UTF-8 is replaced, so the result is safe to quote.
 */
char *gs_text_tidy (const char *text);

/* Reads 1.5, 1,5, 3/2 and 1 1/2, with a sign. "1,000" is refused as ambiguous. */
gboolean gs_amount_parse (const char *text, GsAmount *amount, GError **error);

/* The same, for a cost: above 0 (or 0 with @allow_zero) and within the limits on costs. */
gboolean gs_cost_parse (const char *text, gboolean allow_zero, GsAmount *cost, GError **error);
gboolean gs_cost_check (GsAmount cost, gboolean allow_zero, GError **error);

/* A whole number from @min to @max. */
gboolean gs_count_parse (const char *text, gint64 min, gint64 max, gint64 *count, GError **error);

/* For files: loses nothing and parses back. "1.5", or "2/3" where decimals would not end. */
char *gs_amount_to_text (GsAmount amount);

/* For JSON and tables: a plain decimal of at least 12 digits, exact where it can be. */
char *gs_amount_to_decimal (GsAmount amount);

/* The same for a measurement, rounded to about 12 digits. */
char *gs_double_to_text (double value);

/* For an entry: like gs_amount_to_text(), with the locale's decimal mark. */
char *gs_amount_to_input (GsAmount amount);

/* For reading cells, costs and points, in the user's locale: "1,234½", "2⅔", "1.2", or a rounded
 * "1.414". */
char *gs_amount_to_display (GsAmount amount);
char *gs_count_to_display (GsWide count);

/* For reading a measurement, which is always a decimal: "1.5", "6.096", or a rounded "67.6". */
char *gs_measure_to_display (GsAmount amount);

/* "3½" or "⅓" in every locale, or NULL unless its fraction has such a sign of its own. */
char *gs_amount_to_fraction_sign (GsAmount amount);
