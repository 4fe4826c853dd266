#include "config.h"

#include "io/import/traveller/space.h"

#include <glib/gi18n.h>
#include <string.h>

#define PROFILE_LENGTH 9
#define PROFILE_DASH 7
#define FILLERS " .-_?*()[]"

/* Most of a profile, or a hex and then a word with its dash about where a profile has it. */
#define LIKE_A_WORLD "\\b[A-EX][0-9A-F]{6}\\b|[0-9]{4}\\s*\\S{6,8}-"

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

/* Zhodani space has Forbidden and Unabsorbed for red and amber. */
GsSpace
gs_space_from_zone (char zone)
{
  zone = g_ascii_toupper (zone);
  if (zone == 'R' || zone == 'F')
    return GS_SPACE_RED_ZONE;
  return zone == 'A' || zone == 'U' ? GS_SPACE_AMBER_ZONE : GS_SPACE_WORLD;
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

  /* Some generators write a tech level above 9 in two digits, and not as a letter. */
  const gboolean has_two_digits = strspn (text + PROFILE_DASH + 1, "0123456789") == 2;

  return !g_ascii_isdigit (text[0]) && !g_ascii_isalnum (text[PROFILE_LENGTH + has_two_digits]);
}

gboolean
gs_is_placeholder_name (const char *name, GsCell cell)
{
  static const char *const words[] = { "", "n/a", "noname", "unnamed", "unknown", NULL };

  g_return_val_if_fail (name != NULL, FALSE);

  g_autoptr (GString) bare = g_string_new (NULL);
  gint64 number = 0;

  for (const char *c = name; *c != '\0'; c++)
    if (strchr (FILLERS, *c) == NULL)
      g_string_append_c (bare, g_ascii_tolower (*c));
  if (g_ascii_string_to_signed (name, 10, 0, 9999, &number, NULL))
    return gs_cell_equal (cell, (GsCell){ number / 100, number % 100 });
  return g_strv_contains (words, bare->str);
}

gboolean
gs_lost_worlds_note (GsLostWorlds *self, const char *line, gsize number)
{
  g_return_val_if_fail (self != NULL && line != NULL, FALSE);

  if (!g_regex_match_simple (LIKE_A_WORLD, line, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT))
    return FALSE;
  if (self->count++ == 0)
    self->first_line = number;
  return TRUE;
}

void
gs_lost_worlds_report (const GsLostWorlds *self, GsOpenedMap *opened)
{
  g_return_if_fail (self != NULL && opened != NULL);

  if (self->count > 0)
    gs_opened_map_warn (
        opened,
        ngettext (
            "%u world is left out, since its hex or profile cannot be read. It is on line %lu.",
            "%u worlds are left out, since their hexes or profiles cannot be read. The first "
            "is on line %lu.",
            self->count),
        self->count, (gulong) self->first_line);
}
