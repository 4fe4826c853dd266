/* An array of numbers from 0 up, each stored in as few bytes as the greatest needs.
 *
 * Times can take 128 bits but seldom need 32, which on a full map saves most of a gigabyte.
 */
#pragma once

#include "core/base/amount.h"

/* Starts as all zeros. */
typedef struct
{
  gpointer items;
  gsize capacity;
  gsize item_size; /* 4, 8 or 16 */
  GsWide greatest; /* that fits */
} GsPacked;

void gs_packed_clear (GsPacked *self);

/* New items are 0. */
void gs_packed_grow (GsPacked *self, gsize capacity);
void gs_packed_widen (GsPacked *self);

static inline GsWide
gs_packed_get (const GsPacked *self, gsize index)
{
  if (self->item_size == sizeof (guint32))
    return ((const guint32 *) self->items)[index];
  if (self->item_size == sizeof (guint64))
    return ((const guint64 *) self->items)[index];
  return ((const GsWide *) self->items)[index];
}

static inline void
gs_packed_set (GsPacked *self, gsize index, GsWide value)
{
  while (G_UNLIKELY (value > self->greatest))
    gs_packed_widen (self);

  if (self->item_size == sizeof (guint32))
    ((guint32 *) self->items)[index] = (guint32) value;
  else if (self->item_size == sizeof (guint64))
    ((guint64 *) self->items)[index] = (guint64) value;
  else
    ((GsWide *) self->items)[index] = value;
}
