#include "config.h"

#include "io/map-file.h"

#include "core/map/pace-edits.h"
#include "io/base/json-load.h"
#include "io/base/layer-rows.h"
#include "io/base/safe-file.h"
#include "io/base/text-decode.h"
#include "io/import/foreign.h"
#include "io/import/import.h"
#include "io/native/map-json.h"
#include "io/spreadsheet/spreadsheet.h"
#include "io/tiled/tile-sheet.h"
#include "io/tiled/tmx-write.h"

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

/* FALSE for damaged JSON, so that the reader of .gridstep files says where the damage is. */
static gboolean
is_foreign_json (GBytes *bytes)
{
  g_autoptr (json_t) top = gs_json_load (bytes, NULL);
  const char *format = json_string_value (json_object_get (top, "format"));

  return top != NULL && (format == NULL || !g_str_has_prefix (format, "gridstep"));
}

static GsMapFormat
recognise (GBytes *bytes)
{
  g_autofree char *head = read_head (bytes);
  GsMapFormat format = GS_MAP_FORMAT_GRIDSTEP;

  if (strstr (head, "{\"format\":\"gridstep") != NULL)
    return GS_MAP_FORMAT_GRIDSTEP;

  /* A list of hexes between tabs would also pass for Text Mapper's lines. */
  if (gs_import_recognise (bytes, &format))
    return format == GS_MAP_FORMAT_TEXT_MAPPER && gs_spreadsheet_is_list (bytes)
               ? GS_MAP_FORMAT_SPREADSHEET
               : format;
  return *head == '{' && !is_foreign_json (bytes) ? GS_MAP_FORMAT_GRIDSTEP
                                                  : GS_MAP_FORMAT_SPREADSHEET;
}

const char *
gs_map_suggest_preset (GBytes *bytes)
{
  g_return_val_if_fail (bytes != NULL, NULL);

  return gs_import_suggest_preset (bytes, recognise (bytes));
}

/* These readers take lines of text, and would find something to read in nearly any file. */
static gboolean
is_lenient (GsMapFormat format)
{
  return format != GS_MAP_FORMAT_GRIDSTEP && format != GS_MAP_FORMAT_TILED
         && format != GS_MAP_FORMAT_UVTT && format != GS_MAP_FORMAT_PICTURE;
}

static GsOpenedMap *
read_format (const GsMapSource *source, GsMapFormat format, GError **error)
{
  if (format == GS_MAP_FORMAT_SPREADSHEET)
    return gs_spreadsheet_read (source, error);
  if (format != GS_MAP_FORMAT_GRIDSTEP)
    return gs_import_read (source, format, error);

  GsScenario *scenario = gs_scenario_from_json (source->bytes, error);

  return scenario != NULL ? gs_opened_map_new (scenario, format) : NULL;
}

static GsOpenedMap *
read_text (const GsMapSource *source, GsMapFormat format, GError **error)
{
  GsTextReading reading;
  g_autoptr (GBytes) utf8 = gs_text_to_utf8 (source->bytes, source->encoding, &reading, error);
  GsMapSource decoded = *source;

  if (utf8 == NULL)
    return NULL;
  decoded.bytes = utf8;

  g_autoptr (GError) failure = NULL;
  g_autofree char *notice = gs_text_reading_describe (&reading);
  GsOpenedMap *opened = read_format (&decoded, format, &failure);

  if (opened == NULL)
    g_set_error (error, failure->domain, failure->code, "%s%s%s", failure->message,
                 notice != NULL ? "\n" : "", notice != NULL ? notice : "");
  else if (notice != NULL)
    {
      opened->encoding = reading.encoding;
      g_ptr_array_insert (opened->warnings, 0, g_steal_pointer (&notice));
    }
  return opened;
}

static GsOpenedMap *
read_by_content (const GsMapSource *source, GError **error)
{
  const gboolean is_sheet =
      source->sheet.has_kind || gs_sheet_choices_have_columns (&source->sheet);
  const GsMapFormat format = is_sheet ? GS_MAP_FORMAT_SPREADSHEET : recognise (source->bytes);

  if (is_lenient (format) && !gs_check_not_foreign (source->bytes, error))
    return NULL;

  GsOpenedMap *opened = format == GS_MAP_FORMAT_PICTURE ? read_format (source, format, error)
                                                        : read_text (source, format, error);

  if (opened != NULL && format != GS_MAP_FORMAT_GRIDSTEP && source->file != NULL)
    g_ptr_array_add (opened->sources, g_object_ref (source->file));
  return opened;
}

static GsOpenedMap *
warn_of_missing_paces (GsOpenedMap *opened)
{
  g_autofree char *missing =
      gs_map_describe_missing_paces (opened->scenario->map, opened->scenario->mover);

  if (missing != NULL)
    gs_opened_map_warn (opened, "%s.", missing);
  return opened;
}

GsOpenedMap *
gs_map_read (const GsMapSource *source, GError **error)
{
  g_autoptr (GError) failure = NULL;
  GsOpenedMap *opened = read_by_content (source, &failure);

  if (opened != NULL)
    return warn_of_missing_paces (opened);

  if (failure->domain == GS_ERROR)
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
gs_map_open (GFile *file, const GsScenario *base, GCancellable *cancellable, GError **error)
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

/* Other formats hold a terrain's cost, and what it blocks. */
static gboolean
uses_richer_terrain (const GsMap *map)
{
  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    {
      const GsTerrain *entry = gs_palette_get (map->terrains, id);
      const GsTerrain plain = { .cost = entry->cost,
                                .blocks_movement = entry->blocks_movement,
                                .blocks_sight = entry->blocks_sight };

      if (gs_map_uses_terrain (map, id) && !gs_terrain_same_effect (entry, &plain))
        return TRUE;
    }
  return FALSE;
}

const char *
gs_map_describe_loss (const GsMap *map, GsMapFormat format)
{
  if (format != GS_MAP_FORMAT_GRIDSTEP && gs_places_count_pieces (map->places) > 0)
    return _ ("Only the terrain is exported, with its cost and what it blocks. Pieces, cell names, "
              "edges, levels, pictures and other rules are left out.");
  if (format != GS_MAP_FORMAT_GRIDSTEP
      && (gs_layer_count (map->levels) > 0 || uses_richer_terrain (map)))
    return _ ("Only the terrain is exported, with its cost and what it blocks. Its other rules, "
              "levels, edges, ways, cell names and pictures are left out.");
  if (format == GS_MAP_FORMAT_GRIDSTEP
      || (gs_map_count_edges (map, 0) == 0 && gs_places_count (map->places) == 0
          && map->picture.file == NULL))
    return NULL;
  return _ ("Only the terrain is exported: edges, cell names and pictures are left out.");
}

static gboolean
write_native (GOutputStream *stream, gpointer user_data, GCancellable *cancellable, GError **error)
{
  const GsScenario *scenario = user_data;
  gint64 n_chunks =
      gs_layer_count_chunks (scenario->map->cells) + gs_layer_count_chunks (scenario->map->levels);

  for (int side = 0; side < GS_MAX_SIDES; side++)
    n_chunks += gs_layer_count_chunks (scenario->map->edges[side]);
  if (!gs_check_file_chunks (n_chunks, error))
    return FALSE;

  g_autoptr (GBytes) json = gs_scenario_to_json (scenario);
  gsize size = 0;
  const char *text = g_bytes_get_data (json, &size);

  return gs_file_check_size (size, error) && gs_json_check_limits (text, error)
         && g_output_stream_write_all (stream, text, size, NULL, cancellable, error);
}

static gboolean
write_csv (GOutputStream *stream, gpointer scenario, GCancellable *cancellable, GError **error)
{
  return gs_spreadsheet_write (scenario, ',', stream, cancellable, error);
}

static gboolean
write_tsv (GOutputStream *stream, gpointer scenario, GCancellable *cancellable, GError **error)
{
  return gs_spreadsheet_write (scenario, '\t', stream, cancellable, error);
}

static gboolean
write_tmx (GOutputStream *stream, gpointer scenario, GCancellable *cancellable, GError **error)
{
  return gs_tmx_write (scenario, NULL, stream, cancellable, error);
}

gboolean
gs_map_save_native (const GsScenario *scenario, GFile *file, GCancellable *cancellable,
                    GError **error)
{
  return gs_file_write (file, write_native, (GsScenario *) scenario, cancellable, error);
}

gboolean
gs_map_save (const GsScenario *scenario, GFile *file, GCancellable *cancellable, GError **error)
{
  GsMapFormat format = GS_MAP_FORMAT_GRIDSTEP;
  GsWriteFunc write = write_native;

  if (!gs_map_format_for_file (file, &format, error))
    return FALSE;
  if (format == GS_MAP_FORMAT_TILED)
    write = write_tmx;
  else if (format == GS_MAP_FORMAT_SPREADSHEET)
    write = gs_file_has_ending (file, ".tsv") ? write_tsv : write_csv;
  return gs_file_write (file, write, (GsScenario *) scenario, cancellable, error);
}

GFile *
gs_map_get_tile_sheet (GFile *file)
{
  g_return_val_if_fail (G_IS_FILE (file), NULL);

  g_autofree char *title = gs_file_to_title (file);
  g_autofree char *name = g_strconcat ("../", title, "-tiles.png", NULL);

  return g_file_resolve_relative_path (file, name);
}

typedef struct
{
  const GsScenario *scenario;
  GFile *sheet;
} SheetedMap;

/* The sheet is written while the map is not yet in place, so no map is left without it. */
static gboolean
write_with_sheet (GOutputStream *stream, gpointer user_data, GCancellable *cancellable,
                  GError **error)
{
  const SheetedMap *job = user_data;
  const GsMap *map = job->scenario->map;
  g_autofree char *name = gs_file_get_name (job->sheet);

  if (!gs_tmx_write (job->scenario, name, stream, cancellable, error))
    return FALSE;

  g_autoptr (GBytes) png = gs_tile_sheet_draw (map, 1, gs_palette_count (map->terrains), error);

  return png != NULL && gs_file_write_bytes (job->sheet, png, cancellable, error);
}

gboolean
gs_map_save_with_tile_sheet (const GsScenario *scenario, GFile *file, GCancellable *cancellable,
                             GError **error)
{
  g_return_val_if_fail (scenario != NULL && G_IS_FILE (file), FALSE);

  g_autoptr (GFile) sheet = gs_map_get_tile_sheet (file);

  return gs_file_write (file, write_with_sheet, &(SheetedMap){ scenario, sheet }, cancellable,
                        error);
}
