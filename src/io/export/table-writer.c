/* CSV and TSV: a header line, and a line for each point. */
#include "io/export/writer.h"

#include <string.h>

/* Whether a spreadsheet could take @text for a formula. A band named -2 is only a number. */
static gboolean
looks_like_formula (const char *text)
{
  text += strspn (text, " \t\r\n");
  if (*text == '\0' || strchr ("=+-@", *text) == NULL)
    return FALSE;
  return *text != '-' || !g_ascii_isdigit (text[1]) || text[1 + strspn (text + 1, "0123456789.,")];
}

/* Any separator calls for quotes, as the spreadsheet that opens the file may split at another. */
void
gs_table_put_text (GsWriter *self, const char *text, gboolean is_label)
{
  const gboolean is_tabbed = self->export->format == GS_FORMAT_TSV;
  const gboolean is_quoted =
      strpbrk (text, is_tabbed ? "\"\t\r\n" : "\"\t\r\n,;") != NULL || (is_label && !is_tabbed);

  if (is_quoted)
    gs_writer_put_char (self, '"');
  if (looks_like_formula (text))
    gs_writer_put_char (self, '\'');
  for (const char *next = text; *next != '\0'; next++)
    {
      if (*next == '"')
        gs_writer_put_char (self, '"');
      gs_writer_put_char (self, *next);
    }
  if (is_quoted)
    gs_writer_put_char (self, '"');
}

static inline void
put_field (GsWriter *self, const GsRecordField *field)
{
  if (field->kind == GS_FIELD_WHOLE)
    gs_writer_put_whole (self, field->whole);
  else if (field->kind == GS_FIELD_AMOUNT)
    gs_writer_put_amount (self, field->amount);
  else if (field->kind != GS_FIELD_EMPTY)
    gs_table_put_text (self, field->text, field->kind == GS_FIELD_LABEL);
}

static void
put_header (GsWriter *self, const GsRecord *record)
{
  for (int i = 0; i < record->n_leading; i++)
    {
      gs_writer_put (self, record->fields[i].name);
      gs_writer_put_char (self, self->separator);
    }
  if (record->n_points > 1)
    {
      gs_writer_put (self, "corner");
      gs_writer_put_char (self, self->separator);
    }
  gs_writer_put (self, (const char[]){ 'x', self->separator, 'y', '\0' });
  for (int i = record->n_leading; i < record->n_fields; i++)
    {
      gs_writer_put_char (self, self->separator);
      gs_writer_put (self, record->fields[i].name);
    }
  gs_writer_put_char (self, '\n');
}

static void
table_record (GsWriter *self, const GsRecord *record)
{
  if (self->n_records == 0)
    put_header (self, record);
  for (int corner = 0; corner < record->n_points; corner++)
    {
      for (int i = 0; i < record->n_leading; i++)
        {
          put_field (self, &record->fields[i]);
          gs_writer_put_char (self, self->separator);
        }
      if (record->n_points > 1)
        {
          gs_writer_put_whole (self, corner);
          gs_writer_put_char (self, self->separator);
        }
      gs_writer_put_point (self, record->points[corner], self->separator);
      for (int i = record->n_leading; i < record->n_fields; i++)
        {
          gs_writer_put_char (self, self->separator);
          put_field (self, &record->fields[i]);
        }
      gs_writer_put_char (self, '\n');
    }
}

/* Excel reads UTF-8 only after a byte-order mark, which trips many scripts. So only the dialect
 * that is meant for spreadsheets gets one, and only where it makes a difference. */
static void
table_begin (GsWriter *self)
{
  if (self->mark == ',' && self->source->has_non_ascii_text)
    gs_writer_put (self, GS_BYTE_ORDER_MARK);
}

const GsWriterClass gs_table_writer = { table_begin, table_record, "" };
