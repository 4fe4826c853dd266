/* Exact fractions, so that 33 steps at 1/3 cost 11 and not 10.999. */
#pragma once

#include <glib.h>

/* Two billion steps at the dearest cost, over the finest denominator, overflow 64 bits. */
__extension__ typedef __int128 GsWide;

/* Always in lowest terms, with a positive denominator. */
typedef struct
{
  GsWide numerator;
  GsWide denominator;
  gboolean is_rounded; /* stands for an irrational value, and so does all computed from it */
} GsAmount;

/* Constants. The fraction must be in lowest terms already. */
#define GS_WHOLE(n) ((GsAmount){ (n), 1, FALSE })
#define GS_SQRT2 ((GsAmount){ 665857, 470832, TRUE }) /* good to 12 digits */

GsWide gs_wide_gcd (GsWide a, GsWide b);

GsAmount gs_amount_new (GsWide numerator, GsWide denominator);
GsAmount gs_amount_from_double (double value); /* rounded, to about 15 digits */
double gs_amount_to_double (GsAmount amount);

/* A result too long for 128 bits comes back rounded. Values within the limits never are. */
GsAmount gs_amount_add (GsAmount a, GsAmount b);
GsAmount gs_amount_subtract (GsAmount a, GsAmount b);
GsAmount gs_amount_multiply (GsAmount a, GsAmount b);
GsAmount gs_amount_divide (GsAmount a, GsAmount b);

GsWide gs_amount_floor (GsAmount amount);
GsWide gs_amount_ceil (GsAmount amount);

int gs_amount_compare (GsAmount a, GsAmount b);
gboolean gs_amount_equal (GsAmount a, GsAmount b);
