/* An area and whom it catches, in words and in the user's locale. */
#pragma once

#include "core/answer/scene.h"

/* "20 ft Burst". */
char *gs_area_to_display (const GsScenario *scenario);

typedef struct
{
  char *caught; /* "Caught: Mira · Above it: Harpy". NULL on a map without pieces */
  char *allies; /* "Own team: Mira". NULL for none */
  char *unseen; /* "Mira cannot see its origin". NULL if the start can */
} GsCaughtText;

/* Of a @scene with an area. The own team is that of the piece on the start. Each list names at most
 * @most, and counts the rest. */
GsCaughtText gs_caught_describe (const GsScene *scene, guint most);
void gs_caught_text_clear (GsCaughtText *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsCaughtText, gs_caught_text_clear)
