#include "core/search/threats.h"

#include "core/search/melee.h"

typedef struct
{
  const GsPlace *foe;
  GsBox spots; /* of the mover, outside which it is out of that one's reach */
} Threat;

struct _GsThreats
{
  const GsBody *body;
  GArray *all;   /* Threat */
  GsLayer *near; /* 1 at the spots of any */
};

GsThreats *
gs_threats_new (const GsBody *body)
{
  GsThreats *self = g_new (GsThreats, 1);
  GsPlace mover = *body->piece;

  *self = (GsThreats){ body, g_array_new (FALSE, FALSE, sizeof (Threat)), gs_layer_new () };
  for (guint i = 0; i < body->others->len; i++)
    {
      const GsPlace *other = &g_array_index (body->others, GsPlace, i);

      if (gs_places_are_allies (&mover, other))
        continue;
      mover.reach = other->reach;

      const GsBox box = gs_piece_enclose_spots (body->world, &mover, other);

      g_array_append_vals (self->all, &(Threat){ other, box }, 1);
      for (GsCell spot = box.first; spot.row <= box.last.row; spot.row++)
        for (spot.column = box.first.column; spot.column <= box.last.column; spot.column++)
          gs_layer_set (self->near, spot, 1);
    }
  return self;
}

void
gs_threats_free (GsThreats *self)
{
  g_array_unref (self->all);
  gs_layer_free (self->near);
  g_free (self);
}

int
gs_threats_count_left (const GsThreats *self, GsCell from, GsCell to)
{
  if (gs_layer_get (self->near, from) == 0)
    return 0;

  const GsMap *map = self->body->world;
  GsPlace before = *self->body->piece;
  GsPlace after = before;
  int count = 0;

  before.cell = from;
  after.cell = to;
  for (guint i = 0; i < self->all->len; i++)
    {
      const Threat *threat = &g_array_index (self->all, Threat, i);

      count += gs_box_contains (threat->spots, from) && gs_piece_reaches (map, threat->foe, &before)
               && !gs_piece_reaches (map, threat->foe, &after);
    }
  return count;
}
