#include "config.h"

#include "ui/measure/map-view.h"

#include "core/answer/result-text.h"
#include "ui/canvas/gestures.h"
#include "ui/measure/map-framing.h"
#include "ui/measure/map-keys.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

typedef enum
{
  POINTING_NONE,
  POINTING_MOUSE,
  POINTING_KEYS,
} Pointing;

struct _GsMapView
{
  GsCanvas parent_instance;

  GsAnswers *answers;
  GsPainter *painter;
  GsTool *tool;
  GSignalGroup *tool_signals;
  gboolean is_for_picture;
  gboolean grid_is_hidden; /* as last drawn */
  gboolean tool_is_acting; /* so that what it moves is under the pointer already */
  GsTool *dragging;

  Pointing pointing;
  GsPoint mouse;
  GsCell cursor;
  int cursor_side;

  /* As the view last saw them. */
  const GsTiling *tiling;
  GsBox bounds;
  GArray *stops;
};

G_DEFINE_FINAL_TYPE (GsMapView, gs_map_view, GS_TYPE_CANVAS)

static guint status_signal;

static const GsMap *
map_of (GsMapView *self)
{
  return gs_document_get_map (gs_answers_get_document (self->answers));
}

static const GsScenario *
scenario_of (GsMapView *self)
{
  return gs_document_get_scenario (gs_answers_get_document (self->answers));
}

static GsToolInput
input_at (GsMapView *self, GsPoint point, GdkModifierType modifiers)
{
  return gs_tool_input_at (map_of (self), gs_canvas_get_viewport (GS_CANVAS (self)), point,
                           (modifiers & GDK_SHIFT_MASK) != 0);
}

static GsToolInput
pointed_input (GsMapView *self, GdkModifierType modifiers)
{
  const GsTiling *tiling = gs_map_get_tiling (map_of (self));

  if (self->pointing != POINTING_KEYS)
    return input_at (self, self->mouse, modifiers);

  GsToolInput input = input_at (self, gs_tiling_centre_point (tiling, self->cursor), modifiers);

  input.side = self->cursor_side % tiling->n_sides;
  input.is_keyboard = TRUE;
  return input;
}

char *
gs_map_view_get_hint (GsMapView *self)
{
  g_autofree char *hint = GS_TOOL_GET_CLASS (self->tool)->get_hint (self->tool);

  if (self->pointing == POINTING_KEYS)
    return g_strdup_printf (_ ("%s · Enter clicks"), hint);
  return g_steal_pointer (&hint);
}

char *
gs_map_view_get_status (GsMapView *self)
{
  const GsToolClass *tool_class = GS_TOOL_GET_CLASS (self->tool);
  const GsCell cell = pointed_input (self, 0).cell;

  if (self->pointing == POINTING_NONE || !gs_map_contains (map_of (self), cell))
    return g_strdup (tool_class->get_tip != NULL ? tool_class->get_tip (self->tool)
                                                 : _ ("Drag to pan; the wheel zooms"));
  return gs_cell_describe (scenario_of (self), cell);
}

static void
refresh_pointer (GsMapView *self)
{
  if (self->pointing != POINTING_MOUSE)
    {
      g_autofree char *cursor = gs_cell_describe (scenario_of (self), self->cursor);

      gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      cursor, -1);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, status_signal, 0);
}

void
gs_map_view_set_tool (GsMapView *self, GsTool *tool, gboolean is_for_picture)
{
  g_set_object (&self->tool, tool);
  g_signal_group_set_target (self->tool_signals, tool);
  self->is_for_picture = is_for_picture;
  gs_canvas_invalidate (GS_CANVAS (self));
  refresh_pointer (self);
}

static gboolean
tool_hides_grid (GsMapView *self)
{
  const GsToolClass *klass = self->tool != NULL ? GS_TOOL_GET_CLASS (self->tool) : NULL;

  return klass != NULL && klass->hides_grid != NULL && klass->hides_grid (self->tool);
}

static void
on_tool_changed (GsMapView *self)
{
  if (tool_hides_grid (self) != self->grid_is_hidden)
    gs_canvas_invalidate (GS_CANVAS (self));
  refresh_pointer (self);
}

/* Markers and overlays would hide the cells that calibration asks for. */
static GsScene
get_scene (GsMapView *self)
{
  return self->is_for_picture ? (GsScene){ map_of (self), scenario_of (self), .show_labels = TRUE }
                              : gs_answers_get_scene (self->answers);
}

static void
gs_map_view_draw (GsCanvas *canvas, cairo_t *cr)
{
  GsMapView *self = GS_MAP_VIEW (canvas);
  const GsScene scene = get_scene (self);

  gs_painter_set_medium (
      self->painter, (GsMedium){ .text_scale = gs_widget_get_text_scale (GTK_WIDGET (canvas)) });
  self->grid_is_hidden = tool_hides_grid (self);
  if (self->grid_is_hidden)
    gs_painter_draw_picture (self->painter, cr, scene.map, gs_canvas_get_viewport (canvas),
                             gs_get_screen_theme ());
  else
    gs_painter_draw (self->painter, cr, &scene, gs_canvas_get_viewport (canvas),
                     gs_get_screen_theme ());
}

static void
gs_map_view_draw_on_top (GsCanvas *canvas, cairo_t *cr)
{
  GsMapView *self = GS_MAP_VIEW (canvas);
  const GsToolClass *tool_class = GS_TOOL_GET_CLASS (self->tool);
  const GsToolInput input = pointed_input (self, 0);
  const GsScene scene = get_scene (self);

  if (tool_class->draw != NULL)
    tool_class->draw (self->tool, cr, input.viewport, gs_get_screen_theme ());
  if (self->pointing != POINTING_NONE && tool_class->draw_pointer != NULL)
    tool_class->draw_pointer (self->tool, cr, &input, gs_get_screen_theme ());
  if (self->pointing != POINTING_NONE && self->dragging == NULL && !self->is_for_picture)
    gs_painter_draw_tag (self->painter, cr, &scene, input.viewport, gs_get_screen_theme (),
                         input.cell);
}

static void
gs_map_view_fit (GsCanvas *canvas, GsViewport *viewport)
{
  GsMapView *self = GS_MAP_VIEW (canvas);

  gs_frame_map (viewport, scenario_of (self), self->is_for_picture,
                gs_widget_get_text_scale (GTK_WIDGET (canvas)));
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

  return get_scene (self).show_rim && (pixel.x < rim.x || pixel.y < rim.y);
}

static void
act (GsMapView *self, GsTool *tool, void (*action) (GsTool *, const GsToolInput *),
     GsToolInput input)
{
  self->tool_is_acting = TRUE;
  if (action != NULL)
    action (tool, &input);
  self->tool_is_acting = FALSE;
}

static gboolean
gs_map_view_press (GsCanvas *canvas, GsPoint point, GdkModifierType modifiers)
{
  GsMapView *self = GS_MAP_VIEW (canvas);
  const GsToolClass *tool_class = GS_TOOL_GET_CLASS (self->tool);
  const GsToolInput input = input_at (self, point, modifiers);

  /* From here on the map must hold still under the hand, whatever is resized around it. */
  gs_canvas_hold_still (canvas);
  if (is_on_rim (self, point) || tool_class->press == NULL
      || !tool_class->press (self->tool, &input))
    return FALSE;
  g_set_object (&self->dragging, self->tool);
  return TRUE;
}

static void
gs_map_view_drag (GsCanvas *canvas, GsPoint point)
{
  GsMapView *self = GS_MAP_VIEW (canvas);

  act (self, self->dragging, GS_TOOL_GET_CLASS (self->dragging)->drag, input_at (self, point, 0));
}

static void
gs_map_view_release (GsCanvas *canvas)
{
  GsMapView *self = GS_MAP_VIEW (canvas);
  g_autoptr (GsTool) tool = g_steal_pointer (&self->dragging);

  self->tool_is_acting = TRUE;
  if (tool != NULL && GS_TOOL_GET_CLASS (tool)->release != NULL)
    GS_TOOL_GET_CLASS (tool)->release (tool);
  self->tool_is_acting = FALSE;
}

static void
gs_map_view_click (GsCanvas *canvas, GsPoint point, GdkModifierType modifiers)
{
  GsMapView *self = GS_MAP_VIEW (canvas);

  if (!is_on_rim (self, point))
    act (self, self->tool, GS_TOOL_GET_CLASS (self->tool)->click,
         input_at (self, point, modifiers));
}

static void
gs_map_view_secondary_click (GsCanvas *canvas, GsPoint point)
{
  GsMapView *self = GS_MAP_VIEW (canvas);

  if (!is_on_rim (self, point))
    act (self, self->tool, GS_TOOL_GET_CLASS (self->tool)->erase, input_at (self, point, 0));
}

static void
gs_map_view_hover (GsCanvas *canvas, const GsPoint *point)
{
  GsMapView *self = GS_MAP_VIEW (canvas);

  if (point != NULL && !is_on_rim (self, *point))
    {
      self->mouse = *point;
      self->pointing = POINTING_MOUSE;
    }
  else if (self->pointing == POINTING_MOUSE)
    self->pointing = POINTING_NONE;
  refresh_pointer (self);
}

/* Rows and columns, unlike neighbours, reach every cell of every grid with four keys. */
static void
move_cursor (GsMapView *self, int columns, int rows)
{
  GsViewport viewport = *gs_canvas_get_viewport (GS_CANVAS (self));
  const GsCell next = { self->cursor.column + columns, self->cursor.row + rows };

  if (gs_map_contains (map_of (self), next))
    self->cursor = next;
  if (gs_frame_cursor (&viewport, map_of (self), self->cursor))
    gs_canvas_set_viewport (GS_CANVAS (self), &viewport);
}

static gboolean
on_key_pressed (GsMapView *self, guint key, guint code, GdkModifierType modifiers)
{
  GsMapKey meaning;

  if (!gs_map_key_decode (&meaning, self->tool, key, modifiers))
    return GDK_EVENT_PROPAGATE;

  if (meaning.goes_home)
    self->cursor = gs_stops_get_start (scenario_of (self)->stops);
  self->pointing = POINTING_KEYS;
  self->cursor_side += meaning.turns;
  move_cursor (self, meaning.columns, meaning.rows);
  act (self, self->tool, meaning.act, pointed_input (self, modifiers));
  refresh_pointer (self);
  return GDK_EVENT_STOP;
}

static void
on_focus_changed (GsMapView *self)
{
  if (gtk_widget_has_focus (GTK_WIDGET (self)) || self->pointing != POINTING_KEYS)
    return;
  self->pointing = POINTING_NONE;
  refresh_pointer (self);
}

static void
follow_stops (GsMapView *self, const GsScenario *scenario)
{
  GsViewport viewport = *gs_canvas_get_viewport (GS_CANVAS (self));

  for (guint i = 0; i < scenario->stops->len; i++)
    {
      const GsCell stop = g_array_index (scenario->stops, GsCell, i);
      const gboolean is_target = i + 1 == scenario->stops->len;

      /* With more or fewer waypoints, only the two ends can be told to have moved. */
      if ((scenario->stops->len != self->stops->len && i > 0 && !is_target)
          || gs_cell_equal (
              stop, g_array_index (self->stops, GsCell, is_target ? self->stops->len - 1 : i)))
        continue;
      self->cursor = stop;
      if (!self->tool_is_acting && gs_frame_marker (&viewport, scenario, stop))
        gs_canvas_set_viewport (GS_CANVAS (self), &viewport);
    }
}

static void
on_document_changed (GsMapView *self)
{
  const GsScenario *scenario = scenario_of (self);
  const GsMap *map = scenario->map;

  if (self->tiling != gs_map_get_tiling (map) || !gs_box_equal (self->bounds, map->bounds))
    {
      self->tiling = gs_map_get_tiling (map);
      self->bounds = map->bounds;
      self->cursor = gs_stops_get_start (scenario->stops);
      gs_canvas_fit (GS_CANVAS (self));
    }
  else
    follow_stops (self, scenario);
  g_clear_pointer (&self->stops, g_array_unref);
  self->stops = g_array_copy (scenario->stops);
  if (self->tool != NULL)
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

  g_object_unref (self->tool_signals);
  g_clear_object (&self->tool);
  g_clear_object (&self->dragging);
  g_object_unref (self->answers);
  gs_painter_free (self->painter);
  g_array_unref (self->stops);
  G_OBJECT_CLASS (gs_map_view_parent_class)->finalize (object);
}

static void
gs_map_view_class_init (GsMapViewClass *klass)
{
  GsCanvasClass *canvas_class = GS_CANVAS_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_map_view_finalize;
  canvas_class->draw = gs_map_view_draw;
  canvas_class->draw_on_top = gs_map_view_draw_on_top;
  canvas_class->fit = gs_map_view_fit;
  status_signal = g_signal_new ("status-changed", GS_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void
gs_map_view_init (GsMapView *self)
{
  static const GsPointerFuncs pointer = {
    .press = gs_map_view_press,
    .drag = gs_map_view_drag,
    .release = gs_map_view_release,
    .click = gs_map_view_click,
    .secondary_click = gs_map_view_secondary_click,
    .hover = gs_map_view_hover,
  };
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->painter = gs_painter_new ();
  gs_painter_set_picture_ready_func (self->painter, (GsPictureReadyFunc) gs_canvas_invalidate,
                                     self);
  self->tool_signals = g_signal_group_new (GS_TYPE_TOOL);
  g_type_class_unref (g_type_class_ref (GS_TYPE_TOOL));
  g_signal_group_connect_swapped (self->tool_signals, "changed", G_CALLBACK (on_tool_changed),
                                  self);
  g_signal_group_connect_swapped (self->tool_signals, "failed", G_CALLBACK (gs_show_toast), self);

  gs_set_accessible_name (GTK_WIDGET (self), _ ("Map"));
  gs_canvas_add_gestures (GS_CANVAS (self), &pointer);
  gs_canvas_set_scale_limits (GS_CANVAS (self), GS_LEAST_MAP_SCALE, GS_MOST_MAP_SCALE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (on_focus_changed), NULL);
  g_signal_connect (self, "moved", G_CALLBACK (on_moved), NULL);
}
