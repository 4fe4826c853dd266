#include "config.h"

#include "ui/measure/overlay-panel.h"

#include "core/amount-text.h"
#include "core/words.h"
#include "ui/inputs/option-rows.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/text-row.h"

#include <glib/gi18n.h>

#define MAX_REACH_TURNS 1000

#define GS_TYPE_OVERLAY_PANEL (gs_overlay_panel_get_type ())
G_DECLARE_FINAL_TYPE (GsOverlayPanel, gs_overlay_panel, GS, OVERLAY_PANEL, AdwPreferencesGroup)

struct _GsOverlayPanel
{
  AdwPreferencesGroup parent_instance;

  GsAnswers *answers;
  GtkWidget *turns;
  GtkWidget *grazing;
  GtkWidget *shape;
  GtkWidget *size;
  GtkWidget *angle;
  GtkWidget *place;
  GtkWidget *cut;
  GtkLabel *total;
};

G_DEFINE_FINAL_TYPE (GsOverlayPanel, gs_overlay_panel, ADW_TYPE_PREFERENCES_GROUP)

static gboolean
read_count (GtkWidget *row, gint64 max, gint64 *count)
{
  g_autoptr (GError) error = NULL;

  gs_count_parse (gs_text_row_get_text (GS_TEXT_ROW (row)), 1, max, count, &error);
  gs_text_row_set_problem (GS_TEXT_ROW (row), error != NULL ? error->message : NULL);
  return error == NULL;
}

/* Also runs when the map changes, because a size in units depends on its scale. */
static void
read_inputs (GsOverlayPanel *self)
{
  const GsMap *map = gs_document_get_map (gs_answers_get_document (self->answers));
  GsViewOptions options = gs_answers_get_options (self->answers);
  g_autoptr (GError) error = NULL;
  gint64 angle = options.area.angle;

  options.area.shape = adw_combo_row_get_selected (ADW_COMBO_ROW (self->shape));
  options.area.is_on_target = adw_combo_row_get_selected (ADW_COMBO_ROW (self->place)) == 1;
  options.area.is_cut_by_sight = gtk_switch_get_active (gs_switch_row_get_switch (self->cut));

  if (!read_count (self->turns, MAX_REACH_TURNS, &options.reach_turns))
    options.reach_turns = 0;
  if (!gs_area_parse_size (map, gs_text_row_get_text (GS_TEXT_ROW (self->size)), &options.area.size,
                           &error))
    options.has_area = FALSE;
  else
    options.has_area = options.area.shape != GS_AREA_CONE || read_count (self->angle, 360, &angle);
  options.area.angle = (int) angle;
  gs_text_row_set_problem (GS_TEXT_ROW (self->size), error != NULL ? error->message : NULL);
  gs_answers_set_options (self->answers, &options);
}

static char *
describe_total (const GsScene *scene)
{
  const GsLayer *cells = scene->reach != NULL ? gs_reach_get_cells (scene->reach) : scene->area;

  if (cells == NULL)
    return g_strdup ("");
  return gs_cells_to_display (gs_map_get_tiling (scene->map), GS_WHOLE (gs_layer_count (cells)),
                              NULL);
}

static void
refresh (GsOverlayPanel *self)
{
  const GsViewOptions options = gs_answers_get_options (self->answers);
  const GsScene scene = gs_answers_get_scene (self->answers);
  const gboolean is_reach = options.overlay == GS_OVERLAY_REACH;
  const gboolean is_sight = options.overlay == GS_OVERLAY_SIGHT;
  const gboolean is_area = options.overlay == GS_OVERLAY_AREA;
  const char *problem = gs_answers_get_overlay_problem (self->answers);
  g_autofree char *markup = g_markup_escape_text (problem != NULL ? problem : "", -1);
  g_autofree char *total = describe_total (&scene);

  gtk_widget_set_visible (GTK_WIDGET (self), is_reach || is_sight || is_area);
  gtk_widget_set_visible (self->turns, is_reach);
  gtk_widget_set_visible (self->grazing, is_sight);
  gtk_widget_set_visible (self->shape, is_area);
  gtk_widget_set_visible (self->size, is_area);
  gtk_widget_set_visible (self->angle, is_area && options.area.shape == GS_AREA_CONE);
  gtk_widget_set_visible (self->place, is_area);
  gtk_widget_set_visible (self->cut, is_area);
  adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (self), is_reach   ? _ ("Reach")
                                                                 : is_sight ? _ ("Sight")
                                                                            : _ ("Area of Effect"));
  adw_preferences_group_set_description (ADW_PREFERENCES_GROUP (self), markup);
  gtk_label_set_text (self->total, total);
}

static GtkWidget *
add_row (GsOverlayPanel *self, GtkWidget *row, gpointer source, const char *signal)
{
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), row);
  g_signal_connect_swapped (source, signal, G_CALLBACK (read_inputs), self);
  return row;
}

static GtkWidget *
add_text_row (GsOverlayPanel *self, const char *title, gboolean stepped, const char *text)
{
  GtkWidget *row = gs_text_row_new (title, stepped);

  gs_text_row_set_text (GS_TEXT_ROW (row), text);
  return add_row (self, row, row, "edited");
}

static GtkWidget *
add_choice_row (GsOverlayPanel *self, const char *title, const GsChoice *choices)
{
  GtkWidget *row = gs_choice_row_new (title, choices);

  return add_row (self, row, row, "notify::selected");
}

GtkWidget *
gs_overlay_panel_new (GsAnswers *answers)
{
  GsOverlayPanel *self = g_object_new (GS_TYPE_OVERLAY_PANEL, NULL);
  GsDocument *document = gs_answers_get_document (answers);

  self->answers = g_object_ref (answers);
  self->grazing = gs_option_row_new (document, "grazing-seen");
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), self->grazing);
  g_signal_connect_object (answers, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (read_inputs), self, G_CONNECT_SWAPPED);
  read_inputs (self);
  refresh (self);
  return GTK_WIDGET (self);
}

static void
gs_overlay_panel_finalize (GObject *object)
{
  g_object_unref (GS_OVERLAY_PANEL (object)->answers);
  G_OBJECT_CLASS (gs_overlay_panel_parent_class)->finalize (object);
}

static void
gs_overlay_panel_class_init (GsOverlayPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_overlay_panel_finalize;
}

static void
gs_overlay_panel_init (GsOverlayPanel *self)
{
  self->turns = add_text_row (self, _ ("Turns"), TRUE, "2");
  self->shape = add_choice_row (self, _ ("Shape"), gs_area_shapes);
  self->size = add_text_row (self, _ ("Size"), FALSE, "3");
  self->angle = add_text_row (self, _ ("Angle"), TRUE, "60");
  self->place = add_choice_row (self, _ ("Placed On"), gs_area_places);
  self->cut = gs_switch_row_new (_ ("Cut by Sight"));
  add_row (self, self->cut, gs_switch_row_get_switch (self->cut), "notify::active");
  gtk_widget_set_tooltip_text (self->size, _ ("In cells, or with a unit: 4, or 20 ft"));

  self->total = GTK_LABEL (gtk_label_new (""));
  adw_preferences_group_set_header_suffix (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (self->total));
}
