#include "config.h"

#include "core/points/point-input.h"

#include "core/base/amount-text.h"
#include "core/base/colour-text.h"
#include "core/base/error.h"
#include "core/base/unit.h"
#include "core/grid/grid-choices.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define MAX_RINGS 5000
#define MAX_ORIGIN 1e9
#define EPSG "EPSG:"
#define HAIRLINE "hairline"

static const GsChoice shapes[] = {
  { GS_WORDS_SQUARE },   { GS_WORDS_RECTANGLE },  { GS_WORDS_TRIANGLE },
  { GS_WORDS_HEX_FLAT }, { GS_WORDS_HEX_POINTY }, { NULL },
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
  { "box", N_ ("Box") },
  { NULL },
};

static const GsChoice y_axes[] = {
  { "up", N_ ("Up") },
  { "down", N_ ("Down") },
  { "screen", N_ ("Screen") },
  { NULL },
};

static const GsChoice fills[] = {
  { "points", N_ ("Points per Side") }, { "cells", N_ ("Block of Cells") },
  { "rectangle", N_ ("Rectangle") },    { "circle", N_ ("Circle") },
  { "hexagon", N_ ("Hexagon") },        { NULL },
};

static const GsChoice rims[] = {
  { "whole", N_ ("Whole Cells") },
  { "clip", N_ ("Clipped") },
  { NULL },
};

static gboolean
read_length (const GsPointGrid *grid, const char *text, double *length, GError **error)
{
  g_autofree char *typed_unit = NULL;
  GsAmount amount;

  if (!gs_length_parse (text, &amount, &typed_unit, error))
    return FALSE;
  if (*typed_unit != '\0' && !gs_unit_convert (amount, typed_unit, grid->unit, &amount))
    return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” cannot be converted to %s"), typed_unit,
                    grid->unit);
  *length = gs_amount_to_double (amount);
  return TRUE;
}

static gboolean
parse_length (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  return read_length (holder, text, &GS_SETTING_FIELD (double, self, holder), error);
}

/* Takes 0 too, and no text for it. */
static gboolean
parse_optional (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  g_autofree char *tidy = gs_text_tidy (text);

  if (g_regex_match_simple ("^-[0.,]*[1-9]", tidy, 0, 0))
    return gs_fail (error, GS_ERROR_VALUE, _ ("Must be 0 or more"));
  if (!g_regex_match_simple ("^(0+([.,]0*)?\\s*\\pL*)?$", tidy, 0, 0))
    return parse_length (self, holder, text, error);
  GS_SETTING_FIELD (double, self, holder) = 0;
  return TRUE;
}

static char *
format_length (const GsSetting *self, gconstpointer holder)
{
  return gs_double_to_text (GS_SETTING_FIELD (double, self, holder));
}

/* The three sizes share one field, and are listed in the order of GsSizeKind. */
static GsSizeKind
get_size_kind (const GsSetting *self)
{
  return (GsSizeKind) (gs_settings_find (gs_point_settings, self->key)
                       - gs_settings_find (gs_point_settings, "side"));
}

static gboolean
parse_size (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  GsPointGrid *grid = holder;

  if (!parse_length (self, grid, text, error))
    return FALSE;
  grid->size_kind = get_size_kind (self);
  return TRUE;
}

static char *
format_size (const GsSetting *self, gconstpointer holder)
{
  return gs_double_to_text (gs_point_grid_get_size (holder, get_size_kind (self)));
}

static gboolean
parse_unit (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  GsPointGrid *grid = holder;
  g_autofree char *one = g_strconcat ("1 ", text, NULL);
  g_autofree char *tidy = gs_text_tidy (text);
  g_autofree char *symbol = NULL;
  GsAmount amount;

  if (!g_unichar_isalpha (g_utf8_get_char (tidy)) || !gs_length_parse (one, &amount, &symbol, NULL)
      || strlen (symbol) >= sizeof grid->unit)
    return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is not a unit, such as mm or in"), tidy);
  g_strlcpy (grid->unit, symbol, sizeof grid->unit);
  return TRUE;
}

static char *
format_unit (const GsSetting *self, gconstpointer holder)
{
  const GsPointGrid *grid = holder;

  return g_strdup (grid->unit);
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
parse_origin (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  g_auto (GStrv) parts = split_pair (text);
  GsAmount x, y;

  if (g_strv_length (parts) != 2)
    return gs_fail (error, GS_ERROR_VALUE, _ ("Two numbers are needed, such as 10, -2.5"));
  if (!gs_amount_parse (parts[0], &x, error) || !gs_amount_parse (parts[1], &y, error))
    return FALSE;

  const GsPoint origin = { gs_amount_to_double (x), gs_amount_to_double (y) };

  if (fmax (fabs (origin.x), fabs (origin.y)) > MAX_ORIGIN)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("Must be within 1,000,000,000 of 0"));
  GS_SETTING_FIELD (GsPoint, self, holder) = origin;
  return TRUE;
}

static char *
join_pair (GsPoint pair, const char *separator)
{
  g_autofree char *x = gs_double_to_text (pair.x);
  g_autofree char *y = gs_double_to_text (pair.y);

  return g_strconcat (x, separator, y, NULL);
}

static char *
format_origin (const GsSetting *self, gconstpointer holder)
{
  return join_pair (GS_SETTING_FIELD (GsPoint, self, holder), ", ");
}

/* In "8 x 5 in" both are inches. */
static gboolean
parse_extent (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  g_auto (GStrv) parts = g_regex_split_simple ("\\s*[xX×*]\\s*(?=[-\\d.,])", text, 0, 0);
  const guint count = g_strv_length (parts);
  g_autofree char *first_unit = NULL, *last_unit = NULL;
  GsAmount amount;
  GsPoint extent;

  if (count < 1 || count > 2)
    return gs_fail (error, GS_ERROR_VALUE, _ ("A width and a height are needed, such as 200x120"));
  if (!gs_length_parse (parts[0], &amount, &first_unit, error)
      || !gs_length_parse (parts[count - 1], &amount, &last_unit, error))
    return FALSE;

  g_autofree char *width = g_strjoin (" ", parts[0], *first_unit == '\0' ? last_unit : "", NULL);

  if (!read_length (holder, width, &extent.x, error)
      || !read_length (holder, parts[count - 1], &extent.y, error))
    return FALSE;
  GS_SETTING_FIELD (GsPoint, self, holder) = extent;
  return TRUE;
}

static char *
format_extent (const GsSetting *self, gconstpointer holder)
{
  return join_pair (GS_SETTING_FIELD (GsPoint, self, holder), "x");
}

static gboolean
parse_angle (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  g_autoptr (GString) number = g_string_new (text);
  GsAmount amount;

  g_string_replace (number, "°", "", 1);
  if (!gs_amount_parse (number->str, &amount, error))
    return FALSE;
  if (fabs (gs_amount_to_double (amount)) > 360)
    return gs_fail (error, GS_ERROR_VALUE, _ ("Must be from −360 to 360"));
  GS_SETTING_FIELD (double, self, holder) = gs_amount_to_double (amount);
  return TRUE;
}

static gboolean
parse_crs (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  g_autofree char *tidy = gs_text_tidy (text);
  const gsize prefix = g_ascii_strncasecmp (tidy, EPSG, strlen (EPSG)) == 0 ? strlen (EPSG) : 0;
  gint64 code = 0;

  if (*tidy != '\0' && !g_ascii_string_to_signed (tidy + prefix, 10, 1, G_MAXINT, &code, NULL))
    return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is not a code such as EPSG:32633"), tidy);
  GS_SETTING_FIELD (int, self, holder) = (int) code;
  return TRUE;
}

static char *
format_crs (const GsSetting *self, gconstpointer holder)
{
  const int code = GS_SETTING_FIELD (int, self, holder);

  return code == 0 ? g_strdup ("") : g_strdup_printf (EPSG "%d", code);
}

static gboolean
parse_line_width (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  g_autofree char *tidy = gs_text_tidy (text);

  if (g_ascii_strcasecmp (tidy, HAIRLINE) != 0)
    return parse_optional (self, holder, text, error);
  GS_SETTING_FIELD (double, self, holder) = GS_HAIRLINE;
  return TRUE;
}

static char *
format_line_width (const GsSetting *self, gconstpointer holder)
{
  const double width = GS_SETTING_FIELD (double, self, holder);

  return width > 0 ? gs_double_to_text (width) : g_strdup (width == GS_HAIRLINE ? HAIRLINE : "");
}

/* What only hexes have gives way on other grids. */
static gboolean
parse_grid (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  GsPointGrid *grid = holder;
  const double across = (double) (2 * grid->rings + 1)
                        * (gs_point_grid_get_size (grid, GS_SIZE_ACROSS_FLATS) + grid->gap);

  if (!gs_setting_parse_by_kind (self, grid, text, error))
    return FALSE;
  if (gs_point_grid_get_tiling (grid)->is_staggered)
    return TRUE;
  if (grid->anchor == GS_ANCHOR_TIP)
    grid->anchor = GS_ANCHOR_CORNER;
  if (grid->fill == GS_FILL_HEXAGON)
    {
      grid->fill = GS_FILL_CIRCLE;
      grid->extent = (GsPoint){ across, across };
    }
  return TRUE;
}

static gboolean
offers_fill (gconstpointer grid, int fill)
{
  return fill != GS_FILL_HEXAGON || gs_point_grid_get_tiling (grid)->is_staggered;
}

static GsAnchor
get_usual_anchor (const GsPointGrid *grid)
{
  return gs_point_grid_is_centred (grid) ? GS_ANCHOR_CENTRE : GS_ANCHOR_CORNER;
}

/* An anchor that was left alone follows the shape. */
static gboolean
parse_fill (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  GsPointGrid *grid = holder;
  const gboolean has_usual_anchor = grid->anchor == get_usual_anchor (grid);
  const int fill = gs_choice_parse (fills, text, error);

  if (fill < 0)
    return FALSE;
  if (!offers_fill (grid, fill))
    return gs_fail (error, GS_ERROR_VALUE, _ ("Only hexes fill a hexagon"));
  grid->fill = fill;
  if (has_usual_anchor)
    grid->anchor = get_usual_anchor (grid);
  return TRUE;
}

static gboolean
is_counted (gconstpointer grid)
{
  return !gs_point_grid_is_centred (grid);
}

static gboolean
has_extent (gconstpointer grid)
{
  return gs_point_grid_has_extent (grid);
}

static gboolean
has_rings (gconstpointer grid)
{
  return ((const GsPointGrid *) grid)->fill == GS_FILL_HEXAGON;
}

static gboolean
has_outlines (gconstpointer grid)
{
  return ((const GsPointGrid *) grid)->list == GS_LIST_OUTLINES;
}

static gboolean
can_clip (gconstpointer grid)
{
  return has_extent (grid) && has_outlines (grid);
}

static gboolean
can_have_holes (gconstpointer grid)
{
  return !has_outlines (grid);
}

static gboolean
has_border (gconstpointer grid)
{
  return has_extent (grid) || gs_point_grid_ends_with_cells (grid);
}

static gboolean
offers_anchor (gconstpointer grid, int anchor)
{
  return anchor != GS_ANCHOR_TIP || gs_point_grid_get_tiling (grid)->is_staggered;
}

static gboolean
check_anchor (gconstpointer holder, GError **error)
{
  const GsPointGrid *grid = holder;

  return offers_anchor (grid, grid->anchor)
         || gs_fail (error, GS_ERROR_VALUE, _ ("Only hexes have a tip"));
}

static gboolean
has_two_sides (gconstpointer owner)
{
  const GsPointGrid *grid = owner;

  return grid->shape == GS_SHAPE_RECTANGLE;
}

static gboolean
has_one_size (gconstpointer grid)
{
  return !has_two_sides (grid);
}

#define GRID(field) GS_FIELD (GsPointGrid, field)
#define AS_LENGTH .placeholder = N_ ("LENGTH"), GS_AS_TEXT (parse_length, format_length)
#define AS_OPTIONAL                                                                                \
  .placeholder = N_ ("LENGTH"), GS_AS_TEXT (parse_optional, format_length), .fallback = "0"
#define AS_SIZE                                                                                    \
  .placeholder = N_ ("LENGTH"), GS_AS_TEXT (parse_size, format_size), .applies = has_one_size

const GsSetting gs_point_settings[] = {
  { "grid", N_ ("Grid"), N_ ("The shape of the cells"), GRID (shape), GS_AS_CHOICE (shapes),
    .parse = parse_grid, .fallback = "hex-pointy" },
  { "list", N_ ("Points"), N_ ("Which points to list"), GRID (list), GS_AS_CHOICE (lists),
    .fallback = "vertices" },
  { "shape", N_ ("Shape"), N_ ("What the cells fill"), GRID (fill), GS_AS_CHOICE (fills),
    .parse = parse_fill, .fallback = "points", .offers = offers_fill },
  { "columns", N_ ("Columns"), N_ ("How many vertices or cells are in a row"), GRID (columns),
    GS_AS_COUNT (1, GS_MAX_POINTS), .fallback = "12", .applies = is_counted },
  { "rows", N_ ("Rows"), N_ ("How many rows there are"), GRID (rows),
    GS_AS_COUNT (1, GS_MAX_POINTS), .fallback = "6", .applies = is_counted },
  { "unit", N_ ("Unit"), N_ ("The unit of all lengths, such as mm or in"), GRID (unit),
    GS_AS_UNIT (parse_unit, format_unit), .fallback = "mm" },
  { "side", N_ ("Side"), N_ ("The length of a cell’s side"), GRID (size), AS_SIZE,
    .fallback = "10" },
  { "across-flats", N_ ("Across Flats"), N_ ("The size of a cell as that of its inner circle"),
    GRID (size), AS_SIZE },
  { "across-corners", N_ ("Across Corners"), N_ ("The size of a cell as that of its outer circle"),
    GRID (size), AS_SIZE },
  { "width", N_ ("Width"), N_ ("The width of a rectangle"), GRID (width), AS_LENGTH,
    .fallback = "15", .applies = has_two_sides },
  { "height", N_ ("Height"), N_ ("The height of a rectangle"), GRID (height), AS_LENGTH,
    .fallback = "10", .applies = has_two_sides },
  { "extent", N_ ("Size"), N_ ("The size of the rectangle, or the circle’s diameter"),
    N_ ("WIDTHxHEIGHT"), GRID (extent), GS_AS_TEXT (parse_extent, format_extent),
    .fallback = "200x120", .applies = has_extent },
  { "rings", N_ ("Rings"), N_ ("How many rings the hexagon has round its middle cell"),
    GRID (rings), GS_AS_COUNT (0, MAX_RINGS), .fallback = "4", .applies = has_rings },
  { "margin", N_ ("Margin"), N_ ("How far everything keeps inside the shape"), GRID (margin),
    AS_OPTIONAL, .applies = has_extent },
  { "edge", N_ ("Edge"), N_ ("Whether outlines at the edge are left out or cut"), GRID (rim),
    GS_AS_CHOICE (rims), .fallback = "whole", .applies = can_clip },
  { "gap", N_ ("Gap"), N_ ("The wall between cells, whose size is then the opening’s"),
    .help = N_ ("The wall between cells"), GRID (gap), AS_OPTIONAL },
  { "hole", N_ ("Hole"), N_ ("The diameter of a circle at every vertex or centre"),
    .help = N_ ("Its diameter"), GRID (hole), AS_OPTIONAL, .applies = can_have_holes },
  { "origin", N_ ("Origin"), N_ ("Where the anchor is put"), "X,Y", GRID (origin),
    GS_AS_TEXT (parse_origin, format_origin), .fallback = "0, 0" },
  { "anchor", N_ ("Anchor"), N_ ("The spot of the first cell that is put on the origin"),
    GRID (anchor), GS_AS_CHOICE (anchors), .fallback = "corner", .offers = offers_anchor,
    .check = check_anchor },
  { "angle", N_ ("Angle"), N_ ("The turn about the origin, counter-clockwise"), N_ ("DEGREES"),
    N_ ("Degrees, counter-clockwise"), GRID (angle), GS_AS_TEXT (parse_angle, format_length),
    .fallback = "0" },
  { "y-axis", N_ ("Y Axis"), N_ ("The direction in which y grows"), GRID (y_axis),
    GS_AS_CHOICE (y_axes), .fallback = "up" },
  { "decimals", N_ ("Decimals"), N_ ("How many decimals are written"), GRID (decimals),
    GS_AS_COUNT (0, GS_MAX_DECIMALS), .fallback = "6" },
  { "numbered", N_ ("Numbered"), N_ ("Add an id column, from 1"), GRID (is_numbered), GS_AS_FLAG,
    .fallback = "false" },
  { "crs", N_ ("Coordinate System"), N_ ("The coordinate system to name in GeoJSON"), "EPSG:N",
    N_ ("For GeoJSON"), GRID (epsg), GS_AS_TEXT (parse_crs, format_crs), .fallback = "" },
  { "line-width", N_ ("Line Width"), N_ ("The width of lines in SVG, or “hairline” for 0.025 mm"),
    N_ ("LENGTH"), N_ ("A length, or “hairline” for a cutter"), GRID (line_width),
    GS_AS_TEXT (parse_line_width, format_line_width), .fallback = "" },
  { "line-colour", N_ ("Line Colour"), N_ ("The colour of lines and dots in SVG"),
    GRID (line_colour), GS_AS_COLOUR, .fallback = "#000000" },
  { "border-colour", N_ ("Border Colour"), N_ ("The colour of the border in SVG"),
    GRID (border_colour), GS_AS_COLOUR, .allows_zero = TRUE, .fallback = "",
    .applies = has_border },
  { NULL },
};

void
gs_point_grid_init (GsPointGrid *self)
{
  g_return_if_fail (self != NULL);

  static GsPointGrid defaults;
  static gsize is_ready;

  if (g_once_init_enter (&is_ready))
    {
      gs_settings_reset (gs_point_settings, &defaults);
      g_once_init_leave (&is_ready, TRUE);
    }
  *self = defaults;
}

gboolean
gs_point_grid_stores (const GsPointGrid *self, const GsSetting *setting)
{
  g_return_val_if_fail (self != NULL && setting != NULL, FALSE);

  return setting->parse != parse_size || get_size_kind (setting) == self->size_kind;
}

gboolean
gs_point_grid_equal (const GsPointGrid *a, const GsPointGrid *b)
{
  g_return_val_if_fail (a != NULL && b != NULL, FALSE);

  for (const GsSetting *setting = gs_point_settings; setting->key != NULL; setting++)
    if (gs_point_grid_stores (a, setting) && !gs_setting_equal (setting, a, b))
      return FALSE;
  return a->size_kind == b->size_kind;
}

gboolean
gs_point_grid_is_default (const GsPointGrid *self)
{
  GsPointGrid defaults;

  gs_point_grid_init (&defaults);
  return gs_point_grid_equal (self, &defaults);
}
