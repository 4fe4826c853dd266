/* Opens a map of any kind that Gridstep knows, by its content, and saves one by its ending. */
#pragma once

#include "io/base/opened-map.h"

/* Errors name the file, and the line where there is one. A bad value or a size past a
 * limit is a GS_ERROR_FORMAT too. Safe off the main thread. */
GsOpenedMap *gs_map_read (const GsMapSource *source, GError **error);

/* The id of the built-in preset that suits a file. NULL for one that has its own rules, and for a
 * spreadsheet or a picture, which are read by the rules at hand. */
const char *gs_map_choose_preset (GBytes *bytes, const char *encoding);

/* The format that the ending of @file stands for: .gridstep, .tmx, .csv or .tsv. */
gboolean gs_map_format_for_file (GFile *file, GsMapFormat *format, GError **error);

/* Tiled has no triangles. */
gboolean gs_map_format_can_hold (GsMapFormat format, const GsMap *map);

/* A sentence on the artwork of @map that @format has no place for, or NULL. Static. */
const char *gs_map_describe_loss (const GsMap *map, GsMapFormat format);

/* Writes the format of the file's ending. */
gboolean gs_map_save (const GsScenario *scenario, GFile *file, GCancellable *cancellable,
                      GError **error);

/* Writes a .gridstep file whatever its ending. Refuses one that would be too large to open. */
gboolean gs_map_save_native (const GsScenario *scenario, GFile *file, GCancellable *cancellable,
                             GError **error);

/* Writes TMX with its tiles' pictures in a file beside it, for engines that cannot read embedded
 * ones. That file is NAME-tiles.png. */
gboolean gs_map_save_with_tile_sheet (const GsScenario *scenario, GFile *file,
                                      GCancellable *cancellable, GError **error);
GFile *gs_map_get_tile_sheet (GFile *file);
