/* Cover, from the lines between corners or centres, or by levels. docs/rules.md has the rules. */
#pragma once

#include "core/sight/sight.h"

typedef enum
{
  GS_COVER_NONE,
  GS_COVER_HALF,
  GS_COVER_THREE_QUARTERS,
  GS_COVER_TOTAL,
  GS_COVER_PARTIAL, /* the one grade between none and total by levels */
  GS_COVER_LESSER,  /* and the two by the line between the centres */
  GS_COVER_STANDARD,
} GsCoverGrade;

typedef enum
{
  GS_COVER_LINE_CLEAR,
  GS_COVER_LINE_SCREENED, /* by a third piece, or by what gives cover */
  GS_COVER_LINE_BLOCKED,  /* by something solid */
} GsCoverFate;

typedef struct
{
  GsCoverFate fate;
  GsPoint to;
  GsSightRay stop;   /* unless it is clear: what blocks or screens it, and where */
  const char *piece; /* the name of one that screens it, which the map owns; or NULL */
} GsCoverLine;

typedef struct
{
  GsCoverGrade grade;
  GsSightRay cause; /* by levels: what gives the cover, if there is any */

  /* The lines that decide: from the attacker's best corner to those of one cell of the target, or
   * the one between the centres. */
  GsPoint from;
  GsCoverLine lines[GS_MAX_SIDES];
  int n_lines;
  int n_blocked;
  int n_screened;
  GsCoverFate decided_by; /* the fate of those that give the grade */
} GsCover;

/* Whether the map has a rule on cover, and anything that could give some. */
gboolean gs_map_gives_cover (const GsMap *map);

/* What @grade adds to a defence on @map; 0 where that gives no number. */
int gs_map_get_cover_bonus (const GsMap *map, GsCoverGrade grade);

/* What @target has against @attacker, each of which stands for any piece on it. NULL past a limit,
 * or when cancelled. */
GsCover *gs_cover_new (const GsMap *map, GsCell attacker, GsCell target, GCancellable *cancellable,
                       GError **error);
void gs_cover_free (GsCover *self);

/* Whether @cover, which may be NULL, is the better headline: the verdict on the line between the
 * centres would then mislead, as when that is blocked and a corner is not. */
gboolean gs_cover_outranks_sight (const GsMap *map, const GsCover *cover, const GsSight *sight);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsCover, gs_cover_free)
