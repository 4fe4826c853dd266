#include "scratch-home.h"

#include <glib/gstdio.h>

char *
gs_scratch_home_new (const char *variable)
{
  char *home = g_dir_make_tmp ("gridstep-XXXXXX", NULL);

  g_setenv (variable, home, TRUE);
  return home;
}

int
gs_scratch_home_run_tests (const char *home, const char *subfolder)
{
  g_autofree char *outer = g_build_filename (home, "gridstep", NULL);
  g_autofree char *inner = g_build_filename (outer, subfolder, NULL);
  const int status = g_test_run ();

  g_rmdir (inner);
  g_rmdir (outer);
  return status != 0 || g_rmdir (home) != 0;
}
