/* What is drawn for each overlay. The painter, the shader and the legend go by the list in
 * overlays.c. One that only tints its cells needs no file, just a call of gs_shader_tint() there.
 */
#pragma once

#include "paint/map/shader.h"

/* The points in a frame at which overlays draw, from the bottom up. */
typedef enum
{
  GS_STAGE_OUTLINES, /* under walls and ways */
  GS_STAGE_LINES,    /* over those and the coordinates, and under the route */
  GS_STAGE_NUMBERS,  /* over the route, and under the pieces */
  GS_STAGE_PILLS,    /* over the pieces and all names */
  GS_STAGE_ORIGINS,  /* under only the markers and the rim */
} GsStage;

#define GS_N_STAGES (GS_STAGE_ORIGINS + 1)

/* Any part may be NULL. Each does nothing unless the scene shows its overlay. */
typedef struct
{
  void (*shade) (const GsPass *pass, GsShader *shader);
  void (*draw[GS_N_STAGES]) (const GsPass *pass);
  void (*add_to_key) (const GsScene *scene, GArray *entries); /* appends GsKeyEntry */
} GsOverlayPainter;

extern const GsOverlayPainter gs_area_painter;
extern const GsOverlayPainter gs_bands_painter;
extern const GsOverlayPainter gs_reach_painter;
extern const GsOverlayPainter gs_sight_painter;
extern const GsOverlayPainter gs_territory_painter;
extern const GsOverlayPainter gs_zones_painter;

void gs_overlays_shade (const GsPass *pass, GsShader *shader);
void gs_overlays_draw (const GsPass *pass, GsStage stage);
void gs_overlays_add_to_key (const GsScene *scene, GArray *entries);
