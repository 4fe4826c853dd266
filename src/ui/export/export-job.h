/* Runs an export off the main thread, with progress and Cancel if it takes long, and reports. */
#pragma once

#include "io/export/export.h"

#include <adwaita.h>

/* Takes the source of @export. It goes to @file, or without one to the clipboard. @toast tells of
 * success. */
void gs_export_job_start (GtkWidget *window, const GsExport *export, GFile *file,
                          const char *toast);
