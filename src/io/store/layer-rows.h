/* A layer as text, one line to a row: "3,-1: 2 2 0*40 5" starts at column 3 of row -1 with two
 * cells of value 2, skips forty, and ends with a 5. Its size grows with the paint, not the gaps.
 *
 * With @rows_up, the row numbers are the ones that users see.
 */
#pragma once

#include "core/error.h"
#include "core/layer.h"

/* What all the layers of one file may unpack to. */
#define GS_MAX_FILE_CHUNKS (GS_MAX_FILE_BYTES / (GS_CHUNK_SIZE * GS_CHUNK_SIZE * 2))

gboolean gs_check_file_chunks (gint64 n_chunks, GError **error);

/* Reads the "column,row" at @text and moves past it. */
gboolean gs_stored_cell_scan (const char **text, gboolean rows_up, GsCell *cell);
void gs_stored_cell_append (GString *text, gboolean rows_up, GsCell cell);

typedef void (*GsRowTextFunc) (const char *row, gpointer user_data);

void gs_layer_foreach_row (const GsLayer *layer, gboolean rows_up, GsRowTextFunc func,
                           gpointer user_data);

/* Gets @count cells of one @value other than 0, from @first to the right. */
typedef gboolean (*GsRunFunc) (GsCell first, gint64 count, guint16 value, gpointer user_data,
                               GError **error);

gboolean gs_row_parse (const char *row, gboolean rows_up, guint16 max_value, GsRunFunc func,
                       gpointer user_data, GError **error);
