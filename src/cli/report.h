/* What a command answers, in one pass: typed values, which are printed as JSON, and lines and
 * tables, which are printed as text. It is printed as it grows, so it may be of any length.
 *
 * The outermost value is an object. In a list, @key is NULL.
 */
#pragma once

#include "core/map/map.h"
#include "io/base/json-text.h"

typedef struct
{
  const GsMap *map; /* whose notation the cells are in */
  gboolean is_json;
  GsJsonWriter writer;
  GError *error; /* of printing. After one, nothing more is printed */
} GsReport;

GsReport gs_report_begin (const GsMap *map, gboolean is_json);

/* Prints the rest, and frees it. */
gboolean gs_report_end (GsReport *self, GError **error);

void gs_report_open (GsReport *self, const char *key, char bracket);
void gs_report_close (GsReport *self, char bracket);

/* NULL is null in both. @json is a number, or a flag, as JSON spells it. */
void gs_report_string (GsReport *self, const char *key, const char *text);
void gs_report_literal (GsReport *self, const char *key, const char *json);

void gs_report_flag (GsReport *self, const char *key, gboolean flag);
void gs_report_count (GsReport *self, const char *key, gint64 count);
void gs_report_cell (GsReport *self, const char *key, GsCell cell);

/* With all its digits; or null, unless it @is_known. */
void gs_report_amount (GsReport *self, const char *key, gboolean is_known, GsAmount amount);

/* @format is as for g_ascii_formatd(). */
void gs_report_number (GsReport *self, const char *key, const char *format, double number);

/* A line break is added unless @format ends in one. */
void gs_report_line (GsReport *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The strings of @texts, row by row: the first column to the left, and the others to the right. */
void gs_report_table (GsReport *self, const GPtrArray *texts, guint n_columns);
