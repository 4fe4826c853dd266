/* The terrains of a star map. */
#pragma once

#include "core/map/map.h"

typedef enum
{
  GS_SPACE_EMPTY,
  GS_SPACE_WORLD,
  GS_SPACE_AMBER_ZONE,
  GS_SPACE_RED_ZONE,
} GsSpace;

/* That of @base where it has one, so that a preset's own rules hold. */
const GsTerrain *gs_space_get_terrain (GsSpace space, const GsMap *base);

/* Whether @text begins with a world's profile, such as A788899-C, and that is a whole word. */
gboolean gs_is_world_profile (const char *text);
