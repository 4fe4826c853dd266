/* One for each format of render.h. */
#pragma once

#include "paint/paper/sink.h"

void gs_write_png (GsSink *sink);
void gs_write_svg (GsSink *sink);
void gs_write_pdf (GsSink *sink);
