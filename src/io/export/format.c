#include "io/export/format.h"

#include <string.h>

const GsChoice gs_format_choices[] = {
  { "csv", "CSV" }, { "tsv", "TSV" }, { "json", "JSON" }, { "geojson", "GeoJSON" },
  { "svg", "SVG" }, { "dxf", "DXF" }, { NULL },
};

const char *
gs_format_get_word (GsFormat format)
{
  return gs_format_choices[format].word;
}

const char *
gs_format_get_title (GsFormat format)
{
  return gs_format_choices[format].title;
}

gboolean
gs_format_is_table (GsFormat format)
{
  return format == GS_FORMAT_CSV || format == GS_FORMAT_TSV;
}

gboolean
gs_format_is_drawing (GsFormat format)
{
  return format == GS_FORMAT_SVG || format == GS_FORMAT_DXF;
}

GsEnding
gs_format_judge_ending (GsFormat format, const char *name, GsFormat *other)
{
  g_autofree char *base = g_path_get_basename (name);
  const char *dot = strrchr (base, '.');

  if (dot == NULL)
    return GS_ENDING_NONE;

  const int named = gs_choice_parse (gs_format_choices, dot + 1, NULL);

  if (named == (int) format || (named == GS_FORMAT_JSON && format == GS_FORMAT_GEOJSON)
      || (gs_format_is_table (format) && g_ascii_strcasecmp (dot, ".txt") == 0))
    return GS_ENDING_FITS;
  if (named < 0)
    return GS_ENDING_UNKNOWN;
  *other = named;
  return GS_ENDING_OTHER_FORMAT;
}
