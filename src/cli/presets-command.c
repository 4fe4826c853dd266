#include "cli/command.h"
#include "cli/report.h"
#include "io/native/presets.h"

gboolean
gs_presets_command (GsCommandLine *line, GError **error)
{
  if (!gs_command_parse (line, NULL, error))
    return FALSE;

  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) presets = gs_presets_load (problems);
  GsReport report = gs_report_begin (NULL, FALSE);

  gs_command_warn (problems);
  for (guint i = 0; i < presets->len; i++)
    {
      const GsPreset *preset = g_ptr_array_index (presets, i);

      gs_report_line (&report, "%-14s %s: %s", preset->id, preset->name, preset->description);
    }
  return gs_report_end (&report, error);
}
