#include "config.h"

#include "io/spreadsheet/own-sheet.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "core/map/option.h"
#include "io/base/file-text.h"
#include "io/base/text-decode.h"
#include "io/spreadsheet/spreadsheet.h"

#include <glib/gi18n.h>
#include <string.h>

#define VERSION 1
#define VERSION_KEY "gridstep"
#define TERRAIN_PREFIX "terrain:"
#define LINES_SEARCHED 10
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define MAX_NAME_CHARACTERS 200
#define BLOCK_BYTES 65536

/* The options that decide what a cell is called, and how far apart two cells are. */
static const char *const layout_keys[] = { "grid",    "stagger",   "coords", "labels", "row-first",
                                           "rows-up", "diagonals", "size",   NULL };

static void
append_layout (GString *line, char separator, const GsScenario *scenario, GsCell first)
{
  const GsNumbering numbering = gs_map_get_numbering (scenario->map);
  const GsCell shown = gs_numbering_flip (&numbering, first);

  g_string_append_printf (line, VERSION_KEY "=%d", VERSION);
  for (int i = 0; layout_keys[i] != NULL; i++)
    {
      g_autofree char *value = gs_scenario_get_option (scenario, layout_keys[i]);
      g_autofree char *pair = g_strconcat (layout_keys[i], "=", value, NULL);

      gs_csv_append_field (g_string_append_c (line, separator), pair);
    }
  g_string_append_printf (line, "%cfirst-column=%" G_GINT64_FORMAT, separator, shown.column);
  g_string_append_printf (line, "%cfirst-row=%" G_GINT64_FORMAT, separator, shown.row);
}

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

/* With the mark before a name that could be taken for a formula, a number or Blocked. */
static char *
name_to_field (const char *name)
{
  g_autoptr (GString) text = g_string_new (name);
  GString *field = g_string_new (NULL);

  if (((guchar) *name < 0x80 && !g_ascii_isalpha (*name)) || !gs_field_is_word (name))
    g_string_prepend_c (text, GS_TEXT_MARK);
  gs_csv_append_field (field, text->str);
  return g_string_free (field, FALSE);
}

/* Ends the heading with the terrains that the map uses. Returns the field for each, by id. */
static GPtrArray *
append_terrains (GString *line, char separator, const GsMap *map)
{
  GPtrArray *fields = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_ptr_array_set_size (fields, gs_palette_count (map->terrains) + 1);
  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    if (gs_map_uses_terrain (map, id))
      {
        const GsTerrain *terrain = gs_palette_get (map->terrains, id);
        g_autofree char *name = choose_name (terrain->name, taken);
        g_autofree char *cost = gs_amount_to_text (terrain->cost);
        g_autofree char *pair = g_strdup_printf (
            TERRAIN_PREFIX "%s=%s #%06x%s%s%s", name, cost, terrain->colour,
            terrain->blocks_movement ? " blocks-movement" : "",
            terrain->blocks_sight ? " blocks-sight" : "", id == map->ground ? " ground" : "");

        gs_csv_append_field (g_string_append_c (line, separator), pair);
        fields->pdata[id] = name_to_field (name);
      }
  g_string_append_c (line, '\n');
  return fields;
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

  g_autoptr (GString) text = g_string_new (NULL);

  append_layout (text, separator, scenario, box.first);

  g_autoptr (GPtrArray) fields = append_terrains (text, separator, map);
  const gint64 columns = gs_box_columns (box);
  g_autofree guint16 *values = g_new (guint16, columns);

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

gboolean
gs_heading_find (GsCsvCursor *cursor)
{
  const char *line = cursor->next;

  for (gsize i = 0; i < LINES_SEARCHED; i++)
    {
      const char *end = line + strcspn (line, "\n");
      g_autofree char *lower = g_ascii_strdown (line, end - line);
      const char *word = strstr (lower, VERSION_KEY "=");

      if (word != NULL)
        {
          const char *separator = strpbrk (word, ",;\t|");

          if (separator != NULL)
            cursor->separator = *separator;
          cursor->next = line;
          cursor->line += i;
          return TRUE;
        }
      line = end + (*end == '\n');
    }
  return FALSE;
}

static gboolean
read_terrain (GsSheet *sheet, const char *name, const char *value, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (value, -1);
  g_auto (GStrv) words = g_strsplit (lower, " ", -1);
  const guint16 known = gs_glossary_find (sheet->glossary, name);
  gboolean is_ground = FALSE;

  /* What a heading cannot say, such as a height, is as the preset has it. */
  GsTerrain terrain = known != 0 ? *gs_palette_get (sheet->map->terrains, known) : (GsTerrain){ 0 };

  terrain.name = name;
  terrain.colour = gs_palette_suggest_colour (sheet->map->terrains);
  terrain.cost = GS_WHOLE (1);
  terrain.blocks_movement = terrain.blocks_sight = FALSE;
  for (char **word = words; *word != NULL; word++)
    if (g_str_equal (*word, "blocks-movement"))
      terrain.blocks_movement = TRUE;
    else if (g_str_equal (*word, "blocks-sight"))
      terrain.blocks_sight = TRUE;
    else if (g_str_equal (*word, "ground"))
      is_ground = TRUE;
    else if (**word == '#' ? !gs_colour_parse (*word, &terrain.colour, error)
                           : **word != '\0' && !gs_cost_parse (*word, FALSE, &terrain.cost, error))
      return FALSE;

  const guint16 id = gs_glossary_define (sheet->glossary, &terrain, error);

  if (id != 0 && is_ground)
    sheet->map->ground = id;
  return id != 0;
}

static gboolean
check_version (const char *value, GError **error)
{
  gint64 version = 0;

  if (!gs_count_parse (value, 1, G_MAXINT, &version, error))
    return FALSE;
  return version <= VERSION
         || gs_fail (error, GS_ERROR_FORMAT,
                     _ ("It was saved by a newer version of Gridstep, in format version %d. This "
                        "one reads up to version %d."),
                     (int) version, VERSION);
}

static gboolean
read_setting (GsScenario *scenario, const char *name, const char *value, GsCell *first,
              GError **error)
{
  /* Offset numbers slant by half as much again as the steps between cells. */
  const gint64 farthest = 2 * (gint64) GS_MAX_STEPS;
  g_autofree char *key = g_strstrip (g_ascii_strdown (name, -1));

  if (g_str_equal (key, VERSION_KEY))
    return check_version (value, error);
  if (g_str_equal (key, "first-column"))
    return gs_count_parse (value, -farthest, farthest, &first->column, error);
  if (g_str_equal (key, "first-row"))
    return gs_count_parse (value, -farthest, farthest, &first->row, error);
  if (g_strv_contains (layout_keys, key))
    return gs_scenario_set_option (scenario, key, value, error);
  return gs_fail (error, GS_ERROR_FORMAT, _ ("This is not a setting of a spreadsheet"));
}

gboolean
gs_heading_read (GsSheet *sheet, GsCell *first, GError **error)
{
  const gsize line = sheet->top.line;
  g_autoptr (GString) field = g_string_new (NULL);

  gs_csv_next_row (&sheet->top);
  while (gs_csv_next_field (&sheet->top, field))
    {
      char *key = field->str;
      const gboolean is_terrain =
          g_ascii_strncasecmp (key, TERRAIN_PREFIX, strlen (TERRAIN_PREFIX)) == 0;
      char *equals = is_terrain ? strrchr (key, '=') : strchr (key, '=');

      /* Padding, or a remark of the user's. */
      if (equals == NULL)
        continue;
      *equals = '\0';
      if (is_terrain ? !read_terrain (sheet, key + strlen (TERRAIN_PREFIX), equals + 1, error)
                     : !read_setting (sheet->opened->scenario, key, equals + 1, first, error))
        {
          g_prefix_error (error, "%s: ", key);
          return gs_blame_line (error, line);
        }
    }

  const GsNumbering numbering = gs_map_get_numbering (sheet->map);

  *first = gs_numbering_flip (&numbering, *first);
  return TRUE;
}
