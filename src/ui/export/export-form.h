/* The choices for an export of coordinates.
 *
 * Read-only properties, both notified after each edit: "summary", what the choices come to; and
 * "problem", why they come to nothing, or NULL.
 */
#pragma once

#include "io/export/format.h"
#include "io/export/map-source.h"

#include <adwaita.h>

#define GS_TYPE_EXPORT_FORM (gs_export_form_get_type ())
G_DECLARE_FINAL_TYPE (GsExportForm, gs_export_form, GS, EXPORT_FORM, GtkBox)

GsExportForm *gs_export_form_new_for_grid (const GsPointGrid *grid);
GsExportForm *gs_export_form_new_for_map (GsAnswer *answer, GsBox view);

/* NULL when the choices are bad. */
GsExportSource *gs_export_form_make_source (GsExportForm *self, GError **error);

GsFormat gs_export_form_get_format (GsExportForm *self);
void gs_export_form_set_format (GsExportForm *self, GsFormat format);
gboolean gs_export_form_has_decimal_comma (GsExportForm *self);

/* "72 vertices" or "120 cells". */
char *gs_export_form_describe (GsExportForm *self, const GsExportSource *source);

/* A file name without its ending. */
const char *gs_export_form_suggest_name (GsExportForm *self);

/* Keeps the choices for the next export. */
void gs_export_form_remember (GsExportForm *self);
