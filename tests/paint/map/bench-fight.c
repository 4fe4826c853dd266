/* A fight of 40 pieces on 100 x 100 squares, in rooms with doors, pillars and difficult ground. */
#include "bench.h"
#include "maps.h"
#include "shot.h"

#include "core/answer/move.h"
#include "core/answer/roster.h"
#include "core/map/pieces.h"
#include "io/native/presets.h"

#define SIDE 100
#define ROOM 12
#define N_PIECES 40

/* Sizes are dealt in turn from these. */
#define SMALL "1"
#define MIXED "11121312141112"

static const GsBox whole_map = { { 0, 0 }, { SIDE - 1, SIDE - 1 } };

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
place_pieces (GsMap *map, GRand *rand, GsBox box, const char *sizes)
{
  g_autoptr (GsMap) roomy = gs_map_copy (map);

  for (guint count = 0; count < N_PIECES; count = gs_places_count (map->places))
    {
      g_autofree char *name = g_strdup_printf ("Creature %u", count + 1);
      GsPlace piece = { random_cell (rand, box), name, count % 2 == 0 ? "Party" : "Foes",
                        .size = GS_MAX_PIECE_SIZE };

      if (gs_map_piece_is_wedged (roomy, &piece) || !gs_map_add_place (roomy, &piece, NULL))
        continue;
      piece.size = g_ascii_digit_value (sizes[count % strlen (sizes)]);
      gs_map_add_place (map, &piece, NULL);
    }
}

static GsScenario *
set_up_fight (const char *preset, const char *options, GsBox box, const char *sizes)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (GPtrArray) presets = gs_presets_load (NULL);
  GsScenario *scenario = gs_scenario_copy (gs_presets_find (presets, preset, NULL)->scenario);

  scenario_set (scenario, options);
  scenario->map->bounds = whole_map;
  scenario_set_stops (scenario, CELL (0, 0), CELL (1, 1));
  build_rooms (scenario->map, rand);
  place_pieces (scenario->map, rand, box, sizes);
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
compare_sizes (const char *work, GsBenchFunc func, const char *preset, const char *options)
{
  g_autoptr (GsScenario) small = set_up_fight (preset, options, whole_map, SMALL);
  const double baseline = gs_bench_time (NULL, func, small, 3);

  for (int size = 2; size <= GS_MAX_PIECE_SIZE; size++)
    {
      g_autoptr (GsScenario) large =
          set_up_fight (preset, options, whole_map, (char[]){ (char) ('0' + size), '\0' });
      g_autofree char *row = g_strdup_printf ("%s of 40 pieces of size %d, %s %s, beside size 1",
                                              work, size, preset, options);

      gs_bench_report_within (row, "ms", gs_bench_time (NULL, func, large, 3), baseline, 3, 1.5);
    }
}

static void
bench_sizes (const char *preset, const char *options)
{
  compare_sizes ("territory", share_out, preset, options);
  compare_sizes ("table", make_table, preset, options);
}

/* The answer for one more cell, and the frame that shows it with the reach that was found first. */
static void
drag_on (gpointer data)
{
  Drag *drag = data;
  g_autoptr (GsScenario) move = gs_move_prepare (drag->scenario);
  const GsQuestion question = gs_question_for_results (move);
  g_autoptr (GsAnswer) answer = gs_answer_new (move, &question, drag->router, NULL);
  g_autoptr (GsScenario) after = gs_move_make (drag->scenario, answer->scene.route, NULL);
  g_autofree char *label = gs_move_to_label (move, answer);
  GsScene scene = drag->reach->scene;

  scene.shown |= GS_SHOW_ROUTE | GS_SHOW_RIM;
  scene.route = answer->scene.route;
  scene.map = after != NULL ? after->map : move->map;
  scene.ghost = gs_map_find_piece (move->map, gs_stops_get_start (move->stops));
  gs_painter_draw (drag->painter, drag->cr, &scene, &drag->shot.viewport, drag->shot.theme);
}

/* The pointer goes from the start toward the middle of the map, and on past it. Returns the time
 * that all but a twentieth of its cells keep within. @router may be NULL. */
static double
time_drag (GsScenario *scenario, int n_cells, GsRouter *router)
{
  const GsCell start = gs_stops_get_start (scenario->stops);
  const GsQuestion reach = { GS_SHOW (GS_OVERLAY_REACH) | GS_SHOW_PACES };
  g_autoptr (Image) image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1920, 1080);
  g_autoptr (GsAnswer) paces = gs_answer_new (scenario, &reach, NULL, NULL);
  g_autoptr (GsPainter) painter = gs_painter_new ();
  g_autofree double *times = g_new (double, n_cells);
  Drag drag = { scenario, router,
                paces,    shot_new (scenario, start, 1080.0 / (2 * n_cells)),
                painter,  cairo_create (image) };

  drag.shot.viewport.width = 1920;
  drag.shot.viewport.height = 1080;
  for (int i = 1; i <= n_cells; i++)
    {
      gs_stops_set_target (scenario->stops, CELL (start.column + (start.column < SIDE / 2 ? i : -i),
                                                  start.row + (start.row < SIDE / 2 ? i : -i) / 2));
      times[i - 1] = gs_bench_time (NULL, drag_on, &drag, 1);
    }
  cairo_destroy (drag.cr);
  gs_bench_median (times, (guint) n_cells);
  return times[n_cells * 19 / 20 - 1];
}

static double
time_near_drag (GsScenario *scenario)
{
  g_autoptr (GsRouter) router = gs_router_new ();

  return time_drag (scenario, 20, router);
}

static int
count_far_cells (const GsScenario *scenario)
{
  const GsCell start = gs_stops_get_start (scenario->stops);

  return (int) MAX (start.column, SIDE - 1 - start.column);
}

static double
time_far_drag (GsScenario *scenario)
{
  g_autoptr (GsRouter) router = gs_router_new ();

  return time_drag (scenario, count_far_cells (scenario), router);
}

/* Its baseline, in which no search is kept from one cell to the next. */
static double
time_far_drag_afresh (GsScenario *scenario)
{
  return time_drag (scenario, count_far_cells (scenario), NULL);
}

static void
make_list (gpointer scenario)
{
  g_autoptr (GsRoster) roster = gs_roster_new (scenario, NULL);

  for (guint i = 0; i < roster->lines->len; i++)
    {
      g_auto (GsResultText) text =
          gs_roster_describe (roster, &g_array_index (roster->lines, GsRosterLine, i));
    }
}

static double
time_list (GsScenario *scenario)
{
  return gs_bench_time (NULL, make_list, scenario, 5);
}

/* The baseline of the list: an answer for each of its lines. */
static double
time_each_pair (GsScenario *scenario)
{
  g_autoptr (GArray) pieces = gs_places_list_pieces (scenario->map->places);
  const double began = gs_bench_now ();

  for (guint i = 0; i < pieces->len; i++)
    {
      gs_scenario_choose (scenario, 1, &g_array_index (pieces, GsPlace, i));
      gs_answer_unref (
          gs_answer_new (scenario, &(GsQuestion){ GS_SHOW_ROUTE | GS_SHOW_LINE }, NULL, NULL));
    }
  return gs_bench_now () - began;
}

/* With the first piece of each size as the start in turn, the longest. */
static double
time_slowest (GsScenario *scenario, double (*measure) (GsScenario *))
{
  g_autoptr (GArray) pieces = gs_places_list_pieces (scenario->map->places);
  gboolean is_timed[GS_MAX_PIECE_SIZE + 1] = { FALSE };
  double slowest = 0;

  for (const GsPlace *each = (GsPlace *) pieces->data;
       each < (GsPlace *) pieces->data + pieces->len; each++)
    if (!is_timed[each->size])
      {
        gs_scenario_choose (scenario, 0, each);

        const double time = measure (scenario);

        is_timed[each->size] = TRUE;
        slowest = MAX (slowest, time);
      }
  return slowest;
}

/* The same pieces close together in an open field, where they give each other cover. */
static GsScenario *
set_up_melee (const char *preset)
{
  const GsBox field = { { 30, 30 }, { 69, 69 } };
  GsScenario *scenario = set_up_fight (preset, "turn-rule=per-turn", field, MIXED);
  GsMap *map = scenario->map;

  for (gint64 i = 0; i < gs_box_count (field); i++)
    for (int side = 0; side < gs_map_get_tiling (map)->n_sides; side++)
      gs_map_set_edge (map, box_get_cell (field, i), side, 0);
  return scenario;
}

static void
report_at_60_hz (const char *work, const char *preset, double time)
{
  g_autofree char *row = g_strdup_printf ("%s, with 40 pieces, %s, at 60 Hz", work, preset);

  gs_bench_report_limit (row, "ms", time, GS_BENCH_FRAME_MS);
}

static void
bench_play (const char *preset)
{
  g_autoptr (GsScenario) scenario = set_up_fight (preset, "turn-rule=per-turn", whole_map, MIXED);
  g_autoptr (GsScenario) melee = set_up_melee (preset);
  const double drag = time_slowest (scenario, time_far_drag);
  const double list = time_slowest (scenario, time_list);

  report_at_60_hz ("a drag of 20 squares, answer and frame", preset,
                   time_slowest (scenario, time_near_drag));
  report_at_60_hz ("a drag to the far side", preset, drag);
  gs_bench_report_faster ("that drag, beside fresh searches for each cell", drag,
                          time_slowest (scenario, time_far_drag_afresh), 1.2, 2);
  report_at_60_hz ("the list of the others", preset, list);
  gs_bench_report_faster ("that list, beside its lines one by one", list,
                          time_slowest (scenario, time_each_pair), 10, 20);
  report_at_60_hz ("the list in an open field", preset, time_slowest (melee, time_list));
  report_at_60_hz ("a drag there", preset, time_slowest (melee, time_near_drag));
}

int
main (void)
{
  bench_play ("dnd5e");
  bench_play ("pathfinder2e");
  bench_sizes ("dnd5e", "turn-rule=per-turn");
  bench_sizes ("pathfinder2e", "turn-rule=per-turn");
  bench_sizes ("dnd5e", "turn-rule=pooled");
  bench_sizes ("dnd5e", "grid=hex-pointy");
  return 0;
}
