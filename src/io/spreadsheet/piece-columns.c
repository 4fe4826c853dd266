#include "io/spreadsheet/piece-columns.h"

#include "io/spreadsheet/list-headings.h"

#include <string.h>

#define MAX_ROWS_ABOVE 10

#define LENGTH "\\d ?(ft|feet|m|metres|meters|squares|cells|hexes|MP)\\b"

/* Beside the headings that a list of cells may have. */
static const struct
{
  const char *role;
  const char *headings[8];
} synonyms[] = {
  { "name", { "creature", "monster", "character", "piece", "token", "unit" } },
  { "team", { "side", "faction" } },
  { "altitude", { "elevation" } },
  { "column", { "x" } },
  { "row", { "y" } },
};

static const char *const count_headings[] = { "count", "quantity", "qty", NULL };

/* What tells a column without a heading, in the order in which they are tried. */
static const struct
{
  const char *role;
  const char *pattern;
} looks[] = {
  { "size", "^(tiny|small|medium|large|huge|gargantuan)$" },
  { "name", "^(?![a-z]{1,2}\\d+$)\\P{N}*\\p{L}" },
  { "cell", "^([a-z]{1,2}\\d+|\\(?-?\\d+, ?-?\\d+\\)?)$" },
  { "range", "^\\d+/\\d+" },
  { "speed", LENGTH },
  { "reach", LENGTH },
  { "team", "^\\p{L}[^\\d]*$" },
};

static GsRole
to_role (const char *word)
{
  return (GsRole) gs_choice_parse (gs_sheet_list_roles (), word, NULL);
}

/* Unless either is spoken for. */
static void
give_role (GsListShape *shape, GsRole role, guint column)
{
  if (shape->columns[role] == 0 && gs_column_get_role (shape->columns, column) == GS_ROLE_NONE)
    shape->columns[role] = column;
}

static guint
find_any_heading (const GsListShape *shape, const char *const *headings)
{
  guint column = 0;

  for (; *headings != NULL && column == 0; headings++)
    column = gs_list_find_heading (shape, *headings);
  return column;
}

static GsListShape
start_at (const GArray *sample, guint first_row, gboolean has_header)
{
  GsListShape shape = { sample, NULL, GS_LIST_UNLIKELY, has_header, first_row };

  for (guint row = first_row - has_header; row < sample->len; row++)
    shape.width = CLAMP (gs_sample_count (sample, row), shape.width, GS_MAX_LIST_COLUMNS);
  return shape;
}

/* Returns whether the row above the first is a header: it heads the names, or two other roles. */
static gboolean
read_header (GsListShape *shape)
{
  guint *columns = shape->columns;
  guint count = 0;

  for (GsRole role = 0; role < GS_N_ROLES; role++)
    if (role <= GS_ROLE_ROW || role == GS_ROLE_NAME || role == GS_ROLE_SECRET
        || role >= GS_ROLE_TEAM)
      give_role (shape, role, gs_list_find_role (shape, role));
  for (gsize i = 0; i < G_N_ELEMENTS (synonyms); i++)
    give_role (shape, to_role (synonyms[i].role), find_any_heading (shape, synonyms[i].headings));
  if (columns[GS_ROLE_COLUMN] == 0 || columns[GS_ROLE_ROW] == 0)
    columns[GS_ROLE_COLUMN] = columns[GS_ROLE_ROW] = 0;
  else
    columns[GS_ROLE_CELL] = 0;
  for (GsRole role = 0; role < GS_N_ROLES; role++)
    count += columns[role] != 0;

  /* Alone, a word such as "Monster" may be a title, a team or a name. */
  if (gs_sample_count (shape->sample, shape->first_row - 1) == 1)
    return columns[GS_ROLE_NAME] != 0 && shape->width == 1 && shape->first_row == 1;
  return count >= 2 || columns[GS_ROLE_NAME] == 1 || gs_list_find_heading (shape, "name") != 0;
}

/* Whether most of the filled fields of @column do. */
static gboolean
matches (const GsListShape *shape, guint column, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);
  int balance = 0;

  for (guint row = shape->first_row; row < shape->sample->len; row++)
    {
      const char *field = gs_sample_get (shape->sample, row, column);

      if (*field != '\0' && !gs_field_is_placeholder (field))
        balance += g_regex_match (regex, field, 0, NULL) ? 1 : -1;
    }
  return balance > 0;
}

/* Under a header, only the names may lack a heading. */
static void
guess_roles (GsListShape *shape)
{
  for (gsize i = 0; i < G_N_ELEMENTS (looks); i++)
    {
      const GsRole role = to_role (looks[i].role);

      for (guint column = 1; column <= shape->width && shape->columns[role] == 0; column++)
        if ((!shape->has_header || role == GS_ROLE_NAME)
            && matches (shape, column, looks[i].pattern))
          give_role (shape, role, column);
    }
}

/* Prose, addresses and a lone word are not meant as pieces. */
static gboolean
holds_names (const GsListShape *shape)
{
  const guint names = shape->columns[GS_ROLE_NAME];

  for (guint row = shape->first_row; row < shape->sample->len && !shape->has_header; row++)
    for (guint column = 1; column <= MIN (names + 1, shape->width); column++)
      {
        const char *field = gs_sample_get (shape->sample, row, column);

        if (gs_field_is_sentence (field) || (column == names && strpbrk (field, "/\\{<") != NULL))
          return FALSE;
      }
  return names != 0 && shape->first_row < shape->sample->len
         && (shape->sample->len > 1 || shape->width > 1);
}

GsPieceColumns
gs_piece_columns_find (const GArray *sample)
{
  g_return_val_if_fail (sample != NULL, (GsPieceColumns){ 0 });

  GsListShape shape = start_at (sample, 0, FALSE);

  for (guint row = 0; row < MIN (sample->len, MAX_ROWS_ABOVE) && !shape.has_header; row++)
    {
      GsListShape headed = start_at (sample, row + 1, TRUE);

      if (read_header (&headed))
        shape = headed;
    }
  guess_roles (&shape);
  if (holds_names (&shape))
    shape.verdict = GS_LIST_SURE;
  return (GsPieceColumns){ shape, find_any_heading (&shape, count_headings) };
}
