#include "config.h"

#include "ui/import/rereading.h"

#include "io/map-file.h"

#include <glib/gi18n.h>

const GsChoice gs_encoding_choices[] = {
  { "UTF-8", N_ ("Unicode (UTF-8)") },
  { "Windows-1252", N_ ("Western (Windows)") },
  { "ISO-8859-1", N_ ("Western (ISO)") },
  { "Macintosh", N_ ("Western (Mac)") },
  { "IBM850", N_ ("Western (DOS)") },
  { "Windows-1250", N_ ("Central European") },
  { "Windows-1251", N_ ("Cyrillic (Windows)") },
  { "KOI8-R", N_ ("Cyrillic (KOI8-R)") },
  { "Windows-1253", N_ ("Greek") },
  { "Windows-1254", N_ ("Turkish") },
  { "Windows-1255", N_ ("Hebrew") },
  { "Windows-1256", N_ ("Arabic") },
  { "Windows-1257", N_ ("Baltic") },
  { "Windows-1258", N_ ("Vietnamese") },
  { "Windows-874", N_ ("Thai") },
  { "CP932", N_ ("Japanese") },
  { "GB18030", N_ ("Simplified Chinese") },
  { "Big5", N_ ("Traditional Chinese") },
  { "CP949", N_ ("Korean") },
  { NULL },
};

GsMapSource *
gs_map_source_copy (const GsMapSource *source)
{
  g_return_val_if_fail (source != NULL, NULL);

  GsMapSource *copy = g_memdup2 (source, sizeof *source);

  copy->bytes = g_bytes_ref (source->bytes);
  copy->file = source->file != NULL ? g_object_ref (source->file) : NULL;
  copy->base = gs_scenario_copy (source->base);
  copy->cancellable = NULL;
  return copy;
}

void
gs_map_source_free (GsMapSource *source)
{
  g_bytes_unref (source->bytes);
  g_clear_object (&source->file);
  gs_scenario_free ((gpointer) source->base);
  g_free (source);
}

void
gs_rereading_run (gpointer data, GCancellable *cancellable, GError **error)
{
  GsRereading *self = data;
  GsMapSource source = *self->source;

  source.cancellable = cancellable;
  self->opened = gs_map_read (&source, error);
}

void
gs_rereading_clear (gpointer data)
{
  GsRereading *self = data;

  g_clear_pointer (&self->source, gs_map_source_free);
  g_clear_pointer (&self->opened, gs_opened_map_free);
}

gboolean
gs_carry_corrections (const GsPalette *as_read, const GsPalette *corrected, GsPalette *fresh,
                      gboolean goes_by_position)
{
  gboolean has_carried_all = TRUE;

  goes_by_position &= gs_palette_count (fresh) == gs_palette_count (as_read);
  for (guint16 id = 1; id <= gs_palette_count (as_read); id++)
    {
      const GsTerrain *before = gs_palette_get (as_read, id);
      GsTerrain entry = *gs_palette_get (corrected, id);
      const gboolean is_renamed = !g_str_equal (entry.name, before->name);

      if (!is_renamed && entry.colour == before->colour && gs_terrain_same_effect (&entry, before))
        continue;

      const guint16 now = goes_by_position ? id : gs_palette_find_name (fresh, before->name);

      has_carried_all &= now != 0;
      if (now == 0)
        continue;

      g_autofree char *name =
          g_strdup (is_renamed ? entry.name : gs_palette_get (fresh, now)->name);

      entry.name = name;
      gs_palette_set (fresh, now, &entry);
    }
  return has_carried_all;
}
