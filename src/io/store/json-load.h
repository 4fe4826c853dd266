/* Hands JSON to JSON-GLib once it is known to be safe for it. */
#pragma once

#include <json-glib/json-glib.h>

/* JSON-GLib needs about 100 bytes for a value, so this many take about 400 MB. */
#define GS_MAX_JSON_VALUES 4000000

/* Decodes @bytes with gs_text_decode(). Bad syntax, nesting past GS_MAX_NESTING and more than
 * GS_MAX_JSON_VALUES values are refused, with their line, before any tree is built. */
JsonNode *gs_json_load (GBytes *bytes, GError **error);

/* That check alone. */
gboolean gs_json_check (const char *text, GError **error);

/* gs_json_load() for text that is decoded already. */
JsonNode *gs_json_load_text (const char *text, GError **error);
