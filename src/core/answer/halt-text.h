/* What cuts a turn short, in words and in the user's locale. */
#pragma once

#include "core/search/route.h"

/* The stored name of the terrain, feature or foe, or NULL where nothing cut the turn short. */
const char *gs_halt_get_name (GsHalt halt, const GsMap *map);

/* "Stopped by Marsh and River" for all but the last of @turns, or else "Ends in Marsh" for that;
 * NULL where none was cut short. */
char *gs_turns_describe_halts (const GsTurn *turns, guint n_turns, const GsMap *map);

/* Appends "Ends facing North · Ends in Marsh" to @text, or as much of it as applies. */
void gs_turn_describe_end (const GsTurn *turn, const GsMap *map, GString *text);
