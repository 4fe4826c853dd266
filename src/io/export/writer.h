/* What the formats' writers share: a buffer for text and numbers, and the calls that they answer.
 *
 * Putting never fails. The first error is kept, later text is dropped, and the export then stops.
 */
#pragma once

#include "core/points/number-format.h"
#include "io/export/export.h"

#define GS_WRITER_BYTES 131072
#define GS_BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct _GsWriter GsWriter;

typedef struct
{
  void (*begin) (GsWriter *self);
  void (*record) (GsWriter *self, const GsRecord *record);
  const char *ending;

  /* Drawings have these, and get outlines as paths along their edges in place of records. */
  void (*begin_path) (GsWriter *self);
  void (*add_to_path) (GsWriter *self, GsPoint point);
  void (*end_path) (GsWriter *self);
  void (*circle) (GsWriter *self, GsPoint centre, double radius);
  void (*begin_border) (GsWriter *self); /* optional */
} GsWriterClass;

typedef struct
{
  gboolean is_closed;
  GsPoint first;
  gint64 n_points; /* written so far */
} GsWriterPath;

struct _GsWriter
{
  const GsWriterClass *klass;
  const GsExport *export;
  const GsExportSource *source;
  char mark;        /* before the decimals */
  char separator;   /* between the fields of a table */
  gint64 n_records; /* written so far */
  gint64 position;  /* of the source's n_positions */

  /* Borrowed from the pattern. A map has the default settings, no pose and no rings. */
  GsPointGrid style;
  GsPose pose;
  GsRegion border;

  GsWriterPath path;
  gboolean is_at_border; /* which comes last in a drawing */
  GError *error;

  GsSinkFunc sink;
  gpointer sink_data;
  char *next;
  char buffer[GS_WRITER_BYTES];
};

extern const GsWriterClass gs_dxf_writer;
extern const GsWriterClass gs_geojson_writer;
extern const GsWriterClass gs_json_writer;
extern const GsWriterClass gs_svg_writer;
extern const GsWriterClass gs_table_writer;

/* Free it with g_free(), once its error is taken. */
GsWriter *gs_writer_new (const GsExport *export, const GsWriterClass *klass, GsSinkFunc sink,
                         gpointer sink_data);

/* A sink that appends to a GString. */
gboolean gs_sink_to_string (const char *bytes, gsize count, gpointer text, GError **error);

/* Gives the progress, and notices a cancellation. Flushing does so too. */
void gs_writer_report (GsWriter *self);
void gs_writer_flush (GsWriter *self);

void gs_writer_put (GsWriter *self, const char *text);
void gs_writer_put_amount (GsWriter *self, GsAmount amount);

/* So that a spreadsheet takes it for text. A label often looks like a number: 0312. */
void gs_table_put_text (GsWriter *self, const char *text, gboolean is_label);

/* Too slow for each record. A double goes in as gs_size_text_make() spells it, for any locale. */
void gs_writer_printf (GsWriter *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

typedef struct
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
} GsSizeText;

/* To 15 digits, whatever decimals were chosen: for radii, and the sizes in a header. */
GsSizeText gs_size_text_make (double value);

/* Where the next @count bytes can go. */
static inline char *
gs_writer_reserve (GsWriter *self, gsize count)
{
  if (G_UNLIKELY (self->next > self->buffer + GS_WRITER_BYTES - count))
    gs_writer_flush (self);
  return self->next;
}

static inline void
gs_writer_put_char (GsWriter *self, char c)
{
  char *out = gs_writer_reserve (self, 1);

  *out = c;
  self->next = out + 1;
}

static inline void
gs_writer_put_whole (GsWriter *self, gint64 value)
{
  self->next = gs_format_whole (gs_writer_reserve (self, GS_NUMBER_BYTES), value);
}

/* With the chosen decimals. */
static inline void
gs_writer_put_coordinate (GsWriter *self, double value)
{
  self->next = gs_format_fixed (gs_writer_reserve (self, GS_NUMBER_BYTES), value,
                                self->source->decimals, self->mark);
}

static inline void
gs_writer_put_point (GsWriter *self, GsPoint point, char separator)
{
  gs_writer_put_coordinate (self, point.x);
  gs_writer_put_char (self, separator);
  gs_writer_put_coordinate (self, point.y);
}
