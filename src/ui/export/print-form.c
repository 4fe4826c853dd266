#include "config.h"

#include "ui/export/print-form.h"

#include "core/base/unit.h"
#include "core/points/pattern-figures.h"
#include "paint/paper/render.h"
#include "ui/forms/setting-row.h"

#include <glib/gi18n.h>

#define MEMORY_KEY "print-options"
#define LARGEST_TEMPLATE_MM 2500

typedef enum
{
  CONTENT_MAP,
  CONTENT_VIEW,
  CONTENT_PATTERN,
  CONTENT_BLANK,
} Content;

typedef enum
{
  NUMBERING_NONE,
  NUMBERING_XXYY,
  NUMBERING_LETTERS,
  NUMBERING_OFFSET,
  NUMBERING_AXIAL,
} Numbering;

typedef enum
{
  EXTENT_PAGE,
  EXTENT_CELLS,
  EXTENT_MAT,
  EXTENT_PIXELS,
} Extent;

typedef struct
{
  GsPaperOptions options; /* first, so that its own settings work on the whole */
  Content content;
  GsOutput output;
  int grid; /* among gs_paper_grid_choices */
  Numbering numbering;
  Extent extent;

  /* Given, not asked. */
  gboolean has_map;
  gboolean has_area;
  gboolean has_paces;
  gboolean has_table;
  gboolean has_secrets;
} Inputs;

static const GsChoice content_choices[] = {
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
    const Inputs *self = owner;                                                                    \
    return test;                                                                                   \
  }

/* clang-format off */
CONDITION (is_file, self->output != GS_OUTPUT_PRINTER)
CONDITION (is_png, self->output == GS_OUTPUT_PNG)
CONDITION (has_pages, gs_output_has_pages (self->output))
CONDITION (is_picture, !has_pages (self))
CONDITION (is_blank, self->content == CONTENT_BLANK)
CONDITION (is_pattern, self->content == CONTENT_PATTERN)
CONDITION (has_grid, !is_pattern (self))
CONDITION (is_map, !is_blank (self) && !is_pattern (self))
CONDITION (is_by_page, is_blank (self) && self->extent == EXTENT_PAGE)
CONDITION (is_by_pixels, is_blank (self) && self->extent == EXTENT_PIXELS)
CONDITION (has_picture_margin, is_picture (self) && !is_by_pixels (self))
CONDITION (is_by_cells, is_blank (self) && self->extent == EXTENT_CELLS)
CONDITION (is_mat, is_blank (self) && self->extent == EXTENT_MAT)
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
  const Inputs *self = owner;

  return content == CONTENT_BLANK || self->has_map != (content == CONTENT_PATTERN);
}

static gboolean
offers_extent (gconstpointer owner, int extent)
{
  return extent != EXTENT_PIXELS || is_picture (owner);
}

#define OWN(field) GS_FIELD (Inputs, field)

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

/* A row without a title takes the rest from gs_paper_settings. A switch for each overlay follows
 * "markers". */
static const GsSetting rows[] = {
  { "content", N_ ("Content"), OWN (content), GS_AS_CHOICE (content_choices), .fallback = "map",
    .offers = offers_content },
  { "format", N_ ("Format"), OWN (output), GS_AS_CHOICE (gs_output_choices), .fallback = "png",
    .applies = is_file },
  { "grid", N_ ("Grid"), OWN (grid), GS_AS_CHOICE (gs_paper_grid_choices), .fallback = "hex-pointy",
    .applies = is_blank },
  { "numbering", N_ ("Cell Labels"), OWN (numbering), GS_AS_CHOICE (numberings), .fallback = "none",
    .applies = is_blank },
  { "extent", N_ ("Extent"), OWN (extent), GS_AS_CHOICE (extents), .fallback = "page",
    .offers = offers_extent, .applies = is_blank },
  { "columns", .applies = is_by_cells },
  { "rows", .applies = is_by_cells },
  { "mat", .applies = is_mat },
  { "pixels", .applies = is_by_pixels },
  { "fill", .applies = is_by_page },

  { "fit", N_ ("Fit to One Page"), OWN (options.fits_page), GS_AS_FLAG, .fallback = "true",
    .applies = may_fit },
  { "fit-pattern", N_ ("Fit to One Page"), .help = N_ ("Otherwise it has its true size"),
    OWN (options.fits_page), GS_AS_FLAG, .fallback = "false", .applies = is_pattern },
  { "dpi", .applies = is_png },
  { "cell", .applies = has_cell_size },
  { "width", .applies = has_rectangles },
  { "height", .applies = has_rectangles },
  { "picture-margin", .applies = has_picture_margin },
  { "paper", .applies = has_paper },
  { "orientation", .applies = has_paper },

  { "style", .applies = has_grid },
  { "line-colour", .applies = has_grid },
  { "line-width", .applies = has_grid },
  { "transparent", .applies = is_picture },

  { "rim", N_ ("Numbers on the Rim"), AS_SHOWN (GS_SHOW_RIM), .fallback = "true",
    .applies = has_rim },
  { "labels", N_ ("Cell Labels"), AS_SHOWN (GS_SHOW_LABELS), .fallback = "false",
    .applies = is_map },
  { "hide-names", .applies = is_map },
  { "secrets", N_ ("Secrets"), .help = N_ ("For your own copy, not the players’"),
    AS_SHOWN (GS_SHOW_SECRETS), .fallback = "false", .applies = has_secrets },
  { "legend", N_ ("Legend"), AS_SHOWN (GS_SHOW_LEGEND), .fallback = "true", .applies = is_map },
  { "markers", N_ ("Start and Target"), AS_SHOWN (GS_SHOW_MARKERS), .fallback = "false",
    .applies = is_map },
  { "table", N_ ("Table of Places"), AS_SHOWN (GS_SHOW_TABLE), .fallback = "true",
    .applies = has_table },
  { "turns", .applies = has_reach },
  { "paces", N_ ("All Paces"), AS_SHOWN (GS_SHOW_PACES), .fallback = "false",
    .applies = has_paces },

  { "margin", .applies = has_pages },
  { "overlap", .applies = has_seams },
  { "correction", .applies = has_pages },
  { NULL },
};

static const struct
{
  const char *first_key;
  const char *title;
  GsOwnerTest applies; /* NULL for always */
  const char *description;
} groups[] = {
  { "content" },
  { "fit", N_ ("Size") },
  { "style", N_ ("Look"), has_look },
  { "rim", N_ ("Show"), is_map },
  { "margin", N_ ("Sheets"), has_pages,
    N_ ("Print at actual size and measure the ruler. If its 100 mm come out as 99, type 100/99 as "
        "the correction.") },
};

/* Like the overlays, these follow the screen, and so are not remembered. */
static const char *const screen_keys[] = { "content", "fit-pattern", "secrets", "markers",
                                           "table",   "turns",       "paces",   NULL };

static GsSetting
complete_setting (const GsSetting *row)
{
  if (row->title != NULL)
    return *row;

  const gboolean is_picture_margin = g_str_equal (row->key, "picture-margin");
  GsSetting setting =
      *gs_settings_find (gs_paper_settings, is_picture_margin ? "margin" : row->key);

  setting.key = row->key;
  setting.applies = row->applies;
  if (is_picture_margin)
    setting.suggestion = "3 mm";
  if (g_str_equal (row->key, "paper")
      && g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER))
    setting.suggestion = setting.fallback = "letter";
  return setting;
}

/* The whole table, which the caller frees. */
static GsSetting *
list_settings (void)
{
  GArray *settings = g_array_new (TRUE, TRUE, sizeof (GsSetting));

  for (const GsSetting *row = rows; row->key != NULL; row++)
    {
      GsSetting setting = complete_setting (row);

      g_array_append_val (settings, setting);
      if (!g_str_equal (row->key, "markers"))
        continue;
      for (GsOverlay overlay = 0; overlay < GS_N_OVERLAYS; overlay++)
        {
          setting = (GsSetting){ gs_shown_choices[overlay].word, gs_shown_choices[overlay].title,
                                 AS_SHOWN (GS_SHOW (overlay)), .fallback = "false",
                                 .applies = overlay == GS_OVERLAY_AREA ? has_area : is_map };
          g_array_append_val (settings, setting);
        }
    }
  return (GsSetting *) g_array_free (settings, FALSE);
}

static GsSubjectRequest
request_blank (GsPrintForm *self, const Inputs *inputs)
{
  const Numbering numbering = inputs->numbering;
  GsMap *map = self->blank->map;

  map->grid = inputs->grid == GS_PAPER_RECTANGLES ? GS_GRID_SQUARE : (GsGrid) inputs->grid;
  map->labels = numbering == NUMBERING_LETTERS ? GS_LABELS_LETTERS : GS_LABELS_XXYY;
  if (numbering == NUMBERING_XXYY || numbering == NUMBERING_LETTERS)
    map->notation = GS_NOTATION_LABEL;
  else
    map->notation = numbering == NUMBERING_AXIAL ? GS_NOTATION_AXIAL : GS_NOTATION_OFFSET;
  /* Labels count from 1, and on most printed maps it is the second column that is low. */
  map->stagger = map->notation == GS_NOTATION_LABEL ? GS_STAGGER_EVEN : GS_STAGGER_ODD;
  return (GsSubjectRequest){
    .scenario = self->blank,
    .block = GS_BOX_EMPTY,
    .shown = numbering != NUMBERING_NONE ? GS_SHOW_LABELS : 0,
    .is_blank = TRUE,
  };
}

static GsSubjectRequest
request_map (GsPrintForm *self, const Inputs *inputs)
{
  return (GsSubjectRequest){
    .scenario = self->answer->scenario,
    .move = self->move,
    .block = inputs->content == CONTENT_VIEW ? self->view : GS_BOX_EMPTY,
    .shown = inputs->options.shown,
    .turns = inputs->options.turns,
    .hidden = gs_paper_options_get_hidden (&inputs->options),
    .table = self->table,
  };
}

const char *
gs_print_form_read (GsPrintForm *self, GsPrintChoices *choices)
{
  g_return_val_if_fail (self != NULL && choices != NULL, NULL);

  const Inputs *inputs = gs_form_get (self->inputs);

  choices->options = inputs->options;
  choices->output = inputs->output;
  if (inputs->content == CONTENT_PATTERN)
    choices->request = (GsSubjectRequest){ .scenario = self->blank, .pattern = self->pattern };
  else if (inputs->content == CONTENT_BLANK)
    choices->request = request_blank (self, inputs);
  else
    choices->request = request_map (self, inputs);
  if (inputs->content == CONTENT_PATTERN && self->pattern == NULL)
    return self->pattern_error->message;
  return gs_form_model_get_problem (GS_FORM_MODEL (self->inputs), NULL);
}

void
gs_print_form_remember (GsPrintForm *self)
{
  for (const GsSetting *row = rows; row->key != NULL; row++)
    if (!g_strv_contains (screen_keys, row->key))
      gs_form_remember (self->inputs, MEMORY_KEY, row->key);
}

static void
show (GsPrintForm *self, const char *key, gboolean is_shown)
{
  gs_form_set_text (self->inputs, key, is_shown ? "true" : "false");
}

static GsShown
find_betrayers (GsPrintForm *self)
{
  const Inputs *inputs = gs_form_get (self->inputs);
  const GsHidden hidden = gs_paper_options_get_hidden (&inputs->options);

  return gs_scenario_find_betrayers (self->answer->scenario, self->shown, hidden)
         | (self->move != NULL ? gs_scenario_find_betrayers (self->move, GS_SHOW_ROUTE, hidden)
                               : 0);
}

/* Switches on the markers and overlays that are on screen, but for those that betray. */
static void
follow_overlays (GsPrintForm *self)
{
  const GsShown shown = self->shown & ~self->betrayers;

  show (self, "markers", (shown & GS_SHOW_MARKERS) != 0);
  for (GsOverlay overlay = 0; overlay < GS_N_OVERLAYS; overlay++)
    show (self, gs_shown_choices[overlay].word, (shown & GS_SHOW (overlay)) != 0);
}

static void
on_inputs_changed (GsPrintForm *self)
{
  const GsShown betrayers = find_betrayers (self);

  if (betrayers == self->betrayers)
    return;
  self->betrayers = betrayers;
  follow_overlays (self);
}

/* Starts from what is on screen. */
static void
follow_screen (GsPrintForm *self, const GsPageContents *contents)
{
  const GsAnswer *answer = contents->answer;
  const GsMap *map = answer->scenario->map;
  const GsShown shown = answer->scene.shown;
  g_autofree char *turns =
      g_strdup_printf ("%" G_GINT64_FORMAT, answer->scenario->overlays.reach_turns);

  self->answer = gs_answer_ref (contents->answer);
  self->move = contents->move != NULL ? gs_scenario_copy (contents->move) : NULL;
  self->shown = self->move != NULL ? (shown | GS_SHOW_ROUTE) & ~GS_SHOW_MARKERS : shown;
  self->table = contents->table != NULL ? gs_place_table_ref (contents->table) : NULL;
  self->view = gs_box_grow (gs_viewport_cover (contents->viewport, gs_map_get_tiling (map)), -1);
  self->view = gs_map_clip (map, self->view);

  /* Without paint, a map's extent says little about what is wanted. */
  if (!gs_map_is_bounded (map) && !gs_map_has_artwork (map))
    gs_form_set_text (self->inputs, "content", "view");
  gs_form_set_text (self->inputs, "grid", gs_paper_grid_choices[map->grid].word);
  show (self, "paces", answer->scene.paces != NULL);
  if (answer->scene.reach != NULL)
    gs_form_set_text (self->inputs, "turns", turns);

  self->betrayers = find_betrayers (self);
  follow_overlays (self);
  g_signal_connect_swapped (self->inputs, "notify::owner", G_CALLBACK (on_inputs_changed), self);
}

/* A part is wanted at its true size, but the plan of a field is not. */
static void
follow_pattern (GsPrintForm *self, const GsPointGrid *grid)
{
  GsAmount largest = GS_WHOLE (LARGEST_TEMPLATE_MM);

  self->pattern = gs_pattern_new (grid, NULL, &self->pattern_error);
  if (self->pattern == NULL)
    return;

  const GsPoint size = gs_pattern_measure (self->pattern).size;

  gs_unit_convert (largest, "mm", grid->unit, &largest);
  show (self, "fit-pattern", fmax (size.x, size.y) > gs_amount_to_double (largest));
}

static GsForm *
inputs_new (const GsSetting *table, const GsPageContents *contents, gboolean is_for_printer)
{
  const GsAnswer *answer = contents->answer;
  Inputs base = {
    .options = gs_paper_options_default (),
    .content = CONTENT_PATTERN,
    .output = is_for_printer ? GS_OUTPUT_PRINTER : GS_OUTPUT_PNG,
    .has_map = answer != NULL,
    .has_area = answer != NULL && answer->scene.cells[GS_OVERLAY_AREA] != NULL,
    .has_paces = answer != NULL && answer->scenario->mover->paces->len > 1,
    .has_table = contents->table != NULL,
    .has_secrets = answer != NULL && gs_map_has_secrets (answer->scenario->map),
  };

  base.options.dpi = (int) GS_PIXELS_PER_INCH; /* unless it is a PNG */
  base.options.overlap = 0;                    /* unless there are seams */
  return gs_form_new (table, &base, sizeof base);
}

static void
add_rows (GtkBox *box, GsFormModel *model, GsSetting *table)
{
  AdwPreferencesGroup *group = NULL;
  gsize next = 0;

  for (GsSetting *each = table; each->key != NULL; each++)
    {
      if (next < G_N_ELEMENTS (groups) && g_str_equal (each->key, groups[next].first_key))
        {
          group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, NULL);
          if (groups[next].title != NULL)
            adw_preferences_group_set_title (group, _ (groups[next].title));
          if (groups[next].description != NULL)
            adw_preferences_group_set_description (group, _ (groups[next].description));
          gtk_box_append (box, gs_bind_visible (GTK_WIDGET (group), model, groups[next].applies));
          next++;
        }

      /* Nobody steps through resolutions one by one. */
      if (g_str_equal (each->key, "dpi"))
        each->kind = GS_SETTING_TEXT;
      adw_preferences_group_add (group, gs_setting_row_new (model, each));
    }
}

void
gs_print_form_init (GsPrintForm *self, const GsPageContents *contents, gboolean is_for_printer,
                    GtkBox *box)
{
  g_return_if_fail (self != NULL && contents != NULL && GTK_IS_BOX (box));

  g_autofree GsSetting *table = list_settings ();

  *self =
      (GsPrintForm){ inputs_new (table, contents, is_for_printer), .blank = gs_scenario_new () };
  gs_form_recall (self->inputs, MEMORY_KEY);
  if (contents->answer != NULL)
    follow_screen (self, contents);
  else
    follow_pattern (self, contents->grid);
  add_rows (box, GS_FORM_MODEL (self->inputs), table);
}

void
gs_print_form_clear (GsPrintForm *self)
{
  g_signal_handlers_disconnect_by_data (self->inputs, self);
  g_object_unref (self->inputs);
  g_clear_pointer (&self->answer, gs_answer_unref);
  g_clear_pointer (&self->move, gs_scenario_free);
  g_clear_pointer (&self->pattern, gs_pattern_unref);
  g_clear_error (&self->pattern_error);
  g_clear_pointer (&self->table, gs_place_table_unref);
  gs_scenario_free (self->blank);
}
