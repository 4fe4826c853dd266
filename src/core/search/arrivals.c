#include "core/search/arrivals.h"

void
gs_arrivals_clear (GsArrivals *self)
{
  g_free (self->items);
  *self = (GsArrivals){ 0 };
}

void
gs_arrivals_insert (GsArrivals *self, const GsArrival *arrival)
{
  guint place = self->count++;

  if (G_UNLIKELY (place == self->capacity))
    {
      self->capacity = MAX (2 * self->capacity, 4);
      self->items = g_renew (GsArrival, self->items, self->capacity);
    }
  for (; place > 0; place--)
    {
      const int order = gs_arrival_compare (&self->items[place - 1], arrival);

      if (order < 0 || (order == 0 && self->items[place - 1].state <= arrival->state))
        break;
      self->items[place] = self->items[place - 1];
    }
  self->items[place] = *arrival;
}
