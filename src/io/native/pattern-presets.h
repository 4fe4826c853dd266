/* Patterns to start from: those that come with Gridstep, and the user's own. */
#pragma once

#include "core/points/point-grid.h"

#include <gio/gio.h>

typedef struct
{
  char *name;  /* ready to show */
  GFile *file; /* NULL for a built-in one */
  GsPointGrid pattern;
} GsPatternPreset;

/* Every GsPatternPreset: the built-in ones, and then the user's by name. A damaged file is skipped,
 * and a message about it is added to @problems, an array of strings. */
GPtrArray *gs_pattern_presets_load (GPtrArray *problems);

/* Refuses a name that the user has given already, so that nothing is replaced. */
gboolean gs_pattern_preset_save (const char *name, const GsPointGrid *pattern, GError **error);
