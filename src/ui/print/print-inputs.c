#include "config.h"

#include "ui/print/print-inputs.h"

#include "paint/paper/render.h"
#include "ui/forms/setting-row.h"
#include "ui/widgets/rows.h"

#include <glib/gi18n.h>

#define MEMORY_KEY "print-options"

static const GsChoice contents[] = {
  { "map", N_ ("Whole Map") },
  { "view", N_ ("Part in View") },
  { "pattern", N_ ("Pattern") },
  { "blank", N_ ("Blank Paper") },
  { NULL },
};

static const GsChoice numberings[] = {
  { "none", N_ ("None") },          { "xxyy", N_ ("Like 0312") }, { "letters", N_ ("Like C12") },
  { "offset", N_ ("Column, Row") }, { "axial", N_ ("Axial") },    { NULL },
};

static const GsChoice extents[] = {
  { "page", N_ ("One Page") },
  { "cells", N_ ("Columns and Rows") },
  { "mat", N_ ("Width and Height") },
  { "pixels", N_ ("Size in Pixels") },
  { NULL },
};

/* When each row applies. A condition reads only settings that come before its own. */
#define CONDITION(name, test)                                                                      \
  static gboolean name (gconstpointer owner)                                                       \
  {                                                                                                \
    const GsPrintInputs *self = owner;                                                             \
    return test;                                                                                   \
  }

/* clang-format off */
CONDITION (is_file, self->output != GS_OUTPUT_PRINTER)
CONDITION (is_png, self->output == GS_OUTPUT_PNG)
CONDITION (has_pages, gs_output_has_pages (self->output))
CONDITION (is_picture, !has_pages (self))
CONDITION (is_blank, self->content == GS_CONTENT_BLANK)
CONDITION (is_pattern, self->content == GS_CONTENT_PATTERN)
CONDITION (has_grid, !is_pattern (self))
CONDITION (is_map, !is_blank (self) && !is_pattern (self))
CONDITION (is_by_page, is_blank (self) && self->extent == GS_EXTENT_PAGE)
CONDITION (is_by_pixels, is_blank (self) && self->extent == GS_EXTENT_PIXELS)
CONDITION (has_picture_margin, is_picture (self) && !is_by_pixels (self))
CONDITION (is_by_cells, is_blank (self) && self->extent == GS_EXTENT_CELLS)
CONDITION (is_mat, is_blank (self) && self->extent == GS_EXTENT_MAT)
CONDITION (may_fit, is_map (self) || is_by_cells (self))
CONDITION (has_rectangles, is_blank (self) && self->grid == GS_PAPER_RECTANGLES)
CONDITION (has_cell_size, !self->options.fits_page && !has_rectangles (self) && has_grid (self))
CONDITION (is_one_page, self->options.fits_page || is_by_page (self))
CONDITION (has_paper, has_pages (self) || is_one_page (self))
CONDITION (has_seams, has_pages (self) && !is_one_page (self))
CONDITION (has_rim, is_map (self) && (has_pages (self) || self->options.margin != 0))
CONDITION (has_look, has_grid (self) || is_picture (self))
CONDITION (has_area, is_map (self) && self->has_area)
CONDITION (has_reach, is_map (self) && self->options.shown & GS_SHOW (GS_OVERLAY_REACH))
CONDITION (has_paces, has_reach (self) && self->has_paces)
CONDITION (has_secrets, is_map (self) && self->has_secrets)
CONDITION (has_table, is_map (self) && self->has_table && !self->options.hides_names)
/* clang-format on */

static gboolean
offers_content (gconstpointer owner, int content)
{
  const GsPrintInputs *self = owner;

  return content == GS_CONTENT_BLANK || self->has_map != (content == GS_CONTENT_PATTERN);
}

static gboolean
offers_extent (gconstpointer owner, int extent)
{
  return extent != GS_EXTENT_PIXELS || is_picture (owner);
}

typedef enum
{
  GROUP_CONTENT,
  GROUP_SIZE,
  GROUP_LOOK,
  GROUP_SHOWN,
  GROUP_SHEETS,
  N_GROUPS,
} Group;

#define OWN(field) GS_FIELD (GsPrintInputs, field)

/* A switch for one bit of what is shown, which its setting has as its greatest value. */
static gboolean
parse_shown (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  static const GsSetting flag = { "flag", .size = sizeof (gboolean), GS_AS_FLAG };
  GsPaperOptions *options = holder;
  gboolean is_on = FALSE;

  if (!gs_setting_set (&flag, &is_on, text, error))
    return FALSE;
  options->shown = (GsShown) (is_on ? options->shown | self->max : options->shown & ~self->max);
  return TRUE;
}

static char *
format_shown (const GsSetting *self, gconstpointer holder)
{
  const GsPaperOptions *options = holder;

  return g_strdup (options->shown & self->max ? "true" : "false");
}

#define AS_SHOWN(bit) GS_AS_FLAG, GS_AS_TEXT (parse_shown, format_shown), .max = (bit)

typedef struct
{
  Group group;
  GsSetting setting;       /* without a title, it is one of gs_paper_settings, */
  const char *paper_key;   /* which may go by another key there */
  gboolean follows_screen; /* and so is not remembered */
} Row;

/* A row without a key stands for a switch for each overlay. */
static const Row rows[] = {
  { GROUP_CONTENT,
    { "content", N_ ("Content"), OWN (content), GS_AS_CHOICE (contents), .fallback = "map",
      .offers = offers_content },
    .follows_screen = TRUE },
  { GROUP_CONTENT,
    { "format", N_ ("Format"), OWN (output), GS_AS_CHOICE (gs_output_choices), .fallback = "png",
      .applies = is_file } },
  { GROUP_CONTENT,
    { "grid", N_ ("Grid"), OWN (grid), GS_AS_CHOICE (gs_paper_grid_choices),
      .fallback = "hex-pointy", .applies = is_blank } },
  { GROUP_CONTENT,
    { "numbering", N_ ("Cell Labels"), OWN (numbering), GS_AS_CHOICE (numberings),
      .fallback = "none", .applies = is_blank } },
  { GROUP_CONTENT,
    { "extent", N_ ("Extent"), OWN (extent), GS_AS_CHOICE (extents), .fallback = "page",
      .offers = offers_extent, .applies = is_blank } },
  { GROUP_CONTENT, { "columns", .applies = is_by_cells } },
  { GROUP_CONTENT, { "rows", .applies = is_by_cells } },
  { GROUP_CONTENT, { "mat", .applies = is_mat } },
  { GROUP_CONTENT, { "pixels", .applies = is_by_pixels } },
  { GROUP_CONTENT, { "fill", .applies = is_by_page } },
  { GROUP_SIZE,
    { "fit", N_ ("Fit to One Page"), OWN (options.fits_page), GS_AS_FLAG, .fallback = "true",
      .applies = may_fit } },
  { GROUP_SIZE,
    { "fit-pattern", N_ ("Fit to One Page"), .help = N_ ("Otherwise it has its true size"),
      OWN (options.fits_page), GS_AS_FLAG, .fallback = "false", .applies = is_pattern },
    .follows_screen = TRUE },
  { GROUP_SIZE, { "dpi", .applies = is_png } },
  { GROUP_SIZE, { "cell", .applies = has_cell_size } },
  { GROUP_SIZE, { "width", .applies = has_rectangles } },
  { GROUP_SIZE, { "height", .applies = has_rectangles } },
  { GROUP_SIZE,
    { "picture-margin", .suggestion = "3 mm", .applies = has_picture_margin },
    "margin" },
  { GROUP_SIZE, { "paper", .applies = has_paper } },
  { GROUP_SIZE, { "orientation", .applies = has_paper } },
  { GROUP_LOOK, { "style", .applies = has_grid } },
  { GROUP_LOOK, { "line-colour", .applies = has_grid } },
  { GROUP_LOOK, { "line-width", .applies = has_grid } },
  { GROUP_LOOK, { "transparent", .applies = is_picture } },
  { GROUP_SHOWN,
    { "rim", N_ ("Numbers on the Rim"), AS_SHOWN (GS_SHOW_RIM), .fallback = "true",
      .applies = has_rim } },
  { GROUP_SHOWN,
    { "labels", N_ ("Cell Labels"), AS_SHOWN (GS_SHOW_LABELS), .fallback = "false",
      .applies = is_map } },
  { GROUP_SHOWN, { "hide-names", .applies = is_map } },
  { GROUP_SHOWN,
    { "secrets", N_ ("Secrets"), .help = N_ ("For your own copy, not the players’"),
      AS_SHOWN (GS_SHOW_SECRETS), .fallback = "false", .applies = has_secrets },
    .follows_screen = TRUE },
  { GROUP_SHOWN,
    { "legend", N_ ("Legend"), AS_SHOWN (GS_SHOW_LEGEND), .fallback = "true", .applies = is_map } },
  { GROUP_SHOWN,
    { "markers", N_ ("Start and Target"), AS_SHOWN (GS_SHOW_MARKERS), .fallback = "false",
      .applies = is_map },
    .follows_screen = TRUE },
  { GROUP_SHOWN, { NULL }, .follows_screen = TRUE },
  { GROUP_SHOWN,
    { "table", N_ ("Table of Places"), AS_SHOWN (GS_SHOW_TABLE), .fallback = "true",
      .applies = has_table },
    .follows_screen = TRUE },
  { GROUP_SHOWN, { "turns", .applies = has_reach }, .follows_screen = TRUE },
  { GROUP_SHOWN,
    { "paces", N_ ("All Paces"), AS_SHOWN (GS_SHOW_PACES), .fallback = "false",
      .applies = has_paces },
    .follows_screen = TRUE },
  { GROUP_SHEETS, { "margin", .applies = has_pages } },
  { GROUP_SHEETS, { "overlap", .applies = has_seams } },
  { GROUP_SHEETS, { "correction", .applies = has_pages } },
};

static GsSetting
make_setting (const Row *row)
{
  const GsSetting *own = &row->setting;

  if (own->title != NULL)
    return *own;

  GsSetting setting =
      *gs_settings_find (gs_paper_settings, row->paper_key != NULL ? row->paper_key : own->key);

  setting.key = own->key;
  setting.applies = own->applies;
  if (own->suggestion != NULL)
    setting.suggestion = own->suggestion;
  if (g_str_equal (own->key, "paper")
      && g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER))
    setting.suggestion = setting.fallback = "letter";
  return setting;
}

#define N_ROWS (G_N_ELEMENTS (rows) - 1 + GS_N_OVERLAYS)

/* The rows with their whole settings. */
static void
list_rows (Row list[N_ROWS])
{
  for (const Row *row = rows; row < rows + G_N_ELEMENTS (rows); row++)
    if (row->setting.key != NULL)
      *list++ = (Row){ row->group, make_setting (row), .follows_screen = row->follows_screen };
    else
      for (GsOverlay overlay = 0; overlay < GS_N_OVERLAYS; overlay++)
        *list++ = (Row){ row->group,
                         { gs_shown_choices[overlay].word, gs_shown_choices[overlay].title,
                           AS_SHOWN (GS_SHOW (overlay)), .fallback = "false",
                           .applies = overlay == GS_OVERLAY_AREA ? has_area : is_map },
                         .follows_screen = TRUE };
}

GsForm *
gs_print_inputs_new (const GsAnswer *answer, gboolean offers_table, gboolean is_for_printer)
{
  Row list[N_ROWS];
  GsSetting table[N_ROWS + 1] = { { NULL } };
  GsPrintInputs base = { gs_paper_options_default (), answer != NULL,
                         answer != NULL && answer->scene.cells[GS_OVERLAY_AREA] != NULL,
                         GS_CONTENT_PATTERN, is_for_printer ? GS_OUTPUT_PRINTER : GS_OUTPUT_PNG };

  base.has_paces = answer != NULL && answer->scenario->mover->paces->len > 1;
  base.options.dpi = (int) GS_PIXELS_PER_INCH; /* unless it is a PNG */
  base.has_table = offers_table;
  base.has_secrets = answer != NULL && gs_map_has_secrets (answer->scenario->map);
  base.options.overlap = 0; /* unless there are seams */
  list_rows (list);
  for (gsize row = 0; row < N_ROWS; row++)
    table[row] = list[row].setting;

  GsForm *form = gs_form_new (table, &base, sizeof base);

  gs_form_recall (form, MEMORY_KEY);
  return form;
}

void
gs_print_inputs_remember (GsForm *form)
{
  for (gsize row = 0; row < G_N_ELEMENTS (rows); row++)
    if (!rows[row].follows_screen)
      gs_form_remember (form, MEMORY_KEY, rows[row].setting.key);
}

void
gs_print_inputs_add_rows (GsForm *form, GtkBox *box)
{
  g_return_if_fail (GS_IS_FORM (form) && GTK_IS_BOX (box));

  GsFormModel *model = GS_FORM_MODEL (form);
  Row list[N_ROWS];
  GtkWidget *groups[N_GROUPS] = {
    gs_group_new ("", NULL),
    gs_group_new (_ ("Size"), NULL),
    gs_bind_visible (gs_group_new (_ ("Look"), NULL), model, has_look),
    gs_bind_visible (gs_group_new (_ ("Show"), NULL), model, is_map),
    gs_bind_visible (gs_group_new (_ ("Sheets"), NULL), model, has_pages),
  };

  adw_preferences_group_set_description (
      ADW_PREFERENCES_GROUP (groups[GROUP_SHEETS]),
      _ ("Print at actual size and measure the ruler. If its 100 mm come out as 99, type 100/99 as "
         "the correction."));
  list_rows (list);
  for (gsize row = 0; row < N_ROWS; row++)
    {
      GsSetting setting = list[row].setting;

      /* Nobody steps through resolutions one by one. */
      if (g_str_equal (setting.key, "dpi"))
        setting.kind = GS_SETTING_TEXT;
      adw_preferences_group_add (ADW_PREFERENCES_GROUP (groups[list[row].group]),
                                 gs_setting_row_new (model, &setting));
    }
  for (Group group = 0; group < N_GROUPS; group++)
    gtk_box_append (box, groups[group]);
}
