/* A fight of 40 pieces on 100 x 100 squares, in rooms with doors, pillars and difficult ground. */
#include "bench.h"
#include "maps.h"
#include "shot.h"

#include "core/answer/answer.h"
#include "core/map/pieces.h"
#include "io/native/presets.h"

#define SIDE 100
#define ROOM 12
#define N_PIECES 40
#define N_DRAGGED_CELLS 24

/* Sizes are dealt in turn from these. */
#define SMALL "1"
#define MIXED "11121312141112"

typedef struct
{
  GsScenario *scenario;
  GsRouter *router;
  GsAnswer *reach; /* of the dragged piece, which stays in sight */
  Shot shot;
  GsPainter *painter;
  cairo_t *cr;
} Drag;

/* Each wall of a room has an arch that any piece fits through, and a door of one square. */
static void
build_rooms (GsMap *map, GRand *rand)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const guint16 wall = gs_palette_find_name (map->features, "Wall");
  const guint16 door = gs_palette_find_name (map->features, "Door");
  const guint16 along_wall[ROOM] = { wall, wall, 0, 0, 0, 0, wall, wall, wall, door, wall, wall };
  const int west = gs_tiling_side_toward (tiling, CELL (1, 0), CELL (0, 0));
  const int north = gs_tiling_side_toward (tiling, CELL (0, 1), CELL (0, 0));

  for (gint64 i = 0; i < gs_box_count (map->bounds); i++)
    {
      const GsCell cell = box_get_cell (map->bounds, i);
      const int percentile = g_rand_int_range (rand, 0, 100);

      if (percentile < 16)
        gs_layer_set (
            map->cells, cell,
            gs_palette_find_name (map->terrains, percentile == 0 ? "Blocked" : "Difficult"));
      if (cell.column % ROOM == 0 && cell.column > 0)
        gs_map_set_edge (map, cell, west, along_wall[cell.row % ROOM]);
      if (cell.row % ROOM == 0 && cell.row > 0)
        gs_map_set_edge (map, cell, north, along_wall[cell.column % ROOM]);
    }
}

/* Whatever their @sizes, the pieces get the same cells, each with room for the largest. */
static void
place_pieces (GsMap *map, GRand *rand, const char *sizes)
{
  g_autoptr (GsMap) roomy = gs_map_copy (map);

  for (guint count = 0; count < N_PIECES; count = gs_places_count (map->places))
    {
      g_autofree char *name = g_strdup_printf ("Creature %u", count + 1);
      GsPlace piece = { random_cell (rand, map->bounds), name, count % 2 == 0 ? "Party" : "Foes",
                        .size = GS_MAX_PIECE_SIZE };

      if (gs_map_piece_is_wedged (roomy, &piece) || !gs_map_add_place (roomy, &piece, NULL))
        continue;
      piece.size = g_ascii_digit_value (sizes[count % strlen (sizes)]);
      gs_map_add_place (map, &piece, NULL);
    }
}

static GsScenario *
set_up_fight (const char *preset, const char *options, const char *sizes)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (GPtrArray) presets = gs_presets_load (NULL);
  GsScenario *scenario = gs_scenario_copy (gs_presets_find (presets, preset, NULL)->scenario);

  scenario_set (scenario, options);
  scenario->map->bounds = (GsBox){ { 0, 0 }, { SIDE - 1, SIDE - 1 } };
  scenario_set_stops (scenario, CELL (0, 0), CELL (1, 1));
  build_rooms (scenario->map, rand);
  place_pieces (scenario->map, rand, sizes);
  return scenario;
}

static void
share_out (gpointer scenario)
{
  gs_territory_free (gs_territory_new (scenario, NULL, NULL));
}

static void
make_table (gpointer data)
{
  GsScenario *scenario = data;

  scenario->overlays.figure = GS_FIGURE_TURNS;
  gs_answer_unref (gs_answer_new (scenario, &(GsQuestion){ GS_SHOW_TABLE }, NULL, NULL));
}

static void
bench_sizes (const char *work, GsBenchFunc func, const char *preset, const char *options)
{
  g_autoptr (GsScenario) small = set_up_fight (preset, options, SMALL);

  for (int size = 2; size <= GS_MAX_PIECE_SIZE; size++)
    {
      g_autoptr (GsScenario) large =
          set_up_fight (preset, options, (char[]){ (char) ('0' + size), '\0' });
      g_autofree char *row = g_strdup_printf ("%s of 40 pieces of size %d, %s %s, beside size 1",
                                              work, size, preset, options);

      gs_bench_report_within (row, "ms", gs_bench_time (NULL, func, large, 3),
                              gs_bench_time (NULL, func, small, 3), 3, 1.5);
    }
}

int
main (void)
{
  static const char *const presets[] = { "dnd5e", "pathfinder2e" };

  for (gsize i = 0; i < G_N_ELEMENTS (presets); i++)
    {
      bench_sizes ("territory", share_out, presets[i], "turn-rule=per-turn");
      bench_sizes ("table", make_table, presets[i], "turn-rule=per-turn");
    }
  bench_sizes ("territory", share_out, "dnd5e", "turn-rule=pooled");
  bench_sizes ("table", make_table, "dnd5e", "turn-rule=pooled");
  return 0;
}
