#include "config.h"

#include "cli/command.h"

#include "cli/map-arguments.h"
#include "cli/progress.h"
#include "core/sight/area.h"
#include "io/store/safe-file.h"
#include "paint/paper/render.h"

#include <glib/gi18n.h>
#include <string.h>

typedef enum
{
  GIVEN_CELL,
  GIVEN_WIDTH,
  GIVEN_HEIGHT,
  GIVEN_COLUMNS,
  GIVEN_ROWS,
  GIVEN_MAT,
  GIVEN_SHOW,
  GIVEN_TURNS,
  GIVEN_PAPER,
  GIVEN_ORIENTATION,
  GIVEN_MARGIN,
  GIVEN_OVERLAP,
  GIVEN_CORRECTION,
  GIVEN_DPI,
  GIVEN_AREA, /* this and the rest are not among the paper options */
  GIVEN_AREA_SIZE,
  GIVEN_AREA_ANGLE,
  GIVEN_AREA_ON,
  GIVEN_OUTPUT,
  N_GIVEN,
} GivenKey;

#define TEXT_ENTRY(key, summary, placeholder)                                                      \
  {                                                                                                \
    key, 0, 0, G_OPTION_ARG_STRING, NULL, summary, placeholder                                     \
  }

/* In the order of GivenKey. */
static const GOptionEntry text_entries[N_GIVEN] = {
  TEXT_ENTRY ("cell", N_ ("A cell’s size on paper, centre to centre, or “fit” for one page"),
              N_ ("LENGTH")),
  TEXT_ENTRY ("width", N_ ("With --grid rectangle, a cell’s width on paper"), N_ ("LENGTH")),
  TEXT_ENTRY ("height", N_ ("With --grid rectangle, a cell’s height on paper"), N_ ("LENGTH")),
  TEXT_ENTRY ("columns", N_ ("How many columns to draw"), "N"),
  TEXT_ENTRY ("rows", N_ ("How many rows to draw"), "N"),
  TEXT_ENTRY ("mat", N_ ("Draw as many cells as fit in a size such as 24x36in"), N_ ("SIZE")),
  TEXT_ENTRY ("show", N_ ("Any of labels,legend,markers,route,bands,reach,sight; or none"),
              N_ ("LIST")),
  TEXT_ENTRY ("turns", N_ ("How many turns of reach to show"), "N"),
  TEXT_ENTRY ("paper", N_ ("a0 to a5, letter, legal, tabloid, or a size such as 13x19in"),
              N_ ("SIZE")),
  TEXT_ENTRY ("orientation", N_ ("How the paper is turned: auto|portrait|landscape"), N_ ("WORD")),
  TEXT_ENTRY ("margin", N_ ("The blank rim of a page or picture"), N_ ("LENGTH")),
  TEXT_ENTRY ("overlap", N_ ("How much neighbouring pages share"), N_ ("LENGTH")),
  TEXT_ENTRY ("correction", N_ ("For a printer that is off: 100/99 if 100 mm print as 99"), "N"),
  TEXT_ENTRY ("dpi", N_ ("A PNG’s pixels to the inch"), "N"),
  TEXT_ENTRY ("area", N_ ("Show an area of effect: burst|ring|line|cone"), N_ ("WORD")),
  TEXT_ENTRY ("area-size", N_ ("Its radius or length, in cells or with a unit"), N_ ("LENGTH")),
  TEXT_ENTRY ("area-angle", N_ ("A cone’s angle in degrees"), "N"),
  TEXT_ENTRY ("area-on", N_ ("Where it is placed: start|target"), N_ ("WORD")),
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, NULL, N_ ("The file to write: .png, .svg or .pdf"),
    N_ ("FILE") },
};

typedef struct
{
  char *texts[N_GIVEN];
  gboolean area_is_cut;
  gboolean is_rectangular;
  gboolean has_stops;
} Given;

static void
given_clear (Given *given)
{
  for (int i = 0; i < N_GIVEN; i++)
    g_free (given->texts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Given, given_clear)

static gboolean
blame (GivenKey key, GError **error)
{
  return gs_command_blame (error, text_entries[key].long_name);
}

static gboolean
refuse (GivenKey key, const char *message, GError **error)
{
  return gs_fail (error, GS_ERROR_VALUE, "%s", message) || blame (key, error);
}

static gboolean
is_option (const char *word, const char *option)
{
  return g_str_has_prefix (word, option) && strchr ("=", word[strlen (option)]) != NULL;
}

static gboolean
parse_arguments (int argc, char **argv, Given *given, GsMapArguments *arguments, GError **error)
{
  static char square[] = "square";
  static char square_grid[] = "--grid=square";
  GOptionEntry entries[N_GIVEN + 2] = {
    [N_GIVEN] = { "area-cut-by-sight", 0, 0, G_OPTION_ARG_NONE, &given->area_is_cut,
                  N_ ("Leave out what cannot be seen from the area’s origin") },
  };

  for (int i = 0; i < N_GIVEN; i++)
    {
      entries[i] = text_entries[i];
      entries[i].arg_data = &given->texts[i];
    }

  /* No map has rectangles: they are squares, stretched on paper. */
  for (int i = 1; i < argc; i++)
    {
      if (g_str_equal (argv[i], "--grid=rectangle"))
        argv[i] = square_grid;
      else if (g_str_equal (argv[i - 1], "--grid") && g_str_equal (argv[i], "rectangle"))
        argv[i] = square;
      given->is_rectangular |= argv[i] == square || argv[i] == square_grid;
      given->has_stops |= is_option (argv[i], "--from") || is_option (argv[i], "--to")
                          || is_option (argv[i], "--via");
    }
  return gs_command_parse_map (argc, argv, entries, arguments, error);
}

static gboolean
check_combination (const Given *given, GError **error)
{
  char *const *texts = given->texts;

  if (texts[GIVEN_OUTPUT] == NULL)
    return refuse (GIVEN_OUTPUT, _ ("A file to write is needed"), error);
  if ((texts[GIVEN_COLUMNS] == NULL) != (texts[GIVEN_ROWS] == NULL))
    return refuse (texts[GIVEN_ROWS] == NULL ? GIVEN_ROWS : GIVEN_COLUMNS,
                   _ ("Give both --columns and --rows"), error);
  if (texts[GIVEN_MAT] != NULL && texts[GIVEN_ROWS] != NULL)
    return refuse (GIVEN_MAT, _ ("Give either a mat, or columns and rows"), error);
  for (GivenKey key = GIVEN_WIDTH; key <= GIVEN_HEIGHT; key++)
    if ((texts[key] != NULL) != given->is_rectangular)
      return refuse (key, _ ("--grid rectangle, --width and --height go together"), error);
  if (given->is_rectangular && texts[GIVEN_CELL] != NULL && !g_str_equal (texts[GIVEN_CELL], "fit"))
    return refuse (GIVEN_CELL, _ ("Rectangles take their size from --width and --height"), error);
  if (texts[GIVEN_AREA] != NULL && texts[GIVEN_AREA_SIZE] == NULL)
    return refuse (GIVEN_AREA_SIZE, _ ("An area needs a size"), error);
  if (texts[GIVEN_AREA] == NULL
      && (texts[GIVEN_AREA_SIZE] != NULL || texts[GIVEN_AREA_ANGLE] != NULL
          || texts[GIVEN_AREA_ON] != NULL || given->area_is_cut))
    return refuse (GIVEN_AREA, _ ("An area needs a shape"), error);
  return TRUE;
}

static gboolean
read_options (const Given *given, gboolean has_file, GsPaperOptions *options, GError **error)
{
  char *const *texts = given->texts;
  const gboolean asks_to_fit = g_strcmp0 (texts[GIVEN_CELL], "fit") == 0;

  *options = gs_paper_options_default ();
  options->fits_page =
      asks_to_fit
      || (texts[GIVEN_CELL] == NULL && texts[GIVEN_WIDTH] == NULL && texts[GIVEN_MAT] == NULL);
  options->shown = (has_file ? GS_SHOW_LABELS | GS_SHOW_LEGEND : 0)
                   | (given->has_stops ? GS_SHOW_MARKERS | GS_SHOW_ROUTE : 0)
                   | (texts[GIVEN_TURNS] != NULL ? GS_SHOW_MARKERS | GS_SHOW_REACH : 0);
  for (GivenKey key = asks_to_fit ? GIVEN_WIDTH : GIVEN_CELL; key < GIVEN_AREA; key++)
    if (texts[key] != NULL
        && !gs_paper_options_set (options, text_entries[key].long_name, texts[key], error))
      return blame (key, error);
  return TRUE;
}

static gboolean
find_area (const Given *given, const GsMap *map, GsLayer **cells, GError **error)
{
  static const char *const keys[] = { "shape", "size", "angle", "on" };
  GsArea area = { .angle = GS_DEFAULT_CONE_ANGLE, .is_cut_by_sight = given->area_is_cut };

  if (given->texts[GIVEN_AREA] == NULL)
    return TRUE;
  for (GivenKey key = GIVEN_AREA; key <= GIVEN_AREA_ON; key++)
    if (!gs_area_set_option (&area, map, keys[key - GIVEN_AREA], given->texts[key], error))
      return blame (key, error);
  *cells = gs_area_find_cells (map, &area, NULL, error);
  return *cells != NULL;
}

static GsSubject *
find_subject (const Given *given, const GsMapArguments *arguments, GsPaperOptions *options,
              GsOutput output, GError **error)
{
  const GsMap *map = arguments->map;
  g_autoptr (GsLayer) area = NULL;

  if (!find_area (given, map, &area, error))
    return NULL;

  const gboolean is_bare =
      arguments->file == NULL && area == NULL && (options->shown & ~GS_SHOW_LABELS) == 0;
  GsSubjectRequest request = {
    map, area, GS_BOX_EMPTY, options->shown, options->turns, is_bare && !gs_map_is_bounded (map)
  };

  if (given->is_rectangular && !is_bare)
    {
      gs_fail (error, GS_ERROR_VALUE, _ ("Rectangles are for blank paper only"));
      gs_command_blame (error, "grid");
      return NULL;
    }
  /* With nothing to fit, the page is filled with cells of the usual size. */
  if (request.is_blank && options->columns == 0 && options->mat.x == 0)
    options->fits_page = FALSE;
  if (!gs_layout_choose_block (map, request.is_blank, options, output, &request.block, error))
    return NULL;
  return gs_subject_new (&request, NULL, error);
}

static gboolean
print_json (const GsRender *render, GError **error)
{
  const GsLayout *layout = &render->layout;
  const GsBox block = render->subject->scene.map->bounds;
  const GsPoint pixels = gs_layout_count_pixels (layout);
  g_autoptr (GString) json = g_string_new (NULL);
  char cell[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_printf (json,
                   "{\"columns\": %" G_GINT64_FORMAT ", \"rows\": %" G_GINT64_FORMAT
                   ", \"cell_mm\": %s, \"pages\": %d, \"pages_across\": %d, \"pages_down\": %d",
                   gs_box_columns (block), gs_box_rows (block),
                   g_ascii_formatd (cell, sizeof cell, "%.6g", gs_layout_get_cell_size (layout)),
                   layout->n_pages, layout->across, layout->down);
  if (layout->output == GS_OUTPUT_PNG)
    g_string_append_printf (json, ", \"width\": %d, \"height\": %d", (int) pixels.x,
                            (int) pixels.y);
  g_string_append (json, "}\n");
  return gs_command_flush (json, error);
}

static void
show_progress (double fraction, gpointer line)
{
  gs_progress_line_update (line, fraction);
}

static gboolean
write_file (GFile *file, GsRender render, GError **error)
{
  GsProgressLine line;

  gs_progress_line_init (&line, FALSE);
  render.progress = show_progress;
  render.user_data = &line;

  const gboolean is_written = gs_file_write (file, gs_render_write, &render, NULL, error);

  gs_progress_line_clear (&line);
  return is_written;
}

gboolean
gs_render_command (int argc, char **argv, GError **error)
{
  g_auto (Given) given = { 0 };
  g_auto (GsMapArguments) arguments = { 0 };
  GsPaperOptions options;
  GsOutput output = GS_OUTPUT_PNG;

  if (!parse_arguments (argc, argv, &given, &arguments, error) || !check_combination (&given, error)
      || !read_options (&given, arguments.file != NULL, &options, error))
    return FALSE;
  if (!gs_output_for_name (given.texts[GIVEN_OUTPUT], &output, error))
    return blame (GIVEN_OUTPUT, error);

  g_autoptr (GFile) file = g_file_new_for_commandline_arg (given.texts[GIVEN_OUTPUT]);
  g_autoptr (GsSubject) subject = find_subject (&given, &arguments, &options, output, error);
  GsRender render = { subject };

  return subject != NULL && gs_layout_init (&render.layout, subject, &options, output, error)
         && write_file (file, render, error)
         && (!arguments.wants_json || print_json (&render, error));
}
