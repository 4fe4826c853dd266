/* A place or a piece that is being dragged, for tools to share. */
#pragma once

#include "ui/tools/tool.h"

/* All zero while nothing is held. */
typedef struct
{
  GsScenario *before; /* every step starts from it, so that no marker on the way is picked up */
  GsCell origin;
  GsCell cell;  /* where it is now */
  GsPoint grip; /* from the middle of the cell that was pressed to that of its own */
} GsPlaceDrag;

void gs_place_drag_begin (GsPlaceDrag *self, GsTool *tool, const GsToolInput *input,
                          const GsPlace *place);

/* It waits at the last cell where it had room. */
void gs_place_drag_follow (GsPlaceDrag *self, GsTool *tool, const GsToolInput *input);
void gs_place_drag_clear (GsPlaceDrag *self);
