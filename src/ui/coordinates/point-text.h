/* Coordinates for reading. */
#pragma once

#include <glib.h>

/* The digits that an export has, with the locale's decimal mark and a typographic minus. */
char *gs_coordinate_to_display (double value, int decimals);
