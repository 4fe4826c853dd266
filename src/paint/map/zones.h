/* Zones of control: stripes inside a toothed line, as a front is drawn on a map. */
#pragma once

#include "paint/map/key.h"
#include "paint/map/shader.h"

extern const GsKeyEntry gs_zone_key_entry;

void gs_shade_zones (const GsPass *pass, GsShader *shader);
void gs_draw_zones (const GsPass *pass);
void gs_draw_zone_sample (const GsPass *pass, double size);
