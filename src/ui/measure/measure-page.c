#include "config.h"

#include "ui/measure/measure-page.h"

#include "core/option.h"
#include "ui/inputs/sidebar.h"
#include "ui/measure/cards.h"
#include "ui/measure/details.h"
#include "ui/measure/map-view.h"
#include "ui/measure/measure-tool.h"
#include "ui/measure/overlay-panel.h"
#include "ui/measure/paint-panel.h"
#include "ui/picture/picture-panel.h"

typedef enum
{
  TOOL_MEASURE,
  TOOL_PAINT,
  TOOL_EDGES,
  TOOL_PICTURE,
  N_TOOLS,
} Tool;

static const GsChoice tool_words[] = {
  { "measure" }, { "paint" }, { "edges" }, { "picture" }, { NULL }
};
static const GsChoice overlay_words[] = { { "none" },  { "bands" }, { "reach" },
                                          { "sight" }, { "area" },  { NULL } };

struct _GsMeasurePage
{
  GsSplitView parent_instance;

  GtkBox *inputs;
  AdwBin *cards;
  AdwBin *frame;
  AdwBin *details;
  GtkWidget *toolbar;
  GtkWidget *overlay_bar;
  GtkWidget *picture_button;
  GtkExpander *expander;
  GtkLabel *status;
  GtkLabel *hint;

  GsAnswers *answers;
  GsMapView *view;
  GtkWidget *preset_row;
  GtkWidget *overlay_panel;
  GsTool *tools[N_TOOLS];
  GtkWidget *panels[N_TOOLS];
  Tool tool;
};

G_DEFINE_FINAL_TYPE (GsMeasurePage, gs_measure_page, GS_TYPE_SPLIT_VIEW)

enum
{
  PROP_TOOL = 1,
  PROP_OVERLAY,
  PROP_SHOW_LABELS,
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

GsPresetRow *
gs_measure_page_get_preset_row (GsMeasurePage *self)
{
  return GS_PRESET_ROW (self->preset_row);
}

/* A tool and its panel are made when they are first wanted, which keeps the start quick. */
static GtkWidget *
make_tool (GsMeasurePage *self, Tool tool)
{
  GsDocument *document = gs_answers_get_document (self->answers);

  if (tool == TOOL_MEASURE)
    {
      self->tools[tool] = gs_measure_tool_new (document);
      self->preset_row = gs_preset_row_new (document);
      return gs_sidebar_new (document, self->preset_row);
    }
  if (tool == TOOL_PICTURE)
    {
      self->tools[tool] = gs_calibrate_tool_new (document);
      return gs_picture_panel_new (self->tools[tool]);
    }
  self->tools[tool] = gs_paint_tool_new (document, tool == TOOL_EDGES);
  return gs_paint_panel_new (GS_PAINT_TOOL (self->tools[tool]));
}

static gboolean
has_picture (GsMeasurePage *self)
{
  return gs_document_get_map (gs_answers_get_document (self->answers))->picture.file != NULL;
}

static void
set_tool (GsMeasurePage *self, int tool)
{
  if (tool < 0 || (tool == TOOL_PICTURE && !has_picture (self)))
    return;
  if (self->tools[tool] == NULL)
    {
      self->panels[tool] = make_tool (self, tool);
      gtk_box_append (self->inputs, self->panels[tool]);
    }

  /* A GtkStack would ask each panel for its width by its height: see scroller.c. */
  if (self->tool != (Tool) tool)
    gtk_widget_set_visible (self->panels[self->tool], FALSE);
  gtk_widget_set_visible (self->panels[tool], TRUE);
  self->tool = tool;
  gs_map_view_set_tool (self->view, self->tools[tool], tool == TOOL_PICTURE);

  /* No overlay is drawn while a picture is lined up, so none is offered. */
  gtk_widget_set_visible (self->overlay_bar, tool != TOOL_PICTURE);
  if (tool == TOOL_PICTURE && gs_answers_get_options (self->answers).overlay > GS_OVERLAY_BANDS)
    g_object_set (self, "overlay", overlay_words[GS_OVERLAY_BANDS].word, NULL);
}

static void
set_overlay (GsMeasurePage *self, int overlay)
{
  GsViewOptions options = gs_answers_get_options (self->answers);

  if (overlay < 0)
    return;
  options.overlay = overlay;
  gs_answers_set_options (self->answers, &options);
  if (self->overlay_panel == NULL && overlay > GS_OVERLAY_BANDS)
    {
      self->overlay_panel = gs_overlay_panel_new (self->answers);
      gtk_box_prepend (self->inputs, self->overlay_panel);
    }
}

static void
on_expanded (GsMeasurePage *self)
{
  const gboolean is_shown = gtk_expander_get_expanded (self->expander);

  if (is_shown && adw_bin_get_child (self->details) == NULL)
    adw_bin_set_child (self->details, gs_details_new (self->answers));
  gtk_widget_set_visible (GTK_WIDGET (self->details), is_shown);
  g_object_notify (G_OBJECT (self), "show-details");
}

static void
on_status_changed (GsMeasurePage *self)
{
  g_autofree char *status = gs_map_view_get_status (self->view);
  g_autofree char *hint = gs_map_view_get_hint (self->view);

  gtk_label_set_text (self->status, status);
  gtk_label_set_text (self->hint, hint);
}

static void
on_document_changed (GsMeasurePage *self)
{
  gtk_widget_set_visible (self->picture_button, has_picture (self));
  if (self->tool == TOOL_PICTURE && !has_picture (self))
    g_object_set (self, "tool", tool_words[TOOL_MEASURE].word, NULL);
}

GsMeasurePage *
gs_measure_page_new (GsDocument *document)
{
  GsMeasurePage *self = g_object_new (GS_TYPE_MEASURE_PAGE, NULL);

  self->answers = gs_answers_new (document);
  self->view = gs_map_view_new (self->answers);

  GtkOverlay *frame = gs_canvas_new_frame (GS_CANVAS (self->view));

  gtk_overlay_add_overlay (frame, self->toolbar);
  gtk_overlay_add_overlay (frame, self->overlay_bar);
  adw_bin_set_child (self->frame, GTK_WIDGET (frame));
  adw_bin_set_child (self->cards, gs_cards_new (self->answers));
  g_signal_connect_object (self->view, "status-changed", G_CALLBACK (on_status_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  set_tool (self, TOOL_MEASURE);
  on_document_changed (self);
  return self;
}

static void
gs_measure_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const GsMeasurePage *self = GS_MEASURE_PAGE (object);
  const GsViewOptions options = gs_answers_get_options (self->answers);

  if (id == PROP_TOOL)
    g_value_set_string (value, tool_words[self->tool].word);
  else if (id == PROP_OVERLAY)
    g_value_set_string (value, overlay_words[options.overlay].word);
  else if (id == PROP_SHOW_LABELS)
    g_value_set_boolean (value, options.show_labels);
  else
    g_value_set_boolean (value, gtk_expander_get_expanded (self->expander));
}

static void
gs_measure_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GsMeasurePage *self = GS_MEASURE_PAGE (object);
  GsViewOptions options = gs_answers_get_options (self->answers);

  if (id == PROP_TOOL)
    set_tool (self, gs_choice_parse (tool_words, g_value_get_string (value), NULL));
  else if (id == PROP_OVERLAY)
    set_overlay (self, gs_choice_parse (overlay_words, g_value_get_string (value), NULL));
  else if (id == PROP_SHOW_LABELS)
    {
      options.show_labels = g_value_get_boolean (value);
      gs_answers_set_options (self->answers, &options);
    }
  else
    gtk_expander_set_expanded (self->expander, g_value_get_boolean (value));
}

static void
gs_measure_page_finalize (GObject *object)
{
  GsMeasurePage *self = GS_MEASURE_PAGE (object);

  for (Tool tool = 0; tool < N_TOOLS; tool++)
    g_clear_object (&self->tools[tool]);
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
    [PROP_SHOW_DETAILS] = g_param_spec_boolean ("show-details", NULL, NULL, FALSE, flags),
  };

  object_class->get_property = gs_measure_page_get_property;
  object_class->set_property = gs_measure_page_set_property;
  object_class->finalize = gs_measure_page_finalize;
  g_object_class_install_properties (object_class, G_N_ELEMENTS (specs), specs);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/measure/measure-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GsMeasurePage, inputs);
  gtk_widget_class_bind_template_child (widget_class, GsMeasurePage, cards);
  gtk_widget_class_bind_template_child (widget_class, GsMeasurePage, frame);
  gtk_widget_class_bind_template_child (widget_class, GsMeasurePage, details);
  gtk_widget_class_bind_template_child (widget_class, GsMeasurePage, toolbar);
  gtk_widget_class_bind_template_child (widget_class, GsMeasurePage, overlay_bar);
  gtk_widget_class_bind_template_child (widget_class, GsMeasurePage, picture_button);
  gtk_widget_class_bind_template_child (widget_class, GsMeasurePage, expander);
  gtk_widget_class_bind_template_child (widget_class, GsMeasurePage, status);
  gtk_widget_class_bind_template_child (widget_class, GsMeasurePage, hint);
  gtk_widget_class_bind_template_callback (widget_class, on_expanded);
}

static void
gs_measure_page_init (GsMeasurePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
