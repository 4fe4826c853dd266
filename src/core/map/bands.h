/* Range bands: a GArray of GsBand, never empty, whose limits rise. */
#pragma once

#include "core/base/amount.h"
#include "core/base/error.h"
#include "core/base/setting.h"

/* The farthest that two cells can be apart: corner to corner, without diagonals. */
#define GS_MAX_BAND_LIMIT (4 * (gint64) GS_MAX_STEPS)

typedef struct
{
  gint64 limit; /* the farthest distance in the band, in cells */
  char *name;   /* as stored; show it through gs_band_name_to_display() */
  char *note;   /* "" for none; show it through gs_name_to_display() */
} GsBand;

/* What gs_bands_find() gives for a distance that is in no band. */
enum
{
  GS_BAND_SAME_CELL = -1,
  GS_BAND_OUT_OF_RANGE = -2,
};

/* Empty, to be filled with gs_bands_append(). */
GArray *gs_bands_new (void);
GArray *gs_bands_copy (const GArray *bands);
gboolean gs_bands_equal (const GArray *a, const GArray *b);

/* A NULL @name gives the standard name and note of that position. Refuses a limit that does not
 * rise, and too many bands. */
gboolean gs_bands_append (GArray *bands, gint64 limit, const char *name, const char *note,
                          GError **error);

/* @count bands of one @width. They take their names from @named, if given, while it has some. */
GArray *gs_bands_new_even (gint64 width, gint64 count, const GArray *named, GError **error);

/* With the limits "16/64", named after @named, and beyond those by number. */
GArray *gs_bands_new_with_limits (const char *text, const GArray *named, GError **error);

/* The width that all bands have, or 0 when they are uneven. */
gint64 gs_bands_get_width (const GArray *bands);

/* For a setting whose field is bands. "6x4" or "3,6,9": the limits alone. */
gboolean gs_setting_parse_bands (const GsSetting *self, gpointer holder, const char *text,
                                 GError **error);
char *gs_setting_format_bands (const GsSetting *self, gconstpointer holder);

/* The position of the band that @distance falls in, or one of the two values above. */
int gs_bands_find (const GArray *bands, GsAmount distance);

/* The stored name of what gs_bands_find() gave: English, unless the user chose it. */
const char *gs_bands_get_name (const GArray *bands, int position);
char *gs_band_name_to_display (const char *name);
