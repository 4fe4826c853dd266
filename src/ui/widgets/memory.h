/* What the application remembers from one start to the next. */
#pragma once

#include <gio/gio.h>

/* The application's one GSettings. Borrowed. */
GSettings *gs_get_settings (void);

/* One entry of a key of type a{ss}. Recalling gives a copy of @fallback where there is none. */
char *gs_recall (const char *key, const char *name, const char *fallback);
void gs_remember (const char *key, const char *name, const char *value);
