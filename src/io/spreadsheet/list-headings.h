/* The headings of a list, and the roles that they usually stand for. */
#pragma once

#include "io/spreadsheet/list-shape.h"

/* Its usual headings, from the plainest at 0 up to a NULL. */
const char *gs_role_get_heading (GsRole role, guint position);

/* Whether it is a piece's speed, reach, range or altitude. */
gboolean gs_role_is_length (GsRole role);

/* "" without a header. */
const char *gs_list_get_heading (const GsListShape *self, guint column);

/* The column whose heading is @name, whatever its letter case and punctuation; or 0. */
guint gs_list_find_heading (const GsListShape *self, const char *name);

/* The same, but the heading of a length may go on to give its unit. */
guint gs_list_find_role_heading (const GsListShape *self, GsRole role, const char *name);

/* The first that has one of the usual headings of @role, whatever it holds; or 0. */
guint gs_list_find_role (const GsListShape *self, GsRole role);

/* As "Hex Ref" and "row_index" begin with a heading that is known. */
gboolean gs_list_heading_begins (const GsListShape *self, guint column, const char *word);

/* The unit that ends a heading such as "Speed (ft)" or "reach_in_cells", interned; or NULL. */
const char *gs_heading_get_unit (const char *heading);
