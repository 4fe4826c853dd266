#include "config.h"

#include "core/option.h"

#include "core/amount-text.h"
#include "core/error.h"
#include "core/regrid.h"
#include "core/unit.h"

#include <glib/gi18n.h>
#include <string.h>

#define FIELD(type, map) G_STRUCT_MEMBER (type, map, self->offset)

static const GsChoice grids[] = {
  { "hex-pointy", N_ ("Pointy Hexes") },
  { "hex-flat", N_ ("Flat Hexes") },
  { "square", N_ ("Squares") },
  { "triangle", N_ ("Triangles") },
  { NULL },
};

static const GsChoice staggers[] = { { "odd", N_ ("Odd") }, { "even", N_ ("Even") }, { NULL } };

static const GsChoice notations[] = {
  { "axial", N_ ("Axial") },     { "cube", N_ ("Cube") },    { "offset", N_ ("Offset") },
  { "doubled", N_ ("Doubled") }, { "label", N_ ("Labels") }, { NULL },
};

static const GsChoice label_styles[] = {
  { "xxyy", N_ ("Digits: 0312") },
  { "letters", N_ ("Letters: Z, AA, AB") },
  { "letters-repeated", N_ ("Letters: Z, AA, BB") },
  { NULL },
};

static const GsChoice turn_rules[] = { { "pooled", N_ ("Carry On") },
                                       { "per-turn", N_ ("Are Lost") },
                                       { NULL } };

static const GsChoice terrain_rules[] = { { "multiply", N_ ("Multiplies") },
                                          { "add", N_ ("Adds") },
                                          { NULL } };

static const GsChoice diagonal_rules[] = {
  { "equal", N_ ("Count 1") },
  { "alternating", N_ ("1-2-1 (5-10-5)") },
  { "alternating-2", N_ ("2-1-2 (10-5-10)") },
  { "one-and-half", N_ ("Count 1½") },
  { "exact", N_ ("Count √2") },
  { "double", N_ ("Count 2") },
  { "none", N_ ("Not Allowed") },
  { NULL },
};

static const GsChoice corner_rules[] = { { "strict", N_ ("Both Sides Free") },
                                         { "loose", N_ ("One Side Free") },
                                         { NULL } };

static const GsChoice flags[] = { { "false" }, { "true" }, { NULL } };

int
gs_choice_parse (const GsChoice *choices, const char *word, GError **error)
{
  g_autofree char *tidy = gs_text_tidy (word);
  g_autoptr (GString) words = g_string_new (NULL);

  for (int i = 0; choices[i].word != NULL; i++)
    {
      if (g_ascii_strcasecmp (choices[i].word, tidy) == 0)
        return i;
      g_string_append_printf (words, "%s%s", i > 0 ? ", " : "", choices[i].word);
    }
  gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is not one of: %s"), tidy, words->str);
  return -1;
}

static const GsChoice *
choices_of (const GsOption *self)
{
  return self->is_flag ? flags : self->choices;
}

static gboolean
parse_choice (const GsOption *self, GsMap *map, const char *text, GError **error)
{
  const int choice = gs_choice_parse (choices_of (self), text, error);

  if (choice >= 0)
    FIELD (int, map) = choice;
  return choice >= 0;
}

static char *
format_choice (const GsOption *self, const GsMap *map)
{
  return g_strdup (choices_of (self)[FIELD (int, map)].word);
}

/* A choice that moves cells about. */
static gboolean
parse_layout (const GsOption *self, GsMap *map, const char *text, GError **error)
{
  GsMap wanted = *map;

  if (!parse_choice (self, &wanted, text, error))
    return FALSE;
  return FIELD (int, &wanted) == FIELD (int, map)
         || gs_map_regrid (map, wanted.grid, wanted.stagger, wanted.rows_up, error);
}

static gboolean
parse_notation (const GsOption *self, GsMap *map, const char *text, GError **error)
{
  const int notation = gs_choice_parse (notations, text, error);

  if (notation < 0)
    return FALSE;
  if (!gs_notation_applies (notation, gs_map_get_tiling (map)))
    return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is for hexes only: use offset or label"),
                    notations[notation].word);
  map->notation = notation;
  return TRUE;
}

static char *
format_notation (const GsOption *self, const GsMap *map)
{
  return g_strdup (notations[gs_map_get_numbering (map).notation].word);
}

/* "endless", or "16x17" with an optional first cell: "16x17@1,1". */
static gboolean
parse_bounds (const GsOption *self, GsMap *map, const char *text, GError **error)
{
  g_autofree char *tidy = gs_text_tidy (text);
  g_auto (GStrv) parts = g_strsplit_set (tidy, "xX@", 3);
  GsNumbering offset = gs_map_get_numbering (map);
  const gint64 start = offset.notation == GS_NOTATION_LABEL ? 1 : 0;
  GsCell first = gs_numbering_flip (&offset, (GsCell){ start, start });
  gint64 columns = 0, rows = 0;

  if (g_ascii_strcasecmp (tidy, "endless") == 0)
    return gs_map_set_bounds (map, GS_BOX_EMPTY, error);
  if (g_strv_length (parts) < 2)
    return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is not a size: write it like 16x17"), tidy);

  offset.notation = GS_NOTATION_OFFSET;
  if (!gs_count_parse (parts[0], 1, GS_MAX_CELLS, &columns, error)
      || !gs_count_parse (parts[1], 1, GS_MAX_CELLS, &rows, error)
      || (parts[2] != NULL && !gs_cell_parse (&offset, parts[2], &first, error)))
    return FALSE;
  return gs_map_set_bounds (map, gs_numbering_span_box (&offset, first, columns, rows), error);
}

static char *
format_bounds (const GsOption *self, const GsMap *map)
{
  const GsBox box = map->bounds;

  if (!gs_map_is_bounded (map))
    return g_strdup ("endless");
  return g_strdup_printf ("%" G_GINT64_FORMAT "x%" G_GINT64_FORMAT "@%" G_GINT64_FORMAT
                          ",%" G_GINT64_FORMAT,
                          gs_box_columns (box), gs_box_rows (box), box.first.column,
                          map->rows_up ? -box.last.row : box.first.row);
}

static void
replace_text (char **field, const char *text)
{
  g_free (*field);
  *field = g_strdup (text);
}

static gboolean
parse_size (const GsOption *self, GsMap *map, const char *text, GError **error)
{
  g_autofree char *unit = NULL;

  if (!gs_length_parse (text, &map->cell_size, &unit, error))
    return FALSE;
  if (*unit != '\0')
    replace_text (&map->unit, unit);
  return TRUE;
}

static char *
format_size (const GsOption *self, const GsMap *map)
{
  g_autofree char *number = gs_amount_to_text (map->cell_size);

  return g_strconcat (number, " ", map->unit, NULL);
}

static gboolean
parse_second_unit (const GsOption *self, GsMap *map, const char *text, GError **error)
{
  g_autofree char *unit = gs_text_tidy (text);
  g_autofree char *known = g_strjoinv (", ", (char **) gs_unit_list ());

  if (*unit != '\0' && !gs_unit_is_known (unit))
    return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is not one of: %s"), unit, known);
  replace_text (&map->second_unit, unit);
  return TRUE;
}

static gboolean
parse_turn_word (const GsOption *self, GsMap *map, const char *text, GError **error)
{
  g_autofree char *word = g_strstrip (g_utf8_make_valid (text, -1));

  if (*word == '\0' || *word == '/' || g_str_has_suffix (word, "/"))
    return gs_fail (error, GS_ERROR_VALUE, _ ("A word is needed, such as day or watch/watches"));
  replace_text (&map->turn_word, word);
  return TRUE;
}

static char *
format_text (const GsOption *self, const GsMap *map)
{
  return g_strdup (FIELD (char *, map));
}

void
gs_map_set_ground (GsMap *self, guint16 terrain)
{
  const guint16 before = self->ground;

  self->ground = terrain;
  if (!gs_map_uses_terrain (self, before)
      && gs_terrain_is_named_after_cost (gs_palette_get (self->terrains, before)))
    gs_map_remove_terrain (self, before);
}

/* A cost, or the name of a terrain. */
static gboolean
parse_ground (const GsOption *self, GsMap *map, const char *text, GError **error)
{
  g_autofree char *name = g_strstrip (g_utf8_make_valid (text, -1));
  GsAmount cost = GS_WHOLE (0);
  guint16 terrain =
      gs_amount_parse (name, &cost, NULL) ? 0 : gs_palette_find_name (map->terrains, name);

  if (terrain == 0 && gs_cost_parse (name, FALSE, &cost, error))
    {
      const GsTerrain *ground = gs_palette_get (map->terrains, map->ground);

      terrain = !ground->blocks_movement && gs_amount_equal (ground->cost, cost)
                    ? map->ground
                    : gs_palette_ensure_cost (map->terrains, cost, error);
    }
  if (terrain != 0)
    gs_map_set_ground (map, terrain);
  return terrain != 0;
}

static char *
format_ground (const GsOption *self, const GsMap *map)
{
  const GsTerrain *ground = gs_palette_get (map->terrains, map->ground);

  return ground->blocks_movement ? g_strdup (ground->name) : gs_amount_to_text (ground->cost);
}

static gboolean
parse_cost (const GsOption *self, GsMap *map, const char *text, GError **error)
{
  return gs_cost_parse (text, FALSE, &FIELD (GsAmount, map), error);
}

static char *
format_cost (const GsOption *self, const GsMap *map)
{
  return gs_amount_to_text (FIELD (GsAmount, map));
}

static gboolean
parse_bands (const GsOption *self, GsMap *map, const char *text, GError **error)
{
  GArray *bands = gs_bands_parse (text, error);

  if (bands != NULL)
    gs_map_take_bands (map, bands);
  return bands != NULL;
}

static char *
format_bands (const GsOption *self, const GsMap *map)
{
  return gs_bands_to_text (map->bands);
}

static gboolean
parse_range (const GsOption *self, GsMap *map, const char *text, GError **error)
{
  return gs_count_parse (text, 0, GS_MAX_STEPS, &map->minimum_range, error);
}

static char *
format_range (const GsOption *self, const GsMap *map)
{
  return g_strdup_printf ("%" G_GINT64_FORMAT, map->minimum_range);
}

#define STORED(field, parser, formatter)                                                           \
  .offset = G_STRUCT_OFFSET (GsMap, field), .parse = (parser), .format = (formatter)
#define CHOICE(list, field, parser) .choices = (list), STORED (field, parser, format_choice)
#define FLAG(field, parser) .is_flag = TRUE, STORED (field, parser, format_choice)

static const GsOption options[] = {
  { "grid", N_ ("Grid"), N_ ("The shape of the cells"), CHOICE (grids, grid, parse_layout) },
  { "coords", N_ ("Coordinates"), N_ ("How cells are written"), .choices = notations,
    STORED (notation, parse_notation, format_notation) },
  { "stagger", N_ ("Stagger"), N_ ("Which rows of hexes are pushed right, or columns down"),
    CHOICE (staggers, stagger, parse_layout) },
  { "labels", N_ ("Label Style"), N_ ("How labels spell a cell"),
    CHOICE (label_styles, labels, parse_choice) },
  { "row-first", N_ ("Row Comes First"), N_ ("Labels give the row before the column"),
    FLAG (row_first, parse_choice) },
  { "rows-up", N_ ("Rows Count Upward"), N_ ("Row numbers rise toward the top of the map"),
    FLAG (rows_up, parse_layout) },
  { "bounds", N_ ("Bounds"), N_ ("Columns and rows, such as 16x17 or 16x17@1,1; or endless"),
    N_ ("SIZE"), STORED (bounds, parse_bounds, format_bounds) },
  { "size", N_ ("Cell Size"), N_ ("What one step stands for, such as 5ft"), N_ ("LENGTH"),
    STORED (cell_size, parse_size, format_size) },
  { "second-unit", N_ ("Second Unit"), N_ ("Also give the map distance in this unit"), N_ ("UNIT"),
    STORED (second_unit, parse_second_unit, format_text) },
  { "terrain", N_ ("Ground Cost"), N_ ("The cost, or the terrain, of unpainted cells"), N_ ("COST"),
    STORED (ground, parse_ground, format_ground) },
  { "movement", N_ ("Points per Turn"), N_ ("Movement points per turn"), N_ ("NUMBER"),
    STORED (movement.points, parse_cost, format_cost) },
  { "action-cost", N_ ("Action Cost"), N_ ("Multiplies the cost of every step"), N_ ("NUMBER"),
    STORED (movement.action_cost, parse_cost, format_cost) },
  { "turn-rule", N_ ("Leftover Points"), N_ ("Whether unspent points carry on to the next turn"),
    CHOICE (turn_rules, movement.turn_rule, parse_choice) },
  { "minimum-move", N_ ("Minimum Move"), N_ ("One step is always allowed, as a whole turn"),
    FLAG (movement.minimum_move, parse_choice) },
  { "turn-name", N_ ("Word for a Turn"), N_ ("Such as day, or watch/watches"), N_ ("WORD"),
    STORED (turn_word, parse_turn_word, format_text) },
  { "diagonals", N_ ("Diagonals"), N_ ("What a diagonal step on squares counts"),
    CHOICE (diagonal_rules, movement.diagonals, parse_choice) },
  { "corners", N_ ("Cutting Corners"), N_ ("What a diagonal step needs beside it"),
    CHOICE (corner_rules, movement.corners, parse_choice) },
  { "terrain-rule", N_ ("Terrain Cost"), N_ ("How terrain combines with a diagonal’s length"),
    CHOICE (terrain_rules, movement.terrain_rule, parse_choice) },
  { "bands", N_ ("Bands"), N_ ("Width and count, such as 6x4; or limits, such as 3,6,9"),
    N_ ("BANDS"), STORED (bands, parse_bands, format_bands) },
  { "minimum-range", N_ ("Minimum Range"), N_ ("A target this near, in cells, is too close"),
    N_ ("NUMBER"), STORED (minimum_range, parse_range, format_range) },
  { "grazing-seen", N_ ("Grazing Counts as Seen"), N_ ("A line that just touches a blocker sees"),
    FLAG (grazing_is_seen, parse_choice) },
  { NULL },
};

const GsOption *
gs_option_list (void)
{
  return options;
}

const GsOption *
gs_option_find (const char *key)
{
  for (const GsOption *option = options; option->key != NULL; option++)
    if (g_str_equal (option->key, key))
      return option;
  return NULL;
}

gboolean
gs_map_set_option (GsMap *self, const char *key, const char *text, GError **error)
{
  const GsOption *option = gs_option_find (key);

  g_assert (option != NULL);

  return option->parse (option, self, text, error);
}

char *
gs_map_get_option (const GsMap *self, const char *key)
{
  const GsOption *option = gs_option_find (key);

  g_assert (option != NULL);

  return option->format (option, self);
}
