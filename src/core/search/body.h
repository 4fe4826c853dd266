/* A piece on the move, among the others. A search follows its own cell, and the rest of it goes
 * along.
 */
#pragma once

#include "core/map/pieces.h"

#define GS_MAX_LIMBS (GS_MAX_PIECE_SIZE * GS_MAX_PIECE_SIZE)

/* What it may do with its own cell at some spot. The worst that any of its cells meets counts. */
typedef enum
{
  GS_STANDING_FREE,
  GS_STANDING_NO_HALT, /* for the terrain, per turn */
  GS_STANDING_ALLY,    /* may pass, but not stay */
  GS_STANDING_FOE,
  GS_N_STANDINGS,
} GsStanding;

/* One of its cells. */
typedef struct
{
  guint parent; /* an earlier one, from which it lies across .side */
  int side;
  guint leads; /* a bit for each direction of a step that takes it where the piece was not */
} GsLimb;

typedef struct
{
  GsMap *world; /* not derived */
  GsFootprint footprint;
  int size;
  GsLimb limbs[GS_MAX_LIMBS]; /* in the order of the footprint */
  GsLayer *standings;         /* GsStanding, for the other pieces alone */
  gboolean has_allies;
  gboolean heeds_no_halt; /* per turn, some terrain in use cannot be halted on */
} GsBody;

/* NULL unless @start is on a piece that is large or has company: any other moves as no piece. */
GsBody *gs_body_new (const GsMap *map, GsCell start, gboolean heeds_no_halt);
void gs_body_free (GsBody *self);

/* Whether its terrain forbids a halt to some cell of it. */
gboolean gs_body_meets_no_halt (const GsBody *self, GsCell cell);

/* In all that follow, @self may be NULL. */

/* The cell that a search from @start follows. */
GsCell gs_body_get_origin (const GsBody *self, GsCell start);

/* Where its own cell may be for it to cover @cell. */
GsFootprint gs_body_list_spots_over (const GsBody *self, GsCell cell);

/* Whether @target is on another piece, next to which a route then ends. */
gboolean gs_body_ends_beside (const GsBody *self, GsCell target);

/* The GsCell at which its own cell ends a route to @target, nearest to @from first. */
GArray *gs_body_list_ends (const GsBody *self, GsCell from, GsCell target);
