#include "maps.h"

#include "core/map/option.h"

#define PICK(rand, array) ((array)[g_rand_int_range ((rand), 0, G_N_ELEMENTS (array))])

void
scenario_set (GsScenario *scenario, const char *options)
{
  g_auto (GStrv) settings = g_strsplit (options, " ", -1);

  for (char **setting = settings; *setting != NULL; setting++)
    {
      g_auto (GStrv) parts = g_strsplit (*setting, "=", 2);
      g_autoptr (GError) error = NULL;

      gs_scenario_set_option (scenario, parts[0], parts[1], &error);
      g_assert_no_error (error);
    }
}

GsScenario *
scenario_new (const char *options)
{
  GsScenario *scenario = gs_scenario_new ();

  scenario_set (scenario, options);
  return scenario;
}

GsMap *
map_new (const char *options)
{
  g_autoptr (GsScenario) scenario = scenario_new (options);

  return gs_map_copy (scenario->map);
}

GsCell
cell_of (const GsMap *map, const char *text)
{
  g_autoptr (GError) error = NULL;
  GsCell cell = { 0 };

  gs_map_parse_cell (map, text, &cell, &error);
  g_assert_no_error (error);
  return cell;
}

void
scenario_set_stops (GsScenario *scenario, GsCell start, GsCell target)
{
  gs_stops_clear_waypoints (scenario->stops);
  gs_stops_set_start (scenario->stops, start);
  gs_stops_set_target (scenario->stops, target);
}

void
map_fill (GsMap *map, GsBox box, guint16 terrain)
{
  for (gint64 i = 0; i < gs_box_count (box); i++)
    gs_layer_set (map->cells, box_get_cell (box, i), terrain);
}

GsScenario *
scenario_new_random (GRand *rand)
{
  static const GsGrid grids[] = { GS_GRID_HEX_POINTY, GS_GRID_HEX_FLAT, GS_GRID_TRIANGLE,
                                  GS_GRID_SQUARE,     GS_GRID_SQUARE,   GS_GRID_SQUARE };
  static const guint16 grounds[] = { CLEAR, CLEAR, CLEAR, ROAD, LIGHT_ROUGH, SEVERE };
  static const int half_points[] = { 2, 3, 4, 5, 6, 7, 8, 9, 12, 15, 30 };
  static const int sixths[] = { 6, 6, 6, 12, 4, 3 };
  GsScenario *scenario = gs_scenario_new ();
  GsMap *map = scenario->map;
  GsMover *rules = scenario->mover;

  map->grid = PICK (rand, grids);
  map->stagger = (GsStagger) g_rand_int_range (rand, 0, 2);
  map->ground = PICK (rand, grounds);
  map->grazing_is_seen = g_rand_boolean (rand);
  rules->points = gs_amount_new (PICK (rand, half_points), 2);
  rules->action_cost = gs_amount_new (PICK (rand, sixths), 6);
  rules->turn_rule = (GsTurnRule) g_rand_int_range (rand, 0, 2);
  rules->terrain_rule = (GsTerrainRule) g_rand_int_range (rand, 0, 2);
  map->diagonals = (GsDiagonals) g_rand_int_range (rand, 0, GS_DIAGONALS_NONE + 1);
  rules->corners = (GsCorners) g_rand_int_range (rand, 0, 2);
  rules->minimum_move = g_rand_boolean (rand);
  rules->carries_diagonals = g_rand_int_range (rand, 0, 3) == 0;

  gs_palette_add (map->terrains, &(GsTerrain){ "Smoke", 0, { 2, 3 }, .blocks_sight = TRUE }, NULL);
  gs_palette_add (map->terrains, &(GsTerrain){ "Lake", 0, { 1, 1 }, .blocks_movement = TRUE },
                  NULL);
  gs_palette_add (map->features, &(GsTerrain){ "Curtain", 0, { 1, 4 }, .blocks_sight = TRUE },
                  NULL);
  return scenario;
}

void
map_paint_random (GsMap *map, GRand *rand, GsBox box)
{
  static const double densities[] = { 0, 0.02, 0.1, 0.3, 1 };
  const double cell_density = PICK (rand, densities);
  const double edge_density = g_rand_boolean (rand) ? PICK (rand, densities) / 4 : 0;

  for (gint64 i = 0; i < gs_box_count (box); i++)
    {
      const GsCell cell = box_get_cell (box, i);

      if (g_rand_double (rand) < cell_density)
        gs_layer_set (map->cells, cell,
                      (guint16) g_rand_int_range (rand, 1, gs_palette_count (map->terrains) + 1));
      for (int side = 0; side < gs_map_get_tiling (map)->n_sides; side++)
        if (g_rand_double (rand) < edge_density)
          gs_map_set_edge (
              map, cell, side,
              (guint16) g_rand_int_range (rand, 1, gs_palette_count (map->features) + 1));
    }
}

GsBox
random_box (GRand *rand, int longest_side)
{
  GsBox box;

  box.first.column = g_rand_int_range (rand, -longest_side, 3);
  box.first.row = g_rand_int_range (rand, -longest_side, 3);
  box.last.column = box.first.column + g_rand_int_range (rand, 0, longest_side);
  box.last.row = box.first.row + g_rand_int_range (rand, 0, longest_side);
  return box;
}

GsCell
random_cell (GRand *rand, GsBox box)
{
  return box_get_cell (box, g_rand_int_range (rand, 0, (gint32) gs_box_count (box)));
}

GsCell
random_cell_within (GRand *rand, int reach)
{
  const int column = g_rand_int_range (rand, -reach, reach + 1);

  return (GsCell){ column, g_rand_int_range (rand, -reach, reach + 1) };
}

GsCell
box_get_cell (GsBox box, gint64 index)
{
  const gint64 columns = box.last.column - box.first.column + 1;

  return (GsCell){ box.first.column + index % columns, box.first.row + index / columns };
}

gint64
box_get_index (GsBox box, GsCell cell)
{
  return (cell.row - box.first.row) * gs_box_columns (box) + cell.column - box.first.column;
}

guint32
count_cases (guint32 quick)
{
  return g_test_thorough () ? 100 * quick : quick;
}

void
add_on_every_grid (const char *path, GTestDataFunc test)
{
  static const char *const grids[] = { "grid=hex-pointy", "grid=hex-pointy stagger=even",
                                       "grid=hex-flat",   "grid=hex-flat stagger=even",
                                       "grid=square",     "grid=triangle" };

  for (gsize i = 0; i < G_N_ELEMENTS (grids); i++)
    {
      g_autofree char *name = g_strdelimit (g_strconcat (path, "/", grids[i], NULL), " ", '+');

      g_test_add_data_func (name, grids[i], test);
    }
}

gboolean
ground_is_above_line (const GsMap *map, GsCell cell, const GsCell cells[2], const GsPoint ends[2],
                      const int altitudes[2])
{
  const GsPoint span = gs_point_subtract (ends[1], ends[0]);
  const GsPoint offset =
      gs_point_subtract (gs_tiling_centre_point (gs_map_get_tiling (map), cell), ends[0]);
  const double share = gs_point_dot (span, offset) / gs_point_dot (span, span);
  const int level = gs_map_get_level (map, cell);
  double eyes[2];

  for (int i = 0; i < 2; i++)
    eyes[i] = MAX (gs_map_get_level (map, cells[i]), gs_map_get_floor (map, cells[i]))
              + map->eye_height
              + altitudes[i] * gs_amount_to_double (map->cell_size)
                    / gs_amount_to_double (gs_map_get_level_size (map));
  return map->height_distance != GS_HEIGHT_DISTANCE_IGNORED && level > MIN (eyes[0], eyes[1]) - 1e-9
         && level > eyes[0] + (eyes[1] - eyes[0]) * share + 1e-9;
}
