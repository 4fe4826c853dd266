#pragma once

#include "ui/canvas/canvas.h"

#define gs_canvas_get_pointer_funcs GS_CANVAS_GET_CLASS
