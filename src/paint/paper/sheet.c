#include "paint/paper/sheet.h"

#include "paint/base/shapes.h"
#include "paint/paper/footer.h"
#include "paint/paper/legend.h"
#include "paint/paper/table-sheet.h"
#include "paint/plot/plot-painter.h"

#include <math.h>

#define MARK_RADIUS (1.6 * GS_PIXELS_PER_MM)
#define TEMPLATE_LINE_WIDTH (0.15 * GS_PIXELS_PER_MM) /* at least */
#define MARK_INSET (20 * GS_PIXELS_PER_MM)

static gboolean
is_for_file (const GsLayout *layout)
{
  return layout->output != GS_OUTPUT_PRINTER;
}

static void
trace_mark (cairo_t *cr, GsPoint at)
{
  gs_trace_circle (cr, at, MARK_RADIUS);
  cairo_move_to (cr, at.x - 2 * MARK_RADIUS, at.y);
  cairo_line_to (cr, at.x + 2 * MARK_RADIUS, at.y);
  cairo_move_to (cr, at.x, at.y - 2 * MARK_RADIUS);
  cairo_line_to (cr, at.x, at.y + 2 * MARK_RADIUS);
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
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 2);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_line_width (cr, 0.6);
  cairo_stroke (cr);
}

static GsGridStyle
get_grid_style (const GsPaperOptions *options)
{
  return (GsGridStyle){ options->style == GS_STYLE_DOTS,
                        options->line_colour >= 0 ? gs_colour_from_rgb (options->line_colour)
                                                  : (GsColour){ 0 },
                        options->line_width * GS_PIXELS_PER_MM };
}

/* Only what the clip lets through, so that each sheet of many is quick and small. */
static void
draw_template (cairo_t *cr, const GsPattern *pattern, const GsViewport *drawing)
{
  GsPoint min, max;

  cairo_clip_extents (cr, &min.x, &min.y, &max.x, &max.y);

  const GsViewport part = { gs_viewport_pixel_to_point (drawing, gs_point_between (min, max, 0.5)),
                            drawing->scale, max.x - min.x, max.y - min.y };

  cairo_translate (cr, min.x, min.y);
  gs_plot_draw_template (cr, pattern, &part, TEMPLATE_LINE_WIDTH);
}

static void
draw_window (GsPainter *painter, cairo_t *cr, const GsSubject *subject, const GsLayout *layout,
             int page)
{
  const int column = page % layout->across;
  const int row = page / layout->across;
  const GsMedium medium = {
    .is_vector = cairo_surface_get_type (cairo_get_target (cr)) != CAIRO_SURFACE_TYPE_IMAGE,
    .is_for_file = is_for_file (layout),
    .cell_aspect = gs_paper_options_get_aspect (&layout->options),
    .is_transparent = layout->options.is_transparent,
    .grid = get_grid_style (&layout->options),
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

static void
draw_legend (cairo_t *cr, const GsSubject *subject, const GsLayout *layout, double top, int first,
             int count)
{
  const double width = layout->sheet.x - 2 * layout->margin;
  g_autofree char *scale = gs_legend_describe_scale (subject, is_for_file (layout));
  GsPoint min;
  GsPoint max;

  cairo_clip_extents (cr, &min.x, &min.y, &max.x, &max.y);
  if (max.y < top)
    return;

  cairo_save (cr);
  cairo_translate (cr, layout->margin, top);
  gs_legend_draw (cr, subject, first, count, width, is_for_file (layout));

  /* A page has it in its footer. */
  if (scale != NULL && !gs_output_has_pages (layout->output))
    {
      g_autoptr (PangoLayout) text = gs_text_new_layout (TRUE);

      gs_text_set (text, scale, 11.5, PANGO_WEIGHT_NORMAL);
      gs_text_limit (text, width);
      gs_text_show (cr, text, (GsPoint){ 0, gs_legend_measure (count, width) + 9 }, 0,
                    gs_theme_get_for_print ()->ink);
    }
  cairo_restore (cr);
}

static void
draw_table (cairo_t *cr, const GsSubject *subject, const GsLayout *layout, int part)
{
  const GsPoint room = gs_output_has_pages (layout->output)
                           ? layout->window
                           : (GsPoint){ layout->sheet.x, gs_table_sheet_measure (subject).y };

  cairo_save (cr);
  cairo_translate (cr, layout->margin,
                   gs_output_has_pages (layout->output)
                       ? layout->margin
                       : layout->sheet.y - layout->margin - room.y);
  gs_table_sheet_draw (cr, subject, room, part, is_for_file (layout));
  cairo_restore (cr);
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
  const int first_table_page = layout->n_pages - layout->n_table_pages;

  cairo_save (cr);
  if (!gs_output_has_pages (layout->output) && !layout->options.is_transparent)
    {
      gs_set_source_colour (cr, gs_theme_get_for_print ()->paper);
      cairo_paint (cr);
    }
  if (page < n_sheets)
    draw_window (painter, cr, subject, layout, page);
  else if (page >= first_table_page)
    draw_table (cr, subject, layout, page - first_table_page);
  else
    draw_legend (cr, subject, layout, layout->margin, (page - n_sheets) * layout->legend_per_page,
                 layout->legend_per_page);
  if (page == n_sheets - 1 && layout->legend_per_page == 0 && subject->shows_legend)
    draw_legend (cr, subject, layout, layout->legend_top, 0, gs_legend_count (subject));
  if (gs_output_has_pages (layout->output))
    gs_footer_draw (cr, subject, layout, page);
  else if (subject->table != NULL)
    draw_table (cr, subject, layout, 0);
  cairo_restore (cr);
}
