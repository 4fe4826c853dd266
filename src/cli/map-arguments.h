/* The options that all map commands take. */
#pragma once

#include "core/map.h"

#include <gio/gio.h>

typedef struct
{
  GsMap *map;
  GFile *file; /* of --map, or NULL */
  gboolean wants_json;
} GsMapArguments;

/* gs_command_parse(), with --preset, --map, every GsOption, --from, --to,
 * --via and --json. Prints the file's warnings. */
gboolean gs_command_parse_map (int argc, char **argv, const GOptionEntry *entries,
                               GsMapArguments *arguments, GError **error);
void gs_map_arguments_clear (GsMapArguments *arguments);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsMapArguments, gs_map_arguments_clear)
