/* What the commands of gridstep-cli share. */
#pragma once

#include "core/map/map.h"

#include <gio/gio.h>

/* argv[0] is the command's name. The error decides the exit status: 2 for a bad option or value,
 * and 1 for a file, which is any error outside GS_ERROR and G_OPTION_ERROR, or GS_ERROR_FORMAT. */
typedef gboolean GsCommandFunc (int argc, char **argv, GError **error);

GsCommandFunc gs_area_command;
GsCommandFunc gs_convert_command;
GsCommandFunc gs_detect_command;
GsCommandFunc gs_info_command;
GsCommandFunc gs_measure_command;
GsCommandFunc gs_points_command;
GsCommandFunc gs_presets_command;
GsCommandFunc gs_reach_command;
GsCommandFunc gs_render_command;
GsCommandFunc gs_sight_command;
GsCommandFunc gs_table_command;
GsCommandFunc gs_territory_command;

/* Parses the arguments with @entries, and refuses any that are left over. */
gboolean gs_command_parse (int argc, char **argv, const GOptionEntry *entries, GError **error);

/* Its two halves, for a caller that adds entries in between. */
GOptionContext *gs_command_context_new (const char *command, const GOptionEntry *entries);
gboolean gs_command_context_parse (GOptionContext *context, int argc, char **argv, GError **error);

/* Print a warning, and an array of strings as warnings. */
void gs_command_warnf (const char *format, ...) G_GNUC_PRINTF (1, 2);
void gs_command_warn (const GPtrArray *messages);

/* Puts "--key: " before the message, and returns FALSE. */
gboolean gs_command_blame (GError **error, const char *key);

/* Fails with @message about --@key. */
gboolean gs_command_refuse (GError **error, const char *key, const char *message);

/* Writes @text to standard output as UTF-8 and empties it. */
gboolean gs_command_flush (GString *text, GError **error);

/* The same, but only once it has grown long. */
gboolean gs_command_stream (GString *text, GError **error);
