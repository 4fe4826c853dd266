#include "config.h"

#include "paint/paper/table-sheet.h"

#include "core/answer/table-text.h"
#include "paint/base/shapes.h"
#include "paint/base/text.h"

#include <math.h>

#define TEXT_SIZE 11.5
#define TITLE_HEIGHT 28
#define ROW_HEIGHT 20
#define LETTER_WIDTH 7.5
#define GAP 7
#define MOST_NAME_WIDTH 340

static GsTableEntry
get_entry (const GsSubject *subject, guint from, guint to)
{
  const GsScenario *scenario = subject->scene.scenario;

  return gs_place_table_get_scaled (subject->table, from, to,
                                    gs_figure_get_scale (scenario, scenario->overlays.figure));
}

static char *
spell_entry (const GsSubject *subject, guint from, guint to, gboolean is_for_file)
{
  const GsTableEntry entry = get_entry (subject, from, to);
  const GsFigure figure = subject->scene.scenario->overlays.figure;
  GsAmount amount;

  if (is_for_file && gs_table_entry_get_figure (&entry, figure, &amount))
    return gs_text_from_amount (amount, TRUE);
  return gs_table_entry_to_display (&entry, figure);
}

/* It counts letters, so that neither the fonts nor the locale move a page's end. */
GsTableCut
gs_table_sheet_cut (const GsSubject *subject, GsPoint room)
{
  g_return_val_if_fail (subject != NULL, (GsTableCut){ 0 });

  const GsPlaceTable *table = subject->table;
  GsTableCut cut = { 0 };
  glong name = 0;
  double largest = 1;

  if (table == NULL)
    return cut;
  for (guint i = 0; i < table->count; i++)
    name = MAX (name, g_utf8_strlen (table->names[i], -1));
  for (guint i = 0; i < table->count * table->count; i++)
    {
      const GsTableEntry entry = get_entry (subject, i / table->count, i % table->count);
      GsAmount amount;

      if (gs_table_entry_get_figure (&entry, subject->scene.scenario->overlays.figure, &amount))
        largest = fmax (largest, gs_amount_to_double (amount));
    }

  cut.names = fmin ((double) (name + 2) * LETTER_WIDTH + GAP,
                    fmin (MOST_NAME_WIDTH, fmin (room.x, room.y) / 2));
  /* There is room for separators and a fraction. */
  cut.column = ceil ((log10 (largest) * 4 / 3 + 4) * LETTER_WIDTH) + GAP;
  cut.columns = (guint) fmax (fmin ((room.x - cut.names) / cut.column, table->count), 1);
  cut.rows =
      (guint) fmax (fmin ((room.y - TITLE_HEIGHT - cut.names) / ROW_HEIGHT, table->count), 1);
  cut.size.x = ceil (cut.names + cut.columns * cut.column);
  cut.size.y = ceil (TITLE_HEIGHT + cut.names + cut.rows * ROW_HEIGHT);
  cut.across = (table->count + cut.columns - 1) / cut.columns;
  cut.n_parts = (int) (cut.across * ((table->count + cut.rows - 1) / cut.rows));
  return cut;
}

static void
show (cairo_t *cr, PangoLayout *layout, const char *text, PangoWeight weight, double width,
      GsPoint at, double align)
{
  gs_text_set_within (layout, text, TEXT_SIZE, weight, width);
  gs_text_show (cr, layout, at, align, gs_theme_get_for_print ()->ink);
}

void
gs_table_sheet_draw (cairo_t *cr, const GsSubject *subject, GsTableCut cut, int part, double width,
                     gboolean is_for_file)
{
  g_return_if_fail (cr != NULL && subject != NULL && subject->table != NULL && part >= 0);

  const GsPlaceTable *table = subject->table;
  const guint left = (guint) part % cut.across * cut.columns;
  const guint top = (guint) part / cut.across * cut.rows;
  const guint n_columns = MIN (cut.columns, table->count - left);
  g_autoptr (PangoLayout) layout = gs_text_new_layout (is_for_file);
  const GsRect clip = gs_get_clip_extents (cr);

  show (cr, layout, subject->words[is_for_file].table_title, PANGO_WEIGHT_BOLD, width,
        (GsPoint){ 0, TITLE_HEIGHT / 2.0 }, 0);
  for (guint i = 0; i < n_columns; i++)
    {
      cairo_save (cr);
      cairo_translate (cr, cut.names + (i + 1) * cut.column - 2 * GAP,
                       TITLE_HEIGHT + cut.names - GAP);
      cairo_rotate (cr, -G_PI / 2);
      show (cr, layout, table->names[left + i], PANGO_WEIGHT_BOLD, cut.names - GAP,
            (GsPoint){ 0, 0 }, 0);
      cairo_restore (cr);
    }

  for (guint from = top; from < MIN (top + cut.rows, table->count); from++)
    {
      const double y = TITLE_HEIGHT + cut.names + (from - top) * ROW_HEIGHT;

      /* A picture is drawn in strips. */
      if (y + ROW_HEIGHT < clip.min.y || y > clip.max.y)
        continue;
      cairo_rectangle (cr, 0, y, cut.names + n_columns * cut.column, 0.5);
      gs_fill (cr, gs_theme_get_for_print ()->grid);
      show (cr, layout, table->names[from], PANGO_WEIGHT_BOLD, cut.names - GAP,
            (GsPoint){ 0, y + ROW_HEIGHT / 2.0 }, 0);
      for (guint i = 0; i < n_columns; i++)
        {
          g_autofree char *text = spell_entry (subject, from, left + i, is_for_file);

          show (cr, layout, text, PANGO_WEIGHT_NORMAL, cut.column - 2,
                (GsPoint){ cut.names + (i + 1) * cut.column - GAP, y + ROW_HEIGHT / 2.0 }, 1);
        }
    }
}
