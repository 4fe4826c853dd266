#include "core/map/scenario.h"

#include "core/map/avoid.h"
#include "core/map/doors.h"
#include "core/map/facing.h"
#include "core/map/pieces.h"
#include "core/map/regrid.h"

GsScenario *
gs_scenario_copy (const GsScenario *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  GsScenario *copy = g_memdup2 (self, sizeof *self);

  copy->map = gs_map_copy (self->map);
  copy->mover = gs_mover_copy (self->mover);
  copy->stops = g_array_copy (self->stops);
  copy->preset = g_strdup (self->preset);
  for (GsTopic topic = 0; topic < GS_N_TOPICS; topic++)
    copy->left_out[topic] = g_strdup (self->left_out[topic]);
  return copy;
}

GsScenario *
gs_scenario_copy_rules (const GsScenario *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  GsScenario *copy = gs_scenario_copy (self);

  gs_map_free (copy->map);
  copy->map = gs_map_copy_with_artwork (self->map, NULL);
  copy->mover->facing = GS_FACING_ANY;
  gs_overlays_init (&copy->overlays);
  return copy;
}

void
gs_scenario_free (GsScenario *self)
{
  g_return_if_fail (self != NULL);

  gs_map_free (self->map);
  gs_mover_free (self->mover);
  g_array_unref (self->stops);
  g_free (self->preset);
  for (GsTopic topic = 0; topic < GS_N_TOPICS; topic++)
    g_free (self->left_out[topic]);
  g_free (self);
}

void
gs_scenario_set_map (GsScenario *self, const GsMap *map)
{
  g_return_if_fail (self != NULL && map != NULL);

  g_autoptr (GsMap) copy = gs_map_copy (map);

  for (guint i = 0; i < self->stops->len; i++)
    {
      GsCell *stop = &g_array_index (self->stops, GsCell, i);

      *stop = gs_map_clamp (map, gs_map_follow_cell (self->map, map, *stop));
    }
  gs_paces_follow_names (self->mover->paces, self->map->terrains, map->terrains);
  gs_paces_follow_names (self->mover->paces, self->map->features, map->features);
  gs_paces_follow_additions (self->mover->paces, self->map->terrains, map->terrains,
                             self->map->ground);
  gs_mover_follow_terrains (self->mover, self->map->terrains, map->terrains);
  gs_doors_follow_palette (copy->features, self->map->features);
  gs_map_swap (self->map, copy);
  gs_scenario_fit_facings (self, copy);
}

void
gs_scenario_set_preset (GsScenario *self, const char *id)
{
  g_return_if_fail (self != NULL && id != NULL);

  g_autofree char *before G_GNUC_UNUSED = self->preset;

  self->preset = g_strdup (id);
}

gboolean
gs_scenario_regrid (GsScenario *self, GsGrid grid, GsStagger stagger, gboolean rows_up,
                    GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  g_autoptr (GsMap) map = gs_map_regrid (self->map, grid, stagger, rows_up, error);

  if (map == NULL)
    return FALSE;
  gs_scenario_set_map (self, map);
  return TRUE;
}

gboolean
gs_scenario_set_bounds (GsScenario *self, GsBox bounds, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (!gs_map_set_bounds (self->map, bounds, error))
    return FALSE;
  gs_scenario_set_map (self, self->map);
  return TRUE;
}

void
gs_scenario_choose (GsScenario *self, guint position, const GsPlace *place)
{
  g_return_if_fail (self != NULL && position < self->stops->len && place != NULL);

  /* Keeps the three good while the stacks change. */
  g_autoptr (GsPlaces) before G_GNUC_UNUSED = gs_places_copy (self->map->places);
  const GsPlace *piece =
      gs_place_is_piece (place) ? place : gs_map_find_piece (self->map, place->cell);
  const GsPlace *mover = position == 0 ? piece : gs_scenario_find_start_piece (self);
  const GsPlace *target =
      position == self->stops->len - 1 ? piece : gs_scenario_find_target_piece (self);

  g_array_index (self->stops, GsCell, position) = place->cell;
  if (target != NULL)
    gs_places_raise (self->map->places, target);
  if (mover != NULL)
    gs_places_raise (self->map->places, mover);
  if (mover != NULL && target != NULL && gs_cell_equal (mover->cell, target->cell)
      && !gs_place_is (mover, target))
    {
      gs_stops_set_start (self->stops, mover->cell);
      gs_stops_set_target (self->stops, target->cell);
    }
}

gboolean
gs_scenario_parse_stop (GsScenario *self, guint position, const char *text, GError **error)
{
  g_return_val_if_fail (self != NULL && position < self->stops->len && text != NULL, FALSE);

  GsPlace place;

  if (!gs_map_parse_place (self->map, text, &place, error))
    return FALSE;
  gs_scenario_choose (self, position, &place);
  return TRUE;
}

const GsPlace *
gs_scenario_find_start_piece (const GsScenario *self)
{
  return gs_map_find_piece (self->map, gs_stops_get_start (self->stops));
}

const GsPlace *
gs_scenario_find_target_piece (const GsScenario *self)
{
  return gs_map_find_target (self->map, gs_stops_get_start (self->stops),
                             gs_stops_get_target (self->stops));
}

const GsPlace *
gs_scenario_find_place (const GsScenario *self, guint position)
{
  g_return_val_if_fail (self != NULL && position < self->stops->len, NULL);

  const GsCell stop = g_array_index (self->stops, GsCell, position);
  const GsPlace *target =
      position == self->stops->len - 1 ? gs_scenario_find_target_piece (self) : NULL;

  return target != NULL ? target : gs_map_find_place (self->map, stop);
}

GsFacing
gs_scenario_get_facing (const GsScenario *self, GsCell cell)
{
  g_return_val_if_fail (self != NULL, GS_FACING_ANY);

  return gs_mover_for_start (self->mover, self->map, cell).facing;
}

void
gs_scenario_set_facing (GsScenario *self, GsCell cell, GsFacing facing)
{
  g_return_if_fail (self != NULL && gs_facing_check (self->map, facing, NULL));

  const GsPlace *piece = gs_map_find_piece (self->map, cell);

  if (piece == NULL)
    {
      self->mover->facing = facing;
      return;
    }

  GsPlace turned = *piece;

  turned.facing = facing;
  gs_places_add (self->map->places, &turned);
}

/* Where the rows were turned over, north and south change places. */
static GsFacing
follow_facing (const GsMap *before, const GsMap *after, GsFacing facing)
{
  if (facing == GS_FACING_ANY)
    return facing;

  const gboolean is_mirrored = gs_map_follow_cell (before, after, (GsCell){ 0, 2 }).row
                               < gs_map_follow_cell (before, after, (GsCell){ 0, 0 }).row;
  GsPoint vector = gs_facing_to_vector (before, facing);

  if (!is_mirrored && gs_facing_check (after, facing, NULL))
    return facing;
  if (is_mirrored)
    vector.y = -vector.y;
  return gs_facing_find_nearest (after, vector);
}

void
gs_scenario_fit_facings (GsScenario *self, const GsMap *before)
{
  g_return_if_fail (self != NULL && before != NULL);

  GsMap *map = self->map;

  if (map->grid == before->grid && map->rows_up == before->rows_up
      && gs_map_count_facings (map) == gs_map_count_facings (before))
    return;

  g_autoptr (GsPlaces) unturned = gs_places_copy (map->places);
  g_autoptr (GArray) places = gs_places_list (unturned);

  self->mover->facing = follow_facing (before, map, self->mover->facing);
  for (guint i = 0; i < places->len; i++)
    {
      GsPlace place = g_array_index (places, GsPlace, i);

      place.facing = follow_facing (before, map, place.facing);
      if (place.facing != g_array_index (places, GsPlace, i).facing)
        gs_places_add (map->places, &place);
    }
}

GsBox
gs_scenario_get_extent (const GsScenario *self)
{
  g_return_val_if_fail (self != NULL, GS_BOX_EMPTY);

  GsBox extent = gs_map_get_extent (self->map);

  for (guint i = 0; i < self->stops->len && !gs_map_is_bounded (self->map); i++)
    extent = gs_box_include (extent, g_array_index (self->stops, GsCell, i));
  return extent;
}
