#include "config.h"

#include "ui/measure/overlay-panel.h"

#include "core/answer/caught-text.h"
#include "core/answer/overlay-table.h"
#include "core/answer/territory-text.h"
#include "core/base/amount-text.h"
#include "core/base/words.h"
#include "core/map/option.h"
#include "core/map/pieces.h"
#include "paint/map/territory.h"
#include "ui/canvas/swatch.h"
#include "ui/document/overlay-form.h"
#include "ui/forms/setting-row.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/tick-button.h"
#include "ui/widgets/wrap-box.h"

#include <glib/gi18n.h>

#define MAX_NAMES 40
#define MOST_RACES_IN_PANEL 4
#define MOST_NAME_CHARS 24

#define GS_TYPE_OVERLAY_PANEL (gs_overlay_panel_get_type ())
G_DECLARE_FINAL_TYPE (GsOverlayPanel, gs_overlay_panel, GS, OVERLAY_PANEL, AdwPreferencesGroup)

typedef struct
{
  GsOverlay overlay;
  const GsSetting *setting; /* NULL for a rule of the map, which always shows */
  GtkWidget *widget;
} Row;

/* What one rival gets of a territory. */
typedef struct
{
  GtkWidget *box;
  GtkLabel *label;
  guint style;
} Share;

struct _GsOverlayPanel
{
  AdwPreferencesGroup parent_instance;

  GtkBox *header;
  GtkListBox *list;
  GtkWidget *notes;
  GtkLabel *total;
  GtkLabel *problem;
  GtkLabel *caught;
  GtkLabel *allies;
  GtkLabel *unseen;

  GtkWidget *territory;
  GtkBox *rivals_line;
  GtkLabel *contested;
  GtkSpinner *spinner;
  GtkWidget *races_button;
  GtkLabel *races;
  GtkLabel *all_races;

  GsAnswers *answers;
  GsFormModel *form;
  GArray *rows; /* Row */
  GsTickButton *rivals;
  Share shares[GS_MAX_RIVALS];
};

G_DEFINE_FINAL_TYPE (GsOverlayPanel, gs_overlay_panel, ADW_TYPE_PREFERENCES_GROUP)

static char *
describe_total (const GsScene *scene, GsOverlay overlay)
{
  const GsLayer *cells = scene->cells[overlay];

  if (cells == NULL || !gs_overlay_table[overlay].is_exported)
    return g_strdup ("");
  return gs_cells_to_display (gs_map_get_tiling (scene->map), GS_WHOLE (gs_layer_count (cells)),
                              NULL);
}

static void
show_caught (GsOverlayPanel *self, const GsScene *scene)
{
  g_auto (GsCaughtText) text = { 0 };

  if (scene->cells[GS_OVERLAY_AREA] != NULL)
    text = gs_caught_describe (scene, MAX_NAMES);
  gs_label_show (self->caught, text.caught);
  gs_label_show (self->allies, text.allies);
  gs_label_show (self->unseen, text.unseen);
}

static void
on_ticked (GsOverlayPanel *self)
{
  GsDocument *document = gs_answers_get_document (self->answers);
  GsOverlays overlays = *gs_document_get_overlays (document);
  g_auto (GStrv) names = gs_tick_button_list_ticked (self->rivals);

  overlays.rivals = gs_ticks_make ((const char *const *) names);
  gs_document_set_overlays (document, &overlays);
}

/* The teams come first. */
static void
offer_rivals (GsOverlayPanel *self, const GsScenario *scenario)
{
  g_autoptr (GArray) teams = gs_teams_list (scenario->map);
  g_autoptr (GArray) places = gs_map_list_places (scenario->map);
  g_autofree const char **names = g_new0 (const char *, teams->len + places->len + 1);

  for (guint i = 0; i < teams->len; i++)
    names[i] = g_array_index (teams, GsTeam, i).name;
  for (guint i = 0; i < places->len; i++)
    names[teams->len + i] = g_array_index (places, GsPlace, i).name;
  gs_tick_button_show (self->rivals, names, scenario->overlays.rivals.names);
  gtk_widget_set_visible (GTK_WIDGET (self->rivals), places->len >= 2);
}

static void
show_share (GsOverlayPanel *self, guint position, const GsRival *rival, guint style)
{
  Share *share = &self->shares[position];
  g_autofree char *text = gs_rival_share_to_display (rival);

  if (share->box != NULL && share->style != style)
    gtk_box_remove (self->rivals_line, g_steal_pointer (&share->box));
  if (share->box == NULL)
    {
      *share = (Share){ gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6),
                        g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                      "max-width-chars", MOST_NAME_CHARS, "css-classes",
                                      (const char *[]){ "heading", "numeric", NULL }, NULL),
                        style };
      gtk_widget_add_css_class (share->box, "share");
      gtk_box_append (GTK_BOX (share->box), gs_team_swatch_new (style));
      gtk_box_append (GTK_BOX (share->box), GTK_WIDGET (share->label));
      gtk_box_insert_child_after (self->rivals_line, share->box,
                                  position > 0 ? share[-1].box : NULL);
    }
  gtk_label_set_text (share->label, text);
}

static void
show_races (GtkLabel *label, const GsScene *scene, guint most)
{
  const GsTerritory *territory = scene->territory;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; territory != NULL && i < MIN (territory->races->len, most); i++)
    {
      g_autofree char *race = gs_race_to_display (
          territory, &g_array_index (territory->races, GsRace, i), scene->scenario);

      g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", race);
    }
  if (territory != NULL && territory->races->len > most)
    g_string_append (text, "\n…");
  gtk_label_set_text (label, text->str);
}

static void
list_all_races (GsOverlayPanel *self)
{
  const GsScene scene = gs_answers_get_scene (self->answers);

  show_races (self->all_races, &scene, G_MAXUINT);
}

static char *
describe_contested (const GsTerritory *territory)
{
  g_autofree char *count = gs_count_to_display (territory->n_contested);

  return g_strdup_printf (ngettext ("%s contested", "%s contested",
                                    gs_amount_to_plural (GS_WHOLE (territory->n_contested))),
                          count);
}

/* Who shares the map, what each gets, and who is first at each place. */
static void
show_territory (GsOverlayPanel *self, const GsScene *scene)
{
  const GsTerritory *territory = scene->territory;
  g_autoptr (GArray) styles =
      territory != NULL ? gs_territory_list_styles (territory, scene->map) : NULL;
  g_autofree char *contested = territory != NULL ? describe_contested (territory) : g_strdup ("");

  offer_rivals (self, gs_document_get_scenario (gs_answers_get_document (self->answers)));
  for (guint i = 0; i < GS_MAX_RIVALS; i++)
    if (styles != NULL && i < styles->len)
      show_share (self, i, &g_array_index (territory->rivals, GsRival, i),
                  g_array_index (styles, GsTeam, i).style);
    else if (self->shares[i].box != NULL)
      gtk_box_remove (self->rivals_line, g_steal_pointer (&self->shares[i].box));
  gtk_label_set_text (self->contested, contested);
  show_races (self->races, scene, MOST_RACES_IN_PANEL);
  gtk_widget_set_visible (self->races_button, territory != NULL && territory->races->len > 0);
}

static void
show_rows (GsOverlayPanel *self, const GsScenario *scenario)
{
  gboolean has_rows = FALSE;

  for (guint i = 0; i < self->rows->len; i++)
    {
      const Row *row = &g_array_index (self->rows, Row, i);
      const gboolean applies =
          row->overlay == scenario->overlays.shown
          && (row->setting == NULL || gs_setting_applies (row->setting, scenario));

      gtk_widget_set_visible (row->widget, applies);
      has_rows |= applies;
    }
  gtk_widget_set_visible (GTK_WIDGET (self->list), has_rows);
}

static void
refresh (GsOverlayPanel *self)
{
  const GsScene scene = gs_answers_get_scene (self->answers);
  const GsOverlay shown = scene.scenario->overlays.shown;
  const gboolean is_pending = gs_answers_is_overlay_pending (self->answers);
  const gboolean is_lifted =
      shown == GS_OVERLAY_AREA && gs_area_is_lifted (&scene.scenario->overlays.area);
  g_autofree char *total = describe_total (&scene, shown);

  adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (self),
                                   _ (gs_overlay_choices[shown].title));
  show_rows (self, scene.scenario);
  gtk_label_set_text (self->total, is_lifted ? _ ("Not placed") : total);
  gs_label_show (self->problem, gs_answers_get_overlay_problem (self->answers));
  gtk_widget_set_visible (self->territory, shown == GS_OVERLAY_TERRITORY);
  if (shown == GS_OVERLAY_TERRITORY)
    show_territory (self, &scene);
  else
    gtk_widget_set_visible (GTK_WIDGET (self->rivals), FALSE);

  /* The last names and figures stay, dimmed, so that what is below does not jump. */
  if (!is_pending || shown != GS_OVERLAY_AREA)
    show_caught (self, &scene);
  gs_set_style (self->notes, "pending", is_pending);
  gtk_spinner_set_spinning (self->spinner, is_pending && shown == GS_OVERLAY_TERRITORY);
}

static void
add_row (GsOverlayPanel *self, GsOverlay overlay, gpointer model, const GsSetting *setting)
{
  GsSetting always = *setting;

  always.applies = NULL;

  const Row row = { overlay, model == self->form ? setting : NULL,
                    gs_setting_row_new (model, &always) };

  gtk_list_box_append (self->list, row.widget);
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

      /* An area's rows are with its tool. */
      if (overlay == GS_OVERLAY_AREA)
        continue;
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
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_overlay_panel_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/measure/overlay-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, GsOverlayPanel, list);
  gtk_widget_class_bind_template_child (widget_class, GsOverlayPanel, notes);
  gtk_widget_class_bind_template_child (widget_class, GsOverlayPanel, problem);
  gtk_widget_class_bind_template_child (widget_class, GsOverlayPanel, total);
  gtk_widget_class_bind_template_child (widget_class, GsOverlayPanel, caught);
  gtk_widget_class_bind_template_child (widget_class, GsOverlayPanel, allies);
  gtk_widget_class_bind_template_child (widget_class, GsOverlayPanel, unseen);
  gtk_widget_class_bind_template_child (widget_class, GsOverlayPanel, header);
  gtk_widget_class_bind_template_child (widget_class, GsOverlayPanel, territory);
  gtk_widget_class_bind_template_child (widget_class, GsOverlayPanel, rivals_line);
  gtk_widget_class_bind_template_child (widget_class, GsOverlayPanel, contested);
  gtk_widget_class_bind_template_child (widget_class, GsOverlayPanel, spinner);
  gtk_widget_class_bind_template_child (widget_class, GsOverlayPanel, races_button);
  gtk_widget_class_bind_template_child (widget_class, GsOverlayPanel, races);
  gtk_widget_class_bind_template_child (widget_class, GsOverlayPanel, all_races);
  gtk_widget_class_bind_template_callback (widget_class, list_all_races);
}

static void
gs_overlay_panel_init (GsOverlayPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  self->rivals = gs_tick_button_new (
      _ ("Between"),
      _ ("Tick 2 to 16. With none, the teams share the map, or else the start and the target."),
      GS_MAX_RIVALS);
  gs_set_accessible_name (gtk_widget_get_first_child (self->races_button),
                          _ ("Who Is First at Each Place"));
  gs_box_wrap (GTK_WIDGET (self->rivals_line));
  gtk_box_append (self->header, GTK_WIDGET (self->rivals));
  g_signal_connect_object (self->rivals, "changed", G_CALLBACK (on_ticked), self,
                           G_CONNECT_SWAPPED);
}
