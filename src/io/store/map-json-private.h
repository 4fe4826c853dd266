/* What the readers and writers of maps and presets share. */
#pragma once

#include "core/option.h"
#include "io/store/map-json.h"

#include <json-glib/json-glib.h>

#define GS_MAP_FORMAT_NAME "gridstep"
#define GS_PRESET_FORMAT_NAME "gridstep-preset"

/* Whether the members "bands" or "ground" hold this option, and more fully than its text. */
gboolean gs_option_has_own_member (const GsOption *option);

/* The member of "edges" for each side that edges are stored under, and NULL for other sides. */
const char *gs_stored_side_name (GsGrid grid, int side);

/* With a @preset_name, the file is a preset, which may have a @description. */
GBytes *gs_map_write_json (const GsMap *map, const char *preset_name, const char *description);

/* The object at the top of a file, if that is of @format and of a version that can be read. */
JsonObject *gs_json_open_format (GBytes *json, const char *format, GError **error);

/* All but the artwork. */
GsMap *gs_map_read_rules (JsonObject *root, GError **error);

/* Cells, edges, names and the picture. */
gboolean gs_map_read_artwork (GsMap *map, JsonObject *root, GError **error);

/* Reads "column,row". */
gboolean gs_map_read_cell (const GsMap *map, const char *text, GsCell *cell, GError **error);

typedef gboolean (*GsEntryFunc) (JsonNode *entry, gpointer user_data, GError **error);

/* Hands each entry of the list @key to @func, and names the one that fails. */
gboolean gs_read_list (JsonObject *object, const char *key, GsEntryFunc func, gpointer user_data,
                       GError **error);
