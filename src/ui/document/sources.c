#include "ui/document/sources.h"

#include "io/base/safe-file.h"
#include "io/native/presets.h"

#define DATA_KEY "sources"

static void
forget (GPtrArray *sources)
{
  g_ptr_array_set_size (sources, 0);
}

static GPtrArray *
get_sources (GsDocument *self)
{
  GPtrArray *sources = g_object_get_data (G_OBJECT (self), DATA_KEY);

  if (sources == NULL)
    {
      sources = g_ptr_array_new_with_free_func (g_object_unref);
      g_object_set_data_full (G_OBJECT (self), DATA_KEY, sources,
                              (GDestroyNotify) g_ptr_array_unref);
      g_signal_connect_swapped (self, "replaced", G_CALLBACK (forget), sources);
    }
  return sources;
}

void
gs_document_add_source (GsDocument *self, GFile *file)
{
  g_return_if_fail (GS_IS_DOCUMENT (self) && G_IS_FILE (file));

  g_ptr_array_add (get_sources (self), g_object_ref (file));
}

GStrv
gs_document_list_source_uris (GsDocument *self)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (self), NULL);

  const GPtrArray *sources = get_sources (self);
  GStrv uris = g_new0 (char *, sources->len + 1);

  for (guint i = 0; i < sources->len; i++)
    uris[i] = g_file_get_uri (sources->pdata[i]);
  return uris;
}

GFile *
gs_document_dup_folder (GsDocument *self)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (self), NULL);

  const GPtrArray *sources = get_sources (self);

  if (gs_document_get_file (self) != NULL)
    return g_file_get_parent (gs_document_get_file (self));
  return sources->len > 0 ? g_file_get_parent (sources->pdata[0]) : NULL;
}

gboolean
gs_document_check_output (GsDocument *self, GFile *output, gboolean saves_map, GError **error)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (self) && G_IS_FILE (output), FALSE);

  g_autoptr (GFile) preset = gs_preset_get_file (gs_document_get_scenario (self)->preset);

  return gs_file_check_not_among (output, get_sources (self), error)
         && gs_file_check_not_input (output, preset, error)
         && (saves_map || gs_file_check_not_input (output, gs_document_get_file (self), error));
}
