#include "config.h"

#include "ui/measure/measure-page.h"

#include "core/answer/overlay-table.h"
#include "ui/canvas/frame.h"
#include "ui/canvas/legend-box.h"
#include "ui/inputs/sidebar.h"
#include "ui/inputs/stops-group.h"
#include "ui/measure/cards.h"
#include "ui/measure/details.h"
#include "ui/measure/map-view.h"
#include "ui/measure/narrator.h"
#include "ui/measure/overlay-panel.h"
#include "ui/picture/picture-panel.h"
#include "ui/tools/area-panel.h"
#include "ui/tools/measure-tool.h"
#include "ui/tools/name-popover.h"
#include "ui/tools/paint-panel.h"
#include "ui/tools/pieces-panel.h"
#include "ui/tools/pieces-tool.h"
#include "ui/widgets/adaptive-bin.h"
#include "ui/widgets/card-row.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/toasts.h"

typedef enum
{
  TOOL_MEASURE,
  TOOL_PAINT,
  TOOL_EDGES,
  TOOL_PIECES,
  TOOL_AREA,
  TOOL_PICTURE,
  N_TOOLS,
} Tool;

/* The targets of win.tool. */
static const char *const tool_words[N_TOOLS] = { "measure", "paint", "edges",
                                                 "pieces",  "area",  "picture" };

struct _GsMeasurePage
{
  GsSplitView parent_instance;

  GtkBox *inputs;
  GsCardRow *card_row;
  GsAdaptiveBin *room;
  GtkBox *panes;
  GtkWidget *frame;
  AdwBin *holder;
  GtkWidget *picture_button;
  GtkWidget *overlay_box;
  GtkDropDown *overlays;
  GtkToggleButton *details_button;

  GsAnswers *answers;
  GsMeasureCards *cards;
  GsMapView *view;
  GsPlaceForm *place;
  GtkWidget *legend;
  GtkWidget *stops;
  GtkWidget *preset_row;

  /* These are made when they are first wanted, which keeps the start quick. */
  GtkWidget *details;
  GtkWidget *overlay_panel;
  GtkWidget *name_popover;
  GsTool *tools[N_TOOLS];
  GtkWidget *panels[N_TOOLS];

  Tool tool;
  GsOverlay overlay;     /* the document's, as last seen */
  GsOverlay before_area; /* which comes back when the Area tool is put down */
};

G_DEFINE_FINAL_TYPE (GsMeasurePage, gs_measure_page, GS_TYPE_SPLIT_VIEW)

enum
{
  PROP_TOOL = 1,
  PROP_OVERLAY,
  PROP_SHOW_LABELS,
  PROP_LABEL_CELLS,
  PROP_SHOW_DETAILS,
};

GsAnswers *
gs_measure_page_get_answers (GsMeasurePage *self)
{
  return self->answers;
}

GsCanvas *
gs_measure_page_get_canvas (GsMeasurePage *self)
{
  return GS_CANVAS (self->view);
}

GsPlaceForm *
gs_measure_page_get_place_form (GsMeasurePage *self)
{
  return self->place;
}

GsPlaceTable *
gs_measure_page_get_table (GsMeasurePage *self)
{
  return self->details != NULL ? gs_details_get_table (GS_DETAILS (self->details)) : NULL;
}

GsPresetRow *
gs_measure_page_get_preset_row (GsMeasurePage *self)
{
  return GS_PRESET_ROW (self->preset_row);
}

static GsDocument *
get_document (const GsMeasurePage *self)
{
  return gs_answers_get_document (self->answers);
}

static GtkWidget *
make_tool (GsMeasurePage *self, Tool tool)
{
  GsDocument *document = get_document (self);

  if (tool == TOOL_MEASURE)
    {
      self->tools[tool] = gs_measure_tool_new (self->answers);
      self->preset_row = gs_preset_row_new (document);
      return gs_sidebar_new (document, self->preset_row);
    }
  if (tool == TOOL_PIECES)
    {
      self->tools[tool] = gs_pieces_tool_new (self->place);
      return gs_pieces_panel_new (self->place);
    }
  if (tool == TOOL_AREA)
    {
      self->tools[tool] = gs_area_tool_new (self->answers);
      return gs_area_panel_new (GS_AREA_TOOL (self->tools[tool]));
    }
  if (tool == TOOL_PICTURE)
    {
      self->tools[tool] = gs_calibrate_tool_new (document);
      return gs_picture_panel_new (self->tools[tool]);
    }
  self->tools[tool] = gs_paint_tool_new (document, tool == TOOL_EDGES);
  return gs_paint_panel_new (GS_PAINT_TOOL (self->tools[tool]));
}

static void
on_name_wanted (GsMeasurePage *self, const GsToolInput *input)
{
  if (self->name_popover == NULL)
    {
      self->name_popover = gs_name_popover_new (self->place, GS_CANVAS (self->view));
      gtk_box_append (self->panes, self->name_popover);
    }
  gs_name_popover_present (GS_NAME_POPOVER (self->name_popover), input);
}

static gboolean
has_picture (GsMeasurePage *self)
{
  return gs_document_get_map (get_document (self))->picture.file != NULL;
}

static void
show_results (GsMeasurePage *self)
{
  gs_measure_cards_refresh (self->cards, self->tool == TOOL_AREA);
}

/* An area that comes on lands nowhere by itself, unless it is one that surrounds the start. */
static void
show_overlay (GsMeasurePage *self, GsOverlay overlay)
{
  GsOverlays overlays = *gs_document_get_overlays (get_document (self));
  GsArea *area = &overlays.area;

  if (overlay == GS_OVERLAY_AREA && overlays.shown != overlay && area->place == GS_AREA_ON_START
      && !area->own.has_aim && area->shape != GS_AREA_EMANATION)
    gs_area_lift (area);
  overlays.shown = overlay;
  gs_document_set_overlays (get_document (self), &overlays);
}

/* The sidebar has the positions, the overlay's panel, the tool's and the legend. */
static void
add_tool (GsMeasurePage *self, Tool tool)
{
  self->panels[tool] = make_tool (self, tool);
  gtk_box_insert_child_after (self->inputs, self->panels[tool],
                              gtk_widget_get_prev_sibling (self->legend));
  g_signal_connect_object (self->tools[tool], "name-wanted", G_CALLBACK (on_name_wanted), self,
                           G_CONNECT_SWAPPED);
}

/* With the Area tool, the cards say what it would. */
static void
place_overlay_panel (GsMeasurePage *self)
{
  const gboolean is_shown = self->tool != TOOL_PICTURE && self->tool != TOOL_AREA
                            && gs_overlay_table[self->overlay].find != NULL;

  if (is_shown && self->overlay_panel == NULL)
    {
      self->overlay_panel = gs_overlay_panel_new (self->answers);
      gtk_box_insert_child_after (self->inputs, self->overlay_panel, self->stops);
    }
  if (self->overlay_panel != NULL)
    gtk_widget_set_visible (self->overlay_panel, is_shown);
}

/* A folded sidebar covers the map, where an area or a piece begins with a click. */
static gboolean
opens_sidebar (GsMeasurePage *self, Tool tool)
{
  gboolean is_folded = FALSE;

  g_object_get (self, "folded", &is_folded, NULL);
  return tool != TOOL_MEASURE && !(is_folded && (tool == TOOL_AREA || tool == TOOL_PIECES));
}

static void
select_start_piece (GsMeasurePage *self)
{
  const GsPlace *piece =
      gs_scenario_find_start_piece (gs_document_get_scenario (get_document (self)));

  if (piece != NULL)
    gs_place_form_select (self->place, piece);
}

static void
set_tool (GsMeasurePage *self, const char *word)
{
  const Tool before = self->tool;
  Tool tool = 0;

  while (tool < N_TOOLS && g_strcmp0 (tool_words[tool], word) != 0)
    tool++;
  if (tool == N_TOOLS || (tool == TOOL_PICTURE && !has_picture (self)))
    return;
  if (self->tools[tool] == NULL)
    add_tool (self, tool);

  /* A GtkStack would ask each panel for its width by its height: see column.h. */
  if (before != tool)
    gtk_widget_set_visible (self->panels[before], FALSE);
  gtk_widget_set_visible (self->panels[tool], TRUE);
  self->tool = tool;
  gs_map_view_set_tool (self->view, self->tools[tool]);

  if (opens_sidebar (self, tool))
    g_object_set (self, "show-sidebar", TRUE, NULL);
  if (tool == TOOL_PIECES && before != tool)
    select_start_piece (self);
  if (tool == TOOL_AREA && before != tool)
    {
      self->before_area = self->overlay;
      show_overlay (self, GS_OVERLAY_AREA);
    }
  else if (before == TOOL_AREA && before != tool && self->overlay == GS_OVERLAY_AREA)
    show_overlay (self, self->before_area);

  /* Neither markers nor overlay are drawn while a picture is lined up, so none is offered. */
  gtk_widget_set_visible (self->stops, tool != TOOL_PICTURE);
  gtk_widget_set_visible (self->overlay_box, tool != TOOL_PICTURE);
  gtk_widget_set_visible (self->legend, tool == TOOL_MEASURE);
  place_overlay_panel (self);
  show_results (self);
}

/* An area that lies nowhere needs its tool. Without the sidebar, a toast says why nothing shows. */
static void
set_overlay (GsMeasurePage *self, int overlay)
{
  if (overlay < 0)
    return;
  show_overlay (self, overlay);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const char *problem = gs_answers_get_overlay_problem (self->answers);

  if (problem != NULL && !gtk_widget_get_mapped (GTK_WIDGET (self->inputs)))
    gs_show_toast (GTK_WIDGET (self), problem);
  if (overlay == GS_OVERLAY_AREA
      && gs_area_is_lifted (&gs_document_get_overlays (get_document (self))->area))
    g_object_set (self, "tool", tool_words[TOOL_AREA], NULL);
}

static void
follow_overlay (GsMeasurePage *self)
{
  const GsOverlay overlay = gs_document_get_overlays (get_document (self))->shown;

  if (overlay == self->overlay)
    return;
  self->overlay = overlay;
  place_overlay_panel (self);
  if (self->tool == TOOL_AREA && overlay != GS_OVERLAY_AREA)
    g_object_set (self, "tool", tool_words[TOOL_MEASURE], NULL);
  gtk_drop_down_set_selected (self->overlays, overlay);
  g_object_notify (G_OBJECT (self), "overlay");
}

/* A drop-down that is taken apart loses its selection, which is no choice. */
static void
on_overlay_chosen (GsMeasurePage *self, GParamSpec *spec, GtkDropDown *overlays)
{
  const guint overlay = gtk_drop_down_get_selected (overlays);

  if (overlay != self->overlay && overlay != GTK_INVALID_LIST_POSITION)
    set_overlay (self, (int) overlay);
}

/* Details takes its room from the sidebar first; and rather than leave a thumbnail of the map, it
 * takes the map's place. */
static void
place_details (GsMeasurePage *self)
{
  const gboolean is_shown = gtk_toggle_button_get_active (self->details_button);
  const gboolean is_alone = is_shown && gs_adaptive_bin_is_narrow (self->room);

  if (self->details == NULL)
    return;
  gs_split_view_set_extra_width (GS_SPLIT_VIEW (self), is_shown ? GS_DETAILS_EMS : 0);
  g_object_set (self->details, "visible", is_shown, "hexpand", is_alone, NULL);
  gtk_widget_set_visible (self->frame, !is_alone);
}

static void
on_details_toggled (GsMeasurePage *self)
{
  if (self->details == NULL)
    {
      self->details = gs_details_new (self->answers);
      gtk_box_append (self->panes, self->details);
    }
  place_details (self);
  g_object_notify (G_OBJECT (self), "show-details");
}

static void
on_card_activated (GsMeasurePage *self, GsCard *card)
{
  gtk_toggle_button_set_active (self->details_button, TRUE);
  for (GsResult result = 0; result < GS_N_RESULTS; result++)
    if (gs_measure_cards_get (self->cards, result) == card)
      gs_details_show_result (GS_DETAILS (self->details), result);
}

static void
on_document_changed (GsMeasurePage *self)
{
  follow_overlay (self);
  gs_legend_box_set_scenario (GS_LEGEND_BOX (self->legend),
                              gs_document_get_scenario (get_document (self)));
  gtk_widget_set_visible (self->picture_button, has_picture (self));
  if (self->tool == TOOL_PICTURE && !has_picture (self))
    g_object_set (self, "tool", tool_words[TOOL_MEASURE], NULL);
}

GsMeasurePage *
gs_measure_page_new (GsDocument *document)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (document), NULL);

  GsMeasurePage *self = g_object_new (GS_TYPE_MEASURE_PAGE, NULL);

  self->answers = gs_answers_new (document);
  self->cards = gs_measure_cards_new (self->card_row, self->answers);
  for (GsResult result = 0; result < GS_N_RESULTS; result++)
    g_signal_connect_swapped (gs_measure_cards_get (self->cards, result), "activate",
                              G_CALLBACK (on_card_activated), self);
  self->view = gs_map_view_new (self->answers);
  self->place = gs_place_form_new (document);
  self->legend = gs_legend_box_new ();
  self->stops = gs_stops_group_new (document);
  adw_bin_set_child (self->holder, GTK_WIDGET (self->view));
  gtk_box_append (self->inputs, self->stops);
  gtk_box_append (self->inputs, self->legend);

  g_signal_connect_object (self->view, "status-changed", G_CALLBACK (gs_canvas_frame_set_status),
                           self->frame, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->answers, "changed", G_CALLBACK (show_results), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  set_tool (self, tool_words[TOOL_MEASURE]);
  on_document_changed (self);
  gs_narrator_attach (GTK_WIDGET (self), self->answers);
  return self;
}

static void
gs_measure_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const GsMeasurePage *self = GS_MEASURE_PAGE (object);
  const GsViewOptions options = gs_answers_get_options (self->answers);

  if (id == PROP_TOOL)
    g_value_set_string (value, tool_words[self->tool]);
  else if (id == PROP_OVERLAY)
    g_value_set_string (value, gs_overlay_choices[self->overlay].word);
  else if (id == PROP_SHOW_LABELS)
    g_value_set_boolean (value, options.show_labels);
  else if (id == PROP_LABEL_CELLS)
    g_value_set_boolean (value, options.label_cells);
  else
    g_value_set_boolean (value, gtk_toggle_button_get_active (self->details_button));
}

static void
gs_measure_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GsMeasurePage *self = GS_MEASURE_PAGE (object);
  GsViewOptions options = gs_answers_get_options (self->answers);

  if (id == PROP_TOOL)
    set_tool (self, g_value_get_string (value));
  else if (id == PROP_OVERLAY)
    set_overlay (self, gs_choice_parse (gs_overlay_choices, g_value_get_string (value), NULL));
  else if (id == PROP_SHOW_DETAILS)
    gtk_toggle_button_set_active (self->details_button, g_value_get_boolean (value));
  else
    {
      gboolean *option = id == PROP_SHOW_LABELS ? &options.show_labels : &options.label_cells;

      *option = g_value_get_boolean (value);
      gs_answers_set_options (self->answers, &options);
    }
}

static void
gs_measure_page_finalize (GObject *object)
{
  GsMeasurePage *self = GS_MEASURE_PAGE (object);

  for (Tool tool = 0; tool < N_TOOLS; tool++)
    g_clear_object (&self->tools[tool]);
  gs_measure_cards_free (self->cards);
  g_object_unref (self->place);
  g_object_unref (self->answers);
  G_OBJECT_CLASS (gs_measure_page_parent_class)->finalize (object);
}

static void
gs_measure_page_class_init (GsMeasurePageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GParamSpec *specs[] = {
    [PROP_TOOL] = g_param_spec_string ("tool", NULL, NULL, "measure", flags),
    [PROP_OVERLAY] = g_param_spec_string ("overlay", NULL, NULL, "bands", flags),
    [PROP_SHOW_LABELS] = g_param_spec_boolean ("show-labels", NULL, NULL, TRUE, flags),
    [PROP_LABEL_CELLS] = g_param_spec_boolean ("label-cells", NULL, NULL, FALSE, flags),
    [PROP_SHOW_DETAILS] = g_param_spec_boolean ("show-details", NULL, NULL, FALSE, flags),
  };

  object_class->get_property = gs_measure_page_get_property;
  object_class->set_property = gs_measure_page_set_property;
  object_class->finalize = gs_measure_page_finalize;
  g_object_class_install_properties (object_class, G_N_ELEMENTS (specs), specs);

  g_type_ensure (GS_TYPE_ADAPTIVE_BIN);
  g_type_ensure (GS_TYPE_CANVAS_FRAME);
  g_type_ensure (GS_TYPE_CARD_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/measure/measure-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GsMeasurePage, inputs);
  gtk_widget_class_bind_template_child (widget_class, GsMeasurePage, card_row);
  gtk_widget_class_bind_template_child (widget_class, GsMeasurePage, room);
  gtk_widget_class_bind_template_child (widget_class, GsMeasurePage, panes);
  gtk_widget_class_bind_template_child (widget_class, GsMeasurePage, frame);
  gtk_widget_class_bind_template_child (widget_class, GsMeasurePage, holder);
  gtk_widget_class_bind_template_child (widget_class, GsMeasurePage, picture_button);
  gtk_widget_class_bind_template_child (widget_class, GsMeasurePage, overlay_box);
  gtk_widget_class_bind_template_child (widget_class, GsMeasurePage, overlays);
  gtk_widget_class_bind_template_child (widget_class, GsMeasurePage, details_button);
  gtk_widget_class_bind_template_callback (widget_class, on_details_toggled);
  gtk_widget_class_bind_template_callback (widget_class, place_details);
  gtk_widget_class_bind_template_callback (widget_class, on_overlay_chosen);
}

static void
gs_measure_page_init (GsMeasurePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gs_chooser_show_choices (GTK_WIDGET (self->overlays), gs_overlay_choices, self->overlay);
  gs_drop_down_use_own_name (self->overlays);
}
