#include "config.h"

#include "paint/paper/options.h"

#include "core/base/amount-text.h"
#include "core/base/colour-text.h"
#include "core/base/error.h"
#include "core/base/unit.h"
#include "core/grid/grid-choices.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define MAX_CELL 1000
#define MAX_PAPER 5000 /* PDF readers stop at 200 in */
#define MAX_MAT 1000000
#define MAX_MARGIN 100
#define MAX_LINE_WIDTH 20
#define TIMES "(?<!p)[xX]|[*×]"

const GsChoice gs_paper_grid_choices[] = { GS_GRID_CHOICES, { GS_WORDS_RECTANGLE }, { NULL } };

const GsChoice gs_paper_choices[] = {
  { "a4", N_ ("A4") },          { "letter", N_ ("US Letter") },
  { "legal", N_ ("US Legal") }, { "tabloid", N_ ("Tabloid") },
  { "a5", N_ ("A5") },          { "a3", N_ ("A3") },
  { "a2", N_ ("A2") },          { "a1", N_ ("A1") },
  { "a0", N_ ("A0") },          { NULL },
};

static const GsPoint paper_sizes[] = {
  { 210, 297 }, { 215.9, 279.4 }, { 215.9, 355.6 }, { 279.4, 431.8 }, { 148, 210 },
  { 297, 420 }, { 420, 594 },     { 594, 841 },     { 841, 1189 },
};

const GsChoice gs_orientation_choices[] = {
  { "auto", N_ ("Automatic") },
  { "portrait", N_ ("Portrait") },
  { "landscape", N_ ("Landscape") },
  { NULL },
};

static const GsChoice styles[] = { { "lines", N_ ("Lines") }, { "dots", N_ ("Dots") }, { NULL } };

GsPaperOptions
gs_paper_options_default (void)
{
  GsPaperOptions options = { .margin = -1 };

  gs_settings_reset (gs_paper_settings, &options);
  return options;
}

GsHidden
gs_paper_options_get_hidden (const GsPaperOptions *self)
{
  return (self->shown & GS_SHOW_SECRETS ? 0 : GS_HIDE_SECRETS)
         | (self->hides_names ? GS_HIDE_NAMES : 0);
}

double
gs_paper_options_get_aspect (const GsPaperOptions *self)
{
  return self->cell_height > 0 ? self->cell_height / self->cell : 1;
}

/* @unit holds the unit for a bare number, and is set to the one that @text has. */
static gboolean
parse_length_in (const GsPaperOptions *options, const char *text, gint64 max, char **unit,
                 double *length, GError **error)
{
  g_autofree char *given = NULL;
  GsAmount amount = GS_WHOLE (0);

  if (!gs_length_parse (text, &amount, &given, error))
    return FALSE;
  if (given != NULL && *given != '\0')
    {
      g_free (*unit);
      *unit = g_steal_pointer (&given);
    }
  if (g_strcmp0 (*unit, "px") == 0)
    amount = gs_amount_multiply (amount, gs_amount_new (254, 10 * (GsWide) options->dpi));
  else if (*unit == NULL || !gs_unit_convert (amount, *unit, "mm", &amount))
    return gs_fail (error, GS_ERROR_VALUE, _ ("Needs a unit of length, such as mm or in"));

  if (gs_amount_compare (amount, GS_WHOLE (max)) <= 0)
    {
      *length = gs_amount_to_double (amount);
      return TRUE;
    }

  g_autofree char *most = gs_length_to_display (GS_WHOLE (max), "mm");

  return gs_fail (error, GS_ERROR_LIMIT, _ ("Must be at most %s"), most);
}

static gboolean
parse_length (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  g_autofree char *unit = NULL;

  return parse_length_in (holder, text, self->max, &unit, &GS_SETTING_FIELD (double, self, holder),
                          error);
}

static char *
format_length (const GsSetting *self, gconstpointer holder)
{
  g_autofree char *number = gs_double_to_text (GS_SETTING_FIELD (double, self, holder));

  return g_strconcat (number, " mm", NULL);
}

/* A length that may be 0, which needs no unit. */
static gboolean
parse_gap (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  g_autofree char *tidy = gs_text_tidy (text);
  const char *unit = tidy + strspn (tidy, "0., ");

  if (*tidy != '0' || (*unit != '\0' && !gs_unit_is_known (unit)))
    return parse_length (self, holder, text, error);
  GS_SETTING_FIELD (double, self, holder) = 0;
  return TRUE;
}

/* "24x36in" or "60 cm × 90 cm" */
static gboolean
parse_size (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  g_autofree char *tidy = gs_text_tidy (text);
  g_auto (GStrv) parts = g_regex_split_simple (TIMES, tidy, 0, 0);
  g_autofree char *unit = NULL;
  GsPoint size = { 0, 0 };

  if (g_strv_length (parts) != 2)
    return gs_fail (error, GS_ERROR_VALUE, _ ("Needs a width and a height, such as 24x36in"));
  if (!parse_length_in (holder, parts[1], self->max, &unit, &size.y, error)
      || !parse_length_in (holder, parts[0], self->max, &unit, &size.x, error))
    return FALSE;
  GS_SETTING_FIELD (GsPoint, self, holder) = size;
  return TRUE;
}

static char *
format_size (const GsSetting *self, gconstpointer holder)
{
  const GsPoint size = GS_SETTING_FIELD (GsPoint, self, holder);
  g_autofree char *width = gs_double_to_text (size.x);
  g_autofree char *height = gs_double_to_text (size.y);

  return g_strconcat (width, " × ", height, " mm", NULL);
}

static gboolean
parse_pixels (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  g_autoptr (GString) tidy = g_string_new (text);
  gint64 width = 0, height = 0;

  g_string_replace (tidy, "px", "", 0);

  g_auto (GStrv) parts = g_regex_split_simple (TIMES, tidy->str, 0, 0);

  if (g_strv_length (parts) != 2)
    return gs_fail (error, GS_ERROR_VALUE, _ ("Needs a width and a height, such as 3000x2000"));
  if (!gs_count_parse (parts[0], 1, self->max, &width, error)
      || !gs_count_parse (parts[1], 1, self->max, &height, error))
    return FALSE;
  GS_SETTING_FIELD (GsPoint, self, holder) = (GsPoint){ (double) width, (double) height };
  return TRUE;
}

static char *
format_pixels (const GsSetting *self, gconstpointer holder)
{
  const GsPoint size = GS_SETTING_FIELD (GsPoint, self, holder);

  return g_strdup_printf ("%d × %d", (int) size.x, (int) size.y);
}

/* No text gives the usual width. A bare number is pixels. */
static gboolean
parse_line_width (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  g_autofree char *unit = g_strdup ("px");
  double *width = &GS_SETTING_FIELD (double, self, holder);

  if (*text != '\0')
    return parse_length_in (holder, g_ascii_strcasecmp (text, "hairline") == 0 ? "0.025 mm" : text,
                            self->max, &unit, width, error);
  *width = 0;
  return TRUE;
}

static char *
format_line_width (const GsSetting *self, gconstpointer holder)
{
  return GS_SETTING_FIELD (double, self, holder) > 0 ? format_length (self, holder) : g_strdup ("");
}

/* A paper's name, or its size either way round. */
static gboolean
parse_paper (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  g_autofree char *word = g_ascii_strdown (text, -1);
  GsPoint *paper = &GS_SETTING_FIELD (GsPoint, self, holder);

  if (g_ascii_isdigit (*word))
    {
      if (!parse_size (self, holder, text, error))
        return FALSE;
      *paper = (GsPoint){ fmin (paper->x, paper->y), fmax (paper->x, paper->y) };
      return TRUE;
    }

  const int position = gs_choice_parse (self->choices, word, error);

  if (position >= 0)
    *paper = paper_sizes[position];
  return position >= 0;
}

static char *
format_paper (const GsSetting *self, gconstpointer holder)
{
  const GsPoint paper = GS_SETTING_FIELD (GsPoint, self, holder);

  for (gsize i = 0; i < G_N_ELEMENTS (paper_sizes); i++)
    if (paper.x == paper_sizes[i].x && paper.y == paper_sizes[i].y)
      return g_strdup (self->choices[i].word);
  return format_size (self, holder);
}

static gboolean
parse_correction (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  /* Nobody means a thousand here. */
  g_autofree char *dotted = g_strdelimit (g_strdup (text), ",", '.');
  GsAmount amount = GS_WHOLE (1);

  if (!gs_amount_parse (dotted, &amount, error))
    return FALSE;

  const double correction = gs_amount_to_double (amount);

  if (correction < 0.8 || correction > 1.25)
    return gs_fail (error, GS_ERROR_VALUE, _ ("Must be from 0.8 to 1.25"));
  GS_SETTING_FIELD (double, self, holder) = correction;
  return TRUE;
}

static char *
format_correction (const GsSetting *self, gconstpointer holder)
{
  return gs_double_to_text (GS_SETTING_FIELD (double, self, holder));
}

#define PAPER(field) GS_FIELD (GsPaperOptions, field)
#define AS_LENGTH(parser, most)                                                                    \
  .placeholder = N_ ("LENGTH"), .max = (most), GS_AS_TEXT (parser, format_length)

/* The resolution comes first, since it turns lengths in px into millimetres. */
const GsSetting gs_paper_settings[] = {
  { "dpi", N_ ("Pixels per Inch"), N_ ("A PNG’s pixels to the inch"), PAPER (dpi),
    GS_AS_COUNT (10, 4800), .fallback = "150" },
  { "cell", N_ ("Cell Size"),
    N_ ("A cell’s size on paper, centre to centre, or “fit” for one page"),
    .help = N_ ("On paper, from the centre of one cell to the next"), PAPER (cell),
    AS_LENGTH (parse_length, MAX_CELL), .fallback = "25.4 mm", .suggestion = "1 in" },
  { "width", N_ ("Cell Width"), N_ ("With --grid rectangle, a cell’s width on paper"), PAPER (cell),
    AS_LENGTH (parse_length, MAX_CELL), .suggestion = "20 mm" },
  { "height", N_ ("Cell Height"), N_ ("With --grid rectangle, a cell’s height on paper"),
    PAPER (cell_height), AS_LENGTH (parse_length, MAX_CELL), .suggestion = "10 mm" },
  { "columns", N_ ("Columns"), N_ ("How many columns to draw"), PAPER (columns),
    GS_AS_COUNT (1, GS_MAX_CELLS), .suggestion = "16" },
  { "rows", N_ ("Rows"), N_ ("How many rows to draw"), PAPER (rows), GS_AS_COUNT (1, GS_MAX_CELLS),
    .suggestion = "17" },
  { "mat", N_ ("Mat Size"), N_ ("Draw as many cells as fit in a size such as 24x36in"), N_ ("SIZE"),
    PAPER (mat), GS_AS_TEXT (parse_size, format_size), .max = MAX_MAT, .suggestion = "24 × 36 in" },
  { "pixels", N_ ("Size in Pixels"), N_ ("Make a picture of exactly a size such as 3000x2000"),
    N_ ("SIZE"), PAPER (pixels), GS_AS_TEXT (parse_pixels, format_pixels), .max = 1000000,
    .suggestion = "3000 × 2000" },
  { "fill", N_ ("Fill the Page"),
    N_ ("Draw blank paper up to the margins, with its edge cells cut"), PAPER (fills_page),
    GS_AS_FLAG, .fallback = "false" },
  /* Translators: %s is a list of words such as "labels,legend". */
  { "show", N_ ("Show"), N_ ("Any of %s; or none"), PAPER (shown), GS_AS_SET (gs_shown_choices),
    .fallback = "none" },
  { "hide-names", N_ ("Hide Names"), N_ ("Take every place and piece off the map first"),
    .help = N_ ("For a handout that gives no place away"), PAPER (hides_names), GS_AS_FLAG,
    .fallback = "false" },
  { "turns", N_ ("Turns of Reach"), N_ ("How many turns of reach to show"), PAPER (turns),
    GS_AS_COUNT (1, GS_MAX_STEPS), .fallback = "1" },
  { "paper", N_ ("Paper"), N_ ("a0 to a5, letter, legal, tabloid, or a size such as 13x19in"),
    N_ ("SIZE"), PAPER (paper), GS_AS_CHOICE (gs_paper_choices), .max = MAX_PAPER, .fallback = "a4",
    .parse = parse_paper, .format = format_paper },
  { "orientation", N_ ("Orientation"), N_ ("How the paper is turned"), PAPER (orientation),
    GS_AS_CHOICE (gs_orientation_choices), .fallback = "auto" },
  { "margin", N_ ("Margin"), N_ ("The blank rim of a page or picture"), PAPER (margin),
    AS_LENGTH (parse_gap, MAX_MARGIN), .suggestion = "10 mm" },
  { "overlap", N_ ("Overlap"), N_ ("How much neighbouring pages share"), PAPER (overlap),
    AS_LENGTH (parse_gap, MAX_MARGIN), .fallback = "10 mm" },
  { "correction", N_ ("Correction"), N_ ("For a printer that is off: 100/99 if 100 mm print as 99"),
    "N", PAPER (correction), GS_AS_TEXT (parse_correction, format_correction), .fallback = "1" },
  { "transparent", N_ ("Transparent"), N_ ("Leave the ground unpainted, for an overlay"),
    PAPER (is_transparent), GS_AS_FLAG, .fallback = "false" },
  { "style", N_ ("Style"), N_ ("How the grid is drawn"), PAPER (style), GS_AS_CHOICE (styles),
    .fallback = "lines" },
  { "line-colour", N_ ("Line Colour"), N_ ("The colour of the grid’s lines or dots"),
    .help = N_ ("Such as red or #ff8800"), PAPER (line_colour), GS_AS_COLOUR, .allows_zero = TRUE,
    .fallback = "" },
  { "line-width", N_ ("Line Width"),
    N_ ("The width of the grid’s lines or dots, such as 2px or 0.3mm"), N_ ("LENGTH"),
    N_ ("Such as 2 px or 0.3 mm"), PAPER (line_width),
    GS_AS_TEXT (parse_line_width, format_line_width), .max = MAX_LINE_WIDTH, .fallback = "" },
  { NULL },
};
