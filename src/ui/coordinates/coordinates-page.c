#include "ui/coordinates/coordinates-page.h"

#include "core/points/point-input.h"
#include "ui/export/export-dialog.h"

struct _GsCoordinatesPage
{
  GsSplitView parent_instance;
  GsPointGrid grid;
};

G_DEFINE_FINAL_TYPE (GsCoordinatesPage, gs_coordinates_page, GS_TYPE_SPLIT_VIEW)

static void
gs_coordinates_page_class_init (GsCoordinatesPageClass *klass)
{
}

static void
gs_coordinates_page_init (GsCoordinatesPage *self)
{
  gs_point_grid_init (&self->grid);
}

GtkWidget *
gs_coordinates_page_new (void)
{
  return g_object_new (GS_TYPE_COORDINATES_PAGE, NULL);
}

const GsPointGrid *
gs_coordinates_page_get_grid (GsCoordinatesPage *self)
{
  return &self->grid;
}

void
gs_coordinates_page_export (GsCoordinatesPage *self)
{
  gs_export_points (GTK_WIDGET (self), &self->grid);
}
