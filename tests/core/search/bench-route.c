/* Dragging a marker, and how routing grows with the map. */
#include "bench.h"
#include "big-map.h"
#include "core/search/route.h"
#include "maps.h"

#include <malloc.h>

#define RUNS 15

typedef struct
{
  GsScenario *scenario;
  GsRouter *router;
} Subject;

static void
find_route (gpointer data)
{
  const Subject *subject = data;
  g_autoptr (GsRoute) route =
      gs_router_find (subject->router, subject->scenario->map, subject->scenario->mover,
                      subject->scenario->stops, NULL, NULL);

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
  const GsCell corner = subject->scenario->map->bounds.last;

  start_afresh (data);
  gs_stops_set_target (subject->scenario->stops, CELL (corner.column - 1, corner.row));
  find_route (data);
  gs_stops_set_target (subject->scenario->stops, corner);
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
  g_autoptr (GsScenario) small_map = big_scenario_new (316, "grid=hex-pointy");
  g_autoptr (GsScenario) large_map = big_scenario_new (1000, "grid=hex-pointy");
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

/* The search is off the main thread, so it may take many frames. */
static void
bench_per_turn (const char *work, const char *options)
{
  g_autoptr (GsScenario) scenario = big_scenario_new (1000, options);
  Subject subject = { scenario };

  gs_bench_report_limit (work, "ms", gs_bench_time (start_afresh, find_route, &subject, 5), 1000);
  gs_router_free (subject.router);
}

static double
time_route (const char *options, const char *facing, gboolean steps_backward)
{
  g_autoptr (GsScenario) scenario = big_scenario_new (500, options);
  Subject subject = { scenario };

  scenario_set (scenario, facing);
  gs_paces_append (scenario->mover->paces, "Walk", GS_WHOLE (6), NULL)->steps_backward =
      steps_backward;

  const double time = gs_bench_time (start_afresh, find_route, &subject, RUNS);

  gs_router_free (subject.router);
  return time;
}

static void
bench_facing (const char *work, const char *options, gboolean steps_backward)
{
  gs_bench_report_within (work, "ms",
                          time_route (options, "facing-cost=1 facing=ne", steps_backward),
                          time_route (options, "facing-cost=0", FALSE), 6, 3);
}

static void
bench_full_map (const char *work, const char *options)
{
  g_autoptr (GsScenario) scenario = big_scenario_new (4096, options);
  Subject subject = { scenario };

  start_afresh (&subject);
  gs_bench_reset_peak_memory ();
  find_route (&subject);
  gs_bench_report_limit (work, "MiB", gs_bench_peak_memory (), 1024);
  gs_router_free (subject.router);
}

int
main (void)
{
  bench_routes ();
  bench_per_turn ("route on 1,000,000 hexes, per turn", "grid=hex-pointy turn-rule=per-turn");
  bench_per_turn ("route on 1,000,000 squares, 5-10-5 per turn",
                  "grid=square diagonals=alternating turn-rule=per-turn");
  bench_facing ("route on 250,000 hexes with facing, beside none", "grid=hex-pointy", FALSE);
  bench_facing ("the same per turn, with backward steps",
                "grid=hex-pointy turn-rule=per-turn minimum-move=true", TRUE);
  bench_facing ("the same pooled, with backward steps", "grid=hex-pointy", TRUE);
  bench_full_map ("memory to route across 4096 x 4096 hexes", "grid=hex-pointy");
  bench_full_map ("memory to route across 4096 x 4096 squares, 5-10-5 per turn",
                  "grid=square diagonals=alternating turn-rule=per-turn");
  return 0;
}
