/* The worlds of a star map, as sector files and Text Mapper both list them. */
#pragma once

#include "io/base/draft.h"

/* A naval base, a scout base and so on. G is a gas giant. */
#define GS_BASE_LETTERS "CGNPRST"

typedef enum
{
  GS_SPACE_EMPTY,
  GS_SPACE_WORLD,
  GS_SPACE_AMBER_ZONE,
  GS_SPACE_RED_ZONE,
} GsSpace;

/* What a file says of the places to refuel at a world. Each is a digit or letter as in a profile,
 * and anything else, such as NUL or ?, where the file does not say. */
typedef struct
{
  char starport;
  char atmosphere;
  char hydrographics;
  char gas_giants;
} GsFuelSources;

/* From a profile and the words after it, or all unknown if @text begins with none. @gas_giants
 * holds where those words do not tell of any. */
GsFuelSources gs_fuel_sources_read (const char *text, char gas_giants);

/* That of @base where it has one, so that a preset's own rules hold. @fuel may be NULL. */
const GsTerrain *gs_space_get_terrain (GsSpace space, const GsFuelSources *fuel, const GsMap *base);

/* Finishes @draft with empty space for its ground. It gets every kind of world, found or not, so
 * that any of them can be painted or avoided. */
GsOpenedMap *gs_space_finish (GsDraft *draft, GError **error);

/* The world that a travel zone's letter stands for. */
GsSpace gs_space_from_zone (char zone);

/* Whether @text begins with a world's profile, such as A788899-C, and that is a whole word. */
gboolean gs_is_world_profile (const char *text);

/* Whether @name only fills the field of a cell that has none, as "." or its own number does. */
gboolean gs_is_placeholder_name (const char *name, GsCell cell);

/* The lines that look like worlds, and were skipped. */
typedef struct
{
  guint count;
  gsize first_line;
} GsLostWorlds;

/* Counts a skipped @line if it looks like a world, and returns whether it does. */
gboolean gs_lost_worlds_note (GsLostWorlds *self, const char *line, gsize number);
void gs_lost_worlds_report (const GsLostWorlds *self, GsOpenedMap *opened);
