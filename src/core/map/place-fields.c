/* The fields of a place or piece, as text. places.h declares them. */
#include "config.h"

#include "core/base/error.h"
#include "core/map/places.h"

#include <glib/gi18n.h>

const GsChoice gs_facing_choices[] = {
  { "any", N_ ("The Best Way") }, { "n", N_ ("North") },
  { "ne", N_ ("North-East") },    { "e", N_ ("East") },
  { "se", N_ ("South-East") },    { "s", N_ ("South") },
  { "sw", N_ ("South-West") },    { "w", N_ ("West") },
  { "nw", N_ ("North-West") },    { NULL },
};

gboolean
gs_setting_parse_facing (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  static const char *const short_forms[][2] = {
    { "north", "n" }, { "east", "e" }, { "south", "s" }, { "west", "w" }, { "-", "" }, { " ", "" },
  };
  g_autoptr (GString) word = g_string_ascii_down (g_string_new (text));

  for (gsize i = 0; i < G_N_ELEMENTS (short_forms); i++)
    g_string_replace (word, short_forms[i][0], short_forms[i][1], 0);

  /* An error quotes the text as it was given. */
  return gs_setting_parse_by_kind (self, holder, word->str, NULL)
         || gs_setting_parse_by_kind (self, holder, text, error);
}

/* Up to medium, a creature has one cell. */
static gboolean
parse_size (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  static const GsChoice words[] = { { "Tiny" }, { "Small" },      { "Medium" }, { "Large" },
                                    { "Huge" }, { "Gargantuan" }, { NULL } };

  if (!g_ascii_isalpha (*text))
    return gs_setting_parse_by_kind (self, holder, text, error);

  const int position = gs_choice_parse (words, text, error);

  if (position >= 0)
    GS_SETTING_FIELD (int, self, holder) = MAX (position - 1, 1);
  return position >= 0;
}

static gboolean
is_piece (gconstpointer owner)
{
  return gs_place_is_piece (owner);
}

#define PLACE(field) GS_FIELD (GsPlace, field)

/* A summary is the field's phrase in gs_place_append_summary(). Lengths are in cells here;
 * piece-lengths.h reads them as people write them. */
const GsSetting gs_place_fields[] = {
  { "team", N_ ("Team"), N_ ("team %s"), .help = N_ ("Makes it a piece"), PLACE (team),
    .fallback = "", .applies = is_piece },
  { "size", N_ ("Size"), N_ ("size %s"), PLACE (size), .parse = parse_size,
    GS_AS_COUNT (1, GS_MAX_PIECE_SIZE), .fallback = "1", .applies = is_piece },
  { "altitude", N_ ("Altitude"), N_ ("altitude %s"), PLACE (altitude),
    GS_AS_COUNT (0, GS_MAX_LEVEL), .fallback = "0", .applies = is_piece },
  { "pace", N_ ("Pace"), PLACE (pace), .fallback = "", .applies = is_piece },
  { "speed", N_ ("Speed"), N_ ("speed %s"), PLACE (speed), .fallback = "", .applies = is_piece },
  { "reach", N_ ("Reach"), N_ ("reach %s"), PLACE (reach), GS_AS_COUNT (1, GS_MAX_REACH),
    .fallback = "1", .applies = is_piece },
  { "range", N_ ("Range"), N_ ("range %s"), PLACE (range), .fallback = "", .applies = is_piece },
  { "facing", N_ ("Facing"), N_ ("facing %s"), PLACE (facing), GS_AS_CHOICE (gs_facing_choices),
    .parse = gs_setting_parse_facing, .fallback = "any", .applies = is_piece },
  { "secret", N_ ("Secret"), .help = N_ ("Left out of pictures and prints"), PLACE (is_secret),
    GS_AS_FLAG, .fallback = "false" },
  { NULL },
};

const GsPlace gs_blank_place = { .size = 1, .reach = 1 };
