#include "core/map-compare.h"

#include "core/option.h"

#include <string.h>

/* Rough sizes, with the allocator's overhead. */
#define BYTES_PER_MAP 2048
#define BYTES_PER_NAMED_ENTRY 128

static gboolean
same_paint (const GsMap *a, const GsMap *b)
{
  for (int side = 0; side < GS_MAX_SIDES; side++)
    if (!gs_layer_equal (a->edges[side], b->edges[side]))
      return FALSE;
  return gs_layer_equal (a->cells, b->cells);
}

static gboolean
same_palettes (const GsMap *a, const GsMap *b)
{
  return a->ground == b->ground && gs_palette_equal (a->terrains, b->terrains)
         && gs_palette_equal (a->features, b->features);
}

gboolean
gs_map_same_terrain (const GsMap *a, const GsMap *b)
{
  return gs_map_get_tiling (a) == gs_map_get_tiling (b) && gs_box_equal (a->bounds, b->bounds)
         && same_palettes (a, b) && same_paint (a, b);
}

gboolean
gs_map_same_movement (const GsMap *a, const GsMap *b)
{
  const GsMovement *p = &a->movement;
  const GsMovement *q = &b->movement;

  return gs_amount_equal (p->points, q->points) && gs_amount_equal (p->action_cost, q->action_cost)
         && p->turn_rule == q->turn_rule && p->terrain_rule == q->terrain_rule
         && p->diagonals == q->diagonals && p->corners == q->corners
         && p->minimum_move == q->minimum_move;
}

gboolean
gs_map_same_stops (const GsMap *a, const GsMap *b)
{
  return a->stops->len == b->stops->len
         && memcmp (a->stops->data, b->stops->data, a->stops->len * sizeof (GsCell)) == 0;
}

gboolean
gs_map_same_artwork (const GsMap *a, const GsMap *b)
{
  return same_paint (a, b) && gs_places_equal (a->places, b->places)
         && gs_picture_equal (&a->picture, &b->picture);
}

gboolean
gs_map_same_rules (const GsMap *a, const GsMap *b)
{
  for (const GsOption *option = gs_option_list (); option->key != NULL; option++)
    {
      g_autofree char *left = gs_map_get_option (a, option->key);
      g_autofree char *right = gs_map_get_option (b, option->key);

      if (!g_str_equal (left, right))
        return FALSE;
    }
  return gs_bands_equal (a->bands, b->bands) && same_palettes (a, b);
}

gboolean
gs_map_equal (const GsMap *a, const GsMap *b)
{
  return gs_map_same_stops (a, b) && g_str_equal (a->preset, b->preset)
         && gs_map_same_artwork (a, b) && gs_map_same_rules (a, b);
}

gsize
gs_map_count_own_bytes (const GsMap *self, const GsMap *other)
{
  gsize entries = (gsize) self->bands->len + gs_palette_count (self->terrains)
                  + gs_palette_count (self->features);
  gsize bytes = BYTES_PER_MAP + gs_layer_count_own_bytes (self->cells, other->cells);

  for (int side = 0; side < GS_MAX_SIDES; side++)
    bytes += gs_layer_count_own_bytes (self->edges[side], other->edges[side]);
  if (!gs_places_equal (self->places, other->places))
    entries += gs_places_count (self->places);
  if (self->picture.file != NULL && self->picture.file != other->picture.file)
    bytes += g_bytes_get_size (self->picture.file);
  return bytes + entries * BYTES_PER_NAMED_ENTRY;
}
