#include "config.h"

#include "cli/map-arguments.h"
#include "io/map-file.h"

#include <glib/gi18n.h>

gboolean
gs_convert_command (GsCommandLine *line, GError **error)
{
  const char *output = NULL;
  gboolean wants_sheet = FALSE;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("The map to write: .gridstep, .tmx, .csv or .tsv"), N_ ("FILE") },
    { "tile-sheet", 0, 0, G_OPTION_ARG_NONE, &wants_sheet,
      N_ ("Put the pictures of a .tmx map’s tiles in NAME-tiles.png beside it") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GsMapArguments) arguments = { 0 };
  GsMapFormat format = GS_MAP_FORMAT_GRIDSTEP;

  if (!gs_command_parse_map (line, entries, &arguments, error))
    return FALSE;
  if (output == NULL)
    return gs_command_refuse (error, "output", _ ("A file to write is needed"));

  g_autoptr (GFile) file = g_file_new_for_commandline_arg (output);
  g_autoptr (GFile) sheet = wants_sheet ? gs_map_get_tile_sheet (file) : NULL;

  if (!gs_map_format_for_file (file, &format, error))
    return gs_command_blame (error, "output");
  if (!gs_map_arguments_check_output (&arguments, file, format == GS_MAP_FORMAT_GRIDSTEP, error))
    return FALSE;
  if (wants_sheet && format != GS_MAP_FORMAT_TILED)
    return gs_command_refuse (error, "tile-sheet", _ ("Only a .tmx map has tiles"));
  if (wants_sheet && !gs_map_arguments_check_output (&arguments, sheet, FALSE, error))
    return FALSE;
  if (!(wants_sheet ? gs_map_save_with_tile_sheet : gs_map_save) (arguments.scenario, file, NULL,
                                                                  error))
    return FALSE;

  const char *loss = gs_map_describe_loss (arguments.scenario->map, format);

  if (loss != NULL)
    g_printerr ("%s\n", loss);
  return TRUE;
}
