#include "cli/command.h"
#include "io/native/presets.h"

gboolean
gs_presets_command (int argc, char **argv, GError **error)
{
  if (!gs_command_parse (argc, argv, NULL, error))
    return FALSE;

  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) presets = gs_presets_load (problems);
  g_autoptr (GString) text = g_string_new (NULL);

  gs_command_warn (problems);
  for (guint i = 0; i < presets->len; i++)
    {
      const GsPreset *preset = g_ptr_array_index (presets, i);

      g_string_append_printf (text, "%-14s %s: %s\n", preset->id, preset->name,
                              preset->description);
    }
  return gs_command_flush (text, error);
}
