/* A set of cells' sides, to be stroked alike: walls, roads, outlines and contours. None of it is
 * for far out. */
#pragma once

#include "paint/map/motif.h"
#include "paint/map/sampler.h"

/* One side of a cell, in pixels from the cell's centre. */
typedef struct
{
  GsPoint from;
  GsPoint to;
  GsPoint beyond; /* the centre of the cell on the other side */
} GsSide;

/* Adds what is drawn for @side to the path, at a @size such as the pen's width. */
typedef void (*GsSideShape) (cairo_t *cr, const GsSide *side, double size);

/* All zero to begin with. Sides that lie alike share a motif: triangles have two sets of three. */
typedef struct
{
  GsMotif motifs[GS_MAX_SIDES];
  GArray *skewed; /* the few sides that lie like no other, and are traced one by one; or NULL */
  GsSideShape shape;
  double size;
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

/* As if the centre of @cell were moved by @here, and that of the cell beyond by @there. */
void gs_sides_add_shifted (GsSides *self, const GsPass *pass, GsCell cell, int side, GsPoint here,
                           GsPoint there);

void gs_sides_clear (GsSides *self);

/* Chooses how they look, for all the strokes that follow. */
void gs_sides_shape (GsSides *self, const GsPass *pass, GsSideShape shape, double size);
void gs_sides_stroke (const GsSides *self, const GsPass *pass, GsColour colour, double width);

/* @own is the number of @cell, and @other that of the cell beyond its @side. */
typedef void (*GsOutlineFunc) (const GsPass *pass, GsCell cell, int side, guint16 own,
                               guint16 other, gpointer user_data);

/* Visits each side between two cells of @box to which @read gives different numbers, once. */
void gs_outline_foreach (const GsPass *pass, GsBox box, GsSampleFunc read, gconstpointer source,
                         GsOutlineFunc visit, gpointer user_data);

/* Those sides as a set. */
GsSides gs_outline_find (const GsPass *pass, GsBox box, GsSampleFunc read, gconstpointer source);

/* @width close up, and less among small cells. */
double gs_outline_get_width (const GsPass *pass, double width);

/* How much of each side an outline covers, about its middle. */
#define GS_OUTLINE_SOLID 1
#define GS_OUTLINE_DASHED 0.45
#define GS_OUTLINE_BEADED 0.01

/* Strokes that @share of each of @sides, at that width. Over a picture an opaque line gets a halo,
 * so that one of the two is light and the other dark. */
void gs_outline_stroke (GsSides *sides, const GsPass *pass, double share, GsColour colour,
                        double width);

/* The halo alone, for a line that has one on any map. */
void gs_outline_stroke_halo (GsSides *sides, const GsPass *pass, double share, double width);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsSides, gs_sides_clear)
