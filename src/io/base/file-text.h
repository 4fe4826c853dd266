/* Names, numbers and colours on their way into files and out of them. */
#pragma once

#include <glib.h>

/* Makes text from a file fit to be a name or part of a message: one valid line, not too long. */
char *gs_shorten_text (const char *text);

/* The first @most of @names, with commas between. */
char *gs_join_some_names (const GPtrArray *names, guint most);

static inline char *
gs_join_first_names (const GPtrArray *names)
{
  return gs_join_some_names (names, 8);
}

/* Escapes @text for an element or an attribute. What XML has no way to write becomes a space. */
char *gs_xml_escape (const char *text);

/* Much quicker than printf, for the cells of a map. */
void gs_append_whole (GString *text, gint64 number);

/* Reads "#a5cf98" into 0xRRGGBB. */
gboolean gs_colour_parse (const char *text, guint32 *colour, GError **error);
