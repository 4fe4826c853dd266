/* Shows the pages that some choices give, all together or one by one, or why they give none.
 *
 * Read-only properties: "summary"; "problem", or NULL; and "settled", which is notified when it has
 * caught up with the choices.
 */
#pragma once

#include "ui/print/proof.h"

#define GS_TYPE_PREVIEW (gs_preview_get_type ())
G_DECLARE_FINAL_TYPE (GsPreview, gs_preview, GS, PREVIEW, GtkBox)

/* @choices are NULL while an input has a @problem. What they point to must last until the next
 * call. */
void gs_preview_show (GsPreview *self, const GsPrintChoices *choices, const char *problem);

gboolean gs_preview_is_settled (GsPreview *self);

/* Once settled; NULL when the choices give nothing. Good until the main loop next runs. */
const GsProof *gs_preview_get_proof (GsPreview *self);
