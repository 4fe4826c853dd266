#include "config.h"

#include "paint/paper/footer.h"

#include "core/base/amount-text.h"
#include "core/grid/label.h"
#include "paint/paper/legend.h"

#include <glib/gi18n.h>
#include <math.h>

#define TEXT_SIZE 9.5
#define NUMBER_SIZE 7
#define LEAST_WIDTH_FOR_LONG_RULER (180 * GS_PIXELS_PER_MM)

typedef struct
{
  cairo_t *cr;
  PangoLayout *text;
  const GsLayout *layout;
  gboolean is_for_file;
} Footer;

static void
draw_number (const Footer *self, int number, const char *unit, GsPoint at)
{
  g_autofree char *digits = g_strdup_printf ("%d", number);
  const GsColour ink = gs_theme_get_for_print ()->ink;
  const double width = gs_text_set (self->text, digits, NUMBER_SIZE, PANGO_WEIGHT_NORMAL).x;

  gs_text_show (self->cr, self->text, at, number == 0 ? 0 : 0.5, ink);
  if (unit == NULL)
    return;
  gs_text_set (self->text, unit, NUMBER_SIZE, PANGO_WEIGHT_NORMAL);
  gs_text_show (self->cr, self->text, (GsPoint){ at.x + width / 2 + 2, at.y }, 0, ink);
}

/* Millimetres above a line and inches below it, corrected as the drawing is. Returns its width. */
static double
draw_ruler (const Footer *self, int millimetres)
{
  const double mm = GS_PIXELS_PER_MM * self->layout->options.correction;
  const double eighth = 25.4 * mm / 8;
  const int inches = millimetres / 25;
  cairo_t *cr = self->cr;

  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, 8 * inches * eighth, 0);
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
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_line_width (cr, 0.5);
  cairo_stroke (cr);

  for (int i = 0; i <= millimetres; i += 10)
    draw_number (self, i, i == millimetres ? "mm" : NULL, (GsPoint){ i * mm, -13 });
  for (int i = 0; i <= inches; i++)
    draw_number (self, i, i == inches ? "in" : NULL, (GsPoint){ 8 * i * eighth, 13 });
  return 8 * inches * eighth + 22;
}

static char *
name_sheet (int column, int row)
{
  return gs_label_format (GS_LABELS_LETTERS, column + 1, row + 1);
}

static char *
describe_page (const Footer *self, int page)
{
  const GsLayout *layout = self->layout;
  const int n_sheets = layout->across * layout->down;
  g_autofree char *name = name_sheet (page % layout->across, page / layout->across);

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

      g_autofree char *name = name_sheet (column, row);

      g_string_append_printf (list, "%s%s %s", list->len > 0 ? "    " : "", ways[i].arrow, name);
    }
  return g_string_free (list, FALSE);
}

static char *
spell_decimal (const Footer *self, double value, int parts)
{
  const GsAmount amount = gs_amount_new (llround (value * parts), parts);

  return self->is_for_file ? gs_amount_to_text (amount) : gs_amount_to_input (amount);
}

static char *
describe_cell (const Footer *self, const GsSubject *subject)
{
  const GsPaperOptions *options = &self->layout->options;
  const double cell = gs_layout_get_cell_size (self->layout);
  g_autofree char *scale = gs_legend_describe_scale (subject, self->is_for_file);
  g_autofree char *width = spell_decimal (self, cell, 100);
  g_autofree char *height = spell_decimal (self, cell * gs_paper_options_get_aspect (options), 100);
  GString *text = g_string_new (scale);

  g_string_append_printf (text, "%s%s", scale != NULL ? " · " : "", width);
  if (options->cell_height > 0)
    g_string_append_printf (text, " × %s", height);
  g_string_append (text, " mm");
  return g_string_free (text, FALSE);
}

static char *
describe_template (const Footer *self, const GsPattern *pattern)
{
  const double reduction = gs_layout_get_reduction (self->layout, pattern);
  g_autofree char *ratio = spell_decimal (self, reduction, 1000);

  if (reduction == 1)
    return g_strdup (gs_text_translate (N_ ("True size"), self->is_for_file));
  return g_strconcat ("1 : ", ratio, NULL);
}

static char *
describe_size (const Footer *self, const GsSubject *subject)
{
  const GsPaperOptions *options = &self->layout->options;
  g_autofree char *size = subject->pattern != NULL ? describe_template (self, subject->pattern)
                                                   : describe_cell (self, subject);
  g_autofree char *correction = spell_decimal (self, options->correction, 10000);
  GString *text = g_string_new (size);

  if (options->correction != 1)
    {
      g_string_append (text, " · ");
      /* Translators: the correction factor, as in "corrected by 1.02". */
      g_string_append_printf (text, gs_text_translate (N_ ("corrected by %s"), self->is_for_file),
                              correction);
    }
  return g_string_free (text, FALSE);
}

void
gs_footer_draw (cairo_t *cr, const GsSubject *subject, const GsLayout *layout, int page)
{
  const gboolean is_for_file = layout->output != GS_OUTPUT_PRINTER;
  const double width = layout->window.x;
  g_autoptr (PangoLayout) text = gs_text_new_layout (is_for_file);
  const Footer self = { cr, text, layout, is_for_file };
  g_autofree char *title = describe_page (&self, page);
  g_autofree char *neighbours = list_neighbours (layout, page);
  g_autofree char *size = describe_size (&self, subject);
  const char *lines[] = { title, *neighbours != '\0' ? neighbours : size,
                          *neighbours != '\0' ? size : "" };

  cairo_save (cr);
  cairo_translate (cr, layout->margin, layout->sheet.y - layout->margin - 17);

  const double room = width - draw_ruler (&self, width >= LEAST_WIDTH_FOR_LONG_RULER ? 100 : 50);

  for (int i = 0; i < 3; i++)
    {
      gs_text_set (text, lines[i], TEXT_SIZE, i == 0 ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
      gs_text_limit (text, room);
      gs_text_show (cr, text, (GsPoint){ width, 13 * (i - 1) }, 1, gs_theme_get_for_print ()->ink);
    }
  cairo_restore (cr);
}
