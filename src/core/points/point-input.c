#include "config.h"

#include "core/points/point-input.h"

#include "core/amount-text.h"
#include "core/error.h"
#include "core/unit.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define MAX_ORIGIN 1e9

static const GsChoice shapes[] = {
  { "square", N_ ("Squares") },          { "rectangle", N_ ("Rectangles") },
  { "triangle", N_ ("Triangles") },      { "hex-flat", N_ ("Flat Hexes") },
  { "hex-pointy", N_ ("Pointy Hexes") }, { NULL },
};

static const GsChoice lists[] = {
  { "vertices", N_ ("Vertices") },
  { "centres", N_ ("Centres") },
  { "outlines", N_ ("Outlines") },
  { NULL },
};

static const GsChoice anchors[] = {
  { "corner", N_ ("Corner") },
  { "centre", N_ ("Centre") },
  { "tip", N_ ("Tip") },
  { NULL },
};

static const GsChoice y_axes[] = { { "up", N_ ("Up") }, { "down", N_ ("Down") }, { NULL } };

static const GsInputInfo inputs[GS_N_INPUTS] = {
  { "grid", N_ ("Grid"), N_ ("The shape of the cells"), NULL, "hex-pointy", shapes },
  { "list", N_ ("Points"), N_ ("Which points to list"), NULL, "vertices", lists },
  { "columns", N_ ("Columns"), N_ ("How many vertices or cells are in a row"), "N", "12" },
  { "rows", N_ ("Rows"), N_ ("How many rows there are"), "N", "6" },
  { "unit", N_ ("Unit"), N_ ("The unit of all lengths, such as mm or in"), N_ ("UNIT"), "mm" },
  { "side", N_ ("Side"), N_ ("The length of a cell’s side"), N_ ("LENGTH"), "10" },
  { "across-flats", N_ ("Across Flats"), N_ ("The size of a cell as that of its inner circle"),
    N_ ("LENGTH") },
  { "across-corners", N_ ("Across Corners"), N_ ("The size of a cell as that of its outer circle"),
    N_ ("LENGTH") },
  { "width", N_ ("Width"), N_ ("The width of a rectangle"), N_ ("LENGTH"), "15" },
  { "height", N_ ("Height"), N_ ("The height of a rectangle"), N_ ("LENGTH"), "10" },
  { "origin", N_ ("Origin"), N_ ("Where the anchor is put"), "X,Y", "0, 0" },
  { "anchor", N_ ("Anchor"), N_ ("The spot of the first cell that is put on the origin"), NULL,
    "corner", anchors },
  { "y-axis", N_ ("Y Axis"), N_ ("The direction in which y grows"), NULL, "up", y_axes },
  { "decimals", N_ ("Decimals"), N_ ("How many decimals are written"), "N", "6" },
};

const GsInputInfo *
gs_input_get_info (GsInput input)
{
  return &inputs[input];
}

gboolean
gs_input_is_size (GsInput input)
{
  return input >= GS_INPUT_SIDE && input <= GS_INPUT_ACROSS_CORNERS;
}

gboolean
gs_input_applies (GsInput input, const GsPointGrid *grid)
{
  if (input == GS_INPUT_WIDTH || input == GS_INPUT_HEIGHT)
    return grid->shape == GS_SHAPE_RECTANGLE;
  return !gs_input_is_size (input) || grid->shape != GS_SHAPE_RECTANGLE;
}

void
gs_point_grid_init (GsPointGrid *self)
{
  *self = (GsPointGrid){ 0 };
  for (GsInput input = 0; input < GS_N_INPUTS; input++)
    if (inputs[input].fallback != NULL)
      gs_point_grid_set_input (self, input, inputs[input].fallback, NULL);
}

static gboolean
parse_length (const char *text, const char *unit, double *length, GError **error)
{
  g_autofree char *typed_unit = NULL;
  GsAmount amount;

  if (!gs_length_parse (text, &amount, &typed_unit, error))
    return FALSE;
  if (*typed_unit != '\0' && !gs_unit_convert (amount, typed_unit, unit, &amount))
    return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” cannot be converted to %s"), typed_unit, unit);
  *length = gs_amount_to_double (amount);
  return TRUE;
}

static gboolean
parse_unit (const char *text, char unit[GS_MAX_UNIT_BYTES], GError **error)
{
  g_autofree char *one = g_strconcat ("1 ", text, NULL);
  g_autofree char *tidy = gs_text_tidy (text);
  g_autofree char *symbol = NULL;
  GsAmount amount;

  if (!g_unichar_isalpha (g_utf8_get_char (tidy)) || !gs_length_parse (one, &amount, &symbol, NULL)
      || g_strlcpy (unit, symbol, GS_MAX_UNIT_BYTES) >= GS_MAX_UNIT_BYTES)
    return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is not a unit, such as mm or in"), tidy);
  return TRUE;
}

/* Takes the strongest separator that there is, so that "1,5; 2" and "1,5 2" keep their commas. */
static char **
split_pair (const char *text)
{
  static const char *const separators[] = { ";", ", | ,", " +", "," };
  g_autofree char *tidy = gs_text_tidy (text);
  gsize i = 0;

  g_strstrip (g_strdelimit (tidy, "()[]", ' '));
  while (i + 1 < G_N_ELEMENTS (separators) && !g_regex_match_simple (separators[i], tidy, 0, 0))
    i++;
  return g_regex_split_simple (separators[i], tidy, 0, 0);
}

static gboolean
parse_origin (const char *text, GsPoint *origin, GError **error)
{
  g_auto (GStrv) parts = split_pair (text);
  GsAmount x, y;

  if (g_strv_length (parts) != 2)
    return gs_fail (error, GS_ERROR_VALUE, _ ("Two numbers are needed, such as 10, -2.5"));
  if (!gs_amount_parse (parts[0], &x, error) || !gs_amount_parse (parts[1], &y, error))
    return FALSE;
  *origin = (GsPoint){ gs_amount_to_double (x), gs_amount_to_double (y) };
  if (fmax (fabs (origin->x), fabs (origin->y)) > MAX_ORIGIN)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("Must be within 1,000,000,000 of 0"));
  return TRUE;
}

/* @choice is the position of @text among the input's choices, if it has any. */
static gboolean
parse_input (GsPointGrid *self, GsInput input, const char *text, int choice, GError **error)
{
  gint64 decimals = 0;

  switch (input)
    {
    case GS_INPUT_GRID:
      self->shape = choice;
      return TRUE;
    case GS_INPUT_LIST:
      self->list = choice;
      return TRUE;
    case GS_INPUT_COLUMNS:
      return gs_count_parse (text, 1, GS_MAX_POINTS, &self->columns, error);
    case GS_INPUT_ROWS:
      return gs_count_parse (text, 1, GS_MAX_POINTS, &self->rows, error)
             && gs_point_count_check (gs_point_grid_count (self), error);
    case GS_INPUT_UNIT:
      return parse_unit (text, self->unit, error);
    case GS_INPUT_SIDE:
    case GS_INPUT_ACROSS_FLATS:
    case GS_INPUT_ACROSS_CORNERS:
      self->size_kind = input - GS_INPUT_SIDE;
      return parse_length (text, self->unit, &self->size, error);
    case GS_INPUT_WIDTH:
      return parse_length (text, self->unit, &self->width, error);
    case GS_INPUT_HEIGHT:
      return parse_length (text, self->unit, &self->height, error);
    case GS_INPUT_ORIGIN:
      return parse_origin (text, &self->origin, error);
    case GS_INPUT_ANCHOR:
      self->anchor = choice;
      return choice != GS_ANCHOR_TIP || gs_point_grid_get_tiling (self)->is_staggered
             || gs_fail (error, GS_ERROR_VALUE, _ ("Only hexes have a tip"));
    case GS_INPUT_Y_AXIS:
      self->y_axis = choice;
      return TRUE;
    case GS_INPUT_DECIMALS:
      if (!gs_count_parse (text, 0, GS_MAX_DECIMALS, &decimals, error))
        return FALSE;
      self->decimals = (int) decimals;
      return TRUE;
    }
  g_assert_not_reached ();
}

gboolean
gs_point_grid_set_input (GsPointGrid *self, GsInput input, const char *text, GError **error)
{
  const GsChoice *choices = inputs[input].choices;
  const int choice = choices != NULL ? gs_choice_parse (choices, text, error) : 0;
  GsPointGrid changed = *self;

  if (choice < 0 || !parse_input (&changed, input, text, choice, error))
    return FALSE;
  *self = changed;
  return TRUE;
}
