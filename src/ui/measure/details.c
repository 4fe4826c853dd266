#include "config.h"

#include "ui/measure/details.h"

#include "core/amount-text.h"
#include "core/option.h"
#include "core/report-text.h"
#include "core/words.h"
#include "ui/widgets/table.h"

#include <glib/gi18n.h>

#define LEAST_HEIGHT 110
#define MOST_HEIGHT 200
#define MAX_ROWS 100
#define MAX_CELLS_PER_TURN 8

typedef void (*FillFunc) (GsTable *table, const GsMap *map, const GsReport *report);

static char *
format_delta (const GsNumbering *numbering, GsCell from, GsCell to)
{
  gint64 before[3], after[3];
  const int count = gs_cell_to_numbers (numbering, from, before);
  GString *text = g_string_new (NULL);

  gs_cell_to_numbers (numbering, to, after);
  for (int i = 0; i < count; i++)
    g_string_append_printf (text, "%s%s%" G_GINT64_FORMAT, i > 0 ? "," : "",
                            after[i] < before[i] ? "−" : "", ABS (after[i] - before[i]));
  return g_string_free (text, FALSE);
}

static char *
format_sum (const gint64 numbers[3])
{
  g_autofree char *x = gs_count_to_display (numbers[0]);
  g_autofree char *y = gs_count_to_display (ABS (numbers[1]));
  g_autofree char *z = gs_count_to_display (ABS (numbers[2]));
  g_autofree char *sum = gs_count_to_display (numbers[0] + numbers[1] + numbers[2]);

  return g_strdup_printf ("%s %s %s %s %s = %s", x, numbers[1] < 0 ? "−" : "+", y,
                          numbers[2] < 0 ? "−" : "+", z, sum);
}

static void
add_cube_sums (GsTable *table, const GsNumbering *cube, GsCell start, GsCell target)
{
  gint64 from[3], to[3];

  gs_cell_to_numbers (cube, start, from);
  gs_cell_to_numbers (cube, target, to);
  gs_table_add_texts (table, _ ("Cube sum"), NULL);
  gs_table_take_cell (table, format_sum (from));
  gs_table_take_cell (table, format_sum (to));
  gs_table_take_cell (
      table, format_sum ((const gint64[]){ to[0] - from[0], to[1] - from[1], to[2] - from[2] }));
}

static void
fill_coordinates (GsTable *table, const GsMap *map, const GsReport *report)
{
  const GsCell start = gs_map_get_start (map);
  const GsCell target = gs_map_get_target (map);
  GsNumbering numbering = gs_map_get_numbering (map);

  gs_table_add_texts (table, _ ("Notation"), _ ("Start"), _ ("Target"), _ ("Delta"), NULL);
  for (numbering.notation = 0; numbering.notation < GS_N_NOTATIONS; numbering.notation++)
    {
      if (!gs_notation_applies (numbering.notation, numbering.tiling))
        continue;
      gs_table_add_texts (table, _ (gs_option_find ("coords")->choices[numbering.notation].title),
                          NULL);
      gs_table_take_cell (table, gs_cell_to_display (&numbering, start));
      gs_table_take_cell (table, gs_cell_to_display (&numbering, target));
      gs_table_take_cell (table, format_delta (&numbering, start, target));
      if (numbering.notation == GS_NOTATION_CUBE)
        add_cube_sums (table, &numbering, start, target);
    }
}

static void
add_overflow_row (GsTable *table, guint total)
{
  if (total <= MAX_ROWS)
    return;

  g_autofree char *count = gs_count_to_display (total - MAX_ROWS);

  gs_table_add_row (table, FALSE);
  gs_table_take_cell (table,
                      g_strdup_printf (ngettext ("%s more", "%s more", total - MAX_ROWS), count));
}

static void
fill_bands (GsTable *table, const GsMap *map, const GsReport *report)
{
  const int found = gs_map_measure_range (map).band;
  const char *mark = _ ("◂ Target");

  gs_table_add_texts (table, _ ("Band"), _ ("Cells"), _ ("Span"), _ ("Note"), NULL);
  for (guint i = 0; i < map->bands->len; i++)
    {
      const GsBand *band = &g_array_index (map->bands, GsBand, i);

      if (i >= MAX_ROWS && (int) i != found)
        continue;
      gs_table_add_row (table, (int) i == found);
      gs_table_take_cell (table, gs_band_name_to_display (band->name));
      gs_table_take_cell (table, gs_band_span_to_cells (map, i));
      gs_table_take_cell (table, gs_band_span_to_units (map, i));
      gs_table_add_cell (table, gs_name_to_display (band->note));
      gs_table_add_cell (table, (int) i == found ? mark : "");
    }
  add_overflow_row (table, map->bands->len - (found >= MAX_ROWS));
  if (found < 0)
    {
      gs_table_add_row (table, TRUE);
      gs_table_take_cell (table, gs_band_name_to_display (gs_bands_get_name (map->bands, found)));
      for (int column = 1; column <= 4; column++)
        gs_table_add_cell (table, column == 4 ? mark : "");
    }
}

/* The cells entered from @first to @last, with the middle of a long run left out. */
static char *
format_cells (const GsMap *map, const GArray *cells, guint first, guint last)
{
  GString *text = g_string_new (NULL);

  for (guint i = first; i <= last; i++)
    {
      if (i == first + MAX_CELLS_PER_TURN - 1 && i < last)
        {
          g_string_append (text, " …");
          i = last;
        }

      g_autofree char *cell = gs_map_cell_to_display (map, g_array_index (cells, GsCell, i));

      g_string_append_printf (text, "%s%s", i > first ? " › " : "", cell);
    }
  return g_string_free (text, FALSE);
}

static void
fill_itinerary (GsTable *table, const GsMap *map, const GsReport *report)
{
  const GsRoute *route = report != NULL ? report->route : NULL;
  g_autofree char *heading = gs_turn_word_to_title (map->turn_word);

  if (route == NULL || route->outcome != GS_ROUTE_FOUND || route->steps == 0)
    return;

  gs_table_add_texts (table, heading, _ ("Cells"), _ ("Spent"), _ ("Left"), _ ("Walked"), NULL);
  for (guint i = 0; route->itinerary != NULL && i < MIN (route->itinerary->len, MAX_ROWS); i++)
    {
      const GsTurn *turn = &g_array_index (route->itinerary, GsTurn, i);

      gs_table_add_row (table, FALSE);
      gs_table_take_cell (table, gs_count_to_display (turn->number));
      gs_table_take_cell (
          table,
          format_cells (map, route->cells, i > 0 ? turn[-1].last_step + 1 : 1, turn->last_step));
      gs_table_take_cell (table, gs_points_to_display (turn->spent));
      gs_table_take_cell (table, gs_points_to_display (turn->left));
      gs_table_take_cell (table, gs_map_length_to_display (map, turn->length));
    }
  if (route->itinerary != NULL)
    add_overflow_row (table, route->itinerary->len);
  gs_table_add_row (table, TRUE);
  gs_table_add_cell (table, _ ("In all"));
  gs_table_take_cell (table, gs_route_length_to_display (map, route));
  gs_table_take_cell (table, gs_points_to_display (route->cost));
}

static void
fill_between (GsTable *table, const GsMap *map, const GsReport *report)
{
  if (report == NULL || report->sight == NULL || report->sight->crossed->len <= 2)
    return;

  const GArray *crossed = report->sight->crossed;
  g_autofree gint64 *counts = g_new0 (gint64, gs_palette_count (map->terrains) + 1U);
  g_autoptr (GArray) met = g_array_new (FALSE, FALSE, sizeof (GsCell));

  for (guint i = 1; i + 1 < crossed->len; i++)
    if (counts[gs_map_get_terrain_id (map, g_array_index (crossed, GsCell, i))]++ == 0)
      g_array_append_val (met, g_array_index (crossed, GsCell, i));

  gs_table_add_texts (table, _ ("In Between"), _ ("Cells"), _ ("First At"), NULL);
  for (guint i = 0; i < MIN (met->len, MAX_ROWS); i++)
    {
      const GsCell cell = g_array_index (met, GsCell, i);
      const GsTerrain *terrain = gs_map_get_terrain (map, cell);

      gs_table_add_texts (table, gs_name_to_display (terrain->name), NULL);
      gs_table_take_cell (table, gs_count_to_display (counts[gs_map_get_terrain_id (map, cell)]));
      gs_table_take_cell (table, gs_map_cell_to_display (map, cell));
      gs_table_add_cell (table, terrain->blocks_sight ? _ ("blocks sight") : "");
    }
  add_overflow_row (table, met->len);
}

static const FillFunc fillers[] = { fill_itinerary, fill_coordinates, fill_bands, fill_between };

static void
refresh (GtkFlowBox *box, GsAnswers *answers)
{
  GsDocument *document = gs_answers_get_document (answers);

  if (!gtk_widget_get_mapped (GTK_WIDGET (box)))
    return;

  for (int i = 0; i < (int) G_N_ELEMENTS (fillers); i++)
    {
      GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index (box, i);
      GtkWidget *table = gtk_flow_box_child_get_child (child);

      gs_table_begin (GS_TABLE (table));
      if (gs_document_get_problem (document, NULL) == NULL)
        fillers[i](GS_TABLE (table), gs_document_get_map (document),
                   gs_answers_get_report (answers));
      gs_table_end (GS_TABLE (table));
      gtk_widget_set_visible (GTK_WIDGET (child), gtk_widget_get_first_child (table) != NULL);
    }
}

GtkWidget *
gs_details_new (GsAnswers *answers)
{
  GtkFlowBox *box = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "valign",
                                  GTK_ALIGN_START, "column-spacing", 24, "row-spacing", 14,
                                  "max-children-per-line", 2, "can-focus", FALSE, NULL);
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box, "height-request", LEAST_HEIGHT,
                    "max-content-height", MOST_HEIGHT, "propagate-natural-height", TRUE,
                    "overlay-scrolling", FALSE, "focusable", TRUE, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (fillers); i++)
    gtk_flow_box_append (box, GTK_WIDGET (gs_table_new ()));
  /* Always as tall as it may be, so that the map does not jump when a table grows. */
  gtk_widget_set_size_request (GTK_WIDGET (box), -1, MOST_HEIGHT);
  gtk_widget_add_css_class (GTK_WIDGET (box), "details");
  gtk_widget_add_css_class (scroller, "card");
  gtk_widget_set_overflow (scroller, GTK_OVERFLOW_HIDDEN);
  g_signal_connect_object (answers, "changed", G_CALLBACK (refresh), box, G_CONNECT_SWAPPED);
  g_signal_connect_object (box, "map", G_CALLBACK (refresh), answers, G_CONNECT_AFTER);
  return scroller;
}
