/* The inputs of the Measure page, kept from one start to the next. Paint is kept in files. */
#pragma once

#include "ui/document/document.h"

/* A document with the last inputs, or the first preset's, that keeps its own in turn. */
GsDocument *gs_document_new_from_last_inputs (void);

/* Writes them now, if a change is waiting. */
void gs_last_inputs_flush (GsDocument *document);
