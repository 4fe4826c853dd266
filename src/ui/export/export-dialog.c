#include "ui/export/export-dialog.h"

void
gs_export_map (GtkWidget *widget, const GsScene *scene, const GsViewport *viewport)
{
  gtk_widget_error_bell (widget);
}

void
gs_export_points (GtkWidget *widget, const GsPointGrid *grid)
{
  gtk_widget_error_bell (widget);
}
