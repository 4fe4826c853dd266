#include "config.h"

#include "core/map/stat-line.h"

#include "core/base/amount-text.h"
#include "core/base/words.h"
#include "core/map/muster.h"
#include "core/map/piece-lengths.h"
#include "core/map/pieces.h"
#include "core/map/speeds.h"

#include <glib/gi18n.h>
#include <string.h>

/* A comma between digits, or in brackets, parts nothing. */
#define SEPARATOR_PATTERN "(?:[;\\t]|(?<!\\d),|,(?!\\d))(?![^(]*\\))"
#define QUOTED_PATTERN "^[\"“„]([^\"”“]*[,;][^\"”“]*)[\"”“]"

typedef struct
{
  const GsScenario *scenario;
  const char *const *teams;
  GStringChunk *texts; /* which the place borrows */
  GString *speeds;     /* the parts so far that are such */
  GsPlace place;
} Reader;

static const GsSetting *
get_field (const char *key)
{
  return gs_settings_find (gs_place_fields, key);
}

/* As it is stored; NULL for a new one. */
static const char *
find_team (const Reader *self, const char *typed)
{
  g_autoptr (GArray) pieces = gs_places_list_pieces (self->scenario->map->places);

  for (guint i = 0; i < pieces->len; i++)
    if (gs_name_is_meant (g_array_index (pieces, GsPlace, i).team, typed))
      return g_array_index (pieces, GsPlace, i).team;
  for (const char *const *team = self->teams; *team != NULL; team++)
    if (gs_name_is_meant (*team, typed))
      return *team;
  return NULL;
}

/* What is left of @part without @word at its start or end; NULL if that is at neither. */
static char *
take_word (const char *part, const char *word)
{
  g_autofree char *escaped = g_regex_escape_string (word, -1);
  g_autofree char *pattern = g_strdup_printf ("^%s[: ]+| +%s$", escaped, escaped);
  g_auto (GStrv) sides = g_regex_split_simple (pattern, part, G_REGEX_CASELESS, 0);

  return g_strv_length (sides) > 1 ? g_strjoinv ("", sides) : NULL;
}

/* "reach 10 ft", "10 ft reach" or "30 ft up". */
static const GsSetting *
find_named_field (const char *part, char **value)
{
  static const char *const words[][2] = {
    { "team", N_ ("Team") },
    { "size", N_ ("Size") },
    { "speed", N_ ("Speed") },
    { "reach", N_ ("Reach") },
    { "range", N_ ("Range") },
    { "altitude", N_ ("Altitude") },
    /* Translators: typed beside a piece's altitude, as in "30 ft up". */
    { "altitude", N_ ("up") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if ((*value = take_word (part, _ (words[i][1]))) != NULL
        || (*value = take_word (part, words[i][1])) != NULL)
      return get_field (words[i][0]);
  return NULL;
}

/* "Foes", "Large", "80/320", "fly 40 ft". */
static const GsSetting *
guess_field (const Reader *self, const char *part)
{
  g_autoptr (GArray) speeds = gs_speeds_parse (part, NULL);
  g_autofree char *strange_pace = gs_speeds_find_missing_pace (part, self->scenario->mover->paces);

  if (find_team (self, part) != NULL)
    return get_field ("team");
  if (g_ascii_isalpha (*part) && gs_setting_set (get_field ("size"), &(GsPlace){ 0 }, part, NULL))
    return get_field ("size");
  if (g_regex_match_simple ("^\\d[^/(]*/ *\\d", part, 0, 0))
    return get_field ("range");
  return speeds != NULL && strange_pace == NULL ? get_field ("speed") : NULL;
}

/* NULL for a part that is not understood. */
static const GsSetting *
find_field (const Reader *self, const char *part, char **value)
{
  const GsSetting *field = find_team (self, part) == NULL ? find_named_field (part, value) : NULL;

  if (field != NULL)
    return field;
  *value = g_strdup (part);
  return guess_field (self, part);
}

static gboolean
set_field (Reader *self, const GsSetting *field, const char *value, GError **error)
{
  if (field == get_field ("speed"))
    {
      g_autofree char *missing = gs_speeds_find_missing_pace (value, self->scenario->mover->paces);

      if (missing != NULL)
        return gs_fail (error, GS_ERROR_VALUE, _ ("There is no pace named “%s”"), missing);
      gs_speeds_append (self->speeds, "", value);
      value = self->speeds->str;
    }
  else if (field == get_field ("team") && find_team (self, value) != NULL)
    value = find_team (self, value);

  g_autofree char *stored = gs_place_field_to_stored (
      field, self->scenario, value, gs_place_field_get_unit (field, self->scenario), error);

  return stored != NULL
         && gs_setting_set (field, &self->place, g_string_chunk_insert (self->texts, stored),
                            error);
}

static gboolean
read_part (Reader *self, const char *part, GError **error)
{
  g_autofree char *value = NULL;
  const GsSetting *field = find_field (self, part, &value);

  if (field == NULL)
    return gs_fail (error, GS_ERROR_VALUE,
                    _ ("“%s” is not a team, size, speed, reach, range or altitude. Put a name that "
                       "has a comma in quotes."),
                    gs_name_shorten (part));
  if (set_field (self, field, value, error))
    return TRUE;
  /* Translators: a part of what was typed, before what is wrong with it. */
  g_prefix_error (error, _ ("“%s”: "), gs_name_shorten (part));
  return FALSE;
}

static gboolean
has_known_part (const Reader *self, char **parts)
{
  for (; *parts != NULL; parts++)
    {
      g_autofree char *part = gs_text_tidy (*parts);
      g_autofree char *value = NULL;

      if (*part != '\0' && find_field (self, part, &value) != NULL)
        return TRUE;
    }
  return FALSE;
}

/* Returns the name, and the parts after it. The name that it has already needs no quotes. */
static char *
split_line (const Reader *self, const char *line, GStrv *parts)
{
  g_auto (GStrv) quoted = g_regex_split_simple (QUOTED_PATTERN, line, 0, 0);
  const char *kept = self->place.name;
  const char *rest = g_str_has_prefix (line, kept) ? line + strlen (kept) : NULL;

  if (rest == NULL || (*rest != '\0' && *rest != ','))
    {
      kept = quoted[1] != NULL ? quoted[1] : "";
      rest = quoted[1] == NULL ? line : quoted[2] != NULL ? quoted[2] : "";
    }

  /* What comes before the first separator belongs to the name. */
  g_autofree char *padded = g_strconcat (" ", rest, NULL);

  *parts = g_regex_split_simple (SEPARATOR_PATTERN, padded, 0, 0);
  return g_strchomp (g_strconcat (kept, (*parts)[0] + 1, NULL));
}

static gboolean
read_line (Reader *self, const char *line, GError **error)
{
  g_auto (GStrv) parts = NULL;
  g_autofree char *name = split_line (self, line, &parts);
  const gboolean is_only_name =
      !gs_place_is_piece (&self->place) && !has_known_part (self, parts + 1);

  self->place.name =
      g_string_chunk_insert (self->texts, is_only_name && parts[1] != NULL ? line : name);
  if (*self->place.name == '\0')
    return gs_fail (error, GS_ERROR_VALUE, _ ("A name is needed"));
  for (char **each = parts + 1; *each != NULL && !is_only_name; each++)
    {
      g_autofree char *part = gs_text_tidy (*each);

      if (*part != '\0' && !read_part (self, part, error))
        return FALSE;
    }
  return is_only_name || gs_place_is_piece (&self->place)
         || gs_fail (error, GS_ERROR_VALUE,
                     _ ("A piece needs a team. For a place, put the name in quotes."));
}

/* A piece that is given the name "Goblin x4" brings three more. */
static gboolean
put_several (GsPlaceEdit *edit, GsPlace place, GError **error)
{
  GsMap *map = edit->scenario->map;
  g_autofree char *name = g_strdup (place.name);
  const GsPlace *before = gs_place_edit_get (edit);
  const gboolean is_new = before == NULL || !g_str_equal (name, before->name);
  const guint count = is_new && gs_place_is_piece (&place) ? gs_name_take_count (name) : 1;

  place.name = name;
  if (!gs_map_put_place_at (map, edit->depth, &place, error))
    return FALSE;

  g_autoptr (GsMuster) muster = count > 1 ? gs_muster_new (map) : NULL;

  for (guint i = 1; i < count; i++)
    if (!gs_muster_add (muster, &place, place.cell, FALSE, error))
      return FALSE;
  edit->depth = (guint) MAX (gs_places_find_depth (map->places, &place), 0);
  return TRUE;
}

gboolean
gs_stat_line_put (GsPlaceEdit *edit, const char *line, const char *team, const char *const *teams,
                  GError **error)
{
  g_return_val_if_fail (edit != NULL && line != NULL && teams != NULL, FALSE);

  /* The place borrows from these too. */
  g_autoptr (GsPlaces) places = gs_places_copy (edit->scenario->map->places);
  const GsPlace *before = gs_places_lookup_at (places, edit->cell, edit->depth);
  g_autoptr (GStringChunk) texts = g_string_chunk_new (64);
  g_autoptr (GString) speeds = g_string_new (NULL);
  g_autofree char *stripped = g_strstrip (g_strdup (line));
  Reader reader = { edit->scenario, teams, texts, speeds,
                    before != NULL ? *before : (GsPlace){ edit->cell, "" } };

  if (*stripped == '\0')
    return put_several (edit, (GsPlace){ edit->cell, "" }, error);
  reader.place.team = team;
  return read_line (&reader, stripped, error) && put_several (edit, reader.place, error);
}
