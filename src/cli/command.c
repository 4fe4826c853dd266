#include "config.h"

#include "cli/command.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#define PROGRESS_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)
#define PROGRESS_BAR "##############################"
#define PROGRESS_LINE_WIDTH 64

/* When the progress line may next be drawn; 0 while there is none on the screen. */
static gint64 next_progress_time;

gboolean
gs_command_blame (GError **error, const char *key)
{
  g_prefix_error (error, "--%s: ", key);
  return FALSE;
}

gboolean
gs_command_refuse (GError **error, const char *key, const char *message)
{
  gs_fail (error, GS_ERROR_VALUE, "%s", message);
  return gs_command_blame (error, key);
}

gboolean
gs_command_print (const char *bytes, gsize count, gpointer user_data, GError **error)
{
  const gboolean is_written = fwrite (bytes, 1, count, stdout) == count && fflush (stdout) == 0;
  const int cause = errno;

  clearerr (stdout); /* The caller reports it. */
  if (!is_written)
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause),
                 _ ("Could not write the result: %s"), g_strerror (cause));
  return is_written;
}

gpointer
gs_command_keep (GsCommandLine *line, gpointer memory)
{
  g_ptr_array_add (line->kept, memory);
  return memory;
}

void
gs_command_add_entries (GsCommandLine *line, const GOptionEntry *entries)
{
  for (const GOptionEntry *entry = entries; entry != NULL && entry->long_name != NULL; entry++)
    g_array_append_vals (line->entries, entry, 1);
}

static void
keep_value (GsCommandLine *line, const GOptionEntry *entry)
{
  if (entry->arg == G_OPTION_ARG_NONE)
    return;

  char **value = gs_command_keep (line, *(gpointer *) entry->arg_data);

  if (entry->arg == G_OPTION_ARG_STRING_ARRAY || entry->arg == G_OPTION_ARG_FILENAME_ARRAY)
    for (; value != NULL && *value != NULL; value++)
      gs_command_keep (line, *value);
}

gboolean
gs_command_parse (GsCommandLine *line, const GOptionEntry *entries, GError **error)
{
  gs_command_add_entries (line, entries);

  const GOptionEntry *all = &g_array_index (line->entries, GOptionEntry, 0);

  g_option_context_add_main_entries (line->context, all, GETTEXT_PACKAGE);
  if (!g_option_context_parse (line->context, &line->argc, &line->argv, error))
    return FALSE;
  for (const GOptionEntry *entry = all; entry->long_name != NULL; entry++)
    keep_value (line, entry);
  if (line->argc == 1)
    return TRUE;

  g_autofree char *stray = g_utf8_make_valid (line->argv[1], -1);

  return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” belongs to no option"), stray);
}

void
gs_command_warnf (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *message = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  g_printerr (_ ("gridstep-cli: warning: %s\n"), message);
}

void
gs_command_warn (const GPtrArray *messages)
{
  for (guint i = 0; i < messages->len; i++)
    gs_command_warnf ("%s", (const char *) g_ptr_array_index (messages, i));
}

void
gs_command_show_progress (double fraction, gpointer user_data)
{
  const int width = (int) sizeof PROGRESS_BAR - 1;

  if (g_get_monotonic_time () < next_progress_time || !isatty (STDERR_FILENO))
    return;

  /* Translators: a percentage, beside a progress bar on a terminal. */
  g_autofree char *text = g_strdup_printf (_ ("%d%% written"), (int) (fraction * 100));

  g_printerr ("\r[%-*.*s] %s", width, (int) (fraction * width), PROGRESS_BAR, text);
  next_progress_time = g_get_monotonic_time () + PROGRESS_INTERVAL;
}

void
gs_command_clear_progress (void)
{
  if (next_progress_time != 0)
    g_printerr ("\r%*s\r", PROGRESS_LINE_WIDTH, "");
  next_progress_time = 0;
}
