/* Draws the marks by which a picture is lined up. All is in pixels. */
#pragma once

#include "core/grid/cell.h"

#include <cairo.h>

#define GS_MARK_RADIUS 11.0

/* @number has one digit. */
void gs_draw_mark (cairo_t *cr, GsPoint spot, int number);

/* Shows where a click would put one. */
void gs_draw_crosshair (cairo_t *cr, GsPoint spot);
