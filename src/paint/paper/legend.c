#include "paint/paper/legend.h"

#include "core/base/words.h"
#include "paint/map/key.h"

#include <math.h>

#define SWATCH_SIZE 17
#define TEXT_SIZE 11.5
#define GAP 7
#define LEAST_COLUMN 220
#define MOST_COLUMN 700
#define LEAST_VERDICT_WIDTH 360

static const char *
get_name (const GsKeyEntry *entry, gboolean is_for_file)
{
  return (is_for_file ? gs_name_shorten : gs_name_to_display) (entry->terrain.name);
}

static double
measure_column (const GsSubject *subject, gboolean is_for_file)
{
  g_autoptr (PangoLayout) layout = gs_text_new_layout (is_for_file);
  double widest = 0;

  for (guint i = 0; i < subject->legend->len; i++)
    {
      const GsKeyEntry *entry = &g_array_index (subject->legend, GsKeyEntry, i);
      g_autofree char *effect = gs_key_describe_effect (entry, is_for_file);
      const double name =
          gs_text_set (layout, get_name (entry, is_for_file), TEXT_SIZE, PANGO_WEIGHT_NORMAL).x;

      widest =
          fmax (widest, name + gs_text_set (layout, effect, TEXT_SIZE - 1, PANGO_WEIGHT_NORMAL).x);
    }
  return CLAMP (ceil (widest) + 1 + SWATCH_SIZE + 3 * GAP, LEAST_COLUMN, MOST_COLUMN);
}

double
gs_legend_get_least_width (const GsSubject *subject, gboolean is_for_file)
{
  g_return_val_if_fail (subject != NULL, 0);

  const gboolean has_verdict = *subject->words[is_for_file].verdict != '\0';

  return fmax (measure_column (subject, is_for_file), has_verdict ? LEAST_VERDICT_WIDTH : 0);
}

static GPtrArray *
wrap_verdict (const GsSubject *subject, double width, gboolean is_for_file)
{
  const char *verdict = subject->words[is_for_file].verdict;
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);

  if (*verdict == '\0')
    return lines;

  g_autoptr (PangoLayout) layout = gs_text_new_layout (is_for_file);

  pango_layout_set_single_paragraph_mode (layout, FALSE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_NONE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  gs_text_set_within (layout, verdict, TEXT_SIZE, PANGO_WEIGHT_BOLD, width);
  for (const GSList *link = pango_layout_get_lines_readonly (layout); link != NULL;
       link = link->next)
    {
      const PangoLayoutLine *line = link->data;

      g_ptr_array_add (lines, g_strndup (pango_layout_get_text (layout) + line->start_index,
                                         (gsize) line->length));
    }
  return lines;
}

GsLegendCut
gs_legend_cut (const GsSubject *subject, double width, gboolean has_verdict, gboolean is_for_file)
{
  g_return_val_if_fail (subject != NULL, (GsLegendCut){ 0 });

  g_autoptr (GPtrArray) lines = wrap_verdict (subject, width, is_for_file);
  const double column = fmin (measure_column (subject, is_for_file), width);
  const int columns = (int) CLAMP (width / column, 1, GS_MAX_TERRAINS);
  const int n_lines = has_verdict ? (int) lines->len : 0;

  return (GsLegendCut){
    is_for_file, width,   column,
    columns,     n_lines, n_lines + ((int) subject->legend->len + columns - 1) / columns
  };
}

static void
draw_entry (cairo_t *cr, PangoLayout *layout, const GsKeyEntry *entry, const GsLegendCut *cut)
{
  const GsTheme *theme = gs_theme_get_for_print ();
  const double room = cut->column - SWATCH_SIZE - 3 * GAP;
  g_autofree char *effect = gs_key_describe_effect (entry, cut->is_for_file);
  const double effect_width =
      MIN (gs_text_set (layout, effect, TEXT_SIZE - 1, PANGO_WEIGHT_NORMAL).x, room * 0.6);
  const double name_width = gs_text_set_within (layout, get_name (entry, cut->is_for_file),
                                                TEXT_SIZE, PANGO_WEIGHT_NORMAL, room - effect_width)
                                .x;
  GsPoint pen = { SWATCH_SIZE + GAP, SWATCH_SIZE / 2.0 };

  gs_paint_swatch (cr, entry, theme, SWATCH_SIZE);
  gs_text_show (cr, layout, pen, 0, theme->ink);
  pen.x += name_width + GAP;
  gs_text_set_within (layout, effect, TEXT_SIZE - 1, PANGO_WEIGHT_NORMAL, room - name_width + 1);
  gs_text_show (cr, layout, pen, 0, theme->dim_ink);
}

void
gs_legend_draw (cairo_t *cr, const GsSubject *subject, const GsLegendCut *cut, int first, int count)
{
  g_return_if_fail (cr != NULL && subject != NULL && cut != NULL);

  g_autoptr (GPtrArray) lines = wrap_verdict (subject, cut->width, cut->is_for_file);
  g_autoptr (PangoLayout) layout = gs_text_new_layout (cut->is_for_file);
  const int end = MIN ((int) subject->legend->len, (first + count - cut->n_lines) * cut->columns);

  for (int row = first; row < MIN (cut->n_lines, first + count); row++)
    {
      gs_text_set (layout, lines->pdata[row], TEXT_SIZE, PANGO_WEIGHT_BOLD);
      gs_text_show (cr, layout,
                    (GsPoint){ 0, (row - first) * GS_LEGEND_ROW_HEIGHT + SWATCH_SIZE / 2.0 }, 0,
                    gs_theme_get_for_print ()->ink);
    }
  for (int i = MAX (first - cut->n_lines, 0) * cut->columns; i < end; i++)
    {
      const int row = cut->n_lines + i / cut->columns - first;

      cairo_save (cr);
      cairo_translate (cr, i % cut->columns * cut->column, row * GS_LEGEND_ROW_HEIGHT);
      draw_entry (cr, layout, &g_array_index (subject->legend, GsKeyEntry, i), cut);
      cairo_restore (cr);
    }
}
