#include "ui/document/document.h"

#include "core/map-compare.h"
#include "ui/document/history.h"

#define UNDO_BUDGET ((gsize) 128 * 1024 * 1024)

struct _GsDocument
{
  GObject parent_instance;

  GsHistory *history;
  char *gesture; /* of the last commit, while it lasts */
  GsMap *saved;
  GFile *file;
  char *title;
  GHashTable *problems; /* input to message */
};

G_DEFINE_FINAL_TYPE (GsDocument, gs_document, G_TYPE_OBJECT)

static guint changed_signal;
static guint replaced_signal;

static void
emit_changed (GsDocument *self)
{
  g_signal_emit (self, changed_signal, 0);
}

GsDocument *
gs_document_new (const GsMap *map)
{
  GsDocument *self = g_object_new (GS_TYPE_DOCUMENT, NULL);

  gs_document_load (self, map, NULL, NULL);
  return self;
}

const GsMap *
gs_document_get_map (GsDocument *self)
{
  return gs_history_get_current (self->history);
}

void
gs_document_commit (GsDocument *self, const GsMap *map, const char *gesture)
{
  if (gs_map_equal (map, gs_document_get_map (self)))
    return;

  gs_history_record (self->history, map,
                     gesture != NULL && g_strcmp0 (gesture, self->gesture) == 0);
  g_free (self->gesture);
  self->gesture = g_strdup (gesture);
  emit_changed (self);
}

void
gs_document_end_gesture (GsDocument *self)
{
  g_clear_pointer (&self->gesture, g_free);
}

gboolean
gs_document_can_undo (GsDocument *self)
{
  return gs_history_can_move (self->history, -1);
}

gboolean
gs_document_can_redo (GsDocument *self)
{
  return gs_history_can_move (self->history, 1);
}

static void
move_in_history (GsDocument *self, int direction)
{
  gs_document_end_gesture (self);
  gs_history_move (self->history, direction);
  g_hash_table_remove_all (self->problems);
  emit_changed (self);
}

void
gs_document_undo (GsDocument *self)
{
  move_in_history (self, -1);
}

void
gs_document_redo (GsDocument *self)
{
  move_in_history (self, 1);
}

/* The arguments may be borrowed from the document itself. */
static void
store_saved (GsDocument *self, const GsMap *saved, GFile *file, const char *title)
{
  g_autoptr (GsMap) saved_before = self->saved;
  g_autofree char *title_before = self->title;

  self->saved = saved != NULL ? gs_map_copy (saved) : NULL;
  self->title = g_strdup (title);
  g_set_object (&self->file, file);
  gs_document_end_gesture (self);
}

void
gs_document_load (GsDocument *self, const GsMap *map, GFile *file, const char *title)
{
  g_autoptr (GsHistory) before = self->history;

  self->history = gs_history_new (map, UNDO_BUDGET);
  store_saved (self, map, file, title);
  g_hash_table_remove_all (self->problems);
  g_signal_emit (self, replaced_signal, 0);
  emit_changed (self);
}

void
gs_document_set_saved (GsDocument *self, const GsMap *saved, GFile *file, const char *title)
{
  store_saved (self, saved, file, title);
  emit_changed (self);
}

GFile *
gs_document_get_file (GsDocument *self)
{
  return self->file;
}

const char *
gs_document_get_title (GsDocument *self)
{
  return self->title;
}

gboolean
gs_document_is_modified (GsDocument *self)
{
  const GsMap *map = gs_document_get_map (self);

  if (self->file == NULL && !gs_map_has_artwork (map))
    return FALSE;
  return self->saved == NULL || !gs_map_same_artwork (map, self->saved)
         || !gs_map_same_rules (map, self->saved);
}

void
gs_document_set_problem (GsDocument *self, const char *input, const char *message)
{
  if (g_strcmp0 (gs_document_get_problem (self, input), message) == 0)
    return;

  if (message != NULL)
    g_hash_table_insert (self->problems, g_strdup (input), g_strdup (message));
  else
    g_hash_table_remove (self->problems, input);
  emit_changed (self);
}

const char *
gs_document_get_problem (GsDocument *self, const char *input)
{
  GHashTableIter iter;
  gpointer message = NULL;

  if (input != NULL)
    return g_hash_table_lookup (self->problems, input);
  g_hash_table_iter_init (&iter, self->problems);
  g_hash_table_iter_next (&iter, NULL, &message);
  return message;
}

void
gs_document_clear_problems (GsDocument *self)
{
  if (g_hash_table_size (self->problems) == 0)
    return;
  g_hash_table_remove_all (self->problems);
  emit_changed (self);
}

static void
gs_document_finalize (GObject *object)
{
  GsDocument *self = GS_DOCUMENT (object);

  gs_history_free (self->history);
  g_free (self->gesture);
  g_clear_pointer (&self->saved, gs_map_free);
  g_clear_object (&self->file);
  g_free (self->title);
  g_hash_table_unref (self->problems);
  G_OBJECT_CLASS (gs_document_parent_class)->finalize (object);
}

static void
gs_document_class_init (GsDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_document_finalize;
  changed_signal = g_signal_new ("changed", GS_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  replaced_signal = g_signal_new ("replaced", GS_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
gs_document_init (GsDocument *self)
{
  self->problems = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}
