/* Pieces as the rows of a spreadsheet, which is how they pass through the clipboard. */
#pragma once

#include "io/base/opened-map.h"

/* A header and a row for each GsPlace of @pieces, with tabs. It has lengths, and no cells, so that
 * it suits any map. */
char *gs_piece_list_write (const GsScenario *scenario, const GArray *pieces);

/* Whether @text is rows of names, and not a word, a sentence or an address. */
gboolean gs_piece_list_is_likely (const char *text);

/* A copy of @scenario with the pieces of @text added. Those without a cell go near @cell, and those
 * without a team are foes. Its warnings tell of what was guessed or left out. */
GsOpenedMap *gs_piece_list_add (const char *text, const GsScenario *scenario, GsCell cell,
                                GError **error);
