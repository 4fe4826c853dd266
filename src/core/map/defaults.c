/* A new map or scenario. The defaults of their settings are in the table of option.c. */
#include "core/map/option.h"

#include "core/points/point-input.h"

static GsMap *
new_bare_map (void)
{
  GsMap *self = g_new0 (GsMap, 1);

  self->bounds = GS_BOX_EMPTY;
  self->cell_size = GS_WHOLE (1);
  self->level_size = GS_WHOLE (0);
  self->bands = gs_bands_new ();
  self->terrains = gs_palette_new_standard_terrains ();
  self->features = gs_palette_new_standard_features ();
  self->ground = gs_palette_find_cost (self->terrains, GS_WHOLE (1));
  self->cells = gs_layer_new ();
  self->levels = gs_layer_new ();
  self->edges = g_new (GsLayer *, GS_MAX_SIDES);
  while (self->n_edge_layers < GS_MAX_SIDES)
    self->edges[self->n_edge_layers++] = gs_layer_new ();
  self->places = gs_places_new ();
  return self;
}

GsScenario *
gs_scenario_new (void)
{
  GsScenario *self = g_new (GsScenario, 1);
  GsMap *map = new_bare_map ();
  const GsCell target = gs_axial_to_cell (gs_map_get_tiling (map), (GsAxial){ 4, -2 });

  *self =
      (GsScenario){ map, g_new0 (GsMover, 1), gs_stops_new ((GsCell){ 0 }, target), g_strdup ("") };
  self->mover->paces = gs_paces_new ();
  self->mover->avoided = g_new0 (char *, 1);
  gs_settings_reset (gs_scenario_settings, self);
  gs_point_grid_init (&self->pattern);
  gs_overlays_init (&self->overlays);
  return self;
}

GsMap *
gs_map_new (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();

  return gs_map_copy (scenario->map);
}
