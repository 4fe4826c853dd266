/* Prints the cells of a layer as they come, however many there are. */
#pragma once

#include "core/grid/layer.h"

/* Appends one cell: a line, or a JSON value. */
typedef void (*GsListFunc) (GString *text, GsCell cell, gconstpointer user_data);

/* Prints @text and then each cell. With @is_json, @text has opened an object and an array in it,
 * which this closes. */
gboolean gs_list_cells (GString *text, const GsLayer *cells, gboolean is_json, GsListFunc append,
                        gconstpointer user_data, GError **error);
