#include "io/spreadsheet/list-headings.h"

#include "core/base/unit.h"
#include "core/map/piece-lengths.h"

#include <string.h>

/* The first of each is taken at its word; the others only if their column looks the part. The
 * later fields of a piece are headed by their keys, and a speed as on a counter too. */
static const char *const headings[GS_ROLE_TEAM + 1][16] = {
  [GS_ROLE_CELL] = { "hex", "cell", "label", "hexid", "hexnumber", "square", "coordinates",
                     "coords", "coord", "location", "feld", "case", "casilla" },
  [GS_ROLE_COLUMN] = { "column", "col" },
  [GS_ROLE_ROW] = { "row" },
  [GS_ROLE_Q] = { "q" },
  [GS_ROLE_R] = { "r" },
  [GS_ROLE_TERRAIN] = { "terrain", "terraintype", "biome", "type", "tile", "gelände", "terreno" },
  [GS_ROLE_COST] = { "cost", "movecost", "movementcost", "travelcost", "costmp", "movecostmp", "mp",
                     "move", "movement", "kosten", "coût", "coste", "costo" },
  [GS_ROLE_NAME] = { "name", "place", "placename", "settlement", "title", "location", "label",
                     "feature", "landmark", "site", "ort", "nom", "lieu", "nombre", "lugar" },
  [GS_ROLE_LEVEL] = { "level", "elevation", "height", "niveau", "nivel" },
  [GS_ROLE_SECRET] = { "secret", "geheim", "secreto" },
  [GS_ROLE_STANDS_ON] = { "standson" },
  [GS_ROLE_TEAM] = { "team", "équipe", "equipo" },
};

static const char *const speed_headings[] = { "speed", "move", "movement", "mp", NULL };

const char *
gs_role_get_heading (GsRole role, guint position)
{
  const GsSetting *field = gs_role_get_field (role);

  if (role <= GS_ROLE_TEAM)
    return headings[role][position];
  if (field != NULL && g_str_equal (field->key, speed_headings[0]))
    return speed_headings[position];
  return field != NULL && position == 0 ? field->key : NULL;
}

gboolean
gs_role_is_length (GsRole role)
{
  return gs_role_get_field (role) != NULL && gs_place_field_is_length (gs_role_get_field (role));
}

const char *
gs_list_get_heading (const GsListShape *self, guint column)
{
  return self->has_header ? gs_sample_get (self->sample, self->first_row - 1, column) : "";
}

static gboolean
heading_matches (const char *heading, const char *name)
{
  static const char punctuation[] = " _-#.:()?";

  for (;; heading = g_utf8_next_char (heading), name = g_utf8_next_char (name))
    {
      heading += strspn (heading, punctuation);
      name += strspn (name, punctuation);
      if (*name == '\0'
          || g_unichar_tolower (g_utf8_get_char (heading))
                 != g_unichar_tolower (g_utf8_get_char (name)))
        return *name == '\0' && *heading == '\0';
    }
}

guint
gs_list_find_heading (const GsListShape *self, const char *name)
{
  for (guint column = 1; self->has_header && column <= self->width; column++)
    if (heading_matches (gs_list_get_heading (self, column), name))
      return column;
  return 0;
}

gboolean
gs_list_heading_begins (const GsListShape *self, guint column, const char *word)
{
  const char *heading = gs_list_get_heading (self, column);

  return g_ascii_strncasecmp (heading, word, strlen (word)) == 0
         && !g_ascii_islower (heading[strlen (word)]);
}

guint
gs_list_find_role_heading (const GsListShape *self, GsRole role, const char *name)
{
  for (guint column = 1; gs_role_is_length (role) && column <= self->width; column++)
    if (gs_list_heading_begins (self, column, name)
        && gs_heading_get_unit (gs_list_get_heading (self, column)) != NULL)
      return column;
  return gs_list_find_heading (self, name);
}

guint
gs_list_find_role (const GsListShape *self, GsRole role)
{
  guint column = 0;

  for (guint i = 0; gs_role_get_heading (role, i) != NULL && column == 0; i++)
    column = gs_list_find_role_heading (self, role, gs_role_get_heading (role, i));
  return column;
}

const char *
gs_heading_get_unit (const char *heading)
{
  g_autofree char *small = g_ascii_strdown (heading, -1);
  const char *last = NULL;

  g_strstrip (g_strdelimit (small, "()[]_.,:", ' '));
  last = strrchr (small, ' ');
  if (last == NULL
      || !(gs_unit_counts_cells (last + 1)
           || gs_unit_convert (GS_WHOLE (1), last + 1, "m", &(GsAmount){ 0 })))
    return NULL;
  return g_intern_string (last + 1);
}
