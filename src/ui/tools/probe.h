/* Measures from the start to what is pointed at, and changes nothing. */
#pragma once

#include "ui/tools/tool.h"

typedef struct _GsProbe GsProbe;

/* It belongs to @tool, which emits "changed" when an answer comes late. */
GsProbe *gs_probe_new (GsTool *tool);
void gs_probe_free (GsProbe *self);

/* With the target on @piece, or on @cell if that is NULL. It searches only when that or the
 * document has changed. */
char *gs_probe_get_label (GsProbe *self, GsCell cell, const GsPlace *piece);
