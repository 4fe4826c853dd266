#include "config.h"

#include "ui/measure/paint-tool.h"

#include "core/brush.h"

#include <glib/gi18n.h>
#include <math.h>

/* Below this many pixels to a cell, one sweep of the hand would cross too many of them. */
#define LEAST_SCALE 0.1

/* A press within this share of an edge's length from a corner could mean any edge there. */
#define CORNER_SHARE 0.3

struct _GsPaintTool
{
  GsTool parent_instance;

  gboolean is_edge;
  guint mode;
  guint entry;
  guint size;

  GsToolInput last; /* of the stroke under way, or of the click to name */
  GsCorner corner;
  gboolean has_traced;
  const GsTiling *tiling; /* that the stroke began on */
};

G_DEFINE_FINAL_TYPE (GsPaintTool, gs_paint_tool, GS_TYPE_TOOL)

enum
{
  PROP_MODE = 1,
  PROP_ENTRY,
  PROP_SIZE,
};

static guint name_wanted_signal;

gboolean
gs_paint_tool_is_edge (GsPaintTool *self)
{
  return self->is_edge;
}

GsPaintMode
gs_paint_tool_get_mode (GsPaintTool *self)
{
  return self->mode;
}

const GsPalette *
gs_paint_tool_get_palette (GsPaintTool *self)
{
  const GsMap *map = gs_tool_get_map (GS_TOOL (self));

  return self->is_edge ? map->features : map->terrains;
}

guint16
gs_paint_tool_get_entry (GsPaintTool *self)
{
  return (guint16) MIN (self->entry, gs_palette_count (gs_paint_tool_get_palette (self)));
}

GsCell
gs_paint_tool_get_named_cell (GsPaintTool *self)
{
  return self->last.cell;
}

static GsMap *
copy_map (GsPaintTool *self)
{
  return gs_map_copy (gs_tool_get_map (GS_TOOL (self)));
}

static void
commit (GsPaintTool *self, const GsMap *map, const char *gesture)
{
  gs_document_commit (gs_tool_get_document (GS_TOOL (self)), map, gesture);
}

void
gs_paint_tool_name_cell (GsPaintTool *self, const char *name)
{
  g_autoptr (GsMap) map = copy_map (self);

  gs_places_set (map->places, self->last.cell, name);
  commit (self, map, NULL);
}

static gboolean
is_stroking (GsPaintTool *self)
{
  return self->mode == GS_PAINT_BRUSH || self->mode == GS_PAINT_ERASE;
}

static guint16
get_ink (GsPaintTool *self)
{
  return self->mode == GS_PAINT_ERASE ? 0 : gs_paint_tool_get_entry (self);
}

static char *
gs_paint_tool_get_hint (GsTool *tool)
{
  static const char *const hints[] = {
    [GS_PAINT_BRUSH] = N_ ("Drag to paint; Shift+drag pans"),
    [GS_PAINT_ERASE] = N_ ("Drag to erase; Shift+drag pans"),
    [GS_PAINT_FILL] = N_ ("Click an area to fill it"),
    [GS_PAINT_PICK] = N_ ("Click a cell to paint with its terrain"),
    [GS_PAINT_NAME] = N_ ("Click a cell to name it"),
  };
  const GsPaintTool *self = GS_PAINT_TOOL (tool);

  if (self->is_edge && self->mode == GS_PAINT_BRUSH)
    return g_strdup (_ ("Click an edge, or drag along edges; Shift+drag pans"));
  return g_strdup (_ (hints[self->mode]));
}

/* Paints the one spot of @input. */
static void
dab (GsPaintTool *self, const GsToolInput *input, guint16 ink, const char *gesture)
{
  g_autoptr (GsMap) map = copy_map (self);

  if (self->is_edge)
    gs_brush_set_edge (map, input->cell, input->side, ink);
  else
    gs_brush_stroke (map, input->cell, input->cell, (int) self->size, ink);
  commit (self, map, gesture);
}

static gboolean
is_near_corner (GsPaintTool *self, GsPoint point)
{
  const GsPoint a = gs_tiling_corner_point (self->tiling, self->corner.cell, self->corner.corner);
  const GsPoint b =
      gs_tiling_corner_point (self->tiling, self->corner.cell, self->corner.corner + 1);

  return gs_point_distance (a, point) < CORNER_SHARE * gs_point_distance (a, b);
}

static gboolean
gs_paint_tool_press (GsTool *tool, const GsToolInput *input)
{
  GsPaintTool *self = GS_PAINT_TOOL (tool);

  if (!is_stroking (self) || input->is_shifted || input->viewport->scale < LEAST_SCALE)
    return FALSE;

  self->last = *input;
  self->tiling = gs_map_get_tiling (gs_tool_get_map (tool));
  self->corner = gs_corner_find_nearest (self->tiling, input->point);
  self->has_traced = !self->is_edge || !is_near_corner (self, input->point);
  if (self->has_traced)
    dab (self, input, get_ink (self), "stroke");
  return TRUE;
}

static void
gs_paint_tool_drag (GsTool *tool, const GsToolInput *input)
{
  GsPaintTool *self = GS_PAINT_TOOL (tool);
  g_autoptr (GsMap) map = copy_map (self);

  if (gs_map_get_tiling (map) != self->tiling || input->viewport->scale < LEAST_SCALE)
    return;
  if (self->is_edge)
    self->has_traced |= gs_brush_trace_edges (map, &self->corner, input->point, get_ink (self)) > 0;
  else
    {
      gs_brush_stroke (map, self->last.cell, input->cell, (int) self->size, get_ink (self));
      self->last = *input;
    }
  commit (self, map, "stroke");
}

static void
gs_paint_tool_release (GsTool *tool)
{
  GsPaintTool *self = GS_PAINT_TOOL (tool);

  if (!self->has_traced && gs_map_get_tiling (gs_tool_get_map (tool)) == self->tiling)
    dab (self, &self->last, get_ink (self), "stroke");
  gs_document_end_gesture (gs_tool_get_document (tool));
}

static void
fill (GsPaintTool *self, GsCell cell)
{
  g_autoptr (GsMap) map = copy_map (self);
  g_autoptr (GError) error = NULL;

  if (gs_brush_fill (map, cell, get_ink (self), &error))
    commit (self, map, NULL);
  else
    gs_tool_emit_failed (GS_TOOL (self), error->message);
}

static void
gs_paint_tool_click (GsTool *tool, const GsToolInput *input)
{
  GsPaintTool *self = GS_PAINT_TOOL (tool);
  const GsMap *map = gs_tool_get_map (tool);

  if (is_stroking (self))
    dab (self, input, get_ink (self), NULL);
  else if (!gs_map_contains (map, input->cell))
    return;
  else if (self->mode == GS_PAINT_FILL)
    fill (self, input->cell);
  else if (self->mode == GS_PAINT_PICK)
    g_object_set (self, "entry", gs_map_get_terrain_id (map, input->cell), "mode", GS_PAINT_BRUSH,
                  NULL);
  else
    {
      self->last = *input;
      g_signal_emit (self, name_wanted_signal, 0);
    }
}

static void
gs_paint_tool_erase (GsTool *tool, const GsToolInput *input)
{
  GsPaintTool *self = GS_PAINT_TOOL (tool);

  if (self->mode == GS_PAINT_NAME)
    {
      self->last = *input;
      gs_paint_tool_name_cell (self, NULL);
    }
  else
    dab (self, input, 0, NULL);
}

static void
gs_paint_tool_draw_pointer (GsTool *tool, cairo_t *cr, const GsToolInput *input,
                            const GsTheme *theme)
{
  GsPaintTool *self = GS_PAINT_TOOL (tool);
  const GsMap *map = gs_tool_get_map (tool);
  g_autoptr (GArray) cells =
      gs_brush_list_cells (map, input->cell, is_stroking (self) ? (int) self->size : 1);

  if (!self->is_edge || input->is_keyboard)
    gs_paint_cell_highlight (
        cr, gs_map_get_tiling (map), input->viewport, theme, (const GsCell *) cells->data,
        cells->len, self->is_edge ? GS_HIGHLIGHT_HOVER : gs_tool_input_get_highlight (input));
  if (self->is_edge)
    gs_paint_edge_highlight (cr, gs_map_get_tiling (map), input->viewport, theme, input->cell,
                             input->side, gs_tool_input_get_highlight (input));
}

/* The first terrain that is slower than the ground shows best what painting does. */
static void
choose_first_entry (GsPaintTool *self)
{
  const GsMap *map = gs_tool_get_map (GS_TOOL (self));
  const guint16 difficult = self->is_edge ? 0 : gs_palette_find_cost (map->terrains, GS_WHOLE (2));

  g_object_set (self, "entry", MAX (difficult, 1), NULL);
}

GsTool *
gs_paint_tool_new (GsDocument *document, gboolean is_edge)
{
  GsPaintTool *self = g_object_new (GS_TYPE_PAINT_TOOL, "document", document, NULL);

  self->is_edge = is_edge;
  choose_first_entry (self);
  g_signal_connect_object (document, "replaced", G_CALLBACK (choose_first_entry), self,
                           G_CONNECT_SWAPPED);
  return GS_TOOL (self);
}

static guint *
field_of (GObject *object, guint id)
{
  GsPaintTool *self = GS_PAINT_TOOL (object);

  return id == PROP_MODE ? &self->mode : id == PROP_ENTRY ? &self->entry : &self->size;
}

static void
gs_paint_tool_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_uint (value, *field_of (object, id));
}

static void
gs_paint_tool_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  *field_of (object, id) = g_value_get_uint (value);
  gs_tool_emit_changed (GS_TOOL (object));
}

static void
gs_paint_tool_class_init (GsPaintToolClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GsToolClass *tool_class = GS_TOOL_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GParamSpec *specs[] = {
    [PROP_MODE] = g_param_spec_uint ("mode", NULL, NULL, 0, GS_PAINT_NAME, 0, flags),
    [PROP_ENTRY] = g_param_spec_uint ("entry", NULL, NULL, 1, GS_MAX_TERRAINS, 1, flags),
    [PROP_SIZE] = g_param_spec_uint ("size", NULL, NULL, 1, GS_MAX_BRUSH_SIZE, 1, flags),
  };

  object_class->get_property = gs_paint_tool_get_property;
  object_class->set_property = gs_paint_tool_set_property;
  tool_class->get_hint = gs_paint_tool_get_hint;
  tool_class->press = gs_paint_tool_press;
  tool_class->drag = gs_paint_tool_drag;
  tool_class->release = gs_paint_tool_release;
  tool_class->click = gs_paint_tool_click;
  tool_class->erase = gs_paint_tool_erase;
  tool_class->draw_pointer = gs_paint_tool_draw_pointer;
  g_object_class_install_properties (object_class, G_N_ELEMENTS (specs), specs);
  name_wanted_signal = g_signal_new ("name-wanted", GS_TYPE_PAINT_TOOL, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 0);
}

static void
gs_paint_tool_init (GsPaintTool *self)
{
  self->size = 1;
}
