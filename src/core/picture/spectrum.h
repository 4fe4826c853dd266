/* Guesses at a grid's kind, size and turn from the Fourier transform of a picture's lines.
 *
 * Evenly spaced parallel lines become a comb: a row of peaks at whole multiples of one frequency.
 * Squares have two such combs at right angles, and hexes three.
 *
 *       lines            spectrum
 *     | | | | |      .    .    o    .    .
 *     | | | | |     -2f  -f    0    f    2f
 */
#pragma once

#include "core/picture/lattice.h"
#include "core/picture/plane.h"

/* At most @most GsLattice, the likeliest first. Their centres are still to be found. */
GArray *gs_spectrum_guess_lattices (const GsPlane *lines, guint most);
