#include "config.h"

#include "ui/document/answers.h"

#include "core/answer/move.h"
#include "core/map/pieces.h"

#include <glib/gi18n.h>

/* Shading reaches this far past the view, so that a short pan needs no new search. */
#define SHADING_MARGIN 8

struct _GsAnswers
{
  GObject parent_instance;

  GsDocument *document;
  GsViewOptions options;
  GsRouter *router;
  GsJob *results;
  GsJob *overlay;
  GsAnswer *lingering; /* the last overlay, if it is one that lingers; or NULL */

  GsJob *line; /* with a move: of sight, from where that ends to the target */

  /* While a move is tried; otherwise NULL. */
  GsJob *reach;
  GArray *paces;     /* GsPaceReach, borrowed from its answer once that is there */
  GsScenario *after; /* NULL too where the piece has no room */
};

G_DEFINE_FINAL_TYPE (GsAnswers, gs_answers, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (gpointer self)
{
  g_signal_emit (self, changed_signal, 0);
}

void
gs_answering_run (gpointer data, GCancellable *cancellable, GError **error)
{
  GsAnswering *job = data;

  /* Not sooner, since the job before may have reported until now. */
  if (job->question.progress != NULL)
    job->question.progress (0, job->question.progress_data);
  job->answer = gs_answer_new (job->scenario, &job->question, job->router, cancellable);
}

void
gs_answering_clear (gpointer data)
{
  GsAnswering *job = data;

  gs_scenario_free (job->scenario);
  g_clear_pointer (&job->answer, gs_answer_unref);
}

GsAnswer *
gs_answering_get_answer (const GsJob *search)
{
  const GsAnswering *job = gs_job_get_result (search);

  return job != NULL ? job->answer : NULL;
}

gboolean
gs_answering_ask (GsJob **slot, const GsJobType *type, const GsScenario *scenario,
                  GsQuestion question, GsRouter *router, gpointer owner)
{
  const GsAnswering *last = gs_job_get_data (*slot);

  if (last != NULL && gs_answer_is_same (last->scenario, &last->question, scenario, &question))
    return FALSE;
  gs_job_start (slot, type, &(GsAnswering){ gs_scenario_copy (scenario), question, router }, owner);
  gs_job_wait (*slot);
  return TRUE;
}

static void on_found (gpointer self, gpointer job, const GError *error);

static const GsJobType search_type = { sizeof (GsAnswering), gs_answering_run, on_found,
                                       gs_answering_clear, .takes_turns = TRUE };

/* The block shaded before, while it holds the view. One made for a far wider view may have been
 * refused, or be slow in coming. */
static GsBox
choose_shaded_block (GsAnswers *self, GsShown shown)
{
  const GsAnswering *last = gs_job_get_data (self->overlay);
  const GsBox view = self->options.cells_in_view;
  const GsBox fresh = gs_box_grow (view, SHADING_MARGIN);

  if (last == NULL || last->question.shown != shown)
    return fresh;

  const GsBox before = last->question.block;

  return gs_box_equal (gs_box_union (before, view), before)
                 && gs_box_count (before) / 2 <= gs_box_count (fresh)
             ? before
             : fresh;
}

static GsOverlay
get_overlay (const GsAnswers *self)
{
  return gs_document_get_overlays (self->document)->shown;
}

static GsQuestion
question_for_overlay (GsAnswers *self)
{
  const GsScenario *scenario = gs_document_get_scenario (self->document);
  const GsOverlay overlay = get_overlay (self);
  const GsShown shown =
      GS_SHOW (overlay)
      | (overlay == GS_OVERLAY_REACH && scenario->overlays.shows_all_paces ? GS_SHOW_PACES : 0);

  if (gs_overlay_table[overlay].find == NULL
      || (overlay == GS_OVERLAY_AREA && gs_area_is_lifted (&scenario->overlays.area))
      || (overlay == GS_OVERLAY_SIGHT && !gs_map_blocks_sight (scenario->map)))
    return (GsQuestion){ 0 };
  if (gs_overlay_table[overlay].fills_box)
    return (GsQuestion){ shown, choose_shaded_block (self, shown) };
  return (GsQuestion){ shown };
}

static gboolean
update_overlay (GsAnswers *self)
{
  const GsOverlays *overlays = gs_document_get_overlays (self->document);
  const GsAnswering *last = gs_job_get_data (self->overlay);
  GsAnswer *found = gs_answering_get_answer (self->overlay);

  /* A brush that stopped each search would see no new overlay until it rested. */
  if (found == NULL && self->lingering != NULL
      && self->lingering->scene.shown & GS_SHOW (overlays->shown)
      && gs_overlays_equal (&last->scenario->overlays, overlays))
    return FALSE;
  if (found != NULL)
    {
      g_clear_pointer (&self->lingering, gs_answer_unref);
      if (gs_overlay_table[found->scenario->overlays.shown].lingers
          && gs_answer_check (found, NULL))
        self->lingering = gs_answer_ref (found);
    }
  return gs_answering_ask (&self->overlay, &search_type, gs_document_get_scenario (self->document),
                           question_for_overlay (self), NULL, self);
}

static void
update_end_of_move (GsAnswers *self)
{
  const GsScenario *move = gs_document_get_move (self->document);
  const GsAnswer *results = gs_answering_get_answer (self->results);

  g_clear_pointer (&self->after, gs_scenario_free);
  if (move == NULL)
    {
      gs_job_drop (&self->line);
      return;
    }
  if (gs_document_is_moving (self->document))
    self->after = gs_move_make (move, results != NULL ? results->scene.route : NULL, NULL);
  if (self->after != NULL)
    gs_move_keep_target (self->after, gs_document_get_scenario (self->document));

  const GsScenario *end = gs_answers_get_scenario_for (self, GS_RESULT_SIGHT);

  gs_answering_ask (&self->line, &search_type, end,
                    (GsQuestion){ gs_question_for_results (end).shown & GS_SHOW_LINE }, NULL, self);
}

/* A piece that is being moved shows its reach in one turn, unless the overlay does. */
static void
update_move (GsAnswers *self)
{
  update_end_of_move (self);
  g_clear_pointer (&self->paces, g_array_unref);
  if (!gs_document_is_moving (self->document) || get_overlay (self) == GS_OVERLAY_REACH)
    {
      gs_job_drop (&self->reach);
      return;
    }

  GsScenario move = *gs_document_get_scenario (self->document);

  move.overlays.reach_turns = 1;
  gs_answering_ask (&self->reach, &search_type, &move,
                    (GsQuestion){ GS_SHOW (GS_OVERLAY_REACH) | GS_SHOW_PACES }, NULL, self);
  if (gs_answering_get_answer (self->reach) != NULL)
    self->paces = gs_move_list_reaches (gs_answering_get_answer (self->reach));
}

/* The map may have moved on while an overlay was sought. */
static void
on_found (gpointer self, gpointer job, const GError *error)
{
  update_overlay (self);
  update_move (self);
  emit_changed (self);
}

static void
follow_document (GsAnswers *self)
{
  const GsScenario *scenario = gs_answers_get_scenario_for (self, GS_RESULT_MOVEMENT);

  gs_answering_ask (&self->results, &search_type, scenario, gs_question_for_results (scenario),
                    self->router, self);
  update_overlay (self);
  update_move (self);
}

static void
on_document_changed (GsAnswers *self)
{
  follow_document (self);
  emit_changed (self);
}

/* A widget that is shown for the new map reads the answers before the document's "changed" has
 * come, so they are brought up to date here. Nobody is told until then. */
static void
on_document_replaced (GsAnswers *self)
{
  follow_document (self);
  g_clear_pointer (&self->lingering, gs_answer_unref);
}

GsAnswers *
gs_answers_new (GsDocument *document)
{
  GsAnswers *self = g_object_new (GS_TYPE_ANSWERS, NULL);

  self->document = g_object_ref (document);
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

const GsScenario *
gs_answers_get_scenario_for (GsAnswers *self, GsResult result)
{
  const GsScenario *move = gs_document_get_move (self->document);

  if (move == NULL)
    return gs_document_get_scenario (self->document);
  if (result == GS_RESULT_MOVEMENT)
    return move;
  return self->after != NULL ? self->after : gs_document_get_scenario (self->document);
}

const GsAnswer *
gs_answers_get_answer_for (GsAnswers *self, GsResult result)
{
  return gs_answering_get_answer (
      self->line != NULL && result != GS_RESULT_MOVEMENT ? self->line : self->results);
}

const GsAnswer *
gs_answers_get_results (GsAnswers *self)
{
  return gs_answering_get_answer (self->results);
}

/* The piece stands where it would end, and its ghost takes the place of the markers. */
static void
show_move (GsAnswers *self, const GsScenario *move, GsScene *scene)
{
  const GsAnswer *reach = gs_answering_get_answer (self->reach);

  scene->ghost = gs_map_find_piece (move->map, gs_stops_get_start (move->stops));
  scene->shown &= ~GS_SHOW_MARKERS;
  if (self->after != NULL)
    scene->map = self->after->map;
  if (gs_document_is_moving (self->document))
    {
      scene->scenario = move;
      scene->shown &= ~GS_SHOW (GS_OVERLAY_BANDS);
    }
  if (reach == NULL)
    return;
  scene->reach = reach->scene.reach;
  scene->control = reach->scene.control;
  scene->paces = (const GsPaceReach *) self->paces->data;
  scene->n_paces = self->paces->len;
}

/* With the route and the line of the results, over the answer for the @overlay, which may be NULL.
 */
static GsScene
make_scene (GsAnswers *self, const GsAnswer *overlay)
{
  const GsAnswer *results = gs_answering_get_answer (self->results);
  const GsAnswer *line = gs_answers_get_answer_for (self, GS_RESULT_SIGHT);
  const GsScenario *move = gs_document_get_move (self->document);
  GsScene scene = overlay != NULL ? overlay->scene : (GsScene){ NULL };

  scene.scenario = gs_document_get_scenario (self->document);
  scene.map = scene.scenario->map;
  scene.shown |= GS_SHOW_MARKERS | (self->options.show_labels ? GS_SHOW_RIM : 0)
                 | (self->options.label_cells ? GS_SHOW_LABELS : 0)
                 | (GS_SHOW (get_overlay (self)) & GS_SHOW (GS_OVERLAY_BANDS));
  if (move != NULL)
    show_move (self, move, &scene);
  if (results == NULL)
    return scene;
  scene.shown |= results->scene.shown & GS_SHOW_ROUTE;
  scene.route = results->scene.route;
  if (get_overlay (self) == GS_OVERLAY_SIGHT && line != NULL && line->sight != NULL
      && !gs_document_is_moving (self->document))
    {
      scene.shown |= GS_SHOW (GS_OVERLAY_SIGHT);
      scene.sight = line->scene.sight;
      scene.cover = line->scene.cover;
    }
  return scene;
}

GsScene
gs_answers_get_scene (GsAnswers *self)
{
  const GsAnswer *overlay = gs_answering_get_answer (self->overlay);

  if (overlay == NULL && self->lingering != NULL
      && self->lingering->scene.shown & GS_SHOW (get_overlay (self)))
    overlay = self->lingering;
  return make_scene (self, overlay);
}

GsAnswer *
gs_answers_dup_shown (GsAnswers *self)
{
  g_return_val_if_fail (GS_IS_ANSWERS (self), NULL);

  gs_document_forget_move (self->document);

  GsAnswer *overlay = gs_answering_get_answer (self->overlay);
  const GsScene scene = make_scene (self, overlay);

  return gs_answer_new_for_scene (&scene, gs_answering_get_answer (self->results), overlay);
}

gboolean
gs_answers_is_overlay_pending (GsAnswers *self)
{
  g_return_val_if_fail (GS_IS_ANSWERS (self), FALSE);

  return gs_job_is_running (self->overlay);
}

const char *
gs_answers_get_overlay_problem (GsAnswers *self)
{
  const GsAnswer *overlay = gs_answering_get_answer (self->overlay);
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

  gs_job_drop_and_join (&self->results);
  gs_job_drop_and_join (&self->overlay);
  gs_job_drop_and_join (&self->line);
  gs_job_drop_and_join (&self->reach);
  g_clear_pointer (&self->paces, g_array_unref);
  g_clear_pointer (&self->after, gs_scenario_free);
  g_clear_pointer (&self->lingering, gs_answer_unref);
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
}
