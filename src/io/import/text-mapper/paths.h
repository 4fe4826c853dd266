/* Text Mapper's roads, trails and rivers, as ways. */
#pragma once

#include "io/base/draft.h"
#include "io/import/text-mapper/line.h"

typedef struct
{
  GsDraft *draft; /* with its cells painted, and the others off the map */
  gint64 level;
  guint16 ids[3]; /* of the kinds of way; 0 until one is laid */
  gint64 n_steps;
  gint64 n_steps_on_map;
  guint n_off_map;  /* paths that join no two listed cells */
  guint n_left_out; /* borders, canyons and so on */
} GsMapperPaths;

/* Lays the way of a line that is a path. Fails past the limit on their length. */
gboolean gs_mapper_paths_add (GsMapperPaths *self, GsMapperLine *line, GError **error);
