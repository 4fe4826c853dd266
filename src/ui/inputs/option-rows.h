/* Rows for the values of a map, each already tied to the document. */
#pragma once

#include "ui/document/document.h"
#include "ui/forms/setting-row.h"

/* The row of the map's setting @key. */
GtkWidget *gs_option_row_new (GsDocument *document, const char *key);

/* The same, shown while @test holds instead of while the setting applies. */
GtkWidget *gs_option_row_new_where (GsDocument *document, const char *key, GsOwnerTest test);

/* Shows where the notation depends on it. */
GtkWidget *gs_stagger_question_new (GsDocument *document);

/* The cell size, with a drop-down for its unit. */
GtkWidget *gs_size_row_new (GsDocument *document);

/* The unit as a word, which may be the user's own; and the unit to convert to. */
GtkWidget *gs_unit_row_new (GsDocument *document);
GtkWidget *gs_second_unit_row_new (GsDocument *document);

/* The map of the document's owner, as a setting's get_holder(). */
gpointer gs_map_of (gconstpointer scenario);

gboolean gs_map_shows_labels (const GsMap *map);
