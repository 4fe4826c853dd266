/* Cover, from the lines between corners or by levels. docs/rules.md has the rules. */
#pragma once

#include "core/sight/sight.h"

typedef enum
{
  GS_COVER_NONE,
  GS_COVER_HALF,
  GS_COVER_THREE_QUARTERS,
  GS_COVER_TOTAL,
  GS_COVER_PARTIAL, /* the one grade between none and total by levels */
} GsCoverGrade;

typedef enum
{
  GS_COVER_LINE_CLEAR,
  GS_COVER_LINE_SCREENED, /* by a third piece */
  GS_COVER_LINE_BLOCKED,  /* by something solid */
} GsCoverFate;

typedef struct
{
  GsCoverFate fate;
  GsPoint to;
  GsSightRay stop; /* unless it is clear: what blocks it, or where it enters the piece */
} GsCoverLine;

typedef struct
{
  GsCoverGrade grade;
  GsSightRay cause; /* by levels: what gives the cover, if there is any */

  /* By corners: the lines from the attacker's best one to those of one cell of the target. */
  GsPoint from;
  GsCoverLine lines[GS_MAX_SIDES];
  int n_lines;
  int n_blocked;
  int n_screened;
} GsCover;

/* Whether the map has a rule on cover, and anything that could give some. */
gboolean gs_map_gives_cover (const GsMap *map);

/* What @target has against @attacker, each of which stands for any piece on it. NULL past a limit,
 * or when cancelled. */
GsCover *gs_cover_new (const GsMap *map, GsCell attacker, GsCell target, GCancellable *cancellable,
                       GError **error);
void gs_cover_free (GsCover *self);

/* Whether @cover, which may be NULL, is the better headline: the verdict on the line between the
 * centres would then mislead, as when that is blocked and a corner is not. */
gboolean gs_cover_outranks_sight (const GsMap *map, const GsCover *cover, const GsSight *sight);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsCover, gs_cover_free)
