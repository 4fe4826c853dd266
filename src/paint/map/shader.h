/* Works out the one colour that fills each cell: its terrain, with every tint that lies on it. */
#pragma once

#include "paint/base/pixel.h"
#include "paint/map/hatch.h"
#include "paint/map/sampler.h"

typedef struct _GsShader GsShader;

/* One entry for each of the sampler's columns. */
typedef struct
{
  gint64 row;
  GsPixel *pixels; /* opaque, unless the map has a picture to show through */
  guint8 *hatches; /* a bit for each GsHatchKind; NULL when cells are too small for stripes */
} GsShadedRow;

/* Takes @sampler. */
GsShader *gs_shader_new (const GsPass *pass, GsSampler *sampler);
void gs_shader_free (GsShader *self);

/* Rows are to be asked for from the top down. It and the three rows above it stay good. */
const GsShadedRow *gs_shader_get_row (GsShader *self, gint64 row);

/* Turns what a reach's layer holds into turns, the start counting as the first. */
void gs_reach_values_to_turns (guint16 *values, gsize count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsShader, gs_shader_free)
