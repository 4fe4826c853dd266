/* Cover in words, in the user's locale. */
#pragma once

#include "core/sight/cover.h"

/* "Half cover" */
const char *gs_cover_grade_to_display (GsCoverGrade grade);

/* "2 of 4 lines stopped (Wall)" */
char *gs_cover_explain (const GsMap *map, const GsCover *cover);
