/* JSON values. A tree of nodes would round long exact numbers, and could not stream. */
#pragma once

#include "core/map/map.h"
#include "io/base/json-text.h"

void gs_json_append_amount (GString *json, GsAmount amount);
void gs_json_append_cell (GString *json, const GsMap *map, GsCell cell);
void gs_json_append_cells (GString *json, const GsMap *map, const GArray *cells);
