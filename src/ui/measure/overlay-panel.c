#include "config.h"

#include "ui/measure/overlay-panel.h"

#include "core/answer/caught-text.h"
#include "core/answer/overlay-table.h"
#include "core/base/amount-text.h"
#include "core/base/words.h"
#include "core/map/option.h"
#include "ui/document/overlay-form.h"
#include "ui/forms/setting-row.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wrap-box.h"

#include <glib/gi18n.h>

#define MAX_NAMES 12

#define GS_TYPE_OVERLAY_PANEL (gs_overlay_panel_get_type ())
G_DECLARE_FINAL_TYPE (GsOverlayPanel, gs_overlay_panel, GS, OVERLAY_PANEL, AdwBin)

typedef struct
{
  GsOverlay overlay;
  const GsSetting *setting; /* NULL for a rule of the map, which always shows */
  GtkWidget *list;
} Row;

struct _GsOverlayPanel
{
  AdwBin parent_instance;

  GsAnswers *answers;
  GsFormModel *form;
  GtkBox *line;
  GArray *rows; /* Row */
  GtkLabel *total;
  GtkLabel *caught;
  GtkLabel *allies;
  GtkLabel *left_out;
};

G_DEFINE_FINAL_TYPE (GsOverlayPanel, gs_overlay_panel, ADW_TYPE_BIN)

static char *
describe_total (const GsScene *scene, GsOverlay overlay)
{
  const GsLayer *cells = scene->cells[overlay];

  if (cells == NULL || !gs_overlay_table[overlay].is_exported)
    return g_strdup ("");
  return gs_cells_to_display (gs_map_get_tiling (scene->map), GS_WHOLE (gs_layer_count (cells)),
                              NULL);
}

/* Without @text it takes no room. */
static void
show_text (GtkLabel *label, const char *text)
{
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  gtk_label_set_text (label, text != NULL ? text : "");
}

/* While an area @is_awaited the last names stay, greyed, so that the map below does not jump. */
static void
show_caught (GsOverlayPanel *self, const GsScene *scene, gboolean is_awaited)
{
  g_auto (GsCaughtText) text = { 0 };

  gtk_widget_set_sensitive (GTK_WIDGET (self->caught), !is_awaited);
  gtk_widget_set_sensitive (GTK_WIDGET (self->allies), !is_awaited);
  if (is_awaited)
    return;
  if (scene->cells[GS_OVERLAY_AREA] != NULL)
    text = gs_caught_describe (scene->map, scene->cells[GS_OVERLAY_AREA],
                               gs_stops_get_start (scene->scenario->stops), MAX_NAMES);
  show_text (self->caught, text.caught);
  show_text (self->allies, text.allies);
}

static void
refresh (GsOverlayPanel *self)
{
  const GsScene scene = gs_answers_get_scene (self->answers);
  const GsOverlay shown = scene.scenario->overlays.shown;
  const gboolean is_area = shown == GS_OVERLAY_AREA;
  const char *problem = gs_answers_get_overlay_problem (self->answers);
  const char *left_out = is_area ? scene.scenario->left_out[GS_TOPIC_AREA] : NULL;
  g_autofree char *total = describe_total (&scene, shown);

  gtk_widget_set_visible (GTK_WIDGET (self), gs_overlay_table[shown].settings != NULL
                                                 || gs_overlay_table[shown].rule != NULL);
  for (guint i = 0; i < self->rows->len; i++)
    {
      const Row *row = &g_array_index (self->rows, Row, i);

      gtk_widget_set_visible (
          row->list,
          row->overlay == shown
              && (row->setting == NULL || gs_setting_applies (row->setting, scene.scenario)));
    }
  gtk_label_set_text (self->total, problem != NULL ? problem : total);
  gs_set_style (GTK_WIDGET (self->total), "heading", problem == NULL);
  show_caught (self, &scene, is_area && problem == NULL && scene.cells[shown] == NULL);
  show_text (self->left_out, left_out != NULL ? gs_name_to_display (left_out) : NULL);
}

/* Rows work only inside a list, so each has one of its own, which the panel shows or hides. */
static void
add_row (GsOverlayPanel *self, GsOverlay overlay, gpointer model, const GsSetting *setting)
{
  const Row row = { overlay, model == self->form ? setting : NULL,
                    g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "valign",
                                  GTK_ALIGN_CENTER, NULL) };
  GsSetting always = *setting;

  always.applies = NULL;
  gtk_list_box_append (GTK_LIST_BOX (row.list), gs_setting_row_new (model, &always));
  gtk_widget_insert_before (row.list, GTK_WIDGET (self->line), GTK_WIDGET (self->total));
  g_array_append_val (self->rows, row);
}

GtkWidget *
gs_overlay_panel_new (GsAnswers *answers)
{
  GsOverlayPanel *self = g_object_new (GS_TYPE_OVERLAY_PANEL, NULL);
  GsDocument *document = gs_answers_get_document (answers);

  self->answers = g_object_ref (answers);
  self->form = gs_overlay_form_new (document);
  for (GsOverlay overlay = 0; overlay < GS_N_OVERLAYS; overlay++)
    {
      const GsOverlayKind *kind = &gs_overlay_table[overlay];

      for (const GsSetting *each = kind->settings; each != NULL && each->key != NULL; each++)
        add_row (self, overlay, self->form, each);
      if (kind->rule != NULL)
        add_row (self, overlay, document, gs_settings_find (gs_scenario_settings, kind->rule));
    }
  g_signal_connect_object (answers, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}

static void
gs_overlay_panel_finalize (GObject *object)
{
  GsOverlayPanel *self = GS_OVERLAY_PANEL (object);

  g_object_unref (self->answers);
  g_object_unref (self->form);
  g_array_unref (self->rows);
  G_OBJECT_CLASS (gs_overlay_panel_parent_class)->finalize (object);
}

static void
gs_overlay_panel_class_init (GsOverlayPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_overlay_panel_finalize;
}

static GtkLabel *
new_label (void)
{
  return g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign",
                       0.0, NULL);
}

static void
gs_overlay_panel_init (GsOverlayPanel *self)
{
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  self->line = GTK_BOX (gs_wrap_box_new ());
  self->total = new_label ();
  self->caught = new_label ();
  self->allies = new_label ();
  self->left_out = new_label ();
  gtk_widget_add_css_class (GTK_WIDGET (self->allies), "heading");
  gtk_widget_add_css_class (GTK_WIDGET (self->allies), "warning");
  gtk_widget_add_css_class (GTK_WIDGET (self->left_out), "dim-label");
  gtk_box_append (self->line, GTK_WIDGET (self->total));
  gtk_box_append (self->line, GTK_WIDGET (self->caught));
  gtk_box_append (self->line, GTK_WIDGET (self->allies));
  gtk_box_append (self->line, GTK_WIDGET (self->left_out));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->line));
  gtk_widget_add_css_class (GTK_WIDGET (self), "overlay-options");
}
