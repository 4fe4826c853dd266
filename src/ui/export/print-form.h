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

typedef struct
{
  GsForm *inputs; /* its properties are notified on each edit */

  /*< private >*/
  GsAnswer *answer;   /* NULL on the Coordinates page, */
  GsPattern *pattern; /* which has this, or else the reason why not */
  GError *pattern_error;
  GsScenario *move; /* or NULL */
  GsBox view;
  GsPlaceTable *table; /* or NULL */
  GsShown shown;       /* on screen, where a move takes the place of the markers */
  GsShown betrayers;   /* of that, those that would point at something hidden */
  GsScenario *blank;
} GsPrintForm;

/* Puts its groups of rows into @box. */
void gs_print_form_init (GsPrintForm *self, const GsPageContents *contents, gboolean is_for_printer,
                         GtkBox *box);
void gs_print_form_clear (GsPrintForm *self);

/* Returns which row is refused and why, or NULL. The request is good until the next call. */
const char *gs_print_form_read (GsPrintForm *self, GsPrintChoices *choices);

/* Keeps the inputs for the next time. */
void gs_print_form_remember (GsPrintForm *self);
