/* Tells a screen reader which marker was placed, and the answer once it has settled. */
#pragma once

#include "ui/document/answers.h"

#include <gtk/gtk.h>

/* Speaks in the window of @page, while that shows and for as long as it lives. */
void gs_narrator_attach (GtkWidget *page, GsAnswers *answers);
