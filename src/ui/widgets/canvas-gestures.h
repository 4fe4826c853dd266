#pragma once

#include "ui/widgets/canvas.h"

/* Turns pointer and touch events on @canvas into panning, zooming and its virtual functions. */
void gs_canvas_add_gestures (GsCanvas *canvas);
