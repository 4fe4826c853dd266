/* What lies behind the cards, in tabs. Only the tab that shows is kept up to date. */
#pragma once

#include "core/answer/place-table.h"
#include "core/answer/result-text.h"
#include "ui/document/answers.h"

#include <adwaita.h>

#define GS_DETAILS_EMS 23

#define GS_TYPE_DETAILS (gs_details_get_type ())
G_DECLARE_FINAL_TYPE (GsDetails, gs_details, GS, DETAILS, AdwBin)

/* @answers must outlive it. */
GtkWidget *gs_details_new (GsAnswers *answers);

/* The table of places, while it shows; or NULL. Borrowed. */
GsPlaceTable *gs_details_get_table (GsDetails *self);

/* Turns to the tab that explains a card. */
void gs_details_show_result (GsDetails *self, GsResult result);
