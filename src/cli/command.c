#include "config.h"

#include "cli/command.h"

#include "cli/commands.h"
#include "core/base/error.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

#define FLUSH_SIZE 65536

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
gs_command_flush (GString *text, GError **error)
{
  const gboolean is_written =
      fwrite (text->str, 1, text->len, stdout) == text->len && fflush (stdout) == 0;
  const int cause = errno;

  g_string_truncate (text, 0);
  clearerr (stdout); /* The caller reports it. */
  if (!is_written)
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause),
                 _ ("Could not write the result: %s"), g_strerror (cause));
  return is_written;
}

GOptionContext *
gs_command_context_new (const char *command, const GOptionEntry *entries)
{
  GOptionContext *context = g_option_context_new (NULL);

  g_option_context_set_summary (context, gs_commands_get_summary (command));
  g_option_context_add_main_entries (context, entries != NULL ? entries : &(GOptionEntry){ NULL },
                                     GETTEXT_PACKAGE);
  return context;
}

gboolean
gs_command_context_parse (GOptionContext *context, int argc, char **argv, GError **error)
{
  if (!g_option_context_parse (context, &argc, &argv, error))
    return FALSE;
  if (argc == 1)
    return TRUE;

  g_autofree char *stray = g_utf8_make_valid (argv[1], -1);

  return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” belongs to no option"), stray);
}

gboolean
gs_command_parse (int argc, char **argv, const GOptionEntry *entries, GError **error)
{
  g_autoptr (GOptionContext) context = gs_command_context_new (argv[0], entries);

  return gs_command_context_parse (context, argc, argv, error);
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

gboolean
gs_command_stream (GString *text, GError **error)
{
  return text->len <= FLUSH_SIZE || gs_command_flush (text, error);
}
