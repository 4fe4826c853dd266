/* Usage: bench-measure GRIDSTEP-CLI
 *
 * Hard routes beside easy ones, as whole commands, in the processor time that each takes. */
#include "bench.h"
#include "big-map.h"
#include "io/map-file.h"
#include "maps.h"

#include <glib/gstdio.h>
#include <sys/resource.h>

#define RUNS 7

static double
count_children_ms (void)
{
  struct rusage usage;

  g_assert_no_errno (getrusage (RUSAGE_CHILDREN, &usage));
  return (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3
         + (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

static double
time_measure (const char *program, const GsScenario *scenario)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *folder = g_dir_make_tmp ("gridstep-bench-XXXXXX", &error);
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "map.gridstep", NULL);
  double times[RUNS];

  gs_map_save (scenario, file, NULL, &error);
  g_assert_no_error (error);
  for (int run = 0; run < RUNS; run++)
    {
      const double before = count_children_ms ();
      g_autoptr (GSubprocess) process =
          g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE, &error, program, "measure", "--map",
                            g_file_peek_path (file), NULL);

      g_assert_no_error (error);
      g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
      times[run] = count_children_ms () - before;
    }
  g_file_delete (file, NULL, NULL);
  g_rmdir (folder);
  return gs_bench_median (times, RUNS);
}

static void
bench_alternating_turns (const char *program)
{
  g_autoptr (GsScenario) scenario = big_scenario_new (1000, "grid=square");
  const double baseline = time_measure (program, scenario);

  scenario_set (scenario, "diagonals=alternating turn-rule=per-turn");
  gs_bench_report_within ("measure on 1,000,000 squares, 5-10-5 per turn, beside the default rules",
                          "ms", time_measure (program, scenario), baseline, 4, 2);
}

static void
bench_one_rock (const char *program)
{
  g_autoptr (GsScenario) scenario = scenario_new ("grid=square");

  gs_layer_set (scenario->map->cells, CELL (5, 0), BLOCKED);
  scenario_set_stops (scenario, CELL (0, 0), CELL (200, 0));

  const double baseline = time_measure (program, scenario);

  gs_stops_set_target (scenario->stops, CELL (20000, 0));
  gs_bench_report_within ("measure to 20,000 cells away past one rock, beside 200", "ms",
                          time_measure (program, scenario), baseline, 20, 2);
}

int
main (int argc, char **argv)
{
  g_assert_cmpint (argc, ==, 2);
  bench_alternating_turns (argv[1]);
  bench_one_rock (argv[1]);
  return 0;
}
