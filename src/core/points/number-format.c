/* A double is a 53-bit integer over a power of two. Its fraction times 10^15 fits in 128 bits, so
 * the digits and the remainder that decides their rounding are exact, ties and near-ties included.
 */
#include "core/points/number-format.h"

#include <math.h>
#include <string.h>

#define MANTISSA_BITS 52
#define EXPONENT_BIAS 1075 /* with the mantissa taken as an integer */

__extension__ typedef unsigned __int128 Wide;

static const guint64 powers_of_ten[] = {
  1,
  10,
  100,
  1000,
  10000,
  100000,
  1000000,
  10000000,
  100000000,
  1000000000,
  10000000000,
  100000000000,
  1000000000000,
  10000000000000,
  100000000000000,
  1000000000000000,
  10000000000000000,
  100000000000000000,
  1000000000000000000,
  10000000000000000000U,
};

static const char digit_pairs[] = "00010203040506070809101112131415161718192021222324"
                                  "25262728293031323334353637383940414243444546474849"
                                  "50515253545556575859606162636465666768697071727374"
                                  "75767778798081828384858687888990919293949596979899";

/* Exactly @count digits, with leading zeros. */
static inline char *
put_digits (char *out, guint64 value, int count)
{
  char *next = out + count;

  for (; next - out >= 2; value /= 100)
    {
      next -= 2;
      memcpy (next, digit_pairs + 2 * (value % 100), 2);
    }
  if (next > out)
    *out = (char) ('0' + value);
  return out + count;
}

static inline char *
put_unsigned (char *out, guint64 value)
{
  const int bits = 64 - __builtin_clzll (value | 1);
  const int guess = bits * 1233 >> 12; /* 1233 / 4096 is just under the logarithm of 2 */

  return put_digits (out, value, guess + ((value | 1) >= powers_of_ten[guess]));
}

char *
gs_format_whole (char *out, gint64 value)
{
  *out = '-';
  return put_unsigned (out + (value < 0), value < 0 ? -(guint64) value : (guint64) value);
}

char *
gs_format_fixed_plainly (char *out, double value, int decimals, char mark)
{
  char format[sizeof "%.15f"];
  char text[GS_NUMBER_BYTES];

  g_snprintf (format, sizeof format, "%%.%df", decimals);
  g_ascii_formatd (text, sizeof text, format, value);

  const gboolean is_signed_zero = text[0] == '-' && text[strspn (text, "-0.")] == '\0';

  for (const char *next = text + is_signed_zero; *next != '\0'; next++)
    *out++ = *next == '.' ? mark : *next;
  return out;
}

char *
gs_format_fixed (char *out, double value, int decimals, char mark)
{
  const double magnitude = fabs (value);
  guint64 bits;

  if (!(magnitude < 0x1p52))
    return gs_format_fixed_plainly (out, value, decimals, mark);
  memcpy (&bits, &magnitude, sizeof bits);

  /* Whatever would need a longer shift rounds to zero, and so does what this one leaves of it. */
  const int shift = MIN (EXPONENT_BIAS - (int) (bits >> MANTISSA_BITS), 127);
  const guint64 leading_bit = G_GUINT64_CONSTANT (1) << MANTISSA_BITS;
  const guint64 mantissa = (bits & (leading_bit - 1)) | leading_bit;
  guint64 whole = (guint64) (gint64) magnitude;
  const Wide scaled = (Wide) (mantissa - (whole << (shift & 63))) * powers_of_ten[decimals];
  const Wide remainder = scaled << (128 - shift);
  guint64 fraction = (guint64) (scaled >> shift);
  const guint64 is_odd = (decimals > 0 ? fraction : whole) & 1;

  /* A tie goes to the even digit. */
  fraction += (remainder | is_odd) > (Wide) 1 << 127;
  if (fraction == powers_of_ten[decimals])
    {
      fraction = 0;
      whole++;
    }

  *out = '-';
  out = put_unsigned (out + (value < 0 && (whole | fraction) != 0), whole);
  *out = mark;
  return decimals > 0 ? put_digits (out + 1, fraction, decimals) : out;
}
