/* The dialogs for reading and writing files. The choosers finish with gs_choose_file_finish(). */
#pragma once

#include "io/map-file.h"

#include <gtk/gtk.h>

/* Its strings are translated and static. */
typedef struct
{
  const char *title;       /* of the dialog */
  const char *name;        /* of its filter */
  const char *suffixes[4]; /* the first is added to a name that fails the next test */
  gboolean (*has_ending) (GFile *file, int format);
  int format;
  const char *refusal; /* where none can be added, the heading to refuse it with; or NULL */
} GsFileKind;

/* Suggests @folder, which may be NULL, and the name @stem. The user has agreed to replace the
 * result if it exists. It is NULL too if @widget has closed. */
void gs_choose_file_to_write (GtkWidget *widget, const GsFileKind *kind, GFile *folder,
                              const char *stem, GAsyncReadyCallback callback, gpointer user_data);

/* The same for a map called @title, which may be NULL. The result has an ending of @format, which
 * is Gridstep's, a spreadsheet or Tiled's. */
void gs_choose_map_to_write (GtkWidget *widget, GsMapFormat format, GFile *folder,
                             const char *title, GAsyncReadyCallback callback, gpointer user_data);

void gs_choose_map_to_open (GtkWidget *window, GAsyncReadyCallback callback, gpointer user_data);

/* If @window has closed, the message stands alone, and the program runs until it is dismissed. */
void gs_show_write_failure (GtkWidget *window, const char *heading, const GError *error);
