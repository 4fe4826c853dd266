/* The document's pattern as the model of a form: its owner is a GsPointGrid, and each edit is one
 * of the document's, to be undone and saved with the rest. */
#pragma once

#include "ui/document/document.h"

#define GS_TYPE_PATTERN_MODEL (gs_pattern_model_get_type ())
G_DECLARE_FINAL_TYPE (GsPatternModel, gs_pattern_model, GS, PATTERN_MODEL, GsFormModel)

GsFormModel *gs_pattern_model_new (GsDocument *document);

/* As one step to undo. It also mends all refused text. */
void gs_pattern_model_replace (GsPatternModel *self, const GsPointGrid *pattern);
