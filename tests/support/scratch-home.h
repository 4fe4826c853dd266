/* Keeps tests out of the user's own folders. G_TEST_OPTION_ISOLATE_DIRS would too, but leaks. */
#pragma once

#include <glib.h>

/* Points the XDG @variable at a new folder, and returns its path. Call it before all else. */
char *gs_scratch_home_new (const char *variable);

/* Runs the tests, which must leave gridstep/@subfolder empty, and removes the folders. */
int gs_scratch_home_run_tests (const char *home, const char *subfolder);
