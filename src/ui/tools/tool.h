/* What a click or a drag on the map does. Tools see cells and points, never toolkit events, so
 * that the keyboard drives them just as the pointer does.
 *
 * The signal "changed", without arguments, asks for the hint and what is on top to be refreshed.
 * The signal "failed" has a message for the user, and "name-wanted" points to the GsToolInput of
 * what is to be named.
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

#define GS_CLICK_SHAKE 4 /* pixels that a hand may move in a click */

gboolean gs_tool_input_is_near (const GsToolInput *input, GsPoint point, double pixels);

/* Where @cell comes to lie when it is held by the cell @from, and that is moved to @to. */
GsCell gs_drag_cell (const GsTiling *tiling, GsCell cell, GsCell from, GsCell to);

/* The same for the own cell of @place. Where a wall would part it from the pointer, as in a gap or
 * a doorway, it stands at @to, whichever of its cells it is held by. */
GsCell gs_drag_place (const GsMap *map, const GsPlace *place, GsCell from, GsCell to);

/* From draw on, they are optional. */
struct _GsToolClass
{
  GObjectClass parent_class;

  /* What a click would do now. @tip gets what else can be done, for while no cell is pointed at. */
  char *(*get_hint) (GsTool *self, const char **tip);

  /* Returns TRUE to follow the drag with drag and release; otherwise it pans, or ends in click. */
  gboolean (*press) (GsTool *self, const GsToolInput *input);
  void (*drag) (GsTool *self, const GsToolInput *input);
  void (*release) (GsTool *self);
  void (*click) (GsTool *self, const GsToolInput *input);
  void (*erase) (GsTool *self, const GsToolInput *input); /* the right button, or Delete */

  /* Shows what a click would touch. */
  void (*draw_pointer) (GsTool *self, cairo_t *cr, const GsToolInput *input, const GsTheme *theme);

  /* Shows what the tool has gathered so far. */
  void (*draw) (GsTool *self, cairo_t *cr, const GsViewport *viewport, const GsTheme *theme);

  /* What goes in place of the tag at the pointer, or NULL. @input is NULL while nothing is pointed
   * at. @cell gets the cell that it belongs to. */
  char *(*get_label) (GsTool *self, const GsToolInput *input, GsCell *cell);

  /* For Esc. Returns whether there was anything to take back. A drag still ends in release. */
  gboolean (*cancel) (GsTool *self);

  /* The place that it is at work on, or NULL. */
  const GsPlace *(*get_place) (GsTool *self);

  gboolean carries;      /* keys can drag with it, and of a quick drag it needs only the end */
  gboolean turns_arrows; /* see ui/tools/facing-tool.h */

  /* A tool that has this works on the map's picture: the map is drawn bare, and Fit shows just the
   * picture. Returns TRUE to have the picture shown alone. */
  gboolean (*hides_grid) (GsTool *self);
};

/* For the constructor of the subclass @type. */
gpointer gs_tool_new (GType type, GsDocument *document);

GsDocument *gs_tool_get_document (GsTool *self);
const GsScenario *gs_tool_get_scenario (GsTool *self);
const GsMap *gs_tool_get_map (GsTool *self);
const GsTiling *gs_tool_get_tiling (GsTool *self);
void gs_tool_emit_changed (GsTool *self);
void gs_tool_emit_failed (GsTool *self, const char *message);

/* Emits "name-wanted", unless the cell is off the map. */
void gs_tool_ask_for_name (GsTool *self, const GsToolInput *input);

/* The side of the cell whose door the pointer is on, or -1. The keyboard takes the first door
 * round the cell, from the side that it is turned to. */
int gs_tool_find_door (GsTool *self, const GsToolInput *input);

/* FALSE if there is none. */
gboolean gs_tool_toggle_door (GsTool *self, const GsToolInput *input);

/* Outlines the door that is pointed at, or else the piece or the cell. */
void gs_tool_draw_door_or_piece (GsTool *self, cairo_t *cr, const GsToolInput *input,
                                 const GsTheme *theme);

/* Ends the step to undo. */
void gs_tool_end_drag (GsTool *self);

static inline GsHighlight
gs_tool_input_get_highlight (const GsToolInput *input)
{
  return input->is_keyboard ? GS_HIGHLIGHT_CURSOR : GS_HIGHLIGHT_HOVER;
}
