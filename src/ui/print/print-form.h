/* The inputs of the print dialog. The signal "changed", without arguments, comes on each edit. */
#pragma once

#include "paint/paper/layout.h"
#include "paint/viewport.h"

#include <adwaita.h>

/* All that the inputs ask for. */
typedef struct
{
  GsSubjectRequest request; /* for blank paper, its block is still to be chosen */
  GsPaperOptions options;
  GsOutput output;
} GsPrintChoices;

#define GS_TYPE_PRINT_FORM (gs_print_form_get_type ())
G_DECLARE_FINAL_TYPE (GsPrintForm, gs_print_form, GS, PRINT_FORM, GtkBox)

/* Copies what it needs of @scene, which is NULL for blank paper only. */
GsPrintForm *gs_print_form_new (const GsScene *scene, const GsViewport *viewport,
                                gboolean is_for_printer);

/* FALSE, with the row marked, while an input is bad. The request is good until the next call. */
gboolean gs_print_form_read (GsPrintForm *self, GsPrintChoices *choices);

void gs_print_form_set_output (GsPrintForm *self, GsOutput output);

/* Keeps the inputs for the next time. */
void gs_print_form_remember (GsPrintForm *self);
