/* A list model that is only a number of rows. A view asks each row for its position. */
#pragma once

#include <gio/gio.h>

#define GS_TYPE_ROW_MODEL (gs_row_model_get_type ())
G_DECLARE_FINAL_TYPE (GsRowModel, gs_row_model, GS, ROW_MODEL, GObject)

/* Only the end of the list changes: GTK would look at every one of a million replaced items. */
void gs_row_model_set_count (GsRowModel *self, guint count);
