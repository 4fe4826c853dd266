/* What a window knows about its files, which the parts of this folder share. */
#pragma once

#include "ui/canvas/canvas.h"
#include "ui/document/document.h"
#include "ui/document/worker.h"
#include "ui/files/backup.h"
#include "ui/files/examples.h"

typedef struct _GsFiles GsFiles;

struct _GsFiles
{
  GtkWidget *window; /* owns this, so whatever may outlast its closing holds a reference to it */
  GsDocument *document;
  GsCanvas *canvas;

  /* Where the map came from. Whoever loads or saves it sets these, and loading clears them. */
  char *stamp; /* of the document's file, as it was last read or written here */
  const GsExample *example;

  /* files.c */
  gboolean is_asking_to_close;
  gboolean may_close;

  /* saver.c */
  GQueue saves; /* the first is under way */

  /* opener.c */
  GsJob *reading;
  guint generation;     /* rises whenever another map is loaded */
  gboolean is_resuming; /* the map that was left last time is still on its way */

  struct
  {
    GsBackup *backup; /* NULL while there is nothing to lose */
    GsJob *writing;
    guint timer;
    gboolean has_warned;
    guint inhibitor;
  } autosave;

  struct
  {
    guint timer;
    gboolean answers_for_last_map; /* the stored one came from this window */
    char *import;                  /* the name of the copy of the import that is open, or NULL */
  } session;
};

/* FALSE once the window has closed. */
static inline gboolean
gs_files_is_open (const GsFiles *self)
{
  return gtk_widget_get_realized (self->window);
}

static inline void
gs_files_set_stamp (GsFiles *self, const char *stamp)
{
  g_free (self->stamp);
  self->stamp = g_strdup (stamp);
}
