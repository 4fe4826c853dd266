/* The row for one input of a point grid, on the Coordinates page and in the export dialog. */
#pragma once

#include "core/points/point-input.h"

#include <adwaita.h>

typedef void (*GsRowFunc) (GtkWidget *row, gpointer user_data);

/* A drop-down or a GsTextRow, showing @value. @changed is called whenever the value changes. */
GtkWidget *gs_input_row_new (GsInput input, const char *value, GsRowFunc changed,
                             gpointer user_data);

GsInput gs_input_row_get_input (GtkWidget *row);

/* As gs_point_grid_set_input() takes it. A drop-down ignores a value that it does not offer. */
const char *gs_input_row_get_value (GtkWidget *row);
void gs_input_row_set_value (GtkWidget *row, const char *value);

/* Sets the row's input of @grid. A bad value also marks the row. */
gboolean gs_input_row_read (GtkWidget *row, GsPointGrid *grid, GError **error);
