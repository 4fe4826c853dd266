/* Lays a guessed grid on a picture's lines, and says how well it bears them out. */
#pragma once

#include "core/picture/lattice.h"
#include "core/picture/plane.h"

typedef struct
{
  GsLattice lattice;
  double ink; /* 1 for light lines, -1 for dark ones */

  /* The share of sides that stand out more than any line beside them, less what luck could account
   * for: about 0 for a wrong grid, and 1 for a clean one. The best direction does not count, since
   * floorboards would do for that. */
  double agreement;

  double inked; /* the share of sides that it counts, since they do not lie on blank paper */
} GsFit;

/* Finds the centre of @guess, and corrects its steps. */
GsFit gs_fit_new (const GsPlane *lines, const GsLattice *guess);
