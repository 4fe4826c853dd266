/* What goes on paper: a block of a map's cells, with the answers that are to be drawn on it; or a
 * pattern.
 *
 * A subject owns all that it needs and never changes, so any thread may draw it.
 */
#pragma once

#include "core/answer/answer.h"
#include "core/points/pattern.h"
#include "paint/paper/options.h"
#include "paint/paper/wording.h"
#include "paint/picture/pyramid.h"

typedef struct
{
  GsScene scene;       /* the bounds of its map are the block */
  gboolean is_blank;   /* bare grid paper, whose cells stand for no length */
  GsPattern *pattern;  /* drawn in place of the scene; or NULL */
  GsPlaceTable *table; /* goes after the map; or NULL */
  GArray *legend;      /* GsKeyEntry; none unless it is shown and has more than plain ground */
  GsWording words[2];  /* for a printer, and for a file */

  /*< private >*/
  GsAnswer *answer;
  GsAnswer *move;     /* whose route is drawn: that again, or the answer to the request's move */
  GsMap *block;       /* the answer's map, cut to what is drawn */
  GsPyramid *pyramid; /* of its picture, which the painter then finds decoded; or NULL */
} GsSubject;

typedef struct
{
  const GsScenario *scenario;
  GsBox block; /* empty for the whole map, with all that is shown on it */
  GsShown shown;
  gint64 turns; /* of the reach */
  gboolean is_blank;
  GsHidden hidden;
  GsPattern *pattern;  /* in place of the map; or NULL */
  GsPlaceTable *table; /* the scenario's, if that is known already; or NULL */
  const GsScenario
      *move; /* that led to the scenario, to be drawn as the route; or NULL. See move.h */
} GsSubjectRequest;

/* Takes what is hidden off the map, and then asks for the answers that the request shows. NULL past
 * a limit, or when cancelled. */
GsSubject *gs_subject_new (const GsSubjectRequest *request, GCancellable *cancellable,
                           GError **error);
GsSubject *gs_subject_ref (GsSubject *self);
void gs_subject_unref (GsSubject *self);

/* So many cells from the map's first on. For blank paper that is 0,0, or 1,1 with labels. */
GsBox gs_subject_choose_block (const GsScenario *scenario, gboolean is_blank, gint64 columns,
                               gint64 rows);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsSubject, gs_subject_unref)
