#include "core/grid/layer.h"

#include <string.h>

#define TABLE_BYTES_PER_CHUNK 32

typedef struct
{
  GsChunk chunk; /* first, so that the origin is the hash key too */
  gatomicrefcount references;
  int n_set; /* never 0 for long: an emptied chunk is dropped */
} SharedChunk;

typedef struct
{
  gatomicrefcount references;
  GHashTable *chunks; /* a set of SharedChunk */
  GArray *counts;     /* gint64, by value */
  gint64 n_set;
} Contents;

struct _GsLayer
{
  Contents *contents;
};

static void
chunk_unref (gpointer data)
{
  SharedChunk *shared = data;

  if (g_atomic_ref_count_dec (&shared->references))
    g_free (shared);
}

static Contents *
contents_new (void)
{
  Contents *contents = g_new0 (Contents, 1);

  g_atomic_ref_count_init (&contents->references);
  contents->chunks = g_hash_table_new_full (gs_cell_key_hash, gs_cell_key_equal, chunk_unref, NULL);
  contents->counts = g_array_new (FALSE, TRUE, sizeof (gint64));
  return contents;
}

static void
contents_unref (Contents *contents)
{
  if (!g_atomic_ref_count_dec (&contents->references))
    return;
  g_hash_table_unref (contents->chunks);
  g_array_unref (contents->counts);
  g_free (contents);
}

GsLayer *
gs_layer_new (void)
{
  GsLayer *self = g_new (GsLayer, 1);

  self->contents = contents_new ();
  return self;
}

GsLayer *
gs_layer_copy (const GsLayer *self)
{
  g_atomic_ref_count_inc (&self->contents->references);
  return g_memdup2 (self, sizeof *self);
}

void
gs_layer_free (GsLayer *self)
{
  contents_unref (self->contents);
  g_free (self);
}

static int
within_chunk (gint64 index)
{
  return (int) (index & (GS_CHUNK_SIZE - 1));
}

static GsCell
origin_of (GsCell cell)
{
  return (GsCell){ cell.column - within_chunk (cell.column), cell.row - within_chunk (cell.row) };
}

const GsChunk *
gs_layer_peek_chunk (const GsLayer *self, GsCell cell)
{
  const GsCell origin = origin_of (cell);

  return self->contents->n_set > 0 ? g_hash_table_lookup (self->contents->chunks, &origin) : NULL;
}

static void
unshare_contents (GsLayer *self)
{
  GHashTableIter iter;
  gpointer key;

  if (g_atomic_ref_count_compare (&self->contents->references, 1))
    return;

  Contents *own = contents_new ();

  g_hash_table_iter_init (&iter, self->contents->chunks);
  while (g_hash_table_iter_next (&iter, &key, NULL))
    {
      SharedChunk *shared = key;

      g_atomic_ref_count_inc (&shared->references);
      g_hash_table_add (own->chunks, shared);
    }
  g_array_append_vals (own->counts, self->contents->counts->data, self->contents->counts->len);
  own->n_set = self->contents->n_set;
  contents_unref (self->contents);
  self->contents = own;
}

static SharedChunk *
own_chunk (GsLayer *self, GsCell cell)
{
  const GsCell origin = origin_of (cell);

  unshare_contents (self);

  SharedChunk *shared = g_hash_table_lookup (self->contents->chunks, &origin);

  if (shared != NULL && g_atomic_ref_count_compare (&shared->references, 1))
    return shared;

  SharedChunk *own = g_new0 (SharedChunk, 1);

  if (shared != NULL)
    {
      own->chunk = shared->chunk;
      own->n_set = shared->n_set;
    }
  own->chunk.origin = origin;
  g_atomic_ref_count_init (&own->references);
  g_hash_table_add (self->contents->chunks, own);
  return own;
}

/* The part of a run that lies in one chunk. */
static const guint16 *
peek_piece (const GsLayer *self, GsCell first)
{
  static const guint16 zeros[GS_CHUNK_SIZE] = { 0 };
  const GsChunk *chunk = gs_layer_peek_chunk (self, first);

  return chunk != NULL ? &chunk->values[within_chunk (first.row)][within_chunk (first.column)]
                       : zeros;
}

static void
set_piece (GsLayer *self, GsCell first, gsize count, const guint16 *values)
{
  if (memcmp (peek_piece (self, first), values, count * sizeof *values) == 0)
    return;

  SharedChunk *shared = own_chunk (self, first);
  guint16 *stored = &shared->chunk.values[within_chunk (first.row)][within_chunk (first.column)];
  GArray *counts = self->contents->counts;
  int gained = 0;

  for (gsize i = 0; i < count; i++)
    {
      if (values[i] >= counts->len)
        g_array_set_size (counts, values[i] + 1U);
      g_array_index (counts, gint64, stored[i])--;
      g_array_index (counts, gint64, values[i])++;
      gained += (values[i] != 0) - (stored[i] != 0);
      stored[i] = values[i];
    }
  self->contents->n_set += gained;
  shared->n_set += gained;
  if (shared->n_set == 0)
    g_hash_table_remove (self->contents->chunks, shared);
}

static gsize
piece_length (GsCell first, gsize count)
{
  return MIN (count, (gsize) (GS_CHUNK_SIZE - within_chunk (first.column)));
}

guint16
gs_layer_get (const GsLayer *self, GsCell cell)
{
  return *peek_piece (self, cell);
}

void
gs_layer_set (GsLayer *self, GsCell cell, guint16 value)
{
  set_piece (self, cell, 1, &value);
}

void
gs_layer_get_run (const GsLayer *self, GsCell first, gsize count, guint16 *values)
{
  for (gsize done = 0, length; done < count; done += length, first.column += (gint64) length)
    {
      length = piece_length (first, count - done);
      memcpy (values + done, peek_piece (self, first), length * sizeof *values);
    }
}

void
gs_layer_set_run (GsLayer *self, GsCell first, gsize count, const guint16 *values)
{
  for (gsize done = 0, length; done < count; done += length, first.column += (gint64) length)
    {
      length = piece_length (first, count - done);
      set_piece (self, first, length, values + done);
    }
}

void
gs_layer_replace (GsLayer *self, const guint16 *replacements, guint n_values)
{
  g_autoptr (GsLayer) before = gs_layer_copy (self);
  g_autoptr (GPtrArray) chunks = gs_layer_list_chunks (before);

  for (guint i = 0; i < chunks->len; i++)
    {
      const GsChunk *chunk = g_ptr_array_index (chunks, i);

      for (int row = 0; row < GS_CHUNK_SIZE; row++)
        {
          guint16 values[GS_CHUNK_SIZE];

          for (int column = 0; column < GS_CHUNK_SIZE; column++)
            {
              const guint16 value = chunk->values[row][column];

              values[column] = value < n_values ? replacements[value] : value;
            }
          set_piece (self, (GsCell){ chunk->origin.column, chunk->origin.row + row }, GS_CHUNK_SIZE,
                     values);
        }
    }
}

void
gs_layer_remove_value (GsLayer *self, guint16 value)
{
  const guint n_values = self->contents->counts->len;
  g_autofree guint16 *replacements = g_new (guint16, n_values);

  for (guint old = 0; old < n_values; old++)
    replacements[old] = (guint16) (old == value ? 0 : old - (old > value));
  gs_layer_replace (self, replacements, n_values);
}

gint64
gs_layer_count (const GsLayer *self)
{
  return self->contents->n_set;
}

gint64
gs_layer_count_value (const GsLayer *self, guint16 value)
{
  const GArray *counts = self->contents->counts;

  g_return_val_if_fail (value != 0, 0);

  return value < counts->len ? g_array_index (counts, gint64, value) : 0;
}

guint
gs_layer_count_chunks (const GsLayer *self)
{
  return g_hash_table_size (self->contents->chunks);
}

static int
compare_chunks (gconstpointer a, gconstpointer b)
{
  const GsChunk *const *first = a;
  const GsChunk *const *second = b;

  return gs_cell_compare ((*first)->origin, (*second)->origin);
}

GPtrArray *
gs_layer_list_chunks (const GsLayer *self)
{
  GPtrArray *chunks = g_ptr_array_sized_new (gs_layer_count_chunks (self));
  GHashTableIter iter;
  gpointer chunk;

  g_hash_table_iter_init (&iter, self->contents->chunks);
  while (g_hash_table_iter_next (&iter, &chunk, NULL))
    g_ptr_array_add (chunks, chunk);
  g_ptr_array_sort (chunks, compare_chunks);
  return chunks;
}

GPtrArray *
gs_layer_list_chunks_in (const GsLayer *self, GsBox box)
{
  const GsBox places = {
    { gs_floor_div (box.first.column, GS_CHUNK_SIZE), gs_floor_div (box.first.row, GS_CHUNK_SIZE) },
    { gs_floor_div (box.last.column, GS_CHUNK_SIZE), gs_floor_div (box.last.row, GS_CHUNK_SIZE) },
  };
  GPtrArray *chunks = g_ptr_array_new ();

  if (gs_box_is_empty (box))
    return chunks;

  if (gs_box_count (places) > gs_layer_count_chunks (self))
    {
      g_autoptr (GPtrArray) all = gs_layer_list_chunks (self);

      for (guint i = 0; i < all->len; i++)
        if (!gs_box_is_empty (gs_box_intersect (box, gs_chunk_get_box (all->pdata[i]))))
          g_ptr_array_add (chunks, all->pdata[i]);
      return chunks;
    }

  for (gint64 row = places.first.row; row <= places.last.row; row++)
    for (gint64 column = places.first.column; column <= places.last.column; column++)
      {
        const GsChunk *chunk =
            gs_layer_peek_chunk (self, (GsCell){ column * GS_CHUNK_SIZE, row * GS_CHUNK_SIZE });

        if (chunk != NULL)
          g_ptr_array_add (chunks, (gpointer) chunk);
      }
  return chunks;
}

static void
visit_row (const GsChunk *chunk, int row, GsLayerFunc func, gpointer user_data)
{
  for (int column = 0; column < GS_CHUNK_SIZE; column++)
    if (chunk->values[row][column] != 0)
      func ((GsCell){ chunk->origin.column + column, chunk->origin.row + row },
            chunk->values[row][column], user_data);
}

void
gs_layer_foreach (const GsLayer *self, GsLayerFunc func, gpointer user_data)
{
  g_autoptr (GPtrArray) list = gs_layer_list_chunks (self);
  const GsChunk *const *chunks = (const GsChunk *const *) list->pdata;

  for (guint first = 0, end = 0; first < list->len; first = end)
    {
      while (end < list->len && chunks[end]->origin.row == chunks[first]->origin.row)
        end++;
      for (int row = 0; row < GS_CHUNK_SIZE; row++)
        for (guint i = first; i < end; i++)
          visit_row (chunks[i], row, func, user_data);
    }
}

static void
include_cell (GsCell cell, guint16 value, gpointer user_data)
{
  GsBox *extent = user_data;

  *extent = gs_box_include (*extent, cell);
}

GsBox
gs_layer_get_extent (const GsLayer *self)
{
  g_autoptr (GPtrArray) chunks = gs_layer_list_chunks (self);
  GsBox origins = GS_BOX_EMPTY;
  GsBox extent = GS_BOX_EMPTY;

  for (guint i = 0; i < chunks->len; i++)
    origins = gs_box_include (origins, ((const GsChunk *) g_ptr_array_index (chunks, i))->origin);

  /* Only the outermost chunks can hold the outermost cells. */
  for (guint i = 0; i < chunks->len; i++)
    {
      const GsChunk *chunk = g_ptr_array_index (chunks, i);

      if (!gs_box_contains (gs_box_grow (origins, -1), chunk->origin))
        for (int row = 0; row < GS_CHUNK_SIZE; row++)
          visit_row (chunk, row, include_cell, &extent);
    }
  return extent;
}

/* Counts the chunks of @self that @other does not share, or with @by_value does not match. */
static gsize
count_differing_chunks (const GsLayer *self, const GsLayer *other, gboolean by_value)
{
  GHashTableIter iter;
  gpointer chunk;
  gsize count = 0;

  g_hash_table_iter_init (&iter, self->contents->chunks);
  while (g_hash_table_iter_next (&iter, &chunk, NULL))
    {
      const GsChunk *own = chunk;
      const GsChunk *twin = g_hash_table_lookup (other->contents->chunks, chunk);

      count += twin != own
               && (!by_value || twin == NULL
                   || memcmp (twin->values, own->values, sizeof own->values) != 0);
    }
  return count;
}

gboolean
gs_layer_equal (const GsLayer *a, const GsLayer *b)
{
  return a->contents == b->contents
         || (gs_layer_count (a) == gs_layer_count (b) && count_differing_chunks (a, b, TRUE) == 0);
}

gsize
gs_layer_count_own_bytes (const GsLayer *self, const GsLayer *other)
{
  if (self->contents == other->contents)
    return 0;
  return count_differing_chunks (self, other, FALSE) * sizeof (SharedChunk)
         + (gsize) gs_layer_count_chunks (self) * TABLE_BYTES_PER_CHUNK;
}
