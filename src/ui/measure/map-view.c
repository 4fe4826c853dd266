#include "config.h"

#include "ui/measure/map-view.h"

#include "core/report-text.h"
#include "ui/measure/map-framing.h"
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

static GsToolInput
input_at (GsMapView *self, GsPoint point, GdkModifierType modifiers)
{
  const GsTiling *tiling = gs_map_get_tiling (map_of (self));
  const GsCell cell = gs_tiling_pick (tiling, point);

  return (GsToolInput){
    .point = point,
    .cell = cell,
    .side = gs_tiling_nearest_side (tiling, cell, point),
    .is_shifted = (modifiers & GDK_SHIFT_MASK) != 0,
    .viewport = gs_canvas_get_viewport (GS_CANVAS (self)),
  };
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
  const GsCell cell = pointed_input (self, 0).cell;

  if (self->pointing == POINTING_NONE || !gs_map_contains (map_of (self), cell))
    return g_strdup ("");
  return gs_cell_describe (map_of (self), cell);
}

static void
refresh_pointer (GsMapView *self)
{
  if (self->pointing != POINTING_MOUSE)
    {
      g_autofree char *cursor = gs_cell_describe (map_of (self), self->cursor);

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

static void
gs_map_view_draw (GsCanvas *canvas, cairo_t *cr)
{
  GsMapView *self = GS_MAP_VIEW (canvas);
  /* Markers and overlays would hide the cells that calibration asks for. */
  const GsScene scene = self->is_for_picture
                            ? (GsScene){ .map = map_of (self), .show_labels = TRUE }
                            : gs_answers_get_scene (self->answers);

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

  if (tool_class->draw != NULL)
    tool_class->draw (self->tool, cr, input.viewport, gs_get_screen_theme ());
  if (self->pointing != POINTING_NONE && tool_class->draw_pointer != NULL)
    tool_class->draw_pointer (self->tool, cr, &input, gs_get_screen_theme ());
}

static void
gs_map_view_fit (GsCanvas *canvas, GsViewport *viewport)
{
  GsMapView *self = GS_MAP_VIEW (canvas);

  gs_frame_map (viewport, map_of (self), self->is_for_picture);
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
  if (tool_class->press == NULL || !tool_class->press (self->tool, &input))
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

  act (self, self->tool, GS_TOOL_GET_CLASS (self->tool)->click, input_at (self, point, modifiers));
}

static void
gs_map_view_secondary_click (GsCanvas *canvas, GsPoint point)
{
  GsMapView *self = GS_MAP_VIEW (canvas);

  act (self, self->tool, GS_TOOL_GET_CLASS (self->tool)->erase, input_at (self, point, 0));
}

static void
gs_map_view_hover (GsCanvas *canvas, const GsPoint *point)
{
  GsMapView *self = GS_MAP_VIEW (canvas);

  if (point != NULL)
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
  const GsToolClass *tool_class = GS_TOOL_GET_CLASS (self->tool);
  const int stride = (modifiers & GDK_CONTROL_MASK) != 0 ? 10 : 1;
  const int columns = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  const int rows = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  const gboolean clicks = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space;
  const gboolean erases = key == GDK_KEY_Delete || key == GDK_KEY_BackSpace;
  const gboolean turns = gdk_keyval_to_lower (key) == GDK_KEY_r && stride == 1;

  if (columns == 0 && rows == 0 && !clicks && !erases && !turns && key != GDK_KEY_Home)
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_Home)
    self->cursor = gs_map_get_start (map_of (self));
  self->pointing = POINTING_KEYS;
  self->cursor_side += turns;
  move_cursor (self, columns * stride, rows * stride);
  if (clicks || erases)
    act (self, self->tool, clicks ? tool_class->click : tool_class->erase,
         pointed_input (self, modifiers));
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
follow_stops (GsMapView *self, const GsMap *map)
{
  GsViewport viewport = *gs_canvas_get_viewport (GS_CANVAS (self));

  for (guint i = 0; i < map->stops->len && map->stops->len == self->stops->len; i++)
    {
      const GsCell stop = g_array_index (map->stops, GsCell, i);

      if (gs_cell_equal (stop, g_array_index (self->stops, GsCell, i)))
        continue;
      self->cursor = stop;
      if (!self->tool_is_acting && gs_frame_marker (&viewport, map, stop))
        gs_canvas_set_viewport (GS_CANVAS (self), &viewport);
    }
}

static void
on_document_changed (GsMapView *self)
{
  const GsMap *map = map_of (self);

  if (self->tiling != gs_map_get_tiling (map) || !gs_box_equal (self->bounds, map->bounds))
    {
      self->tiling = gs_map_get_tiling (map);
      self->bounds = map->bounds;
      self->cursor = gs_map_get_start (map);
      gs_canvas_fit (GS_CANVAS (self));
    }
  else
    follow_stops (self, map);
  g_clear_pointer (&self->stops, g_array_unref);
  self->stops = g_array_copy (map->stops);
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
  canvas_class->press = gs_map_view_press;
  canvas_class->drag = gs_map_view_drag;
  canvas_class->release = gs_map_view_release;
  canvas_class->click = gs_map_view_click;
  canvas_class->secondary_click = gs_map_view_secondary_click;
  canvas_class->hover = gs_map_view_hover;
  status_signal = g_signal_new ("status-changed", GS_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void
on_picture_ready (gpointer self)
{
  gs_canvas_invalidate (self);
}

static void
gs_map_view_init (GsMapView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->painter = gs_painter_new ();
  gs_painter_set_picture_ready_func (self->painter, on_picture_ready, self);
  self->tool_signals = g_signal_group_new (GS_TYPE_TOOL);
  g_type_class_unref (g_type_class_ref (GS_TYPE_TOOL));
  g_signal_group_connect_swapped (self->tool_signals, "changed", G_CALLBACK (on_tool_changed),
                                  self);
  g_signal_group_connect_swapped (self->tool_signals, "failed", G_CALLBACK (gs_show_toast), self);

  gs_set_accessible_name (GTK_WIDGET (self), _ ("Map"));
  gs_canvas_set_scale_limits (GS_CANVAS (self), GS_LEAST_MAP_SCALE, GS_MOST_MAP_SCALE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (on_focus_changed), NULL);
  g_signal_connect (self, "moved", G_CALLBACK (on_moved), NULL);
}
