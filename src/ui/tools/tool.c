#include "ui/tools/tool.h"

typedef struct
{
  GsDocument *document;
} GsToolPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (GsTool, gs_tool, G_TYPE_OBJECT)

enum
{
  PROP_DOCUMENT = 1,
};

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
gs_tool_emit_name_wanted (GsTool *self, const GsCell *cell)
{
  g_signal_emit (self, name_wanted_signal, 0, cell);
}

void
gs_tool_ask_for_name (GsTool *self, const GsToolInput *input)
{
  g_return_if_fail (GS_IS_TOOL (self) && input != NULL);

  if (gs_map_contains (gs_tool_get_map (self), input->cell))
    gs_tool_emit_name_wanted (self, &input->cell);
}

static void
gs_tool_draw_pointer (GsTool *self, cairo_t *cr, const GsToolInput *input, const GsTheme *theme)
{
  const GsMap *map = gs_tool_get_map (self);

  if (gs_map_contains (map, input->cell))
    gs_paint_cell_highlight (cr, gs_map_get_tiling (map), input->viewport, theme, &input->cell, 1,
                             gs_tool_input_get_highlight (input));
}

static void
gs_tool_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GsToolPrivate *priv = gs_tool_get_instance_private (GS_TOOL (object));

  priv->document = g_value_dup_object (value);
}

static void
gs_tool_finalize (GObject *object)
{
  g_object_unref (gs_tool_get_document (GS_TOOL (object)));
  G_OBJECT_CLASS (gs_tool_parent_class)->finalize (object);
}

static void
gs_tool_class_init (GsToolClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = gs_tool_set_property;
  object_class->finalize = gs_tool_finalize;
  klass->draw_pointer = gs_tool_draw_pointer;
  g_object_class_install_property (object_class, PROP_DOCUMENT,
                                   g_param_spec_object ("document", NULL, NULL, GS_TYPE_DOCUMENT,
                                                        G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY));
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
