#include "config.h"

#include "paint/paper/layout.h"

#include "core/base/amount-text.h"
#include "core/base/unit.h"
#include "paint/map/medium.h"
#include "paint/plot/plot-painter.h"

#include <glib/gi18n.h>
#include <math.h>

#define PAGE_MARGIN 10 /* mm, like the next two */
#define PICTURE_MARGIN 3
#define LEAST_WINDOW 60
#define LEGEND_GAP (4 * GS_PIXELS_PER_MM)
#define LEAST_WIDTH_FOR_LONG_RULER (180 * GS_PIXELS_PER_MM)
#define RULER_CAPTION_WIDTH 22
#define LEAST_ROOM_FOR_SHARED_HEADING 500
#define ROUNDING 1e-6
#define MAX_DRAWING_SIDE 4e6 /* half of what cairo's coordinates hold */
#define MAX_SVG_CELLS 1000000
#define MAX_PATTERN_SITES 250000
#define LEAST_PRINTER_MARGIN 5 /* mm, like the next */
#define MOST_MARGIN_SAVED 5

gboolean
gs_output_has_pages (GsOutput output)
{
  return output == GS_OUTPUT_PDF || output == GS_OUTPUT_PRINTER;
}

static gboolean
is_cut (const GsPaperOptions *options)
{
  return options->pixels.x > 0 || options->fills_page;
}

/* One sheet and its window, with nothing on it yet. */
static GsLayout
begin_sheet (const GsPaperOptions *options, GsOutput output, gboolean is_landscape)
{
  const gboolean has_pages = gs_output_has_pages (output);
  const double usual_margin = has_pages ? PAGE_MARGIN : PICTURE_MARGIN;
  const double margin = (options->margin >= 0 ? options->margin : usual_margin) * GS_PIXELS_PER_MM;
  const GsPoint paper =
      is_landscape ? (GsPoint){ options->paper.y, options->paper.x } : options->paper;
  GsLayout self = {
    .output = output,
    .options = *options,
    .sheet = { paper.x * GS_PIXELS_PER_MM, paper.y * GS_PIXELS_PER_MM },
    .margin = margin,
    .origin = { margin, margin },
    .across = 1,
    .down = 1,
    .n_pages = 1,
  };

  if (!has_pages)
    self.options.correction = 1;
  self.window = (GsPoint){ self.sheet.x - 2 * margin,
                           self.sheet.y - 2 * margin - (has_pages ? GS_FOOTER_HEIGHT : 0) };
  if (options->pixels.x > 0)
    {
      const double pixel = GS_PIXELS_PER_INCH / options->dpi;

      self.sheet = self.window = (GsPoint){ options->pixels.x * pixel, options->pixels.y * pixel };
      self.origin = (GsPoint){ 0, 0 };
      self.margin = 0;
    }
  return self;
}

static gboolean
check_window (const GsLayout *self, GError **error)
{
  if (self->options.pixels.x > 0
      || fmin (self->window.x, self->window.y) >= LEAST_WINDOW * GS_PIXELS_PER_MM)
    return TRUE;
  return gs_fail (error, GS_ERROR_VALUE, _ ("The margins leave too little of the paper"));
}

/* In map units, with rectangles stretched. */
static GsPoint
measure_block (const GsMap *map, GsBox block, const GsPaperOptions *options, GsPoint *centre)
{
  const double aspect = gs_paper_options_get_aspect (options);
  GsPoint min;
  GsPoint max;

  gs_tiling_measure_box (gs_map_get_tiling (map), block, &min, &max);
  if (centre != NULL)
    *centre = (GsPoint){ (min.x + max.x) / 2, (min.y + max.y) / 2 * aspect };
  return (GsPoint){ max.x - min.x, (max.y - min.y) * aspect };
}

/* Room around the cells on a sheet, for the width of lines and for markers on small cells. */
static double
get_padding (GsShown shown)
{
  return shown & GS_SHOW_MARKERS ? 11 : 2;
}

/* A word of the user's own has no true size, and is taken for a millimetre. */
static double
measure_unit (const GsPattern *pattern)
{
  GsAmount millimetres = GS_WHOLE (1);

  gs_unit_convert (GS_WHOLE (1), pattern->grid.unit, "mm", &millimetres);
  return gs_amount_to_double (millimetres);
}

/* In map units, or in the pattern's unit. Never 0, even for a single point. */
static GsPoint
measure_subject (const GsSubject *subject, const GsPaperOptions *options, GsPoint *centre)
{
  GsPoint min, max;

  if (subject->pattern == NULL)
    return measure_block (subject->scene.map, subject->scene.map->bounds, options, centre);

  const double least = gs_pattern_get_cell_size (subject->pattern) / 100;

  gs_plot_measure (subject->pattern, &min, &max);
  *centre = gs_point_between (min, max, 0.5);
  return (GsPoint){ fmax (max.x - min.x, least), fmax (max.y - min.y, least) };
}

int
gs_layout_get_ruler_length (const GsLayout *self)
{
  return self->window.x >= LEAST_WIDTH_FOR_LONG_RULER ? 100 : 50;
}

double
gs_layout_get_footer_room (const GsLayout *self)
{
  const int inches = gs_layout_get_ruler_length (self) / 25;

  return self->window.x - inches * GS_PIXELS_PER_INCH * self->options.correction
         - RULER_CAPTION_WIDTH;
}

/* There it takes no room from the map. The footer has one line for it or the move, and a second if
 * the scale can share the heading's. */
static gboolean
fits_verdict_in_footer (const GsLayout *self, const GsSubject *subject)
{
  const gboolean is_for_file = self->output != GS_OUTPUT_PRINTER;
  const GsWording *words = &subject->words[is_for_file];
  const double room = gs_layout_get_footer_room (self);
  g_auto (GStrv) lines = g_strsplit (words->verdict, "\n", -1);
  g_autoptr (PangoLayout) text = gs_text_new_layout (is_for_file);

  for (char **line = lines; *line != NULL; line++)
    if (gs_text_set (text, *line, GS_FOOTER_TEXT_SIZE, PANGO_WEIGHT_NORMAL).x >= room)
      return FALSE;
  return g_strv_length (lines) + (words->move != NULL)
         <= (room >= LEAST_ROOM_FOR_SHARED_HEADING ? 2U : 1U);
}

static GsLegendCut
cut_legend (const GsLayout *self, const GsSubject *subject, double width)
{
  return gs_legend_cut (subject, width, !self->has_verdict_in_footer,
                        self->output != GS_OUTPUT_PRINTER);
}

static void
place_drawing (GsLayout *self, const GsSubject *subject, double least_padding)
{
  const GsMap *map = subject->scene.map;
  const double padding =
      fmax (least_padding,
            subject->scene.shown & GS_SHOW_RIM ? gs_rim_measure (map, map->bounds, 1).x : 0);
  GsViewport *drawing = &self->drawing;
  const GsPoint size = measure_subject (subject, &self->options, &drawing->centre);
  const double unit =
      subject->pattern != NULL ? measure_unit (subject->pattern) : self->options.cell;
  const double legend = self->legend.n_rows * GS_LEGEND_ROW_HEIGHT;
  /* A legend that would take much of the page gets one of its own. */
  const double kept = legend > 0 && legend < self->window.y / 3 ? legend + LEGEND_GAP : 0;
  const double edge = gs_output_has_pages (self->output) ? 2 * padding : 0;

  drawing->scale = self->options.fits_page ? fmin ((self->window.x - edge) / size.x,
                                                   (self->window.y - kept - edge) / size.y)
                                           : unit * GS_PIXELS_PER_MM * self->options.correction;
  drawing->width = size.x * drawing->scale + 2 * padding;
  drawing->height = size.y * drawing->scale + 2 * padding;
}

static double
count_sheets (double length, double window, double step)
{
  return 1 + fmax (ceil ((length - window - ROUNDING) / step), 0);
}

/* Returns the number of pages, which may be past what the layout can hold. */
static double
tile_pages (GsLayout *self, const GsSubject *subject)
{
  const double overlap = self->options.overlap * GS_PIXELS_PER_MM;

  self->has_verdict_in_footer = fits_verdict_in_footer (self, subject);
  self->legend = cut_legend (self, subject, self->window.x);
  place_drawing (self, subject, get_padding (subject->scene.shown));
  self->step = (GsPoint){ self->window.x - overlap, self->window.y - overlap };

  const double across = count_sheets (self->drawing.width, self->window.x, self->step.x);
  const double down = count_sheets (self->drawing.height, self->window.y, self->step.y);
  const double used = self->drawing.height - (down - 1) * self->step.y + LEGEND_GAP;
  double n_pages = across * down;

  if (across == 1)
    self->origin.x += (self->window.x - self->drawing.width) / 2;
  self->legend_top = self->origin.y + used;
  if (self->legend.n_rows > 0
      && used + self->legend.n_rows * GS_LEGEND_ROW_HEIGHT > self->window.y + ROUNDING)
    {
      self->legend_per_page = (int) (self->window.y / GS_LEGEND_ROW_HEIGHT);
      n_pages += ceil ((double) self->legend.n_rows / self->legend_per_page);
    }
  self->table = gs_table_sheet_cut (subject, self->window);
  n_pages += self->table.n_parts;
  if (n_pages <= GS_MAX_PAGES)
    {
      self->across = (int) across;
      self->down = (int) down;
      self->n_pages = (int) n_pages;
    }
  return n_pages;
}

/* One that is to lie over another has no room for words, unless it has a legend anyway. */
static gboolean
has_words (const GsLayout *self, const GsSubject *subject)
{
  const gboolean is_overlay = self->options.is_transparent || self->margin == 0;

  return subject->scene.shown & GS_SHOW_LEGEND
             ? !subject->is_blank || subject->legend->len > 0
             : *subject->words[TRUE].verdict != '\0' && !is_overlay;
}

static void
frame_picture (GsLayout *self, const GsSubject *subject)
{
  const gboolean has_caption = subject->scene.shown & GS_SHOW_LEGEND && !subject->is_blank;

  self->table = gs_table_sheet_cut (subject, (GsPoint){ INFINITY, INFINITY });
  if (has_words (self, subject))
    self->legend = cut_legend (self, subject, self->window.x);
  place_drawing (self, subject, self->margin);
  self->window = self->step = (GsPoint){ self->drawing.width, self->drawing.height };
  self->sheet = self->window;
  self->sheet.x = fmax (self->sheet.x, self->table.size.x + 2 * self->margin);
  self->legend_top = self->sheet.y + fmax (LEGEND_GAP - self->margin, 0);
  if (has_words (self, subject))
    {
      self->sheet.x =
          fmax (self->sheet.x, gs_legend_get_least_width (subject, TRUE) + 2 * self->margin);
      self->legend = cut_legend (self, subject, self->sheet.x - 2 * self->margin);
      self->sheet.y = self->legend_top + self->legend.n_rows * GS_LEGEND_ROW_HEIGHT
                      + (has_caption ? GS_LEGEND_ROW_HEIGHT : 0) + self->margin / 2;
    }
  if (subject->table != NULL)
    self->sheet.y += self->table.size.y + self->margin;
  self->origin = (GsPoint){ (self->sheet.x - self->window.x) / 2, 0 };
}

/* The ring of cells that fills the notches along a block's top and left. Squares leave none. */
static gint64
count_filling_cells (const GsMap *map)
{
  return map->grid != GS_GRID_SQUARE;
}

/* Fills the window from its top left, whatever that cuts off; or fits the block into it. */
static void
fill_window (GsLayout *self, const GsSubject *subject)
{
  const GsMap *map = subject->scene.map;
  const GsPoint window = self->window;
  const gint64 ring = subject->is_blank && !self->options.fits_page && self->options.columns == 0
                          ? count_filling_cells (map)
                          : 0;
  GsPoint centre;
  const GsPoint size =
      measure_block (map, gs_box_grow (map->bounds, -ring), &self->options, &centre);
  const double scale = self->options.fits_page
                           ? fmin (window.x / size.x, window.y / size.y)
                           : self->options.cell * GS_PIXELS_PER_MM * self->options.correction;

  if (!self->options.fits_page)
    centre = (GsPoint){ centre.x + (window.x / scale - size.x) / 2,
                        centre.y + (window.y / scale - size.y) / 2 };
  self->drawing = (GsViewport){ centre, scale, window.x, window.y };
  self->step = window;
  self->legend_top = self->sheet.y;
}

static gboolean
check_size (const GsLayout *self, const GsSubject *subject, double n_pages, GError **error)
{
  const GsPoint pixels = gs_layout_count_pixels (self);
  const double scale = self->drawing.scale * fmin (gs_paper_options_get_aspect (&self->options), 1);
  const gboolean has_lines = scale >= GS_LEAST_VECTOR_SCALE;

  if (n_pages > GS_MAX_PAGES)
    {
      g_autofree char *count = gs_count_to_display ((GsWide) n_pages);

      return gs_fail (
          error, GS_ERROR_LIMIT,
          _ ("That takes %s pages, which is past the limit of 1,000: use smaller cells or "
             "larger paper"),
          count);
    }
  if (self->output == GS_OUTPUT_PNG && pixels.x * pixels.y > GS_MAX_PIXELS)
    {
      g_autofree char *width = gs_count_to_display ((GsWide) pixels.x);
      g_autofree char *height = gs_count_to_display ((GsWide) pixels.y);

      return gs_fail (error, GS_ERROR_LIMIT,
                      _ ("A picture of %s × %s pixels is past the limit of 200 megapixels: use "
                         "smaller cells or a lower resolution"),
                      width, height);
    }
  if (subject->pattern != NULL && subject->pattern->n_sites > MAX_PATTERN_SITES)
    return gs_fail (error, GS_ERROR_LIMIT,
                    _ ("A template holds up to 250,000 cells or points: export the coordinates as "
                       "SVG or DXF instead"));
  if (!has_lines && (subject->is_blank || self->options.cell_height > 0))
    return gs_fail (error, GS_ERROR_VALUE,
                    _ ("The cells would be under 0.8 mm, so their lines would run together"));
  if (self->output == GS_OUTPUT_SVG
      && (fmax (self->sheet.x, self->sheet.y) > MAX_DRAWING_SIDE
          || (has_lines && gs_box_count (subject->scene.map->bounds) > MAX_SVG_CELLS)))
    return gs_fail (
        error, GS_ERROR_LIMIT,
        _ ("That is past the limit for SVG, of 1,000,000 cells and 1 km: use PNG or PDF"));
  return TRUE;
}

gboolean
gs_layout_init (GsLayout *self, const GsSubject *subject, const GsPaperOptions *options,
                GsOutput output, GError **error)
{
  const gboolean has_pages = gs_output_has_pages (output);
  GsLayout turned[] = { begin_sheet (options, output, FALSE), begin_sheet (options, output, TRUE) };
  double n_pages[] = { 1, 1 };

  if (subject->table != NULL && is_cut (options))
    return gs_fail (error, GS_ERROR_VALUE, _ ("A picture of a given size has no room for a table"));
  for (int i = 0; i < 2; i++)
    {
      if ((has_pages || options->fits_page) && !check_window (&turned[i], error))
        return FALSE;
      if (has_pages
          && 2 * options->overlap * GS_PIXELS_PER_MM
                 > fmin (turned[i].window.x, turned[i].window.y))
        return gs_fail (error, GS_ERROR_VALUE, _ ("The overlap takes more than half of a sheet"));
      if (is_cut (options))
        fill_window (&turned[i], subject);
      else if (has_pages)
        n_pages[i] = tile_pages (&turned[i], subject);
      else
        frame_picture (&turned[i], subject);
    }

  int chosen = options->orientation == GS_ORIENTATION_LANDSCAPE;

  if (options->orientation == GS_ORIENTATION_AUTO)
    chosen = n_pages[0] != n_pages[1] ? n_pages[1] < n_pages[0]
                                      : turned[1].drawing.scale > turned[0].drawing.scale;
  *self = turned[chosen];
  return check_size (self, subject, n_pages[chosen], error);
}

/* The most columns and rows that fit in @room map units, and at least one of each. */
static GsBox
fill_room (const GsScenario *scenario, gboolean is_blank, const GsPaperOptions *options,
           GsPoint room)
{
  const GsMap *map = scenario->map;
  const GsPoint pitch = gs_map_get_tiling (map)->pitch;
  const double aspect = gs_paper_options_get_aspect (options);
  gint64 columns = (gint64) fmin (room.x / pitch.x + 1, GS_MAX_STEPS);
  gint64 rows = (gint64) fmin (room.y / (pitch.y * aspect) + 1, GS_MAX_STEPS);

  for (;;)
    {
      const GsBox block = gs_subject_choose_block (scenario, is_blank, columns, rows);
      const GsPoint size = measure_block (map, block, options, NULL);
      const gboolean is_too_wide = columns > 1 && size.x > room.x + ROUNDING;
      const gboolean is_too_tall = rows > 1 && size.y > room.y + ROUNDING;

      if (!is_too_wide && !is_too_tall)
        return block;
      columns = gs_box_columns (block) - is_too_wide;
      rows = gs_box_rows (block) - is_too_tall;
    }
}

/* Covers @room map units, from the top left of the block that blank paper starts with. */
static GsBox
cover_room (const GsScenario *scenario, const GsPaperOptions *options, GsPoint room)
{
  const GsPoint pitch = gs_map_get_tiling (scenario->map)->pitch;
  const double columns = ceil (room.x / pitch.x - ROUNDING);
  const double rows = ceil (room.y / pitch.y / gs_paper_options_get_aspect (options) - ROUNDING);

  return gs_box_grow (gs_subject_choose_block (scenario, TRUE,
                                               (gint64) CLAMP (columns, 1, GS_MAX_STEPS),
                                               (gint64) CLAMP (rows, 1, GS_MAX_STEPS)),
                      count_filling_cells (scenario->map));
}

gboolean
gs_layout_choose_block (const GsScenario *scenario, gboolean is_blank,
                        const GsPaperOptions *options, GsOutput output, GsBox *block,
                        GError **error)
{
  const GsLayout sheet =
      begin_sheet (options, output, options->orientation == GS_ORIENTATION_LANDSCAPE);
  const double edge = 2 * get_padding (options->shown);
  const double scale = options->cell * GS_PIXELS_PER_MM * sheet.options.correction;

  *block = GS_BOX_EMPTY;
  if (options->columns > 0 && options->rows > 0)
    *block = gs_subject_choose_block (scenario, is_blank, options->columns, options->rows);
  else if (options->mat.x > 0)
    *block =
        fill_room (scenario, is_blank, options,
                   (GsPoint){ options->mat.x / options->cell, options->mat.y / options->cell });
  else if (is_blank && !check_window (&sheet, error))
    return FALSE;
  else if (is_blank && is_cut (options))
    *block =
        cover_room (scenario, options, (GsPoint){ sheet.window.x / scale, sheet.window.y / scale });
  else if (is_blank)
    *block =
        fill_room (scenario, is_blank, options,
                   (GsPoint){ (sheet.window.x - edge) / scale, (sheet.window.y - edge) / scale });

  if (gs_box_count (*block) > GS_MAX_CELLS)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("That is past the limit of 16,777,216 cells"));
  return TRUE;
}

double
gs_layout_get_cell_size (const GsLayout *self)
{
  return self->drawing.scale / GS_PIXELS_PER_MM / self->options.correction;
}

GsPoint
gs_layout_count_pixels (const GsLayout *self)
{
  const double density = self->options.dpi / GS_PIXELS_PER_INCH;

  return (GsPoint){ fmax (ceil (self->sheet.x * density - ROUNDING), 1),
                    fmax (ceil (self->sheet.y * density - ROUNDING), 1) };
}

double
gs_layout_get_reduction (const GsLayout *self, const GsPattern *pattern)
{
  g_return_val_if_fail (self != NULL && pattern != NULL, 1);

  return self->options.fits_page ? measure_unit (pattern) / gs_layout_get_cell_size (self) : 1;
}

gboolean
gs_layout_find_thriftier (const GsLayout *self, const GsSubject *subject, GsLayout *better)
{
  g_return_val_if_fail (self != NULL && subject != NULL && better != NULL, FALSE);

  const int widest = (int) ceil (self->margin / GS_PIXELS_PER_MM - ROUNDING) - 1;
  GsPaperOptions options = self->options;
  GsLayout tried = *self;

  *better = *self;
  for (int margin = widest; margin > widest - MOST_MARGIN_SAVED && margin >= LEAST_PRINTER_MARGIN;
       margin--)
    {
      options.margin = margin;
      if (gs_layout_init (&tried, subject, &options, self->output, NULL)
          && tried.n_pages < better->n_pages)
        *better = tried;
    }
  return better->n_pages < self->n_pages;
}
