/* The shell of Export and of Print: a panel for each kind of output, and one button. */
#pragma once

#include "ui/output/output-panel.h"
#include "ui/widgets/dialogs.h"

#define GS_TYPE_OUTPUT_DIALOG (gs_output_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GsOutputDialog, gs_output_dialog, GS, OUTPUT_DIALOG, GsDialog)

/* @verb is the button's label, with a mnemonic. */
GsOutputDialog *gs_output_dialog_new (GtkWidget *widget, const char *title, const char *verb);

/* Several kinds get a switcher, which shows their titles. */
void gs_output_dialog_add (GsOutputDialog *self, const char *title, GsOutputPanel *panel);

/* Opens at @panel, with the keyboard on the button. */
void gs_output_dialog_present (GsOutputDialog *self, GsOutputPanel *panel);
