/* What the commands of gridstep-cli share. */
#pragma once

#include "core/map.h"

#include <gio/gio.h>

/* argv[0] is the command's name. The error decides the exit status: 2 for a bad option or value,
 * and 1 for a file, which is any error outside GS_ERROR and G_OPTION_ERROR, or GS_ERROR_FORMAT. */
typedef gboolean GsCommandFunc (int argc, char **argv, GError **error);

GsCommandFunc gs_area_command;
GsCommandFunc gs_convert_command;
GsCommandFunc gs_info_command;
GsCommandFunc gs_measure_command;
GsCommandFunc gs_points_command;
GsCommandFunc gs_presets_command;
GsCommandFunc gs_reach_command;
GsCommandFunc gs_render_command;
GsCommandFunc gs_sight_command;

/* Parses the arguments with @entries, and refuses any that are left over. */
gboolean gs_command_parse (int argc, char **argv, const GOptionEntry *entries, GError **error);

typedef struct
{
  GsMap *map;
  GFile *file; /* of --map, or NULL */
  gboolean wants_json;
} GsMapArguments;

/* The same with the options of all map commands: --preset, --map, every GsOption, --from, --to,
 * --via and --json. Prints the file's warnings. */
gboolean gs_command_parse_map (int argc, char **argv, const GOptionEntry *entries,
                               GsMapArguments *arguments, GError **error);
void gs_map_arguments_clear (GsMapArguments *arguments);

/* Prints an array of strings as warnings. */
void gs_command_warn (const GPtrArray *messages);

/* Puts "--key: " before the message, and returns FALSE. */
gboolean gs_command_blame (GError **error, const char *key);

/* Append one JSON value. */
void gs_json_append_string (GString *json, const char *text);
void gs_json_append_amount (GString *json, GsAmount amount);
void gs_json_append_cell (GString *json, const GsMap *map, GsCell cell);
void gs_json_append_cells (GString *json, const GsMap *map, const GArray *cells);

/* Writes @text to standard output as UTF-8 and empties it, so that long results can stream. */
gboolean gs_command_flush (GString *text, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsMapArguments, gs_map_arguments_clear)
