/* One pace of a document, as a model for the rows of its editor. Its owner is the scenario with
 * that pace in force, while the document keeps its own: to add or edit a pace puts nobody on it. */
#pragma once

#include "ui/document/document.h"

#define GS_TYPE_PACE_FORM (gs_pace_form_get_type ())
G_DECLARE_FINAL_TYPE (GsPaceForm, gs_pace_form, GS, PACE_FORM, GsFormModel)

/* It begins with the pace in force. */
GsFormModel *gs_pace_form_new (GsDocument *document);
