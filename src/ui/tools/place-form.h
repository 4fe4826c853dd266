/* The place or piece of a document that is selected, as a model for the rows of its editor.
 * Its owner is a GsPlaceEdit.
 */
#pragma once

#include "core/map/place-edit.h"
#include "ui/document/document.h"

#include <gtk/gtk.h>

#define GS_TYPE_PLACE_FORM (gs_place_form_get_type ())
G_DECLARE_FINAL_TYPE (GsPlaceForm, gs_place_form, GS, PLACE_FORM, GsFormModel)

GsPlaceForm *gs_place_form_new (GsDocument *document);
GsDocument *gs_place_form_get_document (GsPlaceForm *self);

/* NULL while none is selected. Good until the next change. */
const GsPlace *gs_place_form_get_place (GsPlaceForm *self);

/* @place may be a copy, or NULL. If the map lacks it, what is on top in its cell is selected. */
void gs_place_form_select (GsPlaceForm *self, const GsPlace *place);

/* Adds a numbered copy of @piece near @cell, and selects it. A toast over @widget tells of it. */
void gs_place_form_duplicate (GsPlaceForm *self, const GsPlace *piece, GsCell cell,
                              GtkWidget *widget);

/* Takes the selected one off the map. */
void gs_place_form_delete (GsPlaceForm *self);
