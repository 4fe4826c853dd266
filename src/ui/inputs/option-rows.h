/* Rows for the values of a map, each already tied to the document. */
#pragma once

#include "ui/document/document.h"

#include <gtk/gtk.h>

/* A drop-down, a switch or a text row, whichever suits the GsOption of @key. */
GtkWidget *gs_option_row_new (GsDocument *document, const char *key);

/* A text row with steps, for an option that is one number. */
GtkWidget *gs_number_row_new (GsDocument *document, const char *key);

/* Offers only the notations that the grid has. */
GtkWidget *gs_notation_row_new (GsDocument *document);

/* The stagger question, where the notation depends on it or with @always. */
GtkWidget *gs_stagger_question_new (GsDocument *document, gboolean always);

/* The cell size, with a drop-down for its unit. */
GtkWidget *gs_size_row_new (GsDocument *document);

/* The unit as a word, which may be the user's own; and the unit to convert to. */
GtkWidget *gs_unit_row_new (GsDocument *document);
GtkWidget *gs_second_unit_row_new (GsDocument *document);

GtkWidget *gs_turn_word_row_new (GsDocument *document);

/* The ground's terrain, chosen from the palette. */
GtkWidget *gs_ground_row_new (GsDocument *document);

/* For gs_bind_visible(). */
gboolean gs_map_shows_labels (const GsMap *map);
gboolean gs_map_shows_offsets (const GsMap *map);
gboolean gs_map_has_diagonals (const GsMap *map);
