/* A layer as text, one line to a row: "3,-1: 2 2 0*40 5" starts at column 3 of row -1 with two
 * cells of value 2, skips forty, and ends with a 5. Its size grows with the paint, not the gaps.
 *
 * The row numbers are the ones that users see on @map. The values stand for the entries of
 * @palette, or are levels if that is NULL.
 */
#pragma once

#include "core/base/error.h"
#include "core/map/map.h"
#include "io/base/json-text.h"

/* What all the layers of one file may unpack to. */
#define GS_MAX_FILE_CHUNKS (GS_MAX_FILE_BYTES / (GS_CHUNK_SIZE * GS_CHUNK_SIZE * 2))

gboolean gs_check_file_chunks (gint64 n_chunks, GError **error);

/* A cell alone is "column,row". With @may_stray it can lie as far past the limit as paint can. */
gboolean gs_stored_cell_parse (const char *text, const GsMap *map, gboolean may_stray, GsCell *cell,
                               GError **error);
void gs_json_write_cell (GsJsonWriter *writer, const char *key, const GsMap *map, GsCell cell);

/* Writes the list @key, with a string for each row that has paint. */
void gs_json_write_rows (GsJsonWriter *writer, const char *key, const GsMap *map,
                         const GsLayer *layer, const GsPalette *palette);

/* Gets @count cells of one @value other than 0, from @first to the right. */
typedef gboolean (*GsRunFunc) (GsCell first, gint64 count, guint16 value, gpointer user_data,
                               GError **error);

gboolean gs_row_parse (const char *row, const GsMap *map, const GsPalette *palette, GsRunFunc func,
                       gpointer user_data, GError **error);
