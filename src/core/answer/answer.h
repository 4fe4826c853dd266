/* The one answer, for the window, the command line, print and export.
 *
 * It depends on its scenario and its question alone, keeps a copy of both and never changes, so any
 * thread may read it.
 */
#pragma once

#include "core/answer/scene.h"
#include "core/map/scenario.h"
#include "core/sight/area.h"

typedef enum
{
  GS_ASK_ROUTE = 1 << 0,
  GS_ASK_SIGHT = 1 << 1, /* from the start to the target */
  GS_ASK_REACH = 1 << 2,
  GS_ASK_HIDDEN = 1 << 3, /* the cells that the start cannot see */
  GS_ASK_AREA = 1 << 4,
  GS_ASK_PACES = 1 << 5,        /* beside the route, what it takes at each pace */
  GS_ASK_PACE_REACHES = 1 << 6, /* beside the reach, that of each pace */
  GS_ASK_TERRITORY = 1 << 7,
} GsAsked;

/* What is wanted about a scenario's stops. */
typedef struct
{
  GsAsked asked;
  gint64 turns; /* of the reach */
  GsArea area;
  GsBox block;     /* where hidden cells are looked for; empty for gs_answer_get_extent() */
  GsRivals rivals; /* for the territory */
} GsQuestion;

/* A part is NULL when it was not asked for, or when the error beside it refused it. */
typedef struct
{
  GsScenario *scenario;
  GsQuestion question;

  GsRoute *route;
  GError *route_error;
  GArray *paces; /* GsJourney, in the order of the mover's */
  GsSight *sight;
  GsCover *cover; /* with the sight, on a map that has a rule on cover */
  GError *sight_error;
  GsReach *reach;
  GArray *pace_reaches; /* GsPaceReach, in the same order */
  GsLayer *hidden;
  GsLayer *area;
  GsAreaPose area_pose;
  GsTerritory *territory;
  GError *overlay_error; /* of reaches, hidden cells, the area and the territory */

  GPtrArray *lenders; /* of a joined answer: those that own its parts. Otherwise NULL */
} GsAnswer;

/* What the cards tell. Where nothing blocks sight, only a short line is traced, for its terrain. */
GsQuestion gs_question_for_results (const GsScenario *scenario);

/* @router may be NULL. Once @cancellable is cancelled, the answer is good only for its error. */
GsAnswer *gs_answer_new (const GsScenario *scenario, const GsQuestion *question, GsRouter *router,
                         GCancellable *cancellable);

/* One answer about @scenario from two that were found apart: the route and the line of @results, as
 * far as they are @wanted, and the overlays of @overlay. Either may be NULL. No part is copied. */
GsAnswer *gs_answer_join (const GsScenario *scenario, GsAnswer *results, GsAsked wanted,
                          GsAnswer *overlay);

GsAnswer *gs_answer_ref (GsAnswer *self);
void gs_answer_unref (GsAnswer *self);

/* FALSE, with the first error, unless it has all that was asked for. */
gboolean gs_answer_check (const GsAnswer *self, GError **error);

/* Whether two scenarios and questions have the same answer. All of map and mover is compared, so
 * that no new rule can be overlooked. */
gboolean gs_answer_is_same (const GsScenario *a, const GsQuestion *of_a, const GsScenario *b,
                            const GsQuestion *of_b);

/* The bounds, or on an endless map a box around its paint or picture and all of this answer. */
GsBox gs_answer_get_extent (const GsAnswer *self);

/* Shows in @scene those parts of it that are in @shown. */
void gs_answer_add_to_scene (const GsAnswer *self, GsAsked shown, GsScene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsAnswer, gs_answer_unref)
