#include "io/base/guess.h"

#include <string.h>

/* Each name is a list of words, between spaces. The first entry to have a word of the name wins,
 * so that a forest road is a road and a forest hill is as slow as the slower of the two. */
static const GsTerrain guesses[] = {
  { " road highway street bridge ", 0xe8d2a2, { 1, 2 } },
  { " trail path track floor pavement ", 0xe6dcc3, { 1, 1 } },
  { " wall blocked impassable ", 0xb4b2ae, { 1, 1 }, TRUE, TRUE },
  { " lava magma chasm ", 0xe58f65, { 1, 1 }, TRUE, FALSE },
  { " ocean sea ", 0x7fb0dc, { 5, 1 } },
  { " volcano ", 0xc9948a, { 3, 1 } },
  { " mountain peak cliff ", 0xb9ada0, { 3, 1 } },
  { " water lake river ", 0xa9cdea, { 3, 1 } },
  { " jungle rainforest ", 0x74b581, { 3, 1 } },
  { " swamp marsh bog wetland mud mangrove ", 0xa3bda8, { 2, 1 } },
  { " forest wood woodland fir forested wooded taiga ", 0x93c585, { 2, 1 } },
  { " snow ice glacier ", 0xe3eff5, { 2, 1 } },
  { " hill rough rubble ", 0xd3c59a, { 2, 1 } },
  { " tree bush brush brushland scrub ", 0xc1dba0, { 3, 2 } },
  { " desert dune ", 0xf0dfa8, { 3, 2 } },
  { " tundra ", 0xd5ded3, { 3, 2 } },
  { " grass grassland plain field meadow ", 0xdcebbb, { 1, 1 } },
  { " sand beach coast coastal dust soil dirt dry ", 0xebe0c0, { 1, 1 } },
  { " rock ", 0xcfcbc4, { 1, 1 } },
  { " empty clear open ", 0xf4f6ec, { 1, 1 } },
};

/* The position of the first guess that has @word or its singular, if that is before @best. */
static gsize
find_word (const char *word, gsize best)
{
  static const char *const endings[] = { "", "s", "es" };

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    if (g_str_has_suffix (word, endings[i]))
      {
        const int length = (int) (strlen (word) - strlen (endings[i]));
        g_autofree char *padded = g_strdup_printf (" %.*s ", length, word);

        for (gsize j = 0; j < best; j++)
          if (strstr (guesses[j].name, padded) != NULL)
            best = j;
      }
  return best;
}

/* Words end at anything but a letter, and where the case rises: "DeepWater_02". */
static const GsTerrain *
guess_from_words (const char *name)
{
  gsize best = G_N_ELEMENTS (guesses);

  for (gsize start = 0, end; name[start] != '\0'; start = end)
    {
      end = start + 1;
      if (!g_ascii_isalpha (name[start]))
        continue;
      while (g_ascii_isalpha (name[end])
             && !(g_ascii_isupper (name[end]) && g_ascii_islower (name[end - 1])))
        end++;

      g_autofree char *word = g_ascii_strdown (name + start, (gssize) (end - start));

      best = find_word (word, best);
    }
  return best < G_N_ELEMENTS (guesses) ? &guesses[best] : NULL;
}

static char *
get_first_word (const GsTerrain *guess)
{
  return g_strndup (guess->name + 1, strcspn (guess->name + 1, " "));
}

/* The entry of @known that has the first word of @guess, so that a fir forest is a Forest. An ocean
 * is Water where there is nothing deeper. */
static guint16
find_alike (const GsPalette *known, const GsTerrain *guess)
{
  g_autofree char *word = get_first_word (guess);
  g_autofree char *plural = g_strconcat (word, "s", NULL);
  guint16 id = gs_palette_find_name (known, word);

  if (id == 0)
    id = gs_palette_find_name (known, plural);
  if (id == 0 && g_str_equal (word, "ocean"))
    id = gs_palette_find_name (known, "water");
  return id;
}

gboolean
gs_terrain_guess (GsTerrain *terrain, const GsPalette *known)
{
  const char *name = terrain->name;
  const GsTerrain *guess = guess_from_words (name);
  guint16 id = gs_palette_find_name (known, name);

  if (id == 0 && guess == NULL)
    return FALSE;
  if (id == 0)
    id = find_alike (known, guess);
  *terrain = id != 0 ? *gs_palette_get (known, id) : *guess;
  terrain->name = name;
  return TRUE;
}

GsTerrainMark
gs_guess_kind (const char *name)
{
  const GsTerrain *guess = guess_from_words (name);
  g_autofree char *word = guess != NULL ? get_first_word (guess) : NULL;

  return word != NULL ? gs_mark_for_name (word) : GS_MARK_NONE;
}
