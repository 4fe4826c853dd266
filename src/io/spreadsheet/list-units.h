/* What a number alone means in a list's column of lengths: is a speed of 30 in cells, or in feet?
 */
#pragma once

#include "io/spreadsheet/list-shape.h"

/* The unit of such numbers in the sheet's column for @role, or NULL for cells. It is that of the
 * heading, or else the likelier one, of which it warns where both could be meant. In a file an
 * altitude stays in cells. Rows that are @pasted are expected to have lengths, as the window has.
 */
const char *gs_list_choose_unit (GsSheet *sheet, const GsListShape *shape, GsRole role,
                                 gboolean pasted);
