#pragma once

#include "ui/document/answers.h"

#include <gtk/gtk.h>

/* Who shares the map under the territory overlay, what each gets, and who is first at each place.
 * Hidden with the other overlays. @answers must outlive it. */
GtkWidget *gs_territory_strip_new (GsAnswers *answers);
