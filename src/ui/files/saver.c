#include "config.h"

#include "ui/files/saver.h"

#include "core/map/adopt.h"
#include "core/points/point-input.h"
#include "io/base/safe-file.h"
#include "io/native/presets.h"
#include "ui/files/file-dialogs.h"
#include "ui/files/recent-files.h"
#include "ui/forms/refusal.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

/* A request to save, which holds a reference to the window. */
typedef struct
{
  gboolean asks_where;
  gboolean may_replace; /* whatever is there now */
  guint generation;
  GTask *settling; /* of gs_saver_settle_changes(), if that waits for this; or NULL */
} Save;

typedef struct
{
  GFile *file;
  GsScenario *scenario;
  gboolean may_replace;
  char *stamp; /* expected before the write, and then found after it */
} Write;

static void begin_save (GsFiles *self);
static void ask_about_changes (GTask *settling);

char *
gs_file_query_stamp (GFile *file)
{
  g_return_val_if_fail (G_IS_FILE (file), NULL);

  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                         G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info == NULL)
    return NULL;

  const char *tag = g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE);

  return g_strdup_printf ("%s %" G_GUINT64_FORMAT, tag != NULL ? tag : "",
                          g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE));
}

/* FALSE once the window has closed or holds another map. */
static gboolean
is_still_wanted (GsFiles *self)
{
  const Save *save = g_queue_peek_head (&self->saves);

  return gs_files_is_open (self) && save->generation == self->generation;
}

static void
end_save (GsFiles *self, gboolean is_saved)
{
  g_autofree Save *save = g_queue_pop_head (&self->saves);
  g_autoptr (GTask) settling = save->settling;

  if (!g_queue_is_empty (&self->saves))
    begin_save (self);

  /* More may have been painted while a large map was being written. */
  if (settling != NULL && is_saved)
    ask_about_changes (settling);
  else if (settling != NULL)
    g_task_return_boolean (settling, FALSE);
  g_object_unref (self->window);
}

static void
write_clear (gpointer data)
{
  const Write *write = data;

  g_object_unref (write->file);
  gs_scenario_free (write->scenario);
  g_free (write->stamp);
}

static void
write_map (gpointer data, GCancellable *cancellable, GError **error)
{
  Write *write = data;
  g_autofree char *stamp = gs_file_query_stamp (write->file);
  g_autofree char *name = gs_file_get_name (write->file);

  if (!write->may_replace && stamp != NULL && g_strcmp0 (stamp, write->stamp) != 0)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                 _ ("“%s” was changed by something else after it was opened here. "
                    "Replacing it loses those changes."),
                 name);
  else if (gs_map_save_native (write->scenario, write->file, NULL, error))
    {
      g_free (write->stamp);
      write->stamp = gs_file_query_stamp (write->file);
    }
}

static void
on_trouble_answered (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GsFiles *self = user_data;
  Save *save = g_queue_peek_head (&self->saves);
  const char *answer = gs_ask_finish (result);

  save->asks_where = g_str_equal (answer, "elsewhere");
  save->may_replace = g_str_equal (answer, "replace");
  if (save->asks_where || save->may_replace)
    begin_save (self);
  else
    end_save (self, FALSE);
}

static void
ask_about_trouble (GsFiles *self, const GError *error)
{
  const gboolean is_conflict = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  const GsResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "elsewhere", _ ("Save _As…") },
    { is_conflict ? "replace" : NULL, _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };

  gs_ask (self->window, is_conflict ? _ ("File Changed on Disk") : _ ("Could Not Save the Map"),
          error->message, NULL, responses, on_trouble_answered, self);
}

static void
record_save (GsFiles *self, const Write *write)
{
  g_autofree char *title = gs_file_to_title (write->file);
  g_autofree char *name = gs_file_get_name (write->file);
  g_autofree char *news = g_strdup_printf (_ ("Saved “%s”"), name);

  gs_files_set_stamp (self, write->stamp);
  gs_document_set_saved (self->document, write->scenario, write->file, title);
  gs_recent_files_add (write->file);
  gs_show_toast (self->window, news);
}

static void
on_written (gpointer owner, gpointer write, const GError *error)
{
  GsFiles *self = owner;

  if (error != NULL && is_still_wanted (self))
    {
      ask_about_trouble (self, error);
      return;
    }
  if (error != NULL)
    gs_show_write_failure (self->window, _ ("Could Not Save the Map"), error);
  else if (is_still_wanted (self))
    record_save (self, write);
  end_save (self, error == NULL);
}

static void
start_writing (GsFiles *self, GFile *file, gboolean may_replace)
{
  static const GsJobType job = { sizeof (Write), write_map, on_written, write_clear };
  const Write write = { g_object_ref (file),
                        gs_scenario_copy (gs_document_get_committed (self->document)), may_replace,
                        g_strdup (self->stamp) };

  gs_job_run_to_end (&job, &write, self);
}

static void
on_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GsFiles *self = user_data;
  g_autoptr (GFile) file = gs_choose_file_finish (result);

  if (file != NULL && is_still_wanted (self))
    start_writing (self, file, TRUE);
  else
    end_save (self, FALSE);
}

static void
begin_save (GsFiles *self)
{
  const Save *save = g_queue_peek_head (&self->saves);
  const char *problem = gs_document_get_problem (self->document, NULL);
  GFile *file = gs_document_get_file (self->document);
  g_autoptr (GFile) folder = gs_document_dup_folder (self->document);

  if (problem != NULL && is_still_wanted (self))
    gs_show_toast (self->window, problem);
  if (problem != NULL || !is_still_wanted (self) || gs_report_refusal (self->window))
    end_save (self, FALSE);
  else if (save->asks_where || file == NULL)
    gs_choose_map_to_write (self->window, GS_MAP_FORMAT_GRIDSTEP, folder,
                            gs_document_get_title (self->document), on_chosen, self);
  else
    start_writing (self, file, save->may_replace);
}

/* Saves take turns, so that an older map never lands on top of a newer one. Takes @settling. */
static void
queue_save (GsFiles *self, gboolean asks_where, GTask *settling)
{
  const Save save = { asks_where, .generation = self->generation, .settling = settling };

  g_object_ref (self->window);
  g_queue_push_tail (&self->saves, g_memdup2 (&save, sizeof save));
  if (g_queue_get_length (&self->saves) == 1)
    begin_save (self);
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  queue_save (self, g_str_equal (g_action_get_name (G_ACTION (action)), "save-as"), NULL);
}

void
gs_saver_start (GsFiles *self)
{
  static const GActionEntry entries[] = { { "save", on_save }, { "save-as", on_save } };

  g_action_map_add_action_entries (G_ACTION_MAP (self->window), entries, G_N_ELEMENTS (entries),
                                   self);
}

/* Choosing a preset is no work, since it can be chosen again. */
static gboolean
follows_its_preset (const GsScenario *scenario)
{
  g_autoptr (GPtrArray) presets = gs_presets_load (NULL);
  const GsPreset *preset = gs_presets_find (presets, scenario->preset, NULL);

  return preset != NULL && gs_scenario_follows_rules (scenario, preset->scenario)
         && gs_map_count_own_entries (scenario->map, preset->scenario->map) == 0
         && gs_scenario_count_own_paces (scenario, preset->scenario) == 0
         && gs_point_grid_is_default (&scenario->pattern);
}

gboolean
gs_saver_has_work (const GsFiles *self)
{
  return gs_document_differs_from_saved (self->document)
         && !(gs_document_is_draft (self->document)
              && follows_its_preset (gs_document_get_committed (self->document)));
}

static void
on_changes_answered (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) settling = user_data;
  const char *answer = gs_ask_finish (result);

  if (g_str_equal (answer, "save"))
    queue_save (g_task_get_task_data (settling), FALSE, g_object_ref (settling));
  else
    g_task_return_boolean (settling, g_str_equal (answer, "discard"));
}

static void
ask_about_changes (GTask *settling)
{
  const GsResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  const GsFiles *self = g_task_get_task_data (settling);
  const char *title = gs_document_get_title (self->document);
  g_autofree char *body =
      title != NULL
          ? g_strdup_printf (_ ("Changes to “%s” will be lost unless you save them."), title)
          : g_strdup (
              gs_document_is_draft (self->document)
                  ? _ ("The rules, terrains and pattern that you set up will be lost unless "
                       "you save them.")
                  : _ ("This map will be lost unless you save it."));

  if (gs_files_is_open (self) && gs_saver_has_work (self))
    gs_ask (self->window, _ ("Save Changes?"), body, NULL, responses, on_changes_answered,
            g_object_ref (settling));
  else
    g_task_return_boolean (settling, TRUE);
}

void
gs_saver_settle_changes (GsFiles *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) settling = g_task_new (self->window, NULL, callback, user_data);

  g_task_set_task_data (settling, self, NULL);
  ask_about_changes (settling);
}

GsFiles *
gs_saver_settle_changes_finish (GAsyncResult *result)
{
  g_return_val_if_fail (G_IS_TASK (result), NULL);

  GsFiles *self = g_task_get_task_data (G_TASK (result));

  return g_task_propagate_boolean (G_TASK (result), NULL) && gs_files_is_open (self) ? self : NULL;
}
