/* A queue for small whole keys, which need no heap: there is a bucket for each of the next few. */
#pragma once

#include "core/search/shortcut.h"

#define GS_N_BUCKETS (GS_SMALL_PRICE + 1)

/* How many items are taken at once, so that what they find can be gathered without a branch. */
#define GS_BATCH 256

typedef struct
{
  guint32 *items;
  gsize count;
  gsize capacity;
} GsBucket;

/* Starts as all zeros. */
typedef struct
{
  GsBucket buckets[GS_N_BUCKETS];
  gsize count;
} GsBuckets;

typedef struct
{
  guint32 item;
  guint16 key; /* of another size than the item, or GCC packs the two through a vector */
} GsClaim;

/* Makes room for @count more items of @key, and returns where they go. */
static inline guint32 *
gs_buckets_reserve (GsBuckets *self, guint32 key, gsize count)
{
  GsBucket *bucket = &self->buckets[key % GS_N_BUCKETS];

  if (G_UNLIKELY (bucket->count + count > bucket->capacity))
    {
      bucket->capacity = 2 * bucket->capacity + count + 64;
      bucket->items = g_renew (guint32, bucket->items, bucket->capacity);
    }
  return bucket->items + bucket->count;
}

/* Queues the first @count of those. */
static inline void
gs_buckets_commit (GsBuckets *self, guint32 key, gsize count)
{
  self->buckets[key % GS_N_BUCKETS].count += count;
  self->count += count;
}

/* Queues the claims from @first up to @end, each at its key + @base. */
static inline void
gs_buckets_add (GsBuckets *self, guint32 base, const GsClaim *first, const GsClaim *end)
{
  self->count += (gsize) (end - first);
  for (const GsClaim *claim = first; claim < end; claim++)
    {
      GsBucket *bucket = &self->buckets[(base + claim->key) % GS_N_BUCKETS];

      if (G_UNLIKELY (bucket->count == bucket->capacity))
        gs_buckets_reserve (self, base + claim->key, 1);
      bucket->items[bucket->count++] = claim->item;
    }
}

/* Takes up to GS_BATCH items of @key, which the caller may overwrite until it adds more. */
static inline guint32 *
gs_buckets_take (GsBuckets *self, guint32 key, gsize *count)
{
  GsBucket *bucket = &self->buckets[key % GS_N_BUCKETS];

  *count = MIN (bucket->count, GS_BATCH);
  bucket->count -= *count;
  self->count -= *count;
  return bucket->items + bucket->count;
}

/* The least key in use from @key on, or @key if there is none. */
static inline guint32
gs_buckets_find_next (const GsBuckets *self, guint32 key)
{
  while (self->count > 0 && self->buckets[key % GS_N_BUCKETS].count == 0)
    key++;
  return key;
}

static inline void
gs_buckets_clear (GsBuckets *self)
{
  for (int i = 0; i < GS_N_BUCKETS; i++)
    g_free (self->buckets[i].items);
}
