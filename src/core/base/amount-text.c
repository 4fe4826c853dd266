#include "config.h"

#include "core/base/amount-text.h"

#include "core/base/error.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <string.h>

#define MAX_DIGITS 18
#define TOO_LONG G_GINT64_CONSTANT (1000000000000000000)
#define MAX_EXACT_DECIMALS 18
#define DISPLAY_DECIMALS 3
#define MAX_DISPLAY_EXACT_DECIMALS 6
#define MAX_DISPLAY_DENOMINATOR 100
#define MAX_SIGN_DENOMINATOR 4
#define DIGITS "0123456789"

/* Fractions that have a sign of their own, and the plain text that stands for it. */
static const char *const fraction_signs[][2] = {
  { "½", " 1/2" }, { "⅓", " 1/3" }, { "⅔", " 2/3" }, { "¼", " 1/4" },
  { "¾", " 3/4" }, { "⅙", " 1/6" }, { "⅚", " 5/6" },
};

/* The ASCII that @c stands for in a number, or else @c. */
static gunichar
fold_character (gunichar c)
{
  gunichar plain = c;

  if (g_unichar_isdigit (c))
    return '0' + g_unichar_digit_value (c);
  return g_unichar_fully_decompose (c, TRUE, &plain, 1) == 1 && plain < 0x80 ? plain : c;
}

void
gs_text_fold_digits (GString *text)
{
  g_return_if_fail (text != NULL);

  if (g_str_is_ascii (text->str))
    return;

  g_autoptr (GString) folded = g_string_new (NULL);
  gboolean has_digit = FALSE;

  for (const char *next = text->str; *next != '\0'; next = g_utf8_next_char (next))
    {
      const gunichar c = g_utf8_get_char (next);

      if (g_unichar_isalpha (c) || g_unichar_type (c) == G_UNICODE_OTHER_NUMBER)
        return;
      has_digit |= g_unichar_isdigit (c);
      g_string_append_unichar (folded, fold_character (c));
    }
  if (has_digit)
    g_string_assign (text, folded->str);
}

char *
gs_text_tidy (const char *text)
{
  static const char *const plain[][2] = {
    { "−", "-" },      { "–", "-" }, { "\u00a0", " " }, { "\u202f", " " },
    { "\u2009", " " }, { "⁄", "/" }, { "×", "x" },      { "\t", " " },
  };
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *tidy = g_string_new (valid);

  for (gsize i = 0; i < G_N_ELEMENTS (plain); i++)
    g_string_replace (tidy, plain[i][0], plain[i][1], 0);
  for (gsize i = 0; i < G_N_ELEMENTS (fraction_signs); i++)
    g_string_replace (tidy, fraction_signs[i][0], fraction_signs[i][1], 0);
  gs_text_fold_digits (tidy);
  return g_strstrip (g_string_free (tidy, FALSE));
}

typedef struct
{
  const char *next;
  gboolean is_too_long;
} Scanner;

/* Appends the digits ahead to @value, and returns how many there were. */
static int
scan_digits (Scanner *scanner, GsWide *value)
{
  int count = 0;

  for (; g_ascii_isdigit (*scanner->next); scanner->next++, count++)
    if (count < MAX_DIGITS)
      *value = *value * 10 + (*scanner->next - '0');
    else
      scanner->is_too_long = TRUE;
  return count;
}

/* Passes over spaces and one of @marks, if that is what lies ahead. */
static gboolean
scan_mark (Scanner *scanner, const char *marks)
{
  const char *mark = scanner->next + strspn (scanner->next, " ");

  if (*mark == '\0' || strchr (marks, *mark) == NULL)
    return FALSE;
  scanner->next = mark + 1 + strspn (mark + 1, " ");
  return TRUE;
}

static gboolean
scan_unsigned (Scanner *scanner, GsWide *numerator, GsWide *denominator)
{
  const int whole_digits = scan_digits (scanner, numerator);
  GsWide whole = 0;

  if (*scanner->next == '.' || *scanner->next == ',')
    {
      scanner->next++;
      const int decimals = scan_digits (scanner, numerator);

      for (int i = 0; i < MIN (decimals, MAX_DIGITS); i++)
        *denominator *= 10;
      return whole_digits + decimals > 0;
    }
  if (whole_digits == 0 || *scanner->next == '\0')
    return whole_digits > 0;

  if (!scan_mark (scanner, "/"))
    {
      whole = *numerator;
      *numerator = 0;
      scanner->next += strspn (scanner->next, " ");
      if (scan_digits (scanner, numerator) == 0 || !scan_mark (scanner, "/"))
        return FALSE;
    }
  *denominator = 0;
  if (scan_digits (scanner, denominator) == 0)
    return FALSE;
  *numerator += whole * *denominator;

  /* A mixed number is written back as one fraction, which must be readable in turn. */
  scanner->is_too_long |= *numerator >= TOO_LONG;
  return TRUE;
}

/* Whether the comma in @digits could as well separate thousands. */
static gboolean
is_ambiguous (const char *digits)
{
  const gsize lead = strspn (digits, DIGITS);

  return lead >= 1 && lead <= 3 && digits[0] != '0' && digits[lead] == ','
         && strspn (digits + lead + 1, DIGITS) == 3 && digits[lead + 4] == '\0';
}

gboolean
gs_amount_parse (const char *text, GsAmount *amount, GError **error)
{
  g_autofree char *tidy = gs_text_tidy (text);
  Scanner scanner = { tidy, FALSE };
  GsWide numerator = 0, denominator = 1;

  if (*tidy == '\0')
    return gs_fail (error, GS_ERROR_VALUE, _ ("A number is needed"));

  scan_mark (&scanner, "+-");
  if (is_ambiguous (scanner.next))
    return gs_fail (error, GS_ERROR_VALUE,
                    _ ("“%s” is ambiguous: leave the comma out for thousands, or use a point for "
                       "decimals"),
                    tidy);
  if (!scan_unsigned (&scanner, &numerator, &denominator) || *scanner.next != '\0')
    return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is not a number"), tidy);
  if (scanner.is_too_long)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("“%s” has too many digits"), tidy);
  if (denominator == 0)
    return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” divides by zero"), tidy);

  *amount = gs_amount_new (*tidy == '-' ? -numerator : numerator, denominator);
  return TRUE;
}

gboolean
gs_cost_check (GsAmount cost, gboolean allow_zero, GError **error)
{
  if (cost.numerator < 0 && allow_zero)
    return gs_fail (error, GS_ERROR_VALUE, _ ("Must not be below 0"));
  if (cost.numerator <= 0 && !allow_zero)
    return gs_fail (error, GS_ERROR_VALUE, _ ("Must be above 0"));
  if (gs_amount_ceil (cost) > GS_MAX_COST)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("Must be at most 10,000"));
  if (cost.denominator > GS_MAX_DENOMINATOR)
    return gs_fail (error, GS_ERROR_LIMIT,
                    _ ("The denominator must be at most 1,000,000: use fewer decimals, or a "
                       "fraction such as 1/3"));
  return TRUE;
}

gboolean
gs_cost_parse (const char *text, gboolean allow_zero, GsAmount *cost, GError **error)
{
  GsAmount amount = GS_WHOLE (0);

  if (!gs_amount_parse (text, &amount, error) || !gs_cost_check (amount, allow_zero, error))
    return FALSE;
  *cost = amount;
  return TRUE;
}

gboolean
gs_count_parse (const char *text, gint64 min, gint64 max, gint64 *count, GError **error)
{
  GsAmount amount = GS_WHOLE (0);

  if (!gs_amount_parse (text, &amount, error))
    return FALSE;
  if (amount.denominator != 1 || amount.numerator < min || amount.numerator > max)
    {
      g_autofree char *least = gs_count_to_display (min);
      g_autofree char *most = gs_count_to_display (max);

      return gs_fail (error, amount.numerator > max ? GS_ERROR_LIMIT : GS_ERROR_VALUE,
                      _ ("Must be a whole number from %s to %s"), least, most);
    }
  *count = (gint64) amount.numerator;
  return TRUE;
}

typedef struct
{
  const char *minus;
  const char *point;
  const char *thousands;
} Marks;

static const Marks plain_marks = { "-", ".", "" };

static Marks
locale_marks (void)
{
  return (Marks){ "−", nl_langinfo (RADIXCHAR), nl_langinfo (THOUSEP) };
}

static void
append_whole (GString *text, GsWide whole, const char *thousands)
{
  const gssize start = (gssize) text->len;

  for (int place = 0; place == 0 || whole > 0; place++, whole /= 10)
    {
      if (place > 0 && place % 3 == 0)
        g_string_insert (text, start, thousands);
      g_string_insert_c (text, start, DIGITS[whole % 10]);
    }
}

static GsWide
power_of_ten (int exponent)
{
  return exponent > 0 ? 10 * power_of_ten (exponent - 1) : 1;
}

/* Rounds half up to @decimals places, and drops trailing zeros. */
static char *
format_decimal (GsAmount amount, int decimals, Marks marks)
{
  GString *text = g_string_new (amount.numerator < 0 ? marks.minus : "");
  GsWide whole = ABS (amount.numerator) / amount.denominator;
  const GsWide scale = power_of_ten (decimals);
  const GsAmount rest =
      gs_amount_new (ABS (amount.numerator) % amount.denominator, amount.denominator);
  GsWide fraction = gs_amount_floor (
      gs_amount_add (gs_amount_multiply (rest, GS_WHOLE (scale)), gs_amount_new (1, 2)));

  whole += fraction / scale;
  fraction %= scale;
  append_whole (text, whole, marks.thousands);
  if (fraction > 0)
    g_string_append (text, marks.point);
  for (; fraction > 0; fraction = fraction * 10 % scale)
    g_string_append_c (text, DIGITS[fraction * 10 / scale]);
  return g_string_free (text, FALSE);
}

static char *
format_fraction (GsAmount amount, gboolean is_mixed, Marks marks)
{
  GString *text = g_string_new (amount.numerator < 0 ? marks.minus : "");
  GsWide numerator = ABS (amount.numerator);

  if (is_mixed && numerator > amount.denominator)
    {
      append_whole (text, numerator / amount.denominator, marks.thousands);
      g_string_append_c (text, ' ');
      numerator %= amount.denominator;
    }
  append_whole (text, numerator, "");
  g_string_append_c (text, '/');
  append_whole (text, amount.denominator, "");
  return g_string_free (text, FALSE);
}

/* "1⅔" cannot be misread in a sum, as "1 2/3" can. */
static char *
format_mixed_number (GsAmount amount, Marks marks)
{
  g_autofree char *plain = format_fraction (amount, TRUE, marks);
  GString *text = g_string_new (" ");

  g_string_append (text, plain);
  for (gsize i = 0; i < G_N_ELEMENTS (fraction_signs); i++)
    if (g_str_has_suffix (text->str, fraction_signs[i][1]))
      g_string_replace (text, fraction_signs[i][1], fraction_signs[i][0], 1);
  return g_strchug (g_string_free (text, FALSE));
}

char *
gs_amount_to_fraction_sign (GsAmount amount)
{
  if (amount.is_rounded || amount.numerator <= 0 || amount.denominator == 1)
    return NULL;

  g_autofree char *text = format_mixed_number (amount, plain_marks);

  return g_str_is_ascii (text) ? NULL : g_steal_pointer (&text);
}

static gboolean
ends_within (GsAmount amount, int decimals)
{
  return power_of_ten (decimals) % amount.denominator == 0;
}

/* The zeros between the point and the first digit of a small amount. */
static int
leading_zeros (GsAmount amount)
{
  double size = ABS (gs_amount_to_double (amount));
  int zeros = 0;

  for (; size > 0 && size < 0.1 && zeros < MAX_EXACT_DECIMALS; zeros++)
    size *= 10;
  return zeros;
}

char *
gs_amount_to_text (GsAmount amount)
{
  if (ends_within (amount, MAX_EXACT_DECIMALS))
    return format_decimal (amount, MAX_EXACT_DECIMALS, plain_marks);
  return format_fraction (amount, FALSE, plain_marks);
}

char *
gs_amount_to_decimal (GsAmount amount)
{
  if (!amount.is_rounded && ends_within (amount, MAX_EXACT_DECIMALS))
    return format_decimal (amount, MAX_EXACT_DECIMALS, plain_marks);
  return format_decimal (amount, (amount.is_rounded ? 11 : 15) + leading_zeros (amount),
                         plain_marks);
}

char *
gs_double_to_text (double value)
{
  return gs_amount_to_decimal (gs_amount_from_double (value));
}

char *
gs_amount_to_input (GsAmount amount)
{
  g_autofree char *plain = gs_amount_to_text (amount);
  g_autofree char *with_comma = g_strdelimit (g_strdup (plain), ".", ',');

  if (g_str_equal (nl_langinfo (RADIXCHAR), ",") && !is_ambiguous (with_comma + (*plain == '-')))
    return g_steal_pointer (&with_comma);
  return g_steal_pointer (&plain);
}

char *
gs_amount_to_display (GsAmount amount)
{
  if (!amount.is_rounded && amount.numerator > 0 && amount.denominator > 1
      && amount.denominator <= MAX_SIGN_DENOMINATOR)
    return format_mixed_number (amount, locale_marks ());
  if (!amount.is_rounded && ends_within (amount, MAX_DISPLAY_EXACT_DECIMALS))
    return format_decimal (amount, MAX_DISPLAY_EXACT_DECIMALS, locale_marks ());
  if (!amount.is_rounded && amount.denominator <= MAX_DISPLAY_DENOMINATOR)
    return format_mixed_number (amount, locale_marks ());
  return format_decimal (amount, DISPLAY_DECIMALS + leading_zeros (amount), locale_marks ());
}

char *
gs_measure_to_display (GsAmount amount)
{
  const double size = ABS (gs_amount_to_double (amount));
  const int whole_digits = (size >= 1) + (size >= 10) + (size >= 100);

  if (!amount.is_rounded && ends_within (amount, DISPLAY_DECIMALS))
    return format_decimal (amount, DISPLAY_DECIMALS, locale_marks ());
  return format_decimal (amount, DISPLAY_DECIMALS - whole_digits + leading_zeros (amount),
                         locale_marks ());
}

char *
gs_count_to_display (GsWide count)
{
  return format_decimal (GS_WHOLE (count), 0, locale_marks ());
}
