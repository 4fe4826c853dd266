/* What the words of a Text Mapper cell stand for. */
#pragma once

#include "io/base/draft.h"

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

/* Where @type is a wall, door or window of a Gridmapper dungeon, such as door-n, puts that on its
 * side of the square @cell and sets @is_laid. */
gboolean gs_mapper_lay_fitting (GsDraft *draft, GsCell cell, const char *type, gboolean *is_laid,
                                GError **error);
