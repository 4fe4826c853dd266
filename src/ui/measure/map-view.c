#include "config.h"

#include "ui/measure/map-view.h"

#include "paint/map/medium.h"
#include "ui/measure/framing.h"
#include "ui/measure/hand.h"
#include "ui/widgets/speech.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

struct _GsMapView
{
  GsCanvas parent_instance;

  GsAnswers *answers;
  GsPainter *painter;
  GsHand hand;
  gboolean grid_is_hidden; /* as last drawn */
  char *label;             /* the tool's, or NULL */
  GsCell labelled;

  /* As the view last saw them. */
  const GsTiling *tiling;
  GsBox bounds;
  GArray *stops;
};

G_DEFINE_FINAL_TYPE (GsMapView, gs_map_view, GS_TYPE_CANVAS)

static guint status_signal;

static const GsScenario *
scenario_of (GsMapView *self)
{
  return gs_document_get_scenario (gs_answers_get_document (self->answers));
}

static const GsMap *
map_of (GsMapView *self)
{
  return scenario_of (self)->map;
}

static void
refresh_label (GsMapView *self, const GsToolInput *input)
{
  const GsToolClass *tool_class = GS_TOOL_GET_CLASS (self->hand.tool);

  g_clear_pointer (&self->label, g_free);
  if (tool_class->get_label != NULL)
    self->label = tool_class->get_label (
        self->hand.tool, self->hand.pointing != GS_POINTING_NONE ? input : NULL, &self->labelled);
  if (self->hand.pointing == GS_POINTING_MOUSE)
    return;

  const GsScene scene = gs_answers_get_scene (self->answers);
  g_autofree char *cell = gs_scene_describe_cell (&scene, self->hand.cursor);
  g_autofree char *labelled =
      self->label != NULL ? g_strjoin (" · ", self->label, cell, NULL) : NULL;

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  labelled != NULL ? labelled : cell, -1);
}

/* GTK would hand the display a new cursor at every motion. */
static void
show_cursor (GtkWidget *widget, const char *name)
{
  GdkCursor *shown = gtk_widget_get_cursor (widget);

  if (g_strcmp0 (name, shown != NULL ? gdk_cursor_get_name (shown) : NULL) != 0)
    gtk_widget_set_cursor_from_name (widget, name);
}

static void
refresh_pointer (GsMapView *self)
{
  const GsToolInput input = gs_hand_get_input (&self->hand, 0);
  const GsScene scene = gs_answers_get_scene (self->answers);
  GsTool *tool = self->hand.pointing == GS_POINTING_MOUSE ? gs_hand_find_tool (&self->hand, &input)
                                                          : self->hand.tool;
  const gboolean turns = GS_IS_FACING_TOOL (tool);
  const gboolean is_held = self->hand.dragging != NULL && (turns || scene.ghost != NULL);
  const char *tip = NULL;
  g_autofree char *hint = GS_TOOL_GET_CLASS (tool)->get_hint (tool, &tip);
  g_autofree char *key_hint = self->hand.pointing == GS_POINTING_KEYS && scene.ghost == NULL
                                  ? g_strdup_printf (_ ("%s · Enter clicks"), hint)
                                  : NULL;
  g_autofree char *pointed = self->hand.pointing != GS_POINTING_NONE && !turns
                                     && gs_map_contains (map_of (self), input.cell)
                                 ? gs_scene_describe_cell (&scene, input.cell)
                                 : NULL;

  refresh_label (self, &input);
  show_cursor (GTK_WIDGET (self), is_held ? "grabbing" : turns ? "grab" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, status_signal, 0, key_hint != NULL ? key_hint : hint,
                 pointed != NULL ? pointed : tip);
}

static gboolean
is_for_picture (GsMapView *self)
{
  return self->hand.tool != NULL && GS_TOOL_GET_CLASS (self->hand.tool)->hides_grid != NULL;
}

static gboolean
tool_hides_grid (GsMapView *self)
{
  return is_for_picture (self) && GS_TOOL_GET_CLASS (self->hand.tool)->hides_grid (self->hand.tool);
}

static void
on_tool_changed (GsMapView *self)
{
  if (tool_hides_grid (self) != self->grid_is_hidden)
    gs_canvas_invalidate (GS_CANVAS (self));
  refresh_pointer (self);
}

void
gs_map_view_set_tool (GsMapView *self, GsTool *tool)
{
  gs_hand_stop_keys (&self->hand);
  gs_document_forget_move (gs_answers_get_document (self->answers));
  if (self->hand.tool != NULL)
    g_signal_handlers_disconnect_by_data (self->hand.tool, self);
  g_set_object (&self->hand.tool, tool);
  g_signal_connect_object (tool, "changed", G_CALLBACK (on_tool_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tool, "failed", G_CALLBACK (gs_show_toast), self, G_CONNECT_SWAPPED);
  gs_canvas_invalidate (GS_CANVAS (self));
  refresh_pointer (self);
}

/* Markers and overlays would hide the cells that calibration asks for. */
static GsScene
get_scene (GsMapView *self)
{
  return is_for_picture (self)
             ? (GsScene){ map_of (self), scenario_of (self), .shown = GS_SHOW_LABELS }
             : gs_answers_get_scene (self->answers);
}

static void
gs_map_view_draw (GsCanvas *canvas, cairo_t *cr)
{
  GsMapView *self = GS_MAP_VIEW (canvas);
  const GsViewport *viewport = gs_canvas_get_viewport (canvas);
  const GsScene scene = get_scene (self);

  gs_painter_set_medium (
      self->painter, (GsMedium){ .text_scale = gs_widget_get_text_scale (GTK_WIDGET (canvas)) });
  self->grid_is_hidden = tool_hides_grid (self);
  if (self->grid_is_hidden)
    gs_painter_draw_picture (self->painter, cr, scene.map, viewport, gs_get_screen_theme ());
  else
    gs_painter_draw (self->painter, cr, &scene, viewport, gs_get_screen_theme ());
}

static void
gs_map_view_draw_on_top (GsCanvas *canvas, cairo_t *cr)
{
  GsMapView *self = GS_MAP_VIEW (canvas);
  const GsToolClass *tool_class = GS_TOOL_GET_CLASS (self->hand.tool);
  const GsTheme *theme = gs_get_screen_theme ();
  const GsToolInput input = gs_hand_get_input (&self->hand, 0);
  const GsScene scene = get_scene (self);

  if (tool_class->draw != NULL)
    tool_class->draw (self->hand.tool, cr, input.viewport, theme);
  if (gs_hand_can_turn (&self->hand))
    GS_TOOL_GET_CLASS (self->hand.facing_tool)
        ->draw (GS_TOOL (self->hand.facing_tool), cr, input.viewport, theme);

  const gboolean is_pointed = self->hand.pointing != GS_POINTING_NONE
                              && !GS_IS_FACING_TOOL (gs_hand_find_tool (&self->hand, &input));

  if (is_pointed && (self->hand.dragging == NULL || scene.ghost == NULL))
    tool_class->draw_pointer (self->hand.tool, cr, &input, theme);
  if (self->label != NULL)
    gs_painter_draw_tag (self->painter, cr, &scene, input.viewport, theme, self->labelled,
                         self->label);
  else if (is_pointed && self->hand.dragging == NULL && !is_for_picture (self))
    gs_painter_draw_tag (self->painter, cr, &scene, input.viewport, theme, input.cell, NULL);
}

static void
gs_map_view_fit (GsCanvas *canvas, GsViewport *viewport)
{
  GsMapView *self = GS_MAP_VIEW (canvas);

  gs_frame_map (viewport, scenario_of (self), gs_widget_get_text_scale (GTK_WIDGET (self)),
                is_for_picture (self));
}

static gboolean
gs_map_view_shows_all (GsCanvas *canvas)
{
  return gs_frame_shows_map (gs_canvas_get_viewport (canvas), scenario_of (GS_MAP_VIEW (canvas)));
}

/* The numbers cover the cells there. */
static gboolean
is_on_rim (GsMapView *self, GsPoint point)
{
  const GsViewport *viewport = gs_canvas_get_viewport (GS_CANVAS (self));
  const GsMap *map = map_of (self);
  const GsPoint pixel = gs_viewport_point_to_pixel (viewport, point);
  const GsPoint rim =
      gs_rim_measure (map, gs_map_clip (map, gs_viewport_cover (viewport, gs_map_get_tiling (map))),
                      gs_widget_get_text_scale (GTK_WIDGET (self)));

  return (get_scene (self).shown & GS_SHOW_RIM) != 0 && (pixel.x < rim.x || pixel.y < rim.y);
}

static gboolean
gs_map_view_press (GsCanvas *canvas, GsPoint point, GdkModifierType modifiers)
{
  GsMapView *self = GS_MAP_VIEW (canvas);
  const GsToolInput input = gs_hand_get_input_at (&self->hand, point, modifiers);

  /* From here on the map must hold still under the hand, whatever is resized around it. */
  gs_canvas_hold_still (canvas);
  gs_hand_stop_keys (&self->hand);
  if (is_on_rim (self, point) || !gs_hand_press (&self->hand, &input))
    return FALSE;
  refresh_pointer (self);
  return TRUE;
}

static void
gs_map_view_drag (GsCanvas *canvas, GsPoint point)
{
  GsHand *hand = &GS_MAP_VIEW (canvas)->hand;

  gs_hand_act (hand, GS_TOOL_GET_CLASS (hand->dragging)->drag,
               gs_hand_get_input_at (hand, point, 0));
}

static void
gs_map_view_drag_through (GsCanvas *canvas, GsPoint point)
{
  if (!GS_TOOL_GET_CLASS (GS_MAP_VIEW (canvas)->hand.dragging)->carries)
    gs_map_view_drag (canvas, point);
}

static void
gs_map_view_release (GsCanvas *canvas)
{
  gs_hand_release (&GS_MAP_VIEW (canvas)->hand);
  refresh_pointer (GS_MAP_VIEW (canvas));
}

static void
gs_map_view_click (GsCanvas *canvas, GsPoint point, GdkModifierType modifiers)
{
  GsHand *hand = &GS_MAP_VIEW (canvas)->hand;

  if (!is_on_rim (GS_MAP_VIEW (canvas), point))
    gs_hand_act (hand, GS_TOOL_GET_CLASS (hand->tool)->click,
                 gs_hand_get_input_at (hand, point, modifiers));
}

static void
gs_map_view_secondary_click (GsCanvas *canvas, GsPoint point)
{
  GsHand *hand = &GS_MAP_VIEW (canvas)->hand;

  if (!gs_hand_stop_keys (hand) && !is_on_rim (GS_MAP_VIEW (canvas), point))
    gs_hand_act (hand, GS_TOOL_GET_CLASS (hand->tool)->erase,
                 gs_hand_get_input_at (hand, point, 0));
}

static void
gs_map_view_hover (GsCanvas *canvas, const GsPoint *point)
{
  GsMapView *self = GS_MAP_VIEW (canvas);

  if (point != NULL && !is_on_rim (self, *point))
    {
      self->hand.mouse = *point;
      self->hand.pointing = GS_POINTING_MOUSE;
    }
  else if (self->hand.pointing == GS_POINTING_MOUSE)
    self->hand.pointing = GS_POINTING_NONE;
  refresh_pointer (self);
}

gboolean
gs_map_view_find_pointer (GsMapView *self, GsToolInput *input)
{
  g_return_val_if_fail (GS_IS_MAP_VIEW (self) && input != NULL, FALSE);

  *input = gs_hand_get_input (&self->hand, 0);
  return self->hand.pointing != GS_POINTING_NONE;
}

void
gs_map_view_turn (GsMapView *self, int sides)
{
  g_return_if_fail (GS_IS_MAP_VIEW (self));

  g_autofree char *words =
      gs_hand_can_turn (&self->hand) ? gs_facing_tool_turn (self->hand.facing_tool, sides) : NULL;

  if (words != NULL)
    gs_announce (GTK_WIDGET (self), words);
}

static gboolean
on_key_pressed (GsMapView *self, guint key, guint code, GdkModifierType modifiers)
{
  if (!gs_hand_press_key (&self->hand, key, modifiers))
    return GDK_EVENT_PROPAGATE;
  refresh_pointer (self);
  return GDK_EVENT_STOP;
}

static void
on_focus_changed (GsMapView *self)
{
  if (gtk_widget_has_focus (GTK_WIDGET (self)))
    return;
  gs_hand_stop_keys (&self->hand);
  if (self->hand.pointing != GS_POINTING_KEYS)
    return;
  self->hand.pointing = GS_POINTING_NONE;
  refresh_pointer (self);
}

/* The stops of a move are at the pointer, and go back if it is not made. */
static void
on_document_changed (GsMapView *self)
{
  const GsScenario *scenario = scenario_of (self);
  const GsMap *map = scenario->map;
  GsViewport viewport = *gs_canvas_get_viewport (GS_CANVAS (self));

  if (gs_document_is_moving (gs_answers_get_document (self->answers)))
    return;
  if (self->tiling != gs_map_get_tiling (map) || !gs_box_equal (self->bounds, map->bounds))
    {
      self->tiling = gs_map_get_tiling (map);
      self->bounds = map->bounds;
      self->hand.cursor = gs_stops_get_start (scenario->stops);
      gs_canvas_fit (GS_CANVAS (self));
    }
  else if (!self->hand.is_acting
           && gs_frame_moved_stops (&viewport, scenario, self->stops, &self->hand.cursor))
    gs_canvas_set_viewport (GS_CANVAS (self), &viewport);
  g_clear_pointer (&self->stops, g_array_unref);
  self->stops = g_array_copy (scenario->stops);
  if (self->hand.tool != NULL)
    refresh_pointer (self);
}

static void
on_document_replaced (GsMapView *self)
{
  self->tiling = NULL;
}

static void
on_moved (GsMapView *self)
{
  GsViewOptions options = gs_answers_get_options (self->answers);

  options.cells_in_view = gs_viewport_cover (gs_canvas_get_viewport (GS_CANVAS (self)),
                                             gs_map_get_tiling (map_of (self)));
  gs_answers_set_options (self->answers, &options);
}

GsMapView *
gs_map_view_new (GsAnswers *answers)
{
  GsMapView *self = g_object_new (GS_TYPE_MAP_VIEW, NULL);
  GsDocument *document = gs_answers_get_document (answers);

  self->answers = g_object_ref (answers);
  self->hand.canvas = GS_CANVAS (self);
  self->hand.facing_tool = gs_facing_tool_new (answers);
  g_signal_connect_object (answers, "changed", G_CALLBACK (gs_canvas_invalidate), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "replaced", G_CALLBACK (on_document_replaced), self,
                           G_CONNECT_SWAPPED);
  on_document_changed (self);
  return self;
}

static void
gs_map_view_finalize (GObject *object)
{
  GsMapView *self = GS_MAP_VIEW (object);

  gs_hand_clear (&self->hand);
  g_object_unref (self->answers);
  g_free (self->label);
  gs_painter_free (self->painter);
  g_array_unref (self->stops);
  G_OBJECT_CLASS (gs_map_view_parent_class)->finalize (object);
}

static void
gs_map_view_class_init (GsMapViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GsCanvasClass *canvas_class = GS_CANVAS_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_map_view_finalize;
  canvas_class->draw = gs_map_view_draw;
  canvas_class->draw_on_top = gs_map_view_draw_on_top;
  canvas_class->fit = gs_map_view_fit;
  canvas_class->shows_all = gs_map_view_shows_all;
  canvas_class->press = gs_map_view_press;
  canvas_class->drag = gs_map_view_drag;
  canvas_class->drag_through = gs_map_view_drag_through;
  canvas_class->release = gs_map_view_release;
  canvas_class->click = gs_map_view_click;
  canvas_class->secondary_click = gs_map_view_secondary_click;
  canvas_class->hover = gs_map_view_hover;
  status_signal = g_signal_new ("status-changed", GS_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_t, 0, "win.turn-clockwise", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_t, GDK_SHIFT_MASK,
                                       "win.turn-anticlockwise", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_b, 0, "win.face-best-way", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/measure/map-view.ui");
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_moved);
}

static void
gs_map_view_init (GsMapView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gs_canvas_set_scale_limits (GS_CANVAS (self), GS_LEAST_MAP_SCALE, GS_MOST_MAP_SCALE);
  self->painter = gs_painter_new ();
  gs_painter_set_picture_ready_func (self->painter, (GsPictureReadyFunc) gs_canvas_invalidate,
                                     self);
}
