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

struct _GsOverlayPanel
{
  AdwBin parent_instance;

  GsAnswers *answers;
  GsFormModel *form;
  GtkWidget *line;
  GtkWidget *turns;
  GtkWidget *all_paces;
  GtkWidget *grazing;
  GtkWidget *walls;
  GPtrArray *area_rows; /* in the order of the settings */
  GtkLabel *total;
  GtkLabel *caught;
  GtkLabel *allies;
  GtkLabel *left_out;
};

G_DEFINE_FINAL_TYPE (GsOverlayPanel, gs_overlay_panel, ADW_TYPE_BIN)

static char *
describe_total (const GsScene *scene)
{
  const GsLayer *cells = scene->reach != NULL ? gs_reach_get_cells (scene->reach) : scene->area;

  if (cells == NULL)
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
  if (scene->area != NULL)
    text = gs_caught_describe (scene->map, scene->area, gs_stops_get_start (scene->scenario->stops),
                               MAX_NAMES);
  show_text (self->caught, text.caught);
  show_text (self->allies, text.allies);
}

static void
refresh (GsOverlayPanel *self)
{
  const GsScene scene = gs_answers_get_scene (self->answers);
  const GsOverlay shown = scene.scenario->overlays.shown;
  const gboolean is_reach = shown == GS_OVERLAY_REACH;
  const gboolean is_sight = shown == GS_OVERLAY_SIGHT;
  const gboolean is_area = shown == GS_OVERLAY_AREA;
  const char *problem = gs_answers_get_overlay_problem (self->answers);
  const char *left_out = is_area ? scene.scenario->left_out[GS_TOPIC_AREA] : NULL;
  g_autofree char *total = describe_total (&scene);

  gtk_widget_set_visible (GTK_WIDGET (self), is_reach || is_sight || is_area);
  gtk_widget_set_visible (self->turns, is_reach);
  gtk_widget_set_visible (self->all_paces, is_reach && scene.scenario->mover->paces->len > 1);
  gtk_widget_set_visible (self->grazing, is_sight);
  gtk_widget_set_visible (self->walls, is_area);
  for (guint i = 0; i < self->area_rows->len; i++)
    gtk_widget_set_visible (self->area_rows->pdata[i],
                            is_area && gs_setting_applies (&gs_area_settings[i], scene.scenario));
  gtk_label_set_text (self->total, problem != NULL ? problem : total);
  gs_set_style (GTK_WIDGET (self->total), "heading", problem == NULL);
  show_caught (self, &scene, is_area && problem == NULL && scene.area == NULL);
  show_text (self->left_out, left_out != NULL ? gs_name_to_display (left_out) : NULL);
}

/* Rows work only inside a list, so each has one of its own. Returns that. */
static GtkWidget *
add_row (GsOverlayPanel *self, gpointer model, GsSetting setting)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "valign",
                                  GTK_ALIGN_CENTER, NULL);

  /* The panel itself decides which rows show. */
  setting.applies = NULL;
  gtk_list_box_append (GTK_LIST_BOX (list), gs_setting_row_new (model, &setting));
  gtk_box_append (GTK_BOX (self->line), list);
  return list;
}

GtkWidget *
gs_overlay_panel_new (GsAnswers *answers)
{
  GsOverlayPanel *self = g_object_new (GS_TYPE_OVERLAY_PANEL, NULL);
  GsDocument *document = gs_answers_get_document (answers);

  self->answers = g_object_ref (answers);
  self->form = gs_overlay_form_new (document);
  self->turns = add_row (self, self->form, *gs_settings_find (gs_reach_settings, "turns"));
  self->all_paces = add_row (self, self->form, *gs_settings_find (gs_reach_settings, "all-paces"));
  for (const GsSetting *setting = gs_area_settings; setting->key != NULL; setting++)
    g_ptr_array_add (self->area_rows, add_row (self, self->form, *setting));
  self->walls = add_row (self, document, *gs_settings_find (gs_scenario_settings, "cut-by-walls"));
  self->grazing =
      add_row (self, document, *gs_settings_find (gs_scenario_settings, "grazing-seen"));
  gtk_box_append (GTK_BOX (self->line), GTK_WIDGET (self->total));
  gtk_box_append (GTK_BOX (self->line), GTK_WIDGET (self->caught));
  gtk_box_append (GTK_BOX (self->line), GTK_WIDGET (self->allies));
  gtk_box_append (GTK_BOX (self->line), GTK_WIDGET (self->left_out));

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
  g_ptr_array_unref (self->area_rows);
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
  self->area_rows = g_ptr_array_new ();
  self->line = gs_wrap_box_new ();
  self->total = new_label ();
  self->caught = new_label ();
  self->allies = new_label ();
  self->left_out = new_label ();
  gtk_widget_add_css_class (GTK_WIDGET (self->allies), "heading");
  gtk_widget_add_css_class (GTK_WIDGET (self->allies), "warning");
  gtk_widget_add_css_class (GTK_WIDGET (self->left_out), "dim-label");
  adw_bin_set_child (ADW_BIN (self), self->line);
  gtk_widget_add_css_class (GTK_WIDGET (self), "overlay-options");
}
