/* Opens a map of any kind that Gridstep knows, by its content, and saves one by its ending. */
#pragma once

#include "core/map.h"

#include <gio/gio.h>

typedef enum
{
  GS_MAP_FORMAT_GRIDSTEP,
  GS_MAP_FORMAT_SPREADSHEET,
  GS_MAP_FORMAT_TILED,
  GS_MAP_FORMAT_MEGAMEK,
  GS_MAP_FORMAT_TEXT_MAPPER,
  GS_MAP_FORMAT_MOVING_AI,
  GS_MAP_FORMAT_PICTURE,
} GsMapFormat;

typedef struct
{
  GBytes *bytes;
  GFile *file; /* for messages, and for finding tilesets beside it; may be NULL */

  /* Gives the rules and palette that the file does not, and the grid and stagger of a file that
   * does not say how it is laid. */
  const GsMap *base;
  GCancellable *cancellable;
} GsMapSource;

typedef struct
{
  GsMap *map;
  GsMapFormat format;
  gboolean layout_is_guessed; /* the file does not say which grid it is for */
  GPtrArray *warnings;        /* strings: what was guessed or left out */
} GsOpenedMap;

/* Takes @map. */
GsOpenedMap *gs_opened_map_new (GsMap *map, GsMapFormat format);
void gs_opened_map_warn (GsOpenedMap *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void gs_opened_map_free (GsOpenedMap *self);

/* Errors name the file, and the line where there is one. A bad value or a size past a
 * limit is a GS_ERROR_FORMAT too. Safe off the main thread. */
GsOpenedMap *gs_map_read (const GsMapSource *source, GError **error);
GsOpenedMap *gs_map_open (GFile *file, const GsMap *base, GCancellable *cancellable,
                          GError **error);

/* The format that the ending of @file stands for: .gridstep, .tmx, .csv or .tsv. */
gboolean gs_map_format_for_file (GFile *file, GsMapFormat *format, GError **error);

/* Tiled has no triangles. */
gboolean gs_map_format_can_hold (GsMapFormat format, const GsMap *map);

/* A sentence on the artwork of @map that @format has no place for, or NULL. Static. */
const char *gs_map_describe_loss (const GsMap *map, GsMapFormat format);

/* Writes the format of the file's ending. */
gboolean gs_map_save (const GsMap *map, GFile *file, GCancellable *cancellable, GError **error);

/* Writes a .gridstep file whatever its ending. Refuses one that would be too large to open. */
gboolean gs_map_save_native (const GsMap *map, GFile *file, GCancellable *cancellable,
                             GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsOpenedMap, gs_opened_map_free)
