/* Why there is no route, in words and in the user's locale. */
#pragma once

#include "core/answer/answer.h"

/* "Behind the shut Door at 4,4", for an answer whose route was not refused. */
char *gs_no_route_explain (const GsAnswer *answer);
