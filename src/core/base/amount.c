#include "core/base/amount.h"

#include <math.h>

GsWide
gs_wide_gcd (GsWide a, GsWide b)
{
  while (b != 0)
    {
      const GsWide rest = a % b;

      a = b;
      b = rest;
    }
  return ABS (a);
}

GsAmount
gs_amount_new (GsWide numerator, GsWide denominator)
{
  g_return_val_if_fail (denominator != 0, GS_WHOLE (0));

  const GsWide divisor = gs_wide_gcd (numerator, denominator) * (denominator < 0 ? -1 : 1);

  return (GsAmount){ numerator / divisor, denominator / divisor, FALSE };
}

static GsAmount
mark_rounded (GsAmount amount, gboolean is_rounded)
{
  amount.is_rounded = is_rounded && amount.numerator != 0;
  return amount;
}

GsAmount
gs_amount_from_double (double value)
{
  GsWide denominator = 1;

  value = CLAMP (value, -1e37, 1e37);
  while (fabs (value * (double) denominator) < 1e15 && (double) denominator < 1e30)
    denominator *= 2;
  return mark_rounded (gs_amount_new ((GsWide) round (value * (double) denominator), denominator),
                       TRUE);
}

double
gs_amount_to_double (GsAmount amount)
{
  return (double) ((long double) amount.numerator / (long double) amount.denominator);
}

GsAmount
gs_amount_add (GsAmount a, GsAmount b)
{
  const GsWide shared = gs_wide_gcd (a.denominator, b.denominator);
  GsWide left, right, sum, denominator;

  if (__builtin_mul_overflow (a.numerator, b.denominator / shared, &left)
      || __builtin_mul_overflow (b.numerator, a.denominator / shared, &right)
      || __builtin_add_overflow (left, right, &sum)
      || __builtin_mul_overflow (a.denominator, b.denominator / shared, &denominator))
    return gs_amount_from_double (gs_amount_to_double (a) + gs_amount_to_double (b));
  return mark_rounded (gs_amount_new (sum, denominator), a.is_rounded || b.is_rounded);
}

GsAmount
gs_amount_subtract (GsAmount a, GsAmount b)
{
  b.numerator = -b.numerator;
  return gs_amount_add (a, b);
}

GsAmount
gs_amount_multiply (GsAmount a, GsAmount b)
{
  /* Cancelling crosswise first keeps the products short, and leaves them in lowest terms. */
  const GsAmount left = gs_amount_new (a.numerator, b.denominator);
  const GsAmount right = gs_amount_new (b.numerator, a.denominator);
  GsAmount product = GS_WHOLE (0);

  if (__builtin_mul_overflow (left.numerator, right.numerator, &product.numerator)
      || __builtin_mul_overflow (left.denominator, right.denominator, &product.denominator))
    return gs_amount_from_double (gs_amount_to_double (a) * gs_amount_to_double (b));
  return mark_rounded (product, a.is_rounded || b.is_rounded);
}

GsAmount
gs_amount_divide (GsAmount a, GsAmount b)
{
  return gs_amount_multiply (
      a, mark_rounded (gs_amount_new (b.denominator, b.numerator), b.is_rounded));
}

GsWide
gs_amount_floor (GsAmount amount)
{
  return amount.numerator / amount.denominator - (amount.numerator % amount.denominator < 0);
}

GsWide
gs_amount_ceil (GsAmount amount)
{
  return gs_amount_floor (amount) + (amount.denominator != 1);
}

int
gs_amount_compare (GsAmount a, GsAmount b)
{
  const GsWide difference = gs_amount_subtract (a, b).numerator;

  return (difference > 0) - (difference < 0);
}

gboolean
gs_amount_equal (GsAmount a, GsAmount b)
{
  return a.numerator == b.numerator && a.denominator == b.denominator;
}
