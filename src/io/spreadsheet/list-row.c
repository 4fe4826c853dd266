#include "config.h"

#include "io/spreadsheet/list-row.h"

#include "core/base/words.h"
#include "core/map/facing.h"
#include "core/map/piece-lengths.h"
#include "core/map/speeds.h"
#include "io/base/file-text.h"
#include "io/base/text-decode.h"

#include <glib/gi18n.h>
#include <string.h>

static void
free_field (gpointer field)
{
  g_string_free (field, TRUE);
}

GsListRow *
gs_list_row_new (GsSheet *sheet, const GsListShape *shape)
{
  g_return_val_if_fail (sheet != NULL && shape != NULL, NULL);

  const guint *columns = sheet->reading->columns;
  GsListRow *self = g_new (GsListRow, 1);

  /* The columns give one key, so all but one of each sum are 0. */
  *self = (GsListRow){
    .sheet = sheet,
    .key = gs_list_key_try (shape->sample, shape->first_row,
                            columns[GS_ROLE_CELL] + columns[GS_ROLE_COLUMN] + columns[GS_ROLE_Q],
                            columns[GS_ROLE_ROW] + columns[GS_ROLE_R]),
    .fields = g_ptr_array_new_with_free_func (free_field),
    .faults = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free),
    .texts = g_ptr_array_new_with_free_func (g_free),
  };
  if (sheet->map->labels != GS_LABELS_XXYY)
    self->key.letters = sheet->map->labels;
  while (self->fields->len < sheet->reading->titles->len + 3)
    g_ptr_array_add (self->fields, g_string_new (NULL));
  return self;
}

void
gs_list_row_free (GsListRow *self)
{
  g_ptr_array_unref (self->fields);
  g_ptr_array_unref (self->faults);
  g_ptr_array_unref (self->texts);
  g_free (self);
}

const char *
gs_list_row_get_field (const GsListRow *self, guint column)
{
  return ((const GString *) self->fields->pdata[column])->str;
}

/* The last of the fields takes all that lie beyond the sample's width. */
static void
take (GsListRow *self, GsCsvCursor *cursor)
{
  const guint last = self->fields->len - 1;
  guint column = 1;

  self->line = cursor->line;
  cursor->unclosed_line = 0;
  for (; gs_csv_next_field (cursor, self->fields->pdata[column]); column = MIN (column + 1, last))
    self->n_filled += *gs_list_row_get_field (self, column) != '\0';
  self->is_cut_short = cursor->unclosed_line != 0;
  if (self->is_cut_short)
    column--;
  for (; column < last; column++)
    g_string_truncate (self->fields->pdata[column], 0);
}

gboolean
gs_list_row_next (GsListRow *self, GsCsvCursor *cursor)
{
  self->n_filled = 0;
  g_ptr_array_set_size (self->faults, 0);
  g_ptr_array_set_size (self->texts, 0);
  while (self->n_filled == 0 && gs_csv_next_row (cursor))
    take (self, cursor);
  return self->n_filled > 0;
}

gboolean
gs_list_row_read_key (const GsListRow *self, GsCell *numbers, GError **error)
{
  return gs_list_key_read (&self->key, gs_list_row_get_field (self, self->key.columns[0]),
                           gs_list_row_get_field (self, self->key.columns[1]), numbers, error)
         || gs_blame_line (error, self->line);
}

GsCell
gs_list_row_find_cell (const GsListRow *self, GsCell numbers)
{
  const GsNumbering numbering = gs_map_get_numbering (self->sheet->map);

  if (self->sheet->reading->columns[GS_ROLE_Q] != 0)
    return gs_axial_to_cell (numbering.tiling, (GsAxial){ numbers.column, numbers.row });
  if (self->key.spelling != GS_SPELLING_NONE && self->key.spelling != GS_SPELLING_PAIR
      && numbering.row_first)
    numbers = (GsCell){ numbers.row, numbers.column };
  return gs_numbering_flip (&numbering, numbers);
}

void
gs_list_row_warn (GsListRow *self, const char *format, ...)
{
  va_list arguments;

  if (++self->n_faults > GS_MAX_ROW_WARNINGS)
    return;
  va_start (arguments, format);
  g_ptr_array_add (self->sheet->opened->warnings, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

void
gs_list_row_warn_of_fault (GsListRow *self, const char *format, const GError *fault)
{
  g_autofree char *cause =
      g_strndup (fault->message, strlen (fault->message) - g_str_has_suffix (fault->message, "."));

  gs_list_row_warn (self, format, cause);
}

void
gs_list_row_warn_of_fields (GsListRow *self)
{
  for (guint i = 0; i < self->faults->len; i++)
    /* Translators: what is wrong with a field of a spreadsheet. */
    gs_list_row_warn_of_fault (self, _ ("%s. The field is left out."), self->faults->pdata[i]);
}

void
gs_list_row_warn_of_rest (const GsListRow *self)
{
  const guint n_untold = MAX (self->n_faults, GS_MAX_ROW_WARNINGS) - GS_MAX_ROW_WARNINGS;

  if (n_untold > 0)
    gs_opened_map_warn (self->sheet->opened,
                        ngettext ("%u more line is left out, in whole or in part.",
                                  "%u more lines are left out, in whole or in part.", n_untold),
                        n_untold);
}

/* "" for a role that has no column, and for what people write in place of nothing. */
static const char *
get (const GsListRow *self, GsRole role)
{
  const char *field = gs_list_row_get_field (self, self->sheet->reading->columns[role]);

  return !self->sheet->reading->is_export && gs_field_is_placeholder (field) ? "" : field;
}

/* Without the mark that keeps a name from being a formula; but 't Zand has its own. */
static char *
to_name (const char *field)
{
  return gs_shorten_text (field + (*field == GS_TEXT_MARK && g_ascii_ispunct (field[1])));
}

/* Takes @fault. */
static void
blame (GsListRow *self, GsRole role, GError *fault)
{
  const GsSheetReading *reading = self->sheet->reading;

  /* Translators: the title of a spreadsheet's column. The cause of an error follows. */
  g_prefix_error (&fault, _ ("Line %lu, “%s”: "), (gulong) self->line,
                  (const char *) reading->titles->pdata[reading->columns[role] - 1]);
  g_ptr_array_add (self->faults, fault);
}

/* 0 for a field that is empty or bad. */
static int
read_level (GsListRow *self)
{
  const char *field = get (self, GS_ROLE_LEVEL);
  GError *fault = NULL;
  gint64 level = 0;

  if (*field == '\0' || gs_field_read_whole (field, -GS_MAX_LEVEL, GS_MAX_LEVEL, &level, &fault))
    return (int) level;
  blame (self, GS_ROLE_LEVEL, fault);
  return 0;
}

/* 0 for a row that gives none. With a bad cost, the name alone decides. */
static guint16
read_terrain (GsListRow *self, const char *name, const char *cost)
{
  GError *fault = NULL;

  if (*name == '\0' && *cost == '\0')
    return 0;

  const guint16 id = gs_glossary_resolve (self->sheet->glossary, name, cost, self->line, &fault);

  if (id != 0)
    return id;
  blame (self, *cost != '\0' ? GS_ROLE_COST : GS_ROLE_TERRAIN, fault);
  return *cost != '\0' ? read_terrain (self, name, "") : 0;
}

static void
warn_of_conflict (GsListRow *self, const char *earlier, const char *later)
{
  gs_list_row_warn (self, _ ("Line %lu: its cell has “%s” already, so “%s” is left out."),
                    (gulong) self->line, earlier, later);
}

static void
paint_terrain (GsListRow *self, GsCell cell, guint16 id)
{
  GsMap *map = self->sheet->map;
  const guint16 before = gs_layer_get (map->cells, cell);

  if (before == 0)
    gs_layer_set (map->cells, cell, id);
  else if (before != id)
    warn_of_conflict (self, gs_name_to_display (gs_palette_get (map->terrains, before)->name),
                      gs_name_to_display (gs_palette_get (map->terrains, id)->name));
}

static void
paint_level (GsListRow *self, GsCell cell, int level)
{
  const int before = gs_map_get_level (self->sheet->map, cell);

  if (before == 0)
    gs_map_set_level (self->sheet->map, cell, level);
  else if (before != level)
    gs_list_row_warn (self, _ ("Line %lu: its cell has level %d already, so %d is left out."),
                      (gulong) self->line, before, level);
}

static void
add_place (GsListRow *self, const char *field, GsPlace place)
{
  GsPlaces *places = self->sheet->map->places;
  g_autofree char *name = to_name (field);

  place.name = name;

  /* An export repeats a piece at each corner of its cell, and wherever a route comes back. */
  if (!self->sheet->reading->is_export && gs_place_is_piece (&place)
      && gs_places_find_depth (places, &place) >= 0)
    warn_of_conflict (self, name, name);
  else if (!gs_places_add (places, &place))
    warn_of_conflict (self, gs_places_get (places, place.cell), name);
}

/* The field as its line of gs_place_fields reads it; "" if it is empty. */
static char *
to_setting_text (const GsListRow *self, GsRole role, GError **error)
{
  const GsSetting *setting = gs_role_get_field (role);
  const char *field = get (self, role);
  gint64 count = 0;
  g_autofree char *text = setting->kind == GS_SETTING_COUNT && gs_field_to_whole (field, &count)
                              ? g_strdup_printf ("%" G_GINT64_FORMAT, count)
                          : gs_place_field_is_length (setting)
                              ? g_strdup (field + (*field == GS_TEXT_MARK))
                              : to_name (field);

  return gs_place_field_to_stored (setting, self->sheet->opened->scenario, text, self->units[role],
                                   error);
}

static void
read_piece_field (GsListRow *self, GsRole role, GsPlace *piece)
{
  GError *fault = NULL;
  char *text = to_setting_text (self, role, &fault);
  GsPlace changed = *piece;

  g_ptr_array_add (self->texts, text);
  if (text != NULL && *text == '\0')
    return;
  if (text != NULL && gs_setting_set (gs_role_get_field (role), &changed, text, &fault)
      && gs_facing_check (self->sheet->map, changed.facing, &fault))
    *piece = changed;
  else
    blame (self, role, fault);
}

static void
warn_of_missing_pace (GsListRow *self, const GsPlace *piece)
{
  GsOpenedMap *opened = self->sheet->opened;
  g_autofree char *pace =
      gs_speeds_find_missing_pace (piece->speed, opened->scenario->mover->paces);

  if (pace == NULL || self->has_missing_pace)
    return;
  self->has_missing_pace = TRUE;
  gs_opened_map_warn (opened, _ ("Line %lu: the speed for “%s” counts once there is such a pace."),
                      (gulong) self->line, pace);
}

static void
add_covered (GsListRow *self, GsPlace place)
{
  g_auto (GStrv) names = g_strsplit (get (self, GS_ROLE_STANDS_ON), "; ", -1);

  for (gsize i = 0; names[i] != NULL; i++)
    if (*names[i] != '\0')
      add_place (self, names[i], place);
}

/* Any mark that is not a plain no counts, since a misread would give the secret away. */
static gboolean
is_secret (const GsListRow *self)
{
  static const char *const noes[] = { "no",     "n",   "false", "0",     "nein",
                                      "falsch", "non", "faux",  "falso", NULL };
  const char *field = get (self, GS_ROLE_SECRET);

  return *field != '\0' && !gs_field_is_among (field, noes);
}

GsPlace
gs_list_row_read_piece (GsListRow *self)
{
  GsPlace piece = gs_blank_place;

  piece.name = to_name (get (self, GS_ROLE_NAME));
  piece.is_secret = is_secret (self);
  g_ptr_array_add (self->texts, (char *) piece.name);
  for (GsRole role = GS_ROLE_TEAM; gs_role_get_field (role) != NULL; role++)
    read_piece_field (self, role, &piece);
  warn_of_missing_pace (self, &piece);
  return piece;
}

void
gs_list_row_paint (GsListRow *self, GsCell cell)
{
  const gboolean has_name = *get (self, GS_ROLE_NAME) != '\0';
  const gboolean has_teams = self->sheet->reading->columns[GS_ROLE_TEAM] != 0;
  GsPlace named = gs_blank_place;

  named.cell = cell;
  named.is_secret = is_secret (self);

  /* A place keeps what it would have as a piece. A slip in that is no sign of a misread sheet. */
  GsPlace place = has_name && has_teams ? gs_list_row_read_piece (self) : named;

  place.cell = cell;
  gs_list_row_warn_of_fields (self);
  g_ptr_array_set_size (self->faults, 0);

  const char *cost = get (self, GS_ROLE_COST);
  const int level = read_level (self);

  /* In an export, what has no cost blocks movement. */
  const guint16 terrain =
      read_terrain (self, get (self, GS_ROLE_TERRAIN),
                    *cost == '\0' && self->sheet->reading->is_export ? "x" : cost);

  if (terrain != 0)
    paint_terrain (self, cell, terrain);
  if (*get (self, GS_ROLE_LEVEL) != '\0')
    paint_level (self, cell, level);
  if (has_name)
    add_place (self, get (self, GS_ROLE_NAME), place);
  if (*get (self, GS_ROLE_STANDS_ON) != '\0')
    add_covered (self, named);
}
