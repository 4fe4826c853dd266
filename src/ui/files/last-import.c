#include "ui/files/last-import.h"

#include "io/map-file.h"
#include "ui/document/sources.h"
#include "ui/widgets/memory.h"

#include <glib/gstdio.h>

#define KEY "last-import"
#define PRIVATE_FOLDER_MODE 0700

typedef struct
{
  GsScenario *scenario;
  GFile *file;
} Copy;

/* With a NULL @name, of the folder. */
static char *
build_path (const char *name)
{
  return g_build_filename (g_get_user_state_dir (), "gridstep", "imports", name, NULL);
}

static void
copy_free (gpointer data)
{
  Copy *copy = data;

  gs_scenario_free (copy->scenario);
  g_object_unref (copy->file);
  g_free (copy);
}

/* A failure loses nothing, as the original is still there and among the recent files. */
static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Copy *copy = data;
  g_autofree char *folder = build_path (NULL);

  g_mkdir_with_parents (folder, PRIVATE_FOLDER_MODE);
  g_task_return_boolean (task, gs_map_save_native (copy->scenario, copy->file, NULL, NULL));
}

static void
on_written (GObject *application, GAsyncResult *result, gpointer user_data)
{
  g_application_release (G_APPLICATION (application));
}

char *
gs_last_import_keep (GsDocument *document)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (document), NULL);

  char *name = g_uuid_string_random ();
  g_autofree char *path = build_path (name);
  g_autoptr (GTask) task = g_task_new (g_application_get_default (), NULL, on_written, NULL);
  const Copy copy = { gs_scenario_copy (gs_document_get_scenario (document)),
                      g_file_new_for_path (path) };

  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, g_memdup2 (&copy, sizeof copy), copy_free);
  g_task_run_in_thread (task, write_in_thread);
  return name;
}

void
gs_last_import_store (const char *name, GsDocument *document)
{
  g_return_if_fail (GS_IS_DOCUMENT (document));

  const char *title = gs_document_get_title (document);
  g_auto (GStrv) sources = gs_document_list_source_uris (document);

  if (name != NULL)
    g_settings_set (gs_get_settings (), KEY, "(ss^as)", name, title != NULL ? title : "", sources);
  else
    g_settings_reset (gs_get_settings (), KEY);
}

static char *
recall_name (void)
{
  char *name = NULL;

  g_settings_get (gs_get_settings (), KEY, "(ssas)", &name, NULL, NULL);
  return name;
}

GFile *
gs_last_import_find (void)
{
  g_autofree char *name = recall_name ();
  g_autofree char *path = build_path (name);

  return g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_file_new_for_path (path) : NULL;
}

void
gs_last_import_restore (GsDocument *document)
{
  g_return_if_fail (GS_IS_DOCUMENT (document));

  g_autofree char *title = NULL;
  g_auto (GStrv) sources = NULL;

  g_settings_get (gs_get_settings (), KEY, "(ss^as)", NULL, &title, &sources);
  gs_document_set_saved (document, gs_document_get_scenario (document), NULL,
                         *title != '\0' ? title : NULL);
  for (gsize i = 0; sources[i] != NULL; i++)
    {
      g_autoptr (GFile) source = g_file_new_for_uri (sources[i]);

      gs_document_add_source (document, source);
    }
}

void
gs_last_import_discard (const char *name)
{
  g_autofree char *path = build_path (name);

  g_unlink (path);
}

void
gs_last_import_discard_others (void)
{
  g_autofree char *folder = build_path (NULL);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  g_autofree char *noted = recall_name ();
  const char *name = NULL;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    if (!g_str_equal (name, noted))
      gs_last_import_discard (name);
}
