/* What a click or a drag on the map does. Tools see cells and points, never toolkit events, so
 * that the keyboard drives them just as the pointer does.
 *
 * The signal "changed", without arguments, asks for the hint and what is on top to be refreshed.
 * The signal "failed" has a message for the user, and "name-wanted" points to a GsCell to name.
 */
#pragma once

#include "paint/map/painter.h"
#include "ui/document/document.h"

#define GS_TYPE_TOOL (gs_tool_get_type ())
G_DECLARE_DERIVABLE_TYPE (GsTool, gs_tool, GS, TOOL, GObject)

typedef struct
{
  GsPoint point;
  GsCell cell; /* under the point; it may be off the map */
  int side;    /* of that cell, the nearest */
  gboolean is_shifted;
  gboolean is_keyboard;
  const GsViewport *viewport;
} GsToolInput;

GsToolInput gs_tool_input_at (const GsMap *map, const GsViewport *viewport, GsPoint point,
                              gboolean is_shifted);

/* All but get_hint are optional. */
struct _GsToolClass
{
  GObjectClass parent_class;

  /* What a click would do now; and what else can be done, for while no cell is pointed at. */
  char *(*get_hint) (GsTool *self);
  const char *(*get_tip) (GsTool *self);

  /* Returns TRUE to follow the drag with drag and release; otherwise it pans, or ends in click. */
  gboolean (*press) (GsTool *self, const GsToolInput *input);
  void (*drag) (GsTool *self, const GsToolInput *input);
  void (*release) (GsTool *self);
  void (*click) (GsTool *self, const GsToolInput *input);
  void (*erase) (GsTool *self, const GsToolInput *input); /* the right button, or Delete */

  /* Shows what a click would touch. The default outlines the cell. */
  void (*draw_pointer) (GsTool *self, cairo_t *cr, const GsToolInput *input, const GsTheme *theme);

  /* Shows what the tool has gathered so far. */
  void (*draw) (GsTool *self, cairo_t *cr, const GsViewport *viewport, const GsTheme *theme);

  /* Returns TRUE to have the map's picture shown alone. */
  gboolean (*hides_grid) (GsTool *self);
};

/* Set by the construct property "document". */
GsDocument *gs_tool_get_document (GsTool *self);
const GsScenario *gs_tool_get_scenario (GsTool *self);
const GsMap *gs_tool_get_map (GsTool *self);
void gs_tool_emit_changed (GsTool *self);
void gs_tool_emit_failed (GsTool *self, const char *message);
void gs_tool_emit_name_wanted (GsTool *self, const GsCell *cell);

/* Emits that, unless the cell is off the map. */
void gs_tool_ask_for_name (GsTool *self, const GsToolInput *input);

static inline GsHighlight
gs_tool_input_get_highlight (const GsToolInput *input)
{
  return input->is_keyboard ? GS_HIGHLIGHT_CURSOR : GS_HIGHLIGHT_HOVER;
}
