#include "config.h"

#include "io/spreadsheet/sheet.h"

#include "core/base/error.h"
#include "io/base/text-decode.h"

#include <glib/gi18n.h>
#include <string.h>

#define SAMPLE_ROWS 500
#define SAMPLE_FIELDS 100000

static char *
answer_to_option (GsSheetAnswer answer)
{
  if (answer.first_line != 0)
    return g_strdup_printf ("--first-line %lu", (gulong) answer.first_line);
  return g_strconcat ("--sheet ", gs_sheet_kinds[answer.kind].word, NULL);
}

gboolean
gs_sheet_ask (GsSheet *self, gsize line, const char *question, GsSheetAnswer first,
              GsSheetAnswer second, GError **error)
{
  g_return_val_if_fail (self != NULL && question != NULL, FALSE);

  if (!self->source->can_ask)
    {
      g_autofree char *one = answer_to_option (first);
      g_autofree char *other = answer_to_option (second);

      /* Translators: a sentence such as "This could be a title or a terrain.", and two options. */
      return gs_fail (error, GS_ERROR_FORMAT, _ ("%s Say which with %s or %s."), question, one,
                      other)
             || gs_blame_line (error, line);
    }
  if (self->reading->question == NULL)
    {
      self->reading->question = g_strdup (question);
      self->reading->answers[0] = first;
      self->reading->answers[1] = second;
    }
  return TRUE;
}

gboolean
gs_sheet_ask_kind (GsSheet *self, gsize line, const char *question, GsSheetKind kind,
                   GError **error)
{
  const char *title = kind == GS_SHEET_LIST ? _ (gs_sheet_kinds[kind].title) : _ ("A Margin");

  return gs_sheet_ask (self, line, question, (GsSheetAnswer){ title, kind },
                       (GsSheetAnswer){ _ (gs_sheet_kinds[GS_SHEET_GRID].title), GS_SHEET_GRID },
                       error);
}

gboolean
gs_sheet_check_quotes (const GsCsvCursor *cursor, GError **error)
{
  return cursor->unclosed_line == 0
         || gs_fail (error, GS_ERROR_FORMAT, _ ("A quote is opened and never closed"))
         || gs_blame_line (error, cursor->unclosed_line);
}

static void
clear_row (gpointer data)
{
  GsSampleRow *row = data;

  g_ptr_array_unref (row->fields);
}

GArray *
gs_sample_new (GsCsvCursor cursor)
{
  GArray *sample = g_array_new (FALSE, FALSE, sizeof (GsSampleRow));
  g_autoptr (GString) field = g_string_new (NULL);

  g_array_set_clear_func (sample, clear_row);
  for (guint n_fields = 0;
       sample->len < SAMPLE_ROWS && n_fields < SAMPLE_FIELDS && gs_csv_next_row (&cursor);)
    {
      GsSampleRow row = { cursor, g_ptr_array_new_with_free_func (g_free) };
      guint n_kept = 0;

      for (; n_fields < SAMPLE_FIELDS && gs_csv_next_field (&cursor, field); n_fields++)
        if (row.fields->len < GS_MAX_LIST_COLUMNS)
          {
            g_ptr_array_add (row.fields, g_strdup (field->str));
            n_kept = field->len > 0 ? row.fields->len : n_kept;
          }
      g_ptr_array_set_size (row.fields, (int) n_kept);
      if (n_kept > 0)
        g_array_append_val (sample, row);
      else
        clear_row (&row);
    }
  return sample;
}

const char *
gs_sample_get (const GArray *sample, guint row, guint column)
{
  const GPtrArray *fields = gs_sample_get_row (sample, row)->fields;

  return column >= 1 && column <= fields->len ? fields->pdata[column - 1] : "";
}

gboolean
gs_field_to_whole (const char *field, gint64 *number)
{
  const double farthest = 1e12; /* past the limit, yet safe to add to */
  const char *text = field + (*field == GS_TEXT_MARK);
  char *end = NULL;
  const double value = g_ascii_strtod (text, &end);

  /* 1.000 may be a thousand. */
  if (end == text || *end != '\0' || text[strspn (text, "0123456789+-.eE")] != '\0'
      || value != floor (value) || fabs (value) > farthest || g_str_has_suffix (text, ".000"))
    return FALSE;
  *number = (gint64) value;
  return TRUE;
}

/* The first cell that can be entered, going through the map from one corner or the other. */
static GsCell
find_open_cell (const GsMap *map, GsCell corner, int direction)
{
  for (GsCell cell = corner; gs_map_contains (map, cell);
       cell = (GsCell){ corner.column, cell.row + direction })
    for (; gs_map_contains (map, cell); cell.column += direction)
      if (!gs_map_get_terrain (map, cell)->blocks_movement)
        return cell;
  return corner;
}

void
gs_sheet_place_markers (GsSheet *self)
{
  g_return_if_fail (self != NULL && gs_map_is_bounded (self->map));

  GArray *stops = self->opened->scenario->stops;

  gs_stops_set_start (stops, find_open_cell (self->map, self->map->bounds.first, 1));
  gs_stops_set_target (stops, find_open_cell (self->map, self->map->bounds.last, -1));
}
