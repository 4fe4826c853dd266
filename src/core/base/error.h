/* The error domain of everything a user can get wrong, and the limits that are refused by name. */
#pragma once

#include <gio/gio.h>

#define GS_ERROR (gs_error_quark ())

typedef enum
{
  GS_ERROR_VALUE,  /* a typed value or option makes no sense */
  GS_ERROR_LIMIT,  /* past one of the limits below */
  GS_ERROR_FORMAT, /* a file is damaged, or of a kind that is not supported */
} GsError;

#define GS_MAX_STEPS 1000000000 /* from the origin to any cell */
#define GS_MAX_CELLS 16777216   /* in a bounded map, a search, or a list of cells */
#define GS_MAX_COST 10000
#define GS_MAX_DENOMINATOR 1000000
#define GS_MAX_TERRAINS 4096
#define GS_MAX_LEVEL 1000 /* up or down; and of a height or a depth */
#define GS_MAX_PACES 32
#define GS_MAX_PIECES 1000
#define GS_MAX_NAMES_IN_CELL 100
#define GS_MAX_PIECE_SIZE 4
#define GS_MAX_REACH 20
#define GS_MAX_BANDS 1000
#define GS_MAX_WAYPOINTS 1000
#define GS_MAX_FILE_BYTES (256 * 1024 * 1024)
#define GS_MAX_NESTING 64
#define GS_MAX_PIXELS 200000000
#define GS_MAX_POINTS 100000000
#define GS_MAX_PAGES 1000

GQuark gs_error_quark (void);

/* Sets @error and returns FALSE, so that a check is one statement. */
gboolean gs_fail (GError **error, GsError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
