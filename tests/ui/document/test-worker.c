#include "ui/document/worker.h"

/* What the jobs of one test share. */
typedef struct
{
  GAsyncQueue *began; /* each job pushes to this, */
  GAsyncQueue *gate;  /* and then waits for an item here */
  int n_running;
  int most_running;
  int n_done;
  int n_cleared;
  int last_result;
  GsJob *job;
} Fixture;

typedef struct
{
  Fixture *fixture;
  int input;
  int result;
} Doubling;

static void
run (gpointer data, GCancellable *cancellable, GError **error)
{
  Doubling *doubling = data;
  Fixture *fixture = doubling->fixture;

  if (g_atomic_int_add (&fixture->n_running, 1) > 0)
    g_atomic_int_set (&fixture->most_running, 2);
  g_async_queue_push (fixture->began, fixture);
  g_async_queue_pop (fixture->gate);
  if (doubling->input < 0)
    gs_fail (error, GS_ERROR_VALUE, "negative");
  else if (!g_cancellable_is_cancelled (cancellable))
    doubling->result = 2 * doubling->input;
  g_atomic_int_add (&fixture->n_running, -1);
}

static void
done (gpointer owner, gpointer data, const GError *error)
{
  Fixture *fixture = owner;
  const Doubling *doubling = data;

  fixture->n_done++;
  fixture->last_result = error != NULL ? -1 : doubling->result;
}

static void
clear (gpointer data)
{
  const Doubling *doubling = data;

  doubling->fixture->n_cleared++;
}

static const GsJobType doubling_job = { sizeof (Doubling), run, done, clear };
static const GsJobType serial_job = { sizeof (Doubling), run, done, clear, .takes_turns = TRUE };

static void
set_up (Fixture *fixture, gconstpointer unused)
{
  *fixture = (Fixture){ g_async_queue_new (), g_async_queue_new (), .most_running = 1 };
}

static void
tear_down (Fixture *fixture, gconstpointer unused)
{
  gs_job_drop_and_join (&fixture->job);
  g_async_queue_unref (fixture->began);
  g_async_queue_unref (fixture->gate);
}

static void
start (Fixture *fixture, const GsJobType *type, int input)
{
  gs_job_start (&fixture->job, type, &(Doubling){ fixture, input }, fixture);
}

static void
open_gate (Fixture *fixture)
{
  g_async_queue_push (fixture->gate, fixture);
}

static void
iterate_until (const int *count, int wanted)
{
  while (*count < wanted)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_error (Fixture *fixture, gconstpointer unused)
{
  start (fixture, &doubling_job, -1);
  g_assert_false (gs_job_wait (fixture->job));
  g_assert_true (gs_job_is_running (fixture->job));
  g_assert_null (gs_job_get_result (fixture->job));
  open_gate (fixture);
  iterate_until (&fixture->n_done, 1);
  g_assert_cmpint (fixture->last_result, ==, -1);
  g_assert_error (gs_job_get_error (fixture->job), GS_ERROR, GS_ERROR_VALUE);
}

static void
test_wait (Fixture *fixture, gconstpointer unused)
{
  start (fixture, &doubling_job, 4);
  open_gate (fixture);
  while (!gs_job_wait (fixture->job))
    continue;
  g_assert_cmpint (((Doubling *) gs_job_get_result (fixture->job))->result, ==, 8);
  g_assert_false (g_main_context_pending (NULL));
  g_assert_cmpint (fixture->n_done, ==, 0);
}

static void
test_replace (Fixture *fixture, gconstpointer data)
{
  const GsJobType *type = data;

  start (fixture, type, 1);
  g_async_queue_pop (fixture->began);
  start (fixture, type, 2);
  if (type->takes_turns)
    g_assert_null (g_async_queue_timeout_pop (fixture->began, 50 * G_TIME_SPAN_MILLISECOND));
  else
    g_async_queue_pop (fixture->began);
  open_gate (fixture);
  open_gate (fixture);
  iterate_until (&fixture->n_cleared, 1);
  iterate_until (&fixture->n_done, 1);
  g_assert_cmpint (fixture->n_done, ==, 1);
  g_assert_cmpint (fixture->last_result, ==, 4);
  g_assert_cmpint (fixture->most_running, ==, type->takes_turns ? 1 : 2);
}

static void
test_drop (Fixture *fixture, gconstpointer unused)
{
  start (fixture, &doubling_job, 1);
  g_async_queue_pop (fixture->began);
  gs_job_drop (&fixture->job);
  g_assert_null (fixture->job);
  open_gate (fixture);
  iterate_until (&fixture->n_cleared, 1);
  g_assert_cmpint (fixture->n_done, ==, 0);
}

static void
test_run_to_end (Fixture *fixture, gconstpointer unused)
{
  gs_job_run_to_end (&doubling_job, &(Doubling){ fixture, 3 }, fixture);
  open_gate (fixture);
  iterate_until (&fixture->n_cleared, 1);
  g_assert_cmpint (fixture->last_result, ==, 6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/job/error", Fixture, NULL, set_up, test_error, tear_down);
  g_test_add ("/job/wait", Fixture, NULL, set_up, test_wait, tear_down);
  g_test_add ("/job/replace", Fixture, &doubling_job, set_up, test_replace, tear_down);
  g_test_add ("/job/take-turns", Fixture, &serial_job, set_up, test_replace, tear_down);
  g_test_add ("/job/drop", Fixture, NULL, set_up, test_drop, tear_down);
  g_test_add ("/job/run-to-end", Fixture, NULL, set_up, test_run_to_end, tear_down);
  return g_test_run ();
}
