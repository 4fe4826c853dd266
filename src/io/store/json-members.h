/* Typed access to the members of a JSON object, and the quoting of strings.
 *
 * A getter leaves its result alone where the member is absent or null. Results are borrowed.
 */
#pragma once

#include <json-glib/json-glib.h>

/* Puts "key: " before the message, and returns FALSE. */
gboolean gs_member_blame (GError **error, const char *key);

/* The same for the entry at @index of the list @key, which users count from 1. */
gboolean gs_member_blame_entry (GError **error, const char *key, guint index);

gboolean gs_member_require (JsonObject *object, const char *key, GError **error);

/* Refuses a member that is not among @keys, so that a slip of the pen does not go unnoticed. */
gboolean gs_members_check (JsonObject *object, const char *const *keys, GError **error);

gboolean gs_member_get_object (JsonObject *object, const char *key, JsonObject **value,
                               GError **error);
gboolean gs_member_get_array (JsonObject *object, const char *key, JsonArray **value,
                              GError **error);
gboolean gs_member_get_string (JsonObject *object, const char *key, const char **value,
                               GError **error);
gboolean gs_member_get_flag (JsonObject *object, const char *key, gboolean *value, GError **error);
gboolean gs_member_get_count (JsonObject *object, const char *key, gint64 min, gint64 max,
                              gint64 *value, GError **error);

/* A string, or a number or flag spelt out. This result is the caller's to free. */
gboolean gs_member_get_text (JsonObject *object, const char *key, char **value, GError **error);

/* These fail where @node is of another type. */
JsonObject *gs_node_get_object (JsonNode *node, GError **error);
const char *gs_node_get_string (JsonNode *node, GError **error);
gboolean gs_node_get_number (JsonNode *node, double *value, GError **error);

void gs_append_quoted (GString *json, const char *text);
