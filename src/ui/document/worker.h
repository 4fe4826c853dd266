/* Runs one job at a time off the main thread. A new job stops and replaces the one before. */
#pragma once

#include "core/base/error.h"

typedef struct _GsWorker GsWorker;

/* Runs in the worker's thread, and leaves its results in @job. */
typedef void (*GsWorkFunc) (gpointer job, GCancellable *cancellable);

/* Runs on the main thread, when a job ends that gs_worker_start() did not see to its end. */
typedef void (*GsWorkDoneFunc) (gpointer user_data);

GsWorker *gs_worker_new (GsWorkFunc work, GDestroyNotify free_job, GsWorkDoneFunc done,
                         gpointer user_data);
void gs_worker_free (GsWorker *self);

/* Takes @job, and waits part of a frame for it so that quick answers never flicker. */
void gs_worker_start (GsWorker *self, gpointer job);

/* The last job started, or NULL. Its results may be read only once it is finished. */
gconstpointer gs_worker_get_job (const GsWorker *self);
gboolean gs_worker_is_finished (const GsWorker *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsWorker, gs_worker_free)
