#include "config.h"

#include "ui/document/answers.h"

#include "core/answer/overlay-table.h"
#include "ui/document/worker.h"

#include <glib/gi18n.h>

/* Shading reaches this far past the view, so that a short pan needs no new search. */
#define SHADING_MARGIN 8

typedef struct
{
  GsScenario *scenario;
  GsQuestion question;
  GsRouter *router; /* borrowed, or NULL */
  GsAnswer *answer;
} Job;

struct _GsAnswers
{
  GObject parent_instance;

  GsDocument *document;
  GsViewOptions options;
  GsRouter *router;
  GsWorker *results_worker;
  GsWorker *overlay_worker;
  GsAnswer *last_territory; /* or NULL */
};

G_DEFINE_FINAL_TYPE (GsAnswers, gs_answers, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (gpointer self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
job_run (gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  job->answer = gs_answer_new (job->scenario, &job->question, job->router, cancellable);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  gs_scenario_free (job->scenario);
  g_clear_pointer (&job->answer, gs_answer_unref);
  g_free (job);
}

static GsAnswer *
get_answer (const GsWorker *worker)
{
  const Job *job = gs_worker_get_job (worker);

  return gs_worker_is_finished (worker) ? job->answer : NULL;
}

/* Returns whether @worker had anything new to do. */
static gboolean
ask (GsAnswers *self, GsWorker *worker, GsQuestion question, GsRouter *router)
{
  const GsScenario *scenario = gs_document_get_scenario (self->document);
  const Job *last = gs_worker_get_job (worker);

  if (last != NULL && gs_answer_is_same (last->scenario, &last->question, scenario, &question))
    return FALSE;

  Job *job = g_new (Job, 1);

  *job = (Job){ gs_scenario_copy (scenario), question, router };
  gs_worker_start (worker, job);
  return TRUE;
}

/* The block shaded before, while it holds the view. One made for a far wider view may have been
 * refused, or be slow in coming. */
static GsBox
choose_shaded_block (GsAnswers *self)
{
  const Job *last = gs_worker_get_job (self->overlay_worker);
  const GsBox view = self->options.cells_in_view;
  const GsBox fresh = gs_box_grow (view, SHADING_MARGIN);

  if (last == NULL || last->question.asked != GS_ASK_HIDDEN)
    return fresh;

  const GsBox before = last->question.block;

  return gs_box_equal (gs_box_union (before, view), before)
                 && gs_box_count (before) / 2 <= gs_box_count (fresh)
             ? before
             : fresh;
}

static GsQuestion
question_for_overlay (GsAnswers *self)
{
  GsQuestion question = gs_question_for_overlay (gs_document_get_scenario (self->document));

  if (question.asked == GS_ASK_HIDDEN)
    question.block = choose_shaded_block (self);
  return question;
}

static gboolean
update_overlay (GsAnswers *self)
{
  const GsQuestion question = question_for_overlay (self);
  const Job *last = gs_worker_get_job (self->overlay_worker);
  GsAnswer *shown = get_answer (self->overlay_worker);

  /* A brush that stopped each search would see no territory until it rested. */
  if (shown == NULL && self->last_territory != NULL && question.asked == GS_ASK_TERRITORY
      && last->question.asked == GS_ASK_TERRITORY
      && gs_rivals_equal (&last->question.rivals, &question.rivals))
    return FALSE;
  if (shown != NULL)
    {
      g_clear_pointer (&self->last_territory, gs_answer_unref);
      self->last_territory = shown->territory != NULL ? gs_answer_ref (shown) : NULL;
    }
  return ask (self, self->overlay_worker, question, NULL);
}

/* The map may have moved on meanwhile. */
static void
on_overlay_found (gpointer self)
{
  update_overlay (self);
  emit_changed (self);
}

static void
follow_document (GsAnswers *self)
{
  ask (self, self->results_worker,
       gs_question_for_results (gs_document_get_scenario (self->document)), self->router);
  update_overlay (self);
}

static void
on_document_changed (GsAnswers *self)
{
  follow_document (self);
  emit_changed (self);
}

/* Tells nobody, as the answers are still the old map's. The document's "changed" follows. */
static void
on_document_replaced (GsAnswers *self)
{
  g_clear_pointer (&self->last_territory, gs_answer_unref);
}

GsAnswers *
gs_answers_new (GsDocument *document)
{
  GsAnswers *self = g_object_new (GS_TYPE_ANSWERS, NULL);

  self->document = g_object_ref (document);

  /* A widget that is shown for the new map reads the answers before "changed" has come. */
  g_signal_connect_object (document, "replaced", G_CALLBACK (follow_document), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "replaced", G_CALLBACK (on_document_replaced), self,
                           G_CONNECT_SWAPPED);
  on_document_changed (self);
  return self;
}

GsDocument *
gs_answers_get_document (GsAnswers *self)
{
  return self->document;
}

GsViewOptions
gs_answers_get_options (GsAnswers *self)
{
  return self->options;
}

void
gs_answers_set_options (GsAnswers *self, const GsViewOptions *options)
{
  const gboolean looks_other = self->options.show_labels != options->show_labels
                               || self->options.label_cells != options->label_cells;

  self->options = *options;
  if (update_overlay (self) || looks_other)
    emit_changed (self);
}

const GsAnswer *
gs_answers_get_results (GsAnswers *self)
{
  return get_answer (self->results_worker);
}

static GsOverlay
get_overlay (const GsAnswers *self)
{
  return gs_document_get_overlays (self->document)->shown;
}

static GsAsked
choose_shown_results (const GsAnswers *self)
{
  return GS_ASK_ROUTE | (get_overlay (self) == GS_OVERLAY_SIGHT ? GS_ASK_SIGHT : 0);
}

GsScene
gs_answers_get_scene (GsAnswers *self)
{
  const GsAnswer *results = get_answer (self->results_worker);
  const GsAnswer *overlay = get_answer (self->overlay_worker);
  GsScene scene = {
    .map = gs_document_get_map (self->document),
    .scenario = gs_document_get_scenario (self->document),
    .show_rim = self->options.show_labels,
    .show_labels = self->options.label_cells,
    .show_markers = TRUE,
    .show_bands = get_overlay (self) == GS_OVERLAY_BANDS,
  };

  if (results != NULL)
    gs_answer_add_to_scene (results, choose_shown_results (self), &scene);
  if (overlay != NULL)
    gs_answer_add_to_scene (overlay, overlay->question.asked, &scene);
  else if (self->last_territory != NULL && get_overlay (self) == GS_OVERLAY_TERRITORY)
    scene.territory = self->last_territory->territory;
  return scene;
}

GsAnswer *
gs_answers_dup_shown (GsAnswers *self)
{
  g_return_val_if_fail (GS_IS_ANSWERS (self), NULL);

  return gs_answer_join (gs_document_get_scenario (self->document),
                         get_answer (self->results_worker), choose_shown_results (self),
                         get_answer (self->overlay_worker));
}

gboolean
gs_answers_is_overlay_pending (GsAnswers *self)
{
  g_return_val_if_fail (GS_IS_ANSWERS (self), FALSE);

  return !gs_worker_is_finished (self->overlay_worker);
}

const char *
gs_answers_get_overlay_problem (GsAnswers *self)
{
  const GsAnswer *overlay = get_answer (self->overlay_worker);
  const GsMap *map = gs_document_get_map (self->document);
  const GError *error = overlay != NULL ? overlay->overlay_error : NULL;

  if (get_overlay (self) != GS_OVERLAY_SIGHT)
    return error != NULL ? error->message : NULL;
  if (!gs_map_blocks_sight (map) && !gs_map_gives_cover (map))
    return _ ("Nothing blocks sight yet: paint Blocked cells, or draw walls");
  return error != NULL ? _ ("The view is too wide, or too far from the start, to be shaded") : NULL;
}

static void
gs_answers_finalize (GObject *object)
{
  GsAnswers *self = GS_ANSWERS (object);

  gs_worker_free (self->results_worker);
  gs_worker_free (self->overlay_worker);
  g_clear_pointer (&self->last_territory, gs_answer_unref);
  gs_router_free (self->router);
  g_object_unref (self->document);
  G_OBJECT_CLASS (gs_answers_parent_class)->finalize (object);
}

static void
gs_answers_class_init (GsAnswersClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_answers_finalize;
  changed_signal = g_signal_new ("changed", GS_TYPE_ANSWERS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
gs_answers_init (GsAnswers *self)
{
  self->options.show_labels = TRUE;
  self->router = gs_router_new ();
  self->results_worker = gs_worker_new (job_run, job_free, emit_changed, self);
  self->overlay_worker = gs_worker_new (job_run, job_free, on_overlay_found, self);
}
