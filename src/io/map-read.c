#include "config.h"

#include "io/map-file.h"

#include "core/map/pace-edits.h"
#include "core/picture/calibration.h"
#include "io/base/json-load.h"
#include "io/base/pixels.h"
#include "io/base/safe-file.h"
#include "io/base/text-decode.h"
#include "io/import/foreign.h"
#include "io/import/megamek/megamek.h"
#include "io/import/moving-ai.h"
#include "io/import/text-mapper/text-mapper.h"
#include "io/import/traveller/sector.h"
#include "io/import/uvtt/uvtt.h"
#include "io/native/map-json.h"
#include "io/native/presets.h"
#include "io/spreadsheet/spreadsheet.h"
#include "io/tiled/tiled.h"

#include <string.h>

#define OPENING_BYTES 256
#define HEAD_BYTES ((gsize) 1024 * 1024) /* enough to tell a format by, past any comments */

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
  g_autoptr (json_t) top = text != NULL ? gs_json_load_text (text, NULL) : NULL;
  const char *format = json_string_value (json_object_get (top, "format"));

  return top != NULL && (format == NULL || !g_str_has_prefix (format, "gridstep"));
}

/* FALSE unless @text is another program's map. */
static gboolean
recognise_import (const char *text, GsMapFormat *format)
{
  g_autofree char *typed = copy_head (text);
  g_autofree char *head = unify_spaces (typed);

  if (gs_tiled_recognise (head))
    *format = GS_MAP_FORMAT_TILED;
  else if (gs_uvtt_recognise (head, text))
    *format = GS_MAP_FORMAT_UVTT;
  else if (gs_megamek_recognise (head))
    *format = GS_MAP_FORMAT_MEGAMEK;
  else if (gs_moving_ai_recognise (head))
    *format = GS_MAP_FORMAT_MOVING_AI;
  else if (gs_sector_has_header (head)
           || (gs_sector_has_worlds (head) && !gs_text_mapper_has_own_lines (head)))
    *format = GS_MAP_FORMAT_TRAVELLER;
  else if (!gs_text_mapper_recognise (head))
    return FALSE;
  else /* A list of hexes between tabs also passes for Text Mapper's lines. */
    *format = gs_spreadsheet_is_list (text) ? GS_MAP_FORMAT_SPREADSHEET : GS_MAP_FORMAT_TEXT_MAPPER;
  return TRUE;
}

/* @text is that of @bytes, or NULL if they are no text. */
static GsMapFormat
recognise (GBytes *bytes, const char *text)
{
  g_autofree char *opening = read_opening (bytes);
  GsMapFormat format = GS_MAP_FORMAT_GRIDSTEP;

  if (strstr (opening, "{\"format\":\"gridstep") != NULL)
    return GS_MAP_FORMAT_GRIDSTEP;
  if (text != NULL && recognise_import (text, &format))
    return format;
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
  const GsMapFormat format = recognise (bytes, text);

  if (format != GS_MAP_FORMAT_TEXT_MAPPER)
    return formats[format].preset;

  g_autofree char *head = copy_head (text);

  return gs_text_mapper_suggest_preset (head);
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
  const GsMapFormat format = is_sheet ? GS_MAP_FORMAT_SPREADSHEET : recognise (source->bytes, text);

  if (format == GS_MAP_FORMAT_PICTURE)
    return read_picture (source, error);
  if (formats[format].is_lenient && !gs_check_not_foreign (source->bytes, text, error))
    return NULL;
  if (text != NULL)
    return read_text (text, &reading, format, source, error);
  g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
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
  if (opened->format != GS_MAP_FORMAT_GRIDSTEP && source->file != NULL)
    g_ptr_array_add (opened->sources, g_object_ref (source->file));
  return opened;
}
