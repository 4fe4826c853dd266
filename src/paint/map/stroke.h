/* Strokes paths of very many short lines, such as a maze's walls, with round ends and joins. */
#pragma once

#include "paint/map/pass.h"

/* Leaves the path in place, and takes the quicker of cairo's way and the next. */
void gs_stroke_many (const GsPass *pass, GsColour colour, double width);

/* Lays each line into a mask by itself. cairo sorts them all against each other, which takes much
 * longer once there are thousands. Not for a vector medium. */
void gs_stroke_by_pixels (const GsPass *pass, GsColour colour, double width);
