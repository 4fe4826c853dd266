/* The choices for paper or a picture. */
#pragma once

#include "paint/paper/layout.h"
#include "ui/export/output-panel.h"
#include "ui/forms/form.h"

/* All that the inputs ask for. */
typedef struct
{
  GsSubjectRequest request; /* for blank paper, its block is still to be chosen */
  GsPaperOptions options;
  GsOutput output;
} GsPrintChoices;

#define GS_TYPE_PRINT_FORM (gs_print_form_get_type ())
G_DECLARE_FINAL_TYPE (GsPrintForm, gs_print_form, GS, PRINT_FORM, GtkBox)

GsPrintForm *gs_print_form_new (const GsPageContents *contents, gboolean is_for_printer);

/* Its properties are notified on each edit. */
GsForm *gs_print_form_get_inputs (GsPrintForm *self);

/* Returns which row is refused and why, or NULL. The request is good until the next call. */
const char *gs_print_form_read (GsPrintForm *self, GsPrintChoices *choices);

/* Keeps the inputs for the next time. */
void gs_print_form_remember (GsPrintForm *self);
