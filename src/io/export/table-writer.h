/* What all CSV and TSV have in common. */
#pragma once

#include "io/export/writer.h"

char gs_table_get_separator (const GsWriter *self);

/* So that a spreadsheet takes it for text. A label often looks like a number: 0312. */
void gs_table_put_text (GsWriter *self, const char *text, gboolean is_label);
