/* What every reader of maps is given, and what it gives back. */
#pragma once

#include "core/map/scenario.h"
#include "io/base/sheet-choices.h"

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
  GS_MAP_FORMAT_UVTT,
  GS_MAP_FORMAT_TRAVELLER,
} GsMapFormat;

typedef struct
{
  GBytes *bytes;
  GFile *file; /* for messages, and for finding tilesets beside it; may be NULL */

  /* Gives the rules and palette that the file does not, and the grid and stagger of a file that
   * does not say how it is laid. */
  const GsScenario *base;
  GCancellable *cancellable;
  const char *encoding; /* of its text; NULL to go by the content */
  gboolean keeps_grid;  /* the grid of the base was chosen for this file, so no guess replaces it */
  GsSheetChoices sheet;
  gboolean can_ask; /* a spreadsheet in doubt comes back with a question, and not as an error */
} GsMapSource;

typedef struct
{
  GsScenario *scenario;
  GsMapFormat format;
  gboolean layout_is_guessed; /* the file does not say which grid it is for */
  GPtrArray *warnings;        /* strings: what was guessed or left out */
  GPtrArray *sources;         /* GFiles that were imported, and so must not be written over */
  const char *encoding;       /* static: what its text was read as, unless that is sound Unicode */
  GsSheetReading *sheet;      /* of a spreadsheet without Gridstep's heading; or NULL */
} GsOpenedMap;

/* A reader of @text, which is that of @source, decoded. Its errors name the line and the cause;
 * the caller names the file. */
typedef GsOpenedMap *(*GsMapReadFunc) (const char *text, const GsMapSource *source, GError **error);

/* Takes @scenario. */
GsOpenedMap *gs_opened_map_new (GsScenario *scenario, GsMapFormat format);

/* Has the rules of @base, offset notation and no bounds. */
GsOpenedMap *gs_opened_map_new_blank (const GsScenario *base, GsMapFormat format);

void gs_opened_map_warn (GsOpenedMap *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void gs_opened_map_free (GsOpenedMap *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsOpenedMap, gs_opened_map_free)
