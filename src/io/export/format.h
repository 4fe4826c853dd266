/* The formats that coordinates are exported in, and their files' endings. */
#pragma once

#include "core/base/setting.h"

typedef enum
{
  GS_FORMAT_CSV,
  GS_FORMAT_TSV,
  GS_FORMAT_JSON,
  GS_FORMAT_GEOJSON,
  GS_FORMAT_SVG,
  GS_FORMAT_DXF,
} GsFormat;

/* In the order of the enum. A format's word is also its ending. */
extern const GsChoice gs_format_choices[];
const char *gs_format_get_word (GsFormat format);
const char *gs_format_get_title (GsFormat format);

/* CSV and TSV, which can have decimal commas. */
gboolean gs_format_is_table (GsFormat format);

/* SVG and DXF, which hold shapes and no columns. */
gboolean gs_format_is_drawing (GsFormat format);

typedef enum
{
  GS_ENDING_NONE,
  GS_ENDING_FITS,         /* the format's own; or .txt for a table, or .json for GeoJSON */
  GS_ENDING_OTHER_FORMAT, /* which is then given in @other */
  GS_ENDING_UNKNOWN,
} GsEnding;

/* What the ending of the file name or path @name says about @format, in any letter case. */
GsEnding gs_format_judge_ending (GsFormat format, const char *name, GsFormat *other);
