/* A piece in the hand. The document tries its move for each cell that it is held over. */
#pragma once

#include "ui/document/answers.h"

typedef struct _GsCarry GsCarry;

/* Takes up the start's piece of @before, by its part on @cell. That is the document's scenario but
 * for its stops, and is copied. A flier that @stays_level passes over foes, and does not swoop. */
GsCarry *gs_carry_new (GsAnswers *answers, const GsScenario *before, GsCell cell,
                       gboolean stays_level);
void gs_carry_free (GsCarry *self);

/* Whether it was held over a cell, and the document has since forgotten that, as it does for Undo.
 */
gboolean gs_carry_is_lost (const GsCarry *self);

/* Over a foe it goes within reach, and that one is its target. */
void gs_carry_hold_over (GsCarry *self, GsCell cell);

/* The route passes where it is held now. */
gboolean gs_carry_add_waypoint (GsCarry *self, GError **error);

/* Makes the move, for which the results must be there. Where it has no room, it goes back. */
gboolean gs_carry_put_down (GsCarry *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsCarry, gs_carry_free)
