#include "ui/document/worker.h"

#define PATIENCE (8 * G_TIME_SPAN_MILLISECOND)

/* Counted on the main thread alone: one reference is the slot's, and one the announcement's. */
struct _GsJob
{
  const GsJobType *type;
  gpointer data;
  gpointer owner;
  GCancellable *cancellable;
  GError *error;
  GThreadPool *pool;         /* of one thread; handed on among jobs that take turns */
  GApplication *application; /* held, or NULL */
  guint announcement;        /* under the lock: the idle source that is added when it has run */
  gboolean is_finished;      /* as far as the main thread has been told */
};

static GMutex lock;
static GCond ran;

static void
job_clear (gpointer data)
{
  GsJob *self = data;

  if (self->type->clear != NULL)
    self->type->clear (self->data);
  g_free (self->data);
  g_object_unref (self->cancellable);
  g_clear_error (&self->error);
  if (self->application != NULL)
    g_application_release (self->application);
  g_clear_object (&self->application);
}

static void
job_unref (gpointer self)
{
  g_rc_box_release_full (self, job_clear);
}

/* Returns the job's announcement, or 0 if it has not run by then. */
static guint
wait_for_announcement (const GsJob *self, GTimeSpan patience)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&lock);
  const gint64 deadline = g_get_monotonic_time () + patience;

  while (self->announcement == 0)
    if (!g_cond_wait_until (&ran, &lock, deadline))
      break;
  return self->announcement;
}

static gboolean
announce_job (gpointer data)
{
  GsJob *self = data;

  /* The job's thread is through with it once it has let go of the lock. */
  wait_for_announcement (self, 0);
  self->is_finished = TRUE;
  if (self->type->done != NULL && !g_cancellable_is_cancelled (self->cancellable))
    self->type->done (self->owner, self->data, self->error);
  return G_SOURCE_REMOVE;
}

static void
run_job (gpointer data, gpointer unused)
{
  GsJob *self = data;

  if (!g_cancellable_is_cancelled (self->cancellable))
    self->type->run (self->data, self->cancellable, &self->error);

  g_mutex_lock (&lock);
  self->announcement = g_idle_add_full (G_PRIORITY_DEFAULT, announce_job, self, job_unref);
  g_cond_broadcast (&ran);
  g_mutex_unlock (&lock);
}

static void
drop (GsJob **slot, gboolean joins)
{
  GsJob *self = g_steal_pointer (slot);

  if (self == NULL)
    return;
  g_cancellable_cancel (self->cancellable);
  if (self->pool != NULL)
    g_thread_pool_free (self->pool, FALSE, joins);
  job_unref (self);
}

void
gs_job_drop (GsJob **slot)
{
  drop (slot, FALSE);
}

void
gs_job_drop_and_join (GsJob **slot)
{
  drop (slot, TRUE);
}

void
gs_job_start (GsJob **slot, const GsJobType *type, gconstpointer data, gpointer owner)
{
  g_return_if_fail (slot != NULL && type != NULL && data != NULL);

  GsJob *self = g_rc_box_new (GsJob);

  *self = (GsJob){ type, g_memdup2 (data, type->size), owner, g_cancellable_new () };
  self->pool = type->takes_turns && *slot != NULL
                   ? g_steal_pointer (&(*slot)->pool)
                   : g_thread_pool_new (run_job, NULL, 1, FALSE, NULL);
  gs_job_drop (slot);
  *slot = self;
  g_thread_pool_push (self->pool, g_rc_box_acquire (self), NULL);
}

void
gs_job_run_to_end (const GsJobType *type, gconstpointer data, gpointer owner)
{
  g_return_if_fail (type != NULL && data != NULL);

  GsJob *self = NULL;

  gs_job_start (&self, type, data, owner);
  if (g_set_object (&self->application, g_application_get_default ()))
    g_application_hold (self->application);
  g_thread_pool_free (self->pool, FALSE, FALSE);
  job_unref (self);
}

gboolean
gs_job_wait (GsJob *self)
{
  g_return_val_if_fail (gs_job_is_running (self), FALSE);

  const guint announcement = wait_for_announcement (self, PATIENCE);

  self->is_finished = announcement != 0;
  if (self->is_finished)
    g_source_remove (announcement);
  return self->is_finished;
}

gboolean
gs_job_is_running (const GsJob *self)
{
  return self != NULL && !self->is_finished;
}

gpointer
gs_job_get_data (const GsJob *self)
{
  return self != NULL ? self->data : NULL;
}

gpointer
gs_job_get_result (const GsJob *self)
{
  return self != NULL && self->is_finished ? self->data : NULL;
}

const GError *
gs_job_get_error (const GsJob *self)
{
  return self != NULL && self->is_finished ? self->error : NULL;
}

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
