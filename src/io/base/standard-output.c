#include "config.h"

#include "io/base/standard-output.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>

static void
check_standard_output (void)
{
  if (fflush (stdout) == 0 && !ferror (stdout))
    return;
  g_printerr ("%s\n", _ ("Could not write to standard output"));
  _Exit (EXIT_FAILURE);
}

void
gs_watch_standard_output (void)
{
  if (atexit (check_standard_output) != 0)
    g_return_if_reached ();
}
