/* A set of cells' sides, to be stroked alike: walls, roads, outlines and contours. */
#pragma once

#include "paint/map/motif.h"

/* One side of a cell, in pixels from the cell's centre. */
typedef struct
{
  GsPoint from;
  GsPoint to;
  GsPoint beyond; /* the centre of the cell on the other side */
} GsSide;

/* Adds what is drawn for @side to the path, for a pen of @width. */
typedef void (*GsSideShape) (cairo_t *cr, const GsSide *side, double width);

/* All zero to begin with. Sides that lie alike share a motif: triangles have two sets of three. */
typedef struct
{
  GsMotif motifs[GS_MAX_SIDES];
} GsSides;

/* The next, for a caller who knows the cell's @centre already. */
static inline void
gs_sides_add_at (GsSides *self, const GsPass *pass, GsCell cell, int side, GsPoint centre)
{
  const int n_sides = pass->tiling->n_sides;
  const gboolean is_turned = n_sides == 3 && ((cell.column + cell.row) & 1) != 0;

  gs_motif_add (&self->motifs[is_turned ? n_sides + side : side], centre);
}

void gs_sides_add (GsSides *self, const GsPass *pass, GsCell cell, int side);
void gs_sides_clear (GsSides *self);
gboolean gs_sides_are_empty (const GsSides *self);

/* Chooses how they look, for all the strokes that follow. */
void gs_sides_shape (GsSides *self, const GsPass *pass, GsSideShape shape, double width);
void gs_sides_stroke (const GsSides *self, const GsPass *pass, GsColour colour, double width);

/* The plainest shape: a line along the side. */
void gs_trace_side (cairo_t *cr, const GsSide *side, double width);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsSides, gs_sides_clear)
