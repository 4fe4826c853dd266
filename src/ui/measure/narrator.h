/* Tells a screen reader which marker was placed, and the answer once it has settled. */
#pragma once

#include "ui/document/answers.h"

#include <gtk/gtk.h>

/* Longer than the pause between two keystrokes, or two cells of a drag. */
#define GS_NARRATOR_SETTLE_MS 700

/* Speaks in the window of @page, while that shows and for as long as it lives. */
void gs_narrator_attach (GtkWidget *page, GsAnswers *answers);
