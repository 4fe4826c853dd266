#include "config.h"

#include "paint/paper/table-sheet.h"

#include "core/base/words.h"
#include "paint/base/shapes.h"
#include "paint/base/text.h"

#include <glib/gi18n.h>
#include <math.h>

#define TEXT_SIZE 11.5
#define TITLE_HEIGHT 28
#define ROW_HEIGHT 20
#define LETTER_WIDTH 7.5
#define GAP 7
#define MOST_NAME_WIDTH 140

/* The columns' names stand upright, so that a column need only be as wide as its figures. */
typedef struct
{
  double names; /* the width of the rows' names, and the height of the columns' */
  double column;
} Metrics;

char *
gs_table_describe (const GsScenario *scenario, GsFigure figure, gboolean is_for_file)
{
  g_return_val_if_fail (scenario != NULL, NULL);

  static const char *const meanings[GS_N_FIGURES] = {
    N_ ("Distance in cells, from row to column"),
    N_ ("Cost in MP, from row to column"),
    N_ ("Turns, from row to column"),
  };
  const GsPace *pace = gs_mover_get_pace (scenario->mover);
  g_autofree char *size = gs_text_spell_amount (scenario->map->cell_size, is_for_file);
  GString *text = g_string_new (gs_text_translate (meanings[figure], is_for_file));

  if (figure != GS_FIGURE_DISTANCE && pace != NULL)
    g_string_append_printf (text, " · %s",
                            is_for_file ? gs_name_shorten (pace->name)
                                        : gs_name_to_display (pace->name));
  if (figure == GS_FIGURE_COST && scenario->mover->shown == GS_MOVEMENT_SHOWN_LENGTH)
    g_string_append_printf (g_string_append (text, " · "),
                            /* Translators: a number and a unit, as in "1 MP = 5 ft". */
                            gs_text_translate (N_ ("1 MP = %s %s"), is_for_file), size,
                            scenario->map->unit);
  return g_string_free (text, FALSE);
}

static char *
spell_entry (const GsSubject *subject, guint from, guint to, gboolean is_for_file)
{
  const GsTableEntry *entry = gs_place_table_get_entry (subject->table, from, to);
  const GsFigure figure = subject->scene.scenario->overlays.figure;
  GsAmount amount;

  if (is_for_file && gs_table_entry_get_figure (entry, figure, &amount))
    return gs_text_from_amount (amount, TRUE);
  return gs_table_entry_to_display (entry, figure);
}

/* It counts letters, so that neither the fonts nor the locale move a page's end. */
static Metrics
find_metrics (const GsSubject *subject)
{
  const GsPlaceTable *table = subject->table;
  glong name = 0;
  double largest = 1;

  for (guint i = 0; i < table->count; i++)
    name = MAX (name, g_utf8_strlen (table->names[i], -1));
  for (guint i = 0; i < table->count * table->count; i++)
    {
      GsAmount amount;

      if (gs_table_entry_get_figure (&table->entries[i], subject->scene.scenario->overlays.figure,
                                     &amount))
        largest = fmax (largest, gs_amount_to_double (amount));
    }

  /* There is room for separators and a fraction. */
  return (Metrics){ fmin ((double) (name + 2) * LETTER_WIDTH + GAP, MOST_NAME_WIDTH),
                    ceil ((log10 (largest) * 4 / 3 + 4) * LETTER_WIDTH) + GAP };
}

GsPoint
gs_table_sheet_measure (const GsSubject *subject)
{
  g_return_val_if_fail (subject != NULL, ((GsPoint){ 0, 0 }));

  if (subject->table == NULL)
    return (GsPoint){ 0, 0 };

  const Metrics metrics = find_metrics (subject);

  return (GsPoint){ ceil (metrics.names + subject->table->count * metrics.column),
                    ceil (TITLE_HEIGHT + metrics.names + subject->table->count * ROW_HEIGHT) };
}

/* How the table is cut into parts that each fit a room. */
typedef struct
{
  guint columns; /* of a part */
  guint rows;
  guint across; /* parts */
  guint down;
} Cut;

static Cut
find_cut (Metrics metrics, guint count, GsPoint room)
{
  const guint columns = (guint) fmax ((room.x - metrics.names) / metrics.column, 1);
  const guint rows = (guint) fmax ((room.y - TITLE_HEIGHT - metrics.names) / ROW_HEIGHT, 1);

  return (Cut){ columns, rows, (count + columns - 1) / columns, (count + rows - 1) / rows };
}

int
gs_table_sheet_count_parts (const GsSubject *subject, GsPoint room)
{
  g_return_val_if_fail (subject != NULL, 0);

  if (subject->table == NULL)
    return 0;

  const Cut cut = find_cut (find_metrics (subject), subject->table->count, room);

  return (int) (cut.across * cut.down);
}

static void
show (cairo_t *cr, PangoLayout *layout, const char *text, PangoWeight weight, double width,
      GsPoint at, double align)
{
  gs_text_set_within (layout, text, TEXT_SIZE, weight, width);
  gs_text_show (cr, layout, at, align, gs_theme_get_for_print ()->ink);
}

void
gs_table_sheet_draw (cairo_t *cr, const GsSubject *subject, GsPoint room, int part,
                     gboolean is_for_file)
{
  g_return_if_fail (cr != NULL && subject != NULL && subject->table != NULL && part >= 0);

  const GsPlaceTable *table = subject->table;
  const Metrics metrics = find_metrics (subject);
  const Cut cut = find_cut (metrics, table->count, room);
  const guint left = (guint) part % cut.across * cut.columns;
  const guint top = (guint) part / cut.across * cut.rows;
  const guint n_columns = MIN (cut.columns, table->count - left);
  g_autoptr (PangoLayout) layout = gs_text_new_layout (is_for_file);
  GsPoint min;
  GsPoint max;
  g_autofree char *title = gs_table_describe (
      subject->scene.scenario, subject->scene.scenario->overlays.figure, is_for_file);

  cairo_clip_extents (cr, &min.x, &min.y, &max.x, &max.y);
  show (cr, layout, title, PANGO_WEIGHT_BOLD, room.x, (GsPoint){ 0, TITLE_HEIGHT / 2.0 }, 0);
  for (guint i = 0; i < n_columns; i++)
    {
      cairo_save (cr);
      cairo_translate (cr, metrics.names + (i + 1) * metrics.column - 2 * GAP,
                       TITLE_HEIGHT + metrics.names - GAP);
      cairo_rotate (cr, -G_PI / 2);
      show (cr, layout, table->names[left + i], PANGO_WEIGHT_BOLD, metrics.names - GAP,
            (GsPoint){ 0, 0 }, 0);
      cairo_restore (cr);
    }

  for (guint from = top; from < MIN (top + cut.rows, table->count); from++)
    {
      const double y = TITLE_HEIGHT + metrics.names + (from - top) * ROW_HEIGHT;

      /* A picture is drawn in strips. */
      if (y + ROW_HEIGHT < min.y || y > max.y)
        continue;
      cairo_rectangle (cr, 0, y, metrics.names + n_columns * metrics.column, 0.5);
      gs_fill (cr, gs_theme_get_for_print ()->grid);
      show (cr, layout, table->names[from], PANGO_WEIGHT_BOLD, metrics.names - GAP,
            (GsPoint){ 0, y + ROW_HEIGHT / 2.0 }, 0);
      for (guint i = 0; i < n_columns; i++)
        {
          g_autofree char *text = spell_entry (subject, from, left + i, is_for_file);

          show (cr, layout, text, PANGO_WEIGHT_NORMAL, metrics.column - 2,
                (GsPoint){ metrics.names + (i + 1) * metrics.column - GAP, y + ROW_HEIGHT / 2.0 },
                1);
        }
    }
}
