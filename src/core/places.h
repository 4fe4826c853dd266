/* The names that cells have been given. Copies share their contents until one of them writes. */
#pragma once

#include "core/cell.h"

typedef struct _GsPlaces GsPlaces;

typedef struct
{
  GsCell cell;
  const char *name;
} GsPlace;

GsPlaces *gs_places_new (void);
GsPlaces *gs_places_copy (const GsPlaces *self);
void gs_places_free (GsPlaces *self);
gboolean gs_places_equal (const GsPlaces *a, const GsPlaces *b);

guint gs_places_count (const GsPlaces *self);

/* NULL for a cell without a name. Setting NULL or "" takes the name away. */
const char *gs_places_get (const GsPlaces *self, GsCell cell);
void gs_places_set (GsPlaces *self, GsCell cell, const char *name);

/* How many cells have @name, in any letter case. @cell is set to one of them. */
guint gs_places_find (const GsPlaces *self, const char *name, GsCell *cell);

/* Every GsPlace in reading order. The names are good until @self next changes. */
GArray *gs_places_list (const GsPlaces *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsPlaces, gs_places_free)
