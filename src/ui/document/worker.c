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
announce (gpointer data)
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
  self->announcement = g_idle_add_full (G_PRIORITY_DEFAULT, announce, self, job_unref);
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

static void
hold_application (GsJob *self)
{
  if (g_set_object (&self->application, g_application_get_default ()))
    g_application_hold (self->application);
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
  if (type->holds_application)
    hold_application (self);
  gs_job_drop (slot);
  *slot = self;
  g_thread_pool_push (self->pool, g_rc_box_acquire (self), NULL);
}

gpointer
gs_job_run_to_end (const GsJobType *type, gconstpointer data, gpointer owner)
{
  g_return_val_if_fail (type != NULL && data != NULL, NULL);

  GsJob *self = NULL;

  gs_job_start (&self, type, data, owner);
  hold_application (self);
  g_thread_pool_free (self->pool, FALSE, FALSE);

  gpointer copy = self->data;

  job_unref (self);
  return copy;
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
