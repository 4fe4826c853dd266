/* What is exported: the points of a grid or the cells of a map, in a form that writers share.
 *
 * A source makes its records one at a time, and may be read from any thread.
 */
#pragma once

#include "core/points/pattern.h"

#define GS_MAX_FIELDS 40

typedef enum
{
  GS_FIELD_EMPTY,
  GS_FIELD_WHOLE,
  GS_FIELD_AMOUNT,
  GS_FIELD_TEXT,  /* which may be the user's own */
  GS_FIELD_LABEL, /* text that often looks like a number: 0312 */
} GsFieldKind;

typedef struct
{
  const char *name;
  GsFieldKind kind;
  union
  {
    gint64 whole;
    GsAmount amount;
    const char *text;
  };
} GsRecordField;

/* A vertex, a centre or an outline. All records of a source have the same fields. */
typedef struct
{
  gint64 position; /* rises from 0 to below the source's n_positions */
  GsPoint points[GS_MAX_OUTLINE];
  int n_points; /* 1 unless it is an outline, which runs counter-clockwise with y taken as up */
  GsRecordField fields[GS_MAX_FIELDS];
  int n_fields;
  int n_leading;      /* so many fields go before x and y in a table */
  const char *title;  /* for a drawing; or NULL */
  gboolean is_repeat; /* of the last one's cell, with another piece; a drawing leaves it out */
} GsRecord;

/* The caller gives the new field its value. */
static inline GsRecordField *
gs_record_add (GsRecord *self, const char *name, GsFieldKind kind)
{
  g_assert (self->n_fields < GS_MAX_FIELDS);

  GsRecordField *field = &self->fields[self->n_fields++];

  field->name = name;
  field->kind = kind;
  return field;
}

/* Returns FALSE to stop. */
typedef gboolean (*GsRecordFunc) (const GsRecord *record, gpointer user_data);

typedef struct _GsExportSource GsExportSource;

struct _GsExportSource
{
  const char *grid; /* the word for its shape */
  const char *unit;
  GsListKind list;
  GsYAxis y_axis;
  int decimals;
  gboolean has_non_ascii_text;

  GsPattern *pattern; /* NULL for a map. Its pose follows the frame */
  GsCellSet cells;    /* whose edges a drawing of outlines has; never empty */
  GsFrame frame;
  GsPoint min, max; /* around all points */
  double cell_size; /* roughly, for the widths of lines and dots */
  gint64 n_positions;
  gint64 n_points; /* for the vertices of a map, the fewest that there can be */

  void (*foreach) (const GsExportSource *self, GsRecordFunc func, gpointer user_data);
  void (*free) (GsExportSource *self);
};

GsExportSource *gs_export_source_new_for_pattern (GsPattern *pattern);

/* NULL where gs_pattern_new() fails. */
GsExportSource *gs_export_source_new_for_grid (const GsPointGrid *grid, GError **error);

static inline void
gs_export_source_free (GsExportSource *self)
{
  self->free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsExportSource, gs_export_source_free)
