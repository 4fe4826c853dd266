#include "config.h"

#include "ui/measure/overlay-panel.h"

#include "core/answer/caught-text.h"
#include "core/base/amount-text.h"
#include "core/base/words.h"
#include "core/map/option.h"
#include "ui/forms/form.h"
#include "ui/forms/setting-row.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wrap-box.h"

#include <glib/gi18n.h>

#define MAX_REACH_TURNS 1000
#define MAX_NAMES 12

static const GsSetting reach_settings[] = {
  { "turns", N_ ("Turns"), GS_FIELD (GsViewOptions, reach_turns), GS_AS_COUNT (1, MAX_REACH_TURNS),
    .fallback = "2" },
  { "all-paces", N_ ("All Paces"), GS_FIELD (GsViewOptions, shows_all_paces), GS_AS_FLAG,
    .fallback = "false" },
  { NULL },
};

#define GS_TYPE_OVERLAY_PANEL (gs_overlay_panel_get_type ())
G_DECLARE_FINAL_TYPE (GsOverlayPanel, gs_overlay_panel, GS, OVERLAY_PANEL, AdwBin)

struct _GsOverlayPanel
{
  AdwBin parent_instance;

  GsAnswers *answers;
  GsForm *reach;
  GsForm *area;
  GsMap *map;         /* the area's form reads it, so it must outlast the document's own */
  GError *area_error; /* its size no longer suits the map's scale */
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

static void
pass_on_inputs (GsOverlayPanel *self)
{
  const GsViewOptions *reach = gs_form_get (self->reach);
  const GsAreaInput *input = gs_form_get (self->area);
  GsViewOptions options = gs_answers_get_options (self->answers);

  /* Where it was dragged to holds until another place is chosen. */
  const GsAreaPlacement own =
      input->area.place == options.area.place ? options.area.own : (GsAreaPlacement){ 0 };

  options.reach_turns = reach->reach_turns;
  options.shows_all_paces = reach->shows_all_paces;
  options.area = input->area;
  options.area.own = own;
  options.has_area = self->area_error == NULL;
  gs_answers_set_options (self->answers, &options);
}

static void
on_area_changed (GsOverlayPanel *self)
{
  g_clear_error (&self->area_error);
  pass_on_inputs (self);
}

/* A size in units depends on the map's scale. */
static void
follow_map (GsOverlayPanel *self)
{
  g_autoptr (GsMap) before = self->map;

  self->map = gs_map_copy_rules (gs_document_get_map (gs_answers_get_document (self->answers)));
  g_clear_error (&self->area_error);
  if (!gs_form_set_base (self->area, &(GsAreaInput){ .map = self->map }, &self->area_error))
    pass_on_inputs (self);
}

/* Dragging the area gives it a place of its own. */
static void
follow_place (GsOverlayPanel *self)
{
  const GsAreaInput *input = gs_form_get (self->area);
  const GsAreaInput shown = { gs_answers_get_options (self->answers).area };
  g_autofree char *place = gs_settings_get (gs_area_settings, &shown, "on");

  if (shown.area.place != input->area.place)
    gs_form_set_text (self->area, "on", place);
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
  const GsViewOptions options = gs_answers_get_options (self->answers);
  const GsScene scene = gs_answers_get_scene (self->answers);
  const gboolean is_reach = options.overlay == GS_OVERLAY_REACH;
  const gboolean is_sight = options.overlay == GS_OVERLAY_SIGHT;
  const gboolean is_area = options.overlay == GS_OVERLAY_AREA;
  const char *problem = is_area && self->area_error != NULL
                            ? self->area_error->message
                            : gs_answers_get_overlay_problem (self->answers);
  const char *left_out = is_area ? scene.scenario->left_out[GS_TOPIC_AREA] : NULL;
  g_autofree char *total = describe_total (&scene);

  gtk_widget_set_visible (GTK_WIDGET (self), is_reach || is_sight || is_area);
  gtk_widget_set_visible (self->turns, is_reach);
  gtk_widget_set_visible (self->all_paces, is_reach && scene.scenario->mover->paces->len > 1);
  gtk_widget_set_visible (self->grazing, is_sight);
  gtk_widget_set_visible (self->walls, is_area);
  for (guint i = 0; i < self->area_rows->len; i++)
    gtk_widget_set_visible (self->area_rows->pdata[i],
                            is_area
                                && gs_setting_applies (&gs_area_settings[i],
                                                       &(GsAreaInput){ options.area, scene.map }));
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
  const GsViewOptions options = gs_answers_get_options (answers);

  self->answers = g_object_ref (answers);
  self->reach = gs_form_new (reach_settings, &options, sizeof options);
  self->map = gs_map_copy_rules (gs_document_get_map (document));
  self->area =
      gs_form_new (gs_area_settings, &(GsAreaInput){ .map = self->map }, sizeof (GsAreaInput));
  gs_form_recall (self->reach, NULL);
  gs_form_recall (self->area, NULL);

  self->turns = add_row (self, self->reach, reach_settings[0]);
  self->all_paces = add_row (self, self->reach, reach_settings[1]);
  for (const GsSetting *setting = gs_area_settings; setting->key != NULL; setting++)
    g_ptr_array_add (self->area_rows, add_row (self, self->area, *setting));
  self->walls = add_row (self, document, *gs_settings_find (gs_scenario_settings, "cut-by-walls"));
  self->grazing =
      add_row (self, document, *gs_settings_find (gs_scenario_settings, "grazing-seen"));
  gtk_box_append (GTK_BOX (self->line), GTK_WIDGET (self->total));
  gtk_box_append (GTK_BOX (self->line), GTK_WIDGET (self->caught));
  gtk_box_append (GTK_BOX (self->line), GTK_WIDGET (self->allies));
  gtk_box_append (GTK_BOX (self->line), GTK_WIDGET (self->left_out));

  g_signal_connect_object (self->reach, "notify::owner", G_CALLBACK (pass_on_inputs), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->area, "notify::owner", G_CALLBACK (on_area_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (follow_map), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (answers, "changed", G_CALLBACK (follow_place), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (answers, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  pass_on_inputs (self);
  refresh (self);
  return GTK_WIDGET (self);
}

static void
gs_overlay_panel_finalize (GObject *object)
{
  GsOverlayPanel *self = GS_OVERLAY_PANEL (object);

  g_object_unref (self->answers);
  g_object_unref (self->reach);
  g_object_unref (self->area);
  gs_map_free (self->map);
  g_clear_error (&self->area_error);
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
