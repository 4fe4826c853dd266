/* The one answer, for the window, the command line, print and export.
 *
 * It depends on its scenario and its question alone, keeps a copy of the scenario and never
 * changes, so any thread may read it.
 */
#pragma once

#include "core/answer/overlay-table.h"
#include "core/answer/place-table.h"

/* Which parts are wanted. Their settings, like the stops, are the scenario's. */
typedef struct
{
  GsShown shown;
  GsBox block;             /* for an overlay that fills a box; empty for gs_answer_get_extent() */
  GsProgressFunc progress; /* of the table; or NULL */
  gpointer progress_data;
  gboolean groups_teams; /* in the table, which is otherwise in reading order */
} GsQuestion;

typedef struct _GsAnswer GsAnswer;

/* A part is NULL when it was not asked for, or when the error beside it refused it. */
struct _GsAnswer
{
  GsScenario *scenario;

  GsRoute *route; /* at the pace in force */
  GError *route_error;
  GsRoute *needed_route; /* where a turn is too short for that, and the headline names a pace */
  guint needed_pace;
  GsRoute *unavoided_route; /* where there is a better one, or any, only if nothing is avoided */
  GArray *paces;            /* GsJourney, in the order of the mover's */
  guint32 paces_under;      /* a bit for each of those that ends beneath a deck */
  guint32
      paces_lacked; /* and for each that flies, where the start is a wingless piece on the ground */
  GArray *doors;    /* GsEdge: the shut ones on the scene's route, or on that of .opened; or NULL */
  GsAnswer *opened; /* where only shut doors bar every route: the move with those open */
  gboolean is_locked_out; /* there would be a route if zones of control did not lock */
  GsLayer *control; /* the zones against the start, heeded or not; NULL without a rule on them */
  GsSight *sight;
  GsCover *cover; /* with the sight, on a map that has a rule on cover */
  GError *sight_error;
  GsPlaceTable *table;
  GError *overlay_error; /* of the first overlay to be refused, or of the table */

  GsScene scene; /* all of it that can be drawn. It shows what was asked for and not refused */

  /*< private >*/
  GsBox overlay_box;
  gpointer found[GS_N_OVERLAYS]; /* these three are what the scene borrows from */
  GsAnswer *results;
  GsAnswer *overlay;
};

/* Whether another pace may be named as needed, for a move that it makes in one turn. */
typedef enum
{
  GS_STAND_IN_NEVER,
  GS_STAND_IN_AT_SAME_COST, /* as at the pace in force, so that it is the same kind of move */
  GS_STAND_IN_ALWAYS,       /* it leaps, or is a multiple */
  GS_STAND_IN_FIRST,        /* always, and before those: the piece has wings of its own */
} GsStandIn;

GsStandIn gs_mover_judge_stand_in (const GsMover *self, guint position);

/* Whether anything on @map blocks sight or gives cover. */
gboolean gs_map_hinders_sight (const GsMap *map);

/* What the cards tell. Where nothing blocks sight, only a short line is traced, for its terrain. */
GsQuestion gs_question_for_results (const GsScenario *scenario);

/* @router may be NULL. Once @cancellable is cancelled, the answer is good only for its error. */
GsAnswer *gs_answer_new (const GsScenario *scenario, const GsQuestion *question, GsRouter *router,
                         GCancellable *cancellable);

/* An answer that has only a @scene, and keeps the two that this borrows from. Either may be NULL.
 */
GsAnswer *gs_answer_new_for_scene (const GsScene *scene, GsAnswer *results, GsAnswer *overlay);

GsAnswer *gs_answer_ref (GsAnswer *self);
void gs_answer_unref (GsAnswer *self);

/* Who moves along the scene's route: the start, at the pace that is needed or else in force. It
 * borrows from @self. */
GsMover gs_answer_get_mover (const GsAnswer *self);

/* FALSE, with the first error, unless it has all that was asked for. */
gboolean gs_answer_check (const GsAnswer *self, GError **error);

/* Whether two scenarios and questions have the same answer. All of map and mover is compared, so
 * that no new rule can be overlooked. */
gboolean gs_answer_is_same (const GsScenario *a, const GsQuestion *of_a, const GsScenario *b,
                            const GsQuestion *of_b);

/* The bounds, or on an endless map a box around its paint or picture and all of this answer. */
GsBox gs_answer_get_extent (const GsAnswer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsAnswer, gs_answer_unref)
