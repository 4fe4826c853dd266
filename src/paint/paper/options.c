#include "config.h"

#include "paint/paper/options.h"

#include "core/amount-text.h"
#include "core/error.h"
#include "core/unit.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define MAX_CELL 1000
#define MAX_PAPER 5000 /* PDF readers stop at 200 in */
#define MAX_MAT 1000000
#define MAX_MARGIN 100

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

const GsChoice gs_shown_choices[] = {
  { "labels", N_ ("Cell Labels") },
  { "legend", N_ ("Legend") },
  { "markers", N_ ("Start and Target") },
  { "route", N_ ("Route") },
  { "bands", N_ ("Range Bands") },
  { "reach", N_ ("Reach") },
  { "sight", N_ ("Sight") },
  { NULL },
};

GsPaperOptions
gs_paper_options_default (void)
{
  return (GsPaperOptions){
    .cell = 25.4,
    .paper = paper_sizes[0],
    .margin = -1,
    .overlap = 10,
    .correction = 1,
    .dpi = 150,
    .turns = 1,
  };
}

double
gs_paper_options_get_aspect (const GsPaperOptions *self)
{
  return self->cell_height > 0 ? self->cell_height / self->cell : 1;
}

/* @unit holds the unit for a bare number, and is set to the one that @text has. */
static gboolean
parse_length_in (const char *text, double max, char **unit, double *length, GError **error)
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
  if (*unit == NULL || !gs_unit_convert (amount, *unit, "mm", &amount))
    return gs_fail (error, GS_ERROR_VALUE, _ ("Needs a unit of length, such as mm or in"));

  *length = gs_amount_to_double (amount);
  if (*length <= max)
    return TRUE;

  g_autofree char *most = gs_length_to_display (GS_WHOLE ((GsWide) max), "mm");

  return gs_fail (error, GS_ERROR_LIMIT, _ ("Must be at most %s"), most);
}

static gboolean
parse_length (const char *text, double max, double *length, GError **error)
{
  g_autofree char *unit = NULL;

  return parse_length_in (text, max, &unit, length, error);
}

static gboolean
parse_gap (const char *text, double *length, GError **error)
{
  g_autofree char *tidy = gs_text_tidy (text);
  const char *unit = tidy + strspn (tidy, "0., ");

  *length = 0;
  return (*tidy == '0' && (*unit == '\0' || gs_unit_is_known (unit)))
         || parse_length (text, MAX_MARGIN, length, error);
}

/* "24x36in" or "60 cm × 90 cm" */
static gboolean
parse_size (const char *text, double max, GsPoint *size, GError **error)
{
  g_autofree char *tidy = gs_text_tidy (text);
  g_auto (GStrv) parts = g_regex_split_simple ("[xX*×]", tidy, 0, 0);
  g_autofree char *unit = NULL;

  if (g_strv_length (parts) != 2)
    return gs_fail (error, GS_ERROR_VALUE, _ ("Needs a width and a height, such as 24x36in"));
  return parse_length_in (parts[1], max, &unit, &size->y, error)
         && parse_length_in (parts[0], max, &unit, &size->x, error);
}

static gboolean
parse_paper (const char *text, GsPaperOptions *self, GError **error)
{
  g_autofree char *word = g_ascii_strdown (text, -1);
  GsPoint size = { 0, 0 };

  if (g_ascii_isdigit (*word))
    {
      if (!parse_size (text, MAX_PAPER, &size, error))
        return FALSE;
      self->paper = (GsPoint){ fmin (size.x, size.y), fmax (size.x, size.y) };
      return TRUE;
    }

  const int position = gs_choice_parse (gs_paper_choices, word, error);

  self->paper = paper_sizes[MAX (position, 0)];
  return position >= 0;
}

static gboolean
parse_orientation (const char *text, GsOrientation *orientation, GError **error)
{
  const int position = gs_choice_parse (gs_orientation_choices, text, error);

  *orientation = MAX (position, 0);
  return position >= 0;
}

static gboolean
parse_correction (const char *text, double *correction, GError **error)
{
  /* Nobody means a thousand here. */
  g_autofree char *dotted = g_strdelimit (g_strdup (text), ",", '.');
  GsAmount amount = GS_WHOLE (1);

  if (!gs_amount_parse (dotted, &amount, error))
    return FALSE;
  *correction = gs_amount_to_double (amount);
  if (*correction < 0.8 || *correction > 1.25)
    return gs_fail (error, GS_ERROR_VALUE, _ ("Must be from 0.8 to 1.25"));
  return TRUE;
}

static gboolean
parse_dpi (const char *text, double *dpi, GError **error)
{
  gint64 count = 0;
  const gboolean is_good = gs_count_parse (text, 10, 4800, &count, error);

  *dpi = (double) count;
  return is_good;
}

static gboolean
parse_shown (const char *text, GsShown *shown, GError **error)
{
  g_auto (GStrv) words = g_strsplit (g_str_equal (text, "none") ? "" : text, ",", -1);

  *shown = 0;
  for (char **word = words; *word != NULL; word++)
    {
      const int position = gs_choice_parse (gs_shown_choices, g_strstrip (*word), error);

      if (position < 0)
        return FALSE;
      *shown |= 1U << position;
    }
  return TRUE;
}

static gboolean
parse_option (GsPaperOptions *self, const char *key, const char *text, GError **error)
{
  if (g_str_equal (key, "cell") || g_str_equal (key, "width"))
    return parse_length (text, MAX_CELL, &self->cell, error);
  if (g_str_equal (key, "height"))
    return parse_length (text, MAX_CELL, &self->cell_height, error);
  if (g_str_equal (key, "columns"))
    return gs_count_parse (text, 1, GS_MAX_CELLS, &self->columns, error);
  if (g_str_equal (key, "rows"))
    return gs_count_parse (text, 1, GS_MAX_CELLS, &self->rows, error);
  if (g_str_equal (key, "mat"))
    return parse_size (text, MAX_MAT, &self->mat, error);
  if (g_str_equal (key, "paper"))
    return parse_paper (text, self, error);
  if (g_str_equal (key, "orientation"))
    return parse_orientation (text, &self->orientation, error);
  if (g_str_equal (key, "margin"))
    return parse_gap (text, &self->margin, error);
  if (g_str_equal (key, "overlap"))
    return parse_gap (text, &self->overlap, error);
  if (g_str_equal (key, "correction"))
    return parse_correction (text, &self->correction, error);
  if (g_str_equal (key, "dpi"))
    return parse_dpi (text, &self->dpi, error);
  if (g_str_equal (key, "show"))
    return parse_shown (text, &self->shown, error);
  if (g_str_equal (key, "turns"))
    return gs_count_parse (text, 1, GS_MAX_STEPS, &self->turns, error);
  g_return_val_if_reached (FALSE);
}

gboolean
gs_paper_options_set (GsPaperOptions *self, const char *key, const char *text, GError **error)
{
  GsPaperOptions changed = *self;

  if (!parse_option (&changed, key, text, error))
    return FALSE;
  *self = changed;
  return TRUE;
}
