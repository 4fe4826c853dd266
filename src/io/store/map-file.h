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

/* Errors name the file, and the line where there is one. Safe off the main thread. */
GsOpenedMap *gs_map_read (const GsMapSource *source, GError **error);
GsOpenedMap *gs_map_open (GFile *file, const GsMap *base, GCancellable *cancellable,
                          GError **error);

/* Writes .gridstep, .tmx or .csv. */
gboolean gs_map_save (const GsMap *map, GFile *file, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsOpenedMap, gs_opened_map_free)
