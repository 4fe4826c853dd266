#include "config.h"

#include "io/store/map-file.h"

#include "io/import/import.h"
#include "io/spreadsheet/spreadsheet.h"
#include "io/store/json-load.h"
#include "io/store/layer-rows.h"
#include "io/store/map-json.h"
#include "io/store/safe-file.h"

#include <glib/gi18n.h>
#include <string.h>

#define HEAD_BYTES 256

/* The first ASCII characters without white space, which are the same in every encoding. */
static char *
read_head (GBytes *bytes)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  GString *head = g_string_new (NULL);

  for (gsize i = 0; i < MIN (size, HEAD_BYTES); i++)
    if (g_ascii_isgraph (data[i]))
      g_string_append_c (head, data[i]);
  return g_string_free (head, FALSE);
}

static GsMapFormat
recognise (GBytes *bytes)
{
  g_autofree char *head = read_head (bytes);
  GsMapFormat format = GS_MAP_FORMAT_GRIDSTEP;

  if (strstr (head, "{\"format\":\"gridstep") != NULL)
    return GS_MAP_FORMAT_GRIDSTEP;
  if (gs_import_recognise (bytes, &format))
    return format;
  return *head == '{' || g_str_has_prefix (head, "[{") ? GS_MAP_FORMAT_GRIDSTEP
                                                       : GS_MAP_FORMAT_SPREADSHEET;
}

/* The two containers that Excel and LibreOffice save in. */
static gboolean
is_workbook (GBytes *bytes)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);

  return size >= 4
         && (memcmp (data, "PK\3\4", 4) == 0 || memcmp (data, "\xd0\xcf\x11\xe0", 4) == 0);
}

static GsOpenedMap *
read_by_content (const GsMapSource *source, GError **error)
{
  if (is_workbook (source->bytes))
    {
      gs_fail (error, GS_ERROR_FORMAT,
               _ ("This is a workbook or an archive. Save the sheet as CSV, and open that."));
      return NULL;
    }

  const GsMapFormat format = recognise (source->bytes);

  if (format == GS_MAP_FORMAT_SPREADSHEET)
    return gs_spreadsheet_read (source, error);
  if (format != GS_MAP_FORMAT_GRIDSTEP)
    return gs_import_read (source, format, error);

  GsMap *map = gs_map_from_json (source->bytes, error);

  return map != NULL ? gs_opened_map_new (map, format) : NULL;
}

GsOpenedMap *
gs_map_read (const GsMapSource *source, GError **error)
{
  g_autoptr (GError) failure = NULL;
  GsOpenedMap *opened = read_by_content (source, &failure);

  if (opened != NULL)
    return opened;

  if (failure->domain == GS_ERROR && failure->code != GS_ERROR_CANCELLED)
    failure->code = GS_ERROR_FORMAT;
  if (source->file != NULL)
    {
      g_autofree char *name = gs_file_get_name (source->file);

      g_prefix_error (&failure, "%s: ", name);
    }
  g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
}

GsOpenedMap *
gs_map_open (GFile *file, const GsMap *base, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = gs_file_read (file, cancellable, error);

  return bytes != NULL ? gs_map_read (&(GsMapSource){ bytes, file, base, cancellable }, error)
                       : NULL;
}

gboolean
gs_map_format_for_file (GFile *file, GsMapFormat *format, GError **error)
{
  g_autofree char *name = gs_file_get_name (file);

  if (gs_file_has_ending (file, ".gridstep"))
    *format = GS_MAP_FORMAT_GRIDSTEP;
  else if (gs_file_has_ending (file, ".tmx"))
    *format = GS_MAP_FORMAT_TILED;
  else if (gs_file_has_ending (file, ".csv") || gs_file_has_ending (file, ".tsv"))
    *format = GS_MAP_FORMAT_SPREADSHEET;
  else
    return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” must end in .gridstep, .tmx, .csv or .tsv"),
                    name);
  return TRUE;
}

gboolean
gs_map_format_can_hold (GsMapFormat format, const GsMap *map)
{
  return format != GS_MAP_FORMAT_TILED || map->grid != GS_GRID_TRIANGLE;
}

const char *
gs_map_describe_loss (const GsMap *map, GsMapFormat format)
{
  if (format == GS_MAP_FORMAT_GRIDSTEP
      || (gs_map_count_edges (map, 0) == 0 && gs_places_count (map->places) == 0
          && map->picture.file == NULL))
    return NULL;
  return _ ("Only the terrain is exported: edges, cell names and pictures are left out.");
}

static gboolean
write_native (GOutputStream *stream, gpointer user_data, GCancellable *cancellable, GError **error)
{
  const GsMap *map = user_data;
  gint64 n_chunks = gs_layer_count_chunks (map->cells);

  for (int side = 0; side < GS_MAX_SIDES; side++)
    n_chunks += gs_layer_count_chunks (map->edges[side]);
  if (!gs_check_file_chunks (n_chunks, error))
    return FALSE;

  g_autoptr (GBytes) json = gs_map_to_json (map);
  gsize size = 0;
  const char *text = g_bytes_get_data (json, &size);

  return gs_file_check_size (size, error) && gs_json_check (text, error)
         && g_output_stream_write_all (stream, text, size, NULL, cancellable, error);
}

static gboolean
write_csv (GOutputStream *stream, gpointer map, GCancellable *cancellable, GError **error)
{
  return gs_spreadsheet_write (map, ',', stream, cancellable, error);
}

static gboolean
write_tsv (GOutputStream *stream, gpointer map, GCancellable *cancellable, GError **error)
{
  return gs_spreadsheet_write (map, '\t', stream, cancellable, error);
}

static gboolean
write_tmx (GOutputStream *stream, gpointer map, GCancellable *cancellable, GError **error)
{
  return gs_tmx_write (map, stream, cancellable, error);
}

gboolean
gs_map_save_native (const GsMap *map, GFile *file, GCancellable *cancellable, GError **error)
{
  return gs_file_write (file, write_native, (GsMap *) map, cancellable, error);
}

gboolean
gs_map_save (const GsMap *map, GFile *file, GCancellable *cancellable, GError **error)
{
  GsMapFormat format = GS_MAP_FORMAT_GRIDSTEP;
  GsWriteFunc write = write_native;

  if (!gs_map_format_for_file (file, &format, error))
    return FALSE;
  if (format == GS_MAP_FORMAT_TILED)
    write = write_tmx;
  else if (format == GS_MAP_FORMAT_SPREADSHEET)
    write = gs_file_has_ending (file, ".tsv") ? write_tsv : write_csv;
  return gs_file_write (file, write, (GsMap *) map, cancellable, error);
}
