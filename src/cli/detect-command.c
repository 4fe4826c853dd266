#include "config.h"

#include "cli/command.h"

#include "cli/report.h"
#include "core/map/option.h"
#include "io/base/pixels.h"
#include "io/base/safe-file.h"
#include "paint/picture/find-grid.h"

#include <glib/gi18n.h>
#include <math.h>

static void
report_point (GsReport *report, const char *key, GsPoint point)
{
  gs_report_open (report, key, '[');
  gs_report_number (report, NULL, "%.4f", point.x);
  gs_report_number (report, NULL, "%.4f", point.y);
  gs_report_close (report, ']');
}

static void
report_nothing (GsReport *report)
{
  gs_report_literal (report, "grid", NULL);
  gs_report_flag (report, "sure", FALSE);
  gs_report_literal (report, "centre", NULL);
  gs_report_literal (report, "steps", NULL);
  gs_report_line (report, "%s", _ ("No grid was found in the picture"));
}

static void
report_lattice (GsReport *report, const GsLattice *lattice, gboolean is_sure)
{
  const GsChoice *grid = &gs_settings_find (gs_scenario_settings, "grid")->choices[lattice->grid];

  gs_report_string (report, "grid", grid->word);
  gs_report_flag (report, "sure", is_sure);
  report_point (report, "centre", lattice->centre);
  gs_report_open (report, "steps", '[');
  report_point (report, NULL, lattice->steps[0]);
  report_point (report, NULL, lattice->steps[1]);
  gs_report_close (report, ']');
  gs_report_line (report,
                  is_sure
                      /* Translators: the first is a kind of grid, such as "Squares". */
                      ? _ ("%s, %.1f pixels from centre to centre")
                      : _ ("Only a guess: %s, %.1f pixels from centre to centre"),
                  _ (grid->title), hypot (lattice->steps[0].x, lattice->steps[0].y));
}

gboolean
gs_detect_command (GsCommandLine *line, GError **error)
{
  GStrv names = NULL;
  gboolean wants_json = FALSE;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &wants_json, N_ ("Answer in JSON") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &names, NULL, N_ ("PICTURE") },
    G_OPTION_ENTRY_NULL,
  };

  if (!gs_command_parse (line, entries, error))
    return FALSE;
  if (names == NULL || g_strv_length (names) != 1)
    return gs_fail (error, GS_ERROR_VALUE, _ ("Name one picture"));

  g_autoptr (GFile) file = g_file_new_for_commandline_arg (names[0]);
  g_autoptr (GBytes) bytes = gs_file_read (file, NULL, error);
  GsPicture picture;

  if (bytes == NULL || !gs_picture_read (bytes, &picture, NULL, error))
    return FALSE;

  g_autoptr (GBytes) stored = picture.file;
  GsLattice lattice;
  const GsDetected detected = gs_picture_find_grid (stored, NULL, &lattice, error);

  if (*error != NULL)
    return FALSE;

  GsReport report = gs_report_begin (NULL, wants_json);

  if (detected == GS_DETECTED_NOTHING)
    report_nothing (&report);
  else
    report_lattice (&report, &lattice, detected == GS_DETECTED_SURE);
  return gs_report_end (&report, error);
}
