#include "ui/document/worker.h"

#define PATIENCE (8 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  gpointer job;
  GDestroyNotify free_job;
  GCancellable *cancellable;
  gboolean has_run; /* under the lock */
} Run;

struct _GsWorker
{
  GsWorkFunc work;
  GDestroyNotify free_job;
  GsWorkDoneFunc done;
  gpointer user_data;

  GThreadPool *pool;
  GMutex lock;
  GCond ran;
  Run *current;
  gboolean is_finished; /* as far as the main thread has been told */
};

static void
run_clear (gpointer data)
{
  const Run *run = data;

  run->free_job (run->job);
  g_object_unref (run->cancellable);
}

static gboolean
wait_for_current (GsWorker *self, GTimeSpan patience)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&self->lock);
  const gint64 deadline = g_get_monotonic_time () + patience;

  while (!self->current->has_run)
    if (!g_cond_wait_until (&self->ran, &self->lock, deadline))
      break;
  return self->current->has_run;
}

static gboolean
announce (gpointer user_data)
{
  GsWorker *self = user_data;

  if (!self->is_finished && wait_for_current (self, 0))
    {
      self->is_finished = TRUE;
      self->done (self->user_data);
    }
  return G_SOURCE_REMOVE;
}

static void
run_in_thread (gpointer data, gpointer user_data)
{
  Run *run = data;
  GsWorker *self = user_data;

  if (!g_cancellable_is_cancelled (run->cancellable))
    self->work (run->job, run->cancellable);

  g_mutex_lock (&self->lock);
  run->has_run = TRUE;
  g_cond_signal (&self->ran);
  g_mutex_unlock (&self->lock);
  g_idle_add_full (G_PRIORITY_DEFAULT, announce, self, NULL);
  g_atomic_rc_box_release_full (run, run_clear);
}

GsWorker *
gs_worker_new (GsWorkFunc work, GDestroyNotify free_job, GsWorkDoneFunc done, gpointer user_data)
{
  GsWorker *self = g_new (GsWorker, 1);

  *self = (GsWorker){ work, free_job, done, user_data };
  self->pool = g_thread_pool_new (run_in_thread, self, 1, FALSE, NULL);
  g_mutex_init (&self->lock);
  g_cond_init (&self->ran);
  return self;
}

static void
drop_current (GsWorker *self)
{
  if (self->current == NULL)
    return;
  g_cancellable_cancel (self->current->cancellable);
  g_atomic_rc_box_release_full (g_steal_pointer (&self->current), run_clear);
}

void
gs_worker_free (GsWorker *self)
{
  drop_current (self);
  g_thread_pool_free (self->pool, FALSE, TRUE);
  while (g_idle_remove_by_data (self))
    continue;
  g_mutex_clear (&self->lock);
  g_cond_clear (&self->ran);
  g_free (self);
}

void
gs_worker_start (GsWorker *self, gpointer job)
{
  drop_current (self);
  self->current = g_atomic_rc_box_new0 (Run);
  *self->current = (Run){ job, self->free_job, g_cancellable_new () };
  g_thread_pool_push (self->pool, g_atomic_rc_box_acquire (self->current), NULL);
  self->is_finished = wait_for_current (self, PATIENCE);
}

gconstpointer
gs_worker_get_job (const GsWorker *self)
{
  return self->current != NULL ? self->current->job : NULL;
}

gboolean
gs_worker_is_finished (const GsWorker *self)
{
  return self->is_finished;
}
