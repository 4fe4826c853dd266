/* Kinds of file that Gridstep does not read, and that a lenient reader might take for its own. */
#pragma once

#include <glib.h>

/* Refuses such a @file, and says how its map can be brought in. @text is its text, or NULL. Any
 * JSON or XML counts as one, so the caller must have ruled out the kinds that are read. */
gboolean gs_check_not_foreign (GBytes *file, const char *text, GError **error);
