#include "config.h"

#include "paint/paper/sheet.h"

#include "core/answer/card.h"
#include "core/base/amount-text.h"
#include "core/grid/label.h"
#include "paint/base/shapes.h"
#include "paint/plot/plot-painter.h"

#include <glib/gi18n.h>
#include <math.h>

#define NUMBER_SIZE 7
#define MARK_RADIUS (1.6 * GS_PIXELS_PER_MM)
#define MARK_ARM (2 * MARK_RADIUS)
#define TEMPLATE_LINE_WIDTH (0.15 * GS_PIXELS_PER_MM) /* at least */
#define MARK_INSET (20 * GS_PIXELS_PER_MM)

typedef struct
{
  cairo_t *cr;
  PangoLayout *text;
  const GsSubject *subject;
  const GsLayout *layout;
  gboolean is_for_file;
  GsColour ink;
} Page;

static void
trace_mark (cairo_t *cr, GsPoint at)
{
  gs_trace_circle (cr, at, MARK_RADIUS);
  gs_trace_segment (cr, (GsPoint){ at.x - MARK_ARM, at.y }, (GsPoint){ at.x + MARK_ARM, at.y });
  gs_trace_segment (cr, (GsPoint){ at.x, at.y - MARK_ARM }, (GsPoint){ at.x, at.y + MARK_ARM });
}

/* Two marks lie on the middle of each overlap, at the same place in the drawing on both sheets. */
static void
draw_alignment_marks (cairo_t *cr, const GsLayout *layout, int column, int row)
{
  const GsPoint half = { (layout->window.x - layout->step.x) / 2,
                         (layout->window.y - layout->step.y) / 2 };
  const GsPoint seen = { fmin (layout->window.x, layout->drawing.width - column * layout->step.x),
                         fmin (layout->window.y, layout->drawing.height - row * layout->step.y) };
  const GsPoint inset = { fmin (MARK_INSET, seen.x / 4), fmin (MARK_INSET, seen.y / 4) };

  for (int end = 0; end < 2; end++)
    {
      const double x = end == 0 ? inset.x : seen.x - inset.x;
      const double y = end == 0 ? inset.y : seen.y - inset.y;

      if (column > 0)
        trace_mark (cr, (GsPoint){ half.x, y });
      if (column + 1 < layout->across)
        trace_mark (cr, (GsPoint){ layout->step.x + half.x, y });
      if (row > 0)
        trace_mark (cr, (GsPoint){ x, half.y });
      if (row + 1 < layout->down)
        trace_mark (cr, (GsPoint){ x, layout->step.y + half.y });
    }
  gs_stroke_preserve (cr, gs_colour_from_rgb (0xffffff), 2);
  gs_stroke (cr, gs_colour_from_rgb (0x000000), 0.6);
}

/* Only what the clip lets through, so that each sheet of many is quick and small. */
static void
draw_template (cairo_t *cr, const GsPattern *pattern, const GsViewport *drawing)
{
  const GsRect clip = gs_get_clip_extents (cr);
  const GsViewport part = { gs_viewport_pixel_to_point (drawing,
                                                        gs_point_between (clip.min, clip.max, 0.5)),
                            drawing->scale, clip.max.x - clip.min.x, clip.max.y - clip.min.y };

  cairo_translate (cr, clip.min.x, clip.min.y);
  gs_plot_draw_template (cr, pattern, &part, TEMPLATE_LINE_WIDTH);
}

static void
draw_window (const Page *self, GsPainter *painter, int page)
{
  const GsSubject *subject = self->subject;
  const GsLayout *layout = self->layout;
  const GsPaperOptions *options = &layout->options;
  cairo_t *cr = self->cr;
  const int column = page % layout->across;
  const int row = page / layout->across;
  const GsMedium medium = {
    .is_vector = cairo_surface_get_type (cairo_get_target (cr)) != CAIRO_SURFACE_TYPE_IMAGE,
    .is_for_file = self->is_for_file,
    .cell_aspect = gs_paper_options_get_aspect (options),
    .is_transparent = options->is_transparent,
    .grid.has_dots = options->style == GS_STYLE_DOTS,
    .grid.colour =
        options->line_colour >= 0 ? gs_colour_from_rgb (options->line_colour) : (GsColour){ 0 },
    .grid.width = options->line_width * GS_PIXELS_PER_MM,
  };

  cairo_save (cr);
  cairo_translate (cr, layout->origin.x, layout->origin.y);
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, layout->window.x, layout->window.y);
  cairo_clip (cr);
  cairo_translate (cr, -column * layout->step.x, -row * layout->step.y);
  gs_painter_set_medium (painter, medium);
  if (subject->pattern != NULL)
    draw_template (cr, subject->pattern, &layout->drawing);
  else
    gs_painter_draw (painter, cr, &subject->scene, &layout->drawing, gs_theme_get_for_print ());
  cairo_restore (cr);
  draw_alignment_marks (cr, layout, column, row);
  cairo_restore (cr);
}

/* "1 cell = 5 ft", or NULL for blank paper. */
static char *
describe_scale (const Page *self)
{
  const GsMap *map = self->subject->scene.map;
  g_autofree char *size = gs_text_spell_amount (map->cell_size, self->is_for_file);

  if (self->subject->is_blank)
    return NULL;
  /* Translators: a number and a unit, as in "1 cell = 5 ft". */
  return g_strdup_printf (gs_text_translate (N_ ("1 cell = %s %s"), self->is_for_file), size,
                          map->unit);
}

/* The move in words, where the route was asked for; otherwise NULL. */
static const char *
get_move (const Page *self)
{
  return self->subject->pattern == NULL ? self->subject->words[self->is_for_file].move : NULL;
}

static void
draw_legend (const Page *self, double top, int first, int count)
{
  const double width = self->layout->sheet.x - 2 * self->layout->margin;
  g_autofree char *scale = describe_scale (self);

  if (gs_get_clip_extents (self->cr).max.y < top)
    return;

  cairo_save (self->cr);
  cairo_translate (self->cr, self->layout->margin, top);
  gs_legend_draw (self->cr, self->subject, &self->layout->legend, first, count);

  /* A page has it in its footer. */
  if (scale != NULL && !gs_output_has_pages (self->layout->output)
      && self->subject->scene.shown & GS_SHOW_LEGEND)
    {
      g_autoptr (GString) line = g_string_new (scale);

      gs_append_part (line, g_strdup (get_move (self)));
      gs_text_set_within (self->text, line->str, 11.5, PANGO_WEIGHT_NORMAL, width);
      gs_text_show (self->cr, self->text, (GsPoint){ 0, count * GS_LEGEND_ROW_HEIGHT + 9 }, 0,
                    self->ink);
    }
  cairo_restore (self->cr);
}

static void
draw_table (const Page *self, double top, double width, int part)
{
  cairo_save (self->cr);
  cairo_translate (self->cr, self->layout->margin, top);
  gs_table_sheet_draw (self->cr, self->subject, self->layout->table, part, width,
                       self->is_for_file);
  cairo_restore (self->cr);
}

static void
draw_number (const Page *self, int number, const char *unit, GsPoint at)
{
  g_autofree char *digits = g_strdup_printf ("%d", number);
  const double width = gs_text_set (self->text, digits, NUMBER_SIZE, PANGO_WEIGHT_NORMAL).x;

  gs_text_show (self->cr, self->text, at, number == 0 ? 0 : 0.5, self->ink);
  if (unit == NULL)
    return;
  gs_text_set (self->text, unit, NUMBER_SIZE, PANGO_WEIGHT_NORMAL);
  gs_text_show (self->cr, self->text, (GsPoint){ at.x + width / 2 + 2, at.y }, 0, self->ink);
}

/* Millimetres above a line and inches below it, corrected as the drawing is. */
static void
draw_ruler (const Page *self, int millimetres)
{
  const double mm = GS_PIXELS_PER_MM * self->layout->options.correction;
  const double eighth = 25.4 * mm / 8;
  const int inches = millimetres / 25;
  cairo_t *cr = self->cr;

  gs_trace_segment (cr, (GsPoint){ 0, 0 }, (GsPoint){ 8 * inches * eighth, 0 });
  for (int i = 0; i <= millimetres; i++)
    {
      cairo_move_to (cr, i * mm, 0);
      cairo_rel_line_to (cr, 0, i % 10 == 0 ? -8 : i % 5 == 0 ? -5.5 : -3);
    }
  for (int i = 0; i <= 8 * inches; i++)
    {
      cairo_move_to (cr, i * eighth, 0);
      cairo_rel_line_to (cr, 0, i % 8 == 0 ? 8 : i % 4 == 0 ? 5.5 : 3);
    }
  gs_stroke (cr, gs_colour_from_rgb (0x000000), 0.5);

  for (int i = 0; i <= millimetres; i += 10)
    draw_number (self, i, i == millimetres ? "mm" : NULL, (GsPoint){ i * mm, -13 });
  for (int i = 0; i <= inches; i++)
    draw_number (self, i, i == inches ? "in" : NULL, (GsPoint){ 8 * i * eighth, 13 });
}

static char *
describe_page (const Page *self, int page)
{
  const GsLayout *layout = self->layout;
  const int n_sheets = layout->across * layout->down;
  g_autofree char *name =
      gs_label_format (GS_LABELS_LETTERS, page % layout->across + 1, page / layout->across + 1);

  if (n_sheets > 1 && page < n_sheets)
    /* Translators: as in "Sheet B2 · page 5 of 12". */
    return g_strdup_printf (gs_text_translate (N_ ("Sheet %s · page %d of %d"), self->is_for_file),
                            name, page + 1, layout->n_pages);
  return g_strdup_printf (gs_text_translate (N_ ("Page %d of %d"), self->is_for_file), page + 1,
                          layout->n_pages);
}

static char *
list_neighbours (const GsLayout *layout, int page)
{
  static const struct
  {
    const char *arrow;
    int across, down;
  } ways[] = { { "←", -1, 0 }, { "↑", 0, -1 }, { "↓", 0, 1 }, { "→", 1, 0 } };
  GString *list = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (ways) && page < layout->across * layout->down; i++)
    {
      const int column = page % layout->across + ways[i].across;
      const int row = page / layout->across + ways[i].down;

      if (column < 0 || column >= layout->across || row < 0 || row >= layout->down)
        continue;

      g_autofree char *name = gs_label_format (GS_LABELS_LETTERS, column + 1, row + 1);

      g_string_append_printf (list, "%s%s %s", list->len > 0 ? "    " : "", ways[i].arrow, name);
    }
  return g_string_free (list, FALSE);
}

static char *
spell_decimal (const Page *self, double value, int parts)
{
  const GsAmount amount = gs_amount_new (llround (value * parts), parts);

  return self->is_for_file ? gs_amount_to_text (amount) : gs_amount_to_input (amount);
}

/* "1 cell = 5 ft · 25.4 mm" for a map, and "1 : 2" for a pattern. */
static char *
describe_size (const Page *self)
{
  const GsPaperOptions *options = &self->layout->options;
  const GsPattern *pattern = self->subject->pattern;

  if (pattern != NULL)
    {
      const double reduction = gs_layout_get_reduction (self->layout, pattern);
      g_autofree char *ratio = spell_decimal (self, reduction, 1000);

      return reduction == 1 ? g_strdup (gs_text_translate (N_ ("True size"), self->is_for_file))
                            : g_strconcat ("1 : ", ratio, NULL);
    }

  const double cell = gs_layout_get_cell_size (self->layout);
  g_autofree char *scale = describe_scale (self);
  g_autofree char *width = spell_decimal (self, cell, 100);
  g_autofree char *height = spell_decimal (self, cell * gs_paper_options_get_aspect (options), 100);
  GString *text = g_string_new (scale);

  g_string_append_printf (text, "%s%s", scale != NULL ? " · " : "", width);
  if (options->cell_height > 0)
    g_string_append_printf (text, " × %s", height);
  return g_string_free (g_string_append (text, " mm"), FALSE);
}

static char *
describe_correction (const Page *self)
{
  const double factor = self->layout->options.correction;
  g_autofree char *figure = spell_decimal (self, factor, 10000);

  if (factor == 1)
    return NULL;
  /* Translators: the correction factor, as in "corrected by 1.02". */
  return g_strdup_printf (gs_text_translate (N_ ("corrected by %s"), self->is_for_file), figure);
}

/* What the page is, where it goes, the answer on the first, and the scale. Where those are more
 * than a footer's lines, the heading takes in the neighbours and then the scale. */
static GPtrArray *
list_footer_lines (const Page *self, int page)
{
  const GsLayout *layout = self->layout;
  const char *verdict = self->subject->words[self->is_for_file].verdict;
  g_auto (GStrv) verdicts =
      g_strsplit (page == 0 && layout->has_verdict_in_footer ? verdict : "", "\n", -1);
  g_autofree char *title = describe_page (self, page);
  g_autofree char *neighbours = list_neighbours (layout, page);
  g_autoptr (GString) size = g_string_new (NULL);
  GString *heading = g_string_new (title);
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);

  gs_append_part (size, describe_size (self));
  gs_append_part (size, describe_correction (self));
  if (page == 0 && get_move (self) != NULL)
    g_ptr_array_add (lines, g_strdup (get_move (self)));
  for (char **line = verdicts; *line != NULL; line++)
    g_ptr_array_add (lines, g_strdup (*line));
  if (*neighbours != '\0' && lines->len > 0)
    g_string_append_printf (heading, "    %s", neighbours);
  else if (*neighbours != '\0')
    g_ptr_array_add (lines, g_steal_pointer (&neighbours));
  if (lines->len > 1)
    g_string_append_printf (heading, "    %s", size->str);
  else
    g_ptr_array_add (lines, g_strdup (size->str));
  g_ptr_array_insert (lines, 0, g_string_free (heading, FALSE));
  return lines;
}

static void
draw_footer (const Page *self, int page)
{
  const GsLayout *layout = self->layout;
  g_autoptr (GPtrArray) lines = list_footer_lines (self, page);

  cairo_save (self->cr);
  cairo_translate (self->cr, layout->margin, layout->sheet.y - layout->margin - 17);
  draw_ruler (self, gs_layout_get_ruler_length (layout));
  for (guint i = 0; i < lines->len; i++)
    {
      gs_text_set_within (self->text, lines->pdata[i], GS_FOOTER_TEXT_SIZE,
                          i == 0 ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL,
                          gs_layout_get_footer_room (layout));
      gs_text_show (self->cr, self->text, (GsPoint){ layout->window.x, 13 * (i - 1.0) }, 1,
                    self->ink);
    }
  cairo_restore (self->cr);
}

void
gs_sheet_draw (GsPainter *painter, cairo_t *cr, const GsSubject *subject, const GsLayout *layout,
               int page)
{
  g_return_if_fail (painter != NULL);
  g_return_if_fail (cr != NULL);
  g_return_if_fail (subject != NULL);
  g_return_if_fail (layout != NULL && page >= 0 && page < layout->n_pages);

  const int n_sheets = layout->across * layout->down;
  const int first_table_page = layout->n_pages - layout->table.n_parts;
  const GsTheme *theme = gs_theme_get_for_print ();
  const gboolean is_for_file = layout->output != GS_OUTPUT_PRINTER;
  g_autoptr (PangoLayout) text = gs_text_new_layout (is_for_file);
  const Page self = { cr, text, subject, layout, is_for_file, theme->ink };

  cairo_save (cr);
  if (!gs_output_has_pages (layout->output) && !layout->options.is_transparent)
    {
      gs_set_source_colour (cr, theme->paper);
      cairo_paint (cr);
    }
  if (page < n_sheets)
    draw_window (&self, painter, page);
  else if (page >= first_table_page)
    draw_table (&self, layout->margin, layout->window.x, page - first_table_page);
  else
    draw_legend (&self, layout->margin, (page - n_sheets) * layout->legend_per_page,
                 layout->legend_per_page);
  if (page == n_sheets - 1 && layout->legend_per_page == 0 && layout->legend.width > 0)
    draw_legend (&self, layout->legend_top, 0, layout->legend.n_rows);
  if (gs_output_has_pages (layout->output))
    draw_footer (&self, page);
  else if (subject->table != NULL)
    draw_table (&self, layout->sheet.y - layout->margin - layout->table.size.y, layout->sheet.x, 0);
  cairo_restore (cr);
}
