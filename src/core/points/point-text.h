/* Coordinates for reading. */
#pragma once

#include <glib.h>

/* The digits that an export has, with the locale's decimal mark and a typographic minus. */
char *gs_coordinate_to_display (double value, int decimals);

/* A measurement to about four digits, and its @unit unless that is NULL: "9.238 mm", "3,065 mm". */
char *gs_size_to_display (double size, const char *unit);
