#include "core/points/number-format.h"

#include <float.h>
#include <math.h>
#include <string.h>

#define SEED 20240607

static void
assert_text (double value, int decimals, char mark, const char *expected)
{
  char text[GS_NUMBER_BYTES];

  *gs_format_fixed (text, value, decimals, mark) = '\0';
  g_assert_cmpstr (text, ==, expected);
  *gs_format_fixed_plainly (text, value, decimals, mark) = '\0';
  g_assert_cmpstr (text, ==, expected);
}

static void
assert_like_printf (double value, int decimals)
{
  g_autofree char *printed = g_strdup_printf ("%.*f", decimals, value);
  const gboolean is_signed_zero = *printed == '-' && g_ascii_strtod (printed, NULL) == 0;

  assert_text (value, decimals, '.', printed + is_signed_zero);
}

static void
test_examples (void)
{
  assert_text (0.8660254037844386, 6, '.', "0.866025");
  assert_text (-1.5, 2, ',', "-1,50");
  assert_text (9.9999996, 6, '.', "10.000000");
  assert_text (0.5, 0, '.', "0");
  assert_text (1.5, 0, '.', "2");
  assert_text (2.5, 0, '.', "2");
  assert_text (0.125, 2, '.', "0.12");
  assert_text (0.375, 2, '.', "0.38");
  assert_text (1.005, 2, '.', "1.00");
  assert_text (1e17, 1, ',', "100000000000000000,0");
}

static void
test_zero_has_no_sign (void)
{
  assert_text (-0.0, 6, '.', "0.000000");
  assert_text (-4e-7, 6, '.', "0.000000");
  assert_text (-0.5, 0, '.', "0");
  assert_text (-DBL_TRUE_MIN, 15, '.', "0.000000000000000");
  assert_text (-6e-7, 6, '.', "-0.000001");
}

static void
test_every_magnitude (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (int i = 0; i < 100000; i++)
    assert_like_printf (ldexp (g_rand_double_range (random, -1, 1), i % 161 - 90), i % 16);
  for (int decimals = 0; decimals <= 15; decimals++)
    {
      assert_like_printf (-DBL_MAX, decimals);
      assert_like_printf (0x1p52 - 0.5, decimals);
      assert_like_printf (0x1p52, decimals);
    }
}

static void
test_ties_and_near_ties (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (int i = 0; i < 40000; i++)
    {
      const int decimals = i % 16;
      const int number = g_rand_int_range (random, -1000000000, 1000000000) >> (i % 29);
      const double near_tie = (number + 0.5) / pow (10, decimals);

      assert_like_printf (near_tie, decimals);
      assert_like_printf (nextafter (near_tie, INFINITY), decimals);
      assert_like_printf (nextafter (near_tie, -INFINITY), decimals);
      assert_like_printf (ldexp (number | 1, -decimals - 1), decimals);
    }
}

static void
assert_whole (gint64 value)
{
  g_autofree char *expected = g_strdup_printf ("%" G_GINT64_FORMAT, value);
  char text[GS_NUMBER_BYTES];

  *gs_format_whole (text, value) = '\0';
  g_assert_cmpstr (text, ==, expected);
}

static void
test_whole_numbers (void)
{
  assert_whole (G_MININT64);
  assert_whole (G_MAXINT64);
  for (gint64 power = 1; power < G_MAXINT64 / 10; power *= 10)
    for (int nudge = -1; nudge <= 1; nudge++)
      {
        assert_whole (power + nudge);
        assert_whole (-10 * power + nudge);
      }
  for (int bit = 0; bit < 63; bit++)
    assert_whole (G_GINT64_CONSTANT (1) << bit);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/number-format/examples", test_examples);
  g_test_add_func ("/number-format/zero-has-no-sign", test_zero_has_no_sign);
  g_test_add_func ("/number-format/every-magnitude", test_every_magnitude);
  g_test_add_func ("/number-format/ties-and-near-ties", test_ties_and_near_ties);
  g_test_add_func ("/number-format/whole-numbers", test_whole_numbers);
  return g_test_run ();
}
