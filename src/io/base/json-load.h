/* Reads JSON with Jansson, within Gridstep's limits and with errors that name their line. */
#pragma once

#include <glib.h>
#include <jansson.h>

/* Jansson needs up to 240 bytes for a value, so this many take under 1 GB. */
#define GS_MAX_JSON_VALUES 4000000

/* @text is from gs_text_decode(). Every number becomes a real. A key that an object has twice is
 * refused, since one of its values would be lost. */
json_t *gs_json_load_text (const char *text, GError **error);

/* Refuses nesting past GS_MAX_NESTING and more than GS_MAX_JSON_VALUES values, with no tree built.
 * Loading begins with this. */
gboolean gs_json_check_limits (const char *text, GError **error);

/* The end of the string, word, number or other one byte at @text, which must not be empty. */
const char *gs_json_skip_token (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_t, json_decref)
