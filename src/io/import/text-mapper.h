/* Text Mapper's maps. Texts are decoded already. */
#pragma once

#include "io/store/map-file.h"

/* The format has no header, so this weighs its lines against those of a spreadsheet. */
gboolean gs_text_mapper_recognise (const char *text);

/* Gives hexes, unless the file includes one of the libraries that are made for squares. */
GsOpenedMap *gs_text_mapper_read (const char *text, const GsMapSource *source, GError **error);
