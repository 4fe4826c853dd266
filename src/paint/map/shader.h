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

/* Colour that is laid over the terrain, by a value for each cell. */
typedef struct
{
  GsSampleFunc read;
  gconstpointer source;
  const GsPixel *tints; /* translucent, for the values from 1 on; the last serves all higher ones */
  guint n_tints;
  guint8 hatches;   /* for the cells with a value: a bit for each GsHatchKind */
  GsColour outline; /* marks where the value changes, far out; clear for none */
} GsShade;

/* Takes @sampler. */
GsShader *gs_shader_new (const GsPass *pass, GsSampler *sampler);
void gs_shader_free (GsShader *self);

/* Lays @shade over those added before it. Its tints are copied. */
void gs_shader_add (GsShader *self, GsShade shade);

/* Lays @tint on the cells of @layer, which may be NULL for none. */
void gs_shader_tint (GsShader *self, const GsLayer *layer, GsColour tint);

/* Lays @shade under all others and only on the map's ground, so that a painted terrain keeps the
 * colour of its swatch. Its tints are for the values from 0 on, and higher ones have none. */
void gs_shader_tint_ground (GsShader *self, GsShade shade);

/* A copy of @data that lasts as long as the shader, as the source of a shade must. */
gconstpointer gs_shader_keep_copy (GsShader *self, gconstpointer data, gsize size);

/* Rows are to be asked for from the top down. It and the three rows above it stay good. */
const GsShadedRow *gs_shader_get_row (GsShader *self, gint64 row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsShader, gs_shader_free)
