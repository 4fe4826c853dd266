#pragma once

#include "ui/document/answers.h"

#include <gtk/gtk.h>

/* The row of four cards. While an input is bad they dim, and show no figure. */
GtkWidget *gs_cards_new (GsAnswers *answers);
