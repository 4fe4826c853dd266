#include "core/search/queue.h"

#define NODE_BITS 32
#define N_BUCKETS (128 - NODE_BITS + 1)

/* A key, with its node in the low bits. */
__extension__ typedef unsigned __int128 Entry;

typedef struct
{
  Entry *entries;
  gsize count;
  gsize capacity;
} Bucket;

struct _GsQueue
{
  Entry least; /* the key last looked at */
  gsize count;
  gsize n_taken;             /* from the first bucket */
  Bucket buckets[N_BUCKETS]; /* by the highest bit in which a key differs from the least */
};

GsQueue *
gs_queue_new (void)
{
  return g_new0 (GsQueue, 1);
}

void
gs_queue_free (GsQueue *self)
{
  for (int i = 0; i < N_BUCKETS; i++)
    g_free (self->buckets[i].entries);
  g_free (self);
}

static inline int
count_bits (Entry value)
{
  const guint64 high = (guint64) (value >> 64);

  if (high != 0)
    return 128 - __builtin_clzll (high);
  return value != 0 ? 64 - __builtin_clzll ((guint64) value) : 0;
}

static inline void
file_entry (GsQueue *self, Entry entry)
{
  Bucket *bucket = &self->buckets[count_bits ((entry >> NODE_BITS) ^ self->least)];

  if (G_UNLIKELY (bucket->count == bucket->capacity))
    {
      bucket->capacity = MAX (2 * bucket->capacity, 64);
      bucket->entries = g_renew (Entry, bucket->entries, bucket->capacity);
    }
  bucket->entries[bucket->count++] = entry;
}

void
gs_queue_push (GsQueue *self, GsWide key, guint32 node)
{
  file_entry (self, (Entry) key << NODE_BITS | node);
  self->count++;
}

/* Spreads the lowest bucket in use over those below it, which fills the first. */
static void
refill (GsQueue *self)
{
  Bucket *bucket = &self->buckets[1];

  self->buckets[0].count = self->n_taken = 0;
  while (bucket->count == 0)
    bucket++;

  Entry least = bucket->entries[0];

  for (gsize i = 1; i < bucket->count; i++)
    least = MIN (least, bucket->entries[i]);
  self->least = least >> NODE_BITS;
  for (gsize i = 0; i < bucket->count; i++)
    file_entry (self, bucket->entries[i]);
  bucket->count = 0;
}

GsWide
gs_queue_peek (GsQueue *self)
{
  if (self->count == 0)
    return GS_NEVER;
  if (self->n_taken == self->buckets[0].count)
    refill (self);
  return (GsWide) self->least;
}

guint32
gs_queue_pop (GsQueue *self)
{
  self->count--;
  return (guint32) self->buckets[0].entries[self->n_taken++];
}
