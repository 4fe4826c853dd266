#include "bench.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define NOTHING "-"

double
gs_bench_now (void)
{
  const gboolean cpu = g_strcmp0 (g_getenv ("GRIDSTEP_BENCH_CLOCK"), "cpu") == 0;
  struct timespec now;

  clock_gettime (cpu ? CLOCK_PROCESS_CPUTIME_ID : CLOCK_MONOTONIC, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static int
compare_doubles (const void *a, const void *b)
{
  const double x = *(const double *) a, y = *(const double *) b;

  return (x > y) - (x < y);
}

double
gs_bench_median (double *values, guint count)
{
  g_assert (count > 0);

  qsort (values, count, sizeof *values, compare_doubles);
  return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

double
gs_bench_time (GsBenchFunc prepare, GsBenchFunc work, gpointer data, guint runs)
{
  g_autofree double *times = g_new (double, runs);

  for (guint i = 0; i < runs; i++)
    {
      if (prepare != NULL)
        prepare (data);

      const double start = gs_bench_now ();

      work (data);
      times[i] = gs_bench_now () - start;
    }
  return gs_bench_median (times, runs);
}

static double
read_status_mib (const char *field)
{
  g_autofree char *status = NULL;
  const char *line = NULL;

  if (g_file_get_contents ("/proc/self/status", &status, NULL, NULL))
    line = strstr (status, field);
  if (line == NULL)
    g_error ("The kernel does not report %s", field);
  return g_ascii_strtod (line + strlen (field), NULL) / 1024;
}

double
gs_bench_memory (void)
{
  return read_status_mib ("VmRSS:");
}

double
gs_bench_peak_memory (void)
{
  return read_status_mib ("VmHWM:");
}

void
gs_bench_reset_peak_memory (void)
{
  g_autoptr (GError) error = NULL;

  /* Freed memory that the allocator still holds would count towards the next peak. */
  malloc_trim (0);
  if (!g_file_set_contents_full ("/proc/self/clear_refs", "5", -1, G_FILE_SET_CONTENTS_NONE, 0,
                                 &error))
    g_error ("Cannot reset the peak: %s", error->message);
}

/* About three significant digits, never an exponent, in any locale. */
static char *
describe (const char *prefix, double value, const char *space, const char *suffix)
{
  const char *format = value >= 100 ? "%.0f" : value >= 10 ? "%.1f" : value >= 1 ? "%.2f" : "%.3f";
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (digits, sizeof digits, format, value);
  return g_strconcat (prefix, digits, space, suffix, NULL);
}

static char *
describe_goal (const char *prefix, double factor)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (factor <= 0)
    return g_strdup (NOTHING);
  return g_strconcat (prefix, g_ascii_formatd (digits, sizeof digits, "%g", factor), "x", NULL);
}

static void
report_ratio (const char *work, const char *unit, double ours, double baseline, gboolean faster,
              double must, double aim)
{
  const double ratio = faster ? baseline / ours : ours / baseline;
  g_autofree char *ours_text = describe ("", ours, " ", unit);
  g_autofree char *baseline_text = describe ("", baseline, " ", unit);
  g_autofree char *ratio_text = describe ("", ratio, "", faster ? "x faster" : "x");
  g_autofree char *must_text = describe_goal (faster ? "" : "at most ", must);
  g_autofree char *aim_text = describe_goal ("", aim);
  const gboolean met = faster ? ratio >= must : ratio <= must;

  g_print ("| %s | %s | %s | %s | %s | %s | %s |\n", work, ours_text, baseline_text, ratio_text,
           must_text, aim_text, met ? "met" : "MISS");
}

void
gs_bench_report_faster (const char *work, double ours, double baseline, double must, double aim)
{
  report_ratio (work, "ms", ours, baseline, TRUE, must, aim);
}

void
gs_bench_report_within (const char *work, const char *unit, double ours, double baseline,
                        double must, double aim)
{
  report_ratio (work, unit, ours, baseline, FALSE, must, aim);
}

void
gs_bench_report_limit (const char *work, const char *unit, double ours, double limit)
{
  g_autofree char *ours_text = describe ("", ours, " ", unit);
  g_autofree char *limit_text = describe ("at most ", limit, " ", unit);

  g_print ("| %s | %s | " NOTHING " | " NOTHING " | %s | " NOTHING " | %s |\n", work, ours_text,
           limit_text, ours <= limit ? "met" : "MISS");
}
