/* The one Export: coordinates, a picture or a map file, of the page that shows. */
#pragma once

#include "ui/output/page-contents.h"

#include <gtk/gtk.h>

typedef enum
{
  GS_EXPORT_COORDINATES,
  GS_EXPORT_PICTURE,
  GS_EXPORT_MAP_FILE,
} GsExportKind;

/* Opens at @kind, which @contents must have. They are borrowed during the call only. */
void gs_export_present (GtkWidget *widget, const GsPageContents *contents, GsExportKind kind);
