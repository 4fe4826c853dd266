#include "paint/map/sampler.h"

#include "core/base/error.h"
#include "paint/map/period.h"

#include <string.h>

GsRings
gs_rings_new (const GsMap *map, GsCell start, const GsBand *bands, guint n_bands)
{
  return (GsRings){ gs_map_get_tiling (map), map->diagonals, gs_map_get_footprint (map, start),
                    bands, n_bands };
}

GsSampler *
gs_sampler_new (gint64 *columns, int count)
{
  GsSampler *self = g_new (GsSampler, 1);

  self->columns = columns;
  self->count = count;
  self->has_gaps = count > 0 && columns[count - 1] - columns[0] >= count;
  self->chunks = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  return self;
}

GsSampler *
gs_sampler_new_for_box (GsBox box)
{
  const int count = (int) gs_box_columns (box);
  gint64 *columns = g_new (gint64, count);

  for (int i = 0; i < count; i++)
    columns[i] = box.first.column + i;
  return gs_sampler_new (columns, count);
}

void
gs_sampler_free (GsSampler *self)
{
  g_hash_table_unref (self->chunks);
  g_free (self->columns);
  g_free (self);
}

/* How many of the columns lie left of @column. */
static int
count_before (const GsSampler *self, gint64 column)
{
  int low = 0;

  for (int high = self->count; low < high;)
    {
      const int middle = (low + high) / 2;

      if (self->columns[middle] < column)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

static guint
count_chunks_before (const GPtrArray *chunks, GsCell origin)
{
  guint low = 0;

  for (guint high = chunks->len; low < high;)
    {
      const guint middle = (low + high) / 2;
      const GsChunk *chunk = g_ptr_array_index (chunks, middle);

      if (gs_cell_compare (chunk->origin, origin) < 0)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

/* Goes by the chunks that exist, since far out nearly every sample would look for one in vain. */
static void
read_with_gaps (GsSampler *self, const GsLayer *layer, gint64 row, guint16 *values)
{
  const gint64 top = gs_floor_div (row, GS_CHUNK_SIZE) * GS_CHUNK_SIZE;
  GPtrArray *chunks = g_hash_table_lookup (self->chunks, layer);
  int i = 0;

  if (chunks == NULL)
    {
      chunks = gs_layer_list_chunks (layer);
      g_hash_table_insert (self->chunks, (gpointer) layer, chunks);
    }
  memset (values, 0, self->count * sizeof *values);
  for (guint n = count_chunks_before (chunks, (GsCell){ self->columns[0] - GS_CHUNK_SIZE, top });
       n < chunks->len && i < self->count; n++)
    {
      const GsChunk *chunk = g_ptr_array_index (chunks, n);
      const gint64 left = chunk->origin.column;

      if (chunk->origin.row != top)
        break;
      if (self->columns[i] < left)
        i = count_before (self, left);
      for (; i < self->count && self->columns[i] < left + GS_CHUNK_SIZE; i++)
        values[i] = chunk->values[row - top][self->columns[i] - left];
    }
}

void
gs_sampler_read_layer (GsSampler *self, gconstpointer layer, gint64 row, guint16 *values)
{
  if (self->has_gaps)
    read_with_gaps (self, layer, row, values);
  else if (self->count > 0)
    gs_layer_get_run (layer, (GsCell){ self->columns[0], row }, self->count, values);
}

static guint16
find_ring (const GsRings *rings, GsCell cell)
{
  gint64 distance = G_MAXINT64;
  guint low = 0;

  for (guint i = 0; i < rings->centre.count; i++)
    {
      const gint64 own =
          gs_distance_ceil (rings->tiling, rings->diagonals, rings->centre.cells[i], cell);

      distance = MIN (distance, own);
    }

  for (guint high = rings->n_bands; low < high;)
    {
      const guint middle = (low + high) / 2;

      if (rings->bands[middle].limit < distance)
        low = middle + 1;
      else
        high = middle;
    }
  return (guint16) low;
}

/* Reads every @stride-th column from @first to before @end. Among those the distance only rises,
 * or only falls, so the end of each ring's stretch can be found by halving. */
static void
read_slope (const GsSampler *self, const GsRings *rings, gint64 row, int first, int end, int stride,
            guint16 *values)
{
  while (first < end)
    {
      const guint16 ring = find_ring (rings, (GsCell){ self->columns[first], row });
      int known = 0;
      int beyond = (end - first + stride - 1) / stride;

      for (int probe = beyond - 1; known + 1 < beyond; probe = (known + beyond) / 2)
        if (find_ring (rings, (GsCell){ self->columns[first + probe * stride], row }) == ring)
          known = probe;
        else
          beyond = probe;
      for (int i = 0; i <= known; i++, first += stride)
        values[first] = ring;
    }
}

void
gs_sampler_read_rings (GsSampler *self, gconstpointer source, gint64 row, guint16 *values)
{
  const GsRings *rings = source;
  /* Where a row zigzags, so may the distance; but it does not among like cells. */
  const int stride = self->has_gaps ? 1 : gs_tiling_get_period (rings->tiling).columns;
  const int middle = count_before (self, rings->centre.cells[0].column);

  for (int phase = 0; phase < stride; phase++)
    {
      read_slope (self, rings, row, phase, middle, stride, values);
      read_slope (self, rings, row, middle + phase, self->count, stride, values);
    }
}

void
gs_sampler_read_off_map (GsSampler *self, gconstpointer source, gint64 row, guint16 *values)
{
  static const GsBand limit = { GS_MAX_STEPS };
  const GsMap *map = source;

  if (!gs_map_is_bounded (map))
    {
      const GsRings world = {
        gs_map_get_tiling (map), GS_DIAGONALS_EQUAL, { .count = 1 }, &limit, 1
      };

      gs_sampler_read_rings (self, &world, row, values);
      return;
    }

  const gboolean is_inside = row >= map->bounds.first.row && row <= map->bounds.last.row;
  const int first = count_before (self, map->bounds.first.column);
  const int end = is_inside ? count_before (self, map->bounds.last.column + 1) : first;

  for (int i = 0; i < self->count; i++)
    values[i] = i < first || i >= end;
}
