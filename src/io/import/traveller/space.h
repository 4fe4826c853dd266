/* The worlds of a star map, as sector files and Text Mapper both list them. */
#pragma once

#include "io/base/opened-map.h"

typedef enum
{
  GS_SPACE_EMPTY,
  GS_SPACE_WORLD,
  GS_SPACE_AMBER_ZONE,
  GS_SPACE_RED_ZONE,
} GsSpace;

/* That of @base where it has one, so that a preset's own rules hold. */
const GsTerrain *gs_space_get_terrain (GsSpace space, const GsMap *base);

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
