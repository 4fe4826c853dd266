/* Reads a number for each of some columns of a map, a row at a time.
 *
 * Close up these are all the columns in view. Far out there is one to a pixel, which is why a
 * frame's time does not grow with the map.
 */
#pragma once

#include "core/map/pieces.h"

typedef struct
{
  gint64 *columns;
  int count;
  gboolean has_gaps;
  GHashTable *chunks; /* from a layer to its list of chunks */
} GsSampler;

/* Rings of cells around a centre, out to each of some distances. */
typedef struct
{
  const GsTiling *tiling;
  GsDiagonals diagonals;
  GsFootprint centre;
  const GsBand *bands; /* only the limits count */
  guint n_bands;
} GsRings;

/* Around the map's start. */
GsRings gs_rings_new (const GsMap *map, GsCell start, const GsBand *bands, guint n_bands);

/* Takes @columns, which rise. The layers that it reads must not change while it lives. */
GsSampler *gs_sampler_new (gint64 *columns, int count);
GsSampler *gs_sampler_new_for_box (GsBox box);
void gs_sampler_free (GsSampler *self);

/* Gives a number for each of the sampler's cells in @row. */
typedef void (*GsSampleFunc) (GsSampler *self, gconstpointer source, gint64 row, guint16 *values);

/* Of a GsLayer. */
void gs_sampler_read_layer (GsSampler *self, gconstpointer layer, gint64 row, guint16 *values);

/* Of a GsRings: the position of each cell's ring, or their number for a cell outside them all. */
void gs_sampler_read_rings (GsSampler *self, gconstpointer source, gint64 row, guint16 *values);

/* Of a GsMap: 1 for a cell off it, otherwise 0. */
void gs_sampler_read_off_map (GsSampler *self, gconstpointer source, gint64 row, guint16 *values);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsSampler, gs_sampler_free)
