/* What is asked about a map beside its route: the overlay that shows, the settings of each, and
 * those of the table of places. core/answer/overlay-table.h describes and answers them.
 *
 * It is a plain value, since all its text is interned.
 */
#pragma once

#include "core/base/amount.h"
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

typedef enum
{
  GS_AREA_BURST,
  GS_AREA_RING,
  GS_AREA_LINE,
  GS_AREA_CONE,
  GS_AREA_EMANATION,
  GS_AREA_BLOCK,
} GsAreaShape;

typedef enum
{
  GS_AREA_ON_START,
  GS_AREA_ON_TARGET,
  GS_AREA_ON_CELL, /* its own; until it has one, the start */
} GsAreaPlace;

/* A bit for right, and one for bottom. */
typedef enum
{
  GS_CORNER_TOP_LEFT,
  GS_CORNER_TOP_RIGHT,
  GS_CORNER_BOTTOM_LEFT,
  GS_CORNER_BOTTOM_RIGHT,
} GsAreaCorner;

/* What an area need not take from the start and the target. */
typedef struct
{
  gboolean has_cell;
  GsCell cell;
  guint depth;         /* in that cell's stack, of a piece that a command has named */
  GsAreaCorner corner; /* of the cell it is placed on, where it lies on one */
  gboolean has_aim;    /* without one, it points the way from start to target */
  GsCell aim;
} GsAreaPlacement;

#define GS_DEFAULT_AREA_SIZE 3
#define GS_DEFAULT_CONE_ANGLE 60

/* What is chosen about an area of effect. core/sight/area.h finds its cells. */
typedef struct
{
  GsAreaShape shape;
  GsAmount size; /* the radius, length or side, in cells */
  int angle;     /* of a cone, in degrees from 1 to 360 */
  GsAreaPlace place;
  gboolean is_cut_by_sight;
  GsAreaPlacement own;
  int altitude; /* of its origin, in cells above the ground */
} GsArea;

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

/* Takes it off the map. The window draws no such area, and waits for a click. */
void gs_area_lift (GsArea *area);
gboolean gs_area_is_lifted (const GsArea *area);

/* Forgets what points into one map: the ticks, and where the area lies. */
void gs_overlays_leave_map (GsOverlays *self);

/* A tick follows a place of @before that has another name in @after. */
void gs_overlays_follow_names (GsOverlays *self, const GsPlaces *before, const GsPlaces *after);

/* Takes the first GS_MAX_TICKS of @names, which end in NULL. */
GsTicks gs_ticks_make (const char *const *names);

/* In any letter case. */
gboolean gs_ticks_contain (const GsTicks *self, const char *name);
