/* One function for each parser. It takes any bytes, and aborts if what is read from them is wrong.
 *
 * corpus/NAME holds small seeds, and every input that ever found a fault.
 */
#pragma once

#include <glib.h>

typedef struct
{
  const char *name;
  gboolean (*read) (GBytes *input); /* returns whether the input was accepted */
} GsFuzzTarget;

/* Ended by a NULL name. */
const GsFuzzTarget *gs_fuzz_list_targets (void);
