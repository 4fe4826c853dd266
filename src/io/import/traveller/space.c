#include "config.h"

#include "io/import/traveller/space.h"

#include <glib/gi18n.h>

#define PROFILE_LENGTH 9
#define PROFILE_DASH 7

static const GsTerrain terrains[] = {
  [GS_SPACE_EMPTY] = { NC_ ("name", "Empty space"), 0xf4f6ec, { 1, 1 }, .no_halt = TRUE },
  [GS_SPACE_WORLD] = { NC_ ("name", "World"), 0x9ec2de, { 1, 1 } },
  [GS_SPACE_AMBER_ZONE] = { NC_ ("name", "Amber zone"), 0xf3d58a, { 1, 1 } },
  [GS_SPACE_RED_ZONE] = { NC_ ("name", "Red zone"), 0xe6a09c, { 1, 1 } },
};

const GsTerrain *
gs_space_get_terrain (GsSpace space, const GsMap *base)
{
  g_return_val_if_fail (space < G_N_ELEMENTS (terrains) && base != NULL, NULL);

  const GsTerrain *ground = gs_palette_get (base->terrains, base->ground);
  const guint16 id = gs_palette_find_name (base->terrains, terrains[space].name);

  if (space == GS_SPACE_EMPTY && ground->no_halt)
    return ground;
  return id != 0 ? gs_palette_get (base->terrains, id) : &terrains[space];
}

gboolean
gs_is_world_profile (const char *text)
{
  g_return_val_if_fail (text != NULL, FALSE);

  for (int i = 0; i < PROFILE_LENGTH; i++)
    if (i == PROFILE_DASH
            ? text[i] != '-'
            : !g_ascii_isupper (text[i]) && !g_ascii_isdigit (text[i]) && text[i] != '?')
      return FALSE;
  return !g_ascii_isdigit (text[0]) && !g_ascii_isalnum (text[PROFILE_LENGTH]);
}
