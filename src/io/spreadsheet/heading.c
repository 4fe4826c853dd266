#include "config.h"

#include "io/spreadsheet/heading.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "core/map/option.h"
#include "io/base/colour-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define VERSION 1
#define VERSION_KEY "gridstep"
#define TERRAIN_PREFIX "terrain:"
#define LINES_SEARCHED 10

/* The options that decide what a cell is called, and how far apart two cells are. */
static const char *const layout_keys[] = { "grid",    "stagger",   "coords", "labels", "row-first",
                                           "rows-up", "diagonals", "size",   NULL };

static void G_GNUC_PRINTF (3, 4)
    append_pair (GString *line, char separator, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *pair = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  gs_csv_append_field (g_string_append_c (line, separator), pair);
}

void
gs_heading_append (GString *line, const GsScenario *scenario, GsCell first, char *const *names,
                   char separator)
{
  const GsMap *map = scenario->map;
  const GsNumbering numbering = gs_map_get_numbering (map);
  const GsCell shown = gs_numbering_flip (&numbering, first);

  g_string_append_printf (line, VERSION_KEY "=%d", VERSION);
  for (int i = 0; layout_keys[i] != NULL; i++)
    {
      g_autofree char *value = gs_scenario_get_option (scenario, layout_keys[i]);

      append_pair (line, separator, "%s=%s", layout_keys[i], value);
    }
  append_pair (line, separator, "first-column=%" G_GINT64_FORMAT, shown.column);
  append_pair (line, separator, "first-row=%" G_GINT64_FORMAT, shown.row);

  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    if (names[id] != NULL)
      {
        const GsTerrain *terrain = gs_palette_get (map->terrains, id);
        g_autofree char *cost = gs_amount_to_text (terrain->cost);

        append_pair (line, separator, TERRAIN_PREFIX "%s=%s #%06x%s%s%s", names[id], cost,
                     terrain->colour, terrain->blocks_movement ? " blocks-movement" : "",
                     terrain->blocks_sight ? " blocks-sight" : "",
                     id == map->ground ? " ground" : "");
      }
  g_string_append_c (line, '\n');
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
read_terrain (GsMap *map, GsGlossary *glossary, const char *name, const char *value, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (value, -1);
  g_auto (GStrv) words = g_strsplit (lower, " ", -1);
  GsTerrain terrain = { name, gs_palette_suggest_colour (map->terrains), GS_WHOLE (1) };
  const guint16 known = gs_glossary_find (glossary, name);
  gboolean is_ground = FALSE;

  /* What a heading cannot say, such as a height, is as the preset has it. */
  if (known != 0)
    {
      const GsTerrain *preset = gs_palette_get (map->terrains, known);

      terrain.height = preset->height;
      terrain.depth = preset->depth;
      terrain.obscures = preset->obscures;
      terrain.hides_inside = preset->hides_inside;
      terrain.no_halt = preset->no_halt;
    }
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

  const guint16 id = gs_glossary_define (glossary, &terrain, error);

  if (id != 0 && is_ground)
    map->ground = id;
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
read_pair (const char *key, const char *value, GsScenario *scenario, GsCell *first, GError **error)
{
  /* Offset numbers slant by half as much again as the steps between cells. */
  const gint64 farthest = 2 * (gint64) GS_MAX_STEPS;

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

static gboolean
read_field (char *field, GsScenario *scenario, GsGlossary *glossary, GsCell *first, GError **error)
{
  const gboolean is_terrain =
      g_ascii_strncasecmp (field, TERRAIN_PREFIX, strlen (TERRAIN_PREFIX)) == 0;
  char *equals = is_terrain ? strrchr (field, '=') : strchr (field, '=');

  /* Padding, or a remark of the user's. */
  if (equals == NULL)
    return TRUE;
  *equals = '\0';

  const char *value = equals + 1;
  g_autofree char *key = g_strstrip (g_ascii_strdown (field, -1));

  if (is_terrain
          ? read_terrain (scenario->map, glossary, field + strlen (TERRAIN_PREFIX), value, error)
          : read_pair (key, value, scenario, first, error))
    return TRUE;
  g_prefix_error (error, "%s: ", field);
  return FALSE;
}

gboolean
gs_heading_read (GsCsvCursor *cursor, GsScenario *scenario, GsGlossary *glossary, GsCell *first,
                 GError **error)
{
  g_autoptr (GString) field = g_string_new (NULL);

  gs_csv_next_row (cursor);
  while (gs_csv_next_field (cursor, field))
    if (!read_field (field->str, scenario, glossary, first, error))
      return FALSE;

  const GsNumbering numbering = gs_map_get_numbering (scenario->map);

  *first = gs_numbering_flip (&numbering, *first);
  return TRUE;
}
