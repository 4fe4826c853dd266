/* What is painted near a place, found without looking at what is far from it. */
#pragma once

#include "core/search/prices.h"

/* A chunk of any of the map's layers that bear on movement. */
typedef struct
{
  const GsChunk *chunk;
  const guint8 *effects; /* GsEffect, by the chunk's values; NULL where all but 0 hinder */
} GsPatch;

/* The GsPatch that touch @box. They borrow from @prices. */
GArray *gs_surroundings_list (const GsPrices *prices, GsBox box);

/* The fewest moves from @cell to paint that helps, but at most @limit. */
gint64 gs_surroundings_find_help (const GsPrices *prices, GsCell cell, gint64 limit);

/* Whether any paint within @width steps of the line from @from to @to has an effect. The terrain of
 * @from, which is not paid for, counts only for its depth. */
gboolean gs_surroundings_meet_line (const GsPrices *prices, GsCell from, GsCell to, gint64 width);

static inline GsEffect
gs_patch_get_effect (const GsPatch *self, GsCell cell)
{
  const guint16 value = gs_chunk_get (self->chunk, cell);

  if (self->effects == NULL)
    return value != 0 ? GS_EFFECT_HINDERS : GS_EFFECT_NONE;
  return self->effects[value];
}
