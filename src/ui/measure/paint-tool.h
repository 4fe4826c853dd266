/* Paints terrain onto cells, or features onto edges.
 *
 * Properties: "mode" (a GsPaintMode), "entry" (the id in the palette) and "size" (of the brush).
 * The signal "name-wanted", without arguments, asks for gs_paint_tool_name_cell().
 */
#pragma once

#include "ui/measure/tool.h"

typedef enum
{
  GS_PAINT_BRUSH,
  GS_PAINT_ERASE,
  GS_PAINT_FILL, /* this and the next two are for cells only */
  GS_PAINT_PICK,
  GS_PAINT_NAME,
} GsPaintMode;

#define GS_TYPE_PAINT_TOOL (gs_paint_tool_get_type ())
G_DECLARE_FINAL_TYPE (GsPaintTool, gs_paint_tool, GS, PAINT_TOOL, GsTool)

GsTool *gs_paint_tool_new (GsDocument *document, gboolean is_edge);

gboolean gs_paint_tool_is_edge (GsPaintTool *self);
GsPaintMode gs_paint_tool_get_mode (GsPaintTool *self);
const GsPalette *gs_paint_tool_get_palette (GsPaintTool *self);

/* Always in the palette; 0 only when that is empty. */
guint16 gs_paint_tool_get_entry (GsPaintTool *self);

/* The cell that was last clicked to be named. */
GsCell gs_paint_tool_get_named_cell (GsPaintTool *self);
void gs_paint_tool_name_cell (GsPaintTool *self, const char *name);
