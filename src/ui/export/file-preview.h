/* Shows what a file will hold: its first lines, or its drawing. */
#pragma once

#include "io/base/safe-file.h"
#include "io/export/export.h"

#include <adwaita.h>

#define GS_TYPE_FILE_PREVIEW (gs_file_preview_get_type ())
G_DECLARE_FINAL_TYPE (GsFilePreview, gs_file_preview, GS, FILE_PREVIEW, AdwBin)

/* Runs @write, which must stop at its first error, until it has given a screenful. FALSE if it
 * fails before that. */
gboolean gs_file_preview_show_text (GsFilePreview *self, GsWriteFunc write, gpointer user_data,
                                    GError **error);

/* A drawing's shapes, unless they are too many to draw at once; otherwise the text. */
void gs_file_preview_show_export (GsFilePreview *self, const GsExport *export);
