/* Keeps the answer and the overlay of a document up to date, without stalling the window.
 *
 * What it gives always belongs to the document's present map, or its move; while
 * a search runs it gives NULL.
 * Only the scene may keep its last overlay meanwhile, if that is one that lingers.
 * Widgets that show answers follow its signal "changed", which comes after every change to the
 * document, to the view options or to the answers.
 */
#pragma once

#include "core/answer/result-text.h"
#include "ui/document/document.h"
#include "ui/document/worker.h"

typedef struct
{
  gboolean show_labels; /* along the rim, at the markers and at the pointer */
  gboolean label_cells; /* and in every cell */
  GsBox cells_in_view;
} GsViewOptions;

/* The data of a GsJob that finds an answer, with its two functions. */
typedef struct
{
  GsScenario *scenario;
  GsQuestion question;
  GsRouter *router; /* borrowed, or NULL */
  GsAnswer *answer;
} GsAnswering;

void gs_answering_run (gpointer data, GCancellable *cancellable, GError **error);
void gs_answering_clear (gpointer data);

/* Starts such a job in @slot and waits a moment for it, unless the one there has the same answer.
 * Returns whether it did. */
gboolean gs_answering_ask (GsJob **slot, const GsJobType *type, const GsScenario *scenario,
                           GsQuestion question, GsRouter *router, gpointer owner);

/* NULL until @search, which may be NULL, has finished. */
GsAnswer *gs_answering_get_answer (const GsJob *search);

#define GS_TYPE_ANSWERS (gs_answers_get_type ())
G_DECLARE_FINAL_TYPE (GsAnswers, gs_answers, GS, ANSWERS, GObject)

GsAnswers *gs_answers_new (GsDocument *document);
GsDocument *gs_answers_get_document (GsAnswers *self);

GsViewOptions gs_answers_get_options (GsAnswers *self);
void gs_answers_set_options (GsAnswers *self, const GsViewOptions *options);

/* These are good until the next "changed". The results are those of the document's move while it
 * has one. Then only the movement tells of that: any other @result is from where the piece ends to
 * its target, and has a scenario and an answer of its own. */
const GsAnswer *gs_answers_get_results (GsAnswers *self);
const GsScenario *gs_answers_get_scenario_for (GsAnswers *self, GsResult result);
const GsAnswer *gs_answers_get_answer_for (GsAnswers *self, GsResult result);
GsScene gs_answers_get_scene (GsAnswers *self);

/* What the map shows, as the scene of an answer, which outlasts any change. Any move is
 * forgotten first. */
GsAnswer *gs_answers_dup_shown (GsAnswers *self);

gboolean gs_answers_is_overlay_pending (GsAnswers *self);

/* Why the overlay cannot be shown, or NULL. */
const char *gs_answers_get_overlay_problem (GsAnswers *self);
