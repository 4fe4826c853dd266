#include "io/export/place-table-writer.h"

#include "core/answer/table-text.h"
#include "io/base/safe-file.h"
#include "io/export/writer.h"

static void
put_table (GsWriter *writer, const GsPlaceTable *table, GsFigure figure, const GsScenario *terms)
{
  const char *word = gs_figure_choices[figure].word;
  const char *unit = terms != NULL ? gs_figure_get_unit (terms, figure) : NULL;
  const GsAmount scale = unit != NULL ? gs_figure_get_scale (terms, figure) : GS_WHOLE (1);
  g_autofree char *corner =
      unit != NULL ? g_strdup_printf ("%s (%s)", word, unit) : g_strdup (word);

  gs_table_put_text (writer, corner, FALSE);
  for (guint to = 0; to < table->count; to++)
    {
      gs_writer_put_char (writer, writer->separator);
      gs_table_put_text (writer, table->names[to], FALSE);
    }
  gs_writer_put_char (writer, '\n');

  for (guint from = 0; from < table->count; from++)
    {
      gs_table_put_text (writer, table->names[from], FALSE);
      for (guint to = 0; to < table->count; to++)
        {
          const GsTableEntry entry = gs_place_table_get_scaled (table, from, to, scale);
          GsAmount amount;

          gs_writer_put_char (writer, writer->separator);
          if (gs_table_entry_get_figure (&entry, figure, &amount))
            gs_writer_put_amount (writer, amount);
          else if (entry.journey.is_refused)
            gs_writer_put_char (writer, '?');
        }
      gs_writer_put_char (writer, '\n');
    }
}

char *
gs_place_table_to_text (const GsPlaceTable *table, GsFigure figure, const GsScenario *terms,
                        GsFormat format, gboolean has_decimal_comma)
{
  g_return_val_if_fail (table != NULL && gs_format_is_table (format), NULL);

  static const GsExportSource no_points = { 0 };
  const GsExport export = { .source = &no_points,
                            .format = format,
                            .has_decimal_comma = has_decimal_comma };
  GString *text = g_string_new (NULL);
  g_autofree GsWriter *writer = gs_writer_new (&export, NULL, gs_sink_to_string, text);

  put_table (writer, table, figure, terms);
  gs_writer_flush (writer);
  return g_string_free (text, FALSE);
}

gboolean
gs_place_table_save (const GsPlaceTable *table, GsFigure figure, const GsScenario *terms,
                     GsFormat format, gboolean has_decimal_comma, GFile *file, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file), FALSE);

  g_autofree char *text = gs_place_table_to_text (table, figure, terms, format, has_decimal_comma);
  g_autofree char *marked = g_strconcat (
      has_decimal_comma && !g_str_is_ascii (text) ? GS_BYTE_ORDER_MARK : "", text, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_static (marked, strlen (marked));

  return gs_file_write_bytes (file, bytes, NULL, error);
}
