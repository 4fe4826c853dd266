/* One figure of a table of places, as CSV or TSV: a row for each place left. */
#pragma once

#include "core/answer/place-table.h"
#include "io/export/format.h"

/* A field is empty where there is no route, and ? past a limit. With decimal commas, CSV has
 * semicolons. The figures are cells and points; or with @terms those that this scenario shows,
 * whose unit the first field then names. */
char *gs_place_table_to_text (const GsPlaceTable *table, GsFigure figure, const GsScenario *terms,
                              GsFormat format, gboolean has_decimal_comma);

/* @file gets all of it, or stays as it was. */
gboolean gs_place_table_save (const GsPlaceTable *table, GsFigure figure, const GsScenario *terms,
                              GsFormat format, gboolean has_decimal_comma, GFile *file,
                              GError **error);
