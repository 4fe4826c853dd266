#include "config.h"

#include "cli/command.h"

#include "core/base/error.h"
#include "core/map/option.h"
#include "io/base/pixels.h"
#include "io/base/safe-file.h"
#include "paint/picture/find-grid.h"

#include <glib/gi18n.h>
#include <math.h>

static void
append_point (GString *json, GsPoint point)
{
  char x[G_ASCII_DTOSTR_BUF_SIZE], y[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (json, "[%s, %s]", g_ascii_formatd (x, sizeof x, "%.4f", point.x),
                          g_ascii_formatd (y, sizeof y, "%.4f", point.y));
}

static const GsChoice *
get_grid (const GsLattice *lattice)
{
  return &gs_settings_find (gs_scenario_settings, "grid")->choices[lattice->grid];
}

static void
write_json (GString *json, GsDetected detected, const GsLattice *lattice)
{
  if (detected == GS_DETECTED_NOTHING)
    {
      g_string_append (json,
                       "{\"grid\": null, \"sure\": false, \"centre\": null, \"steps\": null}\n");
      return;
    }
  g_string_append_printf (json,
                          "{\"grid\": \"%s\", \"sure\": %s, \"centre\": ", get_grid (lattice)->word,
                          detected == GS_DETECTED_SURE ? "true" : "false");
  append_point (json, lattice->centre);
  append_point (g_string_append (json, ", \"steps\": ["), lattice->steps[0]);
  append_point (g_string_append (json, ", "), lattice->steps[1]);
  g_string_append (json, "]}\n");
}

static void
write_text (GString *text, GsDetected detected, const GsLattice *lattice)
{
  if (detected == GS_DETECTED_NOTHING)
    g_string_append (text, _ ("No grid was found in the picture"));
  else
    g_string_append_printf (text,
                            detected == GS_DETECTED_SURE
                                /* Translators: the first is a kind of grid, such as "Squares". */
                                ? _ ("%s, %.1f pixels from centre to centre")
                                : _ ("Only a guess: %s, %.1f pixels from centre to centre"),
                            _ (get_grid (lattice)->title),
                            hypot (lattice->steps[0].x, lattice->steps[0].y));
  g_string_append_c (text, '\n');
}

gboolean
gs_detect_command (int argc, char **argv, GError **error)
{
  g_auto (GStrv) names = NULL;
  gboolean wants_json = FALSE;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &wants_json, N_ ("Answer in JSON") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &names, NULL, N_ ("PICTURE") },
    G_OPTION_ENTRY_NULL,
  };

  if (!gs_command_parse (argc, argv, entries, error))
    return FALSE;
  if (names == NULL || g_strv_length (names) != 1)
    return gs_fail (error, GS_ERROR_VALUE, _ ("Name one picture"));

  g_autoptr (GFile) file = g_file_new_for_commandline_arg (names[0]);
  g_autoptr (GBytes) bytes = gs_file_read (file, NULL, error);
  GsPicture picture;

  if (bytes == NULL || !gs_picture_read (bytes, &picture, NULL, error))
    return FALSE;

  g_autoptr (GBytes) stored = picture.file;
  g_autoptr (GString) text = g_string_new (NULL);
  GsLattice lattice;
  const GsDetected detected = gs_picture_find_grid (stored, NULL, &lattice, error);

  if (*error != NULL)
    return FALSE;
  (wants_json ? write_json : write_text) (text, detected, &lattice);
  return gs_command_flush (text, error);
}
