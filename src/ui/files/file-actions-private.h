/* What the parts of GsFileActions share. */
#pragma once

#include "io/store/map-file.h"
#include "ui/files/autosave.h"
#include "ui/files/file-actions.h"

struct _GsFileActions
{
  GObject parent_instance;

  GtkWidget *window; /* NULL once it has closed, which work in the background may outlast */
  GsDocument *document;
  GsAutosave *autosave;
  GMenuModel *open_menu;

  guint generation; /* rises whenever another map is loaded */
  char *stamp;      /* of the document's file, as it was last read or written here */
  GCancellable *opening;
  GQueue saves; /* of GTask; the first is under way */
  gboolean is_asking_to_close;
  gboolean may_close;
};

/* Changes whenever the file does. NULL if there is no such file. Blocks. */
char *gs_file_query_stamp (GFile *file);

void gs_file_actions_set_stamp (GsFileActions *self, const char *stamp);

/* Replaces the document, and drops a file that is still being read. */
void gs_file_actions_load (GsFileActions *self, const GsMap *map, GFile *file, const char *title);

/* These two show their own errors, and finish with whether the caller may go on. */
void gs_file_actions_save (GsFileActions *self, gboolean asks_where, GAsyncReadyCallback callback,
                           gpointer user_data);
void gs_file_actions_settle_changes (GsFileActions *self, GAsyncReadyCallback callback,
                                     gpointer user_data);
gboolean gs_file_actions_finish (GsFileActions *self, GAsyncResult *result);

void gs_file_actions_choose_and_open (GsFileActions *self);
void gs_file_actions_export (GsFileActions *self);
