/* Users' text in XML files. */
#pragma once

#include <glib.h>

/* Escapes @text for an element or an attribute. What XML has no way to write becomes a space. */
char *gs_xml_escape (const char *text);
