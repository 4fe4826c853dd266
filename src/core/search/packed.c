#include "core/search/packed.h"

#include <string.h>

void
gs_packed_clear (GsPacked *self)
{
  g_free (self->items);
  *self = (GsPacked){ 0 };
}

void
gs_packed_grow (GsPacked *self, gsize capacity)
{
  if (self->item_size == 0)
    *self = (GsPacked){ .item_size = sizeof (guint32), .greatest = G_MAXUINT32 };

  self->items = g_realloc_n (self->items, capacity, self->item_size);
  memset ((guint8 *) self->items + self->capacity * self->item_size, 0,
          (capacity - self->capacity) * self->item_size);
  self->capacity = capacity;
}

void
gs_packed_widen (GsPacked *self)
{
  const gboolean was_narrowest = self->item_size == sizeof (guint32);
  gpointer items = g_malloc_n (self->capacity, 2 * self->item_size);

  for (gsize i = 0; i < self->capacity; i++)
    if (was_narrowest)
      ((guint64 *) items)[i] = ((const guint32 *) self->items)[i];
    else
      ((GsWide *) items)[i] = ((const guint64 *) self->items)[i];

  g_free (self->items);
  self->items = items;
  self->item_size *= 2;
  self->greatest = was_narrowest ? G_MAXUINT64 : (GsWide) G_MAXINT64 << 64;
}
