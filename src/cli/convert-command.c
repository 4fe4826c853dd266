#include "config.h"

#include "cli/command.h"

#include "cli/map-arguments.h"
#include "core/error.h"
#include "io/store/map-file.h"

#include <glib/gi18n.h>

/* The same for every name of a file, links included. NULL if there is no such file. */
static char *
identify (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info == NULL)
    return NULL;
  return g_file_info_get_attribute_as_string (info, G_FILE_ATTRIBUTE_ID_FILE);
}

static gboolean
is_same_file (GFile *one, GFile *other)
{
  g_autofree char *one_id = identify (one);
  g_autofree char *other_id = identify (other);

  return one_id != NULL && g_strcmp0 (one_id, other_id) == 0;
}

gboolean
gs_convert_command (int argc, char **argv, GError **error)
{
  g_autofree char *output = NULL;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("The map to write: .gridstep, .tmx, .csv or .tsv"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GsMapArguments) arguments = { 0 };
  GsMapFormat format = GS_MAP_FORMAT_GRIDSTEP;

  if (!gs_command_parse_map (argc, argv, entries, &arguments, error))
    return FALSE;
  if (output == NULL)
    return gs_fail (error, GS_ERROR_VALUE, _ ("A file to write is needed"))
           || gs_command_blame (error, "output");

  g_autoptr (GFile) file = g_file_new_for_commandline_arg (output);

  if (!gs_map_format_for_file (file, &format, error))
    return gs_command_blame (error, "output");

  /* An import keeps only part of a file: its layers and tilesets would be lost for good. */
  if (format != GS_MAP_FORMAT_GRIDSTEP && arguments.file != NULL
      && is_same_file (arguments.file, file))
    return gs_fail (error, GS_ERROR_VALUE,
                    _ ("An imported file is never overwritten: choose another name"))
           || gs_command_blame (error, "output");
  if (!gs_map_save (arguments.map, file, NULL, error))
    return FALSE;

  const char *loss = gs_map_describe_loss (arguments.map, format);

  if (loss != NULL)
    g_printerr ("%s\n", loss);
  return TRUE;
}
