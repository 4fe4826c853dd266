#include "ui/coordinates/point-text.h"

#include "io/export/number-format.h"

#include <langinfo.h>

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
