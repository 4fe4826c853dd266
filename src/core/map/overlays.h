/* What is asked about a map beside its route: the overlay that shows, the settings of each, and
 * those of the table of places. core/answer/overlay-table.h describes and answers them.
 *
 * It is a plain value, since all its text is interned.
 */
#pragma once

#include "core/map/area-shape.h"
#include "core/map/places.h"

#define GS_MAX_TICKS 200
#define GS_DEFAULT_REACH_TURNS 2

typedef enum
{
  GS_OVERLAY_ROUTE, /* the window shows it with each of the others */
  GS_OVERLAY_BANDS,
  GS_OVERLAY_REACH,
  GS_OVERLAY_SIGHT,
  GS_OVERLAY_AREA,
  GS_OVERLAY_TERRITORY,
  GS_N_OVERLAYS,
} GsOverlay;

/* For a list of GsChoice: those after the first two, which each list words in its own way. */
/* clang-format off */
#define GS_OVERLAY_CHOICES                                                                         \
  { "reach", N_ ("Reach") },                                                                       \
  { "sight", N_ ("Sight") },                                                                       \
  { "area", N_ ("Area") },                                                                         \
  { "territory", N_ ("Territory") }
/* clang-format on */

/* Names that are ticked in a list. One that the map lacks counts again when it comes back. */
typedef struct
{
  const char *names[GS_MAX_TICKS + 1]; /* the rest are NULL */
  gboolean are_typed; /* on the command line: each may be a cell too, and must be on the map */
} GsTicks;

typedef struct
{
  gboolean are_chosen; /* FALSE for a map that has not been in the window, and so has no say */
  GsOverlay shown;

  gint64 reach_turns;
  gboolean shows_all_paces;
  GsArea area;           /* read it through gs_scenario_get_area() */
  const char *area_size; /* as it was typed, so that 20 ft stay that at another scale */
  GsTicks rivals;        /* for the territory */
  GsTicks places;        /* for the table */
  int figure;            /* the table's GsFigure */
} GsOverlays;

/* The defaults, which are not chosen. */
void gs_overlays_init (GsOverlays *self);
gboolean gs_overlays_equal (const GsOverlays *a, const GsOverlays *b);

/* Forgets what points into one map: the ticks, and where the area lies. */
void gs_overlays_leave_map (GsOverlays *self);

/* A tick follows a place of @before that has another name in @after. */
void gs_overlays_follow_names (GsOverlays *self, const GsPlaces *before, const GsPlaces *after);

/* Takes the first GS_MAX_TICKS of @names, which end in NULL. */
GsTicks gs_ticks_make (const char *const *names);

/* In any letter case. */
gboolean gs_ticks_contain (const GsTicks *self, const char *name);
