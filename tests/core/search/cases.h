/* Seeded random cases for the properties of search. */
#pragma once

#include "core/map/scenario.h"

typedef struct
{
  const char *path;
  void (*check) (GsScenario *scenario, GRand *rand); /* gets an endless, unpainted map */
  guint32 n_cases;
} Property;

/* Every other case may have climbing, depths, ways, paces and terrain that cannot be halted on. */
void add_properties (const Property *properties, gsize n_properties);

/* map_paint_random(), and levels too. */
void paint_case (GsMap *map, GRand *rand, GsBox box);

/* A start, a target and up to three waypoints. */
void place_stops (GsScenario *scenario, GRand *rand, GsBox box);
