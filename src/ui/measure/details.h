#pragma once

#include "ui/document/answers.h"

#include <gtk/gtk.h>

/* The tables under the map: coordinates, bands, the itinerary and what lies in between. They are
 * filled only while they show. */
GtkWidget *gs_details_new (GsAnswers *answers);
