/* What the commands of gridstep-cli share. */
#pragma once

#include "core/base/error.h"

/* The arguments of one command, from its name on. */
typedef struct
{
  int argc;
  char **argv;
  GOptionContext *context;
  GArray *entries; /* GOptionEntry: those that are still to go into the context */
  GPtrArray *kept; /* freed when the command has run */
} GsCommandLine;

/* The error decides the exit status: 2 for a bad option or value,
 * and 1 for a file, which is any error outside GS_ERROR and G_OPTION_ERROR, or GS_ERROR_FORMAT. */
typedef gboolean GsCommandFunc (GsCommandLine *line, GError **error);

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

/* Has g_free() called on @memory when the command has run, and returns it. */
gpointer gs_command_keep (GsCommandLine *line, gpointer memory);

/* Copies @entries, which may be NULL. The text that is given for them is kept with @line. */
void gs_command_add_entries (GsCommandLine *line, const GOptionEntry *entries);

/* Adds @entries, parses the arguments, and refuses any that are left over. */
gboolean gs_command_parse (GsCommandLine *line, const GOptionEntry *entries, GError **error);

/* Print a warning, and an array of strings as warnings. */
void gs_command_warnf (const char *format, ...) G_GNUC_PRINTF (1, 2);
void gs_command_warn (const GPtrArray *messages);

/* Puts "--key: " before the message, and returns FALSE. */
gboolean gs_command_blame (GError **error, const char *key);

/* Fails with @message about --@key. */
gboolean gs_command_refuse (GError **error, const char *key, const char *message);

/* A GsSinkFunc that writes to standard output, whatever the locale's encoding. */
gboolean gs_command_print (const char *bytes, gsize count, gpointer user_data, GError **error);

/* A GsProgressFunc that draws a line on standard error, if that is a terminal; and its wiping. */
void gs_command_show_progress (double fraction, gpointer user_data);
void gs_command_clear_progress (void);
