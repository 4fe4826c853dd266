/* The small signs that tell terrains apart without colour. */
#pragma once

#include "core/base/setting.h"

typedef enum
{
  GS_MARK_BY_NAME, /* whichever the terrain's name suggests */
  GS_MARK_NONE,
  GS_MARK_TREE,
  GS_MARK_TREES,
  GS_MARK_GRASS,
  GS_MARK_HILLS,
  GS_MARK_MOUNTAIN,
  GS_MARK_WAVES,
  GS_MARK_MARSH,
  GS_MARK_DOTS,
  GS_MARK_ROCKS,
  GS_MARK_SNOW,
  GS_MARK_CLOUD,
  GS_MARK_PAVING,
  GS_MARK_HOUSE,
  GS_MARK_RING,
  GS_MARK_CROSS,
} GsTerrainMark;

#define GS_N_MARKS (GS_MARK_CROSS + 1)

extern const GsChoice gs_mark_choices[];

/* Trees for "Old forest", and none for a name without a known word. The same in every locale. */
GsTerrainMark gs_mark_for_name (const char *name);
