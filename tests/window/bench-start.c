/* Usage: bench-start FIRST-FRAME-MODULE GRIDSTEP EMPTY-WINDOW
 *
 * Start to first frame, the memory then, and the processor time of a window left alone. */
#include "bench.h"

#include <gio/gio.h>
#include <time.h>

#define RUNS 15
#define SETTLE_SECONDS 3
#define IDLE_SECONDS 5

typedef struct
{
  const char *program;
  double wall[RUNS];
  double processor[RUNS];
  double memory[RUNS];
} Starts;

static double
processor_ms (GSubprocess *process)
{
  const gint64 pid = g_ascii_strtoll (g_subprocess_get_identifier (process), NULL, 10);
  struct timespec used;
  clockid_t clock;

  g_assert_no_errno (-clock_getcpuclockid ((pid_t) pid, &clock));
  g_assert_no_errno (clock_gettime (clock, &used));
  return (double) used.tv_sec * 1e3 + (double) used.tv_nsec / 1e6;
}

static GSubprocess *
start (GSubprocessLauncher *launcher, Starts *starts, guint run)
{
  const gint64 began = g_get_monotonic_time ();
  g_autoptr (GError) error = NULL;
  GSubprocess *process = g_subprocess_launcher_spawn (launcher, &error, starts->program, NULL);

  g_assert_no_error (error);

  g_autoptr (GDataInputStream) output =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));
  g_autofree char *line = g_data_input_stream_read_line (output, NULL, NULL, NULL);

  g_assert_nonnull (line);
  starts->wall[run] = (double) (g_get_monotonic_time () - began) / 1e3;
  starts->processor[run] = processor_ms (process);
  starts->memory[run] = g_ascii_strtod (line, NULL);
  return process;
}

static void
stop (GSubprocess *process)
{
  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
  g_object_unref (process);
}

static double
idle_ms (GSubprocess *process)
{
  g_usleep (SETTLE_SECONDS * G_USEC_PER_SEC);

  const double before = processor_ms (process);

  g_usleep (IDLE_SECONDS * G_USEC_PER_SEC);
  return processor_ms (process) - before;
}

static void
report (const char *work, const char *unit, double *ours, double *baseline)
{
  gs_bench_report_within (work, unit, gs_bench_median (ours, RUNS),
                          gs_bench_median (baseline, RUNS), 1.5, 1.2);
}

int
main (int argc, char **argv)
{
  g_assert_cmpint (argc, ==, 4);

  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  Starts ours = { argv[2] }, empty = { argv[3] };

  g_subprocess_launcher_setenv (launcher, "LD_PRELOAD", argv[1], TRUE);

  /* The first start also fills the caches of fonts and files. */
  GSubprocess *first = start (launcher, &ours, 0);
  const double idle = idle_ms (first);

  stop (first);
  for (guint run = 0; run < RUNS; run++)
    {
      stop (start (launcher, &empty, run));
      stop (start (launcher, &ours, run));
    }

  report ("start to first frame, beside an empty libadwaita window", "ms", ours.wall, empty.wall);
  report ("processor time until then", "ms", ours.processor, empty.processor);
  report ("memory then", "MiB", ours.memory, empty.memory);
  gs_bench_report_limit ("processor time of a window idle for 5 s", "ms", idle, 1);
  return 0;
}
