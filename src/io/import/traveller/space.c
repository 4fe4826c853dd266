#include "config.h"

#include "io/import/traveller/space.h"

#include <glib/gi18n.h>
#include <string.h>

#define PROFILE_LENGTH 9
#define PROFILE_DASH 7
#define DIGITS "0123456789"
#define FILLERS " .-_?*()[]"

/* Most of a profile, or a hex and then a word with its dash about where a profile has it. */
#define LIKE_A_WORLD "\\b[A-EX][0-9A-F]{6}\\b|[0-9]{4}\\s*\\S{6,8}-"

static const GsTerrain terrains[] = {
  [GS_SPACE_EMPTY] = { NC_ ("name", "Empty space"), 0xf4f6ec, { 1, 1 }, .no_halt = TRUE },
  [GS_SPACE_WORLD] = { NC_ ("name", "World"), 0x9ec2de, { 1, 1 } },
  [GS_SPACE_AMBER_ZONE] = { NC_ ("name", "Amber zone"), 0xf3d58a, { 1, 1 } },
  [GS_SPACE_RED_ZONE] = { NC_ ("name", "Red zone"), 0xe6a09c, { 1, 1 } },
};

/* The same where there is no fuel. Each part of a joined name is translated, and avoided, alone. */
static const GsTerrain dry_terrains[] = {
  [GS_SPACE_WORLD] = { NC_ ("name", "No fuel"), 0xcfcbc4, { 1, 1 } },
  [GS_SPACE_AMBER_ZONE] = { "Amber zone + No fuel",
                            0xd9c291,
                            { 1, 1 },
                            .mark = GS_MARK_RINGED_WARNING },
  [GS_SPACE_RED_ZONE] = { "Red zone + No fuel", 0xc99c9a, { 1, 1 }, .mark = GS_MARK_RINGED_CROSS },
};

static gboolean
is_one_of (char letter, const char *letters)
{
  return letter != '\0' && strchr (letters, letter) != NULL;
}

/* The last of the three figures for population, belts and giants; or else 'G' for that letter among
 * the bases. */
static char
find_gas_giants (const char *text, char unmarked)
{
  g_auto (GStrv) words = g_strsplit_set (text + strcspn (text, " \t"), " \t", -1);
  char found = unmarked;

  for (char **word = words; *word != NULL; word++)
    if (strlen (*word) == 3 && is_one_of (**word, DIGITS "X?")
        && strspn (*word, DIGITS "ABCDEFX?") == 3)
      return (*word)[2];
    else if (strchr (*word, 'G') != NULL && strspn (*word, GS_BASE_LETTERS) == strlen (*word))
      found = 'G';
  return found;
}

GsFuelSources
gs_fuel_sources_read (const char *text, char gas_giants)
{
  g_return_val_if_fail (text != NULL, (GsFuelSources){ 0 });

  if (!gs_is_world_profile (text))
    return (GsFuelSources){ 0 };
  return (GsFuelSources){ text[0], text[2], text[3], find_gas_giants (text, gas_giants) };
}

/* Only when the file rules out all three: a starport that sells it, a gas giant, and water. */
static gboolean
lacks_fuel (const GsFuelSources *fuel)
{
  return is_one_of (fuel->starport, "EFGHXY") && fuel->gas_giants == '0'
         && (fuel->hydrographics == '0' || is_one_of (fuel->atmosphere, "01ABCGHJ"));
}

const GsTerrain *
gs_space_get_terrain (GsSpace space, const GsFuelSources *fuel, const GsMap *base)
{
  g_return_val_if_fail (space < G_N_ELEMENTS (terrains) && base != NULL, NULL);

  const GsTerrain *ground = gs_palette_get (base->terrains, base->ground);
  const gboolean is_dry = space != GS_SPACE_EMPTY && fuel != NULL && lacks_fuel (fuel);
  const GsTerrain *terrain = is_dry ? &dry_terrains[space] : &terrains[space];
  guint16 id = gs_palette_find_name (base->terrains, terrain->name);

  if (space == GS_SPACE_EMPTY && ground->no_halt)
    return ground;

  /* Rules that know worlds but no fuel keep to their own terrains. */
  if (id == 0)
    id = gs_palette_find_name (base->terrains, terrains[space].name);
  return id != 0 ? gs_palette_get (base->terrains, id) : terrain;
}

GsOpenedMap *
gs_space_finish (GsDraft *draft, GError **error)
{
  static const GsFuelSources none = { 'X', '0', '0', '0' };

  g_return_val_if_fail (draft != NULL, NULL);

  const GsMap *base = draft->base->map;

  for (GsSpace space = GS_SPACE_WORLD; space < G_N_ELEMENTS (terrains); space++)
    if (gs_draft_ensure_terrain (draft, gs_space_get_terrain (space, NULL, base), error) == 0
        || gs_draft_ensure_terrain (draft, gs_space_get_terrain (space, &none, base), error) == 0)
      return NULL;
  return gs_draft_finish (draft, gs_space_get_terrain (GS_SPACE_EMPTY, NULL, base), error);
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
  const gboolean has_two_digits = strspn (text + PROFILE_DASH + 1, DIGITS) == 2;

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
