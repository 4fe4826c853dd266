/* What the benchmarks share: timing, peak memory, and the rows that `./run bench` gathers:
 *
 *   | work | ours | baseline | ratio | must reach | aim | met or MISS |
 *
 * Times are milliseconds on the wall clock. On a busy machine, GRIDSTEP_BENCH_CLOCK=cpu counts the
 * processor time of all threads instead. A miss is printed, and does not fail the program.
 */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define GS_BENCH_FRAME_MS (1000.0 / 60)

typedef void (*GsBenchFunc) (gpointer data);

/* Milliseconds since an arbitrary moment. */
double gs_bench_now (void);

/* Sorts @values. */
double gs_bench_median (double *values, guint count);

/* The median time of @runs calls of @work. @prepare, if given, runs untimed before each. */
double gs_bench_time (GsBenchFunc prepare, GsBenchFunc work, gpointer data, guint runs);

/* This process's resident memory in MiB: now, and the most since it began or since the reset. */
double gs_bench_memory (void);
double gs_bench_peak_memory (void);
void gs_bench_reset_peak_memory (void);

/* In the rows, an @aim of 0 means that there is none. */

/* Met when @ours is at least @must times faster than @baseline. */
void gs_bench_report_faster (const char *work, double ours, double baseline, double must,
                             double aim);

/* Met when @ours is at most @must times @baseline. @unit is "ms", "MiB" or the like. */
void gs_bench_report_within (const char *work, const char *unit, double ours, double baseline,
                             double must, double aim);

/* Met when @ours is at most @limit. */
void gs_bench_report_limit (const char *work, const char *unit, double ours, double limit);

G_END_DECLS
