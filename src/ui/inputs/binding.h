/* Ties a row to one value of the document's map, both ways. A binding lives as long as its row. */
#pragma once

#include "ui/document/document.h"

#include <adwaita.h>

/* @item tells apart the rows that share these functions, such as the waypoints. */
typedef struct
{
  char *(*get) (const GsMap *map, guint item);
  gboolean (*set) (GsMap *map, guint item, const char *text, GError **error);
} GsTextAccess;

/* For a GsTextRow. A bad value marks the row and becomes a problem of the document, until it is
 * mended or the row is hidden. Returns @row. */
GtkWidget *gs_bind_text (GtkWidget *row, GsDocument *document, const GsTextAccess *access,
                         guint item);

typedef struct
{
  /* Adds the titles on offer, and returns the position of the one in force. */
  guint (*list) (const GsMap *map, guint item, GStrvBuilder *titles);
  gboolean (*choose) (GsMap *map, guint item, guint position, GError **error);
} GsChoiceAccess;

/* For an AdwComboRow or a GtkDropDown. Returns @chooser. */
GtkWidget *gs_bind_choice (GtkWidget *chooser, GsDocument *document, const GsChoiceAccess *access,
                           guint item);

/* Commits @map, and offers to undo it if it has lost edge features. */
void gs_commit_with_care (GtkWidget *widget, GsDocument *document, const GsMap *map);

typedef gboolean (*GsMapTest) (const GsMap *map);

/* Shows @widget only while @test holds. Returns @widget. */
GtkWidget *gs_bind_visible (GtkWidget *widget, GsDocument *document, GsMapTest test);
