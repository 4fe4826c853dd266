/* Shading what cannot be seen, while the start is dragged. */
#include "../search/big-map.h"
#include "bench.h"
#include "maps.h"
#include "plain-sight.h"

#include <math.h>

#define RUNS 15

typedef struct
{
  GsScenario *scenario;
  GsBox view;
} Subject;

static void
drag_start (gpointer data)
{
  const Subject *subject = data;
  const GsCell start = gs_stops_get_start (subject->scenario->stops);

  gs_stops_set_start (subject->scenario->stops, CELL (start.column + 1, start.row));
}

static void
shade (gpointer data)
{
  const Subject *subject = data;
  g_autoptr (GsLayer) hidden =
      gs_sight_find_hidden (subject->scenario->map, gs_stops_get_start (subject->scenario->stops),
                            subject->view, NULL, NULL);

  g_assert_cmpint (gs_layer_count (hidden), >, 0);
}

static void
shade_by_pairs (gpointer data)
{
  const Subject *subject = data;

  for (gint64 i = 0; i < gs_box_count (subject->view); i++)
    judge_sight (subject->scenario->map, gs_stops_get_start (subject->scenario->stops),
                 box_get_cell (subject->view, i));
}

static double
time_dragging (GsScenario *scenario, void (*work) (gpointer data))
{
  Subject subject = { scenario, { { 450, 475 }, { 549, 524 } } };

  gs_stops_set_start (scenario->stops, CELL (500 - RUNS / 2, 500));
  return gs_bench_time (drag_start, work, &subject, RUNS);
}

static void
bench_walls (void)
{
  g_autoptr (GsScenario) scenario = big_scenario_new (1000, "grid=hex-pointy");
  const double ours = time_dragging (scenario, shade);

  gs_bench_report_limit ("shading 5,000 cells, within a frame at 60 Hz", "ms", ours,
                         GS_BENCH_FRAME_MS);
  gs_bench_report_faster ("shading 5,000 cells, beside a line to each", ours,
                          time_dragging (scenario, shade_by_pairs), 1, 0);
}

/* From a ridge over rolling hills and woods, so that few lines end early. */
static void
bench_heights (const char *work, const char *options)
{
  g_autoptr (GsScenario) scenario = scenario_new (options);
  const GsTerrain woods = { "Woods", .cost = GS_WHOLE (2), .height = 2, .obscures = 1 };
  const guint16 id = gs_palette_add (scenario->map->terrains, &woods, NULL);
  const GsBox land = { { 440, 465 }, { 559, 534 } };

  for (gint64 i = 0; i < gs_box_count (land); i++)
    {
      const GsCell cell = box_get_cell (land, i);
      const double wave = sin ((double) cell.column / 7) + cos ((double) cell.row / 5);
      const gboolean is_ridge = cell.row == 500 && ABS (cell.column - 500) <= RUNS;

      gs_map_set_level (scenario->map, cell, is_ridge ? 9 : (int) lround (wave));
      gs_layer_set (scenario->map->cells, cell, i % 7 == 0 ? id : 0);
    }
  gs_bench_report_limit (work, "ms", time_dragging (scenario, shade), GS_BENCH_FRAME_MS);
}

int
main (void)
{
  bench_walls ();
  bench_heights ("shading 5,000 hexes with heights by line, within a frame", "sight-limit=3");
  bench_heights ("shading 5,000 hexes with heights by steps, within a frame",
                 "sight-limit=3 height-rule=steps eye-height=2");
  bench_heights ("shading 5,000 squares with heights by line, within a frame",
                 "grid=square sight-limit=3");
  return 0;
}
