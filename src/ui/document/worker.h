/* Runs jobs off the main thread. All calls here are for the main thread.
 *
 * An owner keeps its job in a slot: a `GsJob *` that is NULL at first, and holds the latest job,
 * running or finished, until the owner drops it. The owner must drop it before it goes.
 */
#pragma once

#include "core/base/error.h"

typedef struct _GsJob GsJob;

typedef struct
{
  gsize size; /* of a job's data, which holds its inputs and its results */

  /* In another thread. */
  void (*run) (gpointer data, GCancellable *cancellable, GError **error);

  /* These two are called on the main thread, and may be NULL. @done is never called for a job that
   * was dropped or replaced; it may itself do either. @clear frees what the data points to. */
  void (*done) (gpointer owner, gpointer data, const GError *error);
  GDestroyNotify clear;

  gboolean takes_turns; /* a job does not begin until the one that it replaces has returned */

  /* The program does not end until the job has been dropped and has returned. A write that is
   * cancelled needs that time to take its unfinished file away. */
  gboolean holds_application;
} GsJobType;

/* Copies the struct at @data and takes what it points to. Drops the job that was in @slot. */
void gs_job_start (GsJob **slot, const GsJobType *type, gconstpointer data, gpointer owner);

/* For a write that must not be cut short. Nothing cancels it, the application is held until it has
 * ended, and @done is always called, so @owner must last until then. Returns the job's copy of
 * @data. */
gpointer gs_job_run_to_end (const GsJobType *type, gconstpointer data, gpointer owner);

/* Waits part of a frame, so that quick answers never flicker. If the job ends in that time, this
 * returns TRUE in place of the call of @done. */
gboolean gs_job_wait (GsJob *self);

/* Cancels the job, if there is one, and empties @slot. The second also blocks until @run has
 * returned, for jobs that borrow from their owner. */
void gs_job_drop (GsJob **slot);
void gs_job_drop_and_join (GsJob **slot);

/* These take NULL for no job. The inputs in a job's data may be read at any time; the result is
 * the same data once the job has finished, and NULL until then. */
gboolean gs_job_is_running (const GsJob *self);
gpointer gs_job_get_data (const GsJob *self);
gpointer gs_job_get_result (const GsJob *self);
const GError *gs_job_get_error (const GsJob *self);
