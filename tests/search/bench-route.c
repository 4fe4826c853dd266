/* Dragging a marker, and how routing grows with the map. */
#include "bench.h"
#include "big-map.h"
#include "core/search/route.h"
#include "core/sight/sight.h"
#include "maps.h"

#include <malloc.h>

#define RUNS 15

typedef struct
{
  GsMap *map;
  GsRouter *router;
  GsBox view;
} Subject;

static void
find_route (gpointer data)
{
  const Subject *subject = data;
  g_autoptr (GsRoute) route = gs_router_find (subject->router, subject->map, NULL, NULL);

  g_assert_cmpint (route->outcome, ==, GS_ROUTE_FOUND);
}

/* Memory goes back to the system too, so that no run finds it warm. */
static void
start_afresh (gpointer data)
{
  Subject *subject = data;

  g_clear_pointer (&subject->router, gs_router_free);
  subject->router = gs_router_new ();
#ifdef __GLIBC__
  malloc_trim (0);
#endif
}

/* The first search is to the cell before, so the second has to go on from it. */
static void
search_then_drag (gpointer data)
{
  const Subject *subject = data;
  const GsCell corner = subject->map->bounds.last;

  start_afresh (data);
  gs_map_set_target (subject->map, CELL (corner.column - 1, corner.row));
  find_route (data);
  gs_map_set_target (subject->map, corner);
}

static double
measure_memory (Subject *subject)
{
  start_afresh (subject);
  gs_bench_reset_peak_memory ();

  const double before = gs_bench_memory ();

  find_route (subject);

  const double used = gs_bench_peak_memory () - before;

  start_afresh (subject);
  return used;
}

static void
bench_routes (void)
{
  g_autoptr (GsMap) small_map = big_map_new (316, "grid=hex-pointy");
  g_autoptr (GsMap) large_map = big_map_new (1000, "grid=hex-pointy");
  Subject small = { small_map };
  Subject large = { large_map };
  const double first = gs_bench_time (start_afresh, find_route, &large, RUNS);

  gs_bench_report_faster ("route after dragging the target one cell, beside the first",
                          gs_bench_time (search_then_drag, find_route, &large, RUNS), first, 20,
                          100);
  gs_bench_report_within ("route on 1,000,000 cells, beside 100,000", "ms", first,
                          gs_bench_time (start_afresh, find_route, &small, RUNS), 12, 10);

  const double large_memory = measure_memory (&large);

  gs_bench_report_within ("memory to route on 1,000,000 cells, beside 100,000", "MiB", large_memory,
                          measure_memory (&small), 12, 10);
  gs_router_free (small.router);
  gs_router_free (large.router);
}

/* Rules that have no fast path. The search is off the main thread, so it may take many frames. */
static void
bench_general_search (const char *work, const char *options)
{
  g_autoptr (GsMap) map = big_map_new (1000, options);
  Subject subject = { map };

  gs_bench_report_limit (work, "ms", gs_bench_time (start_afresh, find_route, &subject, 5), 1000);
  gs_router_free (subject.router);
}

static void
bench_full_map (const char *work, const char *options)
{
  g_autoptr (GsMap) map = big_map_new (4096, options);
  Subject subject = { map };

  start_afresh (&subject);
  gs_bench_reset_peak_memory ();
  find_route (&subject);
  gs_bench_report_limit (work, "MiB", gs_bench_peak_memory (), 1024);
  gs_router_free (subject.router);
}

static void
drag_start (gpointer data)
{
  const Subject *subject = data;
  const GsCell start = gs_map_get_start (subject->map);

  gs_map_set_start (subject->map, CELL (start.column + 1, start.row));
}

static void
shade (gpointer data)
{
  const Subject *subject = data;
  g_autoptr (GsLayer) hidden = gs_sight_find_hidden (subject->map, gs_map_get_start (subject->map),
                                                     subject->view, NULL, NULL);

  g_assert_cmpint (gs_layer_count (hidden), >, 0);
}

static void
shade_by_pairs (gpointer data)
{
  const Subject *subject = data;
  GsSightVerdict verdict = GS_SIGHT_CLEAR;

  for (gint64 i = 0; i < gs_box_count (subject->view); i++)
    gs_sight_judge (subject->map, gs_map_get_start (subject->map), box_get_cell (subject->view, i),
                    &verdict, NULL, NULL);
}

static void
bench_shading (void)
{
  g_autoptr (GsMap) map = big_map_new (1000, "grid=hex-pointy");
  Subject subject = { map, .view = { { 450, 475 }, { 549, 524 } } };

  gs_map_set_start (map, CELL (500 - RUNS / 2, 500));

  const double ours = gs_bench_time (drag_start, shade, &subject, RUNS);

  gs_map_set_start (map, CELL (500 - RUNS / 2, 500));
  gs_bench_report_limit ("shading 5,000 cells, within a frame at 60 Hz", "ms", ours,
                         GS_BENCH_FRAME_MS);
  gs_bench_report_faster ("shading 5,000 cells, beside a line to each", ours,
                          gs_bench_time (drag_start, shade_by_pairs, &subject, RUNS), 1, 0);
}

int
main (void)
{
  bench_routes ();
  bench_general_search ("route on 1,000,000 hexes, per turn", "grid=hex-pointy turn-rule=per-turn");
  bench_general_search ("route on 1,000,000 squares, 5-10-5 per turn",
                        "grid=square diagonals=alternating turn-rule=per-turn");
  bench_shading ();
  bench_full_map ("memory to route across 4096 x 4096 hexes", "grid=hex-pointy");
  bench_full_map ("memory to route across 4096 x 4096 squares, 5-10-5 per turn",
                  "grid=square diagonals=alternating turn-rule=per-turn");
  return 0;
}
