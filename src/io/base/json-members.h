/* Typed access to the members of a JSON object.
 *
 * A getter leaves its result alone where the member is absent or null. Results are borrowed.
 */
#pragma once

#include <glib.h>
#include <jansson.h>

/* Puts "key: " before the message, and returns FALSE. */
gboolean gs_member_blame (GError **error, const char *key);

gboolean gs_member_require (json_t *object, const char *key, GError **error);
gboolean gs_member_require_number (json_t *object, const char *key, double *value, GError **error);

/* Refuses a member that is not among @keys, so that a slip of the pen does not go unnoticed. */
gboolean gs_members_check (json_t *object, const char *const *keys, GError **error);

gboolean gs_member_get_string (json_t *object, const char *key, const char **value, GError **error);
gboolean gs_member_get_flag (json_t *object, const char *key, gboolean *value, GError **error);
gboolean gs_member_get_count (json_t *object, const char *key, gint64 min, gint64 max,
                              gint64 *value, GError **error);

/* A string, or a number or flag spelt out. This result is the caller's to free. */
gboolean gs_member_get_text (json_t *object, const char *key, char **value, GError **error);

/* These fail where @node is of another type. */
json_t *gs_node_get_object (json_t *node, GError **error);
const char *gs_node_get_string (json_t *node, GError **error);

typedef gboolean (*GsEntryFunc) (json_t *entry, gpointer user_data, GError **error);

/* Hands each entry of the list @key to @func, and names the one that fails, counting from 1. */
gboolean gs_member_foreach (json_t *object, const char *key, GsEntryFunc func, gpointer user_data,
                            GError **error);

/* Hands the object @key to @func if it is there, and names it if that fails. */
gboolean gs_member_read_object (json_t *object, const char *key, GsEntryFunc func,
                                gpointer user_data, GError **error);
