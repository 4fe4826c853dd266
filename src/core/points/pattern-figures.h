/* What a maker wants to know of a pattern. Lengths are in its unit. */
#pragma once

#include "core/points/pattern.h"

typedef struct
{
  GsPoint size;      /* of the part, before it is turned */
  double area;       /* inside its border; 0 if it has none */
  double open_area;  /* of its openings or holes; 0 if it has none */
  double cut_length; /* of all lines in a drawing, with the border; 0 if it has only dots */
} GsPatternFigures;

/* Takes as long as there are rows and clipped cells. */
GsPatternFigures gs_pattern_measure (const GsPattern *self);

/* The rectangle around its border, or else around its holes, cells or vertices. */
void gs_pattern_measure_drawing (const GsPattern *self, GsPoint *min, GsPoint *max);
