/* What the words of a Text Mapper cell stand for. */
#pragma once

#include "core/map/palette.h"

/* Of a cell's types, the one that says most about the going is its terrain. */
typedef enum
{
  GS_RANK_SETTLEMENT, /* town, which is a place and never a terrain */
  GS_RANK_SIDE,       /* cliff1, which is left out */
  GS_RANK_NONE,
  GS_RANK_FITTING, /* door-n */
  GS_RANK_COLOUR,  /* light-green */
  GS_RANK_UNKNOWN, /* cave */
  GS_RANK_GROUND,  /* sand */
  GS_RANK_COSTLY,  /* forest */
  GS_RANK_ISLAND,  /* which lies on water, and can be walked */
} GsRank;

/* Sets as much of @terrain as its name tells, from @known where that has it. */
GsRank gs_mapper_guess_type (GsTerrain *terrain, const GsPalette *known);

gboolean gs_rank_replaces (GsRank later, GsRank earlier);

/* "Large town 0312": what a settlement without a label is called. */
char *gs_mapper_name_settlement (const char *type, const char *cell);
