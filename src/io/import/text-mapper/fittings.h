/* The walls, doors and windows of a Gridmapper dungeon: types such as door-n. */
#pragma once

#include "io/base/draft.h"

/* Whether @type is one of them, on a map of squares. */
gboolean gs_mapper_is_edge (const GsMap *map, const char *type);

/* Puts such a type on its side of @cell. */
gboolean gs_mapper_lay_edge (GsDraft *draft, GsCell cell, const char *type, GError **error);
