/* All the other pieces, as the start's piece finds them: how far each is, whether it is seen, and
 * whether it can be reached in one turn.
 *
 * A line is the answer for that pair alone, without waypoints. But no search goes beyond the first
 * turn, and each serves all the lines. A roster never changes, so any thread may read it.
 */
#pragma once

#include "core/answer/card.h"
#include "core/answer/range.h"
#include "core/sight/cover.h"

typedef enum
{
  GS_NEARNESS_UNKNOWN,    /* the search was past a limit */
  GS_NEARNESS_IN_REACH,   /* without a move */
  GS_NEARNESS_ONE_TURN,   /* at the pace in force */
  GS_NEARNESS_OTHER_PACE, /* in one turn, at the first pace that can stand in for that */
  GS_NEARNESS_SHUT_OUT,   /* any of those, if only the doors were open */
  GS_NEARNESS_FARTHER,    /* it takes more, or there is no route */
} GsNearness;

typedef struct
{
  GsPlace piece;
  gboolean is_foe;
  GsRange range;

  /* Both are NULL past a limit, and where nothing blocks sight or gives cover. */
  GsCover *cover; /* on a map that has a rule on it */
  GsSight *sight; /* unless the cover is total */

  GsNearness nearness;
  guint pace; /* the position of the other pace */
} GsRosterLine;

typedef struct
{
  GsScenario *scenario; /* which the rest borrows from */
  const GsPlace *start;
  GArray *lines; /* GsRosterLine: the foes and then the allies, each with the nearest first */
} GsRoster;

/* NULL unless the start is a piece, or when cancelled. */
GsRoster *gs_roster_new (const GsScenario *scenario, GCancellable *cancellable);
void gs_roster_free (GsRoster *self);

/* Whether two scenarios have the same roster. */
gboolean gs_roster_is_same (const GsScenario *a, const GsScenario *b);

/* Makes the piece @step lines on from the target's the target, round the ends of the list, and
 * drops the waypoints. FALSE, changing nothing, where there is no line. */
gboolean gs_roster_step_target (GsScenario *scenario, int step);

/* Changes nothing unless the start is a piece that has a foe. */
void gs_roster_target_nearest_foe (GsScenario *scenario);

/* The value is the distance, the working any band worth telling, and the remark all the rest:
 * "45 ft", "Long" and "Needs Dash to reach · Half cover". */
GsResultText gs_roster_describe (const GsRoster *self, const GsRosterLine *line);

/* That remark for a glance: without the way to an ally. */
char *gs_roster_remark_briefly (const GsRoster *self, const GsRosterLine *line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsRoster, gs_roster_free)
