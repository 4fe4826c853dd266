#include "paint/paper/legend.h"

#include "core/base/words.h"
#include "paint/map/key.h"

#define SWATCH_SIZE 17
#define TEXT_SIZE 11.5
#define GAP 7

static int
count_columns (double width)
{
  return (int) CLAMP (width / GS_LEGEND_COLUMN_WIDTH, 1, GS_MAX_TERRAINS);
}

double
gs_legend_measure (int count, double width)
{
  const int columns = count_columns (width);
  const int rows = (count + columns - 1) / columns;

  return rows * GS_LEGEND_ROW_HEIGHT;
}

int
gs_legend_count_fitting (GsPoint size)
{
  return count_columns (size.x) * (int) MAX (size.y / GS_LEGEND_ROW_HEIGHT, 0);
}

static void
draw_entry (cairo_t *cr, PangoLayout *layout, GsKeyEntry entry, gboolean is_for_file)
{
  const GsTheme *theme = gs_theme_get_for_print ();
  const double room = GS_LEGEND_COLUMN_WIDTH - SWATCH_SIZE - 3 * GAP;
  const char *name = is_for_file ? entry.terrain.name : gs_name_to_display (entry.terrain.name);
  g_autofree char *effect = gs_key_describe_effect (&entry, is_for_file);
  const double effect_width =
      MIN (gs_text_set (layout, effect, TEXT_SIZE - 1, PANGO_WEIGHT_NORMAL).x, room * 0.6);
  const double name_width =
      gs_text_set_within (layout, name, TEXT_SIZE, PANGO_WEIGHT_NORMAL, room - effect_width).x;
  GsPoint pen = { SWATCH_SIZE + GAP, SWATCH_SIZE / 2.0 };

  gs_paint_swatch (cr, &entry, theme, SWATCH_SIZE);
  gs_text_show (cr, layout, pen, 0, theme->ink);
  pen.x += name_width + GAP;
  gs_text_set_within (layout, effect, TEXT_SIZE - 1, PANGO_WEIGHT_NORMAL, room - name_width + 1);
  gs_text_show (cr, layout, pen, 0, theme->dim_ink);
}

void
gs_legend_draw (cairo_t *cr, const GsSubject *subject, int first, int count, double width,
                gboolean is_for_file)
{
  const GArray *entries = subject->legend;
  g_autoptr (PangoLayout) layout = gs_text_new_layout (is_for_file);
  const int columns = count_columns (width);

  for (int i = 0; i < count && first + i < (int) entries->len; i++)
    {
      const int row = i / columns;

      cairo_save (cr);
      cairo_translate (cr, i % columns * GS_LEGEND_COLUMN_WIDTH, row * GS_LEGEND_ROW_HEIGHT);
      draw_entry (cr, layout, g_array_index (entries, GsKeyEntry, first + i), is_for_file);
      cairo_restore (cr);
    }
}
