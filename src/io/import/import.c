#include "config.h"

#include "io/import/import.h"

#include "core/map/regrid.h"
#include "core/picture/calibration.h"
#include "io/base/pixels.h"
#include "io/base/text-decode.h"
#include "io/import/megamek/megamek.h"
#include "io/import/moving-ai.h"
#include "io/import/text-mapper/text-mapper.h"
#include "io/import/traveller/sector.h"
#include "io/import/uvtt/uvtt.h"
#include "io/native/presets.h"
#include "io/tiled/tiled.h"

#define HEAD_BYTES ((gsize) 1024 * 1024) /* enough to tell a format by, past any comments */

/* Lines that were copied from a web page have no-break spaces between their words. */
static const char *
unify_spaces (GString *text)
{
  g_auto (GStrv) runs = g_strsplit (text->str, "\u00a0", -1);
  g_autofree char *joined = g_strjoinv (" ", runs);

  return g_string_assign (text, joined)->str;
}

static GString *
decode_head (GBytes *bytes)
{
  gsize size;
  const guchar *data = g_bytes_get_data (bytes, &size);
  gsize length = MIN (size, HEAD_BYTES);

  /* Cuts between characters: UTF-16 and UTF-32 at a multiple of four, UTF-8 before ASCII. */
  while (length < size && length > HEAD_BYTES / 2 && (data[length] | data[length - 1]) >= 0x80)
    length -= 4;

  g_autoptr (GBytes) head = g_bytes_new_from_bytes (bytes, 0, length);

  return gs_text_decode (head, NULL);
}

gboolean
gs_import_recognise_text (GBytes *bytes, GsMapFormat *format)
{
  g_autoptr (GString) text = decode_head (bytes);

  if (text == NULL)
    return FALSE;
  unify_spaces (text);
  if (gs_tiled_recognise (text->str))
    *format = GS_MAP_FORMAT_TILED;
  else if (gs_uvtt_recognise (text->str, bytes))
    *format = GS_MAP_FORMAT_UVTT;
  else if (gs_megamek_recognise (text->str))
    *format = GS_MAP_FORMAT_MEGAMEK;
  else if (gs_moving_ai_recognise (text->str))
    *format = GS_MAP_FORMAT_MOVING_AI;
  else if (gs_sector_has_header (text->str)
           || (gs_sector_has_worlds (text->str) && !gs_text_mapper_has_own_lines (text->str)))
    *format = GS_MAP_FORMAT_TRAVELLER;
  else if (gs_text_mapper_recognise (text->str))
    *format = GS_MAP_FORMAT_TEXT_MAPPER;
  else
    return FALSE;
  return TRUE;
}

gboolean
gs_import_recognise (GBytes *bytes, GsMapFormat *format)
{
  if (gs_import_recognise_text (bytes, format))
    return TRUE;
  if (!gs_pixels_recognise (bytes))
    return FALSE;
  *format = GS_MAP_FORMAT_PICTURE;
  return TRUE;
}

const char *
gs_import_suggest_preset (GBytes *bytes, GsMapFormat format)
{
  g_return_val_if_fail (bytes != NULL, NULL);

  g_autoptr (GString) text = format == GS_MAP_FORMAT_TEXT_MAPPER ? decode_head (bytes) : NULL;

  switch (format)
    {
    case GS_MAP_FORMAT_MEGAMEK:
      return "battletech";
    case GS_MAP_FORMAT_TRAVELLER:
      return "traveller";
    case GS_MAP_FORMAT_UVTT:
      return "dnd5e";
    case GS_MAP_FORMAT_TEXT_MAPPER:
      return text != NULL ? gs_text_mapper_suggest_preset (text->str) : NULL;
    case GS_MAP_FORMAT_TILED:
    case GS_MAP_FORMAT_MOVING_AI:
      return GS_DEFAULT_PRESET;
    case GS_MAP_FORMAT_GRIDSTEP:
    case GS_MAP_FORMAT_SPREADSHEET:
    case GS_MAP_FORMAT_PICTURE:
      break;
    }
  return NULL;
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

GsOpenedMap *
gs_import_read (const GsMapSource *source, GsMapFormat format, GError **error)
{
  if (format == GS_MAP_FORMAT_PICTURE)
    return read_picture (source, error);

  g_autoptr (GString) text = gs_text_decode (source->bytes, error);

  if (text == NULL)
    return NULL;
  if (format == GS_MAP_FORMAT_TILED)
    return gs_tiled_read (text->str, source, error);
  if (format == GS_MAP_FORMAT_MEGAMEK)
    return gs_megamek_read (text->str, source, error);
  if (format == GS_MAP_FORMAT_UVTT)
    return gs_uvtt_read (text->str, source, error);
  if (format == GS_MAP_FORMAT_TRAVELLER)
    return gs_sector_read (unify_spaces (text), source, error);
  if (format == GS_MAP_FORMAT_MOVING_AI)
    return gs_moving_ai_read (text->str, source, error);

  g_return_val_if_fail (format == GS_MAP_FORMAT_TEXT_MAPPER, NULL);
  return gs_text_mapper_read (unify_spaces (text), source, error);
}
