#include "core/map/map-compare.h"

#include "core/map/option.h"
#include "core/points/point-input.h"

/* Rough sizes, with the allocator's overhead. */
#define BYTES_PER_MAP 2048
#define BYTES_PER_NAMED_ENTRY 128

gboolean
gs_map_same_artwork (const GsMap *a, const GsMap *b)
{
  g_return_val_if_fail (a != NULL && b != NULL, FALSE);

  if (gs_map_count_layers (a) != gs_map_count_layers (b))
    return FALSE;
  for (guint i = 0; i < gs_map_count_layers (a); i++)
    if (!gs_layer_equal (gs_map_get_layer (a, i), gs_map_get_layer (b, i)))
      return FALSE;
  return gs_places_equal (a->places, b->places) && gs_picture_equal (&a->picture, &b->picture);
}

static gboolean
same_map_rules (const GsMap *a, const GsMap *b)
{
  return gs_scenario_same_options (&(GsScenario){ .map = (GsMap *) a },
                                   &(GsScenario){ .map = (GsMap *) b })
         && gs_bands_equal (a->bands, b->bands) && a->ground == b->ground
         && gs_palette_equal (a->terrains, b->terrains)
         && gs_palette_equal (a->features, b->features);
}

gboolean
gs_map_equal (const GsMap *a, const GsMap *b)
{
  return gs_map_same_artwork (a, b) && same_map_rules (a, b);
}

/* What a piece has given it. */
static gboolean
same_speeds (const GsMover *a, const GsMover *b)
{
  for (guint i = 0; i < MAX (a->paces->len, 1); i++)
    if (!gs_amount_equal (gs_mover_get_points_at (a, i), gs_mover_get_points_at (b, i)))
      return FALSE;
  return gs_mover_flies (a) == gs_mover_flies (b);
}

gboolean
gs_mover_equal (const GsMover *a, const GsMover *b)
{
  return gs_scenario_same_options (&(GsScenario){ .mover = (GsMover *) a },
                                   &(GsScenario){ .mover = (GsMover *) b })
         && a->is_carried == b->is_carried && a->pace == b->pace
         && gs_paces_equal (a->paces, b->paces) && same_speeds (a, b);
}

gboolean
gs_scenario_same_rules (const GsScenario *a, const GsScenario *b)
{
  g_return_val_if_fail (a != NULL && b != NULL, FALSE);

  return same_map_rules (a->map, b->map) && gs_mover_equal (a->mover, b->mover);
}

gboolean
gs_scenario_equal (const GsScenario *a, const GsScenario *b)
{
  g_return_val_if_fail (a != NULL && b != NULL, FALSE);

  for (GsTopic topic = 0; topic < GS_N_TOPICS; topic++)
    if (g_strcmp0 (a->left_out[topic], b->left_out[topic]) != 0)
      return FALSE;
  return gs_stops_equal (a->stops, b->stops) && g_str_equal (a->preset, b->preset)
         && gs_point_grid_equal (&a->pattern, &b->pattern) && gs_map_equal (a->map, b->map)
         && gs_mover_equal (a->mover, b->mover);
}

gsize
gs_map_count_own_bytes (const GsMap *self, const GsMap *other)
{
  gsize entries = (gsize) self->bands->len + gs_palette_count (self->terrains)
                  + gs_palette_count (self->features);
  gsize bytes = BYTES_PER_MAP;

  /* A layer that @other lacks shares nothing with its last one either. */
  for (guint i = 0; i < gs_map_count_layers (self); i++)
    bytes += gs_layer_count_own_bytes (
        gs_map_get_layer (self, i),
        gs_map_get_layer (other, MIN (i, gs_map_count_layers (other) - 1)));
  if (!gs_places_equal (self->places, other->places))
    entries += gs_places_count (self->places);
  if (self->picture.file != NULL && self->picture.file != other->picture.file)
    bytes += g_bytes_get_size (self->picture.file);
  return bytes + entries * BYTES_PER_NAMED_ENTRY;
}
