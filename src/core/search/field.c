#include "core/search/field.h"

#define LEAST_QUOTA 64
#define GREATEST_QUOTA 2048

GsSearch *
gs_search_new (const GsMap *map, const GsTariff *tariff, GsCell origin, const GsArrivals *seeds,
               const GsFence *fence, const GsGuide *guide)
{
  GsSearch *self = g_new0 (GsSearch, 1);

  self->board = gs_board_new (map, tariff, fence);
  self->origin = origin;
  self->seeds = *seeds;
  if (guide == NULL)
    self->field = gs_flood_new (self->board, origin, seeds);
  if (self->field == NULL)
    self->field = gs_dijkstra_new (self->board, origin, seeds, guide);
  return self;
}

void
gs_search_free (GsSearch *self)
{
  self->field->free (self->field);
  gs_board_free (self->board);
  g_free (self);
}

void
gs_search_advance (GsSearch *self, GsWide horizon)
{
  const gint64 quota = CLAMP (self->field->n_visited / 8, LEAST_QUOTA, GREATEST_QUOTA);

  if (self->field->advance (self->field, horizon, quota))
    return;
  self->field->free (self->field);
  self->field = gs_dijkstra_new (self->board, self->origin, &self->seeds, NULL);
}
