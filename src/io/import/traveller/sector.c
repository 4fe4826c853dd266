#include "config.h"

#include "io/import/traveller/sector.h"

#include "core/base/error.h"
#include "core/map/option.h"
#include "io/base/draft.h"
#include "io/base/lines.h"
#include "io/base/text-decode.h"
#include "io/import/traveller/space.h"
#include "io/spreadsheet/csv.h"

#include <glib/gi18n.h>
#include <string.h>

#define BLANKS " \t"
#define DIGITS "0123456789"
#define HEX_DIGITS 4
#define MAX_FIELDS 100
#define MAX_LINES_ABOVE_HEADER 20 /* apart from comments */
#define SECTOR ((GsBox){ { 1, 1 }, { 32, 40 } })
#define SUBSECTOR_COLUMNS 8
#define SUBSECTOR_ROWS 10

typedef enum
{
  FIELD_HEX,
  FIELD_NAME,
  FIELD_PROFILE,
  FIELD_ZONE,
  FIELD_FIGURES, /* of population, belts and gas giants */
  N_FIELDS,
} Field;

typedef struct
{
  gsize line;     /* of the header; 0 in the legacy layout */
  char separator; /* unless it has columns */
  int positions[N_FIELDS];
  glong starts[MAX_FIELDS + 1]; /* of the columns, in characters; the last is past any line */
  int n_columns;
} Layout;

typedef struct
{
  GsDraft *draft;
  GsBox extent;
  GsCell first_world;
  GsCell last_world;
  gsize repeated_line; /* the first of each, or 0 */
  gsize skipped_line;
  GsLostWorlds lost;
  char unmarked_giants; /* '0' in a file that marks those it has with a G */
} Reader;

typedef struct
{
  const char *hex;
  const char *name;
  char zone;
  GsFuelSources fuel;
} World;

static gboolean
is_comment (const char *line)
{
  return line[strspn (line, BLANKS ",;")] == '\0' || strchr ("#$@", line[*line == '"']) != NULL;
}

static gboolean
is_rule (const char *line)
{
  return *line == '-' && line[strspn (line, "- ")] == '\0';
}

static GPtrArray *
split (const Layout *layout, const char *line)
{
  GPtrArray *fields = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) field = g_string_new (NULL);
  GsCsvCursor cursor = { line, layout->separator };
  const glong length = g_utf8_strlen (line, -1);

  for (int i = 0; i < layout->n_columns; i++)
    g_ptr_array_add (fields, g_strstrip (g_utf8_substring (line, MIN (layout->starts[i], length),
                                                           MIN (layout->starts[i + 1], length))));
  if (layout->n_columns > 0)
    return fields;

  gs_csv_next_row (&cursor);
  while (fields->len < MAX_FIELDS && gs_csv_next_field (&cursor, field))
    g_ptr_array_add (fields, g_strdup (field->str));
  return fields;
}

static void
find_columns (Layout *layout, const char *rule)
{
  for (glong i = 0; rule[i] != '\0' && rule[i] != '\n' && layout->n_columns < MAX_FIELDS; i++)
    if (rule[i] == '-' && (i == 0 || rule[i - 1] != '-'))
      layout->starts[layout->n_columns++] = i;
  layout->starts[layout->n_columns] = G_MAXLONG;
}

/* A sector that went through a spreadsheet has commas or semicolons for its tabs. */
static gboolean
read_header (Layout *layout, const char *line, const char *next_line)
{
  static const char *const names[N_FIELDS][5] = { { "hex" },
                                                  { "name", "world", "world name", "system" },
                                                  { "uwp" },
                                                  { "zone", "z", "travel zone" },
                                                  { "pbg" } };
  const char *separator = strpbrk (line, "\t,;");

  if (separator != NULL)
    layout->separator = *separator;
  else if (*next_line == '-')
    find_columns (layout, next_line);
  else
    return FALSE;

  g_autoptr (GPtrArray) fields = split (layout, line);

  for (guint i = fields->len; i > 0; i--)
    {
      g_autofree char *name = g_ascii_strdown (fields->pdata[i - 1], -1);

      for (Field field = 0; field < N_FIELDS; field++)
        if (g_strv_contains (names[field], name))
          layout->positions[field] = (int) i;
    }
  return layout->positions[FIELD_HEX] != 0 && layout->positions[FIELD_PROFILE] != 0;
}

static Layout
find_layout (const char *text)
{
  g_auto (GsLines) lines = gs_lines_start (text);

  for (int n_tried = 0; n_tried < MAX_LINES_ABOVE_HEADER && gs_lines_next (&lines);)
    {
      Layout layout = { .line = lines.number };

      if (is_comment (lines.line->str))
        continue;
      if (read_header (&layout, lines.line->str, lines.rest))
        return layout;
      n_tried++;
    }
  return (Layout){ 0 };
}

gboolean
gs_sector_has_header (const char *text)
{
  g_return_val_if_fail (text != NULL, FALSE);

  return find_layout (text).line != 0;
}

/* Four digits, blanks and a profile. The name before them may end in digits too. */
static const char *
find_legacy_hex (const char *line)
{
  for (const char *c = line; *c != '\0';)
    {
      const gsize n_digits = strspn (c, DIGITS);
      const gsize n_blanks = strspn (c + n_digits, BLANKS);

      if (n_digits >= HEX_DIGITS && n_blanks > 0 && gs_is_world_profile (c + n_digits + n_blanks))
        return c + n_digits - HEX_DIGITS;
      c += MAX (n_digits + n_blanks, 1);
    }
  return NULL;
}

gboolean
gs_sector_has_worlds (const char *text)
{
  g_return_val_if_fail (text != NULL, FALSE);

  g_auto (GsLines) lines = gs_lines_start (text);

  while (gs_lines_next (&lines))
    if (!is_comment (lines.line->str) && find_legacy_hex (lines.line->str) != NULL)
      return TRUE;
  return FALSE;
}

static const char *
find_legacy_profile (const char *hex)
{
  return hex + HEX_DIGITS + strspn (hex + HEX_DIGITS, BLANKS);
}

static gboolean
marks_gas_giants (const char *text)
{
  g_auto (GsLines) lines = gs_lines_start (text);

  while (gs_lines_next (&lines))
    {
      const char *hex = is_comment (lines.line->str) ? NULL : find_legacy_hex (lines.line->str);

      if (hex != NULL && gs_fuel_sources_read (find_legacy_profile (hex), '?').gas_giants == 'G')
        return TRUE;
    }
  return FALSE;
}

/* A lone letter before the three figures of population, belts and gas giants; or in lines without
 * them, at the end or before a G for a gas giant. A base is a lone letter too, but follows the
 * profile closely. */
static char
find_legacy_zone (const char *profile)
{
  const char *rest = profile + strcspn (profile, BLANKS);

  for (const char *c = rest; *c != '\0'; c++)
    if (g_ascii_isalpha (*c) && gs_is_blank (c[-1]) && (gs_is_blank (c[1]) || c[1] == '\0'))
      {
        const char *figures = c + 1 + strspn (c + 1, BLANKS);
        const gboolean is_base = c - rest <= 2 && figures - c > 3;

        if (!is_base && strspn (figures, DIGITS "ABCDEFX?") == 3 && !g_ascii_isalnum (figures[3]))
          return *c;
        if (c - rest > 2 && strchr ("AR", *c) != NULL
            && figures[strspn (figures, "G" BLANKS)] == '\0')
          return *c;
      }
  return '\0';
}

static gboolean
add_world (Reader *reader, const World *world, gsize line, GError **error)
{
  const char *hex = world->hex;
  GsMap *map = reader->draft->map;
  guint64 number = 0;

  /* A spreadsheet drops the leading zero. */
  if (strlen (hex) < HEX_DIGITS - 1
      || !g_ascii_string_to_unsigned (hex, 10, 0, 9999, &number, NULL))
    {
      g_autofree char *shown = gs_shorten_text (hex);

      return gs_fail (error, GS_ERROR_FORMAT, _ ("“%s” is not a hex, such as 0312"), shown);
    }

  const GsCell cell = { (gint64) number / 100, (gint64) number % 100 };

  /* The later world takes the place of the earlier, as it does on Traveller Map. */
  if (gs_layer_get (map->cells, cell) != 0 && reader->repeated_line == 0)
    reader->repeated_line = line;

  g_autofree char *place = gs_shorten_text (world->name);
  const guint16 id =
      gs_draft_ensure_terrain (reader->draft,
                               gs_space_get_terrain (gs_space_from_zone (world->zone), &world->fuel,
                                                     reader->draft->base->map),
                               error);

  if (gs_box_is_empty (reader->extent))
    reader->first_world = cell;
  reader->last_world = cell;
  reader->extent = gs_box_include (reader->extent, cell);
  gs_layer_set (map->cells, cell, id);
  gs_places_set (map->places, cell, gs_is_placeholder_name (place, cell) ? "" : place);
  return id != 0;
}

/* The last of three @figures, which a spreadsheet may have spelt as 1, 101.0 or 1.01E+02. */
static char
read_gas_giants (const char *figures)
{
  if (strlen (figures) == 3 && g_ascii_isalnum (figures[1]))
    return figures[2];

  g_autofree char *text = g_strdelimit (g_strdup (figures), ",", '.');
  char *end = NULL;
  const double number = g_ascii_strtod (text, &end);

  return end > text && *end == '\0' && number >= 0 && number <= 999 ? DIGITS[(int) number % 10]
                                                                    : '?';
}

static gboolean
read_row (Reader *reader, const Layout *layout, const char *line, gsize number, GError **error)
{
  g_autoptr (GPtrArray) fields = split (layout, line);
  const char *values[N_FIELDS];

  for (Field field = 0; field < N_FIELDS; field++)
    {
      const guint position = (guint) layout->positions[field];

      values[field] = position > 0 && position <= fields->len ? fields->pdata[position - 1] : "";
    }
  if (g_ascii_strcasecmp (values[FIELD_HEX], "hex") == 0)
    return TRUE;
  if (layout->n_columns > 0 && *values[FIELD_PROFILE] != '\0'
      && !gs_is_world_profile (values[FIELD_PROFILE]))
    return gs_fail (
        error, GS_ERROR_FORMAT,
        _ ("The column UWP has no profile such as A788899-C. Are the columns in line?"));

  const World world = { values[FIELD_HEX], values[FIELD_NAME], *values[FIELD_ZONE],
                        gs_fuel_sources_read (values[FIELD_PROFILE],
                                              read_gas_giants (values[FIELD_FIGURES])) };

  return add_world (reader, &world, number, error);
}

static gboolean
read_line (Reader *reader, const Layout *layout, const char *line, gsize number, GError **error)
{
  if (number == layout->line || is_comment (line) || is_rule (line))
    return TRUE;
  if (layout->line != 0 && number > layout->line)
    return read_row (reader, layout, line, number, error);

  const char *found = layout->line == 0 ? find_legacy_hex (line) : NULL;

  if (found != NULL)
    {
      g_autofree char *hex = g_strndup (found, HEX_DIGITS);
      g_autofree char *name = g_strndup (line, (gsize) (found - line));
      const char *profile = find_legacy_profile (found);
      const World world = { hex, name, find_legacy_zone (profile),
                            gs_fuel_sources_read (profile, reader->unmarked_giants) };

      return add_world (reader, &world, number, error);
    }

  /* All kinds of headings come before the worlds. Among the worlds, any line is worth a warning. */
  if (!gs_lost_worlds_note (&reader->lost, line, number) && reader->skipped_line == 0
      && !gs_box_is_empty (reader->extent))
    reader->skipped_line = number;
  return TRUE;
}

/* The subsector that holds all of @extent, or else the whole sector. */
static GsBox
choose_bounds (GsBox extent)
{
  const GsCell first = { (extent.first.column - 1) / SUBSECTOR_COLUMNS * SUBSECTOR_COLUMNS + 1,
                         (extent.first.row - 1) / SUBSECTOR_ROWS * SUBSECTOR_ROWS + 1 };
  const GsBox subsector = {
    first, { first.column + SUBSECTOR_COLUMNS - 1, first.row + SUBSECTOR_ROWS - 1 }
  };

  return gs_box_equal (gs_box_union (subsector, extent), subsector) ? subsector
                                                                    : gs_box_union (SECTOR, extent);
}

static GsOpenedMap *
finish (const Reader *reader, GError **error)
{
  GsDraft *draft = reader->draft;

  if (gs_box_is_empty (reader->extent))
    {
      gs_fail (error, GS_ERROR_FORMAT, _ ("The sector has no worlds in it"));
      return NULL;
    }
  gs_lost_worlds_report (&reader->lost, draft->opened);
  if (reader->skipped_line != 0)
    gs_opened_map_warn (draft->opened, _ ("Line %lu is not a world. Such lines are left out."),
                        (gulong) reader->skipped_line);
  if (reader->repeated_line != 0)
    gs_opened_map_warn (draft->opened,
                        _ ("Line %lu has a second world in one hex. Only the last is read."),
                        (gulong) reader->repeated_line);
  draft->map->bounds = choose_bounds (reader->extent);

  GsOpenedMap *opened = gs_space_finish (draft, error);

  if (opened != NULL)
    {
      gs_stops_set_start (opened->scenario->stops, reader->first_world);
      gs_stops_set_target (opened->scenario->stops, reader->last_world);
    }
  return opened;
}

GsOpenedMap *
gs_sector_read (const char *text, const GsMapSource *source, GError **error)
{
  g_return_val_if_fail (text != NULL && source != NULL, NULL);

  g_autoptr (GsDraft) draft = gs_draft_new (source->base, GS_MAP_FORMAT_TRAVELLER);
  g_auto (GsLines) lines = gs_lines_start (text);
  const Layout layout = find_layout (text);
  Reader reader = { draft, GS_BOX_EMPTY,
                    .unmarked_giants = layout.line == 0 && marks_gas_giants (text) ? '0' : '?' };

  gs_draft_use_printed_layout (draft);
  gs_scenario_set_option (draft->scenario, "size", "1 pc", NULL);
  if (layout.line != 0 && layout.positions[FIELD_NAME] == 0)
    gs_opened_map_warn (draft->opened, _ ("No column is headed “%s”, so none is read."), "Name");
  if (layout.line != 0 && layout.positions[FIELD_ZONE] == 0)
    gs_opened_map_warn (draft->opened, _ ("No column is headed “%s”, so none is read."), "Zone");
  while (gs_lines_next (&lines))
    {
      if (g_cancellable_set_error_if_cancelled (source->cancellable, error))
        return NULL;
      if (!read_line (&reader, &layout, lines.line->str, lines.number, error))
        {
          gs_blame_line (error, lines.number);
          return NULL;
        }
    }
  return finish (&reader, error);
}
