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

/* Where the user's preset of that name is kept, if there is one or not. */
GFile *gs_pattern_preset_choose_file (const char *name);

gboolean gs_pattern_preset_save (GFile *file, const GsPointGrid *pattern, GError **error);
