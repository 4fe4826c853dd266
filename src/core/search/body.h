/* A piece on the move, among the others. A search follows its own cell, and the rest of it goes
 * along.
 */
#pragma once

#include "core/map/mover.h"
#include "core/map/pieces.h"

#define GS_MAX_LIMBS (GS_MAX_PIECE_SIZE * GS_MAX_PIECE_SIZE)

/* What it may not do with its own cell at some spot, for all that any of its cells meets. */
typedef enum
{
  GS_STANDING_NO_HALT = 1 << 0,    /* end a turn and then go on */
  GS_STANDING_NO_STAY = 1 << 1,    /* have the spot in reach; nor, for an ally, end a route there */
  GS_STANDING_FOE = 1 << 2,        /* enter */
  GS_STANDING_CONTROLLED = 1 << 3, /* move freely: the spot is in a foe's zone of control */
  GS_STANDING_AMID_FOE = 1 << 4,   /* enter for less than twice a plain step */
  GS_STANDING_SQUEEZED = 1 << 5,   /* enter but as a size smaller; see squeeze.h */
} GsStanding;

#define GS_STANDING_PASSING (GS_STANDING_NO_HALT | GS_STANDING_NO_STAY)

/* One of its cells. */
typedef struct
{
  guint parent; /* an earlier one, from which it lies across .side */
  int side;
  guint leads; /* a bit for each direction of a step that takes it where the piece was not */
} GsLimb;

typedef struct _GsBody GsBody;

struct _GsBody
{
  GsMap *world;         /* not derived */
  GsCell start;         /* the stop that stands for it */
  const GsPlace *piece; /* of the world */
  GArray *others;       /* GsPlace: the other pieces */
  GsBody *squeezed;     /* the same, a size smaller; NULL if it does not squeeze */
  GsFootprint footprint;
  int size;
  GsLimb limbs[GS_MAX_LIMBS]; /* in the order of the footprint */
  GsFootprint spots_over[4];  /* for the cells of the first 2 x 2, by row; all grids repeat so */
  GsLayer *standings;         /* GsStanding, for the other pieces alone */
  GsLayer *control;           /* see gs_map_find_control(); NULL where that plays no part */
  const guint8 *terrain_standings; /* GsStanding, by id; NULL if no terrain in use has any */
  GsStanding met;                  /* what any piece forbids; of one that bars the way, only that */
  int pass_foes;                   /* these two are the mover's */
  gboolean is_carried;
};

/* NULL unless @start is on a piece that is large or has company: any other moves as no piece.
 * Borrows @terrain_standings. */
GsBody *gs_body_new (const GsMap *map, const GsMover *mover, GsCell start,
                     const guint8 *terrain_standings);
void gs_body_free (GsBody *self);

/* Its cells, when its own is @cell. */
GsFootprint gs_body_cover (const GsBody *self, GsCell cell);

/* Whether the other pieces let a route end there, at @altitude. */
gboolean gs_body_has_room (const GsBody *self, GsCell cell, int altitude);

/* Whether no foe bars its climb or dive there, from its own altitude to @altitude. */
gboolean gs_body_can_rise (const GsBody *self, GsCell cell, int altitude);

/* What the terrains under all its cells forbid, when its own cell is @cell. */
GsStanding gs_body_meet_terrain (const GsBody *self, GsCell cell);

/* The value in .control of a foe that controls any of its cells then, or 0. */
guint16 gs_body_find_controller (const GsBody *self, GsCell cell);

/* In all that follow, @self may be NULL. */

/* The cell that a search from @start follows. */
GsCell gs_body_get_origin (const GsBody *self, GsCell start);

/* Where its own cell may be for it to cover @cell. */
GsFootprint gs_body_list_spots_over (const GsBody *self, GsCell cell);

/* The other piece that @target stands for, short of which a route then ends; or NULL. */
const GsPlace *gs_body_find_target (const GsBody *self, GsCell target);

/* Whether a route to the piece @other, which may be NULL, ends so. */
gboolean gs_body_ends_beside (const GsBody *self, const GsPlace *other);
