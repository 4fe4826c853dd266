/* Draws one page of a layout, or its picture. */
#pragma once

#include "paint/map/painter.h"
#include "paint/paper/layout.h"

/* In pixels of 1/96 in, from the sheet's top left corner, as far as @cr's clip leaves. Pages count
 * from 0. Sets the medium of @painter to suit @cr. */
void gs_sheet_draw (GsPainter *painter, cairo_t *cr, const GsSubject *subject,
                    const GsLayout *layout, int page);
