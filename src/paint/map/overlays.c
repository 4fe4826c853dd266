#include "paint/map/overlays.h"

/* Within a stage, each lies over those before it. */
static const GsOverlayPainter *const painters[] = {
  &gs_sight_painter, &gs_territory_painter, &gs_bands_painter,
  &gs_reach_painter, &gs_zones_painter,     &gs_area_painter,
};

void
gs_overlays_shade (const GsPass *pass, GsShader *shader)
{
  for (gsize i = 0; i < G_N_ELEMENTS (painters); i++)
    if (painters[i]->shade != NULL)
      painters[i]->shade (pass, shader);
}

void
gs_overlays_draw (const GsPass *pass, GsStage stage)
{
  for (gsize i = 0; i < G_N_ELEMENTS (painters); i++)
    if (painters[i]->draw[stage] != NULL)
      painters[i]->draw[stage](pass);
}

void
gs_overlays_add_to_key (const GsScene *scene, GArray *entries)
{
  for (gsize i = 0; i < G_N_ELEMENTS (painters); i++)
    if (painters[i]->add_to_key != NULL)
      painters[i]->add_to_key (scene, entries);
}
