/* A pattern's figures in words. */
#pragma once

#include "core/points/pattern.h"

/* "72 vertices" */
char *gs_pattern_count_to_display (const GsPattern *pattern);

/* "95.26 × 80 mm" */
char *gs_extent_to_display (GsPoint size, const char *unit);

/* Both of those. */
char *gs_pattern_to_display (const GsPattern *pattern);
