#include "ui/measure/tool.h"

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
}

static void
gs_tool_init (GsTool *self)
{
}
