/* The overlays of a document, as a model for rows. Its owner is the scenario. Unlike the document's
 * own, a bad value here holds up no answer. */
#pragma once

#include "ui/document/document.h"

#define GS_TYPE_OVERLAY_FORM (gs_overlay_form_get_type ())
G_DECLARE_FINAL_TYPE (GsOverlayForm, gs_overlay_form, GS, OVERLAY_FORM, GsFormModel)

GsFormModel *gs_overlay_form_new (GsDocument *document);
