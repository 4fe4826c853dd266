/* How long work tells how far it has got. */
#pragma once

#include <glib.h>

/* Called on the thread that works, with a fraction from 0 to 1. */
typedef void (*GsProgressFunc) (double fraction, gpointer user_data);
