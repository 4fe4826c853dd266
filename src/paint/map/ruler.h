/* Where the cells with one number lie: along a straight line in every notation, or zigzagging about
 * it. Pixels are counted along the rim and inward from it, so that both axes work alike.
 *
 *      3   4   5  ---> along
 *       \   \   \
 *        o   o   o      |
 *          o   o   o    v inward
 */
#pragma once

#include "paint/map/pass.h"

typedef struct
{
  GsAxis axis;
  gint64 number;  /* of a line near the middle of the view */
  GsPoint anchor; /* a point of that line */
  double step;    /* along, from one number to the next */
  double slant;   /* along, for each pixel inward */
} GsRuler;

GsRuler gs_ruler_find (const GsPass *pass, GsAxis axis);

/* From x and y to along and inward, and back. */
GsPoint gs_ruler_turn (const GsRuler *self, GsPoint point);

/* Where the line of @number is, so far @inward. */
GsPoint gs_ruler_locate (const GsRuler *self, gint64 number, double inward);

/* The opposite: the number at @point, with a fraction between two lines. */
double gs_ruler_read (const GsRuler *self, GsPoint point);
