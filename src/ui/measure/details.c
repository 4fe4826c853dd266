#include "config.h"

#include "ui/measure/details.h"

#include "core/answer/caveats.h"
#include "core/answer/working-text.h"
#include "core/base/words.h"
#include "paint/map/profile.h"
#include "ui/canvas/screen-theme.h"
#include "ui/measure/details-tables.h"
#include "ui/measure/places-tab.h"
#include "ui/widgets/column.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wrap-box.h"

#include <glib/gi18n.h>

#define MAX_TABLES 3

typedef struct
{
  const char *title;
  GsResult result; /* whose words head the tab */
  GsFillTable *tables[MAX_TABLES];
  guint topics; /* a bit for each GsTopic whose note it shows */
} Tab;

static const Tab tabs[] = {
  { N_ ("Route"),
    GS_RESULT_MOVEMENT,
    { gs_details_fill_sum, gs_details_fill_paces, gs_details_fill_itinerary },
    1 << GS_TOPIC_MOVEMENT },
  { N_ ("Bands"),
    GS_RESULT_BAND,
    { gs_details_fill_bands },
    1 << GS_TOPIC_RANGE | 1 << GS_TOPIC_AREA },
  { N_ ("Coordinates"), GS_RESULT_DISTANCE, { gs_details_fill_coordinates } },
  { N_ ("Sight"), GS_RESULT_SIGHT, { gs_details_fill_between }, 1 << GS_TOPIC_SIGHT },
};

typedef struct
{
  GtkLabel *headline;
  GtkLabel *notes;
  GsTable *tables[MAX_TABLES];
} Page;

struct _GsDetails
{
  AdwBin parent_instance;

  GtkWidget *switcher;
  GtkStack *tabs;

  GsAnswers *answers;
  GtkWidget *side_view; /* of the line of sight */
  Page pages[G_N_ELEMENTS (tabs)];
  GsPlacesTab *places; /* after those, and looks after itself */
};

G_DEFINE_FINAL_TYPE (GsDetails, gs_details, ADW_TYPE_BIN)

void
gs_details_show_result (GsDetails *self, GsResult result)
{
  g_return_if_fail (GS_IS_DETAILS (self));

  for (gsize i = 0; i < G_N_ELEMENTS (tabs); i++)
    if (tabs[i].result == (result == GS_RESULT_MAP_DISTANCE ? GS_RESULT_DISTANCE : result))
      gtk_stack_set_visible_child_name (self->tabs, tabs[i].title);
}

GsPlaceTable *
gs_details_get_table (GsDetails *self)
{
  g_return_val_if_fail (GS_IS_DETAILS (self), NULL);

  return gs_places_tab_get_table (self->places);
}

/* It expands only where it has taken the map's place. */
static void
uncover_map (GtkWidget *self)
{
  if (gtk_widget_get_hexpand (self))
    gtk_widget_activate_action (self, "win.show-details", NULL);
}

static void
append_line (GString *text, const char *line)
{
  if (line != NULL && *line != '\0')
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
}

static char *
list_notes (const Tab *tab, const GsResultText *text, const GsScenario *scenario,
            const GsAnswer *answer)
{
  g_autofree char *caveats = gs_result_describe_caveats (tab->result, answer);
  GString *notes = g_string_new (text->working);

  append_line (notes, text->remark);
  append_line (notes, caveats);
  for (GsTopic topic = 0; topic < GS_N_TOPICS; topic++)
    if (tab->topics & 1U << topic)
      append_line (notes, gs_scenario_get_note (scenario, topic));
  return g_string_free (notes, FALSE);
}

static void
refresh (GsDetails *self)
{
  const char *shown = gtk_stack_get_visible_child_name (self->tabs);
  gsize position = 0;

  while (position < G_N_ELEMENTS (tabs) && g_strcmp0 (tabs[position].title, shown) != 0)
    position++;
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || position == G_N_ELEMENTS (tabs))
    return;

  GsDocument *document = gs_answers_get_document (self->answers);
  const GsScenario *scenario = gs_answers_get_scenario_for (self->answers, tabs[position].result);
  const GsAnswer *answer = gs_answers_get_answer_for (self->answers, tabs[position].result);
  const gboolean is_current = gs_document_get_problem (document, NULL) == NULL;
  const Page *page = &self->pages[position];
  g_auto (GsResultText) text = gs_result_describe (tabs[position].result, scenario, answer);
  g_autofree char *notes = list_notes (&tabs[position], &text, scenario, answer);

  gtk_label_set_text (page->headline, is_current ? text.value : "—");
  gtk_label_set_text (page->notes, is_current ? notes : "");
  for (int i = 0; i < MAX_TABLES && tabs[position].tables[i] != NULL; i++)
    {
      gs_table_begin (page->tables[i]);
      if (is_current)
        tabs[position].tables[i](page->tables[i], scenario, answer);
      gs_table_end (page->tables[i]);
      gtk_widget_set_visible (GTK_WIDGET (page->tables[i]),
                              gtk_widget_get_first_child (GTK_WIDGET (page->tables[i])) != NULL);
    }

  /* It keeps its place while an answer is worked out, so that nothing jumps. */
  gtk_widget_set_visible (self->side_view,
                          is_current && gs_map_blocks_sight (scenario->map)
                              && !gs_cell_equal (gs_stops_get_start (scenario->stops),
                                                 gs_stops_get_target (scenario->stops)));
  gtk_widget_queue_draw (self->side_view);
}

static void
draw_side_view (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer answers)
{
  const GsAnswer *answer = gs_answers_get_answer_for (answers, GS_RESULT_SIGHT);

  if (answer != NULL && answer->sight != NULL)
    gs_profile_draw (cr, answer->scenario->map, answer->sight, (GsPoint){ width, height },
                     gs_get_screen_theme (), gs_widget_get_text_scale (GTK_WIDGET (area)));
}

static void
add_page (GsDetails *self, Page *page, const Tab *tab)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (GS_RESOURCE_PATH "/measure/details-page.ui");
  GtkWidget *scroller = GTK_WIDGET (gtk_builder_get_object (builder, "scroller"));

  page->headline = GTK_LABEL (gtk_builder_get_object (builder, "headline"));
  page->notes = GTK_LABEL (gtk_builder_get_object (builder, "notes"));
  for (int i = 0; i < MAX_TABLES && tab->tables[i] != NULL; i++)
    {
      page->tables[i] = g_object_new (GS_TYPE_TABLE, "visible", FALSE, NULL);
      gtk_box_append (GTK_BOX (gtk_builder_get_object (builder, "box")),
                      GTK_WIDGET (page->tables[i]));
    }
  if (tab->result == GS_RESULT_SIGHT)
    self->side_view = GTK_WIDGET (gtk_builder_get_object (builder, "side_view"));
  gs_keep_numbers_in_order (GTK_WIDGET (page->headline));
  gs_keep_numbers_in_order (GTK_WIDGET (page->notes));
  gs_set_accessible_name (scroller, _ (tab->title));
  gtk_stack_add_titled (self->tabs, scroller, tab->title, _ (tab->title));
}

GtkWidget *
gs_details_new (GsAnswers *answers)
{
  g_return_val_if_fail (GS_IS_ANSWERS (answers), NULL);

  GsDetails *self = g_object_new (GS_TYPE_DETAILS, NULL);

  self->answers = answers;
  for (gsize i = 0; i < G_N_ELEMENTS (tabs); i++)
    add_page (self, &self->pages[i], &tabs[i]);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->side_view), draw_side_view, answers,
                                  NULL);
  gs_widget_redraw_with_theme (self->side_view);
  self->places = gs_places_tab_new (gs_answers_get_document (answers));
  g_object_bind_property (
      self->places, "visible",
      gtk_stack_add_titled (self->tabs, GTK_WIDGET (self->places), NULL, _ ("Places")), "visible",
      G_BINDING_SYNC_CREATE);
  g_signal_connect_swapped (self->places, "route-shown", G_CALLBACK (uncover_map), self);
  g_signal_connect_object (answers, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void
gs_details_class_init (GsDetailsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/measure/details.ui");
  gtk_widget_class_bind_template_child (widget_class, GsDetails, switcher);
  gtk_widget_class_bind_template_child (widget_class, GsDetails, tabs);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}

static void
gs_details_init (GsDetails *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_remove_css_class (self->switcher, "linked");
  gs_box_wrap (self->switcher);
  gs_bin_set_width (ADW_BIN (self), GS_DETAILS_EMS, FALSE);
}
