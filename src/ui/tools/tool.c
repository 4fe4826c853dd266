#include "ui/tools/tool.h"

#include "core/map/doors.h"
#include "core/map/pieces.h"

/* A door is hit within this share of the way from its edge to the middle of the cell. */
#define DOOR_REACH 0.36

/* On smaller cells, a click that is meant for the cell would hit it too often. */
#define LEAST_DOOR_SCALE 12

typedef struct
{
  GsDocument *document;
} GsToolPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (GsTool, gs_tool, G_TYPE_OBJECT)

static guint changed_signal;
static guint failed_signal;
static guint name_wanted_signal;

GsToolInput
gs_tool_input_at (const GsMap *map, const GsViewport *viewport, GsPoint point, gboolean is_shifted)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsCell cell = gs_tiling_pick (tiling, point);

  return (GsToolInput){
    .point = point,
    .cell = cell,
    .side = gs_tiling_nearest_side (tiling, cell, point),
    .is_shifted = is_shifted,
    .viewport = viewport,
  };
}

gboolean
gs_tool_input_is_near (const GsToolInput *input, GsPoint point, double pixels)
{
  return gs_point_distance (input->point, point) * input->viewport->scale <= pixels;
}

GsCell
gs_drag_cell (const GsTiling *tiling, GsCell cell, GsCell from, GsCell to)
{
  const GsPoint grip = gs_point_subtract (gs_tiling_centre_point (tiling, from),
                                          gs_tiling_centre_point (tiling, cell));

  return gs_tiling_pick (tiling, gs_point_subtract (gs_tiling_centre_point (tiling, to), grip));
}

GsCell
gs_drag_place (const GsMap *map, const GsPlace *place, GsCell from, GsCell to)
{
  if (gs_cell_equal (from, to))
    return place->cell;

  GsPlace held = *place;
  GsPlace pointed = *place;

  held.cell = gs_drag_cell (gs_map_get_tiling (map), place->cell, from, to);
  pointed.cell = to;

  const GsFootprint body = gs_map_get_piece_footprint (map, &held, held.cell);
  const gboolean is_whole =
      gs_footprint_contains (&body, to) && !gs_map_piece_is_wedged (map, &held);

  /* Past the map's edge it only squeezes, and is otherwise refused. */
  if (!gs_map_contains (map, held.cell))
    return gs_map_fit_piece (map, &pointed) < gs_place_get_size (place) ? to : held.cell;
  return is_whole || gs_map_piece_is_wedged (map, &pointed) ? held.cell : to;
}

GsDocument *
gs_tool_get_document (GsTool *self)
{
  const GsToolPrivate *priv = gs_tool_get_instance_private (self);

  return priv->document;
}

const GsMap *
gs_tool_get_map (GsTool *self)
{
  return gs_document_get_map (gs_tool_get_document (self));
}

const GsTiling *
gs_tool_get_tiling (GsTool *self)
{
  return gs_map_get_tiling (gs_tool_get_map (self));
}

const GsScenario *
gs_tool_get_scenario (GsTool *self)
{
  return gs_document_get_scenario (gs_tool_get_document (self));
}

void
gs_tool_emit_changed (GsTool *self)
{
  g_signal_emit (self, changed_signal, 0);
}

void
gs_tool_emit_failed (GsTool *self, const char *message)
{
  g_signal_emit (self, failed_signal, 0, message);
}

void
gs_tool_ask_for_name (GsTool *self, const GsToolInput *input)
{
  g_return_if_fail (GS_IS_TOOL (self) && input != NULL);

  if (gs_map_contains (gs_tool_get_map (self), input->cell))
    g_signal_emit (self, name_wanted_signal, 0, input);
}

static gboolean
is_near_side (const GsTiling *tiling, const GsToolInput *input)
{
  const GsPoint centre = gs_tiling_centre_point (tiling, input->cell);
  const GsPoint middle =
      gs_point_between (gs_tiling_corner_point (tiling, input->cell, input->side),
                        gs_tiling_corner_point (tiling, input->cell, input->side + 1), 0.5);
  const GsPoint out = { middle.x - centre.x, middle.y - centre.y };
  const double along = (input->point.x - centre.x) * out.x + (input->point.y - centre.y) * out.y;

  return input->viewport->scale >= LEAST_DOOR_SCALE
         && along >= (1 - DOOR_REACH) * (out.x * out.x + out.y * out.y);
}

int
gs_tool_find_door (GsTool *self, const GsToolInput *input)
{
  g_return_val_if_fail (GS_IS_TOOL (self) && input != NULL, -1);

  const GsMap *map = gs_tool_get_map (self);
  const GsTiling *tiling = gs_map_get_tiling (map);
  const int n_tried = input->is_keyboard ? tiling->n_sides : is_near_side (tiling, input);

  for (int i = 0; i < n_tried && gs_map_contains (map, input->cell); i++)
    if (gs_map_has_door (map, input->cell, (input->side + i) % tiling->n_sides))
      return (input->side + i) % tiling->n_sides;
  return -1;
}

gboolean
gs_tool_toggle_door (GsTool *self, const GsToolInput *input)
{
  const int side = gs_tool_find_door (self, input);

  if (side < 0)
    return FALSE;

  g_autoptr (GsMap) map = gs_map_copy (gs_tool_get_map (self));
  g_autoptr (GError) error = NULL;

  if (gs_map_toggle_door (map, input->cell, side, &error))
    gs_document_commit_map (gs_tool_get_document (self), map, NULL);
  else
    gs_tool_emit_failed (self, error->message);
  return TRUE;
}

void
gs_tool_draw_door_or_piece (GsTool *self, cairo_t *cr, const GsToolInput *input,
                            const GsTheme *theme)
{
  const int side = gs_tool_find_door (self, input);
  const GsMap *map = gs_tool_get_map (self);
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsFootprint cells = input->is_keyboard ? gs_footprint_make (tiling, input->cell, 1)
                                               : gs_map_get_footprint (map, input->cell);

  if (gs_map_contains (map, input->cell) && (side < 0 || input->is_keyboard))
    gs_paint_cell_highlight (cr, tiling, input->viewport, theme, cells.cells, cells.count,
                             gs_tool_input_get_highlight (input));
  if (side >= 0)
    gs_paint_edge_highlight (cr, tiling, input->viewport, theme, input->cell, side,
                             gs_tool_input_get_highlight (input));
}

void
gs_tool_end_drag (GsTool *self)
{
  gs_document_end_gesture (gs_tool_get_document (self));
}

gpointer
gs_tool_new (GType type, GsDocument *document)
{
  GsTool *self = g_object_new (type, NULL);
  GsToolPrivate *priv = gs_tool_get_instance_private (self);

  priv->document = g_object_ref (document);
  return self;
}

static void
gs_tool_finalize (GObject *object)
{
  GsToolPrivate *priv = gs_tool_get_instance_private (GS_TOOL (object));

  g_object_unref (priv->document);
  G_OBJECT_CLASS (gs_tool_parent_class)->finalize (object);
}

static void
gs_tool_class_init (GsToolClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_tool_finalize;
  changed_signal = g_signal_new ("changed", GS_TYPE_TOOL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  failed_signal = g_signal_new ("failed", GS_TYPE_TOOL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
  name_wanted_signal = g_signal_new ("name-wanted", GS_TYPE_TOOL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
gs_tool_init (GsTool *self)
{
}
