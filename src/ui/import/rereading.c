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

static void
read_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  GsMapSource *source = data;
  GError *error = NULL;

  source->cancellable = cancellable;

  GsOpenedMap *opened = gs_map_read (source, &error);

  if (opened != NULL)
    g_task_return_pointer (task, opened, (GDestroyNotify) gs_opened_map_free);
  else
    g_task_return_error (task, error);
}

void
gs_reread (const GsMapSource *source, GCancellable *cancellable, GAsyncReadyCallback callback,
           gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, gs_map_source_copy (source), (GDestroyNotify) gs_map_source_free);
  g_task_run_in_thread (task, read_in_thread);
}

GsOpenedMap *
gs_reread_finish (GAsyncResult *result, const GsMapSource **source, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL) && source != NULL, NULL);

  *source = g_task_get_task_data (G_TASK (result));
  return g_task_propagate_pointer (G_TASK (result), error);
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
