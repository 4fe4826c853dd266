#include "config.h"

#include "ui/export/export-dialog.h"

#include "ui/export/coordinates-panel.h"
#include "ui/export/map-file-panel.h"
#include "ui/output/output-dialog.h"
#include "ui/print/paper-panel.h"

#include <glib/gi18n.h>

static const struct
{
  const char *title;
  GsOutputPanel *(*create) (const GsPageContents *contents); /* NULL if they have nothing for it */
} kinds[] = {
  [GS_EXPORT_COORDINATES] = { N_ ("Coordinates"), gs_coordinates_panel_new },
  [GS_EXPORT_PICTURE] = { N_ ("Picture or PDF"), gs_paper_panel_new_for_file },
  [GS_EXPORT_MAP_FILE] = { N_ ("Map File"), gs_map_file_panel_new },
};

void
gs_export_present (GtkWidget *widget, const GsPageContents *contents, GsExportKind kind)
{
  g_return_if_fail (GTK_IS_WIDGET (widget) && contents != NULL && kind < G_N_ELEMENTS (kinds));

  GsOutputDialog *dialog = gs_output_dialog_new (widget, _ ("Export"), _ ("_Save…"));
  GsOutputPanel *panels[G_N_ELEMENTS (kinds)];

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      panels[i] = kinds[i].create (contents);
      if (panels[i] != NULL)
        gs_output_dialog_add (dialog, _ (kinds[i].title), panels[i]);
    }
  gs_output_dialog_present (dialog, panels[kind]);
}
