/* How opening, saving and filling grow with the map, and what the largest map needs. */
#include "bench.h"

#include "core/map/brush.h"
#include "core/search/route.h"
#include "io/base/safe-file.h"
#include "io/map-file.h"

#include <glib/gstdio.h>
#include <stdio.h>

#define SMALL_SIDE 316 /* 100,000 cells */
#define LARGE_SIDE 1000
#define LARGEST_SIDE 4096
#define RUNS 7
#define BLOCKED_SHARE 0.1
#define MOST_GROWTH 12.5 /* about tenfold */
#define MEMORY_LIMIT_MIB 1024

typedef struct
{
  GsScenario *scenario;
  GFile *file;
  GFile *sheet;
} Subject;

typedef struct
{
  double milliseconds;
  double mebibytes;
} Cost;

static GsScenario *
bounded_scenario_new (int side)
{
  GsScenario *scenario = gs_scenario_new ();

  gs_map_set_bounds (scenario->map, (GsBox){ { 0, 0 }, { side - 1, side - 1 } }, NULL);
  gs_stops_set_target (scenario->stops, scenario->map->bounds.last);
  return scenario;
}

/* Random terrain has next to no runs, which makes the longest file. */
static Subject
subject_new (const char *folder, int side)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree guint16 *values = g_new (guint16, side);
  const Subject subject = { bounded_scenario_new (side),
                            g_file_new_build_filename (folder, "map.gridstep", NULL),
                            g_file_new_build_filename (folder, "map.csv", NULL) };
  const guint16 blocked = gs_palette_find_name (subject.scenario->map->terrains, "Blocked");

  for (int row = 0; row < side; row++)
    {
      for (int column = 0; column < side; column++)
        values[column] = row > 1 && row < side - 2 && g_rand_double (random) < BLOCKED_SHARE
                             ? blocked
                             : (guint16) g_rand_int_range (random, 1, blocked);
      gs_layer_set_run (subject.scenario->map->cells, (GsCell){ 0, row }, side, values);
    }
  g_assert_true (gs_map_save (subject.scenario, subject.file, NULL, NULL));
  if (side <= LARGE_SIDE)
    g_assert_true (gs_map_save (subject.scenario, subject.sheet, NULL, NULL));
  return subject;
}

static void
subject_clear (Subject *subject)
{
  g_file_delete (subject->file, NULL, NULL);
  g_file_delete (subject->sheet, NULL, NULL);
  g_object_unref (subject->file);
  g_object_unref (subject->sheet);
  gs_scenario_free (subject->scenario);
}

static GsOpenedMap *
open_file (GFile *file, const GsScenario *base)
{
  g_autoptr (GBytes) bytes = gs_file_read (file, NULL, NULL);

  return gs_map_read (&(GsMapSource){ bytes, file, base }, NULL);
}

static void
open_map (gpointer data)
{
  const Subject *subject = data;

  gs_opened_map_free (open_file (subject->file, subject->scenario));
}

static void
open_sheet (gpointer data)
{
  const Subject *subject = data;

  gs_opened_map_free (open_file (subject->sheet, subject->scenario));
}

static void
save_map (gpointer data)
{
  const Subject *subject = data;

  g_assert_true (gs_map_save (subject->scenario, subject->file, NULL, NULL));
}

static void
fill_map (gpointer data)
{
  const Subject *subject = data;
  g_autoptr (GsScenario) scenario =
      bounded_scenario_new ((int) gs_box_columns (subject->scenario->map->bounds));

  g_assert_true (gs_brush_fill (scenario->map, (GsCell){ 0, 0 }, 1, NULL));
}

static double
start_counting_memory (void)
{
  gs_bench_reset_peak_memory ();
  return gs_bench_memory ();
}

static Cost
measure (GsBenchFunc work, const char *folder, int side)
{
  Subject subject = subject_new (folder, side);
  Cost cost = { gs_bench_time (NULL, work, &subject, RUNS) };
  const double before = start_counting_memory ();

  work (&subject);
  cost.mebibytes = gs_bench_peak_memory () - before;
  subject_clear (&subject);
  return cost;
}

static void
report_growth (const char *verb, GsBenchFunc work, const char *folder)
{
  const Cost small = measure (work, folder, SMALL_SIDE);
  const Cost large = measure (work, folder, LARGE_SIDE);
  g_autofree char *time = g_strdup_printf ("%s 1,000,000 cells beside 100,000: time", verb);
  g_autofree char *memory = g_strdup_printf ("%s 1,000,000 cells beside 100,000: memory", verb);

  gs_bench_report_within (time, "ms", large.milliseconds, small.milliseconds, MOST_GROWTH, 0);
  gs_bench_report_within (memory, "MiB", large.mebibytes, small.mebibytes, MOST_GROWTH, 0);
}

static void
report_largest (const char *folder)
{
  Subject subject = subject_new (folder, LARGEST_SIDE);
  g_autoptr (GsRouter) router = gs_router_new ();

  gs_scenario_free (subject.scenario);
  subject.scenario = gs_scenario_new ();
  start_counting_memory ();

  const double start = gs_bench_now ();
  g_autoptr (GsOpenedMap) opened = open_file (subject.file, subject.scenario);
  const double after_opening = gs_bench_now ();
  g_autoptr (GsRoute) route = gs_router_find (
      router, opened->scenario->map, opened->scenario->mover, opened->scenario->stops, NULL, NULL);
  const double after_routing = gs_bench_now ();

  g_assert_cmpint (route->steps, >=, LARGEST_SIDE);
  g_assert_true (gs_map_save (opened->scenario, subject.file, NULL, NULL));
  printf ("4096 x 4096: open %.0f ms, route %.0f ms, save %.0f ms\n", after_opening - start,
          after_routing - after_opening, gs_bench_now () - after_routing);
  gs_bench_report_limit ("4096 x 4096: open, route corner to corner, save", "MiB",
                         gs_bench_peak_memory (), MEMORY_LIMIT_MIB);
  subject_clear (&subject);
}

int
main (void)
{
  g_autofree char *folder = g_dir_make_tmp ("gridstep-bench-XXXXXX", NULL);

  report_growth ("open", open_map, folder);
  report_growth ("open a spreadsheet of", open_sheet, folder);
  report_growth ("save", save_map, folder);
  report_growth ("fill", fill_map, folder);
  report_largest (folder);
  return g_rmdir (folder);
}
