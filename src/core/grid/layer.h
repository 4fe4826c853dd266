/* A 16-bit value for every cell of an endless grid, 0 unless set: terrain, edges, sets of cells.
 *
 * Values live in square chunks that copies share until one of them writes. A copy therefore costs
 * nothing, which is what undo and background work are built on. Copies may go to other threads.
 */
#pragma once

#include "core/grid/cell.h"

#define GS_CHUNK_SIZE 32

typedef struct _GsLayer GsLayer;

typedef struct
{
  GsCell origin; /* of its first cell; both numbers are multiples of GS_CHUNK_SIZE */
  guint16 values[GS_CHUNK_SIZE][GS_CHUNK_SIZE]; /* by row, then column */
} GsChunk;

static inline GsBox
gs_chunk_get_box (const GsChunk *chunk)
{
  return (
      GsBox){ chunk->origin,
              { chunk->origin.column + GS_CHUNK_SIZE - 1, chunk->origin.row + GS_CHUNK_SIZE - 1 } };
}

/* @cell must lie in @chunk. */
static inline guint16
gs_chunk_get (const GsChunk *chunk, GsCell cell)
{
  return chunk->values[cell.row - chunk->origin.row][cell.column - chunk->origin.column];
}

typedef void (*GsLayerFunc) (GsCell cell, guint16 value, gpointer user_data);

GsLayer *gs_layer_new (void);
GsLayer *gs_layer_copy (const GsLayer *self);
void gs_layer_free (GsLayer *self);

guint16 gs_layer_get (const GsLayer *self, GsCell cell);
void gs_layer_set (GsLayer *self, GsCell cell, guint16 value);

/* @count cells of one row at once, from @first to the right. Much quicker than one by one. */
void gs_layer_get_run (const GsLayer *self, GsCell first, gsize count, guint16 *values);
void gs_layer_set_run (GsLayer *self, GsCell first, gsize count, const guint16 *values);

/* Turns every value v below @n_values into @replacements[v]. @replacements[0] must be 0. */
void gs_layer_replace (GsLayer *self, const guint16 *replacements, guint n_values);

/* Erases @value, which is not 0, and moves every higher one down by one. */
void gs_layer_remove_value (GsLayer *self, guint16 value);

/* How many cells are not 0, and how many have one @value other than 0. Both are instant. */
gint64 gs_layer_count (const GsLayer *self);
gint64 gs_layer_count_value (const GsLayer *self, guint16 value);

/* The smallest box around the cells that are not 0. */
GsBox gs_layer_get_extent (const GsLayer *self);

/* Visits the cells that are not 0, in reading order. @func must not change the layer. */
void gs_layer_foreach (const GsLayer *self, GsLayerFunc func, gpointer user_data);

/* The chunk that holds @cell, or NULL where all is 0. Good until the layer next changes. */
const GsChunk *gs_layer_peek_chunk (const GsLayer *self, GsCell cell);

/* Every chunk, borrowed in the same way, in the reading order of their origins. */
GPtrArray *gs_layer_list_chunks (const GsLayer *self);
GPtrArray *gs_layer_list_chunks_in (const GsLayer *self, GsBox box); /* those that touch @box */
guint gs_layer_count_chunks (const GsLayer *self);

/* Instant between copies that have not been written to. */
gboolean gs_layer_equal (const GsLayer *a, const GsLayer *b);

/* The memory that @self holds and does not share with @other. */
gsize gs_layer_count_own_bytes (const GsLayer *self, const GsLayer *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsLayer, gs_layer_free)
