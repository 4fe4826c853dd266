/* Whom an area catches, in words and in the user's locale. */
#pragma once

#include "core/map/map.h"

typedef struct
{
  char *caught; /* "Caught: Mira, Ogre". NULL on a map without pieces */
  char *allies; /* "Own team: Mira". NULL for none */
} GsCaughtText;

/* The own team is that of the piece on @start. Each list names at most @most, and counts the rest.
 */
GsCaughtText gs_caught_describe (const GsMap *map, const GsLayer *cells, GsCell start, guint most);
void gs_caught_text_clear (GsCaughtText *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsCaughtText, gs_caught_text_clear)
