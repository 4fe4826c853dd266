#include "io/spreadsheet/spreadsheet.h"

#include "io/spreadsheet/heading.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define MAX_NAME_CHARACTERS 200
#define BLOCK_BYTES 65536

/* A name that fits a field and reads back as no other in @taken does. */
static char *
choose_name (const char *name, GHashTable *taken)
{
  g_autofree char *start =
      g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), MAX_NAME_CHARACTERS));
  GString *text = g_string_new (start);

  for (gsize i = 0; i < text->len; i++)
    if (g_ascii_iscntrl (text->str[i]))
      text->str[i] = ' ';
  gs_csv_trim (text);

  const gsize length = text->len;

  for (int number = 2; !g_hash_table_add (taken, gs_name_to_key (text->str)); number++)
    g_string_append_printf (g_string_truncate (text, length), length > 0 ? " (%d)" : "(%d)",
                            number);
  return g_string_free (text, FALSE);
}

/* By id, with NULL for the terrains that the map does not use. */
static GPtrArray *
choose_names (const GsMap *map)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_ptr_array_set_size (names, gs_palette_count (map->terrains) + 1);
  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    if (gs_map_uses_terrain (map, id))
      names->pdata[id] = choose_name (gs_palette_get (map->terrains, id)->name, taken);
  return names;
}

static gpointer
name_to_field (gconstpointer name, gpointer user_data)
{
  if (name == NULL)
    return NULL;

  g_autoptr (GString) text = g_string_new (name);
  GString *field = g_string_new (NULL);

  if (gs_name_needs_mark (name))
    g_string_prepend_c (text, GS_TEXT_MARK);
  gs_csv_append_field (field, text->str);
  return g_string_free (field, FALSE);
}

static gboolean
flush (GString *text, GOutputStream *stream, GCancellable *cancellable, GError **error)
{
  if (!g_output_stream_write_all (stream, text->str, text->len, NULL, cancellable, error))
    return FALSE;
  g_string_truncate (text, 0);
  return TRUE;
}

gboolean
gs_spreadsheet_write (const GsScenario *scenario, char separator, GOutputStream *stream,
                      GCancellable *cancellable, GError **error)
{
  const GsMap *map = scenario->map;
  const GsBox box = gs_scenario_get_extent (scenario);
  g_autoptr (GsMap) bounded = gs_map_copy (map);

  /* A sheet that could not be opened again is not written. */
  if (!gs_map_set_bounds (bounded, box, error))
    return FALSE;

  g_autoptr (GPtrArray) names = choose_names (map);
  g_autoptr (GPtrArray) fields = g_ptr_array_copy (names, name_to_field, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  const gint64 columns = gs_box_columns (box);
  g_autofree guint16 *values = g_new (guint16, columns);

  gs_heading_append (text, scenario, box.first, (char *const *) names->pdata, separator);

  /* Excel takes a file without the mark for Windows-1252. */
  if (!g_str_is_ascii (text->str))
    g_string_prepend (text, BYTE_ORDER_MARK);

  for (GsCell cell = box.first; cell.row <= box.last.row; cell.row++)
    {
      gs_layer_get_run (map->cells, cell, columns, values);
      for (gint64 i = 0; i < columns; i++)
        {
          g_string_append (text, fields->pdata[values[i] != 0 ? values[i] : map->ground]);
          g_string_append_c (text, i + 1 < columns ? separator : '\n');
          if (text->len >= BLOCK_BYTES && !flush (text, stream, cancellable, error))
            return FALSE;
        }
    }
  return flush (text, stream, cancellable, error);
}
