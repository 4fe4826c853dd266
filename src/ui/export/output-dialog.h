/* The one dialog of Export and of Print: a panel for each kind of output, and one button. */
#pragma once

#include "ui/export/output-panel.h"

typedef enum
{
  GS_EXPORT_COORDINATES,
  GS_EXPORT_PICTURE,
  GS_EXPORT_MAP_FILE,
  GS_EXPORT_PRINTER, /* has the dialog to itself */
} GsExportKind;

/* Opens at @kind, which @contents must have. They are borrowed during the call only. */
void gs_output_dialog_present (GtkWindow *window, const GsPageContents *contents,
                               GsExportKind kind);
