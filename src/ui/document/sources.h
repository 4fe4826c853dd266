/* The files that the open map was made from. Gridstep keeps only part of what they hold, so it
 * never writes over them. Loading another map forgets them. */
#pragma once

#include "ui/document/document.h"

void gs_document_add_source (GsDocument *self, GFile *file);
GStrv gs_document_list_source_uris (GsDocument *self);

/* Where the map's own file lies, or else its first source. NULL if it has neither. */
GFile *gs_document_dup_folder (GsDocument *self);

/* Refuses a source and the file of the map's preset, and the map's own file unless the write
 * @saves_map. */
gboolean gs_document_check_output (GsDocument *self, GFile *output, gboolean saves_map,
                                   GError **error);
