/* The shortcut for legs that no paint bears on: arrivals by formula, at any distance. */
#pragma once

#include "core/search/path.h"

/* The paths that a search would find, or NULL where paint may be in the way, or when cancelled. */
GPtrArray *gs_open_ground_walk (const GsLeg *leg, GCancellable *cancellable);
