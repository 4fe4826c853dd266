/* Shows what was read from another program's map or a spreadsheet, to be corrected in one place. */
#pragma once

#include "io/base/opened-map.h"
#include "ui/document/document.h"

#include <gtk/gtk.h>

/* Copies what it needs. On accepting, the map is loaded into @document without a file, so that
 * saving can never overwrite the original. */
void gs_import_dialog_present (GtkWidget *widget, GsDocument *document, const GsMapSource *source,
                               const GsOpenedMap *opened);
