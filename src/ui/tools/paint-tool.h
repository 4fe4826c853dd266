/* Paints terrain and levels onto cells, or features onto edges.
 *
 * The property "mode" is a GsPaintMode.
 */
#pragma once

#include "ui/forms/form.h"
#include "ui/tools/tool.h"

typedef enum
{
  GS_PAINT_BRUSH,
  GS_PAINT_ERASE,
  GS_PAINT_FILL, /* this and the rest are for cells only */
  GS_PAINT_PICK,
  GS_PAINT_LEVEL,
} GsPaintMode;

#define GS_TYPE_PAINT_TOOL (gs_paint_tool_get_type ())
G_DECLARE_FINAL_TYPE (GsPaintTool, gs_paint_tool, GS, PAINT_TOOL, GsTool)

GsTool *gs_paint_tool_new (GsDocument *document, gboolean is_edge);

/* Its settings are "size", and for levels "change" and "level". */
GsForm *gs_paint_tool_get_brush (GsPaintTool *self);

gboolean gs_paint_tool_is_edge (GsPaintTool *self);

/* Whether its mode is one that is dragged, with the brush's size. */
gboolean gs_paint_tool_is_stroking (GsPaintTool *self);
const GsPalette *gs_paint_tool_get_palette (GsPaintTool *self);

/* Always in the palette; 0 only when that is empty. */
guint16 gs_paint_tool_get_entry (GsPaintTool *self);

/* It also takes up the brush, unless it is filling. */
void gs_paint_tool_choose_entry (GsPaintTool *self, guint16 id);
