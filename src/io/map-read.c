#include "config.h"

#include "io/map-file.h"

#include "core/base/error.h"
#include "core/map/pace-edits.h"
#include "core/map/speeds.h"
#include "core/picture/calibration.h"
#include "io/base/json-load.h"
#include "io/base/pixels.h"
#include "io/base/safe-file.h"
#include "io/base/text-decode.h"
#include "io/import/megamek/megamek.h"
#include "io/import/moving-ai.h"
#include "io/import/text-mapper/text-mapper.h"
#include "io/import/traveller/sector.h"
#include "io/import/uvtt/uvtt.h"
#include "io/native/map-json.h"
#include "io/native/presets.h"
#include "io/spreadsheet/spreadsheet.h"
#include "io/tiled/tiled.h"

#include <glib/gi18n.h>
#include <string.h>

#define OPENING_BYTES 256
#define HEAD_BYTES ((gsize) 1024 * 1024) /* enough to tell a format by, past any comments */

#define ZIP "\\APK\\x03\\x04"
#define OFFICE_97 "\\A\\xd0\\xcf\\x11\\xe0"
#define DXF "\\A(\\s*999\\n.*\\n)*+\\s*0\\nSECTION\\n"

/* An object, a list of objects or of lists, or a whole list of several plain values. */
#define JSON "\\A\\s*(\\{|\\[\\s*[[{]|\\[[^],]*,[^]]*\\]\\s*\\z)"

/* A Text Mapper file may begin with a tag too, but does not end with one. */
#define XML_PROLOG "\\A\\s*<[?!]"
#define XML_TAG "\\A\\s*<[A-Za-z][\\w:.-]*(\\s+[\\w:.-]+=|>\\s*<)"

/* An old Wesnoth map has a heading. A new one is codes, some with overlays (Gg^Fp) or keeps. */
#define WESNOTH_HEADING "\\A\\s*(border_size|usage)="
#define WESNOTH_CODES "\\A\\s*((\\d )?[A-Z_][a-z]{1,3}(\\^[A-Z_][^\\s,]*)? *[,\\n] *){12}"
#define WESNOTH_MARK "[a-z]\\^[A-Z]|\\b\\d K[a-z]{1,2}\\b"

static GsOpenedMap *
read_native (const char *text, const GsMapSource *source, GError **error)
{
  GsScenario *scenario = gs_scenario_from_json_text (text, error);

  return scenario != NULL ? gs_opened_map_new (scenario, GS_MAP_FORMAT_GRIDSTEP) : NULL;
}

static const struct
{
  GsMapReadFunc read;  /* NULL for a picture, which is no text */
  const char *preset;  /* that suits all its files, or NULL */
  gboolean is_lenient; /* it takes lines, and would find something to read in nearly any file */
  gboolean has_words;  /* between spaces of any kind */
} formats[] = {
  [GS_MAP_FORMAT_GRIDSTEP] = { read_native },
  [GS_MAP_FORMAT_SPREADSHEET] = { gs_spreadsheet_read, .is_lenient = TRUE },
  [GS_MAP_FORMAT_TILED] = { gs_tiled_read, GS_DEFAULT_PRESET },
  [GS_MAP_FORMAT_MEGAMEK] = { gs_megamek_read, "battletech", .is_lenient = TRUE },
  [GS_MAP_FORMAT_TEXT_MAPPER] = { gs_text_mapper_read, .is_lenient = TRUE, .has_words = TRUE },
  [GS_MAP_FORMAT_MOVING_AI] = { gs_moving_ai_read, GS_DEFAULT_PRESET, .is_lenient = TRUE },
  [GS_MAP_FORMAT_PICTURE] = { NULL },
  [GS_MAP_FORMAT_UVTT] = { gs_uvtt_read, "dnd5e" },
  [GS_MAP_FORMAT_TRAVELLER] = { gs_sector_read, "traveller", .is_lenient = TRUE,
                                .has_words = TRUE },
};

/* Lines that were copied from a web page have no-break spaces between their words. */
static char *
unify_spaces (const char *text)
{
  g_auto (GStrv) runs = g_strsplit (text, "\u00a0", -1);

  return g_strjoinv (" ", runs);
}

static char *
copy_head (const char *text)
{
  return g_utf8_make_valid (text, (gssize) strnlen (text, HEAD_BYTES));
}

/* The first ASCII characters without white space, which are the same in every encoding. */
static char *
read_opening (GBytes *bytes)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  GString *opening = g_string_new (NULL);

  for (gsize i = 0; i < MIN (size, OPENING_BYTES); i++)
    if (g_ascii_isgraph (data[i]))
      g_string_append_c (opening, data[i]);
  return g_string_free (opening, FALSE);
}

/* FALSE for damaged JSON, so that the reader of .gridstep files says where the damage is. */
static gboolean
is_foreign_json (const char *text)
{
  g_autoptr (json_t) top = gs_json_load_text (text, NULL);
  const char *format = json_string_value (json_object_get (top, "format"));

  return top != NULL && (format == NULL || !g_str_has_prefix (format, "gridstep"));
}

/* @text is that of @bytes, or empty if they are no text. */
static GsMapFormat
recognise (GBytes *bytes, const char *text)
{
  g_autofree char *opening = read_opening (bytes);

  if (strstr (opening, "{\"format\":\"gridstep") != NULL)
    return GS_MAP_FORMAT_GRIDSTEP;

  g_autofree char *typed = copy_head (text);
  g_autofree char *head = unify_spaces (typed);

  if (gs_tiled_recognise (head))
    return GS_MAP_FORMAT_TILED;
  if (gs_uvtt_recognise (head, text))
    return GS_MAP_FORMAT_UVTT;
  if (gs_megamek_recognise (head))
    return GS_MAP_FORMAT_MEGAMEK;
  if (gs_moving_ai_recognise (head))
    return GS_MAP_FORMAT_MOVING_AI;
  if (gs_sector_has_header (head)
      || (gs_sector_has_worlds (head) && !gs_text_mapper_has_own_lines (head)))
    return GS_MAP_FORMAT_TRAVELLER;

  /* A list of hexes between tabs also passes for Text Mapper's lines. */
  if (gs_text_mapper_recognise (head))
    return gs_spreadsheet_is_list (text) ? GS_MAP_FORMAT_SPREADSHEET : GS_MAP_FORMAT_TEXT_MAPPER;
  if (gs_pixels_recognise (bytes))
    return GS_MAP_FORMAT_PICTURE;
  return *opening == '{' && !is_foreign_json (text) ? GS_MAP_FORMAT_GRIDSTEP
                                                    : GS_MAP_FORMAT_SPREADSHEET;
}

const char *
gs_map_choose_preset (GBytes *bytes, const char *encoding)
{
  g_return_val_if_fail (bytes != NULL, NULL);

  g_autofree char *text = gs_text_decode (bytes, encoding, NULL, NULL);

  if (text == NULL)
    return NULL;

  const GsMapFormat format = recognise (bytes, text);

  if (format != GS_MAP_FORMAT_TEXT_MAPPER)
    return formats[format].preset;

  g_autofree char *head = copy_head (text);

  return gs_text_mapper_suggest_preset (head);
}

/* Kinds of file that Gridstep does not read, and that a lenient reader might take for its own. The
 * first that fits is taken. */
static const struct
{
  const char *start; /* a regular expression for how the file begins, */
  const char *mark;  /* and one for what it must have anywhere; or NULL */
  const char *message;
} foreign_kinds[] = {
  { ZIP "|" OFFICE_97, "xl/workbook|opendocument\\.spreadsheet|W.o.r.k.b.o.o.k",
    N_ ("This is a workbook. Save the sheet as CSV, and open that.") },
  { ZIP, NULL,
    N_ ("This is a zip archive, which Gridstep does not read. If there is a map or a picture in "
        "it, unpack it and open that.") },
  { "\\A%PDF-", NULL,
    N_ ("This is a PDF, which Gridstep does not read. Save the page with the map as a picture, and "
        "open that.") },
  { DXF, NULL,
    N_ ("This is a DXF drawing, which Gridstep does not read. Export it as a picture, and open "
        "that.") },
  { WESNOTH_HEADING "|" WESNOTH_CODES, WESNOTH_HEADING "|" WESNOTH_MARK,
    N_ ("This is a Battle for Wesnoth map, which Gridstep does not read. Take a map screenshot in "
        "the game, and open that.") },
  { JSON, "\"infoLayer\"",
    N_ ("This is a Hex Kit map, which Gridstep does not read. Export it as a picture, and open "
        "that.") },
  { JSON, "\"(tokenVision|gridDistance|navName)\"",
    N_ ("This is a Foundry VTT scene, which Gridstep does not read. Open its background picture, "
        "or the Universal VTT file that it was made from.") },
  { JSON, NULL,
    N_ ("This is JSON of a kind that Gridstep does not read. If it is a map, export it as a "
        "picture, and open that.") },
  { XML_PROLOG "|" XML_TAG, XML_PROLOG "|>\\s*\\z",
    N_ ("This is XML or HTML of a kind that Gridstep does not read. Save its map as a picture or "
        "its table as CSV, and open that.") },
};

static gboolean
matches (const char *pattern, GBytes *file)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW, G_REGEX_MATCH_DEFAULT, NULL);
  gsize size = 0;
  const char *data = g_bytes_get_data (file, &size);

  return size > 0
         && g_regex_match_full (regex, data, (gssize) size, 0, G_REGEX_MATCH_DEFAULT, NULL, NULL);
}

/* Refuses such a @file, and says how its map can be brought in. @text is its text, or NULL. */
static gboolean
check_not_foreign (GBytes *file, const char *text, GError **error)
{
  g_autoptr (GBytes) content =
      text != NULL ? g_bytes_new_static (text, strlen (text)) : g_bytes_ref (file);

  for (gsize i = 0; i < G_N_ELEMENTS (foreign_kinds); i++)
    if (matches (foreign_kinds[i].start, content)
        && (foreign_kinds[i].mark == NULL || matches (foreign_kinds[i].mark, content)))
      return gs_fail (error, GS_ERROR_FORMAT, "%s", _ (foreign_kinds[i].message));
  return TRUE;
}

static GsOpenedMap *
read_picture (const GsMapSource *source, GError **error)
{
  g_autoptr (GsScenario) scenario = gs_scenario_copy_rules (source->base);
  GsPicture picture;

  if (!gs_picture_read (source->bytes, &picture, source->cancellable, error))
    return NULL;
  gs_scenario_lay_picture (scenario, &picture);
  g_bytes_unref (picture.file);
  return gs_opened_map_new (g_steal_pointer (&scenario), GS_MAP_FORMAT_PICTURE);
}

/* Says how the text was decoded, whether or not it is a map. */
static GsOpenedMap *
read_text (const char *text, const GsTextReading *reading, GsMapFormat format,
           const GsMapSource *source, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autofree char *notice = gs_text_reading_describe (reading);
  g_autofree char *spaced = formats[format].has_words ? unify_spaces (text) : NULL;
  GsOpenedMap *opened = formats[format].read (spaced != NULL ? spaced : text, source, &failure);

  if (opened == NULL)
    g_set_error (error, failure->domain, failure->code, "%s%s%s", failure->message,
                 notice != NULL ? "\n" : "", notice != NULL ? notice : "");
  else if (notice != NULL)
    {
      opened->encoding = reading->encoding;
      g_ptr_array_insert (opened->warnings, 0, g_steal_pointer (&notice));
    }
  return opened;
}

static GsOpenedMap *
read_by_content (const GsMapSource *source, GError **error)
{
  GsTextReading reading;
  g_autoptr (GError) failure = NULL;
  g_autofree char *text = gs_text_decode (source->bytes, source->encoding, &reading, &failure);
  const gboolean is_sheet =
      source->sheet.has_kind || gs_sheet_choices_have_columns (&source->sheet);
  const GsMapFormat format =
      is_sheet ? GS_MAP_FORMAT_SPREADSHEET : recognise (source->bytes, text != NULL ? text : "");

  if (format == GS_MAP_FORMAT_PICTURE)
    return read_picture (source, error);
  if (formats[format].is_lenient && !check_not_foreign (source->bytes, text, error))
    return NULL;
  if (text != NULL)
    return read_text (text, &reading, format, source, error);
  g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
}

/* A list does so itself, by the line. */
static void
warn_of_unused_speed (GsOpenedMap *opened)
{
  g_autoptr (GArray) pieces = gs_places_list_pieces (opened->scenario->map->places);
  g_autofree char *pace = NULL;

  for (guint i = 0; i < pieces->len && pace == NULL; i++)
    {
      const GsPlace *piece = &g_array_index (pieces, GsPlace, i);

      pace = gs_speeds_find_missing_pace (piece->speed, opened->scenario->mover->paces);
      if (pace != NULL)
        /* Translators: a piece, and a pace. */
        gs_opened_map_warn (opened,
                            _ ("“%s”: the speed for “%s” counts once there is such a pace."),
                            piece->name, pace);
    }
}

GsOpenedMap *
gs_map_read (const GsMapSource *source, GError **error)
{
  g_autoptr (GError) failure = NULL;
  GsOpenedMap *opened = read_by_content (source, &failure);

  if (opened == NULL)
    {
      g_autofree char *name = source->file != NULL ? gs_file_get_name (source->file) : NULL;

      if (failure->domain == GS_ERROR)
        failure->code = GS_ERROR_FORMAT;
      if (name != NULL)
        g_prefix_error (&failure, "%s: ", name);
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }

  g_autofree char *missing =
      gs_map_describe_missing_paces (opened->scenario->map, opened->scenario->mover);

  if (missing != NULL)
    gs_opened_map_warn (opened, "%s.", missing);
  if (opened->format != GS_MAP_FORMAT_SPREADSHEET)
    warn_of_unused_speed (opened);
  if (opened->format != GS_MAP_FORMAT_GRIDSTEP && source->file != NULL)
    g_ptr_array_add (opened->sources, g_object_ref (source->file));
  return opened;
}
