/* The foot of each page: the check ruler, what the page is, and where it goes. */
#pragma once

#include "paint/paper/layout.h"

#include <cairo.h>

void gs_footer_draw (cairo_t *cr, const GsSubject *subject, const GsLayout *layout, int page);
