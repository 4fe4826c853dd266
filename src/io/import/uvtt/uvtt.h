/* Universal VTT, as Dungeondraft and Dungeon Alchemist export it: a picture with its walls. */
#pragma once

#include "io/base/opened-map.h"

/* @head is the beginning of @text. The picture may come before all that tells. */
gboolean gs_uvtt_recognise (const char *head, const char *text);

GsOpenedMap *gs_uvtt_read (const char *text, const GsMapSource *source, GError **error);
