/* The colours of the map. Paper is always light. */
#pragma once

#include <glib.h>

typedef struct _GsTheme GsTheme;

/* Static, so themes compare by address. */
const GsTheme *gs_theme_get (gboolean is_dark, gboolean is_high_contrast);
