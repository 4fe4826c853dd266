#include "ui/import/rereading.h"

#include "io/map-file.h"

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
