/* What is done to the text of a Tiled JSON file without parsing it. Damaged text is safe. */
#pragma once

#include <glib.h>

/* Where the value of a member called "data" stands in the file. */
typedef struct
{
  gsize line;
  const char *numbers; /* what is between the brackets of a list of numbers; or NULL */
  gsize length;
} GsTiledData;

/* The line of a member of the outermost object, or 0. */
gsize gs_tiled_json_find_member (const char *text, const char *quoted_key);

/* Jansson would need gigabytes for the cells of a large map, and forgets line numbers. So each
 * "data" becomes its position in @data, and its value moves to a sibling "@data", where a list of
 * numbers becomes null. Comments go too. Every line stays where it was. */
GString *gs_tiled_json_lift_data (const char *text, GArray *data);
