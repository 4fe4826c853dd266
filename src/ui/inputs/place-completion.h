/* Completes the names of places in an entry. */
#pragma once

#include "ui/document/document.h"

#include <gtk/gtk.h>

/* As the user types, the rest of the first name that fits follows, selected. Up and Down go through
 * the other names that fit. Text that spells a cell is left alone. */
void gs_complete_places (GtkEntry *entry, GsDocument *document);
