#include "config.h"

#include "io/spreadsheet/glossary.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "core/base/words.h"
#include "io/base/file-text.h"
#include "io/base/guess.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define DIGITS "0123456789"
#define BLOCKED_NAME "Blocked"
#define MAX_REMEMBERED_FIELDS 65536
#define MAX_FIELD_BYTES 1000

#define ROUNDED_DENOMINATOR 10000
#define MAX_RECURRING_DENOMINATOR 1000
#define RECURRING_TOLERANCE 1e-7

struct _GsGlossary
{
  GsOpenedMap *opened;
  GsMap *map;
  const GsPalette *preset;
  GHashTable *names;  /* from gs_name_to_key() to the terrain's id */
  GHashTable *fields; /* the same from the exact text of the fields and costs met so far */
  gboolean is_settled[GS_MAX_TERRAINS + 1]; /* another cost makes another terrain */
  GPtrArray *guessed;                       /* the terrains whose costs are guesses, to show */
  gboolean has_codes;
  gboolean has_rounded;
};

char *
gs_name_to_key (const char *name)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);
  g_autofree char *normal = g_utf8_normalize (folded, -1, G_NORMALIZE_ALL);
  GString *key = g_string_new (NULL);

  for (const char *c = g_strstrip (normal); *c != '\0'; c++)
    if (!g_ascii_isspace (*c) || !g_ascii_isspace (c[1]))
      g_string_append_c (key, g_ascii_isspace (*c) ? ' ' : *c);
  return g_string_free (key, FALSE);
}

static guint16
look_up (GHashTable *table, const char *key)
{
  return (guint16) GPOINTER_TO_UINT (g_hash_table_lookup (table, key));
}

static void
remember (GHashTable *table, const char *key, guint16 id)
{
  g_hash_table_insert (table, g_strdup (key), GUINT_TO_POINTER (id));
}

static guint16
find_name (const GsGlossary *self, const char *name)
{
  g_autofree char *key = gs_name_to_key (name);

  return look_up (self->names, key);
}

/* A preset's "Hills" is also a sheet's "hill". */
guint16
gs_glossary_find (const GsGlossary *self, const char *name)
{
  const guint16 id = find_name (self, name);

  if (id != 0)
    return id;

  g_autofree char *other = g_str_has_suffix (name, "s") ? g_strndup (name, strlen (name) - 1)
                                                        : g_strconcat (name, "s", NULL);

  return gs_name_resembles (name, other) ? find_name (self, other) : 0;
}

static void
learn_name (GsGlossary *self, const char *name, guint16 id)
{
  g_autofree char *key = gs_name_to_key (name);

  if (id != 0 && look_up (self->names, key) == 0)
    remember (self->names, key, id);
}

GsGlossary *
gs_glossary_new (GsOpenedMap *opened, const GsPalette *preset)
{
  GsGlossary *self = g_new0 (GsGlossary, 1);

  self->opened = opened;
  self->map = opened->scenario->map;
  self->preset = preset;
  self->guessed = g_ptr_array_new_with_free_func (g_free);
  self->names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->fields = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint16 id = 1; id <= gs_palette_count (self->map->terrains); id++)
    learn_name (self, gs_palette_get (self->map->terrains, id)->name, id);
  for (guint16 id = 1; id <= gs_palette_count (self->map->terrains); id++)
    learn_name (self, gs_name_to_display (gs_palette_get (self->map->terrains, id)->name), id);
  return self;
}

void
gs_glossary_free (GsGlossary *self)
{
  g_hash_table_unref (self->names);
  g_hash_table_unref (self->fields);
  g_ptr_array_unref (self->guessed);
  g_free (self);
}

guint16
gs_glossary_define (GsGlossary *self, const GsTerrain *terrain, GError **error)
{
  guint16 id = find_name (self, terrain->name);

  if (id != 0)
    gs_palette_set (self->map->terrains, id, terrain);
  else
    id = gs_palette_add (self->map->terrains, terrain, error);
  learn_name (self, terrain->name, id);
  return id;
}

static gboolean
is_blocked_sign (const char *tidy)
{
  return g_str_equal (tidy, "#") || g_ascii_strcasecmp (tidy, "x") == 0;
}

static gboolean
has_exponent (const char *tidy)
{
  return g_regex_match_simple ("^[-+]?[0-9][0-9.,]*E[-+]?[0-9]+$", tidy, G_REGEX_CASELESS, 0);
}

/* What spreadsheets make of a typed 1/3: "3-Jan", "01. Mär", "1/3/2025", "2025-03-01". */
static gboolean
is_date (const char *tidy)
{
  return g_ascii_isdigit (*tidy) && strpbrk (tidy, "-./") != NULL
         && g_regex_match_simple (
             "^[0-9]{1,2}(-|\\. ?)(jan|f[eé][bv]|m[aä]|a[pvb]r|ju[nli]|a[uog]|se[pt]|o[ck]t|nov|"
             "d[eéi][cz]|ene)\\p{L}{0,3}\\.?(-[0-9]+)?$|^[0-9]+([-./])[0-9]+\\4[0-9]+$",
             tidy, G_REGEX_CASELESS, 0);
}

/* Even if it is a bad one, which must not pass for a terrain's name. */
static gboolean
is_meant_as_number (const char *tidy)
{
  return strpbrk (tidy, DIGITS) != NULL
         && (tidy[strspn (tidy, DIGITS " .,;/+-:%")] == '\0' || is_date (tidy)
             || (g_ascii_isdigit (tidy[strspn (tidy, "+-")]) && has_exponent (tidy)));
}

gboolean
gs_field_is_word (const char *field)
{
  g_autofree char *tidy = gs_text_tidy (field);

  return !is_blocked_sign (tidy) && !is_meant_as_number (tidy);
}

gboolean
gs_field_is_among (const char *field, const char *const *words)
{
  if (*field == '\0')
    return FALSE;
  while (*words != NULL && g_ascii_strcasecmp (field, *words) != 0)
    words++;
  return *words != NULL;
}

gboolean
gs_field_is_placeholder (const char *field)
{
  static const char *const placeholders[] = { "-", "--", "–", "—", ".", "?", "n/a", "none", NULL };

  return gs_field_is_among (field, placeholders);
}

gboolean
gs_glossary_is_unknown (const GsGlossary *self, const char *field)
{
  return *field != GS_TEXT_MARK && gs_field_is_word (field) && gs_glossary_find (self, field) == 0;
}

gboolean
gs_glossary_can_guess (const GsGlossary *self, const char *field)
{
  return gs_field_is_word (field) && gs_terrain_guess (&(GsTerrain){ field }, self->map->terrains);
}

/* A spreadsheet saves =1/3 as 0.333333333333333, and =SQRT(2) with as many digits. */
static gboolean
approximate (GsGlossary *self, const char *text, double value, gsize line, GsAmount *cost)
{
  if (!(value >= 1.0 / ROUNDED_DENOMINATOR && value <= GS_MAX_COST))
    return FALSE;

  for (int denominator = 1; denominator <= MAX_RECURRING_DENOMINATOR; denominator++)
    if (fabs (round (value * denominator) / denominator - value) < RECURRING_TOLERANCE)
      {
        *cost = gs_amount_new (lround (value * denominator), denominator);
        return TRUE;
      }
  *cost = gs_amount_new (lround (value * ROUNDED_DENOMINATOR), ROUNDED_DENOMINATOR);
  if (!self->has_rounded)
    gs_opened_map_warn (self->opened,
                        _ ("Line %lu: the cost %s was rounded to four decimals, like any other "
                           "that has more than six."),
                        (gulong) line, text);
  self->has_rounded = TRUE;
  return TRUE;
}

static gboolean
read_cost (GsGlossary *self, const char *field, gsize line, GsAmount *cost, GError **error)
{
  g_autofree char *shortened = gs_shorten_text (field + (*field == GS_TEXT_MARK));
  g_autofree char *tidy = gs_text_tidy (shortened);
  g_autofree char *pointed = g_strdelimit (g_strdup (tidy), ",", '.');
  g_autoptr (GError) failure = NULL;
  char *end = NULL;
  const double value = g_ascii_strtod (pointed, &end);

  /* Rules write "+1" for one more than open ground. */
  if (*tidy == '+' && gs_cost_parse (tidy, TRUE, cost, NULL))
    {
      *cost = gs_amount_add (*cost, GS_WHOLE (1));
      return gs_cost_check (*cost, FALSE, error);
    }
  if (gs_cost_parse (tidy, FALSE, cost, &failure))
    return TRUE;
  if (*end == '\0' && (failure->code == GS_ERROR_LIMIT || has_exponent (tidy))
      && approximate (self, tidy, value, line, cost))
    return TRUE;
  if (is_date (tidy))
    return gs_fail (error, GS_ERROR_FORMAT,
                    _ ("“%s” is a date. Spreadsheets turn fractions into dates: write =1/3 there "
                       "for a third."),
                    tidy);
  if (strstr (failure->message, tidy) != NULL && failure->code == GS_ERROR_VALUE && value != 0)
    return gs_fail (error, failure->code, "%s", failure->message);
  return gs_fail (error, failure->code, _ ("“%s” cannot be a cost. %s"), tidy, failure->message);
}

static guint16
resolve_blocked (GsGlossary *self, GError **error)
{
  g_autoptr (GsPalette) standard = gs_palette_new_standard_terrains ();
  const guint16 named = find_name (self, BLOCKED_NAME);

  if (named != 0 && gs_palette_get (self->map->terrains, named)->blocks_movement)
    return named;
  for (guint16 id = 1; id <= gs_palette_count (self->map->terrains); id++)
    if (gs_terrain_is_solid (gs_palette_get (self->map->terrains, id)))
      return id;
  return gs_palette_add (self->map->terrains,
                         gs_palette_get (standard, gs_palette_find_name (standard, BLOCKED_NAME)),
                         error);
}

static gboolean
says_blocked (const char *cost)
{
  static const char *const words[] = { "x", "#", "blocked", "impassable", "inf", "∞", NULL };

  return gs_field_is_among (cost, words);
}

static guint16
resolve_cost (GsGlossary *self, const char *field, gsize line, GError **error)
{
  GsAmount cost = GS_WHOLE (1);

  if (says_blocked (field))
    return resolve_blocked (self, error);
  if (!read_cost (self, field, line, &cost, error))
    return 0;
  return gs_palette_ensure_cost (self->map->terrains, cost, error);
}

static guint16
add_guess (GsGlossary *self, const char *name, gsize line, GError **error)
{
  GsTerrain terrain = { name, gs_palette_suggest_colour (self->map->terrains), GS_WHOLE (1) };

  gs_terrain_guess (&terrain, self->preset);
  /* Translators: a terrain's name, and where a spreadsheet first has it. */
  g_ptr_array_add (self->guessed, g_strdup_printf (_ ("“%s” (line %lu)"), name, (gulong) line));
  return gs_glossary_define (self, &terrain, error);
}

/* The terrain @id, or for 0 a new one, at the cost that the sheet gives it. */
static guint16
add_priced (GsGlossary *self, guint16 id, const char *name, const char *cost, gsize line,
            GError **error)
{
  const GsPalette *palette = self->map->terrains;
  GsTerrain terrain = { name, gs_palette_suggest_colour (palette), GS_WHOLE (1) };

  if (id != 0)
    terrain = *gs_palette_get (palette, id);
  else if (gs_terrain_guess (&terrain, self->preset))
    terrain = (GsTerrain){ name, terrain.colour, terrain.cost,
                           .blocks_sight = says_blocked (cost) && terrain.blocks_sight };
  terrain.blocks_movement = says_blocked (cost);
  if (!terrain.blocks_movement && !read_cost (self, cost, line, &terrain.cost, error))
    return 0;
  if (id != 0 && gs_terrain_same_effect (&terrain, gs_palette_get (palette, id)))
    return id;

  g_autofree char *number =
      terrain.blocks_movement ? g_strdup ("∞") : gs_amount_to_text (terrain.cost);
  g_autofree char *own_name = id != 0 && self->is_settled[id]
                                  ? g_strconcat (name, " × ", number, NULL)
                                  : g_strdup (terrain.name);

  terrain.name = own_name;
  return gs_glossary_define (self, &terrain, error);
}

/* A number is a cost, unless a terrain has that name and the field has the mark or other digits
 * than ASCII. So '1/3 is still a fraction that was kept from turning into a date. */
static gboolean
is_name (const GsGlossary *self, const char *field, const char *unmarked)
{
  return gs_field_is_word (unmarked) || (self->has_codes && !is_blocked_sign (unmarked))
         || ((unmarked != field || !g_str_is_ascii (field)) && find_name (self, unmarked) != 0);
}

static guint16
resolve_new (GsGlossary *self, const char *field, const char *cost, gsize line, GError **error)
{
  const char *unmarked = field + (*field == GS_TEXT_MARK);

  if (strlen (field) > MAX_FIELD_BYTES)
    {
      gs_fail (error, GS_ERROR_FORMAT, _ ("A field is too long to be a cost or a terrain"));
      return 0;
    }
  if (*field == '\0')
    return resolve_cost (self, cost, line, error);
  if (*cost == '\0' && !is_name (self, field, unmarked))
    return resolve_cost (self, unmarked, line, error);

  const guint16 id = gs_glossary_find (self, unmarked);
  g_autofree char *name = gs_shorten_text (*unmarked != '\0' ? unmarked : field);

  if (*cost != '\0')
    return add_priced (self, id, name, cost, line, error);
  if (id == 0 && gs_field_is_placeholder (field))
    return self->map->ground;
  return id != 0 ? id : add_guess (self, name, line, error);
}

guint16
gs_glossary_resolve (GsGlossary *self, const char *field, const char *cost, gsize line,
                     GError **error)
{
  g_autofree char *both = *cost != '\0' ? g_strconcat (field, "\1", cost, NULL) : NULL;
  const char *key = both != NULL ? both : field;
  guint16 id = look_up (self->fields, key);

  if (id != 0)
    return id;

  id = resolve_new (self, field, cost, line, error);
  gs_glossary_settle (self, id);
  if (id != 0 && g_hash_table_size (self->fields) < MAX_REMEMBERED_FIELDS)
    remember (self->fields, key, id);
  return id;
}

void
gs_glossary_settle (GsGlossary *self, guint16 id)
{
  self->is_settled[id] = TRUE;
}

void
gs_glossary_look_for_codes (GsGlossary *self, const GArray *sample, guint first_row,
                            guint first_column, guint last_column)
{
  guint n_numbers = 0, n_low = 0;

  for (guint row = first_row; row < sample->len; row++)
    for (guint column = first_column; column <= MIN (last_column, gs_sample_count (sample, row));
         column++)
      {
        const char *field = gs_sample_get (sample, row, column);
        gint64 number = 1;

        if (!g_ascii_isdigit (field[*field == '-']))
          continue;
        if (!gs_field_to_whole (field, &number))
          return;
        n_numbers++;
        n_low += number < 1;
      }
  self->has_codes = 10 * n_low > n_numbers;
  if (self->has_codes)
    gs_opened_map_warn (self->opened,
                        _ ("Some numbers are too low to be costs, so all were taken for the "
                           "names of terrains."));
}

void
gs_glossary_warn_of_guesses (const GsGlossary *self)
{
  const guint count = self->guessed->len;
  g_autofree char *names = gs_join_first_names (self->guessed);

  if (count > 0)
    gs_opened_map_warn (self->opened,
                        ngettext ("%u terrain is not known, so its cost is a guess: %s",
                                  "%u terrains are not known, so their costs are guesses: %s",
                                  count),
                        count, names);
}
