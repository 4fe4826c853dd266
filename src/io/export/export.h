/* Writes a source in one of the formats, in constant memory and alike in every locale. */
#pragma once

#include "core/base/progress.h"
#include "io/export/format.h"
#include "io/export/source.h"

#include <gio/gio.h>

typedef struct
{
  const GsExportSource *source;
  GsFormat format;
  gboolean has_decimal_comma; /* for tables only; CSV then has semicolons between its fields */
  GCancellable *cancellable;  /* optional, like the next */
  GsProgressFunc progress;
  gpointer progress_data;
} GsExport;

/* Their owner is a GsExport. */
extern const GsSetting gs_export_settings[];

/* Takes the text, a block at a time. */
typedef gboolean (*GsSinkFunc) (const char *bytes, gsize count, gpointer user_data, GError **error);

gboolean gs_export_write (const GsExport *self, GsSinkFunc sink, gpointer user_data,
                          GError **error);

/* A GsWriteFunc for the export @self. */
gboolean gs_export_to_stream (GOutputStream *stream, gpointer self, GCancellable *cancellable,
                              GError **error);

/* @file gets all of it, or stays as it was. */
gboolean gs_export_to_file (const GsExport *self, GFile *file, GError **error);

/* The whole text in memory, without a byte-order mark. */
char *gs_export_to_text (const GsExport *self, GError **error);
