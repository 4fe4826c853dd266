#include "core/points/point-text.h"

#include "core/base/amount-text.h"
#include "core/points/number-format.h"

#include <langinfo.h>
#include <math.h>

char *
gs_coordinate_to_display (double value, int decimals)
{
  char digits[GS_NUMBER_BYTES];
  GString *text =
      g_string_new_len (digits, gs_format_fixed (digits, value, decimals, '.') - digits);

  g_string_replace (text, ".", nl_langinfo (RADIXCHAR), 1);
  g_string_replace (text, "-", "−", 1);
  return g_string_free (text, FALSE);
}

char *
gs_size_to_display (double size, const char *unit)
{
  int decimals = size > 0 ? (int) CLAMP (3 - floor (log10 (size)), 0, 15) : 0;

  while (decimals > 0 && fmod (round (size * pow (10, decimals)), 10) == 0)
    decimals--;

  g_autofree char *number = decimals > 0 ? gs_coordinate_to_display (size, decimals)
                                         : gs_count_to_display ((GsWide) round (size));

  return g_strconcat (number, unit != NULL ? " " : NULL, unit, NULL);
}
