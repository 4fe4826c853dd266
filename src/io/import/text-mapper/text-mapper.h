/* Text Mapper's maps. Texts are decoded already. */
#pragma once

#include "io/base/opened-map.h"

/* The format has no header, so this weighs its lines against those of a spreadsheet. */
gboolean gs_text_mapper_recognise (const char *text);

/* Whether it has lines that a Traveller sector, whose worlds it also takes, would not have. */
gboolean gs_text_mapper_has_own_lines (const char *text);

/* The id of the preset for its kind of map: a wilderness, a dungeon or a subsector. */
const char *gs_text_mapper_suggest_preset (const char *text);

/* Gives hexes, unless the file includes one of the libraries that are made for squares. */
GsOpenedMap *gs_text_mapper_read (const char *text, const GsMapSource *source, GError **error);
