/* An AdwComboRow of the encodings that spreadsheets and editors commonly save in. */
#pragma once

#include <adwaita.h>

AdwComboRow *gs_encoding_row_new (void);

/* The name of the chosen one. Static. */
const char *gs_encoding_row_get (AdwComboRow *row);

/* Does nothing for one that is not listed. */
void gs_encoding_row_set (AdwComboRow *row, const char *encoding);
