#include "config.h"

#include "io/map-file.h"

#include "io/base/json-load.h"
#include "io/base/layer-rows.h"
#include "io/base/safe-file.h"
#include "io/native/map-json.h"
#include "io/spreadsheet/spreadsheet.h"
#include "io/tiled/tmx-write.h"

#include <glib/gi18n.h>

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
  if (format == GS_MAP_FORMAT_GRIDSTEP)
    return NULL;
  if (gs_places_count_pieces (map->places) > 0)
    return _ ("Only the terrain is exported, with its cost and what it blocks. Pieces, cell names, "
              "edges, levels, pictures and other rules are left out.");
  if (gs_layer_count (map->levels) > 0 || uses_richer_terrain (map))
    return _ ("Only the terrain is exported, with its cost and what it blocks. Its other rules, "
              "levels, edges, ways, cell names and pictures are left out.");
  if (gs_map_count_edges (map, 0) > 0 || gs_places_count (map->places) > 0
      || map->picture.file != NULL)
    return _ ("Only the terrain is exported: edges, cell names and pictures are left out.");
  return NULL;
}

typedef struct
{
  const GsScenario *scenario;
  GsMapFormat format;
  char separator; /* of a spreadsheet */
  GFile *sheet;   /* for the pictures of a Tiled map's tiles, or NULL */
} Job;

static gboolean
write_native (const GsScenario *scenario, GOutputStream *stream, GCancellable *cancellable,
              GError **error)
{
  gint64 n_chunks = 0;

  for (guint i = 0; i < gs_map_count_layers (scenario->map); i++)
    n_chunks += gs_layer_count_chunks (gs_map_get_layer (scenario->map, i));
  if (!gs_check_file_chunks (n_chunks, error))
    return FALSE;

  g_autoptr (GBytes) json = gs_scenario_to_json (scenario);
  gsize size = 0;
  const char *text = g_bytes_get_data (json, &size);

  return gs_file_check_size (size, error) && gs_json_check_limits (text, error)
         && g_output_stream_write_all (stream, text, size, NULL, cancellable, error);
}

/* The sheet is written while the map is not yet in place, so no map is left without it. */
static gboolean
write_with_sheet (const Job *job, GOutputStream *stream, GCancellable *cancellable, GError **error)
{
  const GsMap *map = job->scenario->map;
  g_autofree char *name = gs_file_get_name (job->sheet);
  g_autoptr (GError) failure = NULL;

  if (!gs_tmx_write (job->scenario, name, stream, cancellable, error))
    return FALSE;

  g_autoptr (GBytes) png = gs_tile_sheet_draw (map, 1, gs_palette_count (map->terrains), &failure);

  if (png != NULL && gs_file_write_bytes (job->sheet, png, cancellable, &failure))
    return TRUE;

  /* Of a GIO error only the cause would be told, and not that it is the sheet's. */
  return !g_cancellable_set_error_if_cancelled (cancellable, error)
         && gs_fail (error, GS_ERROR_FORMAT, "%s", failure->message);
}

static gboolean
write_map (GOutputStream *stream, gpointer user_data, GCancellable *cancellable, GError **error)
{
  const Job *job = user_data;

  if (job->format == GS_MAP_FORMAT_GRIDSTEP)
    return write_native (job->scenario, stream, cancellable, error);
  if (job->format == GS_MAP_FORMAT_SPREADSHEET)
    return gs_spreadsheet_write (job->scenario, job->separator, stream, cancellable, error);
  if (job->sheet != NULL)
    return write_with_sheet (job, stream, cancellable, error);
  return gs_tmx_write (job->scenario, NULL, stream, cancellable, error);
}

gboolean
gs_map_save_native (const GsScenario *scenario, GFile *file, GCancellable *cancellable,
                    GError **error)
{
  Job job = { scenario, GS_MAP_FORMAT_GRIDSTEP };

  return gs_file_write (file, write_map, &job, cancellable, error);
}

gboolean
gs_map_save (const GsScenario *scenario, GFile *file, GCancellable *cancellable, GError **error)
{
  Job job = { scenario, .separator = gs_file_has_ending (file, ".tsv") ? '\t' : ',' };

  return gs_map_format_for_file (file, &job.format, error)
         && gs_file_write (file, write_map, &job, cancellable, error);
}

GFile *
gs_map_get_tile_sheet (GFile *file)
{
  g_return_val_if_fail (G_IS_FILE (file), NULL);

  g_autofree char *title = gs_file_to_title (file);
  g_autofree char *name = g_strconcat ("../", title, "-tiles.png", NULL);

  return g_file_resolve_relative_path (file, name);
}

gboolean
gs_map_save_with_tile_sheet (const GsScenario *scenario, GFile *file, GCancellable *cancellable,
                             GError **error)
{
  g_return_val_if_fail (scenario != NULL && G_IS_FILE (file), FALSE);

  g_autoptr (GFile) sheet = gs_map_get_tile_sheet (file);
  Job job = { scenario, GS_MAP_FORMAT_TILED, .sheet = sheet };

  return gs_file_write (file, write_map, &job, cancellable, error);
}
