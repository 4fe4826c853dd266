/* Hands pages to the system's print dialog. */
#pragma once

#include "ui/export/proof.h"

#include <gtk/gtk.h>

/* Offers the paper of @proof, and lays @choices out again for whatever paper is then chosen. Runs
 * the main loop until all is over. FALSE without an error when the user cancels. */
gboolean gs_print_pages (GtkWindow *parent, const GsPrintChoices *choices, const GsProof *proof,
                         GError **error);
