#include "config.h"

#include "io/import/text-mapper/fittings.h"

#include <glib/gi18n.h>
#include <string.h>

#define SHUT(name, colour, blocks_sight)                                                           \
  {                                                                                                \
    name, colour, { 0, 1 }, TRUE, blocks_sight, .is_door = TRUE                                    \
  }

#define SECRET_DOOR                                                                                \
  {                                                                                                \
    NC_ ("name", "Secret door"), 0x5e5c64, { 0, 1 }, TRUE, TRUE, .is_door = TRUE,                  \
                                                                 .is_secret = TRUE                 \
  }

static const struct
{
  const char *prefix;
  GsTerrain feature;
} fittings[] = {
  { "wall-", { NC_ ("name", "Wall"), 0x3d3846, { 0, 1 }, TRUE, TRUE } },
  { "window-", { NC_ ("name", "Window"), 0x2fa3b5, { 0, 1 }, TRUE, FALSE } },
  { "curtain-", { NC_ ("name", "Curtain"), 0x813d9c, { 0, 1 }, FALSE, TRUE } },
  { "door-", SHUT (NC_ ("name", "Door"), 0xc64600, TRUE) },
  { "secret-", SECRET_DOOR },
  { "concealed-", SECRET_DOOR },
  { "gate-", SHUT (NC_ ("name", "Gate"), 0x986a44, FALSE) },
  { "portcullis-", SHUT (NC_ ("name", "Portcullis"), 0x77767b, FALSE) },
};

/* In the order of a square's sides. */
static const char directions[] = "eswn";

static const GsTerrain *
find_feature (const char *type, int *side)
{
  for (gsize i = 0; i < G_N_ELEMENTS (fittings); i++)
    if (g_str_has_prefix (type, fittings[i].prefix))
      {
        const char *rest = type + strlen (fittings[i].prefix);
        const char *direction = strlen (rest) == 1 ? strchr (directions, *rest) : NULL;

        if (direction == NULL)
          return NULL;
        *side = (int) (direction - directions);
        return &fittings[i].feature;
      }
  return NULL;
}

gboolean
gs_mapper_is_edge (const GsMap *map, const char *type)
{
  g_return_val_if_fail (map != NULL && type != NULL, FALSE);

  int side = 0;

  return map->grid == GS_GRID_SQUARE && find_feature (type, &side) != NULL;
}

gboolean
gs_mapper_lay_edge (GsDraft *draft, GsCell cell, const char *type, GError **error)
{
  g_return_val_if_fail (draft != NULL && gs_mapper_is_edge (draft->map, type), FALSE);

  int side = 0;
  const GsTerrain *feature = find_feature (type, &side);

  /* The cell beyond may have put a door into this wall. */
  if (feature == &fittings[0].feature && gs_map_get_edge (draft->map, cell, side) != 0)
    return TRUE;

  const guint16 id = gs_draft_ensure_feature (draft, feature, error);

  if (id != 0)
    gs_map_set_edge (draft->map, cell, side, id);
  return id != 0;
}
